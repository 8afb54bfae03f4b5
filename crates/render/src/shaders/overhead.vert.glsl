// A part, as the sun sees it.

out vec2 metres;
flat out vec2 reach;
flat out vec4 glow;

void main() {
    vec3 point, facing;
    pose(point, facing);
    gl_Position = vec4(overhead(point, sunward), 1.0);

    reach = partSize().xz * 0.5;
    metres = position.xz * reach * 2.0;
    glow = vec4(repaint(colourBytes.rgb * colourBytes.rgb / 65025.0, lampPaint, 0.8), uint(look.x) == Surface_Lamp);
}

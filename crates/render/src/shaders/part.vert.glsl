// A part, as the camera sees it.

out vec3 world;
out vec3 facing;
// Metres from the middle of the part's base, along its own axes.
out vec3 metres;
// Metres across and up an upright face, the face's width, and 1 if the face is level instead.
out vec4 face;
flat out vec3 size;
// Where on the ground it stands.
flat out vec2 site;
flat out vec4 colour;
flat out vec3 accent;
flat out uvec4 style;

void main() {
    pose(world, facing);
    facing = normalize(facing);
    gl_Position = viewProjection * vec4(world, 1.0);

    size = partSize();
    site = partOrigin().xz;
    metres = position * size;
    bool isEnd = abs(normal.x) > abs(normal.z);
    face = vec4(isEnd ? metres.z : metres.x, metres.y, isEnd ? size.z : size.x, step(0.999, abs(normal.y)));
    // Alpha is a number of the part's own, the same for every storey of a building.
    colour = vec4(colourBytes.rgb * colourBytes.rgb / 65025.0, hash(floor(partOrigin().xz * 3.0 + 0.37)));
    accent = accentBytes.rgb * accentBytes.rgb / 65025.0;
    style = uvec4(look);
    if (style.w == Motion_Fade) {
        colour = mix(vec4(accent, life.z), vec4(colour.rgb, life.w), smoothstep(0.0, FADE_SECONDS, elapsed - life.x));
    }
}

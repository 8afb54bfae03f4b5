// One face of a sign, made from the tile that lies on the ground.

layout(location = 0) in vec3 position;
// The face's axes, with its centre in their fourth components.
layout(location = 2) in vec4 axisX;
layout(location = 3) in vec4 axisY;
layout(location = 4) in vec4 axisZ;
// Its column and row in the atlas, whether it is tall, and whether it glows.
layout(location = 5) in vec4 slot;

uniform vec2 grid;

out vec3 world;
out vec2 uv;
out vec2 within;
flat out vec3 facing;
flat out float neon;

void main() {
    world = vec3(axisX.w, axisY.w, axisZ.w) + axisX.xyz * position.x - axisY.xyz * position.z;
    // Drawn a little nearer than it is, so that its board never shows through.
    gl_Position = viewProjection * vec4(mix(world, eye, 0.0015), 1.0);
    within = slot.z > 0.5 ? position.zx : position.xz;
    uv = (slot.xy + within + 0.5) / grid;
    facing = normalize(axisZ.xyz);
    neon = slot.w;
}

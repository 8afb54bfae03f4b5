// The scene out of focus.

in vec2 uv;

uniform sampler2D source;
// About a pixel of a laptop's screen.
uniform vec2 unit;

layout(location = 0) out vec4 result;

void main() {
    vec2 a = vec2(1.7, 0.7) * unit, b = vec2(-0.7, 1.7) * unit;
    result = (texture(source, uv) + texture(source, uv + a) + texture(source, uv - a)
        + texture(source, uv + b) + texture(source, uv - b)) * 0.2;
}

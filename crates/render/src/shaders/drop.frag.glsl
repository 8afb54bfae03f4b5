// A soft dot, which rain draws out into a streak. The result is premultiplied.

in vec2 within;
flat in vec4 tint;

layout(location = 0) out vec4 result;

void main() {
    result = tint * (1.0 - smoothstep(0.35, 1.0, length(within)));
}

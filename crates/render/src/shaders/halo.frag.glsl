// Lamplight in red, green and blue, at half strength to leave room for overlaps; shade in alpha.

in vec2 metres;
flat in vec2 reach;
flat in vec4 glow;

layout(location = 0) out vec4 result;

void main() {
    bool shines = glow.a > 0.5;
    float feather = min(min(reach.x, reach.y), shines ? 12.0 : 3.4);
    float inside = max(1.0 - length(max(abs(metres) - reach + feather, 0.0)) / feather, 0.0);
    result = shines ? vec4(glow.rgb * inside * inside * 0.5, 0.0)
                    : vec4(0.0, 0.0, 0.0, smoothstep(0.0, 1.0, inside) * 0.8);
}

// A wash of colour over a road. It shines by its own light, so that it reads the same at any hour.

in vec3 world;
in vec3 metres;
flat in vec3 size;
flat in vec4 colour;
flat in uvec4 style;

void main() {
    vec2 blur = fwidth(metres.xz) + 1e-4;
    float edge = size.x * 0.5 - abs(metres.x), opacity = colour.a * smoothstep(0.0, 0.7, edge + blur.x);
    vec3 tint = colour.rgb;
    if (style.x == Surface_Stripes) {
        tint *= 1.0 - 0.72 * stripes((world.x + world.z) / 7.0, 0.36, (blur.x + blur.y) / 7.0);
    } else if (style.x != Surface_Plain) {
        opacity *= style.x == Surface_Afterglow ? smoothstep(0.0, 1.0, 0.5 - metres.z / size.z) : 1.0;
        tint *= 1.25;
        // From near by the queue speaks for itself.
        opacity *= mix(0.45, 1.0, smoothstep(70.0, 170.0, distance(world, eye)));
        // Brightest along the kerbs, so that the cars between them keep their colours.
        opacity *= (0.88 + 0.12 * sin(cycle(3.0))) * mix(1.0, 0.55, smoothstep(0.6, 2.6, edge));
    }
    emit(tint * (hasLens() ? 1.0 : 1.0 - 0.4 * night), world, 0.0);
    result = vec4(result.rgb, 1.0) * opacity;
}

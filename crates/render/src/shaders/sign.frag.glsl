// Lettering: paint that takes the light, or neon that gives it. The result is premultiplied.

in vec3 world;
in vec2 uv;
in vec2 within;
flat in vec3 facing;
flat in float neon;

uniform sampler2D atlas;

void main() {
    vec4 ink = texture(atlas, uv, -0.5);
    vec3 colour = ink.rgb / max(ink.a, 0.004), albedo = repaint(colour * colour, lampPaint, 0.8);
    float dark = smoothstep(0.15, 0.5, lampsLit);
    // Even a painted sign has a lamp over it, so that it can be read at night.
    vec3 painted = shine(albedo, lightAt(world, facing)) + albedo * repaint(vec3(0.6, 0.48, 0.3), lampPaint, 0.8) * dark;
    // Dark letters would be lost on the dark boards of a theme that shines by itself.
    painted = mix(painted, inks[1].rgb, max(lines.x, step(1.0, molten)));
    vec3 tube = albedo * (0.9 + dark * 0.9) + dark * 0.22;
    emit(mix(painted, tube, neon), world, 1.0);

    vec2 edge = 1.0 - smoothstep(0.4, 0.5, abs(within));
    vec3 halo = repaint(textureLod(atlas, uv, 3.3).rgb, lampPaint, 0.8) * edge.x * edge.y * neon * dark * result.a;
    result = vec4(result.rgb * ink.a + halo * 0.8 * (1.0 - ink.a), ink.a);
}

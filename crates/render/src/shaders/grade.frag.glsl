// The last pass: a band of focus as a macro lens would give, bloom, and a little warmth.

in vec2 uv;

uniform sampler2D sharp;
uniform sampler2D soft;
uniform sampler2D bloom;
uniform float tiltShift;

layout(location = 0) out vec4 result;

void main() {
    float defocus = tiltShift * smoothstep(0.24, 0.5, abs(uv.y - 0.53));
    vec3 colour = mix(texture(sharp, uv).rgb, texture(soft, uv).rgb, defocus);
    colour += (1.0 - colour) * texture(bloom, uv).rgb * glare * 1.8 * lampsLit;

    // The warmth is the toybox's, and a theme's paint covers it.
    float warmth = 1.0 - wallPaint[1].a;
    colour += vec3(0.016, 0.006, 0.012) * (1.0 - luma(colour)) * warmth;
    colour *= 1.0 - (0.13 + vec3(-0.02, 0.02, 0.0) * warmth) * smoothstep(0.35, 0.8, length(uv - 0.5));
    // Dither, against bands in the haze.
    result = vec4(colour + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}

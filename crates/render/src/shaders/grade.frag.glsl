// The last pass: a band of focus as a macro lens would give, bloom, and a little warmth.

in vec2 uv;

uniform sampler2D sharp;
uniform sampler2D soft;
uniform sampler2D bloom;
uniform float night;
uniform float tiltShift;

layout(location = 0) out vec4 result;

void main() {
    float defocus = tiltShift * smoothstep(0.24, 0.5, abs(uv.y - 0.53));
    vec3 colour = mix(texture(sharp, uv).rgb, texture(soft, uv).rgb, defocus);
    colour += (1.0 - colour) * texture(bloom, uv).rgb * vec3(1.8, 1.3, 0.75) * night;

    float luma = dot(colour, vec3(0.3, 0.59, 0.11));
    colour += vec3(0.016, 0.006, 0.012) * (1.0 - luma);
    colour *= 1.0 - vec3(0.11, 0.15, 0.13) * smoothstep(0.35, 0.8, length(uv - 0.5));
    // Dither, against bands in the haze.
    result = vec4(colour + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}

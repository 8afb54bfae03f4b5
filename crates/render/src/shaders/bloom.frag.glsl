// Spreads light along one direction.

in vec2 uv;

uniform sampler2D source;
uniform vec2 stride;
// 1 to take only what glows, which the scene keeps in alpha.
uniform float onlyGlow;

layout(location = 0) out vec4 result;

void main() {
    vec3 sum = vec3(0.0);
    for (float i = -5.0; i <= 5.0; i++) {
        vec4 texel = texture(source, uv + stride * i * 4.0);
        sum += texel.rgb * mix(1.0, texel.a, onlyGlow) * exp(-abs(i) * 0.45);
    }
    result = vec4(sum / 3.4, 1.0);
}

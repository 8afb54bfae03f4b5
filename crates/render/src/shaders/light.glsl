// Sun, sky, lamps and haze: how a lit surface becomes a pixel.

uniform highp sampler2DShadow shadows;
uniform sampler2D halos;
uniform vec3 eye;
// The distances at which haze begins and at which it hides everything.
uniform vec2 haze;
uniform vec3 direct;
uniform vec3 fromSky;
uniform vec3 fromGround;
uniform vec3 zenith;
uniform vec3 horizon;
uniform float night;

layout(location = 0) out vec4 result;

// 1 within the overhead maps, falling to 0 at their edge.
float mapped(vec2 clip) {
    return 1.0 - smoothstep(0.88, 1.0, max(abs(clip.x), abs(clip.y)));
}

float sunlit(vec3 point, vec3 normal) {
    // Stepping out from a slope by the width of the filter keeps it from shading itself.
    point.xz += normal.xz / max(length(normal.xz), 0.25) * area.w * 1.7;
    point.y += 0.06;
    vec3 clip = overhead(point, sunward), at = clip * 0.5 + 0.5;
    vec3 a = vec3(0.9, 0.35, 0.0) * area.w / (2.0 * area.z), b = vec3(-a.y, a.x, 0.0);
    float lit = texture(shadows, at + a) + texture(shadows, at - a)
              + texture(shadows, at + b) + texture(shadows, at - b);
    return mix(1.0, lit * 0.25, mapped(clip.xy));
}

vec3 daylight(vec3 normal, float sun, float open) {
    float facing = clamp(dot(normal, sunward) * 0.92 + 0.08, 0.0, 1.0) * smoothstep(-0.02, 0.12, dot(normal, sunward));
    vec3 fill = mix(fromGround, fromSky, normal.y * 0.5 + 0.5);
    return direct * facing * sun * mix(open, 1.0, 0.6) + fill * open * 0.8;
}

struct Lighting {
    vec3 natural, lamps;
    // How much of the sun the point sees.
    float sun;
};

Lighting lightAt(vec3 point, vec3 normal) {
    vec2 clip = overhead(point + normal * 0.4, vec3(0, 1, 0)).xy;
    vec4 halo = texture(halos, clip * 0.5 + 0.5) * mapped(clip);
    float height = max(point.y, 0.0);
    float open = 1.0 - 0.62 * halo.a / (1.0 + height * height * 0.5);
    float sun = sunlit(point, normal);
    vec3 lamps = halo.rgb * night * night * 3.8 / (1.0 + height * height * 0.07);
    return Lighting(daylight(normal, sun, open), lamps, sun);
}

vec3 shine(vec3 albedo, Lighting light) {
    // Colours fade after dark. Else moonlit grass would be murky, and lamplit grass acid.
    vec3 faded = mix(albedo, vec3(dot(albedo, vec3(0.35, 0.5, 0.15))), night * night * 0.36);
    return faded * (light.natural + light.lamps);
}

// Leaves the mid-tones alone and rolls the highlights off.
vec3 encode(vec3 light) {
    vec3 over = max(light - 0.7, 0.0);
    return sqrt(clamp(light, 0.0, 0.7) + over / (1.0 + over / 0.33));
}

void emit(vec3 light, vec3 point, float glow) {
    float far = clamp((distance(point, eye) - haze.x) / (haze.y - haze.x), 0.0, 1.0);
    float hidden = far * far * (3.0 - 2.0 * far) * 0.75 + far * 0.25;
    result = vec4(mix(encode(light), sqrt(horizon), hidden), glow * (1.0 - hidden));
}

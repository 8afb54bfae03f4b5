// Sun, sky, lamps and haze: how a lit surface becomes a pixel.

uniform highp sampler2DShadow shadows;
uniform sampler2D halos;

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

// From 0 for a view of one street to 1 for a view of the town.
float breadth() {
    return smoothstep(120.0, 260.0, haze.x);
}

vec3 daylight(vec3 normal, float sun, float open) {
    float facing = clamp(dot(normal, sunward) * 0.92 + 0.08, 0.0, 1.0) * smoothstep(-0.02, 0.12, dot(normal, sunward));
    vec3 fill = mix(fromGround, fromSky, normal.y * 0.5 + 0.5) * 0.8;
    // Half of all fronts are in shade, where sky and ground alone would add up to grey. So a wall
    // with its back to the sun is warmed by the street opposite, and one side-on to it is cooled.
    float upright = 1.0 - normal.y * normal.y, away = -dot(normal.xz, normalize(sunward.xz));
    vec3 bounce = direct * 0.15 * max(away, 0.0) + fromSky * 0.3 * (1.0 - away * away);
    // A close view may be all in shade, so the eye opens up. A wide one needs its contrast.
    vec3 eased = mix(bounce * upright + fromGround * 0.2, bounce * upright * 0.3, breadth());
    fill += eased * (1.0 - min(1.3 * facing * sun, 0.9)) * (1.0 - 0.6 * night);
    return direct * facing * sun * mix(open, 1.0, 0.6) + fill * open;
}

// The share of the sun that passing clouds let through. They give a wide view its relief, and
// in clear weather part over its subject, which is about where the haze begins.
float unclouded(vec3 point) {
    float aside = smoothstep(0.12, 0.45, abs(distance(point, eye) / haze.x - 1.06));
    float strength = 0.55 * aside * breadth() * (1.0 - night);
    vec2 wind = 4.0 * vec2(cos(cycle(1200.0)), sin(cycle(1200.0)));
    vec2 sky = mat2(0.8, 0.6, -0.6, 0.8) * (point.xz - sunward.xz / sunward.y * point.y) / 110.0;
    float cover = noise(sky + wind), shade = strength * smoothstep(0.58, 0.8, cover);
    if (cloud > 0.0) {
        cover = 0.7 * noise(sky * 1.25 + wind * 3.5) + 0.3 * noise(sky * 3.4 + wind * 11.0);
        shade = mix(shade, 0.92 * smoothstep(0.4, 0.54, cover), cloud);
    }
    return 1.0 - shade;
}

struct Lighting {
    vec3 natural, lamps;
    // How much of the sun the point sees.
    float sun;
};

// The lamplight on the ground under a point, and the shade there.
vec4 haloAt(vec3 point) {
    vec2 clip = overhead(point, vec3(0, 1, 0)).xy;
    vec4 halo = textureLod(halos, clip * 0.5 + 0.5, 0.0) * mapped(clip);
    return vec4(halo.rgb * lampsLit * lampsLit * 3.8, halo.a);
}

Lighting lightAt(vec3 point, vec3 normal) {
    vec4 halo = haloAt(point + normal * 0.4);
    float height = max(point.y, 0.0);
    float open = 1.0 - 0.62 * halo.a / (1.0 + height * height * 0.5);
    float sun = sunlit(point, normal) * (hasLens() ? 1.0 : unclouded(point));
    vec3 lamps = halo.rgb / (1.0 + height * height * 0.07);
    return Lighting(daylight(normal, sun, open), lamps, sun);
}

vec3 shine(vec3 albedo, Lighting light) {
    // Colours fade after dark. Else moonlit grass would be murky, and lamplit grass acid.
    vec3 faded = mix(albedo, vec3(dot(albedo, vec3(0.35, 0.5, 0.15))), night * night * 0.36);
    // By day, light that reaches the shade has bounced about, and deepens the colour that it finds.
    float shade = (1.0 - smoothstep(0.55, 1.1, light.natural.g)) * (1.0 - night);
    faded *= mix(vec3(1.0), 1.12 * faded / max(max(faded.r, faded.g), max(faded.b, 0.01)), shade * 0.3);
    return faded * (light.natural + light.lamps);
}

// Leaves the mid-tones alone and rolls the highlights off.
vec3 encode(vec3 light) {
    vec3 over = max(light - 0.7, 0.0);
    return sqrt(clamp(light, 0.0, 0.7) + over / (1.0 + over / 0.33));
}

// The haze is golden on the sun's side of the picture and lilac on the other.
vec3 hazeAlong(vec3 ray) {
    if (hasLens()) {
        return backdrop * 0.95;
    }
    float sunny = dot(ray.xz, sunward.xz) * 0.5 + 0.5;
    vec3 lilac = horizon * vec3(0.9, 0.84, 0.92) + zenith * vec3(0.0, 0.04, 0.2);
    lilac = mix(lilac, horizon * 0.88, max(gloom, wallPaint[1].a));
    return mix(lilac, horizon, smoothstep(0.0, 0.5, sunny)) + direct * 0.07 * sunny * sunny;
}

// The share of a point that fog hides. It lies in banks along the ground, and towers stand out of it.
float fogged(vec3 point, float range) {
    const float DEEP = 13.0;
    vec2 wind = 9.0 * vec2(cos(cycle(1200.0)), sin(cycle(1200.0)));
    float bank = 0.65 * noise(point.xz / 95.0 + wind) + 0.35 * noise(point.xz / 37.0 - wind * 2.0);
    float low = max(min(point.y, eye.y), 0.0) / DEEP, climb = abs(point.y - eye.y) / DEEP + 0.01;
    float through = range * exp(-low) * (1.0 - exp(-climb)) / climb;
    return 1.0 - exp(-fog * (through * 0.05 * (0.1 + 1.5 * bank * bank) + 0.12 * range / haze.x));
}

vec3 fogAlong(vec3 ray) {
    // At night the moon and the town light it up.
    vec3 air = hazeAlong(ray);
    return air + (air * 0.5 + luma(air) * 0.9) * night * night * fog;
}

void emit(vec3 light, vec3 point, float glow) {
    float range = distance(point, eye), far = clamp((range - haze.x) / (haze.y - haze.x), 0.0, 1.0);
    float hidden = far * far * (3.0 - 2.0 * far) * 0.75 + far * 0.25;
    vec3 seen = encode(light), air = fogAlong((point - eye) / range);
    if (fog > 0.0) {
        // Lamps light it from within.
        seen = mix(seen, sqrt(air + haloAt(point).rgb * 0.22 * exp(-point.y * 0.08)), fogged(point, range) * (1.0 - 0.5 * glow));
    }
    result = vec4(mix(seen, sqrt(air), hidden), glow * (1.0 - hidden));
}

// Grass, fields, roads and water.

in vec3 world;
in vec3 facing;
in vec3 metres;
flat in vec3 size;
flat in vec4 colour;
flat in vec3 accent;
flat in uvec4 style;

const vec3 WHITE_PAINT = vec3(0.9, 0.87, 0.8);
const vec3 YELLOW_PAINT = vec3(0.88, 0.61, 0.14);

vec3 road(vec3 asphalt, vec2 p, vec2 blur) {
    float across = abs(p.x);
    vec3 albedo = asphalt;
    if (style.x == Surface_Avenue) {
        albedo = mix(albedo, YELLOW_PAINT, band(across - 0.17, 0.07, blur.x));
    } else if (style.x == Surface_Boulevard) {
        albedo = mix(albedo * 0.86, WHITE_PAINT, band(across - 2.95, 0.07, blur.x) + band(p.x, 0.48, blur.x));
    } else {
        float zebra = style.x == Surface_Crossing ? band(p.y - 3.5, 1.2, blur.y) : 0.0;
        float dashes = stripes(p.y / 3.333, 0.45, blur.y / 3.333) * band(p.x, 0.09, blur.x);
        dashes *= style.x == Surface_Crossing ? step(p.y, 1.2) : 1.0;
        zebra *= stripes(p.x + 0.5, 0.55, blur.x) * step(across, 2.9);
        albedo = mix(albedo, WHITE_PAINT, max(dashes, zebra) * 0.9);
    }
    // Far away the pavements are left out, and this paint stands in for them.
    return mix(accent, albedo, band(p.x, 3.25, blur.x));
}

vec3 pitch(vec3 turf, vec2 p, vec2 blur) {
    vec2 reach = size.xz * 0.46;
    vec2 area = vec2(abs(p.x) - reach.x * 0.86, p.y), areaReach = reach * vec2(0.14, 0.5);
    float lines = box(p, reach + 0.08, blur) - box(p, reach - 0.08, blur)
        + box(area, areaReach + 0.08, blur) - box(area, areaReach - 0.08, blur)
        + box(p, vec2(0.08, reach.y), blur) + band(length(p) - reach.y * 0.3, 0.08, blur.x);
    return mix(turf * (0.92 + 0.16 * stripes(p.x / 3.0, 0.5, blur.x / 3.0)), WHITE_PAINT, min(lines, 1.0));
}

// What a wet road mirrors: the sky, and the lamps that stand beyond it, drawn out towards the eye.
vec3 mirroredInRain(vec3 ray, float puddle, float ripple) {
    float grazing = pow(1.0 + ray.y, 2.0);
    vec3 beyond = vec3(ray.x, 0.0, ray.z), sideways = vec3(ray.z, 0.0, -ray.x) * ripple * 1.5;
    vec3 lamps = haloAt(world + beyond * 2.5 + sideways).rgb + haloAt(world + beyond * 6.0 - sideways).rgb;
    return mix(zenith, horizon, 0.7) * grazing * (0.18 + 0.75 * puddle) + lamps * lamps / (1.0 + lamps) * (0.1 + 0.3 * puddle);
}

// The rings that drops make, from near by.
float splashes(float blur) {
    vec2 p = world.xz * 1.3, cell = floor(p);
    float age = fract(clock * 1.5 + hash(cell)), ring = length(p - cell - 0.3 - 0.4 * vec2(hash(cell + 3.1), hash(cell + 7.7))) - age * 0.28;
    return band(ring, 0.014, blur * 1.3) * (1.0 - age) * (1.0 - smoothstep(0.03, 0.12, blur));
}

void main() {
    uint kind = style.x;
    vec2 p = metres.xz, blur = fwidth(p) + 1e-4;
    vec2 span = fwidth(world.xz) + 1e-4;
    float crisp = 1.0 - smoothstep(0.2, 0.9, length(span));
    bool isRoad = kind >= Surface_Street && kind <= Surface_Crossing, isHard = isRoad || kind == Surface_Paving || kind == Surface_Plain;
    bool wet = kind == Surface_Water || kind == Surface_Shallows;
    vec2 drift = wet ? vec2(cos(cycle(20.0)), sin(cycle(20.0))) * 1.6 : vec2(0.0);
    float broad = noise(world.xz * (wet ? vec2(0.22, 0.5) : vec2(0.035)) + drift * 0.5) - 0.5;
    float fine = noise(world.xz * (wet ? vec2(0.6, 1.9) : vec2(0.55)) - drift + broad * 2.0) - 0.5;
    vec3 albedo = colour.rgb, normal = normalize(facing);

    if (kind == Surface_Grass) {
        albedo *= 1.0 + broad * vec3(0.5, 0.26, 0.1) + fine * 0.11 * crisp;
    } else if (kind == Surface_Earth) {
        albedo *= 1.0 + fine * 0.1 * crisp;
    } else if (kind == Surface_Crops) {
        albedo = mix(accent, albedo, stripes(p.x / 2.0 + fine * 0.1, 0.62, blur.x / 2.0));
        vec2 edge = size.xz * 0.5 - abs(p);
        albedo *= (1.0 + broad * 0.22 + fine * 0.08) * (0.88 + 0.12 * smoothstep(0.0, 1.5, min(edge.x, edge.y)));
    } else if (kind == Surface_Paving) {
        vec2 slab = p / 1.25, soft = blur / 1.25;
        float joints = max(stripes(slab.x, 0.06, soft.x), stripes(slab.y, 0.06, soft.y));
        albedo *= 1.0 - 0.16 * joints + (hash(floor(slab)) - 0.5) * 0.09 * crisp;
    } else if (isRoad) {
        albedo = road(albedo * (1.0 + fine * 0.1 * crisp), p, blur);
    } else if (kind == Surface_Pitch) {
        albedo = pitch(albedo, p, blur);
    } else if (kind == Surface_Shallows) {
        float offshore = p.x / size.x + 0.5;
        albedo = mix(accent, albedo, smoothstep(0.0, 1.0, offshore));
        albedo = mix(albedo, WHITE_PAINT, 0.7 * band(offshore, 0.09 + fine * 0.12, blur.x / size.x));
    }

    Lighting light = lightAt(world, normal);
    if (hasLens()) {
        float tone = wet ? 0.55 : isHard ? byBackdrop(0.42 + 0.8 * luma(albedo), 1.8 + luma(albedo)) : 0.95 + 0.1 * luma(albedo);
        emit(modelled(stainAt(world.xz) * vec4(1.0, 1.0, 1.0, 0.9), tone, normal, light.sun), world, 0.0);
        return;
    }

    float marking = isRoad ? smoothstep(0.3, 0.6, luma(albedo)) * step(abs(p.x), 3.1) : 0.0;
    albedo = wet ? repaint(albedo, waterPaint, 0.33) : isHard ? repaint(albedo, streetPaint, 0.35) : repaint(albedo, landPaint, 0.42);
    albedo *= 1.0 - (wet ? 0.0 : wetness * (isHard ? 0.5 : 0.2));
    if (drifts > 0.0 && !wet) {
        bool isJunction = isHard && luma(colour.rgb) < 0.33;
        // Wheels keep the lanes clear, and furrows show through.
        float hold = isRoad ? 0.38 + 0.62 * smoothstep(2.0, 3.4, abs(p.x)) : isJunction ? 0.38 : isHard ? 0.82 : 1.0;
        albedo = mix(albedo, SNOW * (0.86 + 0.3 * luma(albedo) + 0.1 * broad), snowed(hold, fine * crisp * 0.7 + broad * 0.5));
    }
    vec3 lit = shine(albedo, light);
    if (wetness > 0.0 && (isHard || wet)) {
        float puddle = wet ? 0.0 : smoothstep(0.52, 0.64, noise(world.xz * 0.21) + fine * 0.3) * wetness;
        lit += wetness * mirroredInRain(normalize(world - eye), puddle, fine);
        lit += (light.natural + light.lamps) * splashes(length(span)) * smoothstep(0.6, 1.0, wetness) * 0.3;
    }
    if (wet) {
        vec3 mirrored = reflect(normalize(world - eye), normalize(vec3(broad * 0.16, 1.0, fine * 0.22)));
        float grazing = pow(1.0 - clamp(mirrored.y, 0.0, 1.0), 3.0);
        lit = mix(lit, mix(zenith, horizon, grazing), 0.14 + 0.5 * grazing);
        lit += light.natural * 0.13 * smoothstep(0.3, 0.42, fine + broad * 0.4) * crisp;
        lit += light.lamps * 0.45 * smoothstep(-0.05, 0.25, fine);
        lit += direct * light.sun * pow(max(dot(mirrored, sunward), 0.0), 90.0) * 0.9;
    }
    float glow = wet ? molten : max(molten, lines.y) * marking;
    lit = mix(lit, wet ? albedo * (0.35 + 1.5 * smoothstep(-0.35, 0.4, fine * 0.6 + broad)) : ink(0.0), glow);
    if (lines.z > 0.0 && !wet && !isHard) {
        vec2 grid = vec2(stripes(world.x / 10.0, 0.03, span.x / 10.0), stripes(world.z / 10.0, 0.03, span.y / 10.0));
        lit = mix(lit, ink(1.0), lines.z * max(grid.x, grid.y));
    }
    emit(lit, world, glow * molten * 0.6);
}

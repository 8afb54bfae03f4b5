// Helpers for every shader. Each also has the uniforms of `gpu/globals.rs`.

precision highp float;
precision highp int;

// An angle that turns once in `seconds`, which must divide 1200 for the loop not to show.
float cycle(float seconds) {
    return 6.2831853 * fract(clock / seconds);
}

float hash(vec3 p) {
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z);
}

float hash(vec2 p) {
    return hash(p.xyx);
}

float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    vec4 x = cell.x + vec4(0, 1, 0, 1), y = cell.y + vec4(0, 0, 1, 1);
    vec4 corners = fract(x * 0.3183 + y * 0.1547 + 0.17) * 17.0;
    corners = fract(corners * fract(x * 0.1379 - y * 0.3679) * (corners + 19.19));
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}

// How much of a pixel `blur` wide lies within `reach` of zero. Thin lines fade rather than flicker.
float band(float x, float reach, float blur) {
    return max(min(x + blur * 0.5, reach) - max(x - blur * 0.5, -reach), 0.0) / blur;
}

float box(vec2 p, vec2 reach, vec2 blur) {
    return band(p.x, reach.x, blur.x) * band(p.y, reach.y, blur.y);
}

// A band round every whole number, covering `share` of the space, and even when too fine to see.
float stripes(float x, float share, float blur) {
    vec2 ends = x + share * 0.5 + vec2(0.5, -0.5) * blur;
    vec2 covered = floor(ends) * share + min(fract(ends), share);
    return (covered.x - covered.y) / blur;
}

// The overhead maps' centre and half width, and the width of a shadow texel.
uniform vec4 area;
uniform vec3 sunward;

// A point slid along `beam` to the ground, in the overhead maps' clip space.
vec3 overhead(vec3 point, vec3 beam) {
    vec2 ground = (point.xz - beam.xz / beam.y * point.y - area.xy) / area.z;
    return vec3(ground.x, -ground.y, 0.98 - point.y / 400.0);
}

float luma(vec3 colour) {
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

// A theme's coat over `albedo`, which takes the paint's own colour if it is as light as is `usual`.
vec3 repaint(vec3 albedo, mat2x4 paint, float usual) {
    if (paint[1].a == 0.0) {
        return albedo;
    }
    float warmth = smoothstep(0.0, 0.2, (albedo.r - albedo.g) / (albedo.r + albedo.g + 0.01));
    vec3 coat = mix(paint[1].rgb, paint[0].rgb, warmth) * pow(luma(albedo) / usual + 0.001, paint[0].a);
    return mix(albedo, coat, paint[1].a);
}

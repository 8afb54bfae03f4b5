// What a theme, the weather and a lens do to a surface.

uniform sampler2D stain;

const vec3 SNOW = vec3(0.84, 0.88, 0.95);

vec3 ink(float pick) {
    return pick < 0.5 ? inks[0].rgb : inks[1].rgb;
}

// How much of a pixel is under snow, where `hold` is how well the surface keeps it.
float snowed(float hold, float patchiness) {
    return smoothstep(0.0, 0.12, drifts * hold - 0.5 + patchiness * 0.45 * min(drifts * 4.0, 1.0));
}

// The colour that a lens gives to the cell under `place`, and 1 if it gives one.
vec4 stainAt(vec2 place) {
    vec2 at = (place - stained.xy) / stained.zw;
    // three-d turns a texture upside down.
    vec4 texel = texelFetch(stain, ivec2(vec2(at.x, 1.0 - at.y) * vec2(textureSize(stain, 0))), 0);
    return at == clamp(at, 0.0, 0.99999) ? vec4(texel.rgb * texel.rgb, texel.a) : vec4(0.0);
}

bool hasLens() {
    return stained.z > 0.0;
}

// A dark model needs its buildings and roads lighter than its land, and a white one darker.
float byBackdrop(float onWhite, float onDark) {
    return mix(onDark, onWhite, smoothstep(0.02, 0.3, backdrop.g));
}

// Under a lens the city is a plain model in a light of its own, so that at any hour and in any
// theme a roof in the open has just its legend's colour.
vec3 modelled(vec4 band, float tone, vec3 normal, float sun) {
    float facing = dot(normal.xz, normalize(sunward.xz));
    float lit = mix(0.46 + 0.12 * facing + 0.3 * max(facing, 0.0) * sun, 0.76 + 0.24 * sun, max(normal.y, 0.0));
    return mix(backdrop * tone, band.rgb, band.a) * lit;
}

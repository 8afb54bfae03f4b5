// Walls, roofs, leaves and everything else that stands up.

in vec3 world;
in vec3 facing;
in vec3 metres;
in vec4 face;
flat in vec3 size;
flat in vec2 site;
flat in vec4 colour;
flat in vec3 accent;
flat in uvec4 style;

const vec3 PAINTWORK = vec3(0.93, 0.9, 0.83);
const vec3 FLOORBOARDS = vec3(0.6, 0.42, 0.24);

// A glazed wall that does not rise but just appears is a finished storey with every lamp on.
bool isLitUp() {
    return style.w == Motion_Drive && style.y != Glazing_None;
}

// Bricks or tiles of one size, each its own shade, with alternate courses staggered.
float courses(vec2 p, vec2 unit, vec2 blur, float joint) {
    p /= unit;
    blur /= unit;
    p.x += 0.5 * floor(p.y);
    float crisp = 1.0 - smoothstep(0.4, 1.2, blur.y);
    float seams = stripes(p.y, 0.16, blur.y) + 0.5 * stripes(p.x, 0.08, blur.x);
    return 1.0 + (hash(floor(p)) - 0.5) * 0.2 * crisp - (seams - 0.2) * joint;
}

vec3 surface(vec3 normal, vec2 blur, vec3 pixel) {
    uint kind = style.x;
    vec3 albedo = colour.rgb;
    if (kind == Surface_Brick || kind == Surface_Shingles) {
        bool tiled = kind == Surface_Shingles;
        vec2 unit = tiled ? vec2(0.55, 0.36) : vec2(0.8, 0.375);
        albedo *= mix(courses(face.xy, unit, blur, tiled ? 0.4 : 0.14), 1.0, face.w);
        albedo *= tiled ? 0.88 + 0.22 * metres.y / size.y : 1.0;
    } else if (kind == Surface_Boards) {
        albedo *= 1.04 - 0.22 * stripes(face.x / 0.5, 0.2, blur.x / 0.5);
    } else if (kind == Surface_Stripes) {
        albedo = mix(albedo, accent, stripes(metres.x / 0.95, 0.5, pixel.x / 0.95));
    } else if (kind == Surface_Hoops) {
        albedo = mix(albedo, accent, stripes(metres.y / 4.4, 0.5, pixel.y / 4.4));
    } else if (kind == Surface_Paving) {
        albedo *= 1.02 - 0.16 * stripes(metres.z / 1.25, 0.05, pixel.z / 1.25);
    } else if (kind == Surface_Foliage || kind == Surface_Flowers) {
        float dapple = noise(world.xz * 2.1 + world.y * vec2(1.7, -1.3));
        float crisp = 1.0 - smoothstep(0.15, 0.6, blur.y);
        // Leaves are yellow where the light comes through them, and blue-green underneath.
        albedo *= mix(vec3(0.5, 0.62, 0.72), vec3(1.22, 1.14, 0.95), metres.y / size.y);
        albedo *= 1.0 + (smoothstep(0.35, 0.65, dapple) - 0.5) * 0.17 * crisp;
        // From the pavement, single leaves show.
        float close = 1.0 - smoothstep(0.03, 0.09, pixel.x + pixel.y);
        vec3 leaf = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6) * world * 5.0;
        albedo *= 1.0 + (hash(floor(leaf)) - 0.4) * 0.5 * close * (1.0 - smoothstep(0.45, 0.58, length(fract(leaf) - 0.5)));
        if (kind == Surface_Flowers) {
            vec3 cell = world * 3.6;
            float petal = 1.0 - smoothstep(0.4, 0.52, length(fract(cell) - 0.5));
            albedo = mix(albedo, accent, mix(0.3, petal * step(0.25, hash(floor(cell))), 1.0 - smoothstep(0.08, 0.25, blur.y)));
        }
    }
    if ((style.w == Motion_Rise || isLitUp()) && face.w < 0.5) {
        // Walls are painted by hand, and stand on a darker plinth.
        albedo *= 0.96 + 0.08 * noise(vec2(world.x + world.z, world.y * 0.6) * 0.9);
        albedo *= 1.0 - 0.24 * band(world.y, 0.42, blur.y);
        // Their corners are worn, and catch the light.
        albedo += (0.12 + 0.2 * albedo) * band(abs(face.x) - face.z * 0.5, 0.09, blur.x);
    }
    return albedo;
}

bool isLeafy() {
    return style.x == Surface_Foliage || style.x == Surface_Flowers;
}

bool isWall() {
    return style.w == Motion_Rise || style.y != Glazing_None;
}

vec3 themed(vec3 albedo, vec3 normal) {
    if (isLeafy()) {
        // Under snow, leaves are a winter's.
        return mix(repaint(albedo, leafPaint, 0.28), luma(albedo) * vec3(0.35, 0.6, 0.62), drifts * 0.5 * (1.0 - leafPaint[1].a));
    }
    if (normal.y > 0.9 && world.y < 0.6) {
        return repaint(albedo, streetPaint, 0.35);
    }
    bool isRoof = style.x == Surface_Shingles || (normal.y > 0.3 && world.y > 2.4);
    return isRoof ? repaint(albedo, roofPaint, 0.28) : repaint(albedo, wallPaint, 0.5);
}

// How much of the pixel lies on the part's box's edges: those across each axis, and then the upright ones.
vec4 edgesOf(vec3 pixel) {
    vec3 inset = (size * 0.5 - abs(metres - vec3(0.0, size.y * 0.5, 0.0))) / pixel;
    // A face lies in one side of the box, and that side is no edge of it.
    vec3 edges = (1.0 - smoothstep(0.3, 1.3, inset)) * step(4e-4, pixel) * smoothstep(2.0, 9.0, size / pixel);
    return vec4(edges, max(edges.x, edges.z));
}

// How much of the pixel a theme's lines cover. They follow edges, and the rim of anything round.
float outlined(vec3 normal, vec3 pixel) {
    vec4 edges = edgesOf(pixel);
    float facing = dot(normal, normalize(eye - world)), turning = length(fwidth(normal));
    float rim = (1.0 - smoothstep(0.1, 0.42, facing)) * step(1e-3, turning) * (1.0 - smoothstep(0.2, 0.7, turning));
    float isRound = step(1e-3, turning), edge = mix(max(edges.w, edges.y), rim, isRound);
    bool isEaves = style.w != Motion_Rise && world.y > 2.4 && !isLeafy() && max(size.x, size.z) > 5.0;
    return max(lines.x * (isWall() ? edges.w : isEaves ? edge : 0.0), lines.y * edge);
}

void main() {
    vec3 normal = normalize(facing), pixel = fwidth(metres) + 1e-4;
    vec2 blur = fwidth(face.xy) + 1e-4;
    vec3 albedo = surface(normal, blur, pixel), glow = vec3(0.0);
    float glass = 0.0, drawn = 0.0;
    vec3 reflected = vec3(0.0);
    Lighting light = lightAt(world, normal);
    // Pools of light add up, and a shop among its lanterns would lose all its colour.
    light.lamps /= 1.0 + 0.35 * max(light.lamps.r, light.lamps.b);

    if (style.y != Glazing_None && face.w < 0.5) {
        vec2 count = vec2(max(floor(face.z / BAY_METRES + 0.5), 1.0), style.z);
        vec2 bay = vec2(face.z, size.y) / count, along = vec2(face.x + face.z * 0.5, face.y);
        vec2 index = floor(along / bay);
        // Past half a bay to the pixel, the pattern is held there and reads as an even tint.
        Window it = window(style.y, along - (index + vec2(0.5, 0.0)) * bay, bay, min(blur, bay * 0.9));
        if (hash(vec2(index.x, colour.a * 997.0)) < blind) {
            it = Window(0.0, 0.0, 0.0, 0.0, 0.0);
        }
        // Where the accent is spent on shutters or panels, the frames are white.
        vec3 frames = style.y == Glazing_Shuttered || style.y == Glazing_Curtain ? PAINTWORK : accent;
        albedo = mix(mix(albedo, accent, it.surround) * (1.0 - 0.35 * it.shade), frames, it.frame);
        glass = it.glass;
        drawn = lines.y * 0.6 * max(it.frame - it.glass, 0.0);

        float storey = floor(world.y - face.y + index.y * bay.y + 0.5);
        float room = hash(vec3(index.x + dot(round(normal.xz), vec2(17.0, 41.0)), storey, colour.a * 997.0));
        // Each room has its own moment of dusk, and some stay dark. Shops light up first.
        bool isOffice = style.y == Glazing_Curtain || style.y == Glazing_Ribbon;
        float bedtime = 0.1 + room * (style.y == Glazing_Shopfront || style.y == Glazing_Shoji ? 0.3 : isOffice ? 1.7 : 1.12);
        float lit = isLitUp() ? (isOffice ? 1.9 : 1.3) : smoothstep(bedtime, bedtime + 0.04, lampsLit * wakefulness);
        float warmth = fract(room * 37.0);
        glow = mix(roomlight[0].rgb, roomlight[1].rgb, smoothstep(0.1, 0.9, warmth)) * lit * glass;
        // Large panes are dimmer, or a tower would outshine its whole street.
        glow *= isOffice ? (0.3 + 0.55 * fract(room * 91.0)) * (0.7 + it.rise * 0.6) : (style.y == Glazing_Grid ? 0.7 : 1.0) * (1.4 - it.rise * 0.5);

        vec3 tint = style.y == Glazing_Curtain ? colour.rgb * 0.36 + vec3(0.06, 0.13, 0.17) : vec3(0.2, 0.25, 0.28);
        float lintel = 1.0 - 0.45 * smoothstep(0.78, 0.86, it.rise);
        reflected = tint * (mix(horizon, zenith, 0.75) * (0.55 + 0.5 * warmth + 0.3 * it.rise) + light.natural * 0.3) * lintel;
        if (style.y == Glazing_Shoji) {
            reflected = PAINTWORK * vec3(1.0, 0.96, 0.84) * light.natural;
            glow *= 0.62;
        } else if (style.y == Glazing_Shopfront) {
            // Two shelves of goods, which stand dark against the light at night.
            vec2 shelf = vec2(along.x / 0.3, (face.y - 0.62) / 0.55), item = floor(shelf);
            float pick = hash(vec3(item, room * 97.0));
            float goods = step(item.y, 1.5) * step(0.2, pick) * (1.0 - smoothstep(0.08, 0.25, blur.x))
                * box(fract(shelf) - vec2(0.5, 0.0), vec2(0.38, 0.3 + 0.45 * fract(pick * 7.0)), blur / vec2(0.3, 0.55));
            vec3 wrapping = 0.42 + 0.3 * cos(pick * 9.0 + vec3(0.0, 1.3, 2.6));
            reflected = mix(reflected, wrapping * light.natural * 0.6, goods * 0.8);
            glow *= mix(vec3(1.0), wrapping * 0.8, goods);
        } else if (!isOffice) {
            // Curtains, drawn back to either side in about half of the rooms.
            float fromMiddle = abs(along.x - (index.x + 0.5) * bay.x);
            float cloth = step(0.5, fract(room * 53.0)) * smoothstep(0.0, blur.x, fromMiddle - 0.36 + 0.24 * it.rise * it.rise);
            reflected = mix(reflected, PAINTWORK * light.natural * 0.5 * lintel, cloth * 0.7);
            glow *= 1.0 - cloth * vec3(0.25, 0.45, 0.5);
        }
        reflected *= isLitUp() ? 0.2 : 1.0;
        reflected = mix(reflected, luma(reflected) * wallPaint[1].rgb / (luma(wallPaint[1].rgb) * 0.8 + 0.1), wallPaint[1].a * 0.9);
    } else if (style.w == Motion_Rise && style.y != Glazing_None) {
        // The top of a storey shows only until the next goes on: floorboards within the walls.
        vec3 boards = FLOORBOARDS * (1.0 - 0.25 * stripes(metres.x / 0.6, 0.12, pixel.x / 0.6));
        albedo = mix(albedo, boards, box(metres.xz, size.xz * 0.5 - 0.4, pixel.xz));
    }
    if (hasLens()) {
        vec4 band = stainAt(site) * vec4(1.0, 1.0, 1.0, isLeafy() ? 0.7 : 1.0);
        vec3 model = modelled(band, isLeafy() ? byBackdrop(0.85, 1.6) : byBackdrop(1.05, 3.4), normal, light.sun);
        // Pale corners keep neighbours of one colour apart.
        float corner = isWall() && face.w < 0.5 ? band.a * edgesOf(pixel).w : 0.0;
        emit(mix(model * (1.0 - 0.35 * glass), band.rgb * 0.8 + 0.2, corner * 0.6), world, 0.0);
        return;
    }

    albedo = themed(albedo, normal) * (1.0 - wetness * (0.1 + 0.2 * max(normal.y, 0.0)));
    float snow = 0.0;
    if (style.x == Surface_Lamp) {
        glow = repaint(colour.rgb, lampPaint, 0.8) * mix(0.25, 1.7, smoothstep(0.15, 0.5, lampsLit));
    } else if (style.w == Motion_Smoke) {
        light.natural = fromSky * 0.8 + direct * (0.45 + 0.2 * dot(normal, sunward));
    } else if (drifts > 0.0) {
        snow = snowed(smoothstep(0.0, isLeafy() ? 0.75 : 0.5, normal.y), noise(world.xz * 0.9 + world.y) - 0.5);
    }
    // In a drawing, glass is paper like the rest.
    vec3 lit = mix(shine(mix(albedo, SNOW, snow), light), reflected, glass * (1.0 - 0.7 * lines.y)) + glow;
    if (wetness > 0.0 && !isLeafy()) {
        float grazing = 1.0 - max(dot(normal, normalize(eye - world)), 0.0);
        lit += horizon * wetness * smoothstep(0.2, 0.6, normal.y) * grazing * grazing * 0.22;
    }
    if (lines.x > 0.0) {
        drawn = max(drawn, outlined(normal, pixel));
        lit = mix(lit, ink(hash(floor(site / 10.0))), drawn);
        glow += drawn * (1.0 - lines.y);
    }
    emit(lit, world, min(max(glow.r, max(glow.g, glow.b)) * 0.7, 1.0));
}

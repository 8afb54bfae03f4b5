// Windows, painted on a wall: one in each bay of each row.

struct Window {
    // How much of the pixel is each of these, each lying over the one before.
    float surround, frame, glass;
    // From 0 at the foot of the glass to 1 at its head.
    float rise;
    // The shadow under a sill, or between the slats of a shutter.
    float shade;
};

// `p` is metres from the middle of the foot of a bay that measures `bay`.
Window window(uint glazing, vec2 p, vec2 bay, vec2 blur) {
    vec2 reach = vec2(0.45, 0.78);
    float middle = bay.y * 0.54;
    if (glazing == Glazing_Shuttered) {
        reach = vec2(0.4, 0.56);
    } else if (glazing == Glazing_Arched) {
        reach = vec2(0.48, bay.y * 0.27);
    } else if (glazing == Glazing_Shopfront) {
        reach = vec2(bay.x * 0.5 - 0.24, 0.88);
        middle = 1.45;
    } else if (glazing == Glazing_Ribbon) {
        reach = vec2(bay.x * 0.5 - 0.1, bay.y * 0.25);
    } else if (glazing == Glazing_Curtain) {
        reach = bay * 0.5 - vec2(0.07, 0.3);
    } else if (glazing == Glazing_Grid) {
        reach = vec2(0.78, min(bay.y * 0.26, 1.04));
    } else if (glazing == Glazing_Tall) {
        reach = vec2(0.42, bay.y * 0.36);
        middle = bay.y * 0.5;
    } else if (glazing == Glazing_Round) {
        reach = vec2(0.62);
    } else if (glazing == Glazing_Shoji) {
        reach = vec2(bay.x * 0.5 - 0.16, min(bay.y * 0.33, 1.1));
        middle = reach.y + 0.55;
    }
    vec2 q = vec2(p.x, p.y - middle);
    Window it = Window(0.0, box(q, reach + 0.11, blur), box(q, reach, blur), q.y / reach.y * 0.5 + 0.5, 0.0);

    if (glazing == Glazing_Arched) {
        float beyond = length(vec2(q.x, max(q.y - reach.y + reach.x, 0.0))) - reach.x;
        it.frame *= clamp(0.5 - (beyond - 0.11) / blur.x, 0.0, 1.0);
        it.glass *= clamp(0.5 - beyond / blur.x, 0.0, 1.0);
    }
    if (glazing == Glazing_Round) {
        float beyond = length(q) - reach.x;
        it.frame = clamp(0.5 - (beyond - 0.17) / blur.x, 0.0, 1.0) * box(q, reach + 0.17, blur);
        it.glass *= clamp(0.5 - beyond / blur.x, 0.0, 1.0) * (1.0 - band(q.y, 0.035, blur.y));
    } else if (glazing == Glazing_Grid || glazing == Glazing_Shoji || glazing == Glazing_Tall) {
        vec2 pane = reach / (glazing == Glazing_Tall ? vec2(1, 2) : glazing == Glazing_Grid ? vec2(2) : vec2(3));
        it.glass *= 1.0 - stripes(q.x / pane.x, 0.045 / pane.x, blur.x / pane.x);
        it.glass *= 1.0 - stripes(q.y / pane.y, 0.045 / pane.y, blur.y / pane.y);
    }
    if (glazing == Glazing_Sash || glazing == Glazing_Arched || glazing == Glazing_Grid) {
        it.frame = max(it.frame, box(q + vec2(0.0, reach.y + 0.14), vec2(reach.x + 0.22, 0.06), blur));
        it.shade = box(q + vec2(0.0, reach.y + 0.26), vec2(reach.x + 0.2, 0.06), blur);
    }
    if (glazing == Glazing_Shuttered) {
        it.shade = 0.6 * stripes(q.y / 0.14, 0.3, blur.y / 0.14) * box(vec2(abs(q.x) - reach.x - 0.3, q.y), vec2(0.13, reach.y - 0.04), blur);
        it.surround = box(q, reach + vec2(0.5, 0.06), blur);
    } else if (glazing == Glazing_Shopfront) {
        it.surround = band(p.y, 2.6, blur.y);
        it.frame = 0.0;
    } else if (glazing == Glazing_Ribbon) {
        it.surround = band(q.y, reach.y + 0.25, blur.y);
        it.frame = 0.0;
    } else if (glazing == Glazing_Curtain) {
        it.frame = 1.0 - band(q.x, reach.x, blur.x);
    }
    if (glazing != Glazing_Curtain) {
        it.glass *= 1.0 - band(q.x, 0.035, blur.x);
    }
    if (glazing == Glazing_Shuttered || glazing == Glazing_Sash || glazing == Glazing_Arched) {
        it.glass *= 1.0 - band(q.y - reach.y * 0.15, 0.035, blur.y);
    }
    return it;
}

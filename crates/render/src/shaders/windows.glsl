// Windows, painted on a wall: one in each bay of each row.

struct Window {
    // How much of the pixel is each of these, each lying over the one before.
    float surround, frame, glass;
    // From 0 at the foot of the glass to 1 at its head.
    float rise;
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
    }
    vec2 q = vec2(p.x, p.y - middle);
    Window it = Window(0.0, box(q, reach + 0.11, blur), box(q, reach, blur), q.y / reach.y * 0.5 + 0.5);

    if (glazing == Glazing_Arched) {
        float beyond = length(vec2(q.x, max(q.y - reach.y + reach.x, 0.0))) - reach.x;
        it.frame *= clamp(0.5 - (beyond - 0.11) / blur.x, 0.0, 1.0);
        it.glass *= clamp(0.5 - beyond / blur.x, 0.0, 1.0);
    }
    if (glazing == Glazing_Shuttered) {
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

//! Windows, painted on a wall: one in each bay of each row.

use diorama::{BAY_METRES, Glazing, Light};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{
    Lighting, Skin, Spot,
    patterns::{band, floor, fract, hash, oblong, saturate, smoothstep, stripes},
    solid::Wall,
};

const PAINTWORK: Vec3 = vec3(0.93, 0.9, 0.83);

/// How much of a pixel is each of these, each lying over the one before.
#[derive(Default)]
struct Window {
    surround: f32,
    /// The shadow under a sill, or between the slats of a shutter.
    shade: f32,
    frame: f32,
    glass: f32,
    /// From 0 at the foot of the glass to 1 at its head.
    rise: f32,
}

pub fn shade(albedo: Vec3, spot: &Spot, wall: &Wall, lighting: &Lighting, light: &Light) -> Vec3 {
    let &Skin { part, colour, accent, .. } = spot.skin;
    let glazing = part.material.glazing;
    let count = vec2(floor(wall.size.x / BAY_METRES + 0.5).max(1.0), part.material.rows.into());
    let (bay, along) = (wall.size / count, wall.at + vec2(wall.size.x * 0.5, 0.0));
    let index = (along / bay).map(floor);
    let at = along - (index + vec2(0.5, 0.0)) * bay;
    // Past half a bay to the pixel, the pattern is held there and reads as an even tint.
    let it = window(glazing, at, bay, wall.blur.min(bay * 0.9));
    // Where the accent is spent on shutters or panels, the frames are white.
    let frames =
        if matches!(glazing, Glazing::Shuttered | Glazing::Curtain) { PAINTWORK } else { accent };
    let painted =
        (albedo.lerp(accent, it.surround) * (1.0 - 0.35 * it.shade)).lerp(frames, it.frame);
    let lit = lighting.shine(painted);
    if it.glass == 0.0 {
        return lit;
    }

    let storey = spot.world.y - wall.at.y + index.y * bay.y + 0.5;
    let side = spot.normal.xz().dot(vec2(17.0, 41.0)) + 0.5;
    let room = hash(vec3(
        index.x + floor(side),
        storey,
        part.transform.translation.xz().element_sum() * 3.0,
    ));
    let tint = if glazing == Glazing::Curtain {
        colour * 0.36 + vec3(0.06, 0.13, 0.17)
    } else {
        vec3(0.2, 0.25, 0.28)
    };
    let lintel = 1.0 - 0.45 * smoothstep(0.78, 0.86, it.rise);
    let sky =
        light.horizon.lerp(light.zenith, 0.75) * (0.55 + 0.5 * fract(room * 37.0) + 0.3 * it.rise);
    let reflected = tint * (sky + lighting.natural * 0.3) * lintel;
    let seen = match glazing {
        Glazing::Shoji => PAINTWORK * vec3(1.0, 0.96, 0.84) * lighting.natural,
        Glazing::Shopfront => {
            let (wrapping, share) = goods(along, wall.blur, room);
            reflected.lerp(wrapping * lighting.natural * 0.6, share * 0.8)
        }
        Glazing::Curtain | Glazing::Ribbon => reflected,
        _ => {
            // Curtains, drawn back to either side in about half of the rooms.
            let cloth = smoothstep(0.0, wall.blur.x, at.x.abs() - 0.36 + 0.24 * it.rise * it.rise);
            let cloth = cloth * f32::from(fract(room * 53.0) > 0.5);
            reflected.lerp(PAINTWORK * lighting.natural * (0.5 * lintel), cloth * 0.7)
        }
    };
    lit.lerp(seen, it.glass)
}

/// The colour of whatever is on the two shelves of a shop window, and how much of the pixel it is.
fn goods(along: Vec2, blur: Vec2, room: f32) -> (Vec3, f32) {
    const ITEM: Vec2 = vec2(0.3, 0.55);
    let shelf = (along - vec2(0.0, 0.62)) / ITEM;
    let pick = hash(shelf.extend(room * 97.0));
    if shelf.y >= 2.0 || pick < 0.2 || blur.x > 0.25 {
        return (Vec3::ZERO, 0.0);
    }
    let reach = vec2(0.38, 0.3 + 0.45 * fract(pick * 7.0));
    let share = oblong(shelf.map(fract) - vec2(0.5, 0.0), reach, blur / ITEM);
    let wrapping = 0.42 + 0.3 * (pick * 9.0 + vec3(0.0, 1.3, 2.6)).map(f32::cos);
    (wrapping, share * (1.0 - smoothstep(0.08, 0.25, blur.x)))
}

/// Half the size of the glass in a bay, and the height of its middle.
#[inline]
fn opening(glazing: Glazing, bay: Vec2) -> (Vec2, f32) {
    let usual = bay.y * 0.54;
    match glazing {
        Glazing::None | Glazing::Sash => (vec2(0.45, 0.78), usual),
        Glazing::Shuttered => (vec2(0.4, 0.56), usual),
        Glazing::Arched => (vec2(0.48, bay.y * 0.27), usual),
        Glazing::Shopfront => (vec2(bay.x * 0.5 - 0.24, 0.88), 1.45),
        Glazing::Ribbon => (vec2(bay.x * 0.5 - 0.1, bay.y * 0.25), usual),
        Glazing::Curtain => (bay * 0.5 - vec2(0.07, 0.3), usual),
        Glazing::Grid => (vec2(0.78, (bay.y * 0.26).min(1.04)), usual),
        Glazing::Tall => (vec2(0.42, bay.y * 0.36), bay.y * 0.5),
        Glazing::Round => (Vec2::splat(0.62), usual),
        Glazing::Shoji => {
            let half = (bay.y * 0.33).min(1.1);
            (vec2(bay.x * 0.5 - 0.16, half), half + 0.55)
        }
    }
}

/// `place` is metres from the middle of the foot of a bay.
#[inline]
fn window(glazing: Glazing, place: Vec2, bay: Vec2, blur: Vec2) -> Window {
    let (reach, middle) = opening(glazing, bay);
    let at = vec2(place.x, place.y - middle);
    let (frame, glass) = (oblong(at, reach + 0.11, blur), oblong(at, reach, blur));
    let mut it = Window { frame, glass, rise: at.y / reach.y * 0.5 + 0.5, ..Window::default() };
    let within = |beyond: f32| saturate(0.5 - beyond / blur.x);
    let transom = |height: f32| 1.0 - band(at.y - height, 0.035, blur.y);
    let panes = |count: Vec2| {
        let pane = reach / count;
        let bars =
            |axis: usize| 1.0 - stripes(at[axis], pane[axis], 0.045 / pane[axis], blur[axis]);
        if glass > 0.0 { bars(0) * bars(1) } else { 0.0 }
    };
    match glazing {
        Glazing::None | Glazing::Sash => it.glass *= transom(reach.y * 0.15),
        Glazing::Arched => {
            let beyond =
                vec2(at.x, (at.y - reach.y + reach.x).max(0.0)).length_squared().sqrt() - reach.x;
            it.frame *= within(beyond - 0.11);
            it.glass *= within(beyond) * transom(reach.y * 0.15);
        }
        Glazing::Round => {
            let beyond = at.length_squared().sqrt() - reach.x;
            it.frame = within(beyond - 0.17) * oblong(at, reach + 0.17, blur);
            it.glass *= within(beyond) * transom(0.0);
        }
        Glazing::Shuttered => {
            let shutter =
                oblong(vec2(at.x.abs() - reach.x - 0.3, at.y), vec2(0.13, reach.y - 0.04), blur);
            it.shade = 0.6 * stripes(at.y, 0.14, 0.3, blur.y) * shutter;
            it.surround = oblong(at, reach + vec2(0.5, 0.06), blur);
            it.glass *= transom(reach.y * 0.15);
        }
        Glazing::Grid => it.glass *= panes(vec2(2.0, 2.0)),
        Glazing::Tall => it.glass *= panes(vec2(1.0, 2.0)),
        Glazing::Shoji => it.glass *= panes(vec2(3.0, 3.0)),
        Glazing::Shopfront => (it.surround, it.frame) = (band(place.y, 2.6, blur.y), 0.0),
        Glazing::Ribbon => (it.surround, it.frame) = (band(at.y, reach.y + 0.25, blur.y), 0.0),
        Glazing::Curtain => it.frame = 1.0 - band(at.x, reach.x, blur.x),
    }
    if matches!(glazing, Glazing::Sash | Glazing::Arched | Glazing::Grid) {
        let sill = |down: f32, out: f32| {
            oblong(at + vec2(0.0, reach.y + down), vec2(reach.x + out, 0.06), blur)
        };
        (it.frame, it.shade) = (it.frame.max(sill(0.14, 0.22)), sill(0.26, 0.2));
    }
    if glazing != Glazing::Curtain {
        it.glass *= 1.0 - band(at.x, 0.035, blur.x);
    }
    it
}

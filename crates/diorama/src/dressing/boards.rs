//! Signs. Each board is placed together with the lettering on it, so the two cannot part.

use std::f32::consts::PI;

use city::style::Icon;
use glam::{Affine3A, Vec3Swizzles, vec3};

use crate::{
    Colour, Lettering, Material, Motion, Shape, Surface,
    kit::Kit,
    pad::Pad,
    palette::*,
    rulebook::{Board, Design},
};

/// The width of the rim round a board.
const RIM: f32 = 0.09;

#[derive(Clone, Copy)]
struct Paint {
    board: Colour,
    rim: Material,
    ink: Colour,
    glows: bool,
    icon: Option<Icon>,
}

impl Paint {
    fn of(design: &Design) -> Self {
        let icon = design.icon();
        if let Some(neon) = design.neon() {
            let (rim, ink) = (neon.finish(Surface::Lamp), neon.mix(WHITE, 0.25));
            return Self { board: CHARCOAL.times(0.55), rim, ink, glows: true, icon };
        }
        let gloss = design.gloss();
        let is_pale = gloss.linear().dot(vec3(0.3, 0.6, 0.1)) > 0.33;
        let (board, rim, ink) = if is_pale {
            (CREAM, gloss, CHARCOAL.times(0.7))
        } else {
            (gloss.times(0.8), CREAM, WHITE)
        };
        Self { board, rim: rim.into(), ink, glows: false, icon }
    }
}

pub fn sign(kit: &mut Kit, lot: Pad, design: &Design) {
    let Some(board) = design.board() else { return };
    let (paint, wall) = (Paint::of(design), kit.front.wall());
    // It stands as far out as the eaves, which would hide it from above.
    let over_the_door = wall.map(|it| it.ahead(0.5).wide((it.w - 0.8).min(8.0)).up(3.08));
    let foot = match (board, kit.front.fascia.or(over_the_door), kit.front.roof) {
        (Board::Fascia, Some(foot), _) => {
            panel(kit, foot, (foot.w * 0.2).clamp(1.15, 1.5), paint);
            foot
        }
        (Board::Rooftop, _, Some((top, _))) => rooftop(kit, lot, top, paint),
        (Board::Vertical, ..) => vertical(kit, lot, wall, paint),
        (Board::Hanging, ..) => hanging(kit, lot, paint),
        _ => gate(kit, lot, paint),
    };
    if paint.glows {
        let street = Pad { centre: foot.centre.with_y(0.0), ..foot }.ahead(2.0).wide(4.0);
        kit.glow(street.grown(4.0), paint.rim.colour.times(0.55));
    }
}

/// A board in a rim, standing on `foot`, with the name on its front.
fn panel(kit: &mut Kit, foot: Pad, height: f32, paint: Paint) {
    kit.block(foot.margins(0.0, 0.0, 0.03), height, paint.rim).essential();
    if foot.d > 0.35 {
        // From above, a deep rim would be more lamp than sign.
        kit.block(foot.margins(-0.02, 0.0, 0.12).up(0.02), height, paint.board);
    }
    face(kit, foot, height, paint);
}

fn face(kit: &mut Kit, foot: Pad, height: f32, paint: Paint) {
    let (board, height) = (foot.margins(RIM, 0.0, 0.0).front(0.08).up(RIM), height - 2.0 * RIM);
    let middle = board.at(0.0, 1.0).shift(0.0, 0.03).up(height / 2.0).centre;
    let size = vec3(board.w - 0.16, height - 0.08, 1.0);
    let transform = kit.frame * Affine3A::from_translation(middle) * Affine3A::from_scale(size);
    let Paint { ink, glows, icon, .. } = paint;
    kit.front
        .lettering
        .push((kit.parts.len(), Lettering { transform, ink, glows, icon, born: 0.0 }));
    kit.block(board, height, paint.board).essential();
}

/// A thin board that is read from either side.
fn two_faced(kit: &mut Kit, foot: Pad, height: f32, paint: Paint) {
    panel(kit, foot, height, paint);
    kit.aside(foot, PI, |kit, foot| face(kit, foot, height, paint));
}

fn rooftop(kit: &mut Kit, lot: Pad, top: Pad, paint: Paint) -> Pad {
    // Far enough out that the verge of a gable does not cut through it.
    let reach = (top.out_to(lot).d - 0.1).min(0.8);
    let foot = top.front(0.25).wide((top.w * 0.92).min(12.0)).shift(0.0, reach);
    let height = (foot.w * 0.27).clamp(1.4, 2.8);
    for x in [-0.75, 0.0, 0.75] {
        let leg = foot.at(x, 0.0).shift(0.0, -0.2);
        kit.block(leg.square(0.16), height + 0.8, CHARCOAL);
        kit.block(leg.sized(0.16, 1.0).shift(0.0, -0.42), 0.16, CHARCOAL);
        kit.beam(leg.up(height + 0.6).centre, leg.shift(0.0, -2.0).centre, 0.1, CHARCOAL);
    }
    panel(kit, foot.up(1.0), height, paint);
    foot
}

fn vertical(kit: &mut Kit, lot: Pad, wall: Option<Pad>, paint: Paint) -> Pad {
    let side = clearer_side(kit, lot);
    let storeys = kit.front.roof.map_or(0.0, |(top, _)| top.centre.y);
    let height = (storeys * 0.5).clamp(5.0, 8.0);
    let width = height * 0.3;
    let foot = match wall.filter(|wall| wall.out_to(lot).d > 1.5) {
        Some(wall) => wall.at(side, 1.0).shift(-side * (width / 2.0 - 0.3), 1.15),
        None => lot.margins(width / 2.0 + 0.3, 0.0, 0.4).at(side, 1.0),
    };
    let foot = foot.sized(width, 0.3);
    kit.block(foot.at(side * 0.7, 0.0).square(0.18), 2.6, CHARCOAL);
    two_faced(kit, foot.up(2.6), height, paint);
    kit.add(Shape::Hip, foot.grown(0.2).up(height + 2.6), 0.4, CHARCOAL);
    foot
}

fn hanging(kit: &mut Kit, lot: Pad, paint: Paint) -> Pad {
    const ARM: f32 = 5.5;
    let side = clearer_side(kit, lot);
    let post = lot.inset(0.4).at(side, 1.0);
    let foot = post.shift(-side * 2.15, 0.0).sized(3.6, 0.2);
    kit.block(post.square(0.24), ARM + 0.5, CHARCOAL).essential();
    kit.add(Shape::Pyramid, post.square(0.4).up(ARM + 0.5), 0.45, GOLD);
    kit.block(foot.sized(4.2, 0.14).up(ARM), 0.14, CHARCOAL).essential();
    for x in [-0.7, 0.7] {
        kit.block(foot.at(x, 0.0).square(0.06).up(ARM - 0.35), 0.35, CHARCOAL);
    }
    two_faced(kit, foot.up(ARM - 2.15), 1.8, paint);
    foot
}

fn gate(kit: &mut Kit, lot: Pad, paint: Paint) -> Pad {
    let (side, width) = (clearer_side(kit, lot), (lot.w * 0.3).clamp(3.4, 6.0));
    let foot = lot.margins(width / 2.0 + 0.45, 0.0, 0.22).at(side, 1.0).sized(width, 0.2);
    let height = width * 0.3;
    for x in [-1.0, 1.0] {
        let post = foot.at(x, 0.0).shift(x * 0.1, 0.0);
        kit.block(post.square(0.22), height + 1.3, BARK).essential();
        kit.add(Shape::Pyramid, post.square(0.34).up(height + 1.3), 0.3, GOLD);
    }
    // It clears a hedge.
    two_faced(kit, foot.up(1.12), height, paint);
    foot
}

/// -1 or 1: the front corner of the lot with less standing in it. Swaying parts are not counted,
/// since a tree has more of them at one detail than another.
fn clearer_side(kit: &Kit, lot: Pad) -> f32 {
    let is_taken = |side: f32| {
        let corner = kit.frame.transform_point3(lot.inset(1.2).at(side, 1.0).centre).xz();
        let mut tall = kit.parts.iter().filter(|it| it.top() > 1.1 && it.motion != Motion::Sway);
        tall.any(|part| part.transform.translation.xz().distance(corner) < 1.7)
    };
    if is_taken(-1.0) && !is_taken(1.0) { 1.0 } else { -1.0 }
}

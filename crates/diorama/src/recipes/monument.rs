//! Whatever was asked for that is no building, as a shape on a plinth.

use std::f32::consts::FRAC_PI_2;

use city::style::Figure;
use glam::{Vec3, vec3};

use super::Brief;
use crate::{Colour, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// One of six shapes on a plinth, in bronze, marble or gilt unless the permit names a colour.
pub fn monument(kit: &mut Kit, brief: &Brief) {
    let (lot, metal) = (brief.lot, kit.paint(&[COPPER, GOLD, WHITE]));
    let asked = brief.building.hue.map(|hue| Colour::vivid(hue).mix(Colour::of_hue(hue), 0.2));
    let colour = asked.unwrap_or_else(|| brief.design.usual(metal));
    let shape = match brief.design.figure() {
        Figure::Figure => figure,
        Figure::Animal => animal,
        Figure::Bird => bird,
        Figure::Obelisk => obelisk,
        Figure::Arch => arch,
        Figure::Orb => orb,
    };
    let step = kit.halls(lot.square(6.4), 1, 0.45, STONE.into());
    let plinth = kit.halls(step.square(4.8), 1, 1.4, STONE.mix(WHITE, 0.5).finish(Surface::Brick));
    kit.cornice(plinth, STONE);
    kit.fascia(step.sized(4.3, 4.9).up(0.08));
    shape(kit, plinth, colour);
    kit.yard(lot, brief.paving());
    lot.inset(0.95).corners().into_iter().for_each(|at| kit.flowers(at.square(1.3)));
}

/// Someone in a long coat who holds up a torch.
fn figure(kit: &mut Kit, at: Pad, colour: Colour) {
    kit.add(Shape::Taper, at.sized(2.6, 2.1), 4.2, colour).essential();
    kit.add(Shape::Ball, at.sized(2.3, 1.5).up(3.2), 2.4, colour);
    kit.add(Shape::Ball, at.square(1.25).up(5.5), 1.4, colour);
    let point = |x: f32, y: f32| at.centre + vec3(x, y, 0.2);
    kit.beam(point(0.8, 4.8), point(1.6, 7.2), 0.55, colour);
    kit.beam(point(-0.9, 5.0), point(-1.4, 3.2), 0.55, colour);
    kit.add(
        Shape::Onion,
        at.shift(1.65, 0.2).square(0.9).up(7.2),
        1.3,
        LAMPLIGHT.finish(Surface::Lamp),
    );
}

fn animal(kit: &mut Kit, at: Pad, colour: Colour) {
    let turn = kit.pick(&[-FRAC_PI_2, FRAC_PI_2]);
    kit.aside(at, turn, |kit, at| _ = kit.beast(at, 4.8, [0.34, 0.42], colour.into()));
}

/// Plump, with a beak and a cocked tail: in yellow it is a rubber duck.
fn bird(kit: &mut Kit, at: Pad, colour: Colour) {
    kit.add(Shape::Ball, at.sized(4.4, 5.6).up(-0.3), 3.6, colour);
    let head = at.square(2.9).shift(0.0, 1.3).up(2.6);
    kit.add(Shape::Ball, head, 2.8, colour).essential();
    kit.add(Shape::Ball, head.sized(1.6, 1.8).shift(0.0, 1.4).up(0.8), 0.6, ORANGE);
    kit.beam(at.shift(0.0, -1.6).up(1.6).centre, at.shift(0.0, -3.4).up(3.8).centre, 2.2, colour)
        .shape = Shape::Cone;
    for side in [-1.0, 1.0] {
        kit.add(Shape::Ball, head.square(0.42).shift(side * 0.75, 1.05).up(1.6), 0.46, CHARCOAL);
        kit.add(
            Shape::Ball,
            at.sized(1.0, 3.2).shift(side * 1.9, -0.3).up(0.8),
            1.8,
            colour.times(0.92),
        );
    }
}

fn obelisk(kit: &mut Kit, at: Pad, colour: Colour) {
    kit.block(at.square(2.6), 1.0, colour);
    kit.block(at.square(1.6), 9.5, colour).essential();
    kit.add(Shape::Pyramid, at.square(1.6).up(9.5), 1.7, GOLD);
}

fn arch(kit: &mut Kit, at: Pad, colour: Colour) {
    let pad = at.sized(4.6, 2.2);
    kit.add(Shape::Arch, pad.wide(3.4), 5.4, colour).crosswise();
    [pad.left(0.7), pad.right(0.7)]
        .into_iter()
        .for_each(|pier| _ = kit.block(pier.grown(0.1), 5.4, colour));
    kit.cornice(pad.up(5.4), WHITE);
    kit.block(pad.up(5.4), 1.3, colour);
    kit.star(pad.up(7.5), 1.0, GOLD);
}

fn orb(kit: &mut Kit, at: Pad, colour: Colour) {
    kit.add(Shape::Taper, at.square(2.6), 1.4, STONE);
    kit.add(Shape::Ball, at.square(4.6).up(1.1), 4.6, colour);
    let (middle, tilt) = (at.up(3.4).centre, Vec3::new(0.05, 0.14, -0.02));
    kit.beam(middle, middle + tilt, 5.9, colour.mix(PLUM, 0.7)).shape = Shape::Cylinder;
}

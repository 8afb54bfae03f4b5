//! The zoo and its animals.

use std::f32::consts::PI;

use super::Brief;
use crate::{Colour, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// Giraffes, elephants, flamingos and an aviary, in four pens behind a gate.
pub fn zoo(kit: &mut Kit, brief: &Brief) {
    let (lot, colour) = (brief.lot, brief.colour(kit, GLOSS));
    kit.lawn(lot);
    let grounds = lot.margins(0.6, 0.6, 2.6);
    kit.path(lot.wide(3.0));
    kit.cover(grounds.deep(2.6), 4, SAND.finish(Surface::Paving));
    let first = kit.dice.below(4) as usize;
    for (index, at) in grounds.scaled(0.54).corners().into_iter().enumerate() {
        let pen = at.sized(grounds.w * 0.44, grounds.d * 0.44);
        pen.edges(0.2).into_iter().for_each(|edge| kit.fence(edge, TIMBER));
        [giraffes, elephants, flamingos, aviary][(first + index) % 4](kit, pen.inset(0.3));
    }
    let gate = lot.inset(0.5).front(1.8).wide(6.0);
    kit.fascia(gate.up(3.2).shift(0.0, 0.28));
    kit.archway(gate, 4.0, colour.finish(Surface::Boards));
    kit.add(Shape::Hip, gate.grown(0.45).up(4.0), 1.6, THATCH[0].finish(Surface::Boards));
    for side in [-1.0, 1.0] {
        kit.palm(lot.inset(2.4).at(side * 0.4, 1.0), 4.8);
        kit.street_lamp(grounds.shift(side * 1.7, 0.0));
    }
}

/// Two animals, a large and a small, that stand anyhow in a pen of bare earth.
fn pair(kit: &mut Kit, pen: Pad, ground: Colour, animal: impl Fn(&mut Kit, Pad, f32)) {
    kit.cover(pen, 3, ground.finish(Surface::Earth));
    for (x, size) in [(-0.35, 1.0), (0.4, 0.68)] {
        let turn = kit.between(0.7, 2.0) * f32::signum(x);
        kit.aside(pen.at(x, x * 0.6), turn, |kit, at| animal(kit, at, size));
    }
}

fn giraffes(kit: &mut Kit, pen: Pad) {
    let hide = GOLD.finish(Surface::Flowers).accent(CLAY);
    pair(kit, pen, SAND, |kit, at, size| _ = kit.beast(at, 2.8 * size, [0.75, 1.2], hide));
    kit.tree(pen.inset(2.4).at(1.0, -1.0), 4.4);
}

fn elephants(kit: &mut Kit, pen: Pad) {
    pair(kit, pen, EARTH, |kit, at, size| {
        let head = kit.beast(at, 4.2 * size, [0.25, 0.2], STEEL.into());
        kit.add(
            Shape::Ball,
            head.sized(3.2 * size, 0.4).up(-0.3).shift(0.0, -0.3),
            1.8 * size,
            STEEL,
        );
        let brow = head.at(0.0, 0.8).up(0.6 * size);
        kit.beam(brow.centre, brow.shift(0.0, 0.6).up(-2.6 * size).centre, 0.45 * size, STEEL);
    });
}

fn flamingos(kit: &mut Kit, pen: Pad) {
    kit.pond(pen.inset(0.8));
    for _ in 0..6 {
        let at = kit.somewhere(pen.scaled(0.5));
        kit.block(at.square(0.08), 1.2, CORAL);
        kit.add(Shape::Ball, at.sized(1.1, 0.6).up(1.1), 0.65, FLOWERS[0]);
        kit.block(at.shift(0.45, 0.0).square(0.14).up(1.4), 1.0, FLOWERS[0]);
        kit.add(Shape::Ball, at.shift(0.58, 0.0).sized(0.5, 0.26).up(2.3), 0.3, FLOWERS[0]);
    }
}

fn aviary(kit: &mut Kit, pen: Pad) {
    let house = pen.square(pen.narrowest().min(12.0) * 0.8);
    kit.add(Shape::Cylinder, house, 1.0, WHITE);
    kit.add(Shape::Dome, house.scaled(0.96).up(1.0), house.w * 0.6, GLASS.mix(TEAL, 0.4));
    for rib in 0..4 {
        let arc = house.sized(0.2, house.d * 0.98).up(1.0);
        kit.add(Shape::Vault, arc, house.w * 0.62, WHITE).turned(rib as f32 * PI / 4.0);
    }
    pen.inset(1.3).corners().into_iter().for_each(|at| kit.bush(at, 2.2));
}

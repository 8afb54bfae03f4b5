//! Steamers, sailing barges and narrowboats, which lower their funnels and masts for each bridge.

use std::f32::consts::FRAC_PI_2;

use city::CELL_METRES;
use glam::{Affine3A, Vec3, vec3};

use super::{Moment, RANGE, Sort, Toy, between, billow, ease, puff, shed};
use crate::{
    Colour, Detail, Shape, Surface,
    kit::Kit,
    pad::Pad,
    palette::*,
    scenery::{WATER_LEVEL, fairway},
};

/// In metres a second.
const SPEED: f32 = 4.0;
/// Boats pass each other under Old Bridge and at every half of this from there, which is never
/// where the river narrows to one lane.
const SPACING: f64 = 200.0;
const OLD_BRIDGE: f64 = 5.0;
const HULL: Pad = Pad::new(2.3, 8.0);
const DECK: f32 = 0.55;

pub fn sail(moment: Moment, eye: Vec3, toys: &mut Vec<Toy>) {
    let sailed = moment.clock() * f64::from(SPEED);
    for (lane, way) in [(0, 1.0), (1, -1.0)] {
        let nearest = ((sailed - (f64::from(eye.z) - OLD_BRIDGE) * way) / SPACING).round() as i64;
        let either_side = (f64::from(RANGE) / SPACING).ceil() as i64;
        for number in nearest - either_side..=nearest + either_side {
            let z = (OLD_BRIDGE + (sailed - number as f64 * SPACING) * way) as f32;
            let [stern, bow] = [z - way as f32, z + way as f32]
                .map(|z| vec3(fairway::lanes(z)[lane], WATER_LEVEL, z));
            let ducking = moment.bridges().map(|(row, weight)| {
                weight * ease((17.0 - (z - (row as f32 + 0.5) * CELL_METRES).abs()) / 6.0)
            });
            toys.push(Toy {
                sort: Sort::Boat(ducking.sum::<f32>().min(1.0)),
                frame: between(stern, bow),
                seed: (2 * number + lane as i64) as u32,
            });
        }
    }
}

pub fn boat(kit: &mut Kit, lowered: f32, seconds: f32) {
    let (paint, deck) = (kit.pick(GLOSS), HULL.up(DECK));
    kit.add(Shape::Cylinder, HULL, DECK - 0.05, paint);
    kit.block(HULL.margins(0.04, 0.7, 3.0), DECK - 0.07, paint);
    kit.add(Shape::Cylinder, HULL.inset(0.2), DECK, SAND);
    kit.block(deck.at(0.0, 0.85).square(0.4), 0.5, LAMPLIGHT.finish(Surface::Lamp));
    kit.glow(HULL.grown(5.0), LAMPLIGHT);
    if kit.detail == Detail::Near {
        wake(kit, seconds);
    }
    match kit.dice.below(5) {
        0 | 1 => steamer(kit, deck, lowered, seconds),
        2 | 3 => barge(kit, deck, lowered),
        _ => narrowboat(kit, deck, paint),
    }
}

fn steamer(kit: &mut Kit, deck: Pad, lowered: f32, seconds: f32) {
    saloon(kit, deck.margins(0.3, 4.0, 1.6), WHITE);
    if kit.detail == Detail::Near {
        for age in shed(seconds, 3, 2.0) {
            let at = deck.shift(0.0, -0.7 - age * 5.0).up(2.7 + age * 2.4);
            puff(kit, at, 1.4 * billow(age) * (1.0 - lowered));
        }
    }
    hinge(kit, deck.shift(0.0, -0.7), lowered);
    kit.add(Shape::Cylinder, Pad::new(0.9, 0.9), 2.0, GOLD);
    kit.add(Shape::Cylinder, Pad::new(0.96, 0.96).up(2.0), 0.5, CHARCOAL);
}

fn barge(kit: &mut Kit, deck: Pad, lowered: f32) {
    let canvas = kit.pick(&[CORAL, NAVY, TURQUOISE]).finish(Surface::Hoops).accent(WHITE);
    hinge(kit, deck.shift(0.0, 2.0), lowered);
    kit.block(Pad::new(0.18, 0.18), 5.6, TIMBER);
    kit.block(Pad::new(0.34, 0.34).up(5.6), 0.34, RED.finish(Surface::Lamp));
    // The sail is furled as the mast comes down.
    kit.aside(Pad::new(0.0, 0.0).up(1.2), 0.5, |kit, mast| {
        let spread = 3.6 - 3.3 * ease(2.0 * lowered);
        kit.block(mast.sized(0.1, spread).shift(0.0, -0.3 * spread), 3.6, canvas)
            .sloping(0.4 * spread);
    });
}

fn narrowboat(kit: &mut Kit, deck: Pad, paint: Colour) {
    let cabin = deck.margins(0.3, 1.3, 1.9);
    saloon(kit, cabin, paint);
    let flowers = HEDGE.finish(Surface::Flowers).accent(kit.pick(FLOWERS));
    kit.block(cabin.margins(0.45, 0.5, 1.6).up(0.58), 0.12, flowers);
}

fn saloon(kit: &mut Kit, pad: Pad, roof: Colour) {
    kit.block(pad, 0.44, LAMPLIGHT.times(0.8).finish(Surface::Lamp));
    kit.add(Shape::Cushion, pad.grown(0.08).up(0.44), 0.16, roof).crosswise();
}

/// Moves the kit's frame to the foot of something that folds back onto the deck.
fn hinge(kit: &mut Kit, foot: Pad, lowered: f32) {
    kit.frame *= Affine3A::from_translation(foot.up(0.1).centre)
        * Affine3A::from_rotation_x(-FRAC_PI_2 * lowered);
}

/// Two lines of foam that spread from the bow, and a third from the stern.
fn wake(kit: &mut Kit, seconds: f32) {
    const LIFETIME: f32 = 4.0;
    for age in shed(seconds, 6, LIFETIME) {
        let foam = Pad::new(0.55 * (1.0 - age), 2.4).shift(0.0, -age * LIFETIME * SPEED);
        for side in [-1.0, 1.0] {
            kit.aside(foam.shift(side * (0.8 + 2.6 * age), 2.0), -0.2 * side, |kit, at| {
                kit.block(at, 0.07, WHITE);
            });
        }
        let churn = foam.shift(0.0, -2.0).wide(1.5 * (1.0 - age) * (1.0 - age));
        kit.block(churn, 0.06, SHALLOWS.mix(WHITE, 1.0 - age));
    }
}

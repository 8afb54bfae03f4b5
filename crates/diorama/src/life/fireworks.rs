//! Fireworks for a milestone, let off from the river.

use city::Dice;
use glam::{Affine3A, Vec3, vec3};
use libm::{expf, sincosf};

use super::{Moment, Sort, Toy, scaled};
use crate::{Colour, Surface, kit::Kit, pad::Pad, palette::*};

/// In seconds, like the next three.
const DISPLAY: f32 = 30.0;
const INTERVAL: f64 = 0.6;
const RISING: f32 = 1.2;
const BURNING: f32 = 2.6;
/// On the water, just south of Old Bridge.
const RAFT: Vec3 = vec3(90.0, 0.0, 18.0);
/// None bursts lower, in metres.
const LOWEST: f32 = 36.0;
const STARS: u8 = 54;
const HUES: &[u16] = &[0, 20, 48, 190, 225, 285, 325];

/// Rockets are due at fixed times, and go up if a display is on. So two displays run into one.
pub fn let_off(moment: Moment, toys: &mut Vec<Toy>) {
    let due = moment.clock() / INTERVAL;
    for back in 0..=(f64::from(RISING + BURNING) / INTERVAL) as u32 {
        let seed = (due as u32).wrapping_sub(back);
        let age = ((due.fract() + f64::from(back)) * INTERVAL) as f32;
        let launch = moment.earlier(age);
        if age >= RISING + BURNING || !launch.is_celebrating(DISPLAY) {
            continue;
        }
        let mut dice = Dice::new(seed).with(1);
        let height = (launch.roofs() + 2.0).max(LOWEST) + 12.0 * dice.unit();
        let drift = vec3(50.0 - 150.0 * dice.unit(), 0.0, 20.0 - 60.0 * dice.unit());
        let risen = (age / RISING).min(1.0);
        let at = RAFT + drift * risen * risen + Vec3::Y * height * risen * (2.0 - risen);
        let frame = Affine3A::from_translation(at);
        toys.push(if age < RISING {
            let way = drift * risen + Vec3::Y * height * (1.0 - risen);
            let aim = glam::Quat::from_rotation_arc(Vec3::Y, way.normalize_or(Vec3::Y));
            Toy { sort: Sort::Rocket, frame: frame * Affine3A::from_quat(aim), seed }
        } else {
            let size = (0.8 + 0.4 * dice.unit()) * (0.8 + height / 200.0);
            Toy { sort: Sort::Burst(age - RISING), frame: scaled(frame, size), seed }
        });
    }
}

pub fn rocket(kit: &mut Kit) {
    for (girth, length) in [(0.7, 1.2), (0.3, 6.0)] {
        kit.block(Pad::new(girth, girth).up(-length), length, GOLD.finish(Surface::Lamp));
    }
}

/// A globe of stars round a smaller one. They slow, droop and burn down.
pub fn burst(kit: &mut Kit, age: f32) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let colours = [0; 2].map(|_| Colour::vivid(kit.pick(HUES)));
    let (turn, left) = (kit.between(0.0, 6.0), 1.0 - age / BURNING);
    let [tail, head] = [(age * 0.5 - 0.1).max(0.0), age]
        .map(|age| (17.0 * (1.0 - expf(-3.2 * age)), Vec3::NEG_Y * 1.7 * age * age));
    for star in 0..STARS {
        let y = 1.0 - (2.0 * f32::from(star) + 1.0) / f32::from(STARS);
        let (sin, cos) = sincosf(turn + GOLDEN_ANGLE * f32::from(star));
        let (reach, colour) = if star % 4 == 0 { (0.55, colours[1]) } else { (1.0, colours[0]) };
        let way = (vec3(cos, 0.0, sin) * (1.0 - y * y).sqrt()).with_y(y) * reach;
        let [from, to] = [tail, head].map(|(out, fall)| way * out + fall);
        let girth = (2.2 * left - kit.between(0.0, 0.4)).min(1.0);
        if girth > 0.0 {
            kit.beam(from, to, 0.55 * girth, colour).material.surface = Surface::Lamp;
            let spark = Pad { centre: to, w: girth, d: girth }.up(-girth / 2.0);
            kit.block(spark, girth, colour.mix(WHITE, 0.15).finish(Surface::Lamp));
        }
    }
    kit.glow(Pad::new(60.0, 60.0), colours[0].times(0.7 * left * (age * 5.0).min(1.0)));
}

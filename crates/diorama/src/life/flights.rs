//! Where the aircraft fly. Each has a level of its own above the highest roof, so none meets another.

use std::f64::consts::TAU;

use city::Dice;
use glam::{Affine3A, Vec3, vec3};

use super::{Moment, Sort, Toy, between, billow, ease, scaled};

/// They all fly over here, between City Hall and the river.
const TOWN: Vec3 = vec3(35.0, 0.0, -5.0);
const PUFFS: u8 = 12;
/// The biplane leaves this many puffs a second.
const PUFFING: f64 = 6.0;
/// An airliner sets off this often, and crosses this many metres before the next does.
const CROSSING: (f64, f32) = (60.0, 3600.0);

pub fn fly(moment: Moment, toys: &mut Vec<Toy>) {
    let (clock, town) = (moment.clock(), TOWN.with_y(moment.roofs()));
    let blimp = |t| town + round(t, 120.0, 62.0).with_y(10.0);
    let helicopter = |t: f64| town + round(-t, 80.0, 150.0).with_y(19.0);
    let biplane = |t| town + vec3(round(t, 48.0, 190.0).x, 31.0, round(t, 24.0, 70.0).z);
    let mut add = |sort, frame, seed| toys.push(Toy { sort, frame, seed });
    add(Sort::Blimp, flown(&blimp, clock, 0.0), 0);
    add(Sort::Helicopter, flown(&helicopter, clock, 0.15), 0);
    add(Sort::Biplane, flown(&biplane, clock, 0.1), 0);

    for back in 0..PUFFS {
        let number = (clock * PUFFING).floor() - f64::from(back);
        let age = (clock * PUFFING - number) as f32 / f32::from(PUFFS);
        let at = Affine3A::from_translation(biplane(number / PUFFING - 0.15));
        add(Sort::Vapour, scaled(at, 1.5 * billow(age)), number as u32);
    }

    let (number, flown) = ((clock / CROSSING.0) as u32, (clock / CROSSING.0).fract() as f32);
    let mut dice = Dice::new(number);
    let heading = round(dice.unit().into(), 1.0, 1.0);
    let aside = Vec3::Y.cross(heading) * 300.0 * (dice.unit() - 0.5);
    let at = town + aside + Vec3::Y * 52.0 + heading * CROSSING.1 * (flown - 0.5);
    let size = ease(flown.min(1.0 - flown) * 12.0);
    add(Sort::Airliner, scaled(between(at - heading, at + heading), size), number);
}

/// A point that goes clockwise round a level circle once in `period`.
fn round(t: f64, period: f64, radius: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf((TAU * (t / period).fract()) as f32);
    vec3(cos, 0.0, sin) * radius
}

/// The frame of something on `path`, which leans into a turn as far as it is `agile`.
fn flown(path: &dyn Fn(f64) -> Vec3, t: f64, agile: f32) -> Affine3A {
    let [behind, here, ahead] = [t - 0.25, t, t + 0.25].map(path);
    let level = between(behind, ahead);
    let swerve = (behind + ahead - 2.0 * here).dot(level.x_axis.into()) * 16.0;
    level * Affine3A::from_rotation_z((-swerve * agile).clamp(-0.6, 0.6))
}

//! Boats, aircraft, fireworks and trains, as a function of the log and the time.
//!
//! Each keeps to a timetable that counts from the city's founding. What the city's growth changes,
//! such as how high they must fly, is eased in from the moment of the event that changed it.

mod aircraft;
mod annals;
mod boats;
mod fireworks;
mod flights;
mod trains;

use city::{Dice, Event, news::Milestone};
use glam::{Affine3A, Mat3, Vec3};

pub use self::aircraft::banner;
use self::annals::{Annals, Moment};
use crate::{Chunk, Detail, Shape, kit::Kit, pad::Pad, palette::WHITE};

/// The most that all toys take together, in the cars' shapes and meshes, drawn once.
pub const TRIANGLES: u32 = 25_000;
/// Boats and trains are left out beyond this many metres, and their trimmings beyond that many.
const RANGE: f32 = 1100.0;
const CLOSE: f32 = 420.0;

/// One thing at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toy {
    pub sort: Sort,
    /// It faces +z, and is scaled down as it comes and goes.
    pub frame: Affine3A,
    /// Decides its looks, and tells it from the others of its sort.
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    /// With how far its mast or funnel is lowered, from 0 to 1.
    Boat(f32),
    Blimp,
    Biplane,
    /// A puff of the biplane's trail.
    Vapour,
    Helicopter,
    Airliner,
    /// A firework on its way up.
    Rocket,
    /// With the seconds since it burst.
    Burst(f32),
    Engine,
    Coach,
}

impl Sort {
    pub fn is_firework(self) -> bool {
        matches!(self, Self::Rocket | Self::Burst(_))
    }

    /// How many metres from its origin any of it, its trail or its shadow may show.
    pub fn aura(self) -> f32 {
        match self {
            Self::Boat(_) | Self::Engine | Self::Coach | Self::Vapour | Self::Rocket => 24.0,
            _ => 150.0,
        }
    }
}

/// A cache of one city's life. Each log that it is given must agree with the others as far as both go.
#[derive(Default)]
pub struct Life(Annals);

impl Life {
    /// All that is about at `now`, but for boats and trains that are far from `eye`.
    pub fn toys(
        &mut self,
        log: &[Event],
        milestones: &[Milestone],
        now: f64,
        eye: Vec3,
    ) -> Vec<Toy> {
        self.0.catch_up(log);
        let (moment, mut toys) = (Moment { annals: &self.0, log, milestones, now }, Vec::new());
        boats::sail(moment, eye, &mut toys);
        trains::run(moment, &mut toys);
        toys.retain(|it| eye.distance(it.frame.translation.into()) < RANGE);
        flights::fly(moment, &mut toys);
        fireworks::let_off(moment, &mut toys);
        toys.retain(|it| it.frame.y_axis.length() > 0.01);
        toys
    }
}

/// The parts of some toys, as seen from `eye`.
pub fn model(toys: &[Toy], now: f64, eye: Vec3) -> Chunk {
    let mut kit = Kit::new(Affine3A::IDENTITY, Dice::new(0), Detail::Near);
    // Every trail and propeller repeats within a minute.
    let seconds = now.rem_euclid(60.0) as f32;
    for &Toy { sort, frame, seed } in toys {
        let is_close = eye.distance(frame.translation.into()) < CLOSE;
        kit.detail = if is_close { Detail::Near } else { Detail::Far };
        (kit.frame, kit.dice) = (frame, Dice::new(seed));
        match sort {
            Sort::Boat(lowered) => boats::boat(&mut kit, lowered, seconds),
            Sort::Blimp => aircraft::blimp(&mut kit, seconds),
            Sort::Biplane => aircraft::biplane(&mut kit, seconds),
            Sort::Vapour => puff(&mut kit, Pad::new(0.0, 0.0), 1.0),
            Sort::Helicopter => aircraft::helicopter(&mut kit, seconds),
            Sort::Airliner => aircraft::airliner(&mut kit, seconds),
            Sort::Rocket => fireworks::rocket(&mut kit),
            Sort::Burst(age) => fireworks::burst(&mut kit, age),
            Sort::Engine => trains::engine(&mut kit, seconds),
            Sort::Coach => trains::coach(&mut kit),
        }
    }
    Chunk::of(kit.parts)
}

/// From 0 to 1 as `t` goes from 0 to 1, starting and stopping gently.
pub(crate) fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// An upright frame midway between two points, which faces the second.
pub(crate) fn between(behind: Vec3, ahead: Vec3) -> Affine3A {
    let forward = (ahead - behind).with_y(0.0).normalize_or(Vec3::Z);
    let axes = Mat3::from_cols(Vec3::Y.cross(forward), Vec3::Y, forward);
    Affine3A::from_mat3_translation(axes, behind.midpoint(ahead))
}

fn scaled(frame: Affine3A, size: f32) -> Affine3A {
    frame * Affine3A::from_scale(Vec3::splat(size))
}

/// The ages, from 0 to 1, of `count` things that are shed one after another and last `lifetime`.
fn shed(seconds: f32, count: u8, lifetime: f32) -> impl Iterator<Item = f32> {
    let newest = (seconds * f32::from(count) / lifetime).fract();
    (0..count).map(move |index| (f32::from(index) + newest) / f32::from(count))
}

/// The size of a puff, which swells quickly to about 1 and then dwindles.
fn billow(age: f32) -> f32 {
    1.9 * age.sqrt() * (1.0 - age * age)
}

fn puff(kit: &mut Kit, at: Pad, size: f32) {
    kit.add(Shape::Ball, at.square(size).up(-size / 2.0), size, WHITE);
}

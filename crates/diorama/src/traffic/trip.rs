//! A trip that has been booked, and where its vehicle is at any moment.

use glam::{Affine3A, Mat3, Vec3};

use super::{
    Figure, Mover,
    lane::{self, Slot},
    timetable::{TICK, Ticks, Timetable},
};

/// The ticks that it takes to pull out from the kerb, and to pull in.
pub const PULLING: (u32, u32) = (2, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Car,
    Van,
    Bus,
}

impl Vehicle {
    /// Its width and length in metres.
    pub const fn size(self) -> (f32, f32) {
        match self {
            Self::Car => (1.8, 3.8),
            Self::Van => (1.9, 4.1),
            Self::Bus => (2.1, 7.4),
        }
    }

    pub(super) const fn slots(self) -> usize {
        if matches!(self, Self::Bus) { 2 } else { 1 }
    }
}

pub struct Trip {
    pub vehicle: Vehicle,
    pub seed: u32,
    pub slots: Vec<Slot>,
    pub departs: u32,
    /// For each slot that its front reaches, the ticks from departure until it begins to move in.
    pub moves: Vec<u8>,
}

impl Trip {
    /// Holds each slot from when it begins to move in until it is wholly out.
    pub fn book(&self, timetable: &mut Timetable) {
        for (index, covered) in self.slots.windows(self.vehicle.slots()).enumerate() {
            let until = self.moves.get(index + 1).map_or(self.length(), |&it| u32::from(it) + 1);
            let held = Ticks::of(self.moves[index].into()..until);
            for quarter in covered.iter().flat_map(|slot| slot.quarters()) {
                timetable.book(quarter, self.departs, held);
            }
        }
    }

    fn length(&self) -> u32 {
        self.moves.last().map_or(0, |&last| u32::from(last) + PULLING.1)
    }

    /// The tick from which it is off the road.
    pub fn ends(&self) -> u32 {
        self.departs + self.length()
    }

    /// `tick` counts from the start of the day.
    pub fn at(&self, tick: f32) -> Option<Mover> {
        let age = tick - self.departs as f32;
        let there = age.min(self.length() as f32 - age).min(2.0) / 2.0;
        if there <= 0.0 {
            return None;
        }
        let (front, pace) = self.progress(age);
        let (middle, half) =
            (front + (self.vehicle.slots() - 1) as f32 / 2.0, self.vehicle.size().1 * 0.06);
        let [rear, front] = [middle - half, middle + half].map(|it| lane::point(&self.slots, it));
        let forward = (front - rear).normalize();
        let left = Vec3::Y.cross(forward).normalize();
        let size = there * (2.0 - there);
        let axes = Mat3::from_cols(left, forward.cross(left), forward) * size;
        let origin = rear.midpoint(front) - left * 1.5 * (1.0 - size);
        Some(Mover {
            figure: Figure::Vehicle(self.vehicle, pace * 5.0 / TICK as f32),
            frame: Affine3A::from_mat3_translation(axes, origin),
            seed: self.seed,
        })
    }

    /// The slots that it has covered, and those that it covers in a tick. Each move is spread over
    /// the ticks round it, so that it starts and stops gently and yet keeps its distance.
    fn progress(&self, age: f32) -> (f32, f32) {
        const SPREAD: f32 = 3.0;
        let ramp = |x: f32| x.clamp(0.0, 1.0);
        let area = |x: f32| ramp(x) * (x - ramp(x) / 2.0);
        let (early, late, moves) = (age - SPREAD / 2.0, age + SPREAD / 2.0, &self.moves[1..]);
        let made = moves.partition_point(|&it| f32::from(it) + 1.0 <= early);
        let making = moves[made..].iter().map(|&it| f32::from(it)).take_while(|&it| it < late);
        making.fold((made as f32, 0.0), |(covered, pace), it| {
            let part = |of: &dyn Fn(f32) -> f32| (of(late - it) - of(early - it)) / SPREAD;
            (covered + part(&area), pace + part(&ramp))
        })
    }
}

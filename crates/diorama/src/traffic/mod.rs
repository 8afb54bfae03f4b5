//! Cars, citizens and the heat map, as a function of the log and the time.
//!
//! A simulation that steps cars forward would have to run from the city's founding, and could lock
//! solid. Here a car books its whole trip in a [`timetable`] before it sets off, or stays at home,
//! so no two meet and every one arrives. The roads are empty at three in the morning, and so any
//! moment needs only its own [`day`] to be planned.

mod assignments;
mod citizen;
mod day;
mod dispatch;
mod figures;
mod heat;
mod lane;
mod request;
pub(crate) mod signal;
mod stroll;
mod timetable;
mod trip;

use std::sync::Arc;

use city::{Event, clock::version_at};
use glam::Affine3A;

use self::{assignments::Assignments, day::Day, heat::Heat};
pub use self::{
    day::MOST_CITIZENS,
    dispatch::MOST_CARS,
    figures::{MOVERS_SHAPES, MOVERS_TRIANGLES, model},
    heat::{DRAINING, heat_colour},
    lane::OFFSET as LANE_OFFSET,
    signal::CYCLE_SECONDS,
    trip::Vehicle,
};
use crate::Chunk;

/// A car or a citizen at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub figure: Figure,
    /// It stands at the origin and faces +z. It is scaled down as it comes and goes.
    pub frame: Affine3A,
    /// Decides its colours, and tells it from the others.
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// With its speed in metres a second.
    Vehicle(Vehicle, f32),
    /// With how far forward the left foot is, from -1 to 1.
    Citizen(f32),
}

/// A cache of one city's traffic. Each log that it is given must continue the one before.
#[derive(Default)]
pub struct Traffic {
    assignments: Assignments,
    day: Option<Day>,
    heat: Heat,
}

impl Traffic {
    /// Plans up to `now`, a little at least and more while `has_time`, and says if that is done.
    /// Events later than `now` make no difference.
    pub fn catch_up(&mut self, log: &[Event], now: f64, has_time: &dyn Fn() -> bool) -> bool {
        self.day.take_if(|day| !day.still_holds(log, now));
        self.heat.forget_after(version_at(log, now));
        let day = self.day.get_or_insert_with(|| Day::at(log, now));
        let is_done = day.plan(log, now, &mut self.assignments, has_time)
            && self.heat.catch_up(log, now, &mut self.assignments, has_time);
        self.assignments.forget_the_unused();
        is_done
    }

    /// Everyone who is out, as far as the day has been planned.
    pub fn movers(&self, now: f64) -> impl Iterator<Item = Mover> {
        self.day.iter().flat_map(move |day| day.movers(now))
    }

    /// The Traffic Index, once it has caught up.
    pub fn index(&self) -> Option<u32> {
        self.heat.assignment().map(|it| it.index().round() as u32)
    }

    /// The glow under jammed roads, or with `whole_map` a colour on every road. It is the same
    /// allocation for as long as it has not changed.
    pub fn heat(&mut self, whole_map: bool) -> Option<Arc<Chunk>> {
        self.heat.chunk(whole_map)
    }
}

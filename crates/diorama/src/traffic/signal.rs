//! How a junction is controlled, for those who cross it and for whoever paints it.

use std::ops::Range;

use city::{Cell, Dice, RoadClass, Side};

use super::{
    day::dawn,
    timetable::{TICK, Ticks},
};

/// In ticks. It divides the day, and the loop of the shaders' clock.
const CYCLE: u32 = 32;
pub const CYCLE_SECONDS: f64 = CYCLE as f64 * TICK;
/// When each lamp is lit, from the top. One street's cycle is half a turn behind the other's.
const LAMPS: [Range<u32>; 3] = [15..CYCLE, 13..15, 0..13];
/// When a car may come into the junction, which is a little after it has passed the signal.
const OPEN: Range<u32> = 3..14;
/// When someone on foot may step out beside the cars that have the green.
const WALK: Range<u32> = 1..7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    None,
    /// Where a street meets an avenue, each arm has a zebra crossing.
    Crossings,
    /// Where two avenues meet, there are signals too.
    Signals,
}

impl Control {
    pub fn at(cell: Cell, road: impl Fn(Cell) -> Option<RoadClass>) -> Self {
        let arms @ [north, east, south, west] = Side::ALL.map(|side| road(cell.step(side)));
        let (along, across, grand) = (north.max(south), east.max(west), Some(RoadClass::Avenue));
        if arms.iter().flatten().count() < 3 || along.max(across) < grand {
            Self::None
        } else if along.min(across) < grand {
            Self::Crossings
        } else {
            Self::Signals
        }
    }
}

/// The signal that faces whoever comes into a junction towards `heading`.
#[derive(Clone, Copy, Debug)]
pub struct Signal {
    /// The age of its cycle when the day begins.
    phase: u32,
}

impl Signal {
    pub fn new(junction: Cell, heading: Side) -> Self {
        let own = Dice::new(11).with(junction.x).with(junction.z).below(CYCLE);
        Self { phase: own + u32::from(heading.runs_east()) * CYCLE / 2 }
    }

    /// Counted from the day's tick `from`, like [`Self::for_walkers`].
    pub(super) fn for_cars(self, from: u32) -> Ticks {
        self.during(OPEN, from)
    }

    pub(super) fn for_walkers(self, from: u32) -> Ticks {
        self.during(WALK, from)
    }

    fn during(self, span: Range<u32>, from: u32) -> Ticks {
        Ticks::recurring(span.len() as u32, (self.phase + from + CYCLE - span.start) % CYCLE)
    }

    /// For red, amber and green: how far into each [`CYCLE_SECONDS`] of Unix time it lights, and
    /// for how many seconds.
    pub fn lamps(self, founded: f64) -> [(f32, f32); 3] {
        LAMPS.map(|lit| {
            let start = dawn(founded) + (f64::from(lit.start) - f64::from(self.phase)) * TICK;
            (start.rem_euclid(CYCLE_SECONDS) as f32, (lit.len() as f64 * TICK) as f32)
        })
    }
}

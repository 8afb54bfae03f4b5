//! Who sets off at each tick. Every vehicle drives a real commute, or one leg of a long one.

use std::{cmp::Reverse, sync::Arc};

use city::{
    Cell, Dice,
    traffic::{Assignment, Commuter, LinkId},
};
use libm::expf;

use super::{
    day::hour_of,
    lane,
    request::{Request, is_narrows},
    timetable::Timetable,
    trip::{Trip, Vehicle},
};

pub const MOST_CARS: usize = 2000;
/// Queues are topped up, the worst first, only while fewer than this are on the road.
const MOST_FOR_QUEUES: usize = 1900;
/// The most cells that one trip covers.
const LEG: usize = 34;

pub struct Dispatcher {
    assignment: Arc<Assignment>,
    /// The vehicles that are out at the height of a rush, beside those sent to fill the queues.
    peak: f32,
    /// The worst first, each with some of the commuters who use it.
    jams: Vec<(LinkId, Vec<Commuter>)>,
}

impl Dispatcher {
    pub fn new(assignment: Arc<Assignment>) -> Self {
        let cells: u32 = assignment.network().links().iter().map(|link| link.length()).sum();
        let mut jams: Vec<_> =
            assignment.jams().map(|(link, users)| (link, users.copied().collect())).collect();
        jams.sort_by_key(|&(link, _)| Reverse(assignment.ratio(link)));
        let room = MOST_CARS.saturating_sub(20 * jams.len()).max(MOST_CARS / 4);
        let peak = (assignment.commuters().len() * 4 / 5).min(cells as usize / 3).min(room);
        Self { peak: peak as f32, jams, assignment }
    }

    pub fn assignment(&self) -> Arc<Assignment> {
        self.assignment.clone()
    }

    /// The trips that begin at `tick`. `out` counts those under way, and of them the ordinary ones,
    /// which were not sent to a queue; each new trip comes with whether it is one.
    pub fn dispatch(
        &self,
        tick: u32,
        out: (usize, usize),
        timetable: &mut Timetable,
        dice: &mut Dice,
    ) -> Vec<(Trip, bool)> {
        // A trip lasts an hour or two, so it sets off ahead of the rush that it is part of.
        let hour = hour_of(tick) + 1.0;
        let (rush, mut trips) = (rush(hour), Vec::new());
        let mut book = |cells: &[Cell], dice: &mut Dice| {
            let (vehicle, seed, tailback) =
                (vehicle(dice), dice.below(u32::MAX), (1.0 + 10.0 * rush) as u32);
            let request = Request { vehicle, seed, cells, departs: tick, tailback };
            request.trip(&self.assignment, timetable).inspect(|trip| trip.book(timetable))
        };
        for (link, users) in &self.jams {
            if out.0 + trips.len() < MOST_FOR_QUEUES && dice.unit() < 0.7 + rush / 3.0 {
                let cells = self.commute(&dice.pick(users), hour, dice);
                let trip = book(self.leg_through(&cells, *link, dice), dice);
                trips.extend(trip.map(|trip| (trip, false)));
            }
        }
        let (wanted, commuters) = ((self.peak * rush).ceil() as usize, self.assignment.commuters());
        let room = MOST_CARS.saturating_sub(out.0 + trips.len());
        for _ in 0..wanted.saturating_sub(out.1).div_ceil(5).min(room) {
            let cells = self.commute(&dice.pick(commuters), hour, dice);
            let trip = book(any_leg(&cells, dice), dice);
            trips.extend(trip.map(|trip| (trip, true)));
        }
        trips
    }

    /// To work, or home again as the day wears on.
    fn commute(&self, commuter: &Commuter, hour: f32, dice: &mut Dice) -> Vec<Cell> {
        let (network, work) = (self.assignment.network(), self.assignment.workplace(commuter));
        let mut by = self.assignment.route(commuter).map(|(_, junction)| junction).peekable();
        if by.peek().is_none() && commuter.home.junction != work.junction {
            return Vec::new();
        }
        let mut cells = lane::cells(network, commuter.home, by, work);
        if dice.unit() < ((hour - 9.0) / 8.0).clamp(0.25, 0.75) {
            cells.reverse();
        }
        cells
    }

    fn leg_through<'a>(&self, cells: &'a [Cell], link: LinkId, dice: &mut Dice) -> &'a [Cell] {
        let link = &self.assignment.network()[link];
        let reached = cells.iter().position(|&cell| is_narrows(link, cell)).unwrap_or_default();
        let (before, after) = (5 + dice.below(9) as usize, 8 + dice.below(6));
        &cells[reached.saturating_sub(before)..cells.len().min(reached + after as usize)]
    }
}

/// Legs that begin or end at a door are the likeliest.
fn any_leg<'a>(cells: &'a [Cell], dice: &mut Dice) -> &'a [Cell] {
    let middle = dice.below(cells.len() as u32) as usize;
    let end = (middle + LEG / 2).max(LEG).min(cells.len());
    &cells[end.saturating_sub(LEG)..end]
}

fn vehicle(dice: &mut Dice) -> Vehicle {
    match dice.below(100) {
        0..6 => Vehicle::Bus,
        6..20 => Vehicle::Van,
        _ => Vehicle::Car,
    }
}

/// How busy the roads are: 1 at eight and at eighteen, 0.35 between, and less in the small hours.
fn rush(hour: f32) -> f32 {
    let bell = |peak: f32, width: f32| expf(-(hour - peak) * (hour - peak) / (2.0 * width * width));
    0.35 + 0.65 * (bell(8.0, 1.2) + bell(18.0, 1.2)) - 0.15 * (bell(3.0, 1.5) + bell(27.0, 1.5))
}

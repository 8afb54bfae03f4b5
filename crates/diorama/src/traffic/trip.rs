//! One vehicle's trip: finding it a way through the timetable, and where it then is at any moment.

use city::{
    Cell,
    land::is_water,
    traffic::{Assignment, Link, Ratio},
};
use glam::{Affine3A, Mat3, Vec3};

use super::{
    Figure, Mover,
    lane::{self, Slot},
    signal::{Control, Signal},
    timetable::{TICK, TICKS_A_DAY, Ticks, Timetable},
};

/// The ticks that it takes to pull out from the kerb, and to pull in.
const PULLING: (u32, u32) = (2, 4);
/// A trip is cut short where it would take longer than this on empty roads.
const LONGEST: u32 = 76;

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

    const fn slots(self) -> usize {
        if matches!(self, Self::Bus) { 2 } else { 1 }
    }
}

/// What a vehicle would like to do.
pub struct Request<'a> {
    pub vehicle: Vehicle,
    pub seed: u32,
    pub cells: &'a [Cell],
    pub departs: u32,
    /// The most ticks that it will wait on the way, in all.
    pub patience: u32,
}

/// The ticks that each slot takes in a cell of a jammed link. That lets fewer cars through, so a
/// queue forms. A bridge's forms on its approach.
pub fn crawl(link: &Link, cell: Cell) -> u32 {
    match (link.is_bridge, is_water(cell)) {
        (true, true) => 6,
        (true, false) => 1,
        (false, _) => 4,
    }
}

/// What holds for a vehicle with its front in one slot.
#[derive(Clone, Copy)]
struct Rule {
    /// When it may begin to move in.
    open: Ticks,
    free: Ticks,
    /// The fewest ticks that it stays. It stays no longer in a junction or on a crossing.
    stay: u32,
    may_wait: bool,
}

impl Rule {
    fn of(slot: Slot, assignment: &Assignment, timetable: &Timetable, from: u32) -> Self {
        let network = assignment.network();
        let control = |cell| Control::at(cell, |it| network.road(it));
        let free = slot.quarters().fold(Ticks::ALL, |all, it| all & timetable.free(it, from));
        let mut rule = Self { open: Ticks::ALL, free, stay: 1, may_wait: false };
        if let Some(link) = network.link_at(slot.cell) {
            let next = slot.next_door();
            rule.may_wait = network.junction_at(next).is_none() || control(next) == Control::None;
            if rule.may_wait && assignment.ratio(link) >= Ratio::JAMMED {
                rule.stay = crawl(&network[link], slot.cell);
            }
        } else if slot.nth == 0 && control(slot.cell) == Control::Signals {
            rule.open = Signal::new(slot.cell, slot.headings[0]).for_cars(from);
        }
        rule
    }

    /// For a vehicle whose tail is in the slot `behind`.
    fn towing(self, behind: Self) -> Self {
        let may_wait = self.may_wait && behind.may_wait;
        let stay = if may_wait { self.stay } else { 1 };
        Self { free: self.free & behind.free, may_wait, stay, ..self }
    }

    /// The ticks at which to move in, given those at which the next slot can be entered.
    fn entries(self, onward: Ticks) -> Ticks {
        let leaving = if self.may_wait { self.free.leading_to(onward) } else { self.free & onward };
        leaving.sooner(self.stay) & self.free.lasting(self.stay) & self.open
    }
}

pub struct Trip {
    vehicle: Vehicle,
    seed: u32,
    slots: Vec<Slot>,
    departs: u32,
    /// For each slot that its front reaches, the ticks from departure until it begins to move in.
    moves: Vec<u8>,
}

impl Trip {
    /// Books as much of a request as fits in one trip and in the day, if the way can be had.
    pub fn book(it: &Request, assignment: &Assignment, timetable: &mut Timetable) -> Option<Self> {
        let (length, left) = (it.vehicle.slots(), TICKS_A_DAY.checked_sub(it.departs + PULLING.1)?);
        let (mut slots, mut rules) = (Vec::new(), Vec::<Rule>::new());
        let (mut behind, mut quickest) = (None, PULLING.0);
        for slot in Slot::along(it.cells) {
            let own = Rule::of(slot, assignment, timetable, it.departs);
            let rule = if length == 1 { Some(own) } else { behind.map(|(_, it)| own.towing(it)) };
            if let Some(rule) = rule.filter(|rule| rule.may_wait || !rules.is_empty()) {
                if rules.is_empty() {
                    rule.free.first_from(0).filter(|&tick| tick == 0)?;
                    slots.extend(behind.filter(|_| length > 1).map(|(slot, _)| slot));
                }
                quickest += rule.stay;
                slots.push(slot);
                rules.push(rule);
            }
            if quickest >= LONGEST.min(left * 3 / 4) {
                break;
            }
            behind = Some((slot, own));
        }
        rules.truncate(rules.iter().rposition(|rule| rule.may_wait).filter(|&last| last > 4)? + 1);
        rules[0].stay = rules[0].stay.max(PULLING.0);
        slots.truncate(rules.len() + length - 1);

        let moves =
            schedule(&rules, (quickest + it.patience).min(left).min(Ticks::SPAN - PULLING.1))?;
        let trip = Self { vehicle: it.vehicle, seed: it.seed, slots, departs: it.departs, moves };
        for (index, covered) in trip.slots.windows(length).enumerate() {
            let until = trip.moves.get(index + 1).map_or(trip.length(), |&it| u32::from(it) + 1);
            let held = Ticks::of(trip.moves[index].into()..until);
            for quarter in covered.iter().flat_map(|slot| slot.quarters()) {
                timetable.book(quarter, trip.departs, held);
            }
        }
        Some(trip)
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

/// When to move into each slot: the first at once, the last by `deadline`, and each as soon as
/// leaves a way through all that follow.
fn schedule(rules: &[Rule], deadline: u32) -> Option<Vec<u8>> {
    let (last, others) = rules.split_last()?;
    let mut entries = vec![last.free.lasting(PULLING.1) & Ticks::of(0..deadline + 1); rules.len()];
    for (index, rule) in others.iter().enumerate().rev() {
        entries[index] = rule.entries(entries[index + 1]);
    }
    entries[0] = entries[0] & Ticks::of(0..1);
    let mut earliest = 0;
    let choose = |(entries, rule): (Ticks, &Rule)| {
        let tick = entries.first_from(earliest)?;
        earliest = tick + rule.stay;
        Some(tick as u8)
    };
    entries.into_iter().zip(rules).map(choose).collect()
}

//! Finding a vehicle its way through the timetable, by the rules of the road.

use city::{
    Cell,
    land::is_water,
    traffic::{Assignment, Link, Ratio},
};

use super::{
    lane::Slot,
    signal::{Control, Signal},
    timetable::{TICKS_A_DAY, Ticks, Timetable},
    trip::{PULLING, Trip, Vehicle},
};

/// The ticks that each slot takes in a jam. That lets fewer cars through, so they bunch up.
const CRAWL: u32 = 4;
/// A trip is cut short where it would take more ticks than this with no other car about.
const LONGEST: u32 = 92;
/// In slots.
const SHORTEST: usize = 5;
/// In ticks: enough for a red light or two.
const PATIENCE: u32 = 32;

/// What a vehicle would like to do.
pub struct Request<'a> {
    pub vehicle: Vehicle,
    pub seed: u32,
    pub cells: &'a [Cell],
    pub departs: u32,
    /// How many slots before a jam the crawl begins.
    pub tailback: u32,
}

/// Whether a cell of a link is where its jams begin: on a bridge, only over the water.
pub fn is_narrows(link: &Link, cell: Cell) -> bool {
    link.cells.contains(cell) && (!link.is_bridge || is_water(cell))
}

impl Request<'_> {
    /// As much of it as fits in one trip and in the day, if the way can be had.
    pub fn trip(&self, assignment: &Assignment, timetable: &Timetable) -> Option<Trip> {
        let Self { vehicle, seed, departs, .. } = *self;
        let left = TICKS_A_DAY.checked_sub(departs + PULLING.1)?.min(Ticks::SPAN - PULLING.1);
        let (mut slots, mut rules) = self.way(assignment, timetable)?;
        let mut queue = 0;
        for rule in rules.iter_mut().rev().filter(|rule| rule.may_wait) {
            queue = if rule.is_jammed { self.tailback + 1 } else { queue.max(1) - 1 };
            rule.stay = if queue > 0 { CRAWL } else { 1 };
        }
        rules[0].stay = rules[0].stay.max(PULLING.0);

        let (mut quickest, longest) = (0, LONGEST.min(left * 3 / 4));
        let fits = rules.iter().take_while(|rule| {
            quickest += rule.stay;
            quickest <= longest
        });
        let fitting = fits.count();
        let last =
            rules[..fitting].iter().rposition(|it| it.may_wait).filter(|&it| it >= SHORTEST)?;
        slots.truncate(last + vehicle.slots());
        let moves = schedule(&rules[..=last], (quickest + PATIENCE).min(left))?;
        Some(Trip { vehicle, seed, slots, departs, moves })
    }

    /// Its slots from the first where it may stand, if that is free, and the rule for each that its
    /// front reaches.
    fn way(
        &self,
        assignment: &Assignment,
        timetable: &Timetable,
    ) -> Option<(Vec<Slot>, Vec<Rule>)> {
        let is_long = self.vehicle.slots() > 1;
        let (mut slots, mut rules, mut behind) = (Vec::new(), Vec::new(), None);
        for slot in Slot::along(self.cells) {
            let own = Rule::of(slot, assignment, timetable, self.departs);
            let rule = if is_long { behind.map(|(_, it)| own.towing(it)) } else { Some(own) };
            if let Some(rule) = rule.filter(|rule| rule.may_wait || !rules.is_empty()) {
                if rules.is_empty() {
                    rule.free.has(0).then_some(())?;
                    slots.extend(behind.filter(|_| is_long).map(|(slot, _)| slot));
                }
                slots.push(slot);
                rules.push(rule);
            }
            behind = Some((slot, own));
        }
        (!rules.is_empty()).then_some((slots, rules))
    }
}

/// What holds for a vehicle with its front in one slot.
#[derive(Clone, Copy)]
struct Rule {
    /// When it may begin to move in.
    open: Ticks,
    free: Ticks,
    /// The fewest ticks that it stays.
    stay: u32,
    /// Nobody stands in a junction or on a crossing.
    may_wait: bool,
    is_jammed: bool,
}

impl Rule {
    fn of(slot: Slot, assignment: &Assignment, timetable: &Timetable, from: u32) -> Self {
        let network = assignment.network();
        let control = |cell| Control::at(cell, |it| network.road(it));
        let free = slot.quarters().fold(Ticks::ALL, |all, it| all & timetable.free(it, from));
        let mut rule = Self { open: Ticks::ALL, free, stay: 1, may_wait: false, is_jammed: false };
        if let Some(link) = network.link_at(slot.cell) {
            let next = slot.next_door();
            rule.may_wait = network.junction_at(next).is_none() || control(next) == Control::None;
            rule.is_jammed =
                assignment.ratio(link) >= Ratio::JAMMED && is_narrows(&network[link], slot.cell);
        } else if slot.nth == 0 && control(slot.cell) == Control::Signals {
            rule.open = Signal::new(slot.cell, slot.headings[0]).for_cars(from);
        }
        rule
    }

    /// For a vehicle whose tail is in the slot `behind`.
    fn towing(self, behind: Self) -> Self {
        Self { free: self.free & behind.free, may_wait: self.may_wait && behind.may_wait, ..self }
    }

    /// The ticks at which to move in, given those at which the next slot can be entered.
    fn entries(self, onward: Ticks) -> Ticks {
        let leaving = if self.may_wait { self.free.leading_to(onward) } else { self.free & onward };
        leaving.sooner(self.stay) & self.free.lasting(self.stay) & self.open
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

//! One day's traffic, from three in the morning, planned tick by tick as far as it is wanted.

use city::{Action, Dice, Event, clock::DAY_SECONDS};

use super::{
    Mover,
    assignments::Assignments,
    citizen::{Citizen, Directory},
    dispatch::Dispatcher,
    timetable::{TICK, TICKS_A_DAY, Timetable},
    trip::Trip,
    version_at,
};

pub const MOST_CITIZENS: usize = 1500;
const FIRST_HOUR: f32 = 3.0;
/// Drivers learn of an event this many seconds after it, when its roads have been laid and the
/// stream has taken it to every browser. A trip that has begun never changes.
const NEWS_DELAY: f64 = 6.0;
/// The ticks that are planned ahead, and kept behind for a clock that is set back a little.
const MARGIN: u32 = 3;

/// When a city's first day of traffic begins.
pub fn dawn(founded: f64) -> f64 {
    founded + f64::from(FIRST_HOUR) * DAY_SECONDS / 24.0
}

/// The small hours count on past 24.
pub fn hour_of(tick: u32) -> f32 {
    FIRST_HOUR + 24.0 * tick as f32 / TICKS_A_DAY as f32
}

pub fn tick_of(hour: f32) -> f32 {
    (hour - FIRST_HOUR) / 24.0 * TICKS_A_DAY as f32
}

pub struct Day {
    /// In Unix seconds.
    start: f64,
    dice: Dice,
    timetable: Timetable,
    citizens: Vec<Citizen>,
    muster: Muster,
    /// With the version of the log that it follows.
    dispatcher: Option<(usize, Dispatcher)>,
    /// Each with whether it is an ordinary one.
    trips: Vec<(Trip, bool)>,
    /// The next tick to plan, and the version that was known at the last.
    tick: u32,
    known: usize,
}

/// How far the day has got with its citizens, who are all planned before the first car.
enum Muster {
    NotBegun,
    Calling(Directory),
    Done,
}

impl Day {
    pub fn at(log: &[Event], now: f64) -> Self {
        let dawn = dawn(log.first().map_or(0.0, |event| event.t));
        let number = ((now - dawn) / DAY_SECONDS).floor();
        let start = dawn + number * DAY_SECONDS;
        Self {
            start,
            dice: Dice::new(number as u32),
            timetable: Timetable::default(),
            citizens: Vec::new(),
            muster: Muster::NotBegun,
            dispatcher: None,
            trips: Vec::new(),
            tick: 0,
            known: version_at(log, start - NEWS_DELAY),
        }
    }

    /// False for another day, an earlier time, or a log with news that the plan should have had.
    pub fn still_holds(&self, log: &[Event], now: f64) -> bool {
        let earliest = self.tick.saturating_sub(2 * MARGIN + 1);
        (f64::from(earliest)..f64::from(TICKS_A_DAY)).contains(&self.ticks_to(now))
            && self.known == self.known_at(log, self.tick.saturating_sub(1))
    }

    fn ticks_to(&self, now: f64) -> f64 {
        (now - self.start) / TICK
    }

    fn known_at(&self, log: &[Event], tick: u32) -> usize {
        version_at(log, self.start + f64::from(tick) * TICK - NEWS_DELAY)
    }

    /// Says whether it has got as far as `now`.
    pub fn plan(
        &mut self,
        log: &[Event],
        now: f64,
        assignments: &mut Assignments,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        let goal = (self.ticks_to(now) as u32 + MARGIN).min(TICKS_A_DAY - 1);
        while self.tick <= goal {
            if self.step(log, assignments, has_time).is_none() || !has_time() {
                break;
            }
        }
        self.tick > goal
    }

    /// None if it is waiting for an assignment.
    fn step(
        &mut self,
        log: &[Event],
        assignments: &mut Assignments,
        has_time: &dyn Fn() -> bool,
    ) -> Option<()> {
        let known = self.known_at(log, self.tick);
        if self.adopts(log, known) {
            let assignment = assignments.of(&log[..known], has_time)?;
            self.dispatcher = Some((known, Dispatcher::new(assignment)));
        }
        let (_, dispatcher) = self.dispatcher.as_ref()?;
        match &mut self.muster {
            Muster::NotBegun => {
                let directory =
                    Directory::new(&log[..known], dispatcher.assignment(), MOST_CITIZENS);
                self.muster = Muster::Calling(directory);
            }
            Muster::Calling(directory) => {
                match directory.next(log).filter(|_| self.citizens.len() < MOST_CITIZENS) {
                    Some(citizen) => {
                        citizen.book(dispatcher.assignment().network(), &mut self.timetable);
                        self.citizens.push(citizen);
                    }
                    None => self.muster = Muster::Done,
                }
            }
            Muster::Done => {
                let tick = self.tick;
                self.trips.retain(|(trip, _)| trip.ends() + 2 * MARGIN + 1 > tick);
                let out = self.trips.iter().filter(|(trip, _)| trip.ends() > tick);
                let out = (out.clone().count(), out.filter(|it| it.1).count());
                let dice = &mut self.dice.with(tick.cast_signed());
                self.trips.extend(dispatcher.dispatch(tick, out, &mut self.timetable, dice));
                (self.tick, self.known) = (tick + 1, known);
            }
        }
        Some(())
    }

    /// Drivers take up a fix at once, and other news at intervals. A larger city's are longer, up to
    /// a minute, so that a visitor who comes late in its day has few assignments to make.
    fn adopts(&self, log: &[Event], known: usize) -> bool {
        let Some(&(followed, _)) = self.dispatcher.as_ref() else { return true };
        let interval = (followed as u32 / 64).next_power_of_two().min(128);
        let is_fix = |event: &Event| matches!(event.action, Action::ApplyFix(_));
        followed != known
            && (self.tick.is_multiple_of(interval) || log[self.known..known].iter().any(is_fix))
    }

    pub fn movers(&self, now: f64) -> impl Iterator<Item = Mover> {
        let tick = self.ticks_to(now) as f32;
        let cars = self.trips.iter().filter_map(move |(trip, _)| trip.at(tick));
        cars.chain(self.citizens.iter().filter_map(move |citizen| citizen.at(tick)))
    }
}

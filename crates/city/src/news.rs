//! What is worth telling of a city, as a function of its log and the time.
//!
//! A story holds no words. It points at an event, and whoever tells it looks the name up.

use crate::{
    Action, Census, City, EventId, PetitionId, Standing,
    traffic::{Conditions, Ratio, Spot},
};

/// How many openings are news, and how many events back they are looked for.
const OPENINGS: (usize, usize) = (2, 200);
const FIRST_MILESTONE: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Story {
    Opened(EventId),
    FirstOfItsKind(EventId),
    /// It has more floors than any building before it.
    Tallest(EventId),
    Milestone(Milestone),
    Jam(Spot),
}

/// A round number that the census has reached for the first time: 50, 100, 200, 500 and so on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Milestone {
    pub count: u32,
    pub of: Tally,
    /// The building that took it there.
    pub event: EventId,
    /// When that one and all before it are finished.
    pub t: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Residents,
    Buildings,
}

impl Tally {
    const ALL: [Self; 2] = [Self::Residents, Self::Buildings];

    pub fn in_census(self, census: Census) -> u32 {
        match self {
            Self::Residents => census.residents,
            Self::Buildings => census.buildings,
        }
    }
}

/// Oldest first. It reads the whole log, where a [`Newsroom`] that is kept reads only what is new.
pub fn milestones(city: &City) -> Vec<Milestone> {
    let mut newsroom = Newsroom::default();
    newsroom.catch_up(city);
    newsroom.milestones
}

/// The records of one city. Each log that it is given must continue the one before.
#[derive(Default)]
pub struct Newsroom {
    read: usize,
    census: Census,
    /// The last milestone of each [`Tally`].
    reached: [u32; 2],
    /// When everything so far is finished.
    settled: f64,
    /// A bit for each kind that has been built.
    kinds: u128,
    most_floors: u8,
    firsts: Vec<EventId>,
    tallest: Vec<EventId>,
    milestones: Vec<Milestone>,
}

impl Newsroom {
    pub fn catch_up(&mut self, city: &City) {
        for event in city.log().iter().skip(self.read) {
            if let Action::PlaceBuilding(building) = &event.action {
                self.note(Standing { event, building });
            } else if let Action::Demolish { event } = event.action
                && let Some(gone) = city.placed(event)
            {
                self.census.buildings -= 1;
                self.census.residents -= gone.building.kind.spec().residents;
            }
        }
        self.read = city.log().len();
    }

    fn note(&mut self, standing: Standing) {
        let Standing { event, building } = standing;
        let (spec, kind) = (building.kind.spec(), 1 << building.kind as u32);
        if self.kinds & kind == 0 {
            self.firsts.push(event.id);
        }
        if building.floors > self.most_floors {
            self.tallest.push(event.id);
        }
        self.kinds |= kind;
        self.most_floors = self.most_floors.max(building.floors);
        self.settled = self.settled.max(event.t + f64::from(spec.build_seconds));
        self.census.buildings += 1;
        self.census.residents += spec.residents;
        for (of, reached) in Tally::ALL.into_iter().zip(&mut self.reached) {
            while of.in_census(self.census) >= next_milestone(*reached) {
                *reached = next_milestone(*reached);
                let (count, event, t) = (*reached, event.id, self.settled);
                self.milestones.push(Milestone { count, of, event, t });
            }
        }
    }

    /// Oldest first.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    /// What is true at `now` of the city that it has caught up with, whose traffic is `traffic`.
    pub fn stories(&self, city: &City, traffic: &Conditions, now: f64) -> Vec<Story> {
        let is_open = |id: &EventId| {
            city.building(*id).is_some_and(|it| {
                let is_asked_for =
                    !it.building.infill && it.event.petition_id != PetitionId::GENESIS;
                is_asked_for && it.progress(now) >= 1.0
            })
        };
        let latest = |ids: &[EventId]| ids.iter().copied().rfind(is_open);
        let (first, tallest) = (latest(&self.firsts), latest(&self.tallest));

        let mut stories = Vec::new();
        let jam = traffic.worst.clone().filter(|worst| worst.ratio >= Ratio::JAMMED);
        stories.extend(jam.map(Story::Jam));
        let lately = city.log().iter().rev().take(OPENINGS.1).map(|event| event.id);
        for id in lately.filter(is_open).take(OPENINGS.0) {
            stories.extend((![first, tallest].contains(&Some(id))).then_some(Story::Opened(id)));
        }
        stories.extend(first.map(Story::FirstOfItsKind));
        stories.extend(tallest.map(Story::Tallest));
        for of in Tally::ALL {
            let holds = |it: &Milestone| {
                it.of == of && it.t <= now && it.count <= of.in_census(self.census)
            };
            stories.extend(self.milestones.iter().copied().rfind(holds).map(Story::Milestone));
        }
        stories
    }
}

fn next_milestone(last: u32) -> u32 {
    match last.checked_ilog10() {
        None => FIRST_MILESTONE,
        Some(zeros) if last == 2 * 10_u32.pow(zeros) => last / 2 * 5,
        Some(_) => last * 2,
    }
}

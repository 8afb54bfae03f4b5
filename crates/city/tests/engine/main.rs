//! The engine, through its public interface.
#![cfg(test)]

mod directory;
mod fixes;
mod hints;
mod log;
mod neighbourhoods;
mod traffic;
mod zoning;

use city::{
    Building, City, EventId, Grant, Kind, Order, Permit, PetitionId, Planner, Worded,
    sample::{self, Samples},
    traffic::{Assignment, Candidate, Study},
};
use proptest::test_runner::{Config, RngSeed};

/// A city from genesis on, and one petitioner in it.
#[derive(Clone)]
struct Town {
    planner: Planner,
    petitions: u32,
    own: Vec<EventId>,
}

impl Town {
    fn new() -> Self {
        Self { planner: Planner::founded(1_800_000_000.0), petitions: 0, own: Vec::new() }
    }

    /// A sample city, none of which is the petitioner's.
    fn of(buildings: u32, seed: u32) -> Self {
        let planner = sample::neglected(buildings, seed, Self::new().city().founded());
        Self { petitions: planner.city().version(), planner, own: Vec::new() }
    }

    /// The same, with its worst jams fixed as it grew.
    fn fixed(buildings: u32, seed: u32) -> Self {
        let mut town = Self::new();
        let mut samples = Samples::new(seed, &town.planner);
        while town.city().census().buildings < buildings {
            samples.advance(&mut town.planner);
        }
        town
    }

    fn jammed() -> Self {
        let mut town = Self::new();
        town.grant(vec![order(Kind::House, None); 3]);
        town
    }

    /// With a second bridge.
    fn relieved() -> Self {
        let mut town = Self::jammed();
        town.relieve();
        town
    }

    fn relieve(&mut self) {
        self.fix(&Study::of(self.city()).candidates[0]);
    }

    fn traffic(&self) -> Assignment {
        Assignment::of(self.city().log())
    }

    fn fix(&mut self, chosen: &Candidate) -> Vec<Worded> {
        self.petitions += 1;
        let t = self.city().founded();
        self.planner.fix(PetitionId(self.petitions), chosen, &chosen.fix.diagnosis(), t)
    }

    fn city(&self) -> &City {
        self.planner.city()
    }

    fn grant(&mut self, buildings: Vec<Order>) -> Grant {
        self.petitions += 1;
        let t = self.city().founded() + f64::from(self.petitions) * 0.1;
        let permit = Permit { blurb: String::new(), buildings };
        let grant = self.planner.grant(PetitionId(self.petitions), &permit, &self.own, t);
        self.own.extend(grant.sites.iter().map(|site| site.event));
        grant
    }

    fn build(&mut self, kind: Kind, near: Option<&str>) -> Building {
        let grant = self.grant(vec![order(kind, near)]);
        self.city().building(grant.sites[0].event).unwrap().building.clone()
    }

    fn named(&self, name: &str) -> Building {
        let (&id, _) = self.planner.names().iter().find(|(_, it)| *it == name).unwrap();
        self.city().building(id).unwrap().building.clone()
    }
}

fn order(kind: Kind, near: Option<&str>) -> Order {
    Order { near: near.map(str::to_owned), ..Order::plain(kind, "Newcomer") }
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

//! The people on the pavements. Each walks to work, on to a favourite spot, and home at night.

use std::sync::Arc;

use city::{
    Action, Building, Dice, Event, Spec,
    traffic::{Assignment, JunctionId, Network},
};
use glam::{Affine3A, Mat3, Vec3, vec3};
use libm::sinf;

use super::{
    Figure, Mover,
    day::tick_of,
    stroll::{self, Doorstep, Gait, Stroll},
    timetable::{TICKS_A_DAY, Timetable},
};

/// An hour lasts ten seconds, so nobody walks more than this many blocks at a time.
const BLOCKS: u8 = 3;
/// From the middle of the road to where someone is indoors.
const THRESHOLD: f32 = 6.6;

pub struct Citizen {
    seed: u32,
    /// To work; and from there to the favourite spot and home.
    strolls: [Stroll; 2],
}

impl Citizen {
    pub fn book(&self, network: &Network, timetable: &mut Timetable) {
        self.strolls.iter().for_each(|stroll| stroll.book(network, timetable));
    }

    pub fn at(&self, tick: f32) -> Option<Mover> {
        let stroll = &self.strolls[usize::from(tick >= self.strolls[1].span().0)];
        let ((point, facing, is_walking), (from, until)) = (stroll.at(tick)?, stroll.span());
        let size = (tick - from).min(until - tick).min(1.0);
        let forward = vec3(facing.x, 0.0, facing.y);
        let axes = Mat3::from_cols(Vec3::Y.cross(forward), Vec3::Y, forward) * size;
        let stride = if is_walking { sinf(tick * 4.4 + (self.seed % 7) as f32) } else { 0.0 };
        let frame = Affine3A::from_mat3_translation(axes, point);
        Some(Mover { figure: Figure::Citizen(stride), frame, seed: self.seed })
    }
}

/// Who lives where, and what they can walk to.
pub struct Directory {
    assignment: Arc<Assignment>,
    /// By junction, the buildings that it is nearest to.
    buildings: Vec<Vec<(Doorstep, &'static Spec)>>,
    /// Indexes into the assignment's commuters, in an order that a growing city hardly changes.
    unasked: Vec<(u32, usize)>,
}

impl Directory {
    pub fn new(log: &[Event], assignment: Arc<Assignment>, wanted: usize) -> Self {
        let network = assignment.network();
        let mut buildings = vec![Vec::new(); network.junctions().len()];
        // The engine's own homes may have been pulled down since.
        for building in log.iter().filter_map(placed).filter(|it| !it.infill) {
            if let Some(junction) = network.nearest_junction(building.kerb()) {
                buildings[junction.0 as usize].push((doorstep(building), building.kind.spec()));
            }
        }
        let luck =
            assignment.commuters().iter().map(|it| Dice::new(it.number).with(1).below(1 << 30));
        let mut unasked: Vec<_> = luck.zip(0..).collect();
        if unasked.len() > 3 * wanted {
            unasked.select_nth_unstable(3 * wanted);
            unasked.truncate(3 * wanted);
        }
        unasked.sort_unstable_by(|a, b| b.cmp(a));
        Self { assignment, buildings, unasked }
    }

    /// The next resident who has somewhere to walk to.
    pub fn next(&mut self, log: &[Event]) -> Option<Citizen> {
        loop {
            let (seed, index) = self.unasked.pop()?;
            let home = self.assignment.commuters()[index].home;
            let house = log.get(home.building.0 as usize - 1).and_then(placed)?;
            if let Some(citizen) = self.routine((doorstep(house), home.junction), seed) {
                return Some(citizen);
            }
        }
    }

    fn routine(&self, home: (Doorstep, JunctionId), seed: u32) -> Option<Citizen> {
        let (network, dice) = (self.assignment.network(), &mut Dice::new(seed));
        let gait = Gait { pace: 1.05 + 0.3 * dice.unit(), line: 4.2 + 0.45 * dice.unit() };
        let from_home = Reach::of(network, home.1);
        let work = self.choose(&from_home, &[home.0], dice, |it| it.jobs.min(12))?;
        let from_work = Reach::of(network, work.1);
        let both = Reach(from_home.0.iter().copied().filter(|it| from_work.has(it.0)).collect());
        let mut spot = self.choose(&both, &[home.0, work.0], dice, |it| 1 + 8 * it.attraction)?;
        spot.0.along = 8.0 * dice.unit() - 4.0;
        let mut hour = |from: f32, to: f32| tick_of(from + (to - from) * dice.unit());
        let indoors = |door: Doorstep| door.point(THRESHOLD);
        let way = |from, by: &[_], to| stroll::way(network, [from, to], by, gait);

        let mut morning = Stroll::starting(indoors(home.0), hour(4.5, 9.0));
        morning.go(way(home.0, &from_home.way_to(work.1), work.0), network, gait);
        morning.go([indoors(work.0).into()], network, gait);

        let mut homeward = from_home.way_to(spot.1);
        homeward.reverse();
        let knocks_off = hour(11.0, 17.5).max(morning.span().1 + 20.0);
        let mut evening = Stroll::starting(indoors(work.0), knocks_off);
        evening.go(way(work.0, &from_work.way_to(spot.1), spot.0), network, gait);
        evening.wait_until(hour(17.0, 22.0).max(evening.span().1 + 12.0));
        evening.go(way(spot.0, &homeward, home.0), network, gait);
        evening.go([indoors(home.0).into()], network, gait);
        (evening.span().1 < TICKS_A_DAY as f32)
            .then_some(Citizen { seed, strolls: [morning, evening] })
    }

    /// A building within reach, the nearer the likelier, on none of the streets of `others`.
    fn choose(
        &self,
        reach: &Reach,
        others: &[Doorstep],
        dice: &mut Dice,
        appeal: fn(&Spec) -> u32,
    ) -> Option<(Doorstep, JunctionId)> {
        let (mut total, mut chosen) = (0, None);
        let link = |door: &Doorstep| self.assignment.network().link_at(door.kerb);
        for &(junction, _, blocks) in &reach.0 {
            for &(door, spec) in &self.buildings[junction.0 as usize] {
                let weight = appeal(spec) << (2 * (BLOCKS - blocks));
                if dice.below(total + weight) < weight {
                    if others.iter().any(|other| link(other) == link(&door)) {
                        continue;
                    }
                    chosen = Some((door, junction));
                }
                total += weight;
            }
        }
        chosen
    }
}

/// The junctions within a walk of one, each with the place in this list of the one before it, and
/// the blocks to it.
struct Reach(Vec<(JunctionId, usize, u8)>);

impl Reach {
    fn of(network: &Network, start: JunctionId) -> Self {
        let (mut reach, mut place) = (Self(vec![(start, 0, 0)]), 0);
        while let Some(&(junction, _, blocks @ ..BLOCKS)) = reach.0.get(place) {
            for &(_, next) in network[junction].exits.iter().flatten() {
                if !reach.has(next) {
                    reach.0.push((next, place, blocks + 1));
                }
            }
            place += 1;
        }
        reach
    }

    fn has(&self, junction: JunctionId) -> bool {
        self.0.iter().any(|it| it.0 == junction)
    }

    fn way_to(&self, goal: JunctionId) -> Vec<JunctionId> {
        let last = self.0.iter().find(|it| it.0 == goal);
        let back = std::iter::successors(last, |it| (it.2 > 0).then(|| &self.0[it.1]));
        let mut way: Vec<_> = back.map(|it| it.0).collect();
        way.reverse();
        way
    }
}

fn placed(event: &Event) -> Option<&Building> {
    if let Action::PlaceBuilding(building) = &event.action { Some(building) } else { None }
}

fn doorstep(building: &Building) -> Doorstep {
    Doorstep { kerb: building.kerb(), front: building.front, along: 0.0 }
}

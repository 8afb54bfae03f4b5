//! Roadworks that might relieve a link. Whether they do is for an assignment to say.

use super::{Assignment, JunctionId, Link, LinkId};
use crate::{
    Cell, City, Rect, Remedy, Road, RoadClass, Side,
    land::{self, Block, Line, VALLEY},
    planner::paving,
};

/// The most links in one upgrade.
const LONGEST_UPGRADE: usize = 7;
/// In cells: how far a new road runs straight on in search of another,
const LONGEST_GAP: usize = 15;
/// and how far from a jam it may lie. A bridge may lie at any distance from another bridge.
const REACH: i32 = 20;
/// How many bridge slots are looked at, up the river and down.
const SLOTS: i32 = 64;

pub(super) struct Scheme {
    pub action: Remedy,
    pub road: Road,
    /// The streets that lead to a bridge, where none lies straight ahead of it.
    pub approaches: Vec<Road>,
}

pub(super) struct Draughtsman<'a> {
    pub city: &'a City,
    pub traffic: &'a Assignment,
    pub jam: LinkId,
}

impl Draughtsman<'_> {
    fn link(&self) -> &Link {
        &self.traffic.network()[self.jam]
    }

    /// The nearest free slot on each side of a bridge, or the nearest to a street by the river.
    pub fn bridges(&self) -> Vec<Scheme> {
        let (jam, is_bridge) = (self.link().cells, self.link().is_bridge);
        let Line::Parallel(here) = Line::through(jam.first(), true) else { return Vec::new() };
        let is_free = |slot: &Rect| self.city.road(slot.middle()).is_none();
        let nearest = |first: i32, step: i32| {
            (0..SLOTS).map(|n| land::bridge_slot(first + step * n)).find(is_free)
        };
        let mut slots = Vec::from_iter(nearest(here, -1).into_iter().chain(nearest(here + 1, 1)));
        if !is_bridge {
            slots.retain(|slot| slot.distance(jam) <= REACH);
            slots.sort_by_key(|slot| slot.tenths_to(jam));
            slots.truncate(1);
        }
        slots.into_iter().map(|slot| self.bridge(slot)).collect()
    }

    fn bridge(&self, slot: Rect) -> Scheme {
        let (mut span, mut approaches) = (slot, Vec::new());
        for (head, inland) in [(slot.first(), Side::West), (slot.last(), Side::East)] {
            match self.road_ahead(head, inland) {
                Some(cell) => span = span.union(cell.into()),
                None => approaches.extend(paving::way_to(self.city, head, RoadClass::Avenue)),
            }
        }
        Scheme { action: Remedy::NewRoad, road: Road::over(span, RoadClass::Avenue), approaches }
    }

    /// The first road cell from `start` on, along the lattice and on this side of the river.
    fn road_ahead(&self, start: Cell, side: Side) -> Option<Cell> {
        let line = std::iter::successors(Some(start), |cell| Some(cell.step(side)));
        line.take(LONGEST_GAP)
            .take_while(|&cell| Block::at(cell).is_none() && !VALLEY.contains(&cell.x))
            .find(|&cell| self.city.road(cell).is_some())
    }

    /// The nearest unpaved stretch of the lattice that runs the jam's way between two roads.
    pub fn missing_link(&self) -> Option<Scheme> {
        let jam = self.link().cells;
        let onward = if self.link().runs_east() { Side::East } else { Side::South };
        let near = self.traffic.network().junctions().iter().filter(|junction| {
            junction.exits[onward as usize].is_none() && jam.distance(junction.cell.into()) <= REACH
        });
        let gaps = near.filter_map(|from| {
            Some(Rect::between(from.cell, self.road_ahead(from.cell.step(onward), onward)?))
        });
        let road = Road::over(gaps.min_by_key(|gap| gap.tenths_to(jam))?, RoadClass::Avenue);
        Some(Scheme { action: Remedy::NewRoad, road, approaches: Vec::new() })
    }

    pub fn widening(&self) -> Option<Scheme> {
        self.upgrade(self.jam)
    }

    /// An upgrade of the nearest road on each side that runs the jam's way and can be widened.
    pub fn relief_roads(&self) -> Vec<Scheme> {
        let (jam, network) = (self.link(), self.traffic.network());
        let sides =
            if jam.runs_east() { [Side::North, Side::South] } else { [Side::West, Side::East] };
        let beside = |side: Side| {
            let cells = std::iter::successors(Some(jam.cells.middle()), |it| Some(it.step(side)));
            let links = cells.skip(1).take(REACH as usize).filter_map(|it| network.link_at(it));
            links
                .filter(|&link| network[link].runs_east() == jam.runs_east())
                .find_map(|link| self.upgrade(link))
        };
        sides.into_iter().filter_map(beside).collect()
    }

    /// Raises a link by one class, with the fullest of those in line with it that are no wider.
    fn upgrade(&self, seed: LinkId) -> Option<Scheme> {
        let network = self.traffic.network();
        let first = &network[seed];
        let (action, class) = match first.class {
            RoadClass::Street => (Remedy::UpgradeAvenue, RoadClass::Avenue),
            RoadClass::Avenue => (Remedy::UpgradeBoulevard, RoadClass::Boulevard),
            RoadClass::Boulevard => return None,
        };
        let sides =
            if first.runs_east() { [Side::West, Side::East] } else { [Side::North, Side::South] };
        let mut ends = first.ends;
        let beyond = |ends: [JunctionId; 2], end: usize| {
            let (link, to) = network[ends[end]].exits[sides[end] as usize]?;
            // A bridge is named apart from its street, and so is widened apart from it.
            let fits = network[link].class < class && !network[link].is_bridge;
            fits.then(|| (self.traffic.load(link), end, to)).filter(|&(load, ..)| load > 0)
        };
        for _ in 1..LONGEST_UPGRADE {
            let Some((_, end, to)) = beyond(ends, 0).max(beyond(ends, 1)) else { break };
            ends[end] = to;
        }
        let run = Rect::between(network[ends[0]].cell, network[ends[1]].cell);
        Some(Scheme { action, road: Road::over(run, class), approaches: Vec::new() })
    }
}

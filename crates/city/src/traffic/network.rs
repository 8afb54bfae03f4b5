//! The roads as a graph. A junction is wherever two lines of the lattice cross, or a road turns or
//! ends, and a link is the straight run between two of them.

use std::ops::Index;

use crate::{
    Cell, Grid, Rect, Road, RoadClass, Side,
    land::{self, Line},
    streets::road_name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JunctionId(pub u32);

/// It counts within one [`Network`]. [`Link::cells`] is the same in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u32);

#[derive(Clone, Debug)]
pub struct Junction {
    pub cell: Cell,
    /// By [`Side`]: the link that leaves that way, and the junction at its other end.
    pub exits: [Option<(LinkId, JunctionId)>; 4],
}

#[derive(Clone, Debug)]
pub struct Link {
    /// The north or west end comes first.
    pub ends: [JunctionId; 2],
    /// With both its junctions.
    pub cells: Rect,
    /// The lowest along it.
    pub class: RoadClass,
    pub is_bridge: bool,
}

impl Link {
    pub fn runs_east(&self) -> bool {
        self.cells.w > 1
    }

    /// In cells, from the middle of one junction to the middle of the other.
    pub fn length(&self) -> u32 {
        (self.cells.area() - 1) as u32
    }

    pub fn line(&self) -> Line {
        Line::through(self.cells.first(), self.runs_east())
    }

    /// "Elm St", or "Elm St Bridge".
    pub fn name(&self) -> String {
        road_name(self.cells)
    }

    pub fn capacity(&self) -> u32 {
        match self.class {
            RoadClass::Street if self.is_bridge => 1,
            RoadClass::Street => 2,
            RoadClass::Avenue => 6,
            RoadClass::Boulevard => 12,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Place {
    #[default]
    OffRoad,
    Junction(JunctionId),
    Link(LinkId),
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    junctions: Vec<Junction>,
    links: Vec<Link>,
    places: Grid<Place>,
    classes: Grid<Option<RoadClass>>,
}

impl Network {
    pub fn of<'a>(roads: impl IntoIterator<Item = &'a Road>) -> Self {
        let mut network = Self::default();
        for road in roads {
            for &cell in &road.cells {
                let class = network.classes.get_mut(cell);
                *class = (*class).max(Some(road.class));
            }
        }
        for (cell, _) in network.classes.iter().filter(|(_, class)| class.is_some()) {
            let paved = |side| network.classes.get(cell.step(side)).is_some();
            let is_straight = matches!(
                Side::ALL.map(paved),
                [true, false, true, false] | [false, true, false, true]
            );
            if !is_straight || land::is_crossroads(cell) {
                let id = JunctionId(network.junctions.len() as u32);
                *network.places.get_mut(cell) = Place::Junction(id);
                network.junctions.push(Junction { cell, exits: [None; 4] });
            }
        }
        for from in (0..network.junctions.len() as u32).map(JunctionId) {
            network.join(from, Side::East);
            network.join(from, Side::South);
        }
        network
    }

    /// Adds the link that leaves a junction towards `side`, if a road does.
    fn join(&mut self, from: JunctionId, side: Side) {
        let (id, first) = (LinkId(self.links.len() as u32), self[from].cell);
        let (mut cell, mut lowest, mut is_bridge) = (first, None, false);
        loop {
            cell = cell.step(side);
            let Some(class) = self.classes.get(cell) else { return };
            let place = self.places.get_mut(cell);
            if let Place::Junction(to) = *place {
                let (cells, class) = (Rect::between(first, cell), lowest.unwrap_or(class));
                self.links.push(Link { ends: [from, to], cells, class, is_bridge });
                self.junctions[from.0 as usize].exits[side as usize] = Some((id, to));
                self.junctions[to.0 as usize].exits[side.opposite() as usize] = Some((id, from));
                return;
            }
            *place = Place::Link(id);
            lowest = Some(class.min(lowest.unwrap_or(class)));
            is_bridge |= land::is_water(cell);
        }
    }

    /// In the order of their ids, like [`Self::links`].
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn road(&self, cell: Cell) -> Option<RoadClass> {
        self.classes.get(cell)
    }

    pub fn junction_at(&self, cell: Cell) -> Option<JunctionId> {
        if let Place::Junction(id) = self.places.get(cell) { Some(id) } else { None }
    }

    /// None for a junction's own cell.
    pub fn link_at(&self, cell: Cell) -> Option<LinkId> {
        if let Place::Link(id) = self.places.get(cell) { Some(id) } else { None }
    }

    /// The link that begins where `cells` do and runs their way, such as a link of another network.
    pub fn link_along(&self, cells: Rect) -> Option<LinkId> {
        let (first, side) = (cells.first(), if cells.w > 1 { Side::East } else { Side::South });
        let leaving = |junction: JunctionId| Some(self[junction].exits[side as usize]?.0);
        self.junction_at(first).map_or_else(|| self.link_at(first), leaving)
    }

    /// The junction that is nearest along the road through `cell`.
    pub fn nearest_junction(&self, cell: Cell) -> Option<JunctionId> {
        match self.places.get(cell) {
            Place::OffRoad => None,
            Place::Junction(id) => Some(id),
            Place::Link(id) => {
                self[id].ends.into_iter().min_by_key(|&end| self[end].cell.steps_to(cell))
            }
        }
    }
}

impl Index<JunctionId> for Network {
    type Output = Junction;

    fn index(&self, id: JunctionId) -> &Junction {
        &self.junctions[id.0 as usize]
    }
}

impl Index<LinkId> for Network {
    type Output = Link;

    fn index(&self, id: LinkId) -> &Link {
        &self.links[id.0 as usize]
    }
}

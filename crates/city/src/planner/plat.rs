//! The plat: every block that has been touched, every neighbourhood, and the land next to them.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use super::plot::{Claim, Plot, Room};
use crate::{
    Action, Building, Character, City, Event, EventId, Fix, Neighbourhood, Rect, Side, land::Block,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Plat {
    plots: BTreeMap<Block, Plot>,
    /// The plots whose room is out of date.
    stale: BTreeSet<Block>,
    /// Neighbourhoods by their area.
    wards: BTreeMap<Rect, Ward>,
    /// The areas next to a neighbourhood that are not one yet.
    frontier: BTreeSet<Rect>,
    /// How many buildings stand at each distance from the centre, in cells.
    rings: Vec<u32>,
}

/// A neighbourhood as zoning sees it.
#[derive(Clone, Debug)]
pub(super) struct Ward {
    pub neighbourhood: Neighbourhood,
    pub blocks: Vec<Block>,
    /// The room in all of its open blocks.
    pub room: Room,
}

impl Plat {
    /// Takes in an event that `city` already has. [`Plat::refresh`] must follow before a search.
    pub fn note(&mut self, city: &City, event: &Event) {
        match &event.action {
            Action::PlaceBuilding(building) => self.change(event.id, building, 1, Plot::occupy),
            &Action::Demolish { event } => {
                if let Some(gone) = city.placed(event) {
                    self.change(event, gone.building, -1, Plot::vacate);
                }
            }
            Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => {
                for (&cell, side) in
                    road.cells.iter().flat_map(|cell| Side::ALL.map(|side| (cell, side)))
                {
                    let beside = Block::at(cell.step(side));
                    if let Some(block) =
                        beside.filter(|block| block.sides().contains(&side.opposite()))
                    {
                        self.touch(block).open = true;
                    }
                }
            }
            &Action::FoundNeighbourhood(neighbourhood) => self.found(neighbourhood),
            Action::Note { .. } | Action::Rename { .. } | Action::Erase { .. } => {}
        }
    }

    fn touch(&mut self, block: Block) -> &mut Plot {
        self.stale.insert(block);
        self.plots.entry(block).or_insert_with(|| Plot::empty(block))
    }

    fn change(
        &mut self,
        id: EventId,
        building: &Building,
        sign: i32,
        edit: fn(&mut Plot, EventId, &Building, bool),
    ) {
        let ring = (building.lot.tenths_out() / 10) as usize;
        self.rings.resize(self.rings.len().max(ring + 1), 0);
        self.rings[ring] = self.rings[ring].saturating_add_signed(sign);

        let host = self.neighbourhood(building.lot).map(|it| it.character);
        let is_guest = host.is_some_and(|host| building.is_guest_in(host));
        for block in building.lot.cells().filter_map(Block::at).collect::<BTreeSet<_>>() {
            edit(self.touch(block), id, building, is_guest);
        }
    }

    fn found(&mut self, neighbourhood: Neighbourhood) {
        let area = neighbourhood.area;
        let blocks: Vec<Block> = Block::overlapping(area).into_iter().collect();
        self.stale.extend(&blocks);
        self.wards.insert(area, Ward { neighbourhood, blocks, room: Room::default() });
        self.frontier.remove(&area);
        self.frontier.extend(adjoining(area).filter(|next| !self.wards.contains_key(next)));
    }

    pub fn refresh(&mut self) {
        let mut areas = BTreeSet::new();
        for block in std::mem::take(&mut self.stale) {
            self.plots.entry(block).and_modify(Plot::survey);
            areas.insert(Neighbourhood::area_of(block.rect.first()));
        }
        for area in areas {
            if let Some(ward) = self.wards.get_mut(&area) {
                let open = ward
                    .blocks
                    .iter()
                    .filter_map(|block| self.plots.get(block))
                    .filter(|it| it.open);
                ward.room = open.fold(Room::default(), |room, plot| room.or(plot.room));
            }
        }
    }

    /// Any block of the unbounded map.
    pub fn plot(&self, block: Block) -> Cow<'_, Plot> {
        self.plots.get(&block).map_or_else(|| Cow::Owned(Plot::empty(block)), Cow::Borrowed)
    }

    pub fn is_open(&self, block: Block) -> bool {
        self.plots.get(&block).is_some_and(|plot| plot.open)
    }

    /// False if a hinted building surely has no room in a block.
    pub fn may_fit(&self, block: Block, footprint: (i32, i32)) -> bool {
        self.plots.get(&block).is_none_or(|plot| plot.room.has(Claim::Hinted, footprint))
    }

    pub fn open_plots(&self, ward: &Ward) -> impl Iterator<Item = &Plot> {
        ward.blocks.iter().filter_map(|block| self.plots.get(block)).filter(|plot| plot.open)
    }

    pub fn wards(&self) -> impl Iterator<Item = &Ward> {
        self.wards.values()
    }

    pub fn frontier(&self) -> impl Iterator<Item = Rect> {
        self.frontier.iter().copied()
    }

    /// The neighbourhood that a lot lies in, if it has been founded.
    pub fn neighbourhood(&self, lot: Rect) -> Option<Neighbourhood> {
        self.wards.get(&Neighbourhood::area_of(lot.first())).map(|ward| ward.neighbourhood)
    }

    pub fn characters_beside(&self, area: Rect) -> impl Iterator<Item = Character> {
        adjoining(area).filter_map(|next| Some(self.wards.get(&next)?.neighbourhood.character))
    }

    /// The buildings of every block that reaches into `area`.
    pub fn buildings_around(&self, area: Rect) -> impl Iterator<Item = EventId> {
        let plots = Block::overlapping(area).into_iter().filter_map(|block| self.plots.get(&block));
        plots.flat_map(|plot| plot.buildings.iter().copied())
    }

    /// The distance from the centre, in cells, within which nine buildings in ten stand. The
    /// farthest building would not do: one outpost would license the next.
    pub fn radius(&self) -> i32 {
        let mut outside = self.rings.iter().sum::<u32>() / 10;
        let holds_the_rest =
            |ring: &u32| outside.checked_sub(*ring).map(|rest| outside = rest).is_none();
        self.rings.iter().rposition(holds_the_rest).unwrap_or(0).max(6) as i32
    }
}

impl Building {
    /// Infill is a guest everywhere but among houses.
    fn is_guest_in(&self, host: Character) -> bool {
        if self.infill {
            host != Character::Housing
        } else {
            !self.kind.spec().haunts.contains(&host)
        }
    }
}

/// The area beyond the middle of each side.
fn adjoining(area: Rect) -> impl Iterator<Item = Rect> {
    Side::ALL.into_iter().map(move |side| Neighbourhood::area_of(area.border(side).middle()))
}

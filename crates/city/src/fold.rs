//! The city as the fold of its log.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Building, Cell, Event, EventId, Fix, Grid, Neighbourhood, Rect, RoadClass,
    land::is_water,
};

/// No cell lies farther from the centre, so sums and squares of coordinates cannot overflow.
const WORLD: Rect = Rect::new(-(1 << 20), -(1 << 20), 1 << 21, 1 << 21);
/// The widest lot or neighbourhood.
const MAX_SIDE: i32 = 64;

#[derive(Clone, Debug, Default)]
pub struct City {
    log: Vec<Event>,
    tiles: Grid<Tile>,
    census: Census,
    bounds: Option<Rect>,
    neighbourhoods: Vec<(EventId, Neighbourhood)>,
}

/// What has been built on a cell. A road over water is a bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Empty,
    /// `laid` is the event that gave it this class.
    Road {
        class: RoadClass,
        laid: EventId,
    },
    Building(EventId),
}

/// Totals over the standing buildings, each counted from its event, finished or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub buildings: u32,
    pub residents: u32,
    pub jobs: u32,
}

/// A building that stands, with the event that placed it.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    pub event: &'a Event,
    pub building: &'a Building,
}

impl Standing<'_> {
    /// How much of it is built at `now`, from 0 to 1.
    pub fn progress(&self, now: f64) -> f32 {
        let seconds = f64::from(self.building.kind.spec().build_seconds);
        ((now - self.event.t) / seconds).clamp(0.0, 1.0) as f32
    }
}

/// Why an event cannot follow a log.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("{found} is out of order: {expected} comes next")]
    OutOfOrder { expected: EventId, found: EventId },
    #[error("{0} lies off the map")]
    OffTheMap(EventId),
    #[error("{0} builds on cell ({x}, {z}), which is not free", x = .1.x, z = .1.z)]
    Occupied(EventId, Cell),
    #[error("{0} refers to {1}, which is not there")]
    NoTarget(EventId, EventId),
}

impl City {
    pub fn fold(log: impl IntoIterator<Item = Event>) -> Result<Self, Violation> {
        let mut city = Self::default();
        log.into_iter().try_for_each(|event| city.apply(event))?;
        Ok(city)
    }

    /// Appends one event, or changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Violation> {
        self.check(&event)?;
        self.record(event);
        Ok(())
    }

    /// The city as it was at `version`, with each event dated by `date`.
    pub fn retold(&self, version: u32, date: impl Fn(&Event) -> f64) -> Self {
        let mut city = Self::default();
        city.retell(self, version, date);
        city
    }

    /// Carries on a city that was [`Self::retold`] from `whole`, as far as `version`.
    pub fn retell(&mut self, whole: &Self, version: u32, date: impl Fn(&Event) -> f64) {
        for event in whole.log.iter().take(version as usize).skip(self.log.len()) {
            self.record(Event { t: date(event), ..event.clone() });
        }
    }

    fn check(&self, event: &Event) -> Result<(), Violation> {
        let (id, expected) = (event.id, self.next_id());
        if id != expected {
            return Err(Violation::OutOfOrder { expected, found: id });
        }
        let taken = match &event.action {
            Action::PlaceBuilding(Building { lot, .. }) => {
                if !is_on_the_map(*lot) {
                    return Err(Violation::OffTheMap(id));
                }
                lot.cells().find(|&cell| is_water(cell) || self.tile(cell) != Tile::Empty)
            }
            Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => {
                if !road.cells.iter().all(|&cell| WORLD.contains(cell)) {
                    return Err(Violation::OffTheMap(id));
                }
                road.cells.iter().copied().find(|&cell| self.building_at(cell).is_some())
            }
            Action::FoundNeighbourhood(Neighbourhood { area, .. }) if !is_on_the_map(*area) => {
                return Err(Violation::OffTheMap(id));
            }
            &Action::Demolish { event } if self.building(event).is_none() => {
                return Err(Violation::NoTarget(id, event));
            }
            &(Action::Rename { event } | Action::Erase { event })
                if self.event(event).is_none() =>
            {
                return Err(Violation::NoTarget(id, event));
            }
            _ => None,
        };
        taken.map_or(Ok(()), |cell| Err(Violation::Occupied(id, cell)))
    }

    /// Appends an event that is known to fit.
    pub(crate) fn record(&mut self, event: Event) {
        match &event.action {
            Action::PlaceBuilding(building) => {
                building.lot.cells().for_each(|cell| self.set(cell, Tile::Building(event.id)));
                self.count(building, 1);
            }
            Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => {
                for &cell in &road.cells {
                    if self.road(cell) < Some(road.class) {
                        self.set(cell, Tile::Road { class: road.class, laid: event.id });
                    }
                }
            }
            &Action::Demolish { event } => {
                if let Some(building) = self.building(event).map(|it| it.building.clone()) {
                    building.lot.cells().for_each(|cell| self.set(cell, Tile::Empty));
                    self.count(&building, -1);
                }
            }
            &Action::FoundNeighbourhood(founded) => self.neighbourhoods.push((event.id, founded)),
            Action::Note { .. } | Action::Rename { .. } | Action::Erase { .. } => {}
        }
        self.log.push(event);
    }

    fn count(&mut self, building: &Building, sign: i32) {
        let (spec, census) = (building.kind.spec(), &mut self.census);
        census.buildings = census.buildings.saturating_add_signed(sign);
        census.residents = census.residents.saturating_add_signed(sign * spec.residents as i32);
        census.jobs = census.jobs.saturating_add_signed(sign * spec.jobs as i32);
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        *self.tiles.get_mut(cell) = tile;
        self.bounds = Some(self.bounds.map_or(cell.into(), |bounds| bounds.union(cell.into())));
    }

    /// The number of events so far.
    pub fn version(&self) -> u32 {
        self.log.len() as u32
    }

    pub(crate) fn next_id(&self) -> EventId {
        EventId(self.version() + 1)
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    pub fn event(&self, id: EventId) -> Option<&Event> {
        self.log.get((id.0 as usize).checked_sub(1)?)
    }

    /// The time of the first event, from which [`crate::clock`] counts.
    pub fn founded(&self) -> f64 {
        self.log.first().map_or(0.0, |event| event.t)
    }

    pub fn census(&self) -> Census {
        self.census
    }

    /// The smallest rectangle round everything that was ever built.
    pub fn bounds(&self) -> Rect {
        self.bounds.unwrap_or(Cell::CENTRE.into())
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell)
    }

    pub fn road(&self, cell: Cell) -> Option<RoadClass> {
        if let Tile::Road { class, .. } = self.tile(cell) { Some(class) } else { None }
    }

    pub fn building_at(&self, cell: Cell) -> Option<Standing<'_>> {
        if let Tile::Building(id) = self.tile(cell) { self.placed(id) } else { None }
    }

    /// The building that event `id` placed, if it still stands.
    pub fn building(&self, id: EventId) -> Option<Standing<'_>> {
        self.placed(id).filter(|it| self.tile(it.building.lot.first()) == Tile::Building(id))
    }

    /// The building that event `id` placed, standing or not.
    pub fn placed(&self, id: EventId) -> Option<Standing<'_>> {
        let event = self.event(id)?;
        let Action::PlaceBuilding(building) = &event.action else { return None };
        Some(Standing { event, building })
    }

    /// Every standing building, oldest first.
    pub fn buildings(&self) -> impl DoubleEndedIterator<Item = Standing<'_>> {
        self.log.iter().filter_map(|event| self.building(event.id))
    }

    /// The standing buildings whose north-west cell lies in `area`.
    pub fn buildings_in(&self, area: Rect) -> impl Iterator<Item = Standing<'_>> {
        area.cells()
            .filter_map(|cell| self.building_at(cell).filter(|it| it.building.lot.first() == cell))
    }

    /// Every neighbourhood with the event that founded it, oldest first.
    pub fn neighbourhoods(&self) -> &[(EventId, Neighbourhood)] {
        &self.neighbourhoods
    }

    pub fn neighbourhood_at(&self, cell: Cell) -> Option<(EventId, Neighbourhood)> {
        self.neighbourhoods.iter().copied().find(|(_, it)| it.area.contains(cell))
    }

    /// A checksum of the log and of the map folded from it, for telling whether two copies of a city are the same.
    pub fn state_hash(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for event in &self.log {
            hasher.update(&serde_json::to_vec(event).unwrap_or_default());
        }
        for (_, tile) in self.tiles.iter() {
            let (sort, EventId(id)) = match tile {
                Tile::Empty => (0, EventId(0)),
                Tile::Building(id) => (1, id),
                Tile::Road { class, laid } => (2 + class as u64, laid),
            };
            hasher.update(&(sort << 32 | u64::from(id)).to_le_bytes());
        }
        hasher.finalize()
    }
}

fn is_on_the_map(rect: Rect) -> bool {
    WORLD.contains(rect.first())
        && [rect.w, rect.d].iter().all(|side| (1..=MAX_SIDE).contains(side))
}

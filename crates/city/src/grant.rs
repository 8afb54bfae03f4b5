//! Granting a permit: zoning each of its buildings and writing the outcome as events.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Building, City, Dice, Event, EventId, Names, Order, Permit, PetitionId, Repair, Worded,
    near::{self, Anchor},
    seed::event_seed,
    zoning,
};

/// A hint is met by a lot within this many cells.
const NEAR_ENOUGH: i32 = 10;

#[derive(Debug, Default)]
pub struct Grant {
    pub events: Vec<Worded>,
    /// One for each building of the permit, in order.
    pub sites: Vec<Site>,
    /// The hints that could not be met.
    pub repairs: Vec<Repair>,
}

/// Where a building of a permit went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    /// The event that placed it.
    pub event: EventId,
    /// The building that its hint named, if the two are neighbours.
    pub beside: Option<EventId>,
}

/// Writes one petition's events straight into a city, so that each sees those before it.
pub(crate) struct Drafter<'a> {
    pub city: &'a mut City,
    pub petition: PetitionId,
    pub t: f64,
    pub events: Vec<Worded>,
}

impl Drafter<'_> {
    fn seed(&self) -> u32 {
        event_seed(self.petition, self.events.len())
    }

    pub fn write(&mut self, action: Action, words: &str) -> EventId {
        let id = self.city.next_id();
        let event = Event { id, petition_id: self.petition, action, seed: self.seed(), t: self.t };
        self.city.record(event.clone());
        self.events.push(Worded { event, words: Some(words.to_owned()) });
        id
    }

    /// Zones one building and lays its streets.
    fn zone(&mut self, order: &Order, anchor: Option<&Anchor>) -> Building {
        let &Order { kind, floors, hue, .. } = order;
        let mut dice = Dice::new(self.seed());
        let zoning::Zoned { lot, front, streets } = zoning::zone(self.city, kind, anchor, &dice);
        for (line, mut road) in streets {
            // The street before this one may have paved the corner that they share.
            road.cells.retain(|&cell| self.city.road(cell) < Some(road.class));
            if !road.cells.is_empty() {
                self.write(Action::LayRoad(road), &line.name());
            }
        }
        let range = &kind.spec().floors;
        let floors = floors.unwrap_or_else(|| zoning::floors(kind, lot, &mut dice));
        let floors = floors.clamp(*range.start(), *range.end());
        Building {
            kind,
            lot,
            front,
            floors,
            hue: hue.map(|hue| hue % 360),
            style: order.style.clone(),
        }
    }
}

/// Builds `permit` in a city that has had its genesis. It never fails.
///
/// The events are already applied to `city` when this returns; adding their words to `names` is
/// left to the caller, who owns the words.
pub fn grant(
    city: &mut City,
    names: &Names,
    petition: PetitionId,
    permit: &Permit,
    t: f64,
) -> Grant {
    let mut drafter = Drafter { city, petition, t, events: Vec::new() };
    let (mut sites, mut repairs) = (Vec::new(), Vec::new());
    let mut sibling = None;
    for (index, order) in permit.buildings.iter().enumerate() {
        let hint = order.near.as_deref();
        let anchor = hint.and_then(|hint| near::resolve(hint, drafter.city, names));
        let building = drafter.zone(order, anchor.as_ref().or(sibling.as_ref()));
        let reached = anchor.map(|anchor| anchor.nearest(building.lot));
        if let Some(note) = hint.and_then(|hint| shortfall(hint, reached.map(|it| it.0))) {
            repairs.push(Repair { field: format!("buildings[{index}].near"), note });
        }
        sibling = Some(Anchor::at(building.lot));
        let event = drafter.write(Action::PlaceBuilding(building), &order.name);
        sites.push(Site { event, beside: reached.filter(|it| it.0 <= 2).and_then(|it| it.1) });
    }
    Grant { events: drafter.events, sites, repairs }
}

/// What to tell the visitor about a hint that ended up `distance` cells away, if anything.
fn shortfall(hint: &str, distance: Option<i32>) -> Option<String> {
    match distance {
        None => Some(format!("“{hint}” is not on the map, so zoning chose the lot.")),
        Some(..=NEAR_ENOUGH) => None,
        Some(cells) => Some(format!(
            "There was no room at “{hint}”, so it stands {} m away.",
            cells * crate::CELL_METRES as i32
        )),
    }
}

//! Granting a permit: zoning each of its buildings and writing the outcome as events.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Planner,
    anchor::{Anchor, BESIDE, Region},
    hint::Hint,
    paving,
    score::{self, Choice},
    search::Search,
};
use crate::{
    Action, Building, CELL_METRES, Cell, Character, Dice, Event, EventId, Neighbourhood, Order,
    Permit, PetitionId, Rect, Redaction, Repair, Worded, land::Block, seed::event_seed,
    streets::road_name, traffic::Candidate,
};

#[derive(Debug, Default)]
pub struct Grant {
    pub events: Vec<Worded>,
    /// One for each building of the permit, in order.
    pub sites: Vec<Site>,
    /// The hints that could not be met.
    pub repairs: Vec<Repair>,
    /// The buildings that its hints called by name.
    pub quotes: BTreeSet<EventId>,
}

/// Where a building of a permit went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    /// The event that placed it.
    pub event: EventId,
    /// The building that its hint named, if the two are neighbours.
    pub beside: Option<EventId>,
}

impl Planner {
    /// Builds `permit` at time `t`. It never fails, and the planner's city has the events already.
    /// `own` are the petitioner's earlier buildings, oldest first, for hints such as "my bakery".
    pub fn grant(
        &mut self,
        petition: PetitionId,
        permit: &Permit,
        own: &[EventId],
        t: f64,
    ) -> Grant {
        let mut drafter = Drafter::new(self, petition, t);
        let (mut sites, mut repairs, mut jobs) = (Vec::new(), Vec::new(), None);
        let mut quotes = BTreeSet::new();
        let mut last: Option<(&Order, Rect)> = None;
        for (index, order) in permit.buildings.iter().enumerate() {
            let words = order.near.as_deref();
            let hint = words.and_then(|words| drafter.planner.resolve(words, own));
            // A petition's buildings stand together, unless one is sent somewhere else.
            let sibling = last.filter(|(before, _)| hint.is_none() || before.near == order.near);
            let choice = drafter.zone(order, hint.as_ref(), sibling.map(|(_, lot)| lot));
            if let Some(note) =
                words.and_then(|words| drafter.shortfall(words, hint.as_ref(), order, choice.lot))
            {
                repairs.push(Repair { field: format!("buildings[{index}].near"), note });
            }
            let (distance, neighbour) = match hint {
                Some(Hint::Near(anchor)) => anchor.nearest(choice.lot),
                _ => (0, None),
            };
            let beside = neighbour.filter(|_| distance <= BESIDE);
            quotes.extend(neighbour.filter(|&id| drafter.is_quoted(id, words.unwrap_or_default())));
            let event = drafter.build(order, &choice, false);
            sites.push(Site {
                event,
                beside: beside.filter(|&id| drafter.planner.city.building(id).is_some()),
            });
            last = Some((order, choice.lot));
            jobs = jobs.or((order.kind.spec().jobs > 0).then_some(choice.lot));
        }
        if let Some(jobs) = jobs {
            drafter.infill(jobs);
        }
        Grant { events: drafter.events, sites, repairs, quotes }
    }

    /// Carries out a candidate from a study of this city as it stands. The fix is the last event.
    pub fn fix(
        &mut self,
        petition: PetitionId,
        chosen: &Candidate,
        diagnosis: &str,
        t: f64,
    ) -> Vec<Worded> {
        let mut drafter = Drafter::new(self, petition, t);
        for road in &chosen.approaches {
            drafter.write(Action::LayRoad(road.clone()), Some(road_name(road.bounds())));
        }
        drafter.write(Action::ApplyFix(chosen.fix.clone()), Some(diagnosis.to_owned()));
        drafter.events
    }
}

/// Writes one petition's events straight into the planner, so that each sees those before it.
pub(crate) struct Drafter<'a> {
    pub(super) planner: &'a mut Planner,
    petition: PetitionId,
    t: f64,
    pub events: Vec<Worded>,
}

impl<'a> Drafter<'a> {
    pub fn new(planner: &'a mut Planner, petition: PetitionId, t: f64) -> Self {
        planner.plat.refresh();
        Self { planner, petition, t, events: Vec::new() }
    }

    pub(super) fn seed(&self) -> u32 {
        event_seed(self.petition, self.events.len())
    }

    pub fn write(&mut self, action: Action, words: Option<String>) -> EventId {
        let id = self.planner.city.next_id();
        let event = Event { id, petition_id: self.petition, action, seed: self.seed(), t: self.t };
        let worded = Worded { event, words };
        self.planner.record(worded.clone());
        self.events.push(worded);
        id
    }

    /// Whether a hint repeats the name of another petition's building.
    fn is_quoted(&self, building: EventId, hint: &str) -> bool {
        let Planner { city, names, .. } = &*self.planner;
        city.event(building).is_some_and(|event| event.petition_id != self.petition)
            && names.get(&building).is_some_and(|name| Redaction::of(name).is_echoed_in(hint))
    }

    fn zone(&self, order: &Order, hint: Option<&Hint>, sibling: Option<Rect>) -> Choice {
        let kind = order.kind;
        let search =
            Search { planner: self.planner, kind, dice: Dice::new(self.seed()), follows: None };
        match (sibling, hint) {
            (Some(lot), _) => search.near(&Anchor::at(lot)),
            (_, Some(Hint::Near(anchor))) => search.near(anchor),
            (_, Some(&Hint::Within(region))) if kind.needs_water() => {
                search.near(&Anchor::at(region.landmark(self.planner.plat.radius()).into()))
            }
            (_, Some(&Hint::Within(region))) => search.by_character(region),
            _ if kind.needs_water() => search.near(&Anchor::at(Cell::CENTRE.into())),
            _ if kind.character() == Character::Country => search.by_character(Region::Outskirts),
            _ => search.by_character(Region::Anywhere),
        }
    }

    /// Founds the neighbourhood, lays the streets, clears the lot and places the building.
    pub(super) fn build(
        &mut self,
        order: &Order,
        &Choice { lot, front, character }: &Choice,
        infill: bool,
    ) -> EventId {
        let host = self.planner.plat.neighbourhood(lot).unwrap_or_else(|| {
            let founded = Neighbourhood { area: Neighbourhood::area_of(lot.first()), character };
            let name = character.name(self.planner.city.neighbourhoods().len());
            self.write(Action::FoundNeighbourhood(founded), Some(name));
            founded
        });
        let streets =
            Block::at(lot.first()).map(|block| paving::missing(&self.planner.city, block));
        for (line, road) in streets.into_iter().flatten() {
            self.write(Action::LayRoad(road), Some(line.name()));
        }
        let in_the_way =
            lot.cells().filter_map(|cell| Some(self.planner.city.building_at(cell)?.event.id));
        for event in in_the_way.collect::<BTreeSet<_>>() {
            self.write(Action::Demolish { event }, None);
        }

        let (kind, range) = (order.kind, &order.kind.spec().floors);
        let floors = order
            .floors
            .unwrap_or_else(|| score::floors(kind, lot, host, &mut Dice::new(self.seed())));
        let floors = floors.clamp(*range.start(), *range.end());
        let (hue, style) = (order.hue.map(|hue| hue % 360), order.style.clone().clamped());
        let building = Building { kind, lot, front, floors, hue, style, infill };
        let id = self.write(Action::PlaceBuilding(building), (!infill).then(|| order.name.clone()));
        self.planner.plat.refresh();
        id
    }

    /// What to tell the visitor about a hint that `lot` does not meet.
    fn shortfall(
        &self,
        words: &str,
        hint: Option<&Hint>,
        order: &Order,
        lot: Rect,
    ) -> Option<String> {
        let away = match hint {
            None => return Some(format!("“{words}” is not on the map, so zoning chose the lot.")),
            Some(Hint::Near(anchor)) if anchor.is_met_by(lot) => {
                let kind = anchor.guess?.label();
                return Some(format!(
                    "Nothing is called “{words}”, so it stands by another {kind}."
                ));
            }
            Some(Hint::Near(anchor)) => {
                format!("{} m away", anchor.nearest(lot).0 * CELL_METRES as i32)
            }
            Some(Hint::Within(region)) if region.roughly_holds(lot, self.planner.plat.radius()) => {
                return None;
            }
            Some(Hint::Within(_)) => "elsewhere".to_owned(),
        };
        Some(if order.kind.needs_water() {
            format!(
                "A {} needs a free river bank. “{words}” has none, so it stands {away}.",
                order.kind.label()
            )
        } else {
            format!("“{words}” had no room left, so it stands {away}.")
        })
    }
}

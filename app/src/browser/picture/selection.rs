//! The selected building, and what its card says.

use city::{CELL_METRES, Cell, City, EventId, PetitionId, Rect, Standing};
use leptos::prelude::*;

use crate::{
    browser::World,
    viewport::{Card, Overlay},
};

/// How far from the middle of the view the Enter key looks for a building, in cells.
const REACH: i32 = 12;

/// The petition that a visitor made for this building, if one did.
pub fn petition_for(standing: Standing) -> Option<PetitionId> {
    Some(standing.event.petition_id)
        .filter(|&id| id != PetitionId::GENESIS && !standing.building.infill)
}

/// None until the names of its area have come.
pub fn name_of(world: &World, standing: Standing) -> Option<String> {
    let unnamed = standing.building.infill.then(|| "A neighbour’s home".to_owned());
    let erased = || {
        let has_come = world.gazetteer.has_heard_of(standing.building.lot.first());
        has_come.then(|| format!("Unnamed {}", standing.building.kind.label()))
    };
    unnamed.or_else(|| world.gazetteer.sign(standing)).or_else(erased)
}

/// "cafe · 14 Elm St, Elm Hill".
pub fn whereabouts(world: &World, city: &City, Standing { building, .. }: Standing) -> String {
    let cell = building.lot.first();
    let area = city.neighbourhood_at(cell).and_then(|(id, _)| world.gazetteer.name(id, cell));
    let area = area.map(|name| format!(", {name}")).unwrap_or_default();
    format!("{} · {}{area}", building.kind.label(), city::address(building))
}

/// The building nearest a point, in metres.
pub fn nearest(city: &City, [x, _, z]: [f32; 3]) -> Option<EventId> {
    let here =
        Rect::from(Cell::new((x / CELL_METRES).floor() as i32, (z / CELL_METRES).floor() as i32));
    city.buildings_in(here.grown(REACH))
        .min_by_key(|it| it.building.lot.tenths_to(here))
        .map(|it| it.event.id)
}

/// Opens a building's card.
pub fn open_card(overlay: Overlay, city: &City, standing: Option<Standing>) {
    let id = standing.map(|it| it.event.id);
    overlay.carded.set(id);
    overlay.quoted.set(None);
    overlay.vibe.set(None);
    let reasons = standing.map(|it| diorama::reasons(city, it)).unwrap_or_default();
    overlay.reasons.set(reasons.into_iter().map(|reason| (reason.id, reason.text)).collect());
}

/// What the card says that can change while it is open.
pub fn card(world: &World, city: &City, standing: Standing) -> Option<Card> {
    Some(Card {
        name: name_of(world, standing)?,
        whereabouts: whereabouts(world, city, standing),
        petition: petition_for(standing),
        is_infill: standing.building.infill,
    })
}

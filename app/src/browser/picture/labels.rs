//! The names that float over the picture: of new buildings, the selected one, and neighbourhoods.

use city::{City, EventId, Rect, Standing};
use leptos::prelude::{Read, window};
use render::Viewer;

use super::{placards::Placards, selection};
use crate::{browser::World, viewport::Label};

/// The most buildings under construction that are labelled at once.
const MOST_BUILDINGS: usize = 6;
/// A new building keeps its label for this many seconds after it is finished.
const LINGERS: f64 = 6.0;
/// Neighbourhoods are named when the camera is this many metres away, or more.
const OVERVIEW_METRES: f32 = 420.0;
const MOST_LABELS: usize = 16;
/// A neighbourhood is named once a building stands within this many cells of its middle.
const BUILT_UP: i32 = 6;
/// The room that a label keeps round itself, in CSS pixels.
const ELBOW_ROOM: (i32, i32) = (170, 56);
/// How far a building's label may slide down it to get out from under a placard.
const MOST_SLIDE: i32 = 110;

pub struct Labeller<'a> {
    pub world: &'a World,
    pub city: &'a City,
    pub viewer: &'a Viewer,
    pub placards: &'a Placards,
    pub replaying: Option<EventId>,
}

impl Labeller<'_> {
    /// Where two would overlap, what was found wins, then the selected building, then the newer.
    pub fn labels(&self, selected: Option<EventId>, now: f64) -> Vec<Label> {
        let is_new =
            |it: &Standing| it.progress(now - LINGERS) < 1.0 && Some(it.event.id) != selected;
        let petitioned = self.city.buildings().rev().filter(|it| !it.building.infill);
        let newest = petitioned.take(MOST_BUILDINGS).filter(is_new);
        let mut labels = Vec::new();
        let buildings = selected.and_then(|id| self.city.building(id)).into_iter().chain(newest);
        let wanted = self.goal().into_iter().chain(buildings.filter_map(|it| self.building(it)));
        for label in wanted.filter_map(|label| self.in_the_clear(label)) {
            if !is_crowded(&labels, label.at) {
                labels.push(label);
            }
        }
        if self.viewer.stats().distance >= OVERVIEW_METRES {
            self.add_neighbourhoods(&mut labels);
        }
        labels
    }

    /// A walker has the compass instead.
    fn goal(&self) -> Option<Label> {
        let goal = self.world.live.way.goal.read();
        let hit = &goal.as_ref().filter(|_| !self.viewer.is_walking())?.hit;
        let height = self.city.building(hit.event).map_or(0.0, |it| diorama::height(&it));
        let at = self.point(hit.cells, height)?;
        Some(Label { name: hit.name.clone(), detail: Some(hit.detail.clone()), petition: None, at })
    }

    /// Its size is reckoned from its letters, since it is not in the page yet.
    fn in_the_clear(&self, label: Label) -> Option<Label> {
        let letters = |text: &str| text.chars().count() as i32;
        let ((x, y), name) = (label.at, 9 * letters(&label.name));
        let (width, above, below, leeway) = match &label.detail {
            Some(detail) => (name.max(6 * letters(detail)), 56, 0, MOST_SLIDE),
            None => (name, 11, 11, 0),
        };
        let half = width / 2 + 12;
        let overlap = |y| self.placards.overlap([(x - half, y - above), (x + half, y + below)]);
        let slide = overlap(y);
        let is_clear = slide <= leeway && overlap(y + slide) == 0;
        is_clear.then_some(Label { at: (x, y + slide), ..label })
    }

    fn building(&self, standing: Standing) -> Option<Label> {
        let at = self.point(standing.building.lot, diorama::height(&standing))?;
        let replay = if Some(standing.event.id) == self.replaying { "replay · " } else { "" };
        let detail = format!("{replay}{}", selection::whereabouts(self.world, self.city, standing));
        let name = selection::name_of(self.world, standing)?;
        Some(Label { name, detail: Some(detail), petition: selection::petition_for(standing), at })
    }

    /// Those on screen, oldest first, as many as fit.
    fn add_neighbourhoods(&self, labels: &mut Vec<Label>) {
        let (width, height) = (pixels(window().inner_width()), pixels(window().inner_height()));
        for &(id, neighbourhood) in self.city.neighbourhoods() {
            let middle = neighbourhood.area.middle();
            let Some(at) = self.point(middle.into(), 0.0) else { continue };
            let on_screen = (0..width).contains(&at.0) && (0..height).contains(&at.1);
            let is_built_up =
                || self.city.buildings_in(Rect::from(middle).grown(BUILT_UP)).next().is_some();
            if on_screen && labels.len() < MOST_LABELS && !is_crowded(labels, at) && is_built_up() {
                // A name on its way keeps its place, so that others are not sent for in vain.
                let name = self.world.gazetteer.name(id, middle).unwrap_or_default();
                labels.extend(self.in_the_clear(Label { name, detail: None, petition: None, at }));
            }
        }
        labels.retain(|label| !label.name.is_empty());
    }

    fn point(&self, ground: Rect, height: f32) -> Option<(i32, i32)> {
        self.viewer.project(ground, height).map(|(x, y)| (x as i32, y as i32))
    }
}

fn is_crowded(labels: &[Label], (x, y): (i32, i32)) -> bool {
    labels.iter().any(|it| (it.at.0 - x).abs() < ELBOW_ROOM.0 && (it.at.1 - y).abs() < ELBOW_ROOM.1)
}

fn pixels<E>(length: Result<wasm_bindgen::JsValue, E>) -> i32 {
    length.ok().and_then(|length| length.as_f64()).unwrap_or_default() as i32
}

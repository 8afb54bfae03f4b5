//! The names that float over the picture: of new buildings, the selected one, and neighbourhoods.

use std::rc::Rc;

use city::{City, EventId, Rect, Standing};
use leptos::prelude::window;
use render::Viewer;

use super::selection;
use crate::{browser::World, viewport::Label};

/// The most buildings under construction that are labelled at once.
const MOST_BUILDINGS: usize = 6;
/// A new building keeps its label for this many seconds after it is finished.
const LINGERS: f64 = 6.0;
/// Neighbourhoods are named when the camera is this many metres away, or more.
const OVERVIEW_METRES: f32 = 420.0;
const MOST_NEIGHBOURHOODS: usize = 14;
/// The room that a neighbourhood's name keeps round itself, in CSS pixels.
const ELBOW_ROOM: (i32, i32) = (170, 70);

pub struct Labeller<'a> {
    pub world: &'a Rc<World>,
    pub city: &'a City,
    pub viewer: &'a Viewer,
    pub replaying: Option<EventId>,
}

impl Labeller<'_> {
    /// Later ones lie on top.
    pub fn labels(&self, selected: Option<EventId>, now: f64) -> Vec<Label> {
        let is_new =
            |it: &Standing| it.progress(now - LINGERS) < 1.0 && Some(it.event.id) != selected;
        let petitioned = self.city.buildings().rev().filter(|it| !it.building.infill);
        let newest = petitioned.take(MOST_BUILDINGS).filter(is_new);
        let buildings = newest.chain(selected.and_then(|id| self.city.building(id)));
        let mut labels = self.neighbourhoods();
        labels.extend(buildings.filter_map(|it| self.building(it)));
        labels
    }

    fn building(&self, standing: Standing) -> Option<Label> {
        let at = self.point(standing.building.lot, diorama::height(&standing))?;
        let replay = if Some(standing.event.id) == self.replaying { "replay · " } else { "" };
        let detail = format!("{replay}{}", selection::whereabouts(self.world, self.city, standing));
        let name = selection::name_of(self.world, standing)?;
        Some(Label { name, detail: Some(detail), petition: selection::petition_for(standing), at })
    }

    /// Those on screen, oldest first, as many as fit.
    fn neighbourhoods(&self) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        if self.viewer.stats().distance < OVERVIEW_METRES {
            return labels;
        }
        let (width, height) = (pixels(window().inner_width()), pixels(window().inner_height()));
        for &(id, neighbourhood) in self.city.neighbourhoods() {
            let Some((x, y)) = self.point(neighbourhood.area, 0.0) else { continue };
            let crowds = |it: &Label| {
                (it.at.0 - x).abs() < ELBOW_ROOM.0 && (it.at.1 - y).abs() < ELBOW_ROOM.1
            };
            if (0..width).contains(&x) && (0..height).contains(&y) && !labels.iter().any(crowds) {
                // A name on its way keeps its place, so that others are not sent for in vain.
                let name = self.world.name(id, neighbourhood.area.middle()).unwrap_or_default();
                labels.push(Label { name, detail: None, petition: None, at: (x, y) });
            }
            if labels.len() == MOST_NEIGHBOURHOODS {
                break;
            }
        }
        labels.retain(|label| !label.name.is_empty());
        labels
    }

    fn point(&self, ground: Rect, height: f32) -> Option<(i32, i32)> {
        self.viewer.project(ground, height).map(|(x, y)| (x as i32, y as i32))
    }
}

fn pixels<E>(length: Result<wasm_bindgen::JsValue, E>) -> i32 {
    length.ok().and_then(|length| length.as_f64()).unwrap_or_default() as i32
}

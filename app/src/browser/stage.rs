//! Drawing the page's city, frame after frame. Only the lazy island reaches this code, so the
//! diorama and the renderer stay out of the first download.

use std::rc::Rc;

use city::{City, EventId, PetitionId, Standing, clock};
use diorama::Diorama;
use leptos::{html::Canvas, prelude::*};
use render::Viewer;

use super::{World, labels::Labeller, probe, view_link::ViewLink};
use crate::viewport::Overlay;

/// A longer gap between frames, as after a hidden tab, moves the camera no further than this.
const LONGEST_STEP: f64 = 0.5;

/// Starts drawing once the canvas is in the page.
pub fn raise_curtain(canvas: NodeRef<Canvas>, overlay: Overlay) {
    canvas.on_load(move |canvas| {
        let ViewLink { at, hour, quality } = ViewLink::of_this_page();
        match (Viewer::with_quality(canvas, quality), World::get()) {
            (Ok(viewer), Some(world)) => {
                let (diorama, drawn_at) = (Diorama::default(), world.now());
                run(Stage {
                    world,
                    overlay,
                    viewer,
                    diorama,
                    hour,
                    arrival: at,
                    selected: None,
                    drawn_at,
                });
            }
            (Err(error), _) => overlay.fault.set(Some(error.to_string())),
            (_, None) => {}
        }
    });
}

fn run(mut stage: Stage) {
    request_animation_frame(move || {
        untrack(|| stage.frame());
        run(stage);
    });
}

struct Stage {
    world: Rc<World>,
    overlay: Overlay,
    viewer: Viewer,
    diorama: Diorama,
    /// Holds the light still.
    hour: Option<f32>,
    /// Where a view link opens, until the camera has been put there.
    arrival: Option<EventId>,
    selected: Option<EventId>,
    drawn_at: f64,
}

impl Stage {
    fn frame(&mut self) {
        let world = Rc::clone(&self.world);
        let (city, now) = (world.city.borrow(), world.now());
        if city.version() == 0 {
            return;
        }
        self.steer(&city);
        let dt = (now - self.drawn_at).clamp(0.0, LONGEST_STEP) as f32;
        self.drawn_at = now;
        let hour = self.hour.unwrap_or_else(|| clock::hour(city.founded(), now));
        self.viewer.draw(&mut self.diorama, &city, now, hour, dt);
        probe::record(city.version(), self.viewer.stats());

        let labels = Labeller { world: &world, city: &city, viewer: &self.viewer }
            .labels(self.selected, now);
        if *self.overlay.labels.read() != labels {
            self.overlay.labels.set(labels);
        }
        if !self.overlay.drawn.get() {
            self.overlay.drawn.set(true);
        }
    }

    fn steer(&mut self, city: &City) {
        let live = self.world.live;
        if let Some(it) = self.arrival.take().and_then(|id| city.building(id)) {
            self.viewer.jump_to(it.building.lot, diorama::height(&it));
            self.select(Some(it));
        }
        // A trace can outrun the stream, so the destination waits here for its building.
        if let Some(it) = live.destination.get().and_then(|id| city.building(id)) {
            self.viewer.fly_to(it.building.lot, diorama::height(&it));
            self.select(Some(it));
            live.destination.set(None);
        }
        if let Some(ray) = self.viewer.take_click() {
            self.select(diorama::pick(city, ray).and_then(|id| city.building(id)));
        }
    }

    fn select(&mut self, standing: Option<Standing>) {
        self.selected = standing.map(|it| it.event.id);
        if let Some(it) = standing.filter(|it| it.event.petition_id != PetitionId::GENESIS) {
            self.world.live.subject.set(Some(it.event.petition_id));
        }
    }
}

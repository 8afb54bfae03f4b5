//! The picture on a permalink: one building or fix, in a city that is loaded once and not followed.

use std::rc::Rc;

use city::{
    City, EventId, Standing,
    clock::{GOLDEN_HOUR, SETTLED},
};
use diorama::{Diorama, Outlook};
use leptos::{html::Canvas, prelude::*, task::spawn_local};
use render::{Scene, Viewer};
use web_sys::HtmlCanvasElement;

use super::{
    frames::{self, update},
    replay::{self, Replay},
    tier,
};
use crate::{
    browser::{Gazetteer, fetch},
    showcase::Exhibit,
};

/// However long the works took.
const REPLAY_SECONDS: f64 = 12.0;

/// Whatever goes wrong, the page's poster stays, and that is all that needs saying.
pub fn exhibit(
    canvas: NodeRef<Canvas>,
    exhibit: Exhibit,
    city_id: String,
    version: u32,
    sight: EventId,
) {
    canvas.on_load(move |canvas| {
        let Ok(mut viewer) = Viewer::with_quality(canvas.clone(), tier::remembered()) else {
            return;
        };
        viewer.embed();
        spawn_local(async move {
            let Some(city) = fetch::city(&city_id, version).await else { return };
            let lag = (latest(&city) - frames::clock()).max(0.0);
            // A fix stands beside that day's figures, and its road may have jammed again since.
            let is_a_fix = replay::works(&city, sight).is_some();
            let city = if is_a_fix { city.retold(sight.0, |event| event.t) } else { city };
            let ((diorama, replay), gazetteer) = (Default::default(), Gazetteer::of_this_page());
            let mut plinth =
                Plinth { exhibit, canvas, viewer, diorama, city, gazetteer, sight, lag, replay };
            if plinth.aim().is_some() {
                frames::each(move |dt| untrack(|| plinth.frame(dt)));
            }
        });
    });
}

struct Plinth {
    exhibit: Exhibit,
    canvas: HtmlCanvasElement,
    viewer: Viewer,
    diorama: Diorama,
    city: City,
    gazetteer: Rc<Gazetteer>,
    sight: EventId,
    /// By how many seconds this machine's clock is slow, at least. With no stream, that is all it knows.
    lag: f64,
    /// With the share of it that has run.
    replay: Option<(Replay, f64)>,
}

impl Plinth {
    /// None if the city has no such sight.
    fn aim(&mut self) -> Option<()> {
        match self.city.building(self.sight) {
            Some(it) => self.viewer.jump_to(it.building.lot, diorama::height(&it)),
            None => self.viewer.jump_to_road(replay::works(&self.city, self.sight)?),
        }
        Some(())
    }

    fn frame(&mut self, dt: f32) {
        if !self.is_on_screen() {
            return;
        }
        self.run_replay(f64::from(dt));
        let idle = self.present();
        let (city, now) = match &self.replay {
            Some((Replay { city, span, .. }, gone)) => {
                (city, span.start() + (span.end() - span.start()) * gone)
            }
            None => (&self.city, idle),
        };
        // Traffic needs the log in order of time, which a building's replay upsets.
        let in_order = if self.city.building(self.sight).is_some() { &self.city } else { city };
        let (log, name) = (Some(in_order.log()), &|it: Standing| self.gazetteer.sign(it));
        let outlook = &Outlook::default();
        let scene = Scene {
            city,
            log,
            outlook,
            now,
            idle,
            hour: GOLDEN_HOUR,
            dt,
            name,
            city_name: None,
            milestones: &[],
        };
        self.viewer.draw(&mut self.diorama, scene);

        let (stats, exhibit) = (self.viewer.stats(), self.exhibit);
        let is_whole = exhibit.drawn.get() || stats.pending_chunks == 0;
        update(exhibit.drawn, is_whole && stats.draw_calls > 0);
        update(exhibit.replayed, self.replay.as_ref().map(|(_, gone)| (gone * 100.0) as u8));
    }

    fn run_replay(&mut self, dt: f64) {
        if let Some((replay, gone)) = &mut self.replay {
            if *gone > 0.0 || self.viewer.stats().pending_chunks == 0 {
                *gone += dt / REPLAY_SECONDS;
            } else {
                self.viewer.hurry();
            }
            if *gone >= 1.0 {
                replay.unsettle(&mut self.diorama);
                self.replay = None;
                self.viewer.hurry();
            }
        }
        if self.exhibit.replay_wanted.try_update_untracked(std::mem::take) == Some(true) {
            let replay = Replay::of_building(&self.city, self.sight, self.present() + SETTLED)
                .or_else(|| Replay::of_fix(&self.city, self.sight));
            replay.iter().for_each(|replay| replay.unsettle(&mut self.diorama));
            self.replay = replay.map(|replay| (replay, 0.0));
            self.viewer.hurry();
        }
    }

    /// For reduced motion it stands still.
    fn present(&self) -> f64 {
        if render::prefers_calm() {
            latest(&self.city) + SETTLED
        } else {
            frames::clock() + self.lag
        }
    }

    fn is_on_screen(&self) -> bool {
        let place = self.canvas.get_bounding_client_rect();
        let height = window().inner_height().ok().and_then(|height| height.as_f64());
        place.bottom() > 0.0 && height.is_none_or(|height| place.top() < height)
    }
}

fn latest(city: &City) -> f64 {
    city.log().last().map_or(0.0, |event| event.t)
}

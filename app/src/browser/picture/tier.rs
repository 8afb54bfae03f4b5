//! The quality tier. It is settled in a first visit's opening seconds and then remembered, because
//! a picture that coarsens in the middle of a visit is jarring.

use leptos::prelude::window;
use render::Quality;

const KEY: &str = "quality";
/// The trial lasts this many seconds, and is failed by fewer frames than this.
const TRIAL: (f32, u32) = (3.0, 60);

pub fn named(name: &str) -> Option<Quality> {
    match name {
        "low" => Some(Quality::Low),
        "high" => Some(Quality::High),
        _ => None,
    }
}

pub fn remembered() -> Option<Quality> {
    named(&window().local_storage().ok()??.get_item(KEY).ok()??)
}

pub fn remember(quality: Quality) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(KEY, if quality == Quality::High { "high" } else { "low" });
    }
}

/// Counts the first frames on a device that has no tier yet.
#[derive(Default)]
pub struct Trial {
    seconds: f32,
    frames: u32,
}

impl Trial {
    /// Once the trial is over, whether the device kept up.
    pub fn count(&mut self, dt: f32) -> Option<bool> {
        self.seconds += dt;
        self.frames += 1;
        (self.seconds >= TRIAL.0).then_some(self.frames >= TRIAL.1)
    }
}

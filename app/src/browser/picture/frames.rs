//! The loop that every picture runs in.

use leptos::prelude::*;

/// A longer gap between frames, as after a hidden tab, counts as this many seconds.
const LONGEST_STEP: f64 = 0.5;

/// Calls `draw` for each frame, with the seconds since the one before.
pub fn each(draw: impl FnMut(f32) + 'static) {
    after(clock(), draw);
}

fn after(last: f64, mut draw: impl FnMut(f32) + 'static) {
    request_animation_frame(move || {
        let now = clock();
        draw((now - last).clamp(0.0, LONGEST_STEP) as f32);
        after(now, draw);
    });
}

/// This machine's time, in Unix seconds.
pub fn clock() -> f64 {
    js_sys::Date::now() / 1000.0
}

/// Leaves the page alone when nothing has changed, as in most frames.
pub fn update<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read() != value {
        signal.set(value);
    }
}

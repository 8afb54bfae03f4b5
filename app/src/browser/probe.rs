//! `window.__app`, through which scripts and tests can ask what the page has drawn.

use std::cell::RefCell;

use js_sys::{JSON, Object, Reflect};
use leptos::prelude::window;
use render::Stats;
use serde::Serialize;
use wasm_bindgen::{JsValue, closure::Closure};

use super::World;

#[derive(Serialize)]
struct Report {
    /// The city's version in the last frame.
    version: u32,
    frames: u32,
    #[serde(flatten)]
    stats: Stats,
}

thread_local! {
    static LATEST: RefCell<Option<Report>> = const { RefCell::new(None) };
}

/// Notes a frame. The first one installs `window.__app`.
pub fn record(version: u32, stats: Stats) {
    let frames = LATEST.take().map_or(0, |report| report.frames) + 1;
    LATEST.set(Some(Report { version, frames, stats }));
    if frames == 1 {
        let app = Object::new();
        for (name, method) in [("stats", last_frame as fn() -> JsValue), ("stateHash", state_hash)]
        {
            let method = Closure::<dyn Fn() -> JsValue>::new(method).into_js_value();
            _ = Reflect::set(&app, &name.into(), &method);
        }
        _ = Reflect::set(&window(), &"__app".into(), &app);
    }
}

fn last_frame() -> JsValue {
    JSON::parse(&LATEST.with_borrow(serde_json::to_string).unwrap_or_default()).unwrap_or_default()
}

fn state_hash() -> JsValue {
    World::get().map(|world| world.city.borrow().state_hash()).into()
}

//! `window.__app`, through which scripts and tests can steer the picture and ask what it drew.

use std::{cell::RefCell, rc::Rc};

use diorama::{
    life::{Sort, Toy},
    traffic::{Figure, Mover},
};
use js_sys::{JSON, Object, Reflect};
use leptos::prelude::{Write, window};
use render::Stats;
use serde::Serialize;
use wasm_bindgen::{JsValue, closure::Closure};

use super::stage::Stage;
use crate::{browser::World, hud::Request};

#[derive(Serialize)]
struct Report {
    /// Of the city as it is drawn.
    version: u32,
    now: f64,
    hour: f32,
    /// The one that the sky is most like, and how hard it rains, from 0 to 1.
    weather: &'static str,
    rain: f32,
    lens: Option<&'static str>,
    theme: &'static str,
    frames: u32,
    memory_bytes: usize,
    #[serde(flatten)]
    stats: Stats,
}

type Method = fn(&mut Stage, JsValue) -> JsValue;

const METHODS: [(&str, Method); 7] = [
    ("stats", stats),
    ("cars", cars),
    ("toys", toys),
    ("stateHash", state_hash),
    ("seek", seek),
    ("tick", tick),
    ("look", look),
];

pub fn install(stage: &Rc<RefCell<Stage>>) {
    let app = Object::new();
    for (name, method) in METHODS {
        let stage = Rc::clone(stage);
        let method = Closure::<dyn Fn(JsValue) -> JsValue>::new(move |argument| {
            method(&mut stage.borrow_mut(), argument)
        });
        _ = Reflect::set(&app, &name.into(), &method.into_js_value());
    }
    _ = Reflect::set(&window(), &"__app".into(), &app);
}

fn stats(stage: &mut Stage, _: JsValue) -> JsValue {
    let live = stage.world.city.borrow();
    let (city, now) = stage.timeline.moment(&live, stage.world.now());
    let memory = Reflect::get(&wasm_bindgen::memory(), &"buffer".into())
        .and_then(|it| Reflect::get(&it, &"byteLength".into()));
    let outlook = stage.optics.shown();
    let report = Report {
        version: city.version(),
        now,
        hour: stage.timeline.light(city.founded(), now),
        weather: outlook.weather.weather().name(),
        rain: outlook.air().rain,
        lens: outlook.lens().map(|lens| lens.id),
        theme: outlook.theme.id,
        frames: stage.frames,
        memory_bytes: memory.ok().and_then(|bytes| bytes.as_f64()).unwrap_or_default() as usize,
        stats: stage.viewer.stats(),
    };
    to_js(&report)
}

#[derive(Serialize)]
struct Car {
    id: u32,
    /// In metres, and metres a second.
    x: f32,
    z: f32,
    speed: f32,
}

fn cars(stage: &mut Stage, _: JsValue) -> JsValue {
    let now = stage.timeline.moment(&stage.world.city.borrow(), stage.world.now()).1;
    let car = |Mover { figure, frame, seed }| {
        let Figure::Vehicle(_, speed) = figure else { return None };
        Some(Car { id: seed, x: frame.translation.x, z: frame.translation.z, speed })
    };
    to_js(&stage.viewer.movers(now).filter_map(car).collect::<Vec<_>>())
}

/// What the last frame drew of the city's life, each as its sort and its place in metres.
fn toys(stage: &mut Stage, _: JsValue) -> JsValue {
    let described = |toy: &Toy| {
        let sort = match toy.sort {
            Sort::Boat(_) => "boat",
            Sort::Blimp => "blimp",
            Sort::Biplane | Sort::Helicopter | Sort::Airliner => "aircraft",
            Sort::Burst(_) => "firework",
            Sort::Engine => "train",
            Sort::Vapour | Sort::Rocket | Sort::Coach => return None,
        };
        Some((sort, toy.frame.translation.to_array()))
    };
    to_js(&stage.viewer.toys().iter().filter_map(described).collect::<Vec<_>>())
}

fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).unwrap_or_default()).unwrap_or_default()
}

/// A promise, since the checksum's tables are fetched only for whoever asks.
fn state_hash(stage: &mut Stage, _: JsValue) -> JsValue {
    #[leptos::lazy]
    fn checksum(world: Rc<World>) -> u32 {
        world.city.borrow().state_hash()
    }
    let hash = checksum(Rc::clone(&stage.world));
    wasm_bindgen_futures::future_to_promise(async move { Ok(hash.await.into()) }).into()
}

/// Holds the picture at a time in Unix seconds. With none it goes live again.
fn seek(stage: &mut Stage, t: JsValue) -> JsValue {
    hold(stage, t.as_f64(), 0.0)
}

/// Moves the camera on by some seconds, and the timelapse or else the held time.
fn tick(stage: &mut Stage, dt: JsValue) -> JsValue {
    let dt = dt.as_f64().filter(|dt| dt.is_finite()).unwrap_or_default();
    if stage.timeline.film().is_some() {
        stage.step(dt.max(0.0) as f32);
        return JsValue::UNDEFINED;
    }
    let now = stage.timeline.moment(&stage.world.city.borrow(), stage.world.now()).1;
    hold(stage, Some(now + dt), dt as f32)
}

fn hold(stage: &mut Stage, t: Option<f64>, dt: f32) -> JsValue {
    let world = Rc::clone(&stage.world);
    // Any journey that is still waiting for a frame was asked for before this one.
    world.live.requests.write_untracked().retain(|it| !matches!(it, Request::Travel(_)));
    stage.seek(&world.city.borrow(), t.filter(|t| t.is_finite()), None);
    stage.step(dt);
    JsValue::UNDEFINED
}

/// Cuts to the building that an event placed.
fn look(stage: &mut Stage, id: JsValue) -> JsValue {
    let world = Rc::clone(&stage.world);
    let city = world.city.borrow();
    if let Some(standing) = id.as_string().and_then(|id| city.building(id.parse().ok()?)) {
        stage.look_at(standing);
    }
    stage.step(0.0);
    JsValue::UNDEFINED
}

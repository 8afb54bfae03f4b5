//! Finding out what there is to hear.
//!
//! It asks the picture through `window.__app`, as any script would, so a frame pays nothing for sound.

use city::{City, Standing, clock::SETTLED, traffic::Ratio};
use diorama::{Motion, Weather};
use js_sys::{Function, Reflect};
use leptos::prelude::*;
use sound::{Car, Ear, Scene, Works};
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::World;

/// The most building sites that are listened to, the newest.
const SITES: usize = 12;

/// None until there is a picture. The `last` scene's sites need not be worked out again.
pub fn listen(world: &World, last: &Scene) -> Option<Scene> {
    let app = field(&window(), "__app");
    let ask = |method| field(&app, method).dyn_into::<Function>().ok()?.call0(&app).ok();
    let (stats, cars) = (ask("stats")?, ask("cars")?);
    let car = |index: u32| {
        let car = Reflect::get(&cars, &index.into()).ok().filter(|it| !it.is_undefined())?;
        Some(Car { place: ["x", "z"].map(|it| number(&car, it)), speed: number(&car, "speed") })
    };
    let [target, eye] =
        ["target", "eye"].map(|it| ["0", "2"].map(|axis| number(&field(&stats, it), axis)));
    let is_walking = field(&stats, "walking").as_bool()?;
    let (place, distance) =
        if is_walking { (eye, 0.0) } else { (target, number(&stats, "distance")) };
    let (live, now) = (world.live, world.now());
    let is_live = live.moment.read_untracked().is_none();
    let worst = live.traffic.read_untracked().worst.clone();
    Some(Scene {
        ear: Ear { place, ahead: [target[0] - eye[0], target[1] - eye[1]], distance },
        now,
        hour: number(&stats, "hour"),
        rain: number(&stats, "rain"),
        is_snowing: field(&stats, "weather").as_string()? == Weather::Snow.name(),
        cars: (0..).map_while(car).collect(),
        works: if is_live {
            works(world, &world.city.borrow(), now, &last.works)
        } else {
            Vec::new()
        },
        granted: live.granted.get_untracked(),
        jam: worst.filter(|it| it.ratio >= Ratio::JAMMED).map(|it| it.cells),
    })
}

fn works(world: &World, city: &City, now: f64, known: &[Works]) -> Vec<Works> {
    let site = |standing: Standing| {
        let (lot, begun) = (standing.building.lot, standing.event.t);
        let is_known = |it: &&Works| it.lot == lot && it.levels.iter().all(|&t| t >= begun);
        if let Some(works) = known.iter().find(is_known) {
            return Some(works.clone());
        }
        let mut levels: Vec<f64> = Vec::new();
        for part in world.recipes.get()?(standing).iter().filter(|it| it.motion == Motion::Rise) {
            if let Err(place) = levels.binary_search_by(|t| t.total_cmp(&part.born)) {
                levels.insert(place, part.born);
            }
        }
        Some(Works { lot, levels })
    };
    let lately = city.buildings().rev().take_while(|it| now - it.event.t < SETTLED);
    lately.take(SITES).filter_map(site).collect()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn number(object: &JsValue, name: &str) -> f32 {
    field(object, name).as_f64().unwrap_or_default() as f32
}

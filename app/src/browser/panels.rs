//! What Find, the minimap and the ticker need of the browser.

use city::{Cell, City, EventId, Standing, directory::Hit};
use gloo_net::http::Request;
use leptos::prelude::window;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{World, fetch};
use crate::api::Problem;

/// The most pages of a visitor's entries in the ledger whose buildings are marked.
const OWN_PAGES: usize = 5;

pub fn with_city<T>(look: impl FnOnce(&City) -> T) -> Option<T> {
    World::get().map(|world| look(&world.city.borrow()))
}

/// None while it is being fetched, and once it has been erased.
pub fn name_of(standing: Standing) -> Option<String> {
    World::get()?.gazetteer.sign(standing)
}

/// Fails with a sentence for the visitor.
pub async fn find(typed: &str, Cell { x, z }: Cell) -> Result<Vec<Hit>, String> {
    let unreachable = |_| "City hall could not be reached. Try again.".to_owned();
    let path = format!("/api/find?q={}&x={x}&z={z}", js_sys::encode_uri_component(typed));
    let response = Request::get(&path).send().await.map_err(unreachable)?;
    if response.ok() {
        response.json().await.map_err(unreachable)
    } else {
        Err(response.json().await.map_or_else(unreachable, |Problem { error }| error))
    }
}

pub async fn own_buildings() -> Vec<EventId> {
    let (mut own, mut before) = (Vec::new(), None);
    for _ in 0..OWN_PAGES {
        let Ok(page) = fetch::mine(before).await else { break };
        own.extend(page.petitions.iter().flat_map(|it| &it.buildings).map(|built| built.event));
        before = page.next;
        if before.is_none() {
            break;
        }
    }
    own
}

/// Red, green, blue and alpha, for each of the canvas's pixels.
pub fn show_pixels(canvas: &HtmlCanvasElement, pixels: &[u8]) {
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), canvas.width());
    if let (Ok(Some(pen)), Ok(image)) = (canvas.get_context("2d"), image) {
        _ = pen.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0);
    }
}

pub fn remembered(switch: &str) -> Option<bool> {
    Some(window().local_storage().ok()??.get_item(switch).ok()?? == "on")
}

pub fn remember(switch: &str, is_on: bool) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(switch, if is_on { "on" } else { "off" });
    }
}

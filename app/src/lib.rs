//! The pages, the islands that come alive in the browser, and the server functions.
//!
//! Pages are functions from data to HTML: the server loads, and they only present.

// A view's type nests as deeply as its markup.
#![recursion_limit = "256"]

pub mod api;
pub mod console;
pub mod hud;
pub mod links;
mod paperwork;
mod report;
pub mod showcase;
pub mod viewport;

/// The city's name, unless its host gives it another.
pub const DEFAULT_NAME: &str = "NEMOCITY";

#[cfg(feature = "ssr")]
pub mod pages;

#[cfg(feature = "hydrate")]
mod browser;
/// The server renders an island's first state and runs none of its effects.
#[cfg(not(feature = "hydrate"))]
mod browser {
    use city::{Cell, City, EventId, directory::Hit};
    use leptos::{
        html::Canvas,
        prelude::{NodeRef, RwSignal},
        web_sys::HtmlCanvasElement,
    };

    use crate::{
        hud::Live,
        showcase::{Exhibit, Shared},
        viewport::Overlay,
    };

    pub fn go_live(_: Live, _: &crate::hud::Opening) {}
    pub fn follow_card(_: Overlay) {}
    pub fn run_console(_: RwSignal<Option<crate::console::Notice>>) {}
    pub fn watch(_: Vec<city::PetitionId>, _: u32) {}
    pub fn raise_curtain(_: NodeRef<Canvas>, _: Overlay) {}
    pub fn exhibit(_: NodeRef<Canvas>, _: Exhibit, _: String, _: u32, _: EventId) {}
    pub async fn share(_: String, _: String) -> Shared {
        Shared::default()
    }
    pub fn with_city<T>(_: impl FnOnce(&City) -> T) -> Option<T> {
        None
    }
    pub fn name_of(_: city::Standing) -> Option<String> {
        None
    }
    pub async fn find(_: &str, _: Cell) -> Result<Vec<Hit>, String> {
        Ok(Vec::new())
    }
    pub async fn own_buildings() -> Vec<EventId> {
        Vec::new()
    }
    pub fn mixer(_: Live) -> impl leptos::IntoView {}
    pub fn show_pixels(_: &HtmlCanvasElement, _: &[u8]) {}
    pub fn remembered(_: &str) -> Option<bool> {
        None
    }
    pub fn remember(_: &str, _: bool) {}
}

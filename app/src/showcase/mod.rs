//! The islands of a permalink: what the petition built, live in 3D, the share button, and the
//! watch for amendments.

mod share;

use city::{EventId, PetitionId};
use leptos::{html::Canvas, prelude::*};
pub use share::{Share, Shared, Sharer};

use crate::{
    browser,
    hud::{Glyph, PLAY},
};

/// What the showcase and its picture tell each other.
#[derive(Clone, Copy, Default)]
pub struct Exhibit {
    pub drawn: RwSignal<bool>,
    /// Set by the button, until the next frame.
    pub replay_wanted: RwSignal<bool>,
    /// The percentage of a replay that has run.
    pub replayed: RwSignal<Option<u8>>,
}

/// Fills the positioned element that holds it, and shows nothing until it has drawn.
#[island(lazy)]
pub fn Showcase(city_id: String, version: u32, sight: EventId) -> impl IntoView {
    let (canvas, exhibit) = (NodeRef::<Canvas>::new(), Exhibit::default());
    browser::exhibit(canvas, exhibit, city_id, version, sight);
    let is_replaying = Memo::new(move |_| exhibit.replayed.get().is_some());
    let progress = move || format!("{}%", exhibit.replayed.get().unwrap_or_default());
    view! {
        <div class="showcase" class:drawn=exhibit.drawn>
            <canvas
                node_ref=canvas
                role="application"
                aria-label="What was built, in 3D. Q and E turn, and plus and minus zoom."
            ></canvas>
            <p role="status">{move || is_replaying.get().then(|| view! {
                <span class="placard replay" style=("--gone", progress)>"Replay"</span>
            })}</p>
            <button class="placard watch" on:click=move |_| exhibit.replay_wanted.set(true)>
                <Glyph path=PLAY />"Watch it being built"
            </button>
        </div>
    }
}

/// Keeps a page true, that shows these petitions as they were at a version.
#[island(lazy)]
pub fn Watch(petitions: Vec<PetitionId>, version: u32) -> impl IntoView {
    browser::watch(petitions, version);
}

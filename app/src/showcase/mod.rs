//! The islands of a permalink: what the petition built, live in 3D, the share button, and the
//! watch for amendments.

mod share;

use city::{EventId, PetitionId};
use hall::wire::Trace;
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

/// Keeps the page true to its trace, whose [`gist`] it has `shown`.
#[island(lazy)]
pub fn Watch(petition: PetitionId, version: u32, shown: String) -> impl IntoView {
    browser::watch(petition, version, shown);
}

/// It differs whenever a moderator has changed what a permalink says.
pub fn gist(trace: &Trace) -> String {
    let mut gist = [&*trace.text, trace.blurb().unwrap_or_default()].concat();
    for built in &trace.buildings {
        gist.extend([&*built.name, &built.whereabouts(), if built.demolished { "-" } else { "+" }]);
    }
    gist.extend(trace.paperwork.iter().map(|paperwork| &*paperwork.raw));
    gist
}

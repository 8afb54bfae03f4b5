//! The island that shows the city. It is loaded lazily, so the form works before WebGL arrives.

mod card;

pub use card::Card;
use city::{EventId, PetitionId};
use leptos::prelude::*;

use crate::browser;

/// CSS pixels.
pub type Point = (i32, i32);

/// What the picture asks the page to show over it.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub labels: RwSignal<Vec<Label>>,
    /// Whose card is open, what it says, and the petition and the vibe that it quotes.
    pub carded: RwSignal<Option<EventId>>,
    pub card: RwSignal<Option<Card>>,
    pub quoted: RwSignal<Option<String>>,
    pub vibe: RwSignal<Option<String>>,
    /// The id and text of each rule that shaped that building.
    pub reasons: RwSignal<Vec<(&'static str, &'static str)>>,
    /// Whether Enter has been pressed on the picture since the last frame.
    pub entered: RwSignal<bool>,
    /// Where each thumb came down, and where it is.
    pub sticks: RwSignal<[Option<(Point, Point)>; 2]>,
    pub drawn: RwSignal<bool>,
    /// Why there is no picture.
    pub fault: RwSignal<Option<String>>,
}

/// A name that floats over a building, or lies on a neighbourhood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// A neighbourhood has none.
    pub detail: Option<String>,
    pub petition: Option<PetitionId>,
    pub at: Point,
}

#[island(lazy)]
pub fn Viewport() -> impl IntoView {
    let (canvas, overlay) = (NodeRef::<leptos::html::Canvas>::new(), Overlay::default());
    browser::raise_curtain(canvas, overlay);
    browser::follow_card(overlay);
    let close = move || {
        overlay.carded.set(None);
        _ = canvas.get_untracked().map(|canvas| canvas.focus());
    };
    let escape = move |key: leptos::ev::KeyboardEvent| {
        if key.key() == "Escape" {
            close();
        }
    };
    view! {
        <div class="viewport" class:drawn=overlay.drawn on:keydown=escape>
            <canvas
                node_ref=canvas
                tabindex="0"
                role="application"
                aria-label="The city in 3D. Arrow keys move, Q and E turn, plus and minus zoom, and Enter opens the card of the building in the middle."
                on:keydown=move |key| overlay.entered.update(|entered| *entered |= key.key() == "Enter")
            ></canvas>
            // A card says all that a label does, and holds still to be read.
            <div class="labels" aria-hidden="true">{move || overlay.labels.get().into_iter().map(label).collect_view()}</div>
            <div class="labels">{move || overlay.sticks.get().into_iter().flatten().map(stick).collect_view()}</div>
            <div aria-live="polite">{move || overlay.card.get().map(|it| card::view(it, overlay, close))}</div>
            {move || overlay.fault.get().map(|fault| view! {
                <p class="placard no-picture">
                    {fault} " You can still petition, and read " <a href="/ledger">"the ledger"</a> "."
                </p>
            })}
        </div>
    }
}

fn label(Label { name, detail, petition, at }: Label) -> impl IntoView {
    let permalink = petition.map(crate::links::permalink);
    let class = if detail.is_some() { "label" } else { "district" };
    view! {
        <a class=class href=permalink tabindex="-1" style:transform=translate(at)>
            <strong dir="auto">{name}</strong>
            <span>{detail}</span>
        </a>
    }
}

fn stick((origin, knob): (Point, Point)) -> impl IntoView {
    view! {
        <span class="stick" style:transform=translate(origin)></span>
        <span class="stick knob" style:transform=translate(knob)></span>
    }
}

fn translate((x, y): Point) -> String {
    format!("translate({x}px, {y}px)")
}

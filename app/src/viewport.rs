//! The island that shows the city. It is loaded lazily, so the form works before WebGL arrives.

use city::PetitionId;
use leptos::prelude::*;

use crate::browser;

/// What the picture asks the page to show over it.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub labels: RwSignal<Vec<Label>>,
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
    /// CSS pixels.
    pub at: (i32, i32),
}

#[island(lazy)]
pub fn Viewport() -> impl IntoView {
    let (canvas, overlay) = (NodeRef::new(), Overlay::default());
    browser::raise_curtain(canvas, overlay);
    view! {
        <div class="viewport" class:drawn=overlay.drawn>
            <canvas
                node_ref=canvas
                tabindex="0"
                role="img"
                aria-label="The city in 3D. Drag or use the arrow keys to look around. The ledger lists its buildings."
            ></canvas>
            <div class="labels">{move || overlay.labels.get().into_iter().map(label).collect_view()}</div>
            {move || overlay.fault.get().map(|fault| view! {
                <p class="placard no-picture">
                    {fault} " You can still petition, and read " <a href="/ledger">"the ledger"</a> "."
                </p>
            })}
        </div>
    }
}

fn label(Label { name, detail, petition, at: (x, y) }: Label) -> impl IntoView {
    let permalink = petition.map(|petition| format!("/ledger/{petition}"));
    let class = if detail.is_some() { "label" } else { "district" };
    view! {
        <a class=class href=permalink style:transform=format!("translate({x}px, {y}px)")>
            <strong dir="auto">{name}</strong>
            <span>{detail}</span>
        </a>
    }
}

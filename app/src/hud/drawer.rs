//! The drawers of the tool bar, and the one that holds the paperwork.

use hall::wire::{Matter, Trace};
use leptos::{
    html::{Details, Summary},
    prelude::*,
};

use super::{Live, tools::Glyph};
use crate::paperwork;

const PAPER: &str = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";
const NOTHING_FILED: &str =
    "Nothing is filed yet. Send a petition, and see here what city hall wrote.";

/// It is a `<details>`, so it opens without JavaScript too, and opening one shuts the other.
#[component]
pub fn Pullout(
    class: &'static str,
    glyph: &'static str,
    label: &'static str,
    title: &'static str,
    is_open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let (details, handle) = (NodeRef::<Details>::new(), NodeRef::<Summary>::new());
    let follow = move || is_open.set(details.get_untracked().is_some_and(|it| it.open()));
    // It may have been opened before the page came alive.
    details.on_load(move |_| follow());
    let shut = move || {
        if let Some(details) = details.get_untracked().filter(|it| it.open()) {
            details.set_open(false);
            _ = handle.get_untracked().map(|handle| handle.focus());
        }
    };
    Effect::watch(move || is_open.get(), move |&is_open, _, _| (!is_open).then(shut), false);
    let escape = move |key: leptos::ev::KeyboardEvent| {
        if key.key() == "Escape" {
            shut();
        }
    };
    view! {
        <details class=["pullout ", class].concat() name="pullout" node_ref=details on:toggle=move |_| follow() on:keydown=escape>
            <summary class="tool" node_ref=handle><Glyph path=glyph /><span>{label}</span></summary>
            <div class="placard contents" tabindex="0" role="region" aria-label=title>{children()}</div>
        </details>
    }
}

#[component]
pub fn Drawer(live: Live) -> impl IntoView {
    let contents = move || match live.in_drawer.get() {
        Some(trace) => file(trace).into_any(),
        None => view! { <p class="quiet">{NOTHING_FILED}</p> }.into_any(),
    };
    view! {
        <Pullout class="drawer" glyph=PAPER label="Paperwork" title="Paperwork" is_open=live.drawer_open>
            {contents}
        </Pullout>
    }
}

fn file(trace: Trace) -> impl IntoView {
    let title = match (trace.matter, trace.chosen()) {
        (Matter::Petition, _) => trace.text.clone(),
        (Matter::Fix, Some(chosen)) => chosen.fix.name(),
        (Matter::Fix, None) => "Nothing was built".to_owned(),
    };
    view! {
        <a class="eyebrow" href=crate::links::permalink(trace.petition_id)>{trace.reference()}</a>
        <h2 class:petition=trace.matter == Matter::Petition dir="auto">{title}</h2>
        {trace.ruling.as_ref().map(|it| view! { <p class="diagnosis">{it.diagnosis.clone()}</p> })}
        {paperwork::sheet(trace)}
    }
}

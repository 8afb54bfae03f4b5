//! The paperwork drawer. It is a `<details>`, so it opens without JavaScript too.

use hall::wire::{Matter, Trace};
use leptos::{
    html::{Details, Summary},
    prelude::*,
};

use super::{Live, tools::Glyph};
use crate::paperwork;

const PAPER: &str = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";

#[component]
pub fn Drawer(live: Live) -> impl IntoView {
    let (details, handle) = (NodeRef::<Details>::new(), NodeRef::<Summary>::new());
    let toggled = move |_| live.drawer_open.set(details.get().is_some_and(|it| it.open()));
    let escape = move |key: leptos::ev::KeyboardEvent| {
        if let Some(details) = details.get().filter(|_| key.key() == "Escape") {
            details.set_open(false);
            _ = handle.get().map(|handle| handle.focus());
        }
    };
    let contents = move || {
        match live.in_drawer.get() {
        Some(trace) => file(trace).into_any(),
        None => view! {
            <p class="quiet">"Nothing is filed yet. Send a petition, and see here what city hall wrote."</p>
        }
        .into_any(),
    }
    };
    view! {
        <details class="drawer" node_ref=details on:toggle=toggled on:keydown=escape>
            <summary class="tool" node_ref=handle><Glyph path=PAPER /><span>"Paperwork"</span></summary>
            <div class="placard contents" tabindex="0" role="region" aria-label="Paperwork">{contents}</div>
        </details>
    }
}

fn file(trace: Trace) -> impl IntoView {
    let title = match (trace.matter, trace.chosen()) {
        (Matter::Petition, _) => trace.text.clone(),
        (Matter::Fix, Some(chosen)) => chosen.fix.name(),
        (Matter::Fix, None) => "Nothing was built".to_owned(),
    };
    view! {
        <a class="eyebrow" href=format!("/ledger/{}", trace.petition_id)>{trace.reference()}</a>
        <h2 class:petition=trace.matter == Matter::Petition dir="auto">{title}</h2>
        {trace.ruling.as_ref().map(|it| view! { <p class="diagnosis">{it.diagnosis.clone()}</p> })}
        {paperwork::sheet(trace)}
    }
}

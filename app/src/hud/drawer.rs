//! The drawers of the menu, and the one that holds the paperwork.

use hall::wire::{Matter, Status, Trace};
use leptos::{
    either::Either,
    html::{Details, Div},
    prelude::*,
    wasm_bindgen::JsCast,
    web_sys::{Element, HtmlElement},
};

use super::{
    Live,
    panel::{self, Lazy},
    tools::Glyph,
};
use crate::paperwork;

const PAPER: &str = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";
const NOTHING_FILED: &str =
    "Nothing is filed yet. Send a petition, and see here what city hall wrote.";

/// A `<details>` that takes the menu's place while it is open. Escape leads back to the menu, and
/// setting `is_open` to false puts both away.
#[component]
pub fn Pullout<V: IntoView + 'static>(
    class: &'static str,
    glyph: &'static str,
    label: &'static str,
    title: &'static str,
    is_open: RwSignal<bool>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let details = NodeRef::<Details>::new();
    let follow = move || is_open.set(details.get_untracked().is_some_and(|it| it.open()));
    // It may have been opened before the page came alive.
    details.on_load(move |_| follow());
    let if_open = move || details.get_untracked().filter(|it| it.open());
    let put_away = move || {
        let details = if_open()?;
        details.set_open(false);
        details.closest(".menu[open]").ok()?.inspect(shut)
    };
    Effect::watch(
        move || is_open.get(),
        move |&is_open, _, _| _ = (!is_open).then(put_away),
        false,
    );
    let escape = move |key: leptos::ev::KeyboardEvent| {
        if let Some(details) = if_open().filter(|_| key.key() == "Escape") {
            key.stop_propagation();
            shut(&details);
        }
    };
    view! {
        <details class=["pullout ", class].concat() name="pullout" node_ref=details on:toggle=move |_| follow() on:keydown=escape>
            <summary class="tool"><Glyph path=glyph /><span>{label}</span></summary>
            <div class="contents" tabindex="0" role="region" aria-label=title>{children.into_inner()()}</div>
        </details>
    }
}

/// Shuts a `<details>`, and gives its summary the focus.
pub fn shut(details: &Element) {
    _ = details.remove_attribute("open");
    _ = details.first_element_child().map(|it| it.unchecked_into::<HtmlElement>().focus());
}

/// `latest` is for a browser that runs no script. Any other fetches what the drawer shows.
#[component]
pub fn Drawer(live: Live, latest: Option<Trace>) -> impl IntoView {
    // The switch keeps the paperwork's code out of the first download.
    let html = if cfg!(feature = "ssr") { filed(latest, false).to_html() } else { String::new() };
    let written = NodeRef::<Div>::new();
    written.on_load(|written| written.remove());
    view! {
        <Pullout class="drawer" glyph=PAPER label="Paperwork" title="Paperwork" is_open=live.drawer_open>
            <div node_ref=written inner_html=html></div>
            <Lazy live panel=panel::paperwork when=live.drawer_open />
        </Pullout>
    }
}

pub fn contents(live: Live) -> impl IntoView {
    move || filed(live.in_drawer.get(), live.subject.read().is_some())
}

fn filed(trace: Option<Trace>, is_coming: bool) -> impl IntoView {
    let excuse = if is_coming { "Looking in the ledger…" } else { NOTHING_FILED };
    match trace {
        Some(trace) => Either::Left(file(trace)),
        None => Either::Right(view! { <p class="quiet">{excuse}</p> }),
    }
}

fn file(trace: Trace) -> impl IntoView {
    let title = match (trace.matter, trace.chosen()) {
        _ if trace.status == Status::Erased => trace.headline(),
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

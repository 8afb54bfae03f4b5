//! Every key, in one table: the sheet that `?` opens is made from it, and so are the shortcuts.

use leptos::{ev, prelude::*, web_sys::Element};

use super::{Live, minimap, modal::Modal, panel, panel::Lazy};

/// The keys, with spaces between them; what they do; and the doing of it, if it is the page's.
type Key = (&'static str, &'static str, Option<fn(Live)>);

const KEYS: [(&str, &[Key]); 4] = [
    (
        "Anywhere",
        &[
            ("/", "Find a place", Some(|live| live.open.find.set(live.has_picture()))),
            ("M", "Show or hide the map", Some(minimap::toggle)),
            ("?", "These keys", Some(|live| live.open.keys.set(true))),
            ("Esc", "Close, or stop walking", None),
        ],
    ),
    (
        "Exploring",
        &[
            ("W A S D", "Move, as the arrows do", None),
            ("Q E", "Turn", None),
            ("R V", "Tilt", None),
            ("+ −", "Zoom", None),
            ("Enter", "Open a card", None),
        ],
    ),
    (
        "On foot",
        &[
            ("F", "Start or stop walking", None),
            ("W A S D", "Walk", None),
            ("← →", "Turn", None),
            ("Shift", "Run", None),
        ],
    ),
    (
        "In history",
        &[
            ("← →", "Step by a petition", None),
            ("PgUp PgDn", "Step by a tenth", None),
            ("Home End", "The founding, the present", None),
        ],
    ),
];

#[component]
pub fn Keys(live: Live) -> impl IntoView {
    Effect::new(move || _ = window_event_listener(ev::keydown, move |key| obey(live, &key)));
    view! {
        <Modal class="placard keys" label="Keys" is_open=live.open.keys>
            <button class="close" aria-label="Close the keys" on:click=move |_| live.open.keys.set(false)>"×"</button>
            <Lazy live panel=panel::keys when=live.open.keys />
        </Modal>
    }
}

fn obey(live: Live, key: &ev::KeyboardEvent) {
    let is_typing = event_target::<Element>(key)
        .matches("select, input:not([type=range], [type=radio], [type=checkbox])");
    // Control with Alt is AltGr, which some keyboards need for a slash.
    if is_typing != Ok(false) || key.repeat() || key.meta_key() || key.ctrl_key() != key.alt_key() {
        return;
    }
    let (pressed, mut keys) = (key.key(), KEYS.iter().flat_map(|(_, keys)| *keys));
    if let Some(act) = keys.find_map(|it| it.2.filter(|_| it.0.eq_ignore_ascii_case(&pressed))) {
        key.prevent_default();
        act(live);
    }
}

pub fn sheet(_: Live) -> impl IntoView {
    let row = |&(keys, does, _): &Key| {
        let keys = keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view();
        view! { <dt>{keys}</dt><dd>{does}</dd> }
    };
    let group = |(title, keys): (&'static str, &[Key])| {
        view! { <section><h3>{title}</h3><dl>{keys.iter().map(row).collect_view()}</dl></section> }
    };
    view! {
        <div class="contents" tabindex="0" role="region" aria-label="All the keys">
            <h2>"Keys"</h2>
            {KEYS.map(group)}
        </div>
    }
}

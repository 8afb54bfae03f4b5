//! The Find box. Its field is always in the page, so that no keystroke waits for the list's code.

mod hits;

pub use hits::hits;
use leptos::{ev::KeyboardEvent, html::Input, prelude::*};

use super::{
    Glyph, Live,
    modal::Modal,
    panel::{self, Lazy},
};

pub const LENS: &str = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21";

/// What the field and its list tell each other.
#[derive(Clone, Copy, Default)]
pub struct Enquiry {
    typed: RwSignal<String>,
    /// How many hits there are, and which of them Enter would take.
    count: RwSignal<usize>,
    active: RwSignal<usize>,
    /// It waits here for the answer to the last keystroke.
    choice: RwSignal<Option<Choice>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// On foot for a walker, and otherwise by air.
    Go,
    Fly,
}

#[component]
pub fn Find(live: Live) -> impl IntoView {
    let (Enquiry { typed, count, active, choice }, input) = (live.enquiry, NodeRef::<Input>::new());
    let ask = move |words: String| {
        typed.set(words);
        active.set(0);
        choice.set(None);
    };
    Effect::new(move || {
        if let Some(input) = input.get().filter(|_| !live.open.find.get()) {
            input.set_value("");
            ask(String::new());
            count.set(0);
        }
    });
    let press = move |key: KeyboardEvent| {
        let count = count.get().max(1);
        match &*key.key() {
            _ if key.is_composing() => return,
            "ArrowDown" => active.set((active.get() + 1) % count),
            "ArrowUp" => active.set((active.get() + count - 1) % count),
            "Enter" => choice.set(Some(if key.shift_key() { Choice::Fly } else { Choice::Go })),
            _ => return,
        }
        key.prevent_default();
    };
    view! {
        <Modal class="placard find" label="Find" is_open=live.open.find>
            <div class="field">
                <Glyph path=LENS />
                <input
                    node_ref=input
                    role="combobox"
                    aria-label="Find a building, kind, street or neighbourhood"
                    aria-autocomplete="list"
                    aria-controls="hits"
                    aria-expanded=move || (count.get() > 0).to_string()
                    aria-activedescendant=move || (count.get() > 0).then(|| format!("hit-{}", active.get()))
                    placeholder="A name, a street, “a cafe”…"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    on:input=move |event| ask(event_target_value(&event))
                    on:keydown=press
                />
                <button class="close" aria-label="Close Find" on:click=move |_| live.open.find.set(false)>"×"</button>
            </div>
            <Lazy live panel=panel::hits when=live.open.find />
        </Modal>
    }
}

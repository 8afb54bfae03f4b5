//! Passing a link on: through the device's share sheet, else the clipboard, else by hand.

use leptos::{html::Input, prelude::*, task::spawn_local};

use crate::{
    browser,
    hud::{Glyph, show_for},
};

const OUTBOX: &str = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";
const NOTICE_SECONDS: u64 = 4;

/// What came of pressing the button.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet has said all that there is to say, or was cancelled.
    #[default]
    Quietly,
    Copied,
    /// The browser would do neither, so the visitor must copy this link.
    ByHand(String),
}

#[island(lazy)]
pub fn Share(url: String, title: String) -> impl IntoView {
    view! { <Sharer url title label="Share" /> }
}

/// It is hidden until the page is alive. The `url` may be relative to the page.
#[component]
pub fn Sharer(
    #[prop(into)] url: Signal<String>,
    #[prop(into)] title: Signal<String>,
    label: &'static str,
) -> impl IntoView {
    let (is_alive, shared) = (RwSignal::new(false), RwSignal::new(Shared::Quietly));
    Effect::new(move || is_alive.set(true));
    let share = move |_| {
        let sharing = browser::share(url.get(), title.get());
        spawn_local(async move {
            match sharing.await {
                Shared::Copied => show_for(shared, Shared::Copied, NOTICE_SECONDS, Shared::Quietly),
                other => shared.set(other),
            }
        });
    };
    let notice = move || match shared.get() {
        Shared::Quietly => None,
        Shared::Copied => Some(view! { <span class="tip">"Link copied"</span> }.into_any()),
        Shared::ByHand(url) => Some(by_hand(url, shared).into_any()),
    };
    view! {
        <span class="share" hidden=move || !is_alive.get()>
            <button type="button" title=label on:click=share><Glyph path=OUTBOX /><span>{label}</span></button>
            <span aria-live="polite">{notice}</span>
        </span>
    }
}

fn by_hand(url: String, shared: RwSignal<Shared>) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    field.on_load(|field| {
        _ = field.focus();
        field.select();
    });
    view! {
        <label class="tip">
            "Copy this link"
            <input node_ref=field readonly value=url on:blur=move |_| shared.set(Shared::Quietly) />
        </label>
    }
}

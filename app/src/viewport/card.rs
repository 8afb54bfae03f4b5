//! The card of a building that the visitor has picked.

use city::PetitionId;
use leptos::prelude::*;

use super::Overlay;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: String,
    pub whereabouts: String,
    pub petition: Option<PetitionId>,
    pub is_infill: bool,
}

pub(super) fn view(card: Card, overlay: Overlay, close: impl Fn() + 'static) -> impl IntoView {
    let Card { name, whereabouts, petition, is_infill } = card;
    let origin = match (petition, is_infill) {
        (Some(_), _) => None,
        (None, true) => Some("Families moved in here to be near their work."),
        (None, false) => Some("It has stood since the city was founded."),
    };
    let reasons = move || {
        let item = |(id, text)| view! { <li>{text} " " <small>{id}</small></li> };
        overlay.reasons.get().into_iter().map(item).collect_view()
    };
    view! {
        <article class="placard card">
            <button class="close" aria-label="Close the card" on:click=move |_| close()>"×"</button>
            <h2 dir="auto">{name}</h2>
            <p class="quiet">{whereabouts}</p>
            {move || overlay.vibe.get().map(|vibe| view! { <p class="vibe" dir="auto">{vibe}</p> })}
            {origin.map(|origin| view! { <p class="origin">{origin}</p> })}
            {move || overlay.quoted.get().map(|text| view! { <p class="petition" dir="auto">{text}</p> })}
            <details>
                <summary>"Why it looks like this"</summary>
                <ul>{reasons}</ul>
            </details>
            {petition.map(|id| view! {
                <a href=crate::links::permalink(id)>"Permalink"</a>
                {crate::report::form(id)}
            })}
        </article>
    }
}

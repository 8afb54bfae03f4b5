//! The search form, and the links that turn a filter on or off.

use city::Kind;
use hall::wire::Search;
use leptos::prelude::*;

use crate::pages::links;

pub fn form(search: &Search, neighbourhoods: Vec<String>) -> AnyView {
    let kept = [("fixes", search.fixes), ("mine", search.mine)].into_iter().filter(|&(_, on)| on);
    let kept = kept.map(|(name, _)| view! { <input type="hidden" name=name value="1" /> });
    let suggestions = neighbourhoods.into_iter().map(|name| view! { <option value=name></option> });
    view! {
        <form class="placard finder" role="search" action="/ledger">
            <label class="words">
                <span>"Search"</span>
                <input type="search" name="q" dir="auto" value=search.words.clone() placeholder="A name, or any word of a petition" />
            </label>
            <label>
                <span>"Kind"</span>
                <select name="kind"><option value="">"Any"</option>{kinds(search.kind)}</select>
            </label>
            <label>
                <span>"Neighbourhood"</span>
                <input name="neighbourhood" list="neighbourhoods" autocomplete="off" value=search.neighbourhood.clone() placeholder="Anywhere" />
            </label>
            <datalist id="neighbourhoods">{suggestions.collect_view()}</datalist>
            {kept.collect_view()}
            <button class="primary">"Find"</button>
        </form>
    }
    .into_any()
}

fn kinds(chosen: Option<Kind>) -> impl IntoView {
    let option = move |&kind: &Kind| {
        view! { <option value=kind.spec().id selected=Some(kind) == chosen>{kind.label()}</option> }
    };
    let family = |kinds: &[Kind]| {
        let name = kinds.first().map(|kind| format!("{:?}", kind.family()));
        view! { <optgroup label=name>{kinds.iter().map(option).collect_view()}</optgroup> }
    };
    Kind::ALL.chunk_by(|a, b| a.family() == b.family()).map(family).collect_view()
}

/// Each link keeps the rest of the search.
pub fn switches(search: &Search) -> AnyView {
    let switch = |label: &str, is_on: bool, flip: fn(&mut Search)| {
        let mut flipped = search.first_page();
        flip(&mut flipped);
        let undo = is_on.then(|| format!("Remove the filter: {label}"));
        view! {
            <a class="switch" class:on=is_on href=links::ledger(&flipped) aria-label=undo>
                <span dir="auto">{label.to_owned()}</span>
            </a>
        }
    };
    let words = search.words.as_ref().map(|words| format!("“{words}”"));
    let switches = [
        Some(switch("Mine", search.mine, |it| it.mine ^= true)),
        Some(switch("Traffic fixes", search.fixes, |it| it.fixes ^= true)),
        words.map(|words| switch(&words, true, |it| it.words = None)),
        search.kind.map(|kind| switch(kind.label(), true, |it| it.kind = None)),
        search.neighbourhood.as_ref().map(|name| switch(name, true, |it| it.neighbourhood = None)),
    ];
    switches.into_iter().flatten().collect_view().into_any()
}

//! One petition in brief: as a card in the ledger, and as an entry of the feed.

use hall::wire::{Search, Status, Trace};
use leptos::prelude::*;

use crate::pages::{
    document::date,
    links,
    permalink::{cause, lede, tags},
};

/// The pictures of the cards after these wait until they are scrolled to.
const FIRST_ROW: usize = 4;

pub fn card(trace: &Trace, search: &Search, place: usize) -> AnyView {
    let id = trace.petition_id;
    let is_granted = trace.status == Status::Granted;
    let picture = is_granted.then(|| {
        let loading = if place < FIRST_ROW { "eager" } else { "lazy" };
        view! { <img loading=loading src=links::picture(id, "thumbnail.jpg") width="480" height="360" alt="" /> }
    });
    let is_gone = trace.fix.is_none() && trace.buildings.iter().all(|built| built.demolished);
    let stamp =
        (is_granted && is_gone).then_some("Demolished").or(trace.sample.then_some("Sample"));
    view! {
        <li class="entry" class:pending=!is_granted>
            <div class="thumbnail">
                {picture}
                {stamp.map(|stamp| view! { <span class="stamp">{stamp}</span> })}
            </div>
            <div class="about">
                <h2><a dir="auto" href=links::permalink(id)>{trace.headline()}</a></h2>
                {cause(trace)}
                <p class="blurb" dir="auto">{lede(trace)}</p>
                {tags(trace, search)}
                <p class="eyebrow"><span>{format!("No. {}", id.0)}</span>{date(trace.finished.unwrap_or(trace.submitted))}</p>
            </div>
        </li>
    }
    .into_any()
}

/// HTML that stands alone, for a feed reader.
pub fn excerpt(origin: &str, trace: &Trace) -> String {
    let picture = origin.to_owned() + &links::picture(trace.petition_id, "thumbnail.jpg");
    let places = (trace.buildings.iter())
        .map(|it| format!("{}: {} at {}.", it.name, it.kind.label(), it.whereabouts()));
    view! {
        <p><img src=picture width="480" height="360" alt=trace.headline() /></p>
        <blockquote>{cause(trace)}</blockquote>
        <p dir="auto">{lede(trace)}</p>
        <p>{Vec::from_iter(places).join(" ")}</p>
    }
    .to_html()
}

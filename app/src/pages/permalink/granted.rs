//! The page of a granted petition, which is the one that gets passed round.

use city::{CELL_METRES, EventId, clock};
use hall::wire::{Built, Matter, Search, Trace};
use leptos::prelude::*;

use super::{Setting, file, heading, pictures, tags};
use crate::{
    pages::{Site, links, notice::invitation, sharing::Card},
    report,
    showcase::{Share, Watch},
};

pub fn card(origin: &str, trace: &Trace) -> Card {
    Card {
        url: origin.to_owned() + &links::permalink(trace.petition_id),
        image: origin.to_owned() + &links::picture(trace.petition_id, "card.png"),
        alt: pictures::alt(trace),
    }
}

pub fn page(site: &Site, setting: &Setting, trace: &Trace) -> AnyView {
    let Card { url, .. } = card(setting.origin, trace);
    let title = site.title(&trace.headline());
    let neighbours = trace.buildings.iter().filter_map(|built| built.neighbour);
    let petitions = Vec::from_iter(neighbours.chain([trace.petition_id]));
    let buildings = trace.buildings.iter().map(|built| building(built, trace.buildings.len() > 1));
    view! {
        <article class="feature" class:roadworks=trace.matter == Matter::Fix>
            {pictures::of(setting, trace)}
            <div class="deed">
                {heading(trace)}
                <ul class="sites">{buildings.collect_view()}{works(trace)}</ul>
                {tags(trace, &Search::default())}
                <div class="ways">
                    {trace.sight().map(|sight| visits(setting, trace, sight))}
                    <Share url title />
                </div>
                {report::form(trace.petition_id)}
            </div>
        </article>
        <Watch petitions version=setting.version />
        {invitation("What would you build?")}
        {file(trace)}
    }
    .into_any()
}

/// The city today, and once the scaffolding was down.
fn visits(setting: &Setting, trace: &Trace, sight: EventId) -> impl IntoView + use<> {
    let version = trace.buildings.last().map_or(sight, |built| built.event).0;
    let opened = trace.finished.map(|t| clock::opening_day(setting.founded, t));
    let standing = trace.buildings.iter().find(|built| !built.demolished).map(|built| built.event);
    view! {
        {standing.or(trace.fix).map(|id| view! { <a class="primary" href=format!("/?at={id}")>"See it in the city"</a> })}
        {opened.map(|t| view! {
            <a class="moment" href=format!("{}&at={sight}", links::moment(t, version))>"The day it opened"</a>
        })}
    }
}

fn building(built: &Built, is_one_of_several: bool) -> impl IntoView + use<> {
    let name = is_one_of_several.then(|| {
        view! { <a dir="auto" href=format!("/?at={}", built.event)>{built.name.clone()}</a> }
    });
    view! {
        <li>
            {name}
            <span>{built.whereabouts()}</span>
            {built.demolished.then(|| view! { <span class="shortfall">"A moderator has had it demolished."</span> })}
            {built.vibe.clone().map(|vibe| view! { <span class="vibe" dir="auto">{vibe}</span> })}
            {built.shortfall.clone().map(|note| view! { <span class="shortfall">{note}</span> })}
        </li>
    }
}

fn works(trace: &Trace) -> Option<impl IntoView + use<>> {
    let fix = &trace.chosen()?.fix;
    let metres = fix.road.cells.len().saturating_sub(1) * CELL_METRES as usize;
    Some(
        view! { <li><span>{format!("{metres} m of roadworks, to relieve {}", fix.jam_name())}</span></li> },
    )
}

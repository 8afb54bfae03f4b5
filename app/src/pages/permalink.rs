//! One petition's page. Its address never changes, from the queue to the ledger.

use city::{CELL_METRES, EventId};
use hall::wire::{Built, Matter, Status, Trace};
use leptos::prelude::*;

use super::{
    Site,
    document::{Head, date},
    notice::petition_form,
};
use crate::paperwork;

pub fn permalink(site: &Site, trace: Trace) -> String {
    let title = headline(&trace);
    let lede = lede(&trace);
    let head = Head {
        title: Some(title.clone()),
        description: Some(lede.clone()),
        refresh: trace.status.is_pending(),
        ..Head::default()
    };
    let verdict = if trace.sample { "Sample".to_owned() } else { format!("{:?}", trace.status) };
    let is_refused = trace.reason.is_some() && trace.matter == Matter::Petition;
    site.paper(head, move || {
        view! {
            <article class="deed">
                <p class="eyebrow"><span>{trace.reference()}</span>{date(trace.submitted)}</p>
                <h1 dir="auto">{title}</h1>
                <p class="lede" dir="auto">{lede}</p>
                <div class="asked">
                    {cause(&trace)}
                    <p class="stamp" class:granted=trace.status == Status::Granted>{verdict}</p>
                </div>
                <ul class="sites">{trace.buildings.iter().map(building).collect_view()}{works(&trace)}</ul>
                {is_refused.then(|| petition_form(trace.text.clone()))}
            </article>
            {paperwork::sheet(trace).map(|sheet| view! {
                <section class="file"><h2>"Paperwork"</h2>{sheet}</section>
            })}
        }
    })
}

/// The visitor's words, or what the City Engineer found.
pub(super) fn cause(trace: &Trace) -> impl IntoView + use<> {
    let (class, words) = match (trace.matter, &trace.ruling) {
        (Matter::Petition, _) => ("petition", &*trace.text),
        (Matter::Fix, Some(ruling)) => ("diagnosis", &*ruling.diagnosis),
        (Matter::Fix, None) => ("diagnosis", "A call for the City Engineer"),
    };
    view! { <p class=class dir="auto">{words.to_owned()}</p> }
}

pub(super) fn headline(trace: &Trace) -> String {
    let works = trace.chosen().map(|chosen| chosen.fix.name());
    let names = trace.buildings.iter().map(|built| built.name.as_str());
    let names: Vec<&str> = names.chain(works.as_deref()).collect();
    match names.as_slice() {
        [] if trace.status.is_pending() => "At city hall".to_owned(),
        [] => "Nothing was built".to_owned(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

fn lede(trace: &Trace) -> String {
    match trace.reason.as_deref().or(trace.blurb()) {
        Some(words) => words.to_owned(),
        None => {
            format!("{}. This page follows it.", trace.matter.progress(trace.position.unwrap_or(1)))
        }
    }
}

fn building(built: &Built) -> impl IntoView + use<> {
    let place = format!("{} at {}", built.kind.label(), built.whereabouts());
    sight(built.event, built.name.clone(), place, built.shortfall.clone())
}

fn works(trace: &Trace) -> Option<impl IntoView + use<>> {
    let fix = &trace.chosen()?.fix;
    let metres = (fix.road.cells.len() - 1) * CELL_METRES as usize;
    Some(sight(trace.fix?, fix.name(), format!("{}, {metres} m", fix.label()), None))
}

fn sight(event: EventId, name: String, place: String, shortfall: Option<String>) -> impl IntoView {
    view! {
        <li>
            <div>
                <strong dir="auto">{name}</strong>
                <span class="quiet">{place}</span>
                {shortfall.map(|note| view! { <span class="shortfall">{note}</span> })}
            </div>
            <a class="primary" href=format!("/?at={event}")>"See it in the city"</a>
        </li>
    }
}

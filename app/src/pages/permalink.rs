//! One petition's page. Its address never changes, from the queue to the ledger.

mod granted;
mod pictures;

use hall::wire::{Matter, Search, Status, Trace};
use leptos::prelude::*;

use super::{
    Site,
    document::{Head, date_and_time},
    links,
    notice::petition_form,
};
use crate::paperwork;

/// Where a permalink is served from, and the city as it then stands.
pub struct Setting<'a> {
    pub origin: &'a str,
    pub city_id: &'a str,
    pub version: u32,
    pub founded: f64,
}

pub fn permalink(site: &Site, setting: &Setting, trace: &Trace) -> String {
    let is_granted = trace.status == Status::Granted;
    let head = Head {
        title: Some(trace.headline()),
        description: Some(lede(trace)),
        islands: is_granted,
        refresh: trace.status.is_pending() || trace.status == Status::Held,
        card: is_granted.then(|| granted::card(setting.origin, trace)),
        ..Head::default()
    };
    site.paper(
        head,
        || if is_granted { granted::page(site, setting, trace) } else { private(trace) },
    )
}

/// What only its petitioner sees: its way through the queue, or why it came to nothing. An
/// erased one says only that, to anyone.
fn private(trace: &Trace) -> AnyView {
    let is_refused = trace.status.came_to_nothing() && trace.matter == Matter::Petition;
    view! {
        <div class="narrow">
            <article class="deed">
                {heading(trace)}
                {trace.status.is_pending().then(|| steps(trace.status))}
                {is_refused.then(|| petition_form(trace.text.clone()))}
            </article>
            {file(trace)}
        </div>
    }
    .into_any()
}

fn steps(status: Status) -> impl IntoView {
    let steps = [
        (Status::Queued, "In the queue"),
        (Status::Reading, "Being read"),
        (Status::Granted, "Built"),
    ];
    let step =
        |(step, label)| view! { <li aria-current=(step == status).then_some("step")>{label}</li> };
    view! {
        <ol class="steps">{steps.map(step)}</ol>
        <p class="quiet">"This page follows it. Nobody else can see it until it is granted."</p>
    }
}

fn heading(trace: &Trace) -> AnyView {
    let verdict = if trace.sample { "Sample".to_owned() } else { format!("{:?}", trace.status) };
    view! {
        <p class="eyebrow"><span>{trace.reference()}</span>{date_and_time(trace.submitted)}</p>
        <h1 dir="auto">{trace.headline()}</h1>
        <p class="lede" dir="auto">{lede(trace)}</p>
        <div class="asked" hidden=trace.status == Status::Erased>
            {cause(trace)}
            <p class="stamp" class:granted=trace.status == Status::Granted>{verdict}</p>
        </div>
    }
    .into_any()
}

fn file(trace: &Trace) -> Option<impl IntoView + use<>> {
    let sheet = paperwork::sheet(trace.clone())?;
    Some(view! { <section class="file"><h2>"Paperwork"</h2>{sheet}</section> })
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

pub(super) fn lede(trace: &Trace) -> String {
    match trace.reason.as_deref().or(trace.blurb()) {
        Some(words) => words.to_owned(),
        None if trace.status.is_pending() => {
            format!("{}.", trace.matter.progress(trace.position.unwrap_or(1)))
        }
        None => trace.reference(),
    }
}

/// Links that narrow a search to each of the petition's kinds and neighbourhoods.
pub(super) fn tags(trace: &Trace, search: &Search) -> AnyView {
    let search = || search.first_page();
    let kinds = trace.buildings.iter().map(|built| {
        let family = format!("{:?}", built.kind.family()).to_lowercase();
        (Some(family), built.kind.label().to_owned(), Search { kind: Some(built.kind), ..search() })
    });
    let fix = trace.chosen().map(|chosen| {
        (Some("fix".to_owned()), chosen.fix.label().to_owned(), Search { fixes: true, ..search() })
    });
    let places = trace.buildings.iter().filter_map(|built| built.neighbourhood.clone());
    let places =
        places.map(|name| (None, name.clone(), Search { neighbourhood: Some(name), ..search() }));
    let mut tags = Vec::new();
    for tag in kinds.chain(fix).chain(places) {
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    let link = |(family, label, search)| {
        view! { <a class="tag" data-family=family href=links::ledger(&search)>{label}</a> }
    };
    view! { <p class="tags">{tags.into_iter().map(link).collect_view()}</p> }.into_any()
}

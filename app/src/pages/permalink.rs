//! One petition's page. Its address never changes, from the queue to the ledger.

use hall::wire::{Built, Status, Trace};
use leptos::prelude::*;

use super::{
    Site,
    document::{Head, date},
    notice::petition_form,
};
use crate::paperwork::PaperworkSheet;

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
    let Trace {
        petition_id, status, reason, text, submitted, permit, paperwork, buildings, ..
    } = trace;
    site.paper(head, || {
        view! {
            <article class="deed">
                <p class="eyebrow"><span>{format!("Petition no. {}", petition_id.0)}</span>{date(submitted)}</p>
                <h1 dir="auto">{title}</h1>
                <p class="lede" dir="auto">{lede}</p>
                <div class="asked">
                    <p class="petition" dir="auto">{text.clone()}</p>
                    <p class="stamp" class:granted=status == Status::Granted>{verdict}</p>
                </div>
                <ul class="sites">{buildings.into_iter().map(building).collect_view()}</ul>
                {reason.map(|_| petition_form(text))}
            </article>
            {paperwork.map(|paperwork| view! {
                <section class="file">
                    <h2>"Paperwork"</h2>
                    <PaperworkSheet paperwork permit />
                </section>
            })}
        }
    })
}

pub(super) fn headline(trace: &Trace) -> String {
    let names: Vec<&str> = trace.buildings.iter().map(|built| built.name.as_str()).collect();
    match names.as_slice() {
        [] if trace.status.is_pending() => "At city hall".to_owned(),
        [] => "Nothing was built".to_owned(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

fn lede(trace: &Trace) -> String {
    match (&trace.reason, &trace.permit, trace.position) {
        (Some(reason), ..) => reason.clone(),
        (_, Some(permit), _) => permit.blurb.clone(),
        (.., Some(place @ 2..)) => {
            format!("Your petition is number {place} in the queue. This page follows it.")
        }
        _ => "City hall is reading your petition. This page follows it.".to_owned(),
    }
}

fn building(built: Built) -> impl IntoView {
    let place = format!("{} at {}", built.kind.label(), built.whereabouts());
    let Built { event, name, shortfall, .. } = built;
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

//! The desk's front page: the traces in a tray, as they come.

use hall::{
    desk::{Case, Docket, Outlook, Sift, Tray, short},
    wire::{Matter, Status, Trace},
};
use leptos::prelude::*;

use super::{Frame, actions, ago, by_visitor, empty, file_of, hint, sifted};
use crate::pages::links;

const ONE_ADDRESS: &str = "All recent visitors come from one address, and share its allowance. \
    If they are not a class, name your proxy in CITY_TRUSTED_PROXIES.";

pub fn traces(frame: &Frame, sift: &Sift, docket: Result<Docket, String>) -> String {
    let first_page = || Sift { before: None, ..sift.clone() };
    frame.page("Traces", || {
        let kept = [("tray", Some(sift.tray.id())), ("visitor", sift.visitor.clone())];
        let kept = kept.map(|(name, value)| value.map(|it| view! { <input type="hidden" name=name value=it /> }));
        let visitor = sift.visitor.as_ref().map(|visitor| {
            let href = sifted(&Sift { visitor: None, ..first_page() });
            view! { <a class="only" href=href title="Show everyone’s">{format!("Visitor {}", short(visitor))}</a> }
        });
        let list = docket.map_or_else(empty, |docket| list(sift, &docket));
        view! {
            <h1 class="unseen">"Traces"</h1>
            <div data-live>{frame.outlook.shares_one_address.then(|| view! { <p class="warning">{ONE_ADDRESS}</p> })}</div>
            <div class="sieve">
                <nav class="trays" aria-label="Trays" data-live>{trays(&frame.outlook, &first_page())}</nav>
                {visitor}
                <form role="search" action=links::DESK>
                    {kept}
                    <input type="search" name="q" dir="auto" data-key="/" value=sift.words.clone() placeholder="Search" aria-label="Search the traces" />
                    {hint("/")}
                </form>
            </div>
            <div data-live>{list}</div>
            <p class="keys quiet">{hint("j")}{hint("k")}" choose a trace, "{hint("↵")}" opens it or answers a question, "{hint("esc")}" backs out, "{hint("1")}" to"{hint("6")}" change trays"</p>
        }
        .into_any()
    })
}

fn trays(outlook: &Outlook, sift: &Sift) -> AnyView {
    let tray = |(key, tray): (u8, Tray)| {
        let waiting = match tray {
            Tray::Held => outlook.held,
            Tray::Reported => outlook.reported,
            _ => 0,
        };
        view! {
            <a href=sifted(&Sift { tray, ..sift.clone() }) data-key=key aria-current=(tray == sift.tray).then_some("page")>
                {format!("{tray:?}")}
                {(waiting > 0).then(|| view! { " " <b>{waiting}</b> })}
            </a>
        }
    };
    (1..).zip(Tray::ALL).map(tray).collect_view().into_any()
}

fn list(sift: &Sift, Docket { cases, next }: &Docket) -> AnyView {
    if cases.is_empty() {
        return empty(match sift.tray {
            _ if sift.words.is_some() || sift.visitor.is_some() => "Nothing matches.",
            Tray::All => "No petition has come in yet.",
            Tray::Held => "Nothing is waiting for approval.",
            Tray::Reported => "No report is open.",
            _ => "Nothing is in this tray.",
        });
    }
    let older = next.map(|id| sifted(&Sift { before: Some(id), ..sift.clone() }));
    view! {
        <div class="cases">{cases.iter().map(|case| row(case, true)).collect_view()}</div>
        {older.map(|href| view! { <a class="older" rel="next" href=href>"Older traces"</a> })}
    }
    .into_any()
}

pub fn row(case: &Case, has_actions: bool) -> AnyView {
    let Case { trace, visitor, screening, reports, .. } = case;
    let (id, status) = (trace.petition_id, format!("{:?}", trace.status));
    let words = match trace.matter {
        _ if trace.status == Status::Erased => {
            view! { <span class="quiet">"The words have been erased."</span> }.into_any()
        }
        Matter::Fix => "A call for the City Engineer".into_any(),
        Matter::Petition => view! { <span class="petition">{trace.text.clone()}</span> }.into_any(),
    };
    let reports = reports.iter().map(|&(complaint, count)| {
        view! { <span class="flag reported">{format!("{} × {count}", complaint.names().1)}</span> }
    });
    let is_stopped = matches!(trace.status, Status::Held | Status::Rejected);
    let screening =
        is_stopped.then(|| screening.clone().unwrap_or_else(|| refuser(trace).to_owned()));
    let repairs = trace.paperwork.as_ref().map(|it| it.repairs.len()).filter(|&count| count > 0);
    view! {
        <article class="case" id=id.to_string() tabindex="-1" data-status=status.to_lowercase() class:is-reported=!case.reports.is_empty()>
            <p class="status"><b>{status.clone()}</b><a href=file_of(id) data-key="o">{format!("No. {}", id.0)}</a></p>
            <div class="matter">
                <h2 dir="auto">{words}</h2>
                {outcome(case)}
                <p class="flags">{reports.collect_view()}{screening.map(|it| view! { <span class="flag" dir="auto">{it}</span> })}</p>
            </div>
            <p class="facts">
                {ago(trace.submitted)}
                <a href=by_visitor(visitor) data-key="v" class:blocked=case.is_blocked title="All from this visitor">{short(visitor).to_owned()}</a>
                {repairs.map(|count| view! { <span>{hall::desk::some(count, "repair")}</span> })}
            </p>
            {has_actions.then(|| actions::of(case))}
        </article>
    }
    .into_any()
}

/// For a petition that passed screening and was rejected all the same.
pub fn refuser(trace: &Trace) -> &'static str {
    match trace.paperwork {
        Some(_) => "The permit that was written for it did not pass screening.",
        None => "A moderator refused it.",
    }
}

/// All else of it that visitors see.
fn outcome(Case { trace, .. }: &Case) -> Option<impl IntoView + use<>> {
    let names = trace.buildings.iter().map(|built| {
        view! { <bdi class="name" class:demolished=built.demolished>{built.name.clone()}</bdi> }
    });
    let vibes = trace.buildings.iter().filter_map(|built| built.vibe.as_deref());
    let diagnosis = trace.ruling.as_ref().map(|ruling| &*ruling.diagnosis);
    let rest = Vec::from_iter(trace.blurb().into_iter().chain(diagnosis).chain(vibes)).join(" · ");
    trace.sight().map(|_| view! { <p class="outcome">{names.collect_view()}<bdi>{rest}</bdi></p> })
}

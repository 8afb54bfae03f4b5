//! The whole of one trace.

use city::Worded;
use hall::{desk::Case, wire::Status};
use leptos::prelude::*;

use super::{
    Frame,
    traces::{refuser, row},
};
use crate::{
    pages::{document::date_and_time, links},
    paperwork,
};

pub fn case(frame: &Frame, case: &Case, events: &[Worded]) -> String {
    let trace = &case.trace;
    frame.page(&trace.reference(), || {
        let prompt = case.prompt.clone().map(|prompt| {
            view! {
                <section>
                    <h3>"The prompt, after its fixed instructions"</h3>
                    <pre class="raw">{prompt}</pre>
                </section>
            }
        });
        let events = events.iter().map(|event| serde_json::to_string(event).unwrap_or_default());
        let events = Some(Vec::from_iter(events).join("\n\n")).filter(|it| !it.is_empty());
        let picture = (trace.status == Status::Granted).then(|| {
            let id = trace.petition_id;
            view! { <a href=links::permalink(id)><img src=links::picture(id, "card.png") width="1200" height="630" alt="Its permalink" /></a> }
        });
        view! {
            <h1 class="unseen">{trace.reference()}</h1>
            <div data-live>
                <div class="cases">{row(case, true)}</div>
                <div class="dossier">
                    <div class="sheet">
                        {picture}
                        {record(case)}
                        {events.map(|json| view! { <section><h3>"Events"</h3><pre class="raw">{json}</pre></section> })}
                    </div>
                    <div class="sheet">{prompt}{paperwork::sheet(trace.clone())}</div>
                </div>
            </div>
        }
        .into_any()
    })
}

fn record(case: &Case) -> impl IntoView + use<> {
    let Case { trace, screening, is_approved, .. } = case;
    let verdict = match (screening.as_deref(), trace.status, is_approved) {
        (_, Status::Erased, _) => "Erased with the words.".to_owned(),
        (Some(reason), _, true) => format!("Held, and then approved. {reason}"),
        (Some(reason), Status::Held, _) => format!("Held. {reason}"),
        (Some(reason), ..) => format!("Not passed. {reason}"),
        (None, Status::Rejected, _) => refuser(trace).to_owned(),
        (None, _, true) => "A moderator’s own, which passed the word lists.".to_owned(),
        (None, status, _) if status.is_pending() => "Passed the word lists so far.".to_owned(),
        (None, ..) if !case.has_visitor() => "It was not typed here.".to_owned(),
        (None, ..) => "Passed.".to_owned(),
    };
    let reader = trace.paperwork.as_ref().map(|it| format!("{}, in {} ms", it.author, it.ms));
    let lines = [
        ("screening", Some(verdict.into_any())),
        ("submitted", Some(date_and_time(trace.submitted).into_any())),
        (
            "answered",
            trace.finished.map(|t| format!("{:.3} s later", t - trace.submitted).into_any()),
        ),
        ("read by", reader.map(IntoAny::into_any)),
        ("visitor", Some(case.visitor.clone().into_any())),
    ];
    let line = |(label, value): (&'static str, Option<AnyView>)| {
        value
            .map(|value| view! { <tr><th scope="row">{label}</th><td dir="auto">{value}</td></tr> })
    };
    view! { <section><h3>"The record"</h3><table class="permit"><tbody>{lines.map(line)}</tbody></table></section> }
}

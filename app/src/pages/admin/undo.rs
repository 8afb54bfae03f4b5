//! Choosing what to undo, and seeing it first.

use hall::desk::{MOST_UNDONE, Preview, Scope, short, some};
use jiff::Timestamp;
use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    Frame,
    actions::{ask, blocking, button},
    empty,
    traces::row,
};
use crate::api::admin::{UndoSpan, UndoVisitor};

const SPANS: [(u32, &str); 4] = [(5, "5 minutes"), (15, "15 minutes"), (60, "hour"), (1440, "day")];

/// The address of a span's preview.
pub fn span(from: f64, to: f64) -> String {
    format!("/admin/undo?from={}&to={}", stamp(from), stamp(to))
}

fn stamp(t: f64) -> String {
    Timestamp::from_second(t as i64).unwrap_or_default().strftime("%Y-%m-%dT%H:%M:%S").to_string()
}

pub fn undo(frame: &Frame, chosen: Option<(Scope, Preview)>) -> String {
    frame.page("Undo", || {
        let (from, to) = match &chosen {
            Some((Scope::Span { from, to }, _)) => (*from, *to),
            _ => (hall::now() - 900.0, hall::now()),
        };
        let field = |name, label, t: f64| {
            view! { <label>{label}<input type="datetime-local" name=name value=stamp(t) step="1" required /></label> }
        };
        let recent = |(key, (minutes, label)): (u8, (u32, &str))| {
            let href = format!("/admin/undo?minutes={minutes}");
            view! { <a href=href data-key=key>{format!("Last {label}")}{super::hint(&key.to_string())}</a> }
        };
        let preview = match &chosen {
            Some((scope, preview)) => self::preview(scope, preview),
            None => empty("Choose a span of time, or “Undo visitor” on any trace. You see what would go before anything does."),
        };
        view! {
            <h1 class="unseen">"Undo"</h1>
            <div class="sieve">
                <nav class="trays" aria-label="Spans">{(1..).zip(SPANS).map(recent).collect_view()}</nav>
                <form class="span" action="/admin/undo">
                    {field("from", "From", from)}{field("to", "to", to)}"UTC"
                    <button>"Preview"</button>
                </form>
            </div>
            <div data-live>{preview}</div>
        }
        .into_any()
    })
}

fn preview(scope: &Scope, Preview { cases, has_more }: &Preview) -> AnyView {
    let Some(newest) = cases.first() else { return empty("There is nothing here to undo.") };
    let through = ("through", newest.trace.petition_id.to_string());
    let built = cases.iter().flat_map(|case| &case.trace.buildings).filter(|it| !it.demolished);
    let tally =
        format!("{} and {}", some(cases.len(), "petition"), some(built.count(), "building"));
    let label = format!("Undo {tally}");
    let (heading, answer, block) = match scope {
        Scope::Visitor(visitor) => (
            format!("{tally} by visitor {}", short(visitor)),
            button(UndoVisitor::PATH, [("visitor", visitor.clone()), through], &label, None),
            newest.has_visitor().then(|| blocking(visitor, newest.is_blocked)),
        ),
        Scope::Span { from, to } => {
            let fields = [("from", from.to_string()), ("to", to.to_string()), through];
            (format!("{tally} in this span"), button(UndoSpan::PATH, fields, &label, None), None)
        }
        Scope::Petition(_) => return empty("One petition is undone from its trace."),
    };
    let more = has_more
        .then(|| format!(" These are the last {MOST_UNDONE}; older ones are offered next."));
    view! {
        <section class="summing">
            <div>
                <h2>{heading}</h2>
                <p class="quiet">"What was granted is erased and demolished, and what is waiting is refused. Roads stay."{more}</p>
            </div>
            <div class="acts">{block}{ask("Undo all", "x", "This cannot be taken back.", vec![answer])}</div>
        </section>
        <div class="cases">{cases.iter().map(|case| row(case, false)).collect_view()}</div>
    }
    .into_any()
}

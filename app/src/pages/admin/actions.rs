//! What can be done about a case. Whatever cannot be taken back asks first.

use hall::{
    desk::Case,
    wire::{Built, Matter, Status},
};
use leptos::{prelude::*, server_fn::ServerFn};

use super::hint;
use crate::{
    api::admin::{Approve, Block, Demolish, Dismiss, Erase, Refuse, Remove, Rename, Unblock},
    links,
};

type Field = (&'static str, String);

fn hidden((name, value): Field) -> impl IntoView {
    view! { <input type="hidden" name=name value=value /> }
}

/// A form that is one button.
pub fn button<const N: usize>(
    action: &'static str,
    fields: [Field; N],
    label: &str,
    key: Option<&'static str>,
) -> AnyView {
    view! {
        <form method="post" action=action>
            {fields.map(hidden)}
            <button data-key=key dir="auto">{label.to_owned()}{key.map(hint)}</button>
        </form>
    }
    .into_any()
}

pub fn ask(label: &str, key: &'static str, note: &str, answers: Vec<AnyView>) -> AnyView {
    view! {
        <details class="ask" name="ask">
            <summary data-key=key>{label.to_owned()}{hint(key)}</summary>
            <div><p>{note.to_owned()}</p>{answers}</div>
        </details>
    }
    .into_any()
}

pub fn of(case: &Case) -> AnyView {
    let trace = &case.trace;
    let petition = || [("petition", trace.petition_id.to_string())];
    let standing = Vec::from_iter(trace.buildings.iter().filter(|built| !built.demolished));
    let (is_held, has_words) = (trace.status == Status::Held, trace.status != Status::Erased);
    let each = |answer: fn(&Built) -> AnyView| standing.iter().map(|built| answer(built)).collect();
    let actions = [
        is_held.then(|| button(Approve::PATH, petition(), "Approve", Some("a"))),
        (is_held || trace.status.is_pending())
            .then(|| button(Refuse::PATH, petition(), "Refuse", Some("r"))),
        (!case.reports.is_empty())
            .then(|| button(Dismiss::PATH, petition(), "Dismiss reports", Some("s"))),
        (!standing.is_empty()).then(|| {
            ask("Rename", "n", "The old name is struck out wherever it was quoted.", each(renaming))
        }),
        (has_words && (trace.matter == Matter::Petition || trace.fix.is_some())).then(|| {
            let note = "Its words go from every page and from the database, for good.";
            ask("Erase", "e", note, vec![button(Erase::PATH, petition(), "Erase the words", None)])
        }),
        (!standing.is_empty())
            .then(|| ask("Demolish", "d", "The lot is cleared, for good.", each(demolition))),
        (has_words && !standing.is_empty()).then(|| {
            let answer = button(Remove::PATH, petition(), "Erase and demolish", None);
            ask("Remove", "x", "Its words and its buildings go, for good.", vec![answer])
        }),
    ];
    let towards = case.has_visitor().then(|| {
        let undo = format!("/admin/undo{}", links::encode(&[("visitor", Some(&case.visitor))]));
        view! {
            <span class="towards">
                {blocking(&case.visitor, case.is_blocked)}
                <a href=undo data-key="u">"Undo visitor"{hint("u")}</a>
            </span>
        }
    });
    view! { <div class="acts">{actions}{towards}</div> }.into_any()
}

fn renaming(built: &Built) -> AnyView {
    view! {
        <form method="post" action=Rename::PATH>
            {hidden(("building", built.event.to_string()))}
            <input type="text" name="name" dir="auto" required autocomplete="off" value=built.name.clone() aria-label=format!("New name at {}", built.address) />
            <button>"Save"</button>
        </form>
    }
    .into_any()
}

fn demolition(built: &Built) -> AnyView {
    let label = format!("Demolish {}", built.name);
    button(Demolish::PATH, [("building", built.event.to_string())], &label, None)
}

pub fn blocking(visitor: &str, is_blocked: bool) -> AnyView {
    let visitor = || ("visitor", visitor.to_owned());
    if is_blocked {
        return button(Unblock::PATH, [visitor()], "Unblock", Some("b"));
    }
    let answers = vec![
        button(Block::PATH, [visitor()], "Block this visitor", None),
        button(
            Block::PATH,
            [visitor(), ("with_address", "true".to_owned())],
            "And their address, for a day",
            None,
        ),
    ];
    ask(
        "Block",
        "b",
        "A visitor can drop their cookie, and an address may be a whole school.",
        answers,
    )
}

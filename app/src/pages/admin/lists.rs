//! The city's own block and allow lists.

use hall::{desk::Lists, screening::Flag};
use leptos::{prelude::*, server_fn::ServerFn};

use super::{Frame, hint};
use crate::api::admin::SetLists;

/// `trial` is a text that the moderator has tried, and what screening made of it.
pub fn lists(frame: &Frame, lists: &Lists, trial: Option<(String, Result<(), Flag>)>) -> String {
    frame.page("Word lists", || {
        let list = |name, label, note, entries: &[String]| {
            view! {
                <label>
                    <b>{label}</b>
                    <span class="quiet">{note}</span>
                    <textarea name=name rows="14" dir="auto" spellcheck="false" inner_html=escaped(&entries.join("\n"))></textarea>
                </label>
            }
        };
        let (tried, verdict) = trial.unzip();
        let verdict = verdict.map(|verdict| match verdict {
            Ok(()) => view! { <p class="flag passed">"It passes the word lists."</p> }.into_any(),
            Err(flag) => view! { <p class="flag" dir="auto">{format!("Refused. {}", flag.reason)}</p> }.into_any(),
        });
        view! {
            <h1 class="unseen">"Word lists"</h1>
            <div class="sieve">
                <form role="search" action="/admin/lists">
                    <input type="search" name="try" dir="auto" data-key="/" value=tried placeholder="Try a phrase" aria-label="Try a phrase" />
                    {hint("/")}
                </form>
                <div data-live>{verdict}</div>
            </div>
            <form class="lists" method="post" action=SetLists::PATH>
                {list("blocked", "Block list", "Refused, however they are disguised. What is built already stays until you erase it.", &lists.blocked)}
                {list("allowed", "Allow list", "Let through, though the built-in list would refuse them: a local place, or your own site.", &lists.allowed)}
                <p><button class="primary">"Save both"</button><span class="quiet">"One word or phrase on each line."</span></p>
            </form>
        }
        .into_any()
    })
}

/// Leptos writes a text area's children as they are, so an entry could otherwise close the tag.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

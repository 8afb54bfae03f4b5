//! The audit log, and who is blocked.

use hall::desk::{Block, Entry, short};
use leptos::{prelude::*, server_fn::ServerFn};

use super::{Frame, actions::button, ago, by_visitor, file_of};
use crate::api::admin::Unblock;

pub fn log(frame: &Frame, entries: &[Entry], next: Option<u32>, blocks: &[Block]) -> String {
    frame.page("Audit log", || {
        let older = next.map(|id| format!("/admin/log?before={id}"));
        view! {
            <div class="journal" data-live>
                <section>
                    <h1>"Audit log"</h1>
                    <ol>{entries.iter().map(entry).collect_view()}</ol>
                    {older.map(|href| view! { <a class="older" rel="next" href=href>"Older entries"</a> })}
                </section>
                <section>
                    <h2>"Blocked visitors"</h2>
                    <ul>{blocks.iter().map(block).collect_view()}</ul>
                    {blocks.is_empty().then(|| view! { <p class="quiet">"Nobody is blocked."</p> })}
                </section>
            </div>
        }
        .into_any()
    })
}

fn entry(Entry { t, moderator, deed, .. }: &Entry) -> impl IntoView + use<> {
    let href = deed.petition.map(file_of).or_else(|| deed.visitor.as_deref().map(by_visitor));
    view! {
        <li>
            <a href=href>{deed.sentence.clone()}</a>
            <bdi class="quiet">{moderator.clone()}</bdi>
            {ago(*t)}
        </li>
    }
}

fn block(Block { visitor, with_address, t }: &Block) -> impl IntoView + use<> {
    let label = format!("{}{}", short(visitor), if *with_address { " and address" } else { "" });
    view! {
        <li>
            <a href=by_visitor(visitor)>{label}</a>
            {ago(*t)}
            <div class="acts">{button(Unblock::PATH, [("visitor", visitor.clone())], "Unblock", None)}</div>
        </li>
    }
}

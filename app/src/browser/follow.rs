//! Fetching the traces that the placards need. The stream is public, so it cannot carry them.

use hall::wire::{Receipt, Trace};
use leptos::{prelude::*, task::spawn_local};

use super::{
    RETRY_SECONDS,
    fetch::{self, Miss},
    sleep,
};
use crate::hud::{Errand, Fetching, Live, show_for};

/// Where the tab keeps its receipt, so that a reload does not lose track of the petition.
const RECEIPT: &str = "receipt";
/// How long a visitor's own outcome outranks other people's news, once any building is finished.
const OUTCOME_SECONDS: u64 = 20;

/// Follows the visitor's petition to its end. Leaving the queue is the cue, not the message that
/// it was granted: a viewer who was away misses that, but is always told the queue on return.
pub fn errand(live: Live) {
    let storage = window().session_storage().ok().flatten();
    let kept = storage.as_ref().and_then(|storage| storage.get_item(RECEIPT).ok()?);
    let mut kept = kept.and_then(|json| serde_json::from_str(&json).ok());
    Effect::new(move || {
        if let Some(receipt) = kept.take() {
            live.errand.set(Errand::Queued(receipt));
        }
        let receipt = match *live.errand.read() {
            Errand::Queued(receipt) => Some(receipt),
            _ => None,
        };
        if let Some(storage) = &storage {
            _ = storage.set_item(RECEIPT, &serde_json::to_string(&receipt).unwrap_or_default());
        }
        if let Some(receipt) =
            receipt.filter(|it| live.queue.read().position(it.petition_id).is_none())
        {
            spawn_local(enquire(live, receipt));
        }
    });
}

/// Asks until there is an answer, or the visitor has moved on to another petition.
async fn enquire(live: Live, receipt: Receipt) {
    loop {
        let answer = fetch::trace(receipt.petition_id).await;
        if *live.errand.read_untracked() != Errand::Queued(receipt) {
            return;
        }
        match answer {
            Ok(trace) if trace.status.is_pending() => return,
            Ok(trace) => return conclude(live, trace),
            Err(Miss::NotFound) => return live.errand.set(Errand::None),
            Err(Miss::Failed) => sleep(RETRY_SECONDS).await,
        }
    }
}

fn conclude(live: Live, trace: Trace) {
    live.destination.set(trace.sight());
    live.subject.set(Some(trace.petition_id));
    live.in_drawer.set(Some(trace.clone()));
    live.mine.update(|mine| mine.add(&trace));
    let building = trace.buildings.first().map_or(0, |built| built.kind.spec().build_seconds);
    show_for(
        live.errand,
        Errand::Ended(Box::new(trace)),
        u64::from(building) + OUTCOME_SECONDS,
        Errand::None,
    );
}

/// Keeps the open drawer on its subject.
pub fn drawer(live: Live) {
    Effect::new(move || {
        let shown = live.in_drawer.read_untracked().as_ref().map(|trace| trace.petition_id);
        let wanted = live.subject.get().filter(|&id| live.drawer_open.get() && Some(id) != shown);
        if let Some(id) = wanted {
            spawn_local(async move {
                let trace = fetch::trace(id).await.ok();
                if trace.is_some() && live.subject.get_untracked() == Some(id) {
                    live.in_drawer.set(trace);
                }
            });
        }
    });
}

/// Fetches a page of the visitor's own entries whenever one is wanted.
pub fn mine(live: Live) {
    let fetching = Memo::new(move |_| live.mine.read().fetching);
    Effect::new(move || {
        if let Fetching::Page(before) = fetching.get() {
            spawn_local(async move {
                let page = fetch::mine(before).await.ok();
                live.mine.update(|mine| mine.receive(before, page));
            });
        }
    });
}

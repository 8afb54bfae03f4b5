//! Fetching the traces that the placards need. The stream is public, so it cannot carry them.

use city::PetitionId;
use hall::wire::{Receipt, Status, Trace};
use leptos::{prelude::*, task::spawn_local};

use super::{
    RETRY_SECONDS, World, amendments,
    fetch::{self, Miss},
    picture::petition_for,
    sleep,
};
use crate::{
    hud::{Errand, Fetching, Live, show_for},
    viewport::Overlay,
};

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
            Errand::Queued(receipt) | Errand::Held(receipt) => Some(receipt),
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
        let (errand, held) = (live.errand.get_untracked(), Errand::Held(receipt));
        if errand != Errand::Queued(receipt) && errand != held {
            return;
        }
        match answer {
            Ok(trace) if trace.status == Status::Held && errand != held => {
                return live.errand.set(held);
            }
            Ok(trace) if trace.status == Status::Held || trace.status.is_pending() => return,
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
    show_outcome(live, trace);
}

pub fn show_outcome(live: Live, trace: Trace) {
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
            spawn_local(fill_drawer(live, id));
        }
    });
}

pub async fn fill_drawer(live: Live, id: PetitionId) {
    let trace = amendments::current(live, id).await;
    if trace.is_some() && live.subject.get_untracked() == Some(id) {
        live.in_drawer.set(trace);
    }
}

/// Keeps an open card quoting its building's petition.
pub fn card(overlay: Overlay) {
    let Some(world) = World::get() else { return };
    Effect::new(move || {
        let (live, Some(id)) = (world.live, overlay.carded.get()) else { return };
        let Some(petition) = world.city.borrow().placed(id).and_then(petition_for) else { return };
        live.amendments.track();
        spawn_local(async move {
            let trace = amendments::current(live, petition).await;
            if let Some(trace) = trace.filter(|_| overlay.carded.get_untracked() == Some(id)) {
                let built = trace.buildings.into_iter().find(|built| built.event == id);
                overlay.vibe.set(built.and_then(|built| built.vibe));
                overlay.quoted.set(Some(trace.text).filter(|text| !text.is_empty()));
            }
        });
    });
}

/// Fetches a page of the visitor's own entries whenever one is wanted.
pub fn mine(live: Live) {
    let fetching = Memo::new(move |_| (live.mine.read().fetching, live.amendments.get()));
    Effect::new(move || {
        if let (Fetching::Page(before), amendments) = fetching.get() {
            spawn_local(async move {
                let page = fetch::mine(before).await.ok();
                if live.amendments.get_untracked() == amendments {
                    live.mine.update(|mine| mine.receive(before, page));
                }
            });
        }
    });
}

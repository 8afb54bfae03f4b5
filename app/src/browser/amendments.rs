//! Letting go of words that a moderator has changed or erased.

use std::{cell::Cell, time::Duration};

use city::{Action, PetitionId, Worded};
use hall::wire::{Message, Trace};
use leptos::{prelude::*, task::spawn_local};

use super::{
    Gazetteer, RETRY_SECONDS,
    fetch::{self, Miss},
    follow, sleep, stream,
};
use crate::hud::{Errand, Live, News};

/// An undo is a great many events, and the page asks for its words again once.
const LULL: Duration = Duration::from_millis(50);

/// Counts an amendment in [`Live::amendments`] shortly, with any that follow it closely.
pub fn hear(live: Live, petition: PetitionId) {
    thread_local!(static IS_DUE: Cell<bool> = const { Cell::new(false) });
    if !IS_DUE.replace(true) {
        let count = move || {
            IS_DUE.set(false);
            live.amendments.update(|count| *count += 1);
        };
        set_timeout(count, LULL);
    }
    if live.news.read_untracked().iter().any(|news| news.petition == petition) {
        live.news.write().retain(|news| news.petition != petition);
        spawn_local(async move {
            let Some(news) = current(live, petition).await.as_ref().and_then(News::of) else {
                return;
            };
            let mut all = live.news.write();
            let place = all.partition_point(|it| it.sight > news.sight);
            all.insert(place, news);
        });
    }
}

/// A trace as it is after every amendment that the page has heard of.
pub async fn current(live: Live, id: PetitionId) -> Option<Trace> {
    loop {
        let before = live.amendments.get_untracked();
        match fetch::trace(id).await {
            Err(Miss::Failed) => sleep(RETRY_SECONDS).await,
            answer if live.amendments.get_untracked() == before => return answer.ok(),
            _ => {}
        }
    }
}

/// Any trace may name any building as its neighbour, so all that the placards hold are fetched again.
pub fn refresh_placards(live: Live) {
    let refresh = move |_: &u32, _: Option<&u32>, _| {
        live.mine.write().forget();
        match live.in_drawer.get_untracked().filter(|_| live.drawer_open.get_untracked()) {
            Some(trace) => spawn_local(follow::fill_drawer(live, trace.petition_id)),
            None => live.in_drawer.set(None),
        }
        if let Errand::Ended(shown) = live.errand.get_untracked() {
            spawn_local(async move {
                let trace = current(live, shown.petition_id).await.filter(|it| *it != *shown);
                if let Some(trace) =
                    trace.filter(|_| live.errand.get_untracked() == Errand::Ended(shown))
                {
                    follow::show_outcome(live, trace);
                }
            });
        }
    };
    Effect::watch(move || live.amendments.get(), refresh, false);
}

/// Loads a page again once a moderator has amended any of these petitions.
pub fn watch(petitions: Vec<PetitionId>, version: u32) {
    spawn_local(async move {
        let version = Cell::new(version);
        let hear = |message| {
            let Message::WorldDelta { feature: Worded { event, .. } } = message else { return };
            version.set(event.id.0);
            if petitions.contains(&event.petition_id) {
                _ = location().reload();
            } else if let Action::Rename { event } | Action::Erase { event } = event.action {
                Gazetteer::of_this_page().forget(event);
            }
        };
        stream::follow(&|| format!("/api/amendments?after={}", version.get()), &hear, &|| ()).await;
    });
}

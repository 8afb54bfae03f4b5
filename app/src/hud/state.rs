//! What the placards show. The server renders its first values and the stream keeps it current.

use std::time::Duration;

use city::{Census, EventId, PetitionId};
use hall::wire::{Queue, Reader, Receipt, Trace};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// The city as the page was rendered. It is the same for every visitor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub city_id: String,
    pub version: u32,
    pub founded: f64,
    pub census: Census,
    pub reader: Reader,
    pub latest: Option<Trace>,
}

/// The newest grant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub petition: PetitionId,
    pub blurb: String,
    pub building: Option<EventId>,
}

/// How this visitor's own petition is getting on.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    None,
    Queued(Receipt),
    Ended(Box<Trace>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sending {
    No,
    Yes,
    Refused(String),
}

/// Shows `passing` for some seconds and then `after`, unless something else has come since.
pub fn show_for<T: Clone + PartialEq + Send + Sync + 'static>(
    signal: RwSignal<T>,
    passing: T,
    seconds: u64,
    after: T,
) {
    signal.set(passing.clone());
    let revert = move || {
        if *signal.read_untracked() == passing {
            signal.set(after);
        }
    };
    set_timeout(revert, Duration::from_secs(seconds));
}

#[derive(Clone, Copy)]
pub struct Live {
    pub founded: f64,
    /// The server's time, a few times a second, once the page is alive.
    pub now: RwSignal<Option<f64>>,
    pub census: RwSignal<Census>,
    pub reader: RwSignal<Reader>,
    pub queue: RwSignal<Queue>,
    pub offline: RwSignal<bool>,
    pub news: RwSignal<Option<News>>,
    pub errand: RwSignal<Errand>,
    /// What came of pressing Build, until there is a receipt. An earlier errand goes on meanwhile.
    pub sending: RwSignal<Sending>,
    /// A building for the camera to go to; the picture takes it.
    pub destination: RwSignal<Option<EventId>>,
    pub drawer_open: RwSignal<bool>,
    /// Whose paperwork belongs in the drawer. It is fetched only while the drawer is open.
    pub subject: RwSignal<Option<PetitionId>>,
    pub in_drawer: RwSignal<Option<Trace>>,
}

impl Live {
    pub(super) fn new(opening: &Opening) -> Self {
        let latest = opening.latest.as_ref();
        let news = latest.and_then(|trace| {
            let blurb = trace.permit.as_ref()?.blurb.clone();
            let building = trace.buildings.first().map(|built| built.event);
            Some(News { petition: trace.petition_id, blurb, building })
        });
        Self {
            founded: opening.founded,
            now: RwSignal::new(None),
            census: RwSignal::new(opening.census),
            reader: RwSignal::new(opening.reader.clone()),
            queue: RwSignal::default(),
            offline: RwSignal::new(false),
            news: RwSignal::new(news),
            errand: RwSignal::new(Errand::None),
            sending: RwSignal::new(Sending::No),
            destination: RwSignal::new(None),
            drawer_open: RwSignal::new(false),
            subject: RwSignal::new(latest.map(|trace| trace.petition_id)),
            in_drawer: RwSignal::new(latest.cloned()),
        }
    }
}

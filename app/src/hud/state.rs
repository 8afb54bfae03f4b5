//! What the placards show. The server renders its first values and the stream keeps it current.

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
    Sending,
    Refused(String),
    Queued(Receipt),
    Ended(Box<Trace>),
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
            destination: RwSignal::new(None),
            drawer_open: RwSignal::new(false),
            subject: RwSignal::new(latest.map(|trace| trace.petition_id)),
            in_drawer: RwSignal::new(latest.cloned()),
        }
    }
}

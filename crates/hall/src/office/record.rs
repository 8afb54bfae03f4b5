//! The public record: the committed city in memory, and the stream of changes to it.
//!
//! Every change is applied and broadcast under one lock, and a viewer subscribes under the same
//! one, so nothing can fall between the state that a viewer starts from and the first message.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
};

use city::{Census, City, Event, EventId, Names, Permit, PetitionId, Worded, traffic::Conditions};
use tokio::sync::{Notify, broadcast};

use super::{allowance::Ticket, now, store::Stored};
use crate::wire::{Intake, Message, Queue, Reader, Status};

/// A viewer who falls this many messages behind is dropped, and resumes from the log.
const BACKLOG: usize = 1024;

pub struct Record {
    city_id: String,
    state: RwLock<State>,
    viewers: broadcast::Sender<Bulletin>,
    growth: Notify,
}

struct State {
    stored: Stored,
    queue: Queue,
    reader: Reader,
    /// As last measured.
    traffic: Conditions,
}

/// A message, serialised once for all viewers.
#[derive(Clone, Debug)]
pub struct Bulletin {
    /// The city's version, for a viewer who has had this message.
    pub version: Option<u32>,
    pub json: Arc<str>,
    /// Whether it is for those who follow only amendments too.
    pub is_for_readers: bool,
}

impl From<&Message> for Bulletin {
    fn from(message: &Message) -> Self {
        let version = match message {
            Message::WorldDelta { feature } => Some(feature.event.id.0),
            _ => None,
        };
        let is_for_readers = match message {
            Message::WorldDelta { feature } => feature.event.action.target().is_some(),
            other => matches!(other, Message::Heartbeat { .. }),
        };
        Self {
            version,
            is_for_readers,
            json: serde_json::to_string(message).unwrap_or_default().into(),
        }
    }
}

/// The headline figures, all from one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub version: u32,
    pub founded: f64,
    pub census: Census,
    pub granted: u32,
    pub reader: Reader,
}

/// What to send a new viewer, in this order.
pub struct Subscription {
    pub greeting: [Bulletin; 4],
    /// The places in the log of the events that the viewer missed.
    pub missed: Range<usize>,
    pub live: broadcast::Receiver<Bulletin>,
}

impl Record {
    pub(super) fn new(city_id: &str, stored: Stored) -> Self {
        let (queue, traffic) = Default::default();
        let state = State { stored, queue, reader: Reader::Clerk, traffic };
        Self {
            city_id: city_id.to_owned(),
            state: RwLock::new(state),
            viewers: broadcast::Sender::new(BACKLOG),
            growth: Notify::new(),
        }
    }

    fn read(&self) -> RwLockReadGuard<'_, State> {
        self.state.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, State> {
        self.state.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells this city from any other that is ever served at the same address.
    pub fn city_id(&self) -> &str {
        &self.city_id
    }

    pub fn with_city<T>(&self, look: impl FnOnce(&City, &Names) -> T) -> T {
        let Stored { city, names, .. } = &self.read().stored;
        look(city, names)
    }

    pub fn overview(&self) -> Overview {
        let State { stored: Stored { city, granted, .. }, reader, .. } = &*self.read();
        let (version, founded, census) = (city.version(), city.founded(), city.census());
        Overview { version, founded, census, granted: *granted, reader: reader.clone() }
    }

    pub fn queue(&self) -> Queue {
        self.read().queue.clone()
    }

    pub fn reader(&self) -> Reader {
        self.read().reader.clone()
    }

    /// The events at these places in the log, as far as it goes, with today's words.
    pub fn events(&self, places: Range<usize>) -> Vec<Worded> {
        self.read().stored.worded(places)
    }

    /// The whole log with today's words, and the state hash of the city that it folds into.
    pub fn snapshot(&self) -> (Vec<Worded>, u32) {
        let stored = &self.read().stored;
        (stored.worded(0..usize::MAX), stored.city.state_hash())
    }

    pub(super) fn subscribe(&self, has: Option<u32>) -> Subscription {
        let State { stored, queue, reader, traffic } = &*self.read();
        let world_version = stored.city.version();
        let has = has.unwrap_or(world_version).min(world_version);
        let (city, epoch) = (self.city_id.clone(), stored.granted);
        let hello = Message::Hello { city, world_version, epoch, server_now: now() };
        Subscription {
            greeting: [
                Bulletin { version: Some(has), ..Bulletin::from(&hello) },
                Bulletin::from(&Message::Reader { reader: reader.clone() }),
                Bulletin::from(&Message::Traffic(traffic.clone())),
                Bulletin::from(&Message::Queue(queue.clone())),
            ],
            missed: has as usize..world_version as usize,
            live: self.viewers.subscribe(),
        }
    }

    pub(super) fn tell(&self, message: &Message) {
        // It fails only when nobody is watching.
        _ = self.viewers.send(message.into());
    }

    pub(super) fn turn_down(&self, petition_id: PetitionId, status: Status) {
        let reason = status.reason().unwrap_or_default().to_owned();
        self.tell(&Message::PetitionRejected { petition_id, reason });
    }

    /// Returns whether that is news.
    pub(super) fn set_reader(&self, reader: Reader) -> bool {
        let mut state = self.write();
        let changed = state.reader != reader;
        if changed {
            state.reader = reader.clone();
            self.tell(&Message::Reader { reader });
        }
        changed
    }

    pub(super) fn set_queue(&self, tickets: &[Ticket], intake: Intake) {
        let queue = Queue {
            length: tickets.len(),
            current: tickets.iter().find(|it| it.status == Status::Reading).map(|it| it.id),
            order: tickets.iter().map(|it| it.id).collect(),
            intake,
        };
        let mut state = self.write();
        if state.queue != queue {
            state.queue = queue.clone();
            self.tell(&Message::Queue(queue));
        }
    }

    pub(super) fn set_traffic(&self, traffic: &Conditions) {
        let mut state = self.write();
        if state.traffic != *traffic {
            state.traffic = traffic.clone();
            self.tell(&Message::Traffic(traffic.clone()));
        }
    }

    /// Waits until there are events that there were not when it last returned. It has one caller.
    pub(super) async fn changed(&self) {
        self.growth.notified().await;
    }

    /// Shows everyone a grant that has been committed.
    pub(super) fn publish(
        &self,
        petition_id: PetitionId,
        blurb: &str,
        permit: Option<&Permit>,
        events: &[Worded],
    ) {
        let stored = &mut self.write().stored;
        let epitaph = blurb.to_owned();
        if let Some(plan) = permit.cloned() {
            self.tell(&Message::Plan { petition_id, plan });
        }
        for (call_index, worded) in events.iter().enumerate() {
            let mut json = serde_json::to_value(worded).unwrap_or_default();
            let tool = json["tool"].as_str().unwrap_or_default().to_owned();
            self.tell(&Message::ToolCall {
                petition_id,
                call_index,
                tool,
                args: json["args"].take(),
            });
            self.append(stored, worded.clone());
        }
        stored.granted += 1;
        self.tell(&Message::PetitionGranted { petition_id, epitaph, epoch: stored.granted });
    }

    /// Shows everyone an amendment that has been committed.
    pub(super) fn amend(&self, names: BTreeMap<EventId, Option<String>>, events: Vec<Worded>) {
        let stored = &mut self.write().stored;
        for (id, name) in names {
            stored.names.remove(&id);
            stored.names.extend(name.map(|name| (id, name)));
        }
        events.into_iter().for_each(|worded| self.append(stored, worded));
    }

    /// Adopts the events that the database has and this record lacks, and its words.
    pub(super) fn catch_up(&self, database: &Stored) {
        let stored = &mut self.write().stored;
        stored.names.clone_from(&database.names);
        for worded in database.worded(stored.city.log().len()..usize::MAX) {
            self.append(stored, worded);
        }
        stored.granted = database.granted;
    }

    fn append(&self, stored: &mut Stored, feature: Worded) {
        match stored.apply(feature.clone()) {
            Ok(()) => self.tell(&Message::WorldDelta { feature }),
            Err(violation) => tracing::error!("a committed event does not fit: {violation}"),
        }
        self.growth.notify_one();
    }
}

impl Stored {
    fn worded(&self, places: Range<usize>) -> Vec<Worded> {
        let join = |event: &Event| Worded {
            event: event.clone(),
            words: self.names.get(&event.id).cloned(),
        };
        self.city.log().iter().skip(places.start).take(places.len()).map(join).collect()
    }
}

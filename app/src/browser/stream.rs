//! Loading the log and following the stream.
//!
//! The page reconnects by itself, where `EventSource` gives up for good after one bad gateway and
//! never notices a line that has gone dead. It also hangs up while the tab is hidden: a browser
//! allows a site six connections in all.

use std::{pin::pin, rc::Rc};

use city::{Action, Worded};
use futures::{
    StreamExt,
    channel::mpsc,
    future::{Either, select},
};
use hall::wire::Message;
use leptos::{ev::Custom, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventSource, MessageEvent};

use super::{World, amendments, fetch, sleep};
use crate::hud::{Errand, News};

/// Seconds between tries, doubling up to this.
const LONGEST_PAUSE: f64 = 8.0;
/// Seconds without even a heartbeat, after which a connection is taken for dead.
const LONGEST_SILENCE: f64 = 50.0;

pub async fn run(world: Rc<World>, version: u32) {
    // Should this fail, the stream replays the whole log instead.
    if let Some(city) = fetch::city(&world.city_id, version).await {
        world.city.replace(city);
    }
    let path = || format!("/api/stream?after={}", world.city.borrow().version());
    follow(&path, &|message| hear(&world, message), &|| world.live.offline.set(true)).await;
}

/// Keeps a connection open for as long as the page is shown.
pub async fn follow(path: &dyn Fn() -> String, hear: &dyn Fn(Message), on_fault: &dyn Fn()) {
    let (changed, mut visibility) = mpsc::unbounded();
    window_event_listener(Custom::<Event>::new("visibilitychange"), move |_| {
        _ = changed.unbounded_send(())
    });
    let mut pause = 0.5;
    loop {
        while document().hidden() {
            visibility.next().await;
        }
        let listening = pin!(listen(path(), hear));
        if let Either::Left((heard, _)) = select(listening, visibility.next()).await {
            on_fault();
            pause = if heard { 0.5 } else { f64::min(2.0 * pause, LONGEST_PAUSE) };
            // Spread out, so that a restarted server does not meet all its viewers at once.
            sleep(pause * (1.0 + js_sys::Math::random())).await;
        }
    }
}

/// An open stream, which hangs up when it is dropped.
struct Connection {
    source: EventSource,
    _listener: Closure<dyn Fn(Event)>,
}

impl Connection {
    /// With each message's text, and then `None` at the first fault.
    fn open(path: &str) -> Option<(Self, mpsc::UnboundedReceiver<Option<String>>)> {
        let (source, (sender, messages)) = (EventSource::new(path).ok()?, mpsc::unbounded());
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let text = event.dyn_ref().and_then(|it: &MessageEvent| it.data().as_string());
            _ = sender.unbounded_send(text);
        });
        source.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        source.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some((Self { source, _listener: listener }, messages))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.source.close();
    }
}

/// Follows one connection to its end, and says whether anything was heard on it.
async fn listen(path: String, hear: &dyn Fn(Message)) -> bool {
    let Some((_connection, mut messages)) = Connection::open(&path) else { return false };
    let mut heard = false;
    while let Either::Left((Some(Some(text)), _)) =
        select(messages.next(), pin!(sleep(LONGEST_SILENCE))).await
    {
        heard = true;
        match serde_json::from_str(&text) {
            Ok(message) => hear(message),
            // A newer server may have more to say than this page knows.
            Err(error) => leptos::logging::warn!("a message was skipped: {error}"),
        }
    }
    heard
}

fn hear(world: &World, message: Message) {
    let live = world.live;
    match message {
        Message::Hello { city, world_version, epoch, server_now } => {
            if city != world.city_id || world_version < world.city.borrow().version() {
                return start_again();
            }
            world.set_clock(server_now);
            world.gazetteer.forget_areas();
            live.granted.set(epoch);
            live.offline.set(false);
        }
        Message::Heartbeat { server_now } => world.nudge_clock(server_now),
        Message::Reader { reader } => live.reader.set(reader),
        Message::Queue(queue) => live.queue.set(queue),
        Message::Traffic(traffic) => {
            // The count of a fix must have begun, or its end would show for a moment first.
            world.tick();
            live.traffic.set(traffic);
        }
        Message::WorldDelta { feature } => apply(world, feature),
        Message::PetitionGranted { petition_id, epitaph, epoch } => {
            let city = world.city.borrow();
            let newest =
                city.buildings().rev().take_while(|it| it.event.petition_id == petition_id);
            // A fix has no buildings, and is the last of its events.
            let sight = newest.last().map(|it| it.event).or(city.log().last()).map(|it| it.id);
            live.granted.set(epoch);
            live.break_news(News { petition: petition_id, blurb: epitaph, sight });
            // Nobody's own paperwork, nor a page that is being read, is swapped for a stranger's.
            let reading =
                live.drawer_open.get_untracked() && live.subject.get_untracked().is_some();
            if !reading && *live.errand.read_untracked() == Errand::None {
                live.subject.set(Some(petition_id));
            }
        }
        // A petition that was held has left the queue already, so this is its only cue.
        Message::PetitionRejected { .. } => live.queue.notify(),
        Message::PetitionStarted { .. } | Message::Plan { .. } | Message::ToolCall { .. } => {}
    }
}

fn apply(world: &World, Worded { event, words }: Worded) {
    match (&event.action, words) {
        (Action::PlaceBuilding(_) | Action::FoundNeighbourhood(_), Some(name)) => {
            world.gazetteer.learn(event.id, name);
        }
        (&(Action::Rename { event: id } | Action::Erase { event: id }), _) => {
            world.gazetteer.forget(id);
            amendments::hear(world.live, event.petition_id);
        }
        _ => {}
    }
    if world.city.borrow_mut().apply(event).is_err() {
        start_again();
    }
}

/// For when this page's city is not the server's.
fn start_again() {
    _ = location().reload();
}

//! `/api/stream`: server-sent events. An event's id is the city's version, so a viewer resumes
//! from the log, however long it was away.

use std::{convert::Infallible, future::ready, net::IpAddr};

use axum::{
    Extension,
    extract::{Query, State, rejection::QueryRejection},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Sse, sse::Event},
};
use city::EventId;
use dashmap::DashMap;
use futures::{Stream, StreamExt, stream};
use hall::{Bulletin, Subscription, wire::Message};
use serde::Deserialize;

use super::{Server, failure::Failure, middleware::address::Address};

/// Enough for a lecture hall behind one router.
const STREAMS_AN_ADDRESS: u32 = 500;

/// How many streams each address has open.
pub struct Audience {
    seated: DashMap<IpAddr, u32>,
    cap: u32,
}

impl Audience {
    pub fn new(limited: bool) -> Self {
        Self { seated: DashMap::new(), cap: if limited { STREAMS_AN_ADDRESS } else { u32::MAX } }
    }
}

/// One open stream, counted until it is dropped.
struct Seat(Server, IpAddr);

impl Seat {
    fn take(server: &Server, address: IpAddr) -> Option<Self> {
        let mut seated = server.audience.seated.entry(address).or_default();
        (*seated < server.audience.cap).then(|| {
            *seated += 1;
            Self(server.clone(), address)
        })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.0.audience.seated.remove_if_mut(&self.1, |_, seated| {
            *seated -= 1;
            *seated == 0
        });
    }
}

#[derive(Deserialize)]
pub struct Resume {
    /// For a first connection, on which a browser cannot send `Last-Event-ID`.
    after: Option<EventId>,
}

type Resumption = Result<Query<Resume>, QueryRejection>;

pub async fn stream(
    State(server): State<Server>,
    Extension(address): Extension<Address>,
    resume: Resumption,
    headers: HeaderMap,
) -> impl IntoResponse {
    serve(server, address, resume, headers, |_| true).await
}

/// For a page that shows words and does not follow the city.
pub async fn amendments(
    State(server): State<Server>,
    Extension(address): Extension<Address>,
    resume: Resumption,
    headers: HeaderMap,
) -> impl IntoResponse {
    serve(server, address, resume, headers, |bulletin| bulletin.is_for_readers).await
}

async fn serve(
    server: Server,
    Address(address): Address,
    resume: Resumption,
    headers: HeaderMap,
    is_wanted: fn(&Bulletin) -> bool,
) -> Result<impl IntoResponse, Failure> {
    let has = last_event_id(&headers)?.or(resume?.after).map(|id| id.0);
    let seat = Seat::take(&server, address).ok_or_else(|| {
        Failure::new(
            StatusCode::TOO_MANY_REQUESTS,
            "Your network has too many pages of the city open.",
        )
    })?;
    let mut closing = server.closing.subscribe();
    let closed = async move { _ = closing.wait_for(|&closing| closing).await };
    let all = bulletins(seat, server.hall.subscribe(has).await?);
    let events =
        all.filter(move |bulletin| ready(is_wanted(bulletin))).take_until(closed).map(|bulletin| {
            let event = bulletin
                .version
                .map_or_else(Event::default, |id| Event::default().id(id.to_string()));
            Ok::<_, Infallible>(event.data(&*bulletin.json))
        });
    Ok(([("x-accel-buffering", "no")], Sse::new(events)))
}

fn last_event_id(headers: &HeaderMap) -> Result<Option<EventId>, Failure> {
    let Some(id) = headers.get("last-event-id").filter(|id| !id.is_empty()) else {
        return Ok(None);
    };
    let id = id.to_str().ok().and_then(|id| id.parse().ok());
    let sentence = "Last-Event-ID must be the id of a message that the stream sent.";
    id.map(Some).ok_or_else(|| Failure::new(StatusCode::BAD_REQUEST, sentence))
}

/// It ends if the viewer falls too far behind, rather than skip a message.
fn bulletins(
    seat: Seat,
    Subscription { greeting, missed, live }: Subscription,
) -> impl Stream<Item = Bulletin> {
    let hall = seat.0.hall.clone();
    let missed = missed.flat_map(move |place| hall.record().events(place..place + 1));
    let replay = missed.map(|feature| Bulletin::from(&Message::WorldDelta { feature }));
    let live = stream::unfold((live, seat), |(mut live, seat)| async move {
        Some((live.recv().await.ok()?, (live, seat)))
    });
    stream::iter(greeting.into_iter().chain(replay)).chain(live)
}

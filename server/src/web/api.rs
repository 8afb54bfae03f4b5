//! The JSON routes.

use std::sync::Arc;

use app::api::admin::Pass;
use axum::{
    Extension, Json,
    extract::{Path, Request, State, rejection::PathRejection},
    http::{HeaderMap, header::CACHE_CONTROL},
    response::{IntoResponse, Response},
};
use city::{Names, PetitionId, Rect, Worded, traffic::Conditions};
use hall::{
    Caller,
    wire::{AREA_CELLS, CHUNK_EVENTS, Queue, Reader, Trace},
};
use leptos::{prelude::provide_context, server_fn::axum::server_fn_paths};
use serde::Serialize;

use super::{
    Server,
    failure::{self, Failure},
    middleware::{
        headers::{IMMUTABLE, PRIVATE, REVALIDATE},
        origin::Origin,
    },
    pages::Enquiry,
};

pub async fn server_function(
    State(server): State<Server>,
    Extension(caller): Extension<Caller>,
    origin: Origin,
    request: Request,
) -> Response {
    if server_fn_paths().all(|(path, _)| path != request.uri().path()) {
        return failure::no_such_page().await.into_response();
    }
    let (hall, token) = (server.hall.clone(), server.keys.login(request.headers()));
    let pass = Pass { token, cookie: Arc::new(move |token| server.keys.set_login(token, &origin)) };
    let context = move || {
        provide_context(hall.clone());
        provide_context(pass.clone());
        provide_context(caller.clone());
    };
    leptos_axum::handle_server_fns_with_context(context, request).await.into_response()
}

#[derive(Serialize)]
struct Snapshot {
    version: u32,
    state_hash: u32,
    server_now: f64,
    events: Vec<Worded>,
    queue: Queue,
    reader: Reader,
    traffic: Conditions,
}

/// The whole city in one answer, for scripts.
pub async fn state(State(server): State<Server>) -> Result<Response, Failure> {
    let hall = server.hall.clone();
    // The queue is read first: a petition that has left it is then among the events.
    let (queue, reader) = (hall.record().queue(), hall.record().reader());
    let (events, state_hash) = aside(move || hall.record().snapshot()).await?;
    let (version, server_now) = (events.len() as u32, hall::now());
    let traffic = server.hall.traffic_at(version).await?;
    let snapshot = Snapshot { version, state_hash, server_now, events, queue, reader, traffic };
    aside(move || Json(snapshot).into_response()).await
}

/// A large city takes long enough to hold up other requests.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(hall::Error::from)?)
}

pub async fn petitions(
    State(server): State<Server>,
    enquiry: Enquiry,
) -> Result<impl IntoResponse, Failure> {
    Ok((enquiry.caching(), Json(enquiry.answer(&server).await??)))
}

pub async fn petition(
    State(server): State<Server>,
    id: Result<Path<PetitionId>, PathRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    Ok(([(CACHE_CONTROL, PRIVATE)], Json(visible_trace(&server, id, &headers).await?)))
}

pub async fn visible_trace(
    server: &Server,
    id: Result<Path<PetitionId>, PathRejection>,
    headers: &HeaderMap,
) -> Result<Trace, Failure> {
    let Path(id) = id.map_err(|_| Failure::no_such_petition())?;
    let mut trace = server.hall.trace(id, server.keys.visitor(headers).as_deref()).await?;
    if trace.is_none()
        && let Some(desk) = server.desk(headers).await?
    {
        trace = desk.case(id).await?.map(|case| case.trace);
    }
    trace.ok_or_else(Failure::no_such_petition)
}

/// A wordless chunk of the log. The city's id is in the address because a full chunk is kept for
/// ever, and another city may one day be served from here.
pub async fn log_chunk(
    State(server): State<Server>,
    path: Result<Path<(String, usize)>, PathRejection>,
) -> Result<Response, Failure> {
    let (Path((city_id, number)), record) = (path?, server.hall.record());
    let chunk = record.with_city(|city, _| {
        city.log().chunks(CHUNK_EVENTS as usize).nth(number).map(<[_]>::to_vec)
    });
    let Some(chunk) = chunk.filter(|_| city_id == record.city_id()) else {
        return Err(failure::no_such_page().await);
    };
    let caching = if chunk.len() == CHUNK_EVENTS as usize { IMMUTABLE } else { REVALIDATE };
    Ok(([(CACHE_CONTROL, caching)], Json(chunk)).into_response())
}

/// The names of the buildings in one square of the map, and of their neighbourhoods.
pub async fn names(
    State(server): State<Server>,
    square: Result<Path<(i16, i16)>, PathRejection>,
) -> Result<Json<Names>, Failure> {
    let Path((x, z)) = square?;
    let square =
        Rect::new(i32::from(x) * AREA_CELLS, i32::from(z) * AREA_CELLS, AREA_CELLS, AREA_CELLS);
    Ok(Json(server.hall.record().with_city(|city, names| {
        let neighbourhoods =
            city.neighbourhoods().iter().filter(|(_, it)| it.area.distance(square) == 0);
        let ids = city
            .buildings_in(square)
            .map(|it| it.event.id)
            .chain(neighbourhoods.map(|&(id, _)| id));
        ids.filter_map(|id| Some((id, names.get(&id)?.clone()))).collect()
    })))
}

pub async fn health(State(server): State<Server>) -> Result<&'static str, Failure> {
    server.hall.check().await?;
    Ok("ok\n")
}

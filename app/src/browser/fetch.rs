//! The page's reads.

use city::{Event, Names, PetitionId};
use gloo_net::http::Request;
use hall::wire::Trace;
use serde::de::DeserializeOwned;

/// None for any failure. Each caller tries again later, and the stream says when the line is down.
async fn get<T: DeserializeOwned>(path: &str) -> Option<T> {
    let response = Request::get(path).send().await.ok().filter(|response| response.ok())?;
    response.json().await.ok()
}

pub async fn chunk(city_id: &str, number: u32) -> Option<Vec<Event>> {
    get(&format!("/api/log/{city_id}/{number}")).await
}

pub async fn names((x, z): (i32, i32)) -> Option<Names> {
    get(&format!("/api/names/{x}/{z}")).await
}

pub async fn trace(id: PetitionId) -> Option<Trace> {
    get(&format!("/api/petitions/{id}")).await
}

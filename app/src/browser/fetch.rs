//! The page's reads.

use city::{City, Event, Names, PetitionId};
use futures::future::join_all;
use gloo_net::http::Request;
use hall::wire::{CHUNK_EVENTS, LedgerPage, Trace};
use serde::de::DeserializeOwned;

pub enum Miss {
    NotFound,
    /// Asking again may help.
    Failed,
}

async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Miss> {
    let response = Request::get(path).send().await.map_err(|_| Miss::Failed)?;
    match response.status() {
        200 => response.json().await.map_err(|_| Miss::Failed),
        404 => Err(Miss::NotFound),
        _ => Err(Miss::Failed),
    }
}

/// The city as far as `version` at least, or as far as its log could be fetched.
pub async fn city(city_id: &str, version: u32) -> Option<City> {
    let chunks = (0..version.div_ceil(CHUNK_EVENTS)).map(|number| chunk(city_id, number));
    City::fold(join_all(chunks).await.into_iter().map_while(Result::ok).flatten()).ok()
}

async fn chunk(city_id: &str, number: u32) -> Result<Vec<Event>, Miss> {
    get(&format!("/api/log/{city_id}/{number}")).await
}

pub async fn names((x, z): (i32, i32)) -> Result<Names, Miss> {
    get(&format!("/api/names/{x}/{z}")).await
}

pub async fn trace(id: PetitionId) -> Result<Trace, Miss> {
    get(&format!("/api/petitions/{id}")).await
}

/// The visitor's own entries in the ledger.
pub async fn mine(before: Option<PetitionId>) -> Result<LedgerPage, Miss> {
    let before = before.map(|id| format!("&before={id}")).unwrap_or_default();
    get(&format!("/api/petitions?mine=1{before}")).await
}

//! The page's reads.

use city::{Event, Names, PetitionId};
use gloo_net::http::Request;
use hall::wire::Trace;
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

pub async fn chunk(city_id: &str, number: u32) -> Result<Vec<Event>, Miss> {
    get(&format!("/api/log/{city_id}/{number}")).await
}

pub async fn names((x, z): (i32, i32)) -> Result<Names, Miss> {
    get(&format!("/api/names/{x}/{z}")).await
}

pub async fn trace(id: PetitionId) -> Result<Trace, Miss> {
    get(&format!("/api/petitions/{id}")).await
}

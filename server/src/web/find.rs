//! The answer to each keystroke in the page's Find box.

use std::sync::{Mutex, PoisonError};

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use city::{
    Cell,
    directory::{Directory, Hit},
    text,
};
use hall::{
    Record,
    wire::{BadSearch, Search},
};
use serde::Deserialize;

use super::{Server, failure::Failure};

/// The events indexed under one hold of the city's lock, which holds up city hall.
const BATCH: usize = 2048;

/// It is empty until the first search.
#[derive(Default)]
pub struct Index(Mutex<Directory>);

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wanted {
    q: String,
    /// The cell from which "nearest" is measured.
    x: i16,
    z: i16,
}

pub async fn find(
    State(server): State<Server>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Json<Vec<Hit>>, Failure> {
    let Query(Wanted { q, x, z }) = wanted?;
    let (typed, near) = (text::tidy(&q), Cell::new(x.into(), z.into()));
    if text::length(&typed) > Search::MAX_CHARACTERS {
        return Err(BadSearch::TooLong.into());
    }
    let search = move || server.index.find(server.hall.record(), &typed, near);
    Ok(Json(tokio::task::spawn_blocking(search).await.map_err(hall::Error::from)?))
}

impl Index {
    /// The last of the log is read under the same lock as the search, so no erasure falls between.
    fn find(&self, record: &Record, typed: &str, near: Cell) -> Vec<Hit> {
        let mut directory = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let hits = record.with_city(|city, names| {
                let is_current = directory.catch_up(city, names, BATCH);
                is_current.then(|| directory.find(city, names, typed, near))
            });
            if let Some(hits) = hits {
                return hits;
            }
        }
    }
}

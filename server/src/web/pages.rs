//! Loading what each page shows.

mod enquiry;
mod feed;
mod home;

use app::pages::{self, Listing, Setting};
use axum::{
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, header::CACHE_CONTROL},
    response::{Html, IntoResponse},
};
use city::PetitionId;
pub use enquiry::Enquiry;
use enquiry::PAGE_LENGTH;
pub use feed::feed;
use hall::wire::{Search, Status};
pub use home::{HomeCache, home};

use super::{
    Server, api,
    failure::Failure,
    middleware::{
        headers::{PRIVATE, REVALIDATE},
        origin::Origin,
    },
};

/// The form suggests this many neighbourhoods, the oldest. A large city has over a thousand.
const SUGGESTIONS: usize = 60;

pub async fn ledger(
    State(server): State<Server>,
    Origin(origin): Origin,
    enquiry: Enquiry,
) -> Result<impl IntoResponse, Failure> {
    let (caching, record) = (enquiry.caching(), server.hall.record());
    let hall::Overview { version, granted, .. } = record.overview();
    let is_all_mine = enquiry.search == Search { mine: true, ..Search::default() };
    let mut pending = match enquiry.visitor.as_deref().filter(|_| is_all_mine) {
        Some(visitor) => server.hall.pending(visitor, PAGE_LENGTH).await?,
        None => Vec::new(),
    };
    let found = enquiry.answer(&server).await?;
    // One that was granted between the two reads is in both.
    let listed = found.iter().flat_map(|page| &page.petitions);
    pending.retain(|trace| listed.clone().all(|it| it.petition_id != trace.petition_id));
    let mut neighbourhoods = record.with_city(|city, names| {
        let oldest = city.neighbourhoods().iter().take(SUGGESTIONS);
        Vec::from_iter(oldest.filter_map(|(id, _)| names.get(id).cloned()))
    });
    neighbourhoods.sort();
    let status = if found.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST };
    let listing =
        Listing { search: enquiry.search, found, pending, granted, version, neighbourhoods };
    Ok((status, caching, Html(pages::ledger(&server.assets.site, &origin, listing))))
}

pub async fn permalink(
    State(server): State<Server>,
    Origin(origin): Origin,
    id: Result<Path<PetitionId>, PathRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    // The version comes first, so that the page hears of any amendment that its trace lacks.
    let record = server.hall.record();
    let hall::Overview { version, founded, .. } = record.overview();
    let trace = api::visible_trace(&server, id, &headers).await?;
    let version =
        version.max(trace.buildings.last().map(|it| it.event).or(trace.fix).map_or(0, |id| id.0));
    let setting = Setting { origin: &origin, city_id: record.city_id(), version, founded };
    let caching = if trace.status == Status::Granted { REVALIDATE } else { PRIVATE };
    Ok(([(CACHE_CONTROL, caching)], Html(pages::permalink(&server.assets.site, &setting, &trace))))
}

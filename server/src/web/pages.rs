//! Loading what each page shows.

mod enquiry;

use app::{
    hud::{News, Opening},
    pages,
};
use axum::{
    body::Bytes,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, header::CACHE_CONTROL},
    response::{Html, IntoResponse},
};
use city::PetitionId;
pub use enquiry::Enquiry;
use hall::Overview;
use tokio::sync::Mutex;

use super::{Server, api, failure::Failure, middleware::headers::PRIVATE};

/// The home page is the same for everyone, so it is rendered once for each state of the city.
#[derive(Default)]
pub struct HomeCache(Mutex<Option<(Overview, Bytes)>>);

pub async fn home(State(server): State<Server>) -> Result<Html<Bytes>, Failure> {
    let record = server.hall.record();
    let mut cache = server.home.0.lock().await;
    let overview = record.overview();
    if let Some((_, page)) = cache.as_ref().filter(|(rendered, _)| *rendered == overview) {
        return Ok(Html(page.clone()));
    }
    let traffic = server.hall.traffic().await?;
    let recent = server.hall.ledger(None, News::KEPT).await?.petitions;
    let opening = Opening {
        city_id: record.city_id().to_owned(),
        version: overview.version,
        founded: overview.founded,
        census: overview.census,
        reader: overview.reader.clone(),
        traffic,
        granted: overview.granted,
        news: recent.iter().filter_map(News::of).collect(),
        latest: recent.into_iter().next(),
    };
    let page = Bytes::from(pages::home(&server.assets.site, opening));
    *cache = Some((overview, page.clone()));
    Ok(Html(page))
}

pub async fn ledger(
    State(server): State<Server>,
    enquiry: Enquiry,
) -> Result<Html<String>, Failure> {
    let page = enquiry.answer(&server).await??;
    Ok(Html(pages::ledger(&server.assets.site, page, server.hall.record().overview().granted)))
}

pub async fn permalink(
    State(server): State<Server>,
    id: Result<Path<PetitionId>, PathRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let trace = api::visible_trace(&server, id, &headers).await?;
    Ok(([(CACHE_CONTROL, PRIVATE)], Html(pages::permalink(&server.assets.site, trace))))
}

pub async fn feed() -> Failure {
    Failure::no_such_petition()
}

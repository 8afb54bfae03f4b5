//! The home page is the same for everyone, so it is loaded once for each state of the city.

use app::{
    hud::{News, Opening},
    pages,
};
use axum::{body::Bytes, extract::State, response::Html};
use hall::Overview;
use tokio::sync::Mutex;

use crate::web::{Server, failure::Failure, middleware::origin::Origin};

#[derive(Default)]
pub struct HomeCache(Mutex<Option<Home>>);

struct Home {
    overview: Overview,
    opening: Opening,
    /// Its share tags name the origin, so a request for another is rendered afresh.
    page: Option<(Origin, Bytes)>,
}

pub async fn home(State(server): State<Server>, origin: Origin) -> Result<Html<Bytes>, Failure> {
    let mut cache = server.home.0.lock().await;
    let overview = server.hall.record().overview();
    let home = match cache.take().filter(|home| home.overview == overview) {
        Some(home) => home,
        None => Home { opening: opening(&server, &overview).await?, overview, page: None },
    };
    let Home { opening, page, .. } = cache.insert(home);
    page.take_if(|(rendered_for, _)| *rendered_for != origin);
    let (_, page) = page.get_or_insert_with(|| {
        let html = pages::home(&server.assets.site, &origin.0, opening.clone());
        (origin, html.into())
    });
    Ok(Html(page.clone()))
}

async fn opening(server: &Server, overview: &Overview) -> Result<Opening, Failure> {
    let hall = &server.hall;
    let traffic = hall.traffic().await?;
    let recent = hall.ledger(None, News::KEPT).await?.petitions;
    Ok(Opening {
        city_id: hall.record().city_id().to_owned(),
        name: server.assets.site.name.clone(),
        version: overview.version,
        founded: overview.founded,
        census: overview.census,
        reader: overview.reader.clone(),
        traffic,
        granted: overview.granted,
        news: recent.iter().filter_map(News::of).collect(),
        latest: recent.into_iter().next(),
    })
}

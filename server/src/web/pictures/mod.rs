//! Share cards, thumbnails and other pictures. Only a granted petition has any.

mod captions;
mod edition;
mod studio;

use axum::{
    extract::{Path, State, rejection::PathRejection},
    http::{
        HeaderMap, StatusCode,
        header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH},
    },
    response::{IntoResponse, Response, Result},
};
use city::PetitionId;
pub use edition::Editions;
use hall::wire::{Status, Trace};
use poster::{Brief, Subject};
pub use studio::Studio;
use studio::{Commission, Format};

use super::{Server, failure::Failure};

const THUMBNAIL: Format = Format::Plain { width: 480, height: 360, quality: 66 };
const PICTURE: Format = Format::Plain { width: 1200, height: 750, quality: 78 };
/// It is the home page's first paint, so bytes matter more than detail.
const BACKDROP: Format = Format::Plain { width: 1600, height: 1000, quality: 24 };

type Id = Result<Path<PetitionId>, PathRejection>;

pub async fn card(State(server): State<Server>, id: Id, headers: HeaderMap) -> Result<Response> {
    let trace = granted(&server, id).await?;
    let caption = server.hall.record().with_city(|city, _| captions::of_petition(&trace, city));
    let format = Format::Card(caption.ok_or_else(no_such_picture)?);
    let subject = trace.fix.map_or_else(|| subject(&trace), |fix| Subject::Road { fix });
    answer(&server, subject, format, &headers).await
}

pub async fn thumbnail(
    State(server): State<Server>,
    id: Id,
    headers: HeaderMap,
) -> Result<Response> {
    answer(&server, subject(&granted(&server, id).await?), THUMBNAIL, &headers).await
}

pub async fn picture(State(server): State<Server>, id: Id, headers: HeaderMap) -> Result<Response> {
    answer(&server, subject(&granted(&server, id).await?), PICTURE, &headers).await
}

pub async fn before(State(server): State<Server>, id: Id, headers: HeaderMap) -> Result<Response> {
    let fix = granted(&server, id).await?.fix.ok_or_else(no_such_picture)?;
    answer(&server, Subject::Jam { fix, is_fixed: false }, PICTURE, &headers).await
}

pub async fn city_card(State(server): State<Server>, headers: HeaderMap) -> Result<Response> {
    let edition = server.editions.current(server.hall.record());
    let format = Format::Card(captions::of_city(edition.census));
    answer(&server, Subject::City { version: edition.version }, format, &headers).await
}

pub async fn city(State(server): State<Server>, headers: HeaderMap) -> Result<Response> {
    let version = server.editions.current(server.hall.record()).version;
    answer(&server, Subject::City { version }, BACKDROP, &headers).await
}

/// Asked for as nobody, so that a petitioner sees no more than anyone else.
async fn granted(server: &Server, id: Id) -> Result<Trace, Failure> {
    let Path(id) = id.map_err(|_| Failure::no_such_petition())?;
    let trace = server.hall.trace(id, None).await?;
    trace.filter(|it| it.status == Status::Granted).ok_or_else(Failure::no_such_petition)
}

fn subject(trace: &Trace) -> Subject {
    match trace.fix {
        Some(fix) => Subject::Jam { fix, is_fixed: true },
        None => Subject::Buildings(trace.buildings.iter().map(|built| built.event).collect()),
    }
}

fn no_such_picture() -> Failure {
    Failure::new(StatusCode::NOT_FOUND, "That petition has no such picture.")
}

async fn answer(
    server: &Server,
    subject: Subject,
    format: Format,
    headers: &HeaderMap,
) -> Result<Response> {
    let record = server.hall.record();
    let brief = record.with_city(|city, names| Brief::new(subject, city, names));
    let commission = Commission { brief: brief.ok_or_else(no_such_picture)?, format };
    let digest = commission.digest(record.city_id());
    // Weak, since the distance may differ between two drawings of one brief.
    let tag = [(ETAG, format!("W/\"{digest}\""))];
    let mut held = headers.get_all(IF_NONE_MATCH).iter().filter_map(|it| it.to_str().ok());
    if held.any(|tags| tags.contains(&digest)) {
        return Ok((StatusCode::NOT_MODIFIED, tag).into_response());
    }
    let media_type = [(CONTENT_TYPE, commission.format.media_type())];
    let file = server.studio.fetch(&server.hall, &digest, commission).await?;
    Ok((tag, media_type, file).into_response())
}

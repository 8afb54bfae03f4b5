//! Loading what each page of the moderators' desk shows.

use std::time::Duration;

use app::{
    links,
    pages::admin::{self, Frame},
};
use axum::{
    extract::{
        FromRequestParts, Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};
use city::{PetitionId, text};
use hall::desk::{Denial, Desk, Scope, Sift, Tray};
use jiff::{civil::DateTime, tz::TimeZone};
use serde::Deserialize;

use super::{Server, failure::Failure};

/// Less than a proxy waits for an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

type Page = Result<Html<String>, Failure>;
type Fields<T> = Result<Query<T>, QueryRejection>;

/// Anyone else is shown the door.
pub struct Moderator(Desk);

impl FromRequestParts<Server> for Moderator {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, server: &Server) -> Result<Self, Response> {
        let failed = |error| Failure::from(error).into_response();
        if let Some(desk) = server.desk(&request.headers).await.map_err(failed)? {
            return Ok(Self(desk));
        }
        let site = &server.assets.site;
        Err(match server.hall.has_moderators().await.map_err(failed)? {
            _ if request.uri.path() != links::DESK => Redirect::to(links::DESK).into_response(),
            true => Html(admin::sign_in(site, "", None)).into_response(),
            false => Html(admin::no_moderators(site)).into_response(),
        })
    }
}

/// It comes first, so that a change made while the rest loads is not missed.
async fn frame<'a>(server: &'a Server, desk: &Desk) -> Result<Frame<'a>, Failure> {
    Ok(Frame { site: &server.assets.site, outlook: desk.outlook().await? })
}

fn typed(field: Option<String>) -> Option<String> {
    field.map(|value| text::tidy(&value)).filter(|value| !value.is_empty())
}

fn refuse(sentence: &str) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, sentence)
}

#[derive(Deserialize)]
pub struct Sieve {
    tray: Option<String>,
    q: Option<String>,
    visitor: Option<String>,
    before: Option<PetitionId>,
}

pub async fn traces(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    sieve: Fields<Sieve>,
) -> Page {
    let (Query(Sieve { tray, q, visitor, before }), frame) = (sieve?, frame(&server, &desk).await?);
    let named =
        |name: String| Tray::ALL.into_iter().find(|tray| name.eq_ignore_ascii_case(&tray.id()));
    let tray = typed(tray)
        .map_or(Some(Tray::All), named)
        .ok_or_else(|| refuse("There is no such tray."))?;
    let sift = Sift { tray, visitor: typed(visitor), words: typed(q), before };
    let docket = match desk.docket(&sift).await {
        Err(Denial::Store(error)) => return Err(error.into()),
        docket => docket.map_err(|denial| denial.to_string()),
    };
    Ok(Html(admin::traces(&frame, &sift, docket)))
}

pub async fn case(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    id: Result<Path<PetitionId>, PathRejection>,
) -> Page {
    let (Path(id), frame) = (id?, frame(&server, &desk).await?);
    let case = desk.case(id).await?.ok_or_else(Failure::no_such_petition)?;
    Ok(Html(admin::case(&frame, &case, &desk.events(id))))
}

#[derive(Deserialize)]
pub struct Choice {
    visitor: Option<String>,
    minutes: Option<u32>,
    from: Option<String>,
    to: Option<String>,
}

pub async fn undo(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    choice: Fields<Choice>,
) -> Result<Response, Failure> {
    let (Query(Choice { visitor, minutes, from, to }), frame) =
        (choice?, frame(&server, &desk).await?);
    let scope = match (typed(visitor), minutes, typed(from), typed(to)) {
        (Some(visitor), ..) => Some(Scope::Visitor(visitor)),
        // The span is pinned, or it would slide along under the preview.
        (_, Some(minutes), ..) => {
            let now = hall::now();
            let from = (now - 60.0 * f64::from(minutes)).max(0.0);
            return Ok(Redirect::to(&admin::span(from, now)).into_response());
        }
        (.., None, None) => None,
        (.., from, to) => Some(span(from, to)?),
    };
    let chosen = match scope {
        Some(scope) => Some((scope.clone(), desk.preview(&scope).await?)),
        None => None,
    };
    Ok(Html(admin::undo(&frame, chosen)).into_response())
}

/// From the start of one second to the end of another.
fn span(from: Option<String>, to: Option<String>) -> Result<Scope, Failure> {
    let second = |typed: Option<String>| {
        let moment = TimeZone::UTC.to_timestamp(typed?.parse::<DateTime>().ok()?).ok()?;
        Some(moment.as_second() as f64)
    };
    match second(from).zip(second(to)) {
        Some((from, to)) if from <= to => Ok(Scope::Span { from, to: to + 0.999 }),
        Some(_) => Err(refuse("That span ends before it begins.")),
        None => Err(refuse("A span needs `from` and `to`, in UTC, such as 2027-01-04T15:30.")),
    }
}

#[derive(Deserialize)]
pub struct Trial {
    r#try: Option<String>,
}

pub async fn lists(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    trial: Fields<Trial>,
) -> Page {
    let (Query(trial), frame) = (trial?, frame(&server, &desk).await?);
    let trial = typed(trial.r#try).map(|words| (words.clone(), desk.try_out(&words)));
    Ok(Html(admin::lists(&frame, &desk.lists().await?, trial)))
}

#[derive(Deserialize)]
pub struct Before {
    before: Option<u32>,
}

pub async fn log(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    page: Fields<Before>,
) -> Page {
    let (Query(Before { before }), frame) = (page?, frame(&server, &desk).await?);
    let (entries, next) = desk.audit(before).await?;
    Ok(Html(admin::log(&frame, &entries, next, &desk.blocks().await?)))
}

#[derive(Deserialize)]
pub struct After {
    after: u64,
}

/// Answers once a page of this revision is out of date, or after a while.
pub async fn changes(
    State(server): State<Server>,
    Moderator(desk): Moderator,
    revision: Fields<After>,
) -> Result<StatusCode, Failure> {
    let (Query(After { after }), mut closing) = (revision?, server.closing.subscribe());
    tokio::select! {
        () = desk.changed_from(after) => {}
        () = tokio::time::sleep(LONGEST_WAIT) => {}
        _ = closing.wait_for(|&closing| closing) => {}
    }
    Ok(StatusCode::NO_CONTENT)
}

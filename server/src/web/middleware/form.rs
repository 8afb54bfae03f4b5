//! Between a form and its server function.
//!
//! Left to itself a server function reads a body of any size, answers a malformed one with a 500,
//! and sends a browser without JavaScript back where it came from, with nothing said.

use std::collections::BTreeMap;

use app::{
    api::{
        Done, FIX_PATH, PETITION_PATH, Problem, REPORT_PATH,
        admin::{SetLists, SignIn},
    },
    links, pages,
};
use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{
        HeaderMap, StatusCode, Uri,
        header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, LOCATION, REFERER},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use hall::{screening::Objection, wire::Receipt};
use leptos::server_fn::ServerFn;
use percent_encoding::percent_decode;

use crate::web::{
    Server,
    failure::{Failure, wants_html, with_page},
};

/// More than the longest petition takes, percent-encoded.
const MAX_BODY: usize = 32 * 1024;
const MAX_LISTS: usize = 512 * 1024;

type Fields = BTreeMap<String, String>;

pub async fn answer(
    State(server): State<Server>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let (mut head, body) = request.into_parts();
    let path = head.uri.path().to_owned();
    let fields = fields(&path, body).await?;
    let (from_a_page, back) = (wants_html(&head.headers), back(&head.headers));
    head.headers.remove(ACCEPT);
    // `curl -d` encodes nothing, and the server function's own parser is strict.
    let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(&fields).finish();
    let response = next.run(Request::from_parts(head, body.into())).await;
    // Our own failures have other statuses.
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        return Err(refuse("A field of the form is missing, or is not of the right sort."));
    }
    if !from_a_page || response.extensions().get::<Failure>().is_some() {
        return Ok(response);
    }

    let (head, body) = response.into_parts();
    let (response, site) = (head.into_response(), &server.assets.site);
    let json = to_bytes(body, MAX_BODY).await.unwrap_or_default();
    if let Ok(Receipt { petition_id, .. }) = serde_json::from_slice(&json) {
        return Ok(redirect(response, &links::permalink(petition_id)));
    }
    let sentence = match serde_json::from_slice(&json) {
        Ok(Done { message, .. }) if path == REPORT_PATH => {
            return Ok(with_page(response, pages::notice(site, "Reported", &message)));
        }
        Ok(Done { next, .. }) => return Ok(redirect(response, &next.unwrap_or(back))),
        Err(_) => serde_json::from_slice(&json).map(|Problem { error }| error).unwrap_or_default(),
    };
    let field = |name| fields.get(name).cloned();
    let page = match &*path {
        SignIn::PATH => {
            pages::admin::sign_in(site, &field("name").unwrap_or_default(), Some(&sentence))
        }
        _ => pages::try_again(site, &sentence, field("text")),
    };
    Ok(with_page(response, page))
}

fn refuse(sentence: impl ToString) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, sentence)
}

/// Of two with one name, the first counts.
async fn fields(path: &str, body: Body) -> Result<Fields, Failure> {
    let (is_petition, limit) = match path {
        // It has no fields, so whatever body it came with is dropped.
        FIX_PATH => return Ok(Fields::new()),
        SetLists::PATH => (false, MAX_LISTS),
        _ => (path == PETITION_PATH, MAX_BODY),
    };
    let because = |objection: Objection, otherwise: String| match is_petition {
        true => refuse(objection),
        false => refuse(otherwise),
    };
    let too_long = format!("The form is over the limit of {} kB.", limit / 1024);
    let body = to_bytes(body, limit).await.map_err(|_| because(Objection::TooLong, too_long))?;
    let not_utf8 = |_| because(Objection::NotUtf8, "The form is not UTF-8 text.".to_owned());
    percent_decode(&body).decode_utf8().map_err(not_utf8)?;
    let mut fields = Fields::new();
    let pairs = form_urlencoded::parse(&body).into_owned();
    for (name, value) in pairs.filter(|(name, _)| !is_petition || name == "text") {
        fields.entry(name).or_insert(value);
    }
    if is_petition && fields.is_empty() {
        return Err(refuse("Send the petition as the URL-encoded form field `text`."));
    }
    Ok(fields)
}

/// The page of the desk that a form was on.
fn back(headers: &HeaderMap) -> String {
    let page = headers.get(REFERER).and_then(|page| Uri::try_from(page.as_bytes()).ok());
    let page = page.as_ref().and_then(Uri::path_and_query).map(|page| page.as_str());
    page.filter(|page| page.starts_with(links::DESK)).unwrap_or(links::DESK).to_owned()
}

/// It keeps any cookie.
fn redirect(mut response: Response, to: &str) -> Response {
    response.headers_mut().remove(CONTENT_LENGTH);
    response.headers_mut().remove(CONTENT_TYPE);
    (StatusCode::SEE_OTHER, [(LOCATION, to)], response).into_response()
}

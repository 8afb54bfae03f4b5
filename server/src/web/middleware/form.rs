//! Between a form and its server function.
//!
//! Left to itself a server function reads a body of any size, answers a malformed one with a 500,
//! and sends a browser without JavaScript back where it came from, with nothing said.

use app::{
    api::{PETITION_PATH, Problem},
    pages,
};
use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{StatusCode, header::ACCEPT},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use hall::{screening::Objection, wire::Receipt};
use percent_encoding::percent_decode;

use crate::web::{
    Server,
    failure::{Failure, wants_html, with_page},
};

/// More than the longest petition takes, percent-encoded.
const MAX_BODY: usize = 32 * 1024;

pub async fn answer(
    State(server): State<Server>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let (mut head, body) = request.into_parts();
    // A call for the City Engineer has no fields, so whatever body it came with is dropped.
    let text = if head.uri.path() == PETITION_PATH { Some(text_field(body).await?) } else { None };
    let from_a_page = wants_html(&head.headers);
    head.headers.remove(ACCEPT);
    // `curl -d` encodes nothing, and the server function's own parser is strict.
    let fields = text.iter().map(|text| ("text", text));
    let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    let response = next.run(Request::from_parts(head, body.into())).await;
    if !from_a_page {
        return Ok(response);
    }

    let (head, body) = response.into_parts();
    let json = to_bytes(body, MAX_BODY).await.unwrap_or_default();
    if let Ok(Receipt { petition_id, .. }) = serde_json::from_slice(&json) {
        return Ok(Redirect::to(&format!("/ledger/{petition_id}")).into_response());
    }
    let sentence = serde_json::from_slice(&json).map(|Problem { error }| error).unwrap_or_default();
    Ok(with_page(head.into_response(), pages::try_again(&server.assets.site, &sentence, text)))
}

async fn text_field(body: Body) -> Result<String, Failure> {
    let refuse = |objection: Objection| Failure::new(StatusCode::BAD_REQUEST, objection);
    let body = to_bytes(body, MAX_BODY).await.map_err(|_| refuse(Objection::TooLong))?;
    percent_decode(&body).decode_utf8().map_err(|_| refuse(Objection::NotUtf8))?;
    let field = form_urlencoded::parse(&body).find(|(name, _)| name == "text");
    let sentence = "Send the petition as the URL-encoded form field `text`.";
    field
        .map(|(_, text)| text.into_owned())
        .ok_or_else(|| Failure::new(StatusCode::BAD_REQUEST, sentence))
}

//! Answers that are not a success: a status and a sentence, as JSON or as a page.

use app::{api::Problem, pages};
use axum::{
    Json,
    extract::{
        Request, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{
        HeaderMap, Method, StatusCode,
        header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE},
    },
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use hall::wire::BadSearch;

use super::Server;

#[derive(Clone, Debug)]
pub struct Failure {
    status: StatusCode,
    sentence: String,
}

impl Failure {
    pub fn new(status: StatusCode, sentence: impl ToString) -> Self {
        Self { status, sentence: sentence.to_string() }
    }

    /// The same whether there is no such petition or it is someone else's and not granted.
    pub fn no_such_petition() -> Self {
        Self::new(StatusCode::NOT_FOUND, "The ledger has no such petition. Check the link.")
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response =
            (self.status, Json(Problem { error: self.sentence.clone() })).into_response();
        response.extensions_mut().insert(self);
        response
    }
}

impl From<hall::Error> for Failure {
    fn from(error: hall::Error) -> Self {
        tracing::error!("{error}");
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "The ledger cannot be read just now. Try again shortly.",
        )
    }
}

impl From<BadSearch> for Failure {
    fn from(cause: BadSearch) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(StatusCode::BAD_REQUEST, rejection.body_text())
    }
}

impl From<PathRejection> for Failure {
    fn from(_: PathRejection) -> Self {
        Self::new(StatusCode::NOT_FOUND, "Nothing is filed under that id. Check the link.")
    }
}

pub async fn no_such_page() -> Failure {
    Failure::new(StatusCode::NOT_FOUND, "Nothing has been built at this address.")
}

pub async fn wrong_method(method: Method) -> Failure {
    Failure::new(
        StatusCode::METHOD_NOT_ALLOWED,
        format!("This address does not take a {method} request."),
    )
}

pub fn wants_html(headers: &HeaderMap) -> bool {
    headers
        .get(ACCEPT)
        .and_then(|accept| accept.to_str().ok())
        .is_some_and(|it| it.contains("text/html"))
}

/// Turns a failure into a page, unless a script is asking under `/api`.
pub async fn explain(State(server): State<Server>, request: Request, next: Next) -> Response {
    let as_page = wants_html(request.headers()) || !request.uri().path().starts_with("/api/");
    let response = next.run(request).await;
    match response.extensions().get::<Failure>().filter(|_| as_page) {
        Some(Failure { status, sentence }) => {
            let site = &server.assets.site;
            let page = match *status {
                StatusCode::NOT_FOUND => pages::not_found(site, sentence),
                _ => pages::notice(site, status.canonical_reason().unwrap_or("Sorry"), sentence),
            };
            with_page(response, page)
        }
        None => response,
    }
}

/// The same status and headers, over another body.
pub fn with_page(response: Response, page: String) -> Response {
    let (mut head, _) = response.into_parts();
    head.headers.remove(CONTENT_LENGTH);
    head.headers.remove(CONTENT_TYPE);
    head.extensions.remove::<Failure>();
    (head, Html(page)).into_response()
}

//! Refusing a form that another site sent through a visitor's browser.

use axum::{
    extract::{Request, State},
    http::{
        HeaderMap, StatusCode, Uri,
        header::{HOST, ORIGIN},
    },
    middleware::Next,
    response::Response,
};

use crate::web::{Server, failure::Failure};

pub async fn require_own(
    State(server): State<Server>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    if is_own(request.headers(), server.public_url.as_ref()) {
        return Ok(next.run(request).await);
    }
    let sentence = "Petitions are taken only from the city’s own page. \
                    If this is that page, its host must set CITY_PUBLIC_URL.";
    Err(Failure::new(StatusCode::FORBIDDEN, sentence))
}

fn is_own(headers: &HeaderMap, public_url: Option<&Uri>) -> bool {
    // Browsers send it with every POST. Scripts need not, and have no visitor's cookie to misuse.
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let Ok(origin) = Uri::try_from(origin.as_bytes()) else { return false };
    let Some(site) = origin.authority().filter(|_| origin.scheme().is_some()) else { return false };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    host.is_some_and(|host| site == host)
        || public_url.is_some_and(|url| url.authority() == Some(site))
}

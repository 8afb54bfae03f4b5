//! The site's own origin, and refusing a form that another site sent through a visitor's browser.

use std::{convert::Infallible, net::SocketAddr};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Request, State},
    http::{
        HeaderMap, StatusCode, Uri,
        header::{HOST, ORIGIN},
        request::Parts,
        uri::Authority,
    },
    middleware::Next,
    response::Response,
};

use super::address::is_trusted;
use crate::web::{Server, failure::Failure};

/// What to put before a path to make it absolute: `https://city.example`. Unless the host has set
/// one, it is the asker's own word, so it must reach no other visitor. It is empty if they gave none.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin(pub String);

impl Origin {
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }
}

impl FromRequestParts<Server> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, server: &Server) -> Result<Self, Infallible> {
        let set = server.public_url.as_ref();
        let set = set.and_then(|url| Some(format!("{}://{}", url.scheme()?, url.authority()?)));
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_proxied = peer.is_some_and(|peer| is_trusted(peer.ip(), &server.trusted_proxies));
        Ok(Self(set.or_else(|| asked_for(request, is_proxied)).unwrap_or_default()))
    }
}

fn asked_for(request: &Parts, is_proxied: bool) -> Option<String> {
    // In a chain of proxies the first entry is the one that the visitor's browser spoke to.
    let first = |name| Some(request.headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let forwarded = |name| first(name).filter(|_| is_proxied);
    let hosts = [
        forwarded("x-forwarded-host"),
        first("host"),
        request.uri.authority().map(Authority::as_str),
    ];
    let host = hosts.into_iter().flatten().find(|host| is_a_host(host))?;
    let is_secure =
        forwarded("x-forwarded-proto").is_some_and(|it| it.eq_ignore_ascii_case("https"));
    Some(format!("{}://{host}", if is_secure { "https" } else { "http" }))
}

fn is_a_host(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "-._:[]".contains(c))
        && text.parse::<Authority>().is_ok()
}

pub async fn require_own(
    State(server): State<Server>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    if is_own(request.headers(), server.public_url.as_ref()) {
        return Ok(next.run(request).await);
    }
    let sentence = "Forms are taken only from the city’s own page. \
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

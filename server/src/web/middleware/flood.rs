//! Turning away floods of requests before they cost anything. Allowances are city hall's business.

use std::{net::IpAddr, num::NonZeroU32};

use axum::{
    Extension,
    extract::{Request, State},
    http::{StatusCode, header::RETRY_AFTER},
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::address::Address;
use crate::web::{Server, failure::Failure};

/// An address may be a class of thirty who all open the page, or press Build, at once.
const READS: Quota = quota(100, 1000);
const WRITES: Quota = quota(2, 60);
/// They may all open the ledger too, and page on, at 20 thumbnails a page.
const PICTURES: Quota = quota(300, 3000);

const fn quota(a_second: u32, burst: u32) -> Quota {
    let (a_second, burst) =
        (NonZeroU32::MIN.saturating_add(a_second - 1), NonZeroU32::MIN.saturating_add(burst - 1));
    Quota::per_second(a_second).allow_burst(burst)
}

pub struct Floodgates {
    reads: DefaultKeyedRateLimiter<IpAddr>,
    writes: DefaultKeyedRateLimiter<IpAddr>,
    pictures: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Floodgates {
    fn default() -> Self {
        let [reads, writes, pictures] = [READS, WRITES, PICTURES].map(RateLimiter::keyed);
        Self { reads, writes, pictures }
    }
}

impl Floodgates {
    pub fn forget_idle(&self) {
        for gate in [&self.reads, &self.writes, &self.pictures] {
            gate.retain_recent();
            gate.shrink_to_fit();
        }
    }

    fn gate(&self, request: &Request) -> &DefaultKeyedRateLimiter<IpAddr> {
        let is_picture = [".jpg", ".png"].iter().any(|it| request.uri().path().ends_with(it));
        match request.method().is_safe() {
            true if is_picture => &self.pictures,
            true => &self.reads,
            false => &self.writes,
        }
    }
}

pub async fn limit(
    State(server): State<Server>,
    Extension(Address(address)): Extension<Address>,
    request: Request,
    next: Next,
) -> Response {
    let gate = server.floodgates.as_ref().map(|gates| gates.gate(&request));
    if gate.is_some_and(|gate| gate.check_key(&address).is_err())
        // A moderator may share an address with a raid.
        && !matches!(server.desk(request.headers()).await, Ok(Some(_)))
    {
        let sentence = "Too many requests are coming from your network. Wait a moment.";
        return ([(RETRY_AFTER, "1")], Failure::new(StatusCode::TOO_MANY_REQUESTS, sentence))
            .into_response();
    }
    next.run(request).await
}

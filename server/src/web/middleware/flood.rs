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

const fn quota(a_second: u32, burst: u32) -> Quota {
    let (a_second, burst) =
        (NonZeroU32::MIN.saturating_add(a_second - 1), NonZeroU32::MIN.saturating_add(burst - 1));
    Quota::per_second(a_second).allow_burst(burst)
}

pub struct Floodgates {
    reads: DefaultKeyedRateLimiter<IpAddr>,
    writes: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Floodgates {
    fn default() -> Self {
        Self { reads: RateLimiter::keyed(READS), writes: RateLimiter::keyed(WRITES) }
    }
}

impl Floodgates {
    pub fn forget_idle(&self) {
        for gate in [&self.reads, &self.writes] {
            gate.retain_recent();
            gate.shrink_to_fit();
        }
    }
}

pub async fn limit(
    State(server): State<Server>,
    Extension(Address(address)): Extension<Address>,
    request: Request,
    next: Next,
) -> Response {
    let is_read = request.method().is_safe();
    let gate =
        server.floodgates.as_ref().map(|gates| if is_read { &gates.reads } else { &gates.writes });
    if gate.is_some_and(|gate| gate.check_key(&address).is_err()) {
        let sentence = "Too many requests are coming from your network. Wait a moment.";
        return ([(RETRY_AFTER, "1")], Failure::new(StatusCode::TOO_MANY_REQUESTS, sentence))
            .into_response();
    }
    next.run(request).await
}

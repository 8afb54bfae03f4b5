//! Telling visitors apart without accounts: a signed cookie, set on the first POST.

use axum::{
    Extension,
    extract::{Request, State},
    http::header::SET_COOKIE,
    middleware::Next,
    response::Response,
};
use hall::Caller;

use super::{address::Address, origin::Origin};
use crate::web::{Server, failure::Failure};

pub async fn identify(
    State(server): State<Server>,
    Extension(address): Extension<Address>,
    origin: Origin,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let known = server.keys.visitor(request.headers());
    let visitor = known.map_or_else(hall::random_id, Ok).map_err(hall::Error::from)?;
    let cookie = server.keys.set_visitor(&visitor, &origin);
    request.extensions_mut().insert(Caller { visitor, address: server.keys.hash(address) });
    let mut response = next.run(request).await;
    response.headers_mut().extend(cookie.map(|cookie| (SET_COOKIE, cookie)));
    Ok(response)
}

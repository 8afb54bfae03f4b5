//! The headers that every answer carries.

use axum::{
    extract::State,
    http::{
        HeaderValue,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    response::Response,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::web::Server;

pub const IMMUTABLE: HeaderValue = HeaderValue::from_static("public, max-age=31536000, immutable");
/// The default: words can be erased, so nothing that holds them may be reused unasked.
pub const REVALIDATE: HeaderValue = HeaderValue::from_static("no-cache");
/// For what depends on the visitor's cookie.
pub const PRIVATE: HeaderValue = HeaderValue::from_static("private, no-store");

/// Allows the one inline script by its hash. A nonce would make the page differ for each visitor.
pub fn content_policy(inline_script: &str) -> HeaderValue {
    let hash = BASE64_STANDARD.encode(Sha256::digest(inline_script));
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{hash}'; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    );
    policy.parse().unwrap_or(HeaderValue::from_static("default-src 'self'"))
}

pub async fn secure(State(server): State<Server>, mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, server.content_policy.clone());
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(REVALIDATE);
    response
}

pub async fn keep_private(mut response: Response) -> Response {
    response.headers_mut().insert(CACHE_CONTROL, PRIVATE);
    response
}

//! Telling visitors apart without accounts: a signed cookie, set on the first POST.

use axum::{
    Extension,
    extract::{Request, State},
    http::{
        HeaderMap, HeaderValue,
        header::{COOKIE, SET_COOKIE},
    },
    middleware::Next,
    response::Response,
};
use cookie::{Cookie, CookieJar, Key, SameSite, time::Duration};
use hall::Caller;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256, Sha512};

use super::address::Address;
use crate::web::{Server, failure::Failure};

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

pub struct Keys {
    /// Browsers share cookies between the ports of a host, so each city names its own.
    cookie_name: String,
    signing: Key,
    hashing: Hmac<Sha256>,
}

impl Keys {
    pub fn new(city_id: &str, secret: &str) -> Self {
        let derive =
            |purpose: &str| Sha512::new().chain_update(purpose).chain_update(secret).finalize();
        Self {
            cookie_name: format!("visitor-{city_id}"),
            signing: Key::from(&derive("cookie")),
            hashing: Hmac::new(&derive("address")),
        }
    }

    /// The visitor whose cookie this is, if it is one that this city signed.
    pub fn visitor(&self, headers: &HeaderMap) -> Option<String> {
        let lines = headers
            .get_all(COOKIE)
            .iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        let cookie = cookies.find(|cookie| cookie.name() == self.cookie_name)?;
        Some(CookieJar::new().signed(&self.signing).verify(cookie)?.value().to_owned())
    }

    fn cookie(&self, visitor: &str, secure: bool) -> Option<HeaderValue> {
        let cookie = Cookie::build((self.cookie_name.clone(), visitor.to_owned()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure)
            .max_age(LIFETIME);
        let mut jar = CookieJar::new();
        jar.signed_mut(&self.signing).add(cookie);
        jar.get(&self.cookie_name)?.to_string().parse().ok()
    }

    /// The database never holds an address.
    fn hash(&self, Address(address): Address) -> String {
        let hash = self.hashing.clone().chain_update(address.to_string()).finalize().into_bytes();
        hash[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub async fn identify(
    State(server): State<Server>,
    Extension(address): Extension<Address>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let known = server.keys.visitor(request.headers());
    let visitor = known.map_or_else(hall::random_id, Ok).map_err(hall::Error::from)?;
    let secure = server.public_url.as_ref().is_some_and(|url| url.scheme_str() == Some("https"));
    let cookie = server.keys.cookie(&visitor, secure);
    request.extensions_mut().insert(Caller { visitor, address: server.keys.hash(address) });
    let mut response = next.run(request).await;
    response.headers_mut().extend(cookie.map(|cookie| (SET_COOKIE, cookie)));
    Ok(response)
}

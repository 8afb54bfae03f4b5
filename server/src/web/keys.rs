//! The city's signed cookies, and its hash of an address.

use axum::http::{HeaderMap, HeaderValue, header::COOKIE};
use cookie::{Cookie, CookieJar, Key, SameSite, time::Duration};
use hall::desk::{LOGIN_HOURS, Token};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256, Sha512};

use super::middleware::{address::Address, origin::Origin};

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

pub struct Keys {
    /// Browsers share cookies between the ports of a host, so each city names its own.
    visitor_cookie: String,
    login_cookie: String,
    signing: Key,
    hashing: Hmac<Sha256>,
}

impl Keys {
    pub fn new(city_id: &str, secret: &str) -> Self {
        let derive =
            |purpose: &str| Sha512::new().chain_update(purpose).chain_update(secret).finalize();
        Self {
            visitor_cookie: format!("visitor-{city_id}"),
            login_cookie: format!("moderator-{city_id}"),
            signing: Key::from(&derive("cookie")),
            hashing: Hmac::new(&derive("address")),
        }
    }

    pub fn visitor(&self, headers: &HeaderMap) -> Option<String> {
        self.read(&self.visitor_cookie, headers)
    }

    pub fn login(&self, headers: &HeaderMap) -> Option<Token> {
        self.read(&self.login_cookie, headers).map(Token)
    }

    pub fn set_visitor(&self, visitor: &str, origin: &Origin) -> Option<HeaderValue> {
        self.write((&self.visitor_cookie, visitor), SameSite::Lax, LIFETIME, origin)
    }

    /// With no token, it takes the cookie away.
    pub fn set_login(&self, token: Option<&Token>, origin: &Origin) -> Option<HeaderValue> {
        let (value, hours) = token.map_or(("", 0), |token| (&token.0, LOGIN_HOURS));
        self.write(
            (&self.login_cookie, value),
            SameSite::Strict,
            Duration::hours(hours.into()),
            origin,
        )
    }

    /// A cookie's value, if it is one that this city signed.
    fn read(&self, name: &str, headers: &HeaderMap) -> Option<String> {
        let lines = headers
            .get_all(COOKIE)
            .iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        let cookie = cookies.find(|cookie| cookie.name() == name)?;
        Some(CookieJar::new().signed(&self.signing).verify(cookie)?.value().to_owned())
    }

    fn write(
        &self,
        (name, value): (&str, &str),
        same_site: SameSite,
        lifetime: Duration,
        origin: &Origin,
    ) -> Option<HeaderValue> {
        let cookie = Cookie::build((name.to_owned(), value.to_owned()))
            .path("/")
            .http_only(true)
            .same_site(same_site)
            .secure(origin.is_secure())
            .max_age(lifetime);
        let mut jar = CookieJar::new();
        jar.signed_mut(&self.signing).add(cookie);
        jar.get(name)?.to_string().parse().ok()
    }

    /// The database never holds an address.
    pub fn hash(&self, Address(address): Address) -> String {
        let hash = self.hashing.clone().chain_update(address.to_string()).finalize().into_bytes();
        hash[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

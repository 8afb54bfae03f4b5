//! The query that the ledger's page, its feed and its API share.

use axum::{
    extract::FromRequestParts,
    http::{HeaderName, HeaderValue, StatusCode, header::CACHE_CONTROL, request::Parts},
};
use city::{Kind, text};
use hall::wire::{BadSearch, LedgerPage, Search};
use percent_encoding::percent_decode_str;

use crate::web::{
    Server,
    failure::Failure,
    middleware::headers::{PRIVATE, REVALIDATE},
};

pub const PAGE_LENGTH: usize = 20;

pub struct Enquiry {
    pub search: Search,
    /// The cookie is read only for "mine", so that every other answer is the same for everyone.
    pub visitor: Option<String>,
}

impl Enquiry {
    pub async fn answer(&self, server: &Server) -> Result<Result<LedgerPage, BadSearch>, Failure> {
        Ok(server.hall.search(&self.search, self.visitor.as_deref(), PAGE_LENGTH).await?)
    }

    pub fn caching(&self) -> [(HeaderName, HeaderValue); 1] {
        [(CACHE_CONTROL, if self.search.mine { PRIVATE } else { REVALIDATE })]
    }
}

impl FromRequestParts<Server> for Enquiry {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let search = parse(request.uri.query().unwrap_or_default())
            .map_err(|sentence| Failure::new(StatusCode::BAD_REQUEST, sentence))?;
        let visitor = search.mine.then(|| server.keys.visitor(&request.headers)).flatten();
        Ok(Self { search, visitor })
    }
}

/// Fields that are empty or unknown are ignored, and of two with one name the last counts.
fn parse(query: &str) -> Result<Search, String> {
    if percent_decode_str(query).decode_utf8().is_err() {
        return Err("The search is not UTF-8 text. Send it again as UTF-8.".to_owned());
    }
    let mut search = Search::default();
    let fields = form_urlencoded::parse(query.as_bytes()).map(|(name, it)| (name, text::tidy(&it)));
    for (name, value) in fields.filter(|(_, value)| !value.is_empty()) {
        match &*name {
            "q" => search.words = Some(value),
            "kind" => search.kind = Some(kind(&value)?),
            "neighbourhood" => search.neighbourhood = Some(value),
            "fixes" => search.fixes = switch(&name, &value)?,
            "mine" => search.mine = switch(&name, &value)?,
            "before" => {
                let id = value.parse().map_err(|why| format!("“before” is not an id: {why}."))?;
                search.before = Some(id);
            }
            _ => {}
        }
    }
    Ok(search)
}

/// By its id or its label.
fn kind(name: &str) -> Result<Kind, String> {
    let name = text::fold(name);
    let is_it =
        |kind: &&Kind| kind.label() == name || kind.spec().id.split('_').eq(name.split(' '));
    Kind::ALL.iter().find(is_it).copied().ok_or_else(|| {
        let ids = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.spec().id));
        format!("There is no such kind of building. The kinds are {}.", ids.join(", "))
    })
}

fn switch(name: &str, value: &str) -> Result<bool, String> {
    match &*value.to_ascii_lowercase() {
        "1" | "true" | "on" => Ok(true),
        "0" | "false" | "off" => Ok(false),
        _ => Err(format!("“{name}” is either 1 or 0.")),
    }
}

//! The addresses of the site's pages, from the site's root.

use city::PetitionId;
use hall::wire::Search;

/// The moderators' desk.
pub const DESK: &str = "/admin";

pub fn permalink(id: PetitionId) -> String {
    format!("/ledger/{id}")
}

/// One of a granted petition's pictures, such as `thumbnail.jpg`.
pub fn picture(id: PetitionId, file: &str) -> String {
    format!("{}/{file}", permalink(id))
}

/// The city at a Unix time. Many events may share one, so `version` says how many it has.
pub fn moment(t: f64, version: u32) -> String {
    format!("/?t={t}&version={version}")
}

pub fn ledger(search: &Search) -> String {
    format!("/ledger{}", query(search))
}

pub fn feed(search: &Search) -> String {
    format!("/ledger/feed.atom{}", query(search))
}

/// With its question mark, unless it is empty.
pub fn query(search: &Search) -> String {
    let before = search.before.map(|id| id.to_string());
    let fields = [
        ("q", search.words.as_deref()),
        ("kind", search.kind.map(|kind| kind.spec().id)),
        ("neighbourhood", search.neighbourhood.as_deref()),
        ("fixes", search.fixes.then_some("1")),
        ("mine", search.mine.then_some("1")),
        ("before", before.as_deref()),
    ];
    encode(&fields)
}

/// The fields that are set, as a query.
pub fn encode(fields: &[(&str, Option<&str>)]) -> String {
    let fields = fields.iter().copied().filter_map(|(name, value)| Some((name, value?)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    if query.is_empty() { query } else { format!("?{query}") }
}

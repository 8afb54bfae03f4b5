//! The ledger as an Atom feed.

use std::time::Duration;

use app::pages::{self, links};
use atom_syndication::{Category, Content, Entry, Feed, FixedDateTime, Link, Person};
use axum::{
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
};
use city::PetitionId;
use hall::wire::{Search, Trace};

use super::Enquiry;
use crate::web::{Server, failure::Failure, middleware::origin::Origin};

pub async fn feed(
    State(server): State<Server>,
    Origin(origin): Origin,
    enquiry: Enquiry,
) -> Result<impl IntoResponse, Failure> {
    if enquiry.search.mine {
        let sentence = "The feed is the same for everyone, so it does not take “mine”.";
        return Err(Failure::new(StatusCode::BAD_REQUEST, sentence));
    }
    let (page, search) = (enquiry.answer(&server).await??, enquiry.search);
    let (record, site) = (server.hall.record(), &server.assets.site);
    let newest = page.petitions.first().and_then(|trace| trace.finished);
    let older = page.next.map(|id| links::feed(&Search { before: Some(id), ..search.clone() }));
    let links = [
        ("self", Some(links::feed(&search))),
        ("alternate", Some(links::ledger(&search))),
        ("next", older),
    ];
    let feed = Feed {
        id: urn(record.city_id(), PetitionId::GENESIS)
            + &links::query(&search.first_page()).replacen('?', "#", 1),
        title: site.title(&pages::ledger_title(&search)).into(),
        updated: date(newest.unwrap_or_else(|| record.overview().founded)),
        authors: vec![Person { name: format!("{}’s city hall", site.name), ..Person::default() }],
        icon: Some(format!("{origin}/favicon.svg")),
        links: (links.into_iter())
            .filter_map(|(rel, path)| Some(link(rel, &origin, &path?)))
            .collect(),
        entries: page.petitions.iter().map(|it| entry(&origin, record.city_id(), it)).collect(),
        ..Feed::default()
    };
    let mut xml = feed.to_string();
    xml.retain(is_allowed_in_xml);
    Ok(([(CONTENT_TYPE, "application/atom+xml; charset=utf-8")], xml))
}

fn entry(origin: &str, city_id: &str, trace: &Trace) -> Entry {
    let granted = date(trace.finished.unwrap_or(trace.submitted));
    let mut terms = Vec::from_iter(trace.buildings.iter().map(|built| built.kind.spec().id));
    terms.extend(trace.fix.map(|_| "fix").into_iter().chain(trace.sample.then_some("sample")));
    terms.dedup();
    let category = |term: &str| Category { term: term.to_owned(), ..Category::default() };
    Entry {
        id: urn(city_id, trace.petition_id),
        title: trace.headline().into(),
        updated: granted,
        published: Some(granted),
        links: vec![link("alternate", origin, &links::permalink(trace.petition_id))],
        categories: terms.into_iter().map(category).collect(),
        summary: trace.blurb().map(Into::into),
        content: Some(Content {
            content_type: Some("html".to_owned()),
            value: Some(pages::excerpt(origin, trace)),
            ..Content::default()
        }),
        ..Entry::default()
    }
}

/// It holds no address, so it outlasts a move to another. A city's id is twelve hexadecimal digits.
fn urn(city_id: &str, petition: PetitionId) -> String {
    format!("urn:uuid:{:08x}-0000-8000-8000-{city_id}", petition.0)
}

fn link(rel: &str, origin: &str, path: &str) -> Link {
    Link { rel: rel.to_owned(), href: format!("{origin}{path}"), ..Link::default() }
}

fn date(t: f64) -> FixedDateTime {
    // Atom's years have four digits, and the sum panics not far beyond them.
    const END_OF_9999: u64 = 253_402_300_799;
    FixedDateTime::default() + Duration::from_secs((t as u64).min(END_OF_9999))
}

/// No escape can stand for the others, and one of them makes a reader refuse the whole feed.
fn is_allowed_in_xml(c: char) -> bool {
    matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

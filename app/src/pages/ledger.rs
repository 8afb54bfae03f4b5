//! The ledger: every granted petition, newest first, and the ways to narrow it down.

mod entry;
mod finder;

pub use entry::excerpt;
use hall::wire::{BadSearch, LedgerPage, Search, Trace};
use leptos::prelude::*;

use super::{Site, document::Head, links, notice::invitation, sharing::Card};
use crate::showcase::Watch;

pub struct Listing {
    pub search: Search,
    pub found: Result<LedgerPage, BadSearch>,
    /// The visitor's own petitions that are still in the queue.
    pub pending: Vec<Trace>,
    /// Counts the whole ledger.
    pub granted: u32,
    /// The city's, from before the entries were read.
    pub version: u32,
    /// A few names for the form to suggest.
    pub neighbourhoods: Vec<String>,
}

pub fn ledger(site: &Site, origin: &str, listing: Listing) -> String {
    let Listing { search, found, pending, granted, version, neighbourhoods } = listing;
    let listed = found.iter().flat_map(|page| &page.petitions);
    let petitions = Vec::from_iter(listed.map(|trace| trace.petition_id));
    let is_public = found.is_ok() && !search.mine;
    let head = Head {
        title: Some(ledger_title(&search)),
        description: Some(tally(granted)),
        // A search's words are in the title, and nobody has screened them.
        card: (is_public && search.words.is_none())
            .then(|| Card::of_the_city(&site.name, origin, &links::ledger(&search))),
        feed: if is_public { search.first_page() } else { Search::default() },
        islands: !petitions.is_empty(),
        ..Head::default()
    };
    let feed = is_public.then(|| links::feed(&head.feed));
    site.paper(head, || {
        let results = match found {
            Ok(page) if page.petitions.is_empty() && pending.is_empty() => nothing(&search),
            Ok(page) => entries(&search, &pending, &page),
            Err(cause) => empty("That search was not made", &cause.to_string(), Some("alert")),
        };
        view! {
            <div class="banner">
                <div class="placard">
                    <h1>"The ledger"</h1>
                    <p class="quiet">{tally(granted)}</p>
                </div>
            </div>
            {finder::form(&search, neighbourhoods)}
            <div class="switches">
                {finder::switches(&search)}
                {feed.map(|href| view! { <a class="feed" href=href>"Atom feed"</a> })}
            </div>
            {results}
            {(!petitions.is_empty()).then(|| view! { <Watch petitions version /> })}
        }
    })
}

/// "The ledger: “ramen”, Elm Hill".
pub fn ledger_title(search: &Search) -> String {
    let conditions = [
        search.words.as_ref().map(|words| format!("“{words}”")),
        search.kind.map(|kind| kind.label().to_owned()),
        search.neighbourhood.clone(),
        search.fixes.then(|| "traffic fixes".to_owned()),
        search.mine.then(|| "mine".to_owned()),
    ];
    match Vec::from_iter(conditions.into_iter().flatten()).join(", ") {
        conditions if conditions.is_empty() => "The ledger".to_owned(),
        conditions => format!("The ledger: {conditions}"),
    }
}

fn tally(granted: u32) -> String {
    match granted {
        0 => "Every petition that city hall grants is entered here.".to_owned(),
        1 => "One petition granted so far.".to_owned(),
        many => format!("{} petitions granted, newest first.", in_thousands(many)),
    }
}

fn in_thousands(number: u32) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", in_thousands(thousands)),
    }
}

fn entries(search: &Search, pending: &[Trace], page: &LedgerPage) -> AnyView {
    let traces = pending.iter().chain(&page.petitions).enumerate();
    let newest = search.before.map(|_| links::ledger(&search.first_page()));
    let older = page.next.map(|id| links::ledger(&Search { before: Some(id), ..search.clone() }));
    view! {
        <ol class="entries">{traces.map(|(row, trace)| entry::card(trace, search, row)).collect_view()}</ol>
        <p class="ways">
            {newest.map(|href| view! { <a class="placard button" href=href>"Back to the newest"</a> })}
            {older.map(|href| view! { <a class="primary" rel="next" href=href>"Older petitions"</a> })}
        </p>
    }
    .into_any()
}

fn nothing(search: &Search) -> AnyView {
    let (heading, advice) = match search {
        Search { before: Some(_), .. } => ("Nothing older", "The ledger goes back no further."),
        _ if !search.is_filtered() => {
            ("A blank page", "No petition has been granted yet. Yours could be the first.")
        }
        Search { fixes: true, kind: Some(_), .. }
        | Search { fixes: true, neighbourhood: Some(_), .. } => {
            ("Nothing matches", "A traffic fix has no kind and no neighbourhood. Drop one filter.")
        }
        Search {
            mine: true, fixes: false, words: None, kind: None, neighbourhood: None, ..
        } => (
            "Nothing of yours yet",
            "What you ask for from this browser is listed here. It takes no account.",
        ),
        Search { fixes: true, mine: false, words: None, .. } => {
            ("No fixes yet", "When a road jams, anyone in the city can call the City Engineer.")
        }
        _ => ("Nothing matches", "Try fewer words or filters, or the first letters of a name."),
    };
    view! { {empty(heading, advice, None)} {invitation("What would you build?")} }.into_any()
}

fn empty(heading: &'static str, sentence: &str, role: Option<&'static str>) -> AnyView {
    view! {
        <section class="empty">
            <h2>{heading}</h2>
            <p class="quiet" role=role>{sentence.to_owned()}</p>
        </section>
    }
    .into_any()
}

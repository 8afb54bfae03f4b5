//! What may be shown to other people: its length, its words, and no way to reach a stranger.
//!
//! `glyphs` says what each character could stand for, `search` follows those readings through a
//! `lexicon`, and `lists` fills the built-in ones. `links` and `phones` find contact details.

mod characters;
mod glyphs;
mod lexicon;
mod links;
mod lists;
mod neighbours;
mod phones;
mod search;

use std::ops::Range;

use city::text;

use self::{
    glyphs::Reading,
    lexicon::{Grammar, Lexicon},
    search::{Found, Sight},
};
use crate::wire::Status;

/// How much of a text a reason quotes.
const MAX_QUOTE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("The petition is empty. Say what to build, such as “a ramen shop near the park”.")]
    Empty,
    #[error("That is too long: a petition has {} characters at most.", text::MAX_PETITION)]
    TooLong,
    #[error("The petition is not UTF-8 text. Send it again as UTF-8.")]
    NotUtf8,
    #[error("{}", Status::Rejected.reason().unwrap_or_default())]
    Offensive,
    #[error("City hall does not publish links. Please ask again without the web address.")]
    Link,
    #[error("City hall does not publish e-mail addresses. Please ask again without it.")]
    Email,
    #[error("City hall does not publish phone numbers. Please ask again without the long number.")]
    Phone,
}

/// Why some words may not be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    /// For the visitor.
    pub objection: Objection,
    /// For moderators: the rule, and what met it.
    pub reason: String,
}

/// The rules for words, with a city's own lists.
#[derive(Debug, Default)]
pub struct Screen {
    blocked: Lexicon,
    allowed: Lexicon,
}

impl Screen {
    /// Both lists hold words or phrases as a moderator types them.
    pub fn new(blocked: &[String], allowed: &[String]) -> Self {
        let mut screen = Self::default();
        for entry in blocked {
            screen.blocked.add_typed(entry, "Blocked in this city", Grammar::English);
        }
        for entry in allowed {
            let entry = links::without_prefix(entry);
            screen.allowed.add_typed(entry, "Allowed in this city", Grammar::AsWritten);
        }
        screen
    }

    pub fn check(&self, words: &str) -> Result<(), Flag> {
        let reading = Reading::of(words);
        let allowed = Cover::of(&self.allowed, &reading);
        let quote = |span: Range<usize>| text::truncate(&reading.text[span], MAX_QUOTE);

        let blocked = self.blocked.find(&reading, Sight::ThroughDisguises);
        let mut listed = lists::OFFENSIVE.find(&reading, Sight::ThroughDisguises);
        if !listed.is_empty() {
            let innocent = Cover::of(&lists::INNOCENT, &reading);
            listed.retain(|found| !innocent.holds(&found.span));
        }
        let mut terms = blocked.into_iter().chain(listed);
        if let Some(Found { term, span }) = terms.find(|found| !allowed.holds(&found.span)) {
            let reason = format!("{}: “{}”, written “{}”.", term.rule, term.spelling, quote(span));
            return Err(Flag { objection: Objection::Offensive, reason });
        }

        let words = reading.words();
        let mut contacts = links::find(&words).chain(phones::find(&reading.text));
        match contacts.find(|contact| !allowed.holds(&contact.span)) {
            Some(Contact { objection, rule, span }) => {
                Err(Flag { objection, reason: format!("{rule}: “{}”.", quote(span)) })
            }
            None => Ok(()),
        }
    }
}

/// A way to reach somebody outside the city.
struct Contact {
    objection: Objection,
    rule: &'static str,
    span: Range<usize>,
}

/// The stretches of a text that a list excuses, in the order in which they end.
struct Cover(Vec<Range<usize>>);

impl Cover {
    fn of(excuses: &Lexicon, reading: &Reading) -> Self {
        let found = excuses.find(reading, Sight::Plain);
        let mut spans = Vec::from_iter(found.into_iter().map(|found| found.span));
        // Each takes the earliest start of those that end later, so that one look-up will do.
        let mut earliest = usize::MAX;
        for span in spans.iter_mut().rev() {
            earliest = earliest.min(span.start);
            span.start = earliest;
        }
        Self(spans)
    }

    fn holds(&self, span: &Range<usize>) -> bool {
        let first = self.0.partition_point(|cover| cover.end < span.end);
        self.0.get(first).is_some_and(|cover| cover.start <= span.start)
    }
}

/// A petition as typed, tidied, if its length will do.
pub fn measure(typed: &str) -> Result<String, Objection> {
    let tidy = text::tidy(typed);
    if text::length(&tidy) > text::MAX_PETITION {
        Err(Objection::TooLong)
    } else if tidy.chars().all(|c| c.is_whitespace() || characters::is_invisible(c)) {
        Err(Objection::Empty)
    } else {
        Ok(tidy)
    }
}

//! The moderators' desk. A [`Desk`] can be had only with a login, so whatever takes one is
//! authorised.
//!
//! `docket` is what a moderator reads, and `act` all that they can do. What changes the city or
//! its words is drawn up in a `draft`.

mod access;
mod act;
mod docket;
mod draft;
mod lists;
mod papers;
mod report;
mod roster;

pub use access::{LOGIN_HOURS, Token};
pub use act::{Act, MOST_UNDONE};
use city::PetitionId;
pub use docket::{Case, Docket, Outlook, Preview, Sift, Tray};
pub use lists::Lists;
pub use roster::Roster;

use super::{Error, Hall};

/// A moderator who is signed in.
#[derive(Clone)]
pub struct Desk {
    hall: Hall,
    moderator: String,
    token: Token,
}

/// Why something was not done, as a sentence for whoever asked.
#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error("That name and password do not match.")]
    WrongPassword,
    #[error("There have been too many wrong passwords. Try again in a quarter of an hour.")]
    Throttled,
    /// What was typed will not do.
    #[error("{0}")]
    Unfit(String),
    /// It is not there, or another moderator got to it first.
    #[error("{0}")]
    Moot(String),
    #[error(transparent)]
    Store(#[from] Error),
}

/// Some petitions, by where they came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    Petition(PetitionId),
    Visitor(String),
    /// Those submitted between two Unix times.
    Span {
        from: f64,
        to: f64,
    },
}

/// What a moderator did. Its sentence holds no word of any petition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub sentence: String,
    pub petition: Option<PetitionId>,
    pub visitor: Option<String>,
}

impl Deed {
    fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), petition: None, visitor: None }
    }
}

/// A line of the audit log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: u32,
    pub t: f64,
    pub moderator: String,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub visitor: String,
    pub with_address: bool,
    pub t: f64,
}

/// As much of a visitor's id as tells them apart.
pub fn short(visitor: &str) -> &str {
    if visitor.len() == 32 { city::text::truncate(visitor, 6) } else { visitor }
}

/// "1 building", "2 buildings".
pub fn some(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

//! The lines of an archive. A change to how any of them is written, here or in `city`, is a new
//! format, and every older one must still be read.

use std::{collections::BTreeSet, fmt};

use city::{City, EventId, Paperwork, Permit, PetitionId, Ruling, Site, Worded, traffic::Study};
use serde::{Deserialize, Serialize};

use crate::wire::Matter;

pub const ARCHIVE: &str = "nemocity";
pub const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Header {
    archive: String,
    format: u64,
    /// The highest number that was handed out, granted or not.
    pub last_petition: u32,
}

impl Header {
    pub fn new(last_petition: u32) -> Self {
        Self { archive: ARCHIVE.to_owned(), format: FORMAT, last_petition }
    }
}

/// Any line after the header. A trace follows its petition's events, and a moderator's amendments
/// come between petitions.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Event(Worded),
    Trace(Box<Trace>),
    End(Totals),
}

/// A granted petition, with nothing of its visitor. Strange fields are refused, or a trace marked
/// `"status": "rejected"` would be published.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trace {
    pub petition_id: PetitionId,
    pub matter: Matter,
    pub sample: bool,
    /// If so it has no words, and no paperwork.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub erased: bool,
    pub submitted: f64,
    pub finished: f64,
    pub text: String,
    pub permit: Option<Permit>,
    pub sites: Vec<Site>,
    /// The events whose words its prompt or its hints repeated.
    pub quotes: BTreeSet<EventId>,
    pub study: Option<Study>,
    pub ruling: Option<Ruling>,
    pub paperwork: Option<Paperwork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub events: u32,
    pub traces: u32,
    pub state_hash: u32,
}

impl Totals {
    pub(super) fn of(city: &City, traces: u32) -> Self {
        Self { events: city.version(), traces, state_hash: city.state_hash() }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { events, traces, state_hash } = self;
        write!(f, "events {events}, traces {traces}, state hash {state_hash}")
    }
}

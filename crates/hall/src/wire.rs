//! What city hall says to browsers and scripts.

use city::{
    EventId, Kind, Paperwork, Permit, PetitionId, Ruling, Worded,
    traffic::{Candidate, Conditions, Study},
};
use serde::{Deserialize, Serialize};

/// The page loads the log in chunks of this many events. A full chunk never changes.
pub const CHUNK_EVENTS: u32 = 1024;
/// The page loads names by squares of this many cells a side.
pub const AREA_CELLS: i32 = 32;

/// One message of the stream. Every viewer gets the same ones, so none holds anything private.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// `epoch` is the number of petitions granted so far.
    Hello {
        city: String,
        world_version: u32,
        epoch: u32,
        server_now: f64,
    },
    Reader {
        reader: Reader,
    },
    Queue(Queue),
    /// It follows the events that caused it, by as long as measuring takes.
    Traffic(Conditions),
    PetitionStarted {
        petition_id: PetitionId,
    },
    Plan {
        petition_id: PetitionId,
        plan: Permit,
    },
    /// Announces the `world_delta` that follows it.
    ToolCall {
        petition_id: PetitionId,
        call_index: usize,
        tool: String,
        args: serde_json::Value,
    },
    WorldDelta {
        feature: Worded,
    },
    /// `epitaph` is the blurb of the permit, or of the ruling.
    PetitionGranted {
        petition_id: PetitionId,
        epitaph: String,
        epoch: u32,
    },
    PetitionRejected {
        petition_id: PetitionId,
        reason: String,
    },
    Heartbeat {
        server_now: f64,
    },
}

/// Who is reading petitions. In every state but `Model` it is the clerk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Reader {
    /// The host chose to run no language model.
    Clerk,
    Downloading {
        percent: u8,
    },
    Loading,
    Model {
        name: String,
    },
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    /// Counts the petition that is being read.
    pub length: usize,
    pub current: Option<PetitionId>,
    /// The whole queue in the order that it will be served, from which each page finds its place.
    pub order: Vec<PetitionId>,
    pub intake: Intake,
}

/// What moderators let city hall do with petitions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intake {
    #[default]
    Open,
    /// Every petition waits for approval.
    Holding,
    /// None is taken in, and the queue stands still.
    Paused,
}

impl Intake {
    pub const PAUSED: &str = "A moderator has paused petitions for now. Look round meanwhile.";
}

/// Why a visitor reports a building. There is no free text, which would need screening in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Complaint {
    Offensive,
    Personal,
    Spam,
}

impl Complaint {
    pub const ALL: [Self; 3] = [Self::Offensive, Self::Personal, Self::Spam];

    /// Its name on the wire, and on the page.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Offensive => ("offensive", "Hateful or obscene"),
            Self::Personal => ("personal", "Targets a person"),
            Self::Spam => ("spam", "Spam"),
        }
    }
}

impl Queue {
    /// From 1, which is being read or is about to be.
    pub fn position(&self, petition: PetitionId) -> Option<usize> {
        self.order.iter().position(|&id| id == petition).map(|index| index + 1)
    }
}

/// The answer to a petition that is safely in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub petition_id: PetitionId,
    pub matter: Matter,
    pub position: usize,
}

/// What an entry of the queue and the ledger asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    Petition,
    /// A call for the City Engineer.
    Fix,
}

impl Matter {
    /// How it is getting on at a place in the queue, for the visitor.
    pub fn progress(self, position: usize) -> String {
        match (self, position) {
            (Self::Petition, ..=1) => "City hall is reading your petition".to_owned(),
            (Self::Fix, ..=1) => "The City Engineer is studying the traffic".to_owned(),
            (Self::Petition, _) => format!("Your petition is number {position} in the queue"),
            (Self::Fix, _) => format!("Your call is number {position} in the queue"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Queued,
    Reading,
    /// Out of the queue until a moderator approves it.
    Held,
    Granted,
    /// Read, and found to ask for nothing that can be built, or to have no jam that can be fixed.
    Declined,
    /// Stopped by screening, or refused by a moderator.
    Rejected,
    /// A moderator has erased its words. Whatever it built may still stand.
    Erased,
}

impl Status {
    pub fn is_pending(self) -> bool {
        matches!(self, Self::Queued | Self::Reading)
    }

    pub fn came_to_nothing(self) -> bool {
        matches!(self, Self::Declined | Self::Rejected)
    }

    /// Why there is nothing to show for it, for the visitor.
    pub fn reason(self) -> Option<&'static str> {
        match self {
            Self::Queued | Self::Reading | Self::Granted => None,
            Self::Held => Some("A moderator will look at your petition before it is built."),
            Self::Erased => Some("A moderator has erased the words of this petition."),
            Self::Declined => {
                Some("City hall could not find a building in that. Try “a bakery by the river”.")
            }
            Self::Rejected => {
                Some("City hall can’t put those words on a public page. Try saying it another way.")
            }
        }
    }
}

/// Why a study with no candidate led to nothing, for the visitor.
pub fn nothing_to_fix(study: &Study) -> &'static str {
    if study.is_busy() {
        "The City Engineer found no roadworks that would help. This call does not count against you."
    } else {
        "The jam had cleared when the City Engineer got there. This call does not count against you."
    }
}

/// The whole story of one petition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub petition_id: PetitionId,
    pub matter: Matter,
    pub status: Status,
    /// Its place in the queue, while it is there.
    pub position: Option<usize>,
    pub reason: Option<String>,
    /// Made up by `nemocity grow`, and no visitor's.
    pub sample: bool,
    pub text: String,
    pub submitted: f64,
    pub finished: Option<f64>,
    pub permit: Option<Permit>,
    pub paperwork: Option<Paperwork>,
    pub buildings: Vec<Built>,
    pub study: Option<Study>,
    pub ruling: Option<Ruling>,
    /// The `apply_fix` event that carried out the ruling.
    pub fix: Option<EventId>,
}

impl Trace {
    /// "Petition no. 7".
    pub fn reference(&self) -> String {
        match self.matter {
            Matter::Petition => format!("Petition no. {}", self.petition_id.0),
            Matter::Fix => format!("No. {}, for the City Engineer", self.petition_id.0),
        }
    }

    pub fn blurb(&self) -> Option<&str> {
        let of_permit = self.permit.as_ref().map(|permit| &*permit.blurb);
        of_permit.or(self.ruling.as_ref().map(|ruling| &*ruling.blurb))
    }

    /// "Crumbs and The Burrow", or the road that was fixed.
    pub fn headline(&self) -> String {
        let works = self.chosen().map(|chosen| chosen.fix.name());
        let names = self.buildings.iter().map(|built| built.name.as_str());
        let names: Vec<&str> = names.chain(works.as_deref()).collect();
        match names.as_slice() {
            _ if self.status == Status::Erased => "Erased".to_owned(),
            [] if self.status == Status::Held => "With a moderator".to_owned(),
            [] if self.status.is_pending() => "At city hall".to_owned(),
            [] => "Nothing was built".to_owned(),
            [only] => (*only).to_owned(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        }
    }

    /// Its first building, or its fix.
    pub fn sight(&self) -> Option<EventId> {
        self.buildings.first().map(|built| built.event).or(self.fix)
    }

    pub fn chosen(&self) -> Option<&Candidate> {
        self.study.as_ref()?.candidate(&self.ruling.as_ref()?.choice)
    }
}

/// A building that a petition led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Built {
    pub event: EventId,
    pub kind: Kind,
    pub name: String,
    pub vibe: Option<String>,
    pub address: String,
    pub neighbourhood: Option<String>,
    /// The name of the neighbour that the petition asked for.
    pub beside: Option<String>,
    /// The petition that built that neighbour.
    pub neighbour: Option<PetitionId>,
    /// Why it is not where the petition asked, if it is not.
    pub shortfall: Option<String>,
    pub demolished: bool,
}

impl Built {
    /// "14 Elm St, Elm Hill, beside The Burrow".
    pub fn whereabouts(&self) -> String {
        let beside = self.beside.as_ref().map(|name| format!("beside {name}"));
        let parts = [Some(&self.address), self.neighbourhood.as_ref(), beside.as_ref()];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

/// Granted petitions, newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LedgerPage {
    pub petitions: Vec<Trace>,
    /// Pass as `before` for the next page.
    pub next: Option<PetitionId>,
}

/// Which part of the ledger to read. A petition must meet every condition that is set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub words: Option<String>,
    pub kind: Option<Kind>,
    /// By name.
    pub neighbourhood: Option<String>,
    pub fixes: bool,
    pub mine: bool,
    pub before: Option<PetitionId>,
}

impl Search {
    pub const MAX_CHARACTERS: usize = 100;

    pub fn first_page(&self) -> Self {
        Self { before: None, ..self.clone() }
    }

    pub fn is_filtered(&self) -> bool {
        self.first_page() != Self::default()
    }
}

/// Why a search was not made, for the visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSearch {
    #[error("That is too long: a search has {} characters at most.", Search::MAX_CHARACTERS)]
    TooLong,
    #[error("Punctuation alone finds nothing. Search for letters, numbers or emoji.")]
    NoWords,
    #[error("The city has no neighbourhood of that name. Give the whole of it, as in “Downtown”.")]
    NoSuchNeighbourhood,
    #[error("The ledger has no petition {0} to go back from.")]
    NoSuchPlace(PetitionId),
}

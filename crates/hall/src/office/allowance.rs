//! Who may join the queue, and where. These rules are handed the time and the history.

use super::screening::Objection;
use crate::wire::{Intake, Matter, Status};

pub const QUEUE_CAP: usize = 50;
/// Allowances cover this many seconds back from now.
pub(super) const WINDOW: f64 = 3600.0;
/// One address may be a whole classroom.
pub(super) const VISITORS_AN_ADDRESS: usize = 10;
/// How many petitions an hour may come to nothing without costing a visitor's allowance.
const REFUNDS: usize = 2;
/// A visitor's fixes are counted apart from their petitions, and only if something is built.
const FIXES_PER_HOUR: usize = 2;
/// The seconds from one fix until anybody may call for the next.
const COOLDOWN: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    On {
        petitions_per_hour: usize,
    },
    /// Only the queue's cap is left.
    Off,
}

/// Who is asking. Both are opaque: a random id from a cookie, and a keyed hash of an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub visitor: String,
    pub address: String,
}

/// Why a petition was not queued, as a sentence for the visitor.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Text(#[from] Objection),
    #[error(
        "A moderator has closed city hall to you, or to your network. You can still look round."
    )]
    Blocked,
    #[error("{}", Intake::PAUSED)]
    Paused,
    #[error("The ledger has no such petition to report. It may have been erased already.")]
    NothingToReport,
    #[error("You have sent many reports this hour, and the moderators have them all.")]
    ReportsSpent,
    #[error("Your last petition is still at city hall. Send the next one when it is done.")]
    AlreadyPending,
    #[error("You have used this hour’s petitions. You can ask again in {}.", minutes(*wait))]
    VisitorSpent { wait: f64 },
    #[error("Your network has used this hour’s petitions. You can ask again in {}.", minutes(*wait))]
    AddressSpent { wait: f64 },
    #[error("The queue at city hall is full. Try again in a minute.")]
    QueueFull,
    #[error("Traffic is flowing smoothly, so the City Engineer has nothing to fix.")]
    TrafficFlows,
    #[error("The City Engineer has studied this jam, and no roadworks would help it yet.")]
    NothingHelps,
    #[error("The City Engineer has been called already, and is on the way.")]
    EngineerCalled,
    #[error("The City Engineer has only just finished a job. Ask again in {}.", minutes(*wait))]
    EngineerResting { wait: f64 },
    #[error("You have had this hour’s fixes. You can ask again in {}.", minutes(*wait))]
    VisitorFixesSpent { wait: f64 },
    #[error("Your network has had this hour’s fixes. You can ask again in {}.", minutes(*wait))]
    AddressFixesSpent { wait: f64 },
}

fn minutes(seconds: f64) -> String {
    match (seconds / 60.0).ceil() as u32 {
        ..=1 => "a minute".to_owned(),
        minutes => format!("{minutes} minutes"),
    }
}

/// What the rules need to know of an earlier petition.
#[derive(Clone, Debug)]
pub(super) struct Ticket {
    pub id: city::PetitionId,
    pub matter: Matter,
    pub status: Status,
    pub caller: Caller,
    /// The round of the queue that serves it.
    pub turn: i64,
    pub submitted: f64,
    pub is_approved: bool,
}

impl Limits {
    /// `history` holds, oldest first, the pending petitions and those of the last [`WINDOW`] that
    /// share the caller's visitor or address.
    pub(super) fn allow(
        self,
        caller: &Caller,
        matter: Matter,
        history: &[Ticket],
        now: f64,
    ) -> Result<(), Refusal> {
        let Self::On { petitions_per_hour } = self else { return Ok(()) };
        let own = history.iter().filter(|ticket| ticket.caller.visitor == caller.visitor);
        let shared = history.iter().filter(|ticket| ticket.caller.address == caller.address);
        if own.clone().any(|ticket| ticket.status.is_pending()) {
            return Err(Refusal::AlreadyPending);
        }
        let (allowance, refunds) = match matter {
            Matter::Petition => (petitions_per_hour, REFUNDS),
            Matter::Fix => (FIXES_PER_HOUR, history.len()),
        };
        let alike = |ticket: &&Ticket| ticket.matter == matter;
        let many = VISITORS_AN_ADDRESS;
        let visitors = wait(own.filter(alike), allowance, refunds, now);
        let addresses = wait(shared.filter(alike), allowance * many, refunds * many, now);
        Err(match (matter, visitors, addresses) {
            (_, None, None) => return Ok(()),
            (Matter::Petition, Some(wait), _) => Refusal::VisitorSpent { wait },
            (Matter::Petition, _, Some(wait)) => Refusal::AddressSpent { wait },
            (Matter::Fix, Some(wait), _) => Refusal::VisitorFixesSpent { wait },
            (Matter::Fix, _, Some(wait)) => Refusal::AddressFixesSpent { wait },
        })
    }

    /// The city has one fix under way at a time, and a pause after each. `last_fix` is its time.
    pub(super) fn allow_roadworks(
        self,
        queue: &[Ticket],
        last_fix: Option<f64>,
        now: f64,
    ) -> Result<(), Refusal> {
        if self == Self::Off {
            return Ok(());
        }
        if queue.iter().any(|ticket| ticket.matter == Matter::Fix) {
            return Err(Refusal::EngineerCalled);
        }
        let wait = last_fix.map(|t| t + COOLDOWN - now).filter(|&wait| wait > 0.0);
        wait.map_or(Ok(()), |wait| Err(Refusal::EngineerResting { wait }))
    }
}

/// Seconds until enough of `tickets` have left the window to allow one more; none if that is now.
fn wait<'a>(
    tickets: impl DoubleEndedIterator<Item = &'a Ticket>,
    allowance: usize,
    refunds: usize,
    now: f64,
) -> Option<f64> {
    let mut fruitless = 0;
    let mut charged = tickets.rev().filter(|ticket| {
        let came_to_nothing = ticket.status.came_to_nothing();
        fruitless += usize::from(came_to_nothing);
        !came_to_nothing || fruitless > refunds
    });
    let last_straw = charged.nth(allowance.saturating_sub(1))?;
    Some(last_straw.submitted + WINDOW - now).filter(|&wait| wait > 0.0)
}

/// The round in which to serve a new petition. Each round serves an address once, and nobody joins
/// the round that has begun, so neither a busy address nor a run of newcomers can starve another.
pub(super) fn next_turn(queue: &[Ticket], address: &str) -> Result<i64, Refusal> {
    if queue.len() >= QUEUE_CAP {
        return Err(Refusal::QueueFull);
    }
    let own = queue.iter().rfind(|ticket| ticket.caller.address == address);
    Ok(own.or(queue.first()).map_or(0, |ticket| ticket.turn + 1))
}

#[cfg(test)]
mod tests;

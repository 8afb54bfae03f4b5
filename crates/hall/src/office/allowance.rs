//! Who may join the queue, and where. These rules are handed the time and the history.

use super::screening::Objection;
use crate::wire::Status;

pub const QUEUE_CAP: usize = 50;
/// Allowances cover this many seconds back from now.
pub(super) const WINDOW: f64 = 3600.0;
/// One address may be a whole classroom.
const VISITORS_AN_ADDRESS: usize = 10;
/// How many petitions an hour may come to nothing without costing a visitor's allowance.
const REFUNDS: usize = 2;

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
    #[error("Your last petition is still at city hall. Send the next one when it is done.")]
    AlreadyPending,
    #[error("You have used this hour’s petitions. You can ask again in {}.", minutes(*wait))]
    VisitorSpent { wait: f64 },
    #[error("Your network has used this hour’s petitions. You can ask again in {}.", minutes(*wait))]
    AddressSpent { wait: f64 },
    #[error("The queue at city hall is full. Try again in a minute.")]
    QueueFull,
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
    pub status: Status,
    pub caller: Caller,
    /// The round of the queue that serves it.
    pub turn: i64,
    pub submitted: f64,
}

impl Limits {
    /// `history` holds, oldest first, the pending petitions and those of the last [`WINDOW`] that
    /// share the caller's visitor or address.
    pub(super) fn allow(
        self,
        caller: &Caller,
        history: &[Ticket],
        now: f64,
    ) -> Result<(), Refusal> {
        let Self::On { petitions_per_hour } = self else { return Ok(()) };
        let own = history.iter().filter(|ticket| ticket.caller.visitor == caller.visitor);
        let shared = history.iter().filter(|ticket| ticket.caller.address == caller.address);
        if own.clone().any(|ticket| ticket.status.is_pending()) {
            return Err(Refusal::AlreadyPending);
        }
        if let Some(wait) = wait(own, petitions_per_hour, REFUNDS, now) {
            return Err(Refusal::VisitorSpent { wait });
        }
        let allowance = petitions_per_hour * VISITORS_AN_ADDRESS;
        match wait(shared, allowance, REFUNDS * VISITORS_AN_ADDRESS, now) {
            Some(wait) => Err(Refusal::AddressSpent { wait }),
            None => Ok(()),
        }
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
        let came_to_nothing = matches!(ticket.status, Status::Declined | Status::Rejected);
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
mod tests {
    use Status::{Declined, Granted, Queued, Rejected};

    use super::*;

    const THREE: Limits = Limits::On { petitions_per_hour: 3 };

    fn caller(visitor: &str) -> Caller {
        Caller { visitor: visitor.into(), address: "school".into() }
    }

    /// One petition a minute, from time 0.
    fn history(petitions: impl IntoIterator<Item = (Caller, Status)>) -> Vec<Ticket> {
        let ticket = |(n, (caller, status))| Ticket {
            id: city::PetitionId(n),
            status,
            caller,
            turn: 0,
            submitted: 60.0 * f64::from(n),
        };
        (0..).zip(petitions).map(ticket).collect()
    }

    fn ann_after(statuses: &[Status], now: f64) -> Result<(), Refusal> {
        THREE.allow(&caller("ann"), &history(statuses.iter().map(|&it| (caller("ann"), it))), now)
    }

    #[test]
    fn the_fourth_petition_waits_until_the_first_is_an_hour_old() {
        assert_eq!(ann_after(&[Granted; 2], 600.0), Ok(()));
        assert_eq!(ann_after(&[Granted; 3], 600.0), Err(Refusal::VisitorSpent { wait: 3000.0 }));
        assert_eq!(ann_after(&[Granted; 3], 3600.0), Ok(()));
    }

    #[test]
    fn two_fruitless_petitions_are_free_and_the_third_is_not() {
        assert_eq!(ann_after(&[Granted, Declined, Rejected, Granted], 600.0), Ok(()));
        assert!(ann_after(&[Granted, Declined, Rejected, Declined, Granted], 600.0).is_err());
    }

    #[test]
    fn a_visitor_has_one_petition_pending_however_old() {
        assert_eq!(ann_after(&[Queued], 9000.0), Err(Refusal::AlreadyPending));
    }

    /// The order in which petitions from these addresses, sent in this order, are served.
    fn served(arrivals: &str) -> String {
        let mut queue: Vec<Ticket> = Vec::new();
        for address in arrivals.chars().map(String::from) {
            let turn = next_turn(&queue, &address).unwrap();
            let caller = Caller { visitor: String::new(), address };
            queue.push(Ticket { turn, ..history([(caller, Queued)]).remove(0) });
            queue.sort_by_key(|ticket| ticket.turn);
        }
        queue.into_iter().map(|ticket| ticket.caller.address).collect()
    }

    #[test]
    fn addresses_are_served_in_turn() {
        assert_eq!(served("abc"), "abc");
        assert_eq!(served("aaaaabbc"), "aabcabaa");
    }

    #[test]
    fn an_address_has_ten_allowances() {
        let class = history((0..30).map(|n| (caller(&n.to_string()), Granted)));
        assert_eq!(THREE.allow(&caller("new"), &class[..29], 1800.0), Ok(()));
        let spent = Err(Refusal::AddressSpent { wait: 1800.0 });
        assert_eq!(THREE.allow(&caller("new"), &class, 1800.0), spent);
        assert_eq!(Limits::Off.allow(&caller("new"), &class, 1800.0), Ok(()));
    }
}

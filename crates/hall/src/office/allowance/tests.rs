use Matter::{Fix, Petition};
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
        matter: Petition,
        status,
        caller,
        turn: 0,
        is_approved: false,
        submitted: 60.0 * f64::from(n),
    };
    (0..).zip(petitions).map(ticket).collect()
}

fn ann_after(statuses: &[Status], now: f64) -> Result<(), Refusal> {
    THREE.allow(
        &caller("ann"),
        Petition,
        &history(statuses.iter().map(|&it| (caller("ann"), it))),
        now,
    )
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

#[test]
fn fixes_are_counted_apart_and_only_if_something_was_built() {
    let after = |statuses: &[Status], earlier, matter| {
        let mut history = history(statuses.iter().map(|&it| (caller("ann"), it)));
        history.iter_mut().for_each(|ticket| ticket.matter = earlier);
        THREE.allow(&caller("ann"), matter, &history, 600.0)
    };
    assert_eq!(after(&[Granted; 3], Petition, Fix), Ok(()));
    assert_eq!(after(&[Granted; 3], Fix, Petition), Ok(()));
    assert_eq!(after(&[Declined, Granted, Declined, Declined, Declined], Fix, Fix), Ok(()));
    assert_eq!(after(&[Granted; 2], Fix, Fix), Err(Refusal::VisitorFixesSpent { wait: 3000.0 }));
}

#[test]
fn the_engineer_rests_for_two_minutes() {
    let resting = Err(Refusal::EngineerResting { wait: 1.0 });
    assert_eq!(THREE.allow_roadworks(&[], Some(0.0), 119.0), resting);
    assert_eq!(THREE.allow_roadworks(&[], Some(0.0), 120.0), Ok(()));
    assert_eq!(Limits::Off.allow_roadworks(&[], Some(0.0), 0.0), Ok(()));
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
    assert_eq!(THREE.allow(&caller("new"), Petition, &class[..29], 1800.0), Ok(()));
    let spent = Err(Refusal::AddressSpent { wait: 1800.0 });
    assert_eq!(THREE.allow(&caller("new"), Petition, &class, 1800.0), spent);
    assert_eq!(Limits::Off.allow(&caller("new"), Petition, &class, 1800.0), Ok(()));
}

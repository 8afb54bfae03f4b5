//! A hint reaches the engine in the petitioner's words, and its landmark is never built.

use city::{Permit, PetitionId, Planner};
use mind::Clerk;

use crate::{labelled, substance, typings};

const HINTS: &str = include_str!("../data/hints.txt");

fn permit(petition: &str) -> Permit {
    Clerk::new().read(petition).permit.unwrap_or_else(|| panic!("“{petition}” was declined"))
}

fn describe(permit: &Permit) -> String {
    let orders = permit.buildings.iter().map(|order| match &order.near {
        Some(near) => format!("{} @ {near}", order.kind.spec().id),
        None => order.kind.spec().id.to_owned(),
    });
    Vec::from_iter(orders).join(", ")
}

#[test]
fn each_building_gets_its_hint_as_it_was_typed() {
    let read = labelled::cases(HINTS).into_iter().map(|it| (describe(&permit(it.petition)), it));
    let wrong = read.filter(|(read, case)| read != case.labels);
    let wrong = Vec::from_iter(wrong.map(|(read, case)| format!("{} => {read}", case.petition)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_typing_does_not_matter() {
    let read = |petition: &str| substance(Clerk::new().read(petition));
    for case in labelled::cases(HINTS) {
        for typed in typings(case.petition) {
            assert_eq!(read(&typed), read(case.petition), "{typed}");
        }
    }
}

#[test]
fn the_engine_meets_every_hint() {
    let mut village = Planner::founded(0.0);
    let mut own = Vec::new();
    for petition in [
        "a bakery, a lighthouse and a diner called Mo’s Place",
        "a pub called Salt and Pepper, a cafe called The Bank and a shop called Pie in the Sky",
    ] {
        let id = PetitionId(if own.is_empty() { 1 } else { 2 });
        own.extend(village.grant(id, &permit(petition), &[], 0.0).sites.iter().map(|it| it.event));
    }
    let on_the_map = labelled::cases(HINTS).into_iter().filter(|it| it.group != "off the map");
    let grants =
        on_the_map.map(|it| village.clone().grant(PetitionId(3), &permit(it.petition), &own, 0.0));
    let repairs = Vec::from_iter(grants.flat_map(|grant| grant.repairs));
    assert!(repairs.is_empty(), "{repairs:#?}");
}

#[test]
fn a_wish_to_be_far_from_something_is_answered() {
    let repairs = Clerk::new().read("a house far from the factory").paperwork.repairs;
    assert!(repairs[0].note.contains("not away from one"), "{repairs:?}");
}

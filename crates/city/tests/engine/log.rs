//! The log's format, and what the fold refuses.

use city::{Action, Building, City, Event, EventId, Kind, Planner, Rect, Violation, Worded};
use serde_json::json;

use crate::Town;

fn next(city: &City, action: Action) -> Event {
    Event { id: EventId(city.version() + 1), action, ..city.log()[0].clone() }
}

#[test]
fn an_event_is_stored_without_its_words_and_served_with_them() {
    let hall = city::genesis(1_800_000_000.25).remove(6);
    let mut expected = json!({
        "id": "e_000007", "petition_id": "genesis", "tool": "place_building",
        "args": {
            "kind": "town_hall", "cx": -2, "cz": -3, "w": 2, "d": 2,
            "front": "east", "floors": 2, "hue": null, "style": {},
        },
        "seed": crc32fast::hash(b"genesis:6") & 0x7fff_ffff, "t": 1_800_000_000.25,
    });
    assert_eq!(json!(hall.event), expected);
    expected["args"]["name"] = json!("City Hall");
    assert_eq!(json!(hall), expected);
    assert_eq!(serde_json::from_value::<Worded>(expected).unwrap(), hall);
}

#[test]
fn a_city_read_back_from_json_is_the_same_and_grows_the_same() {
    let mut town = Town::of(600, 3);
    let log: Vec<Event> = serde_json::from_str(&json!(town.city().log()).to_string()).unwrap();
    let planner = Planner::new(City::fold(log).unwrap(), town.planner.names().clone());
    let mut copy = Town { planner, ..town.clone() };
    let before = town.city().state_hash();
    assert_eq!(copy.city().state_hash(), before);
    for (&kind, near) in Kind::ALL.iter().zip([None, Some("the park")].into_iter().cycle()) {
        assert_eq!(copy.build(kind, near), town.build(kind, near));
    }
    assert_eq!(copy.city().state_hash(), town.city().state_hash());
    assert_ne!(town.city().state_hash(), before);
}

#[test]
fn an_event_that_does_not_fit_changes_nothing() {
    let town = Town::new();
    let (mut city, id) = (town.city().clone(), EventId(town.city().version() + 1));
    let house = |x, z| {
        Action::PlaceBuilding(Building { lot: Rect::new(x, z, 1, 1), ..town.named("Reed End") })
    };
    for (action, violation) in [
        (house(1, 1), Violation::Occupied(id, (1, 1).into())),
        (house(0, 3), Violation::Occupied(id, (0, 3).into())),
        (house(8, 2), Violation::Occupied(id, (8, 2).into())),
        (house(i32::MAX, 0), Violation::OffTheMap(id)),
        (Action::Demolish { event: EventId(1) }, Violation::NoTarget(id, EventId(1))),
        (Action::Erase { event: id }, Violation::NoTarget(id, id)),
    ] {
        assert_eq!(city.apply(next(&city, action)), Err(violation));
    }
    let repeat = city.log()[0].clone();
    assert_eq!(city.apply(repeat), Err(Violation::OutOfOrder { expected: id, found: EventId(1) }));
    assert_eq!(city.state_hash(), town.city().state_hash());
}

#[test]
fn a_demolished_building_frees_its_lot() {
    let mut town = Town::new();
    let park = town.build(Kind::Park, Some("Ferry Depot"));
    let (mut city, event) = (town.city().clone(), town.own[0]);
    city.apply(next(&city, Action::Demolish { event })).unwrap();
    assert!(city.building(event).is_none());
    assert_eq!(city.census(), Town::new().city().census());
    town.planner = Planner::new(city, town.planner.names().clone());
    assert_eq!(town.build(Kind::Park, Some("Ferry Depot")).lot, park.lot);
}

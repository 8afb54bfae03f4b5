//! Nothing acknowledged is lost, and nothing is done twice.

use std::{collections::BTreeMap, thread::sleep, time::Duration};

use city::{Dice, Event};

use crate::harness::{City, Visitor, eventually};

#[test]
fn every_acknowledged_petition_is_granted_once_however_the_server_is_killed() {
    let mut city = City::unlimited();
    let (mut visitor, mut dice, mut expected) = (Visitor::default(), Dice::new(7), BTreeMap::new());
    for round in 0..12 {
        // Every third kill is sure to find petitions waiting; the others race the worker.
        let jammed = round % 3 == 0;
        if jammed {
            city.jam();
        }
        for _ in 0..=dice.below(3) {
            expected.insert(visitor.petition(&city, "a house").id(), 1);
        }
        sleep(Duration::from_micros(dice.below(3000).into()));
        city.kill();
        if jammed {
            city.unjam();
        }
        city.restart();
    }
    for id in expected.keys() {
        assert_eq!(visitor.outcome(&city, id)["status"], "granted");
    }

    let log =
        city.events().into_iter().map(|event| serde_json::from_value::<Event>(event).unwrap());
    let mut built = BTreeMap::new();
    for standing in city::City::fold(log).unwrap().buildings().skip(12) {
        *built.entry(standing.event.petition_id.to_string()).or_default() += 1;
    }
    assert_eq!(built, expected);
}

#[test]
fn a_restart_changes_nothing() {
    let mut city = City::start(&["--public-url", "https://city.example"]);
    Visitor::default().ask(&city, "a bakery called Crumbs near the river");
    let look = |city: &City| (city.events(), city.get("/api/petitions").json(), city.get("/").body);
    let before = look(&city);
    city.restart();
    assert_eq!(look(&city), before);
}

#[test]
fn a_commit_that_fails_shows_nothing_and_is_tried_again() {
    let city = City::start(&[]);
    let genesis = city.events();
    let mut tries =
        city.stream("", None).filter(|(_, message)| message["type"] == "petition_started");
    city.jam();
    let mut visitor = Visitor::default();
    let id = visitor.petition(&city, "a house").id();
    tries.nth(1).unwrap();
    assert_eq!(city.events(), genesis);

    city.unjam();
    visitor.outcome(&city, &id);
    let houses = |events: Vec<serde_json::Value>| {
        events.iter().filter(|it| it["args"]["kind"] == "house").count()
    };
    assert_eq!(houses(city.events()), houses(genesis) + 1);
    eventually(|| (city.get("/api/state").json()["queue"]["length"] == 0).then_some(()));
}

#[test]
fn a_petition_that_cannot_be_stored_is_not_acknowledged() {
    let city = City::start(&[]);
    city.sql(
        "CREATE TRIGGER jam BEFORE INSERT ON petition_words BEGIN SELECT RAISE(ABORT, 'full'); END",
    );
    let mut visitor = Visitor::default();
    visitor.petition(&city, "a house").says(503, "could not file");
    city.unjam();
    assert_eq!(visitor.ask(&city, "a house")["petition_id"], "p_000001");
}

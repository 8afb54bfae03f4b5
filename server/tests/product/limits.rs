//! The queue and the allowances.

use serde_json::json;

use crate::harness::{City, Visitor};

#[test]
fn a_visitor_has_one_petition_pending() {
    let city = City::start(&[]);
    city.jam();
    let mut visitor = Visitor::default();
    visitor.petition(&city, "a house").id();
    visitor.petition(&city, "a shop").says(429, "still at city hall");
    assert_eq!(Visitor::default().petition(&city, "a shop").json()["position"], 2);
}

#[test]
fn an_allowance_outlasts_a_restart_and_an_address_outlasts_its_cookies() {
    let mut city = City::start(&["--petitions-per-hour", "1"]);
    let mut visitor = Visitor::at("192.0.2.1");
    visitor.ask(&city, "a house");
    for _ in 0..2 {
        let refused = visitor.petition(&city, "a shop");
        refused.says(429, "ask again in 60 minutes");
        assert!((3500..=3600).contains(&refused.header("retry-after").parse().unwrap()));
    }
    city.restart();
    visitor.petition(&city, "a shop").says(429, "You have used");

    for _ in 1..10 {
        Visitor::at("192.0.2.1").petition(&city, "a house").id();
    }
    Visitor::at("192.0.2.1").petition(&city, "a house").says(429, "Your network has used");
    Visitor::at("192.0.2.2").petition(&city, "a house").id();
}

#[test]
fn with_no_trusted_proxy_a_forwarded_address_counts_for_nothing() {
    let city = City::start(&["--petitions-per-hour=1", "--trusted-proxies=", "--public-url="]);
    let statuses =
        (1..=11).map(|n| Visitor::at(&format!("192.0.2.{n}")).petition(&city, "a house").status);
    assert_eq!(statuses.collect::<Vec<_>>(), [&[200; 10][..], &[429]].concat());
}

#[test]
fn addresses_are_served_in_turn() {
    let city = City::start(&[]);
    city.jam();
    let mut visitors =
        ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"].map(Visitor::at);
    let positions =
        visitors.each_mut().map(|it| it.petition(&city, "a house").json()["position"].clone());
    assert_eq!(json!(positions), json!([1, 2, 3, 4, 3]));
    assert_eq!(visitors[3].get(&city, "/api/petitions/p_000004").json()["position"], 5);

    city.unjam();
    visitors[3].outcome(&city, "p_000004");
    let built =
        city.events().into_iter().filter(|event| event["tool"] == "place_building").skip(12);
    let order: Vec<_> = built.map(|event| event["petition_id"].clone()).collect();
    assert_eq!(order, ["p_000001", "p_000002", "p_000005", "p_000003", "p_000004"]);
    let older = city.get("/api/petitions?before=p_000003").json();
    assert_eq!(older["petitions"][0]["petition_id"], "p_000005");
}

#[test]
fn the_queue_holds_fifty_even_with_limits_off() {
    let city = City::unlimited();
    city.jam();
    let mut visitor = Visitor::default();
    for position in 1..=50 {
        assert_eq!(visitor.petition(&city, "a house").json()["position"], position);
    }
    visitor.petition(&city, "a house").says(503, "queue at city hall is full");
    assert_eq!(city.get("/api/state").json()["queue"]["length"], 50);
}

#[test]
fn a_flood_is_turned_away_unless_limits_are_off() {
    let floods =
        |city: &City| (0..200).any(|_| Visitor::at("192.0.2.1").petition(city, "").status == 429);
    let city = City::start(&[]);
    assert!(floods(&city));
    Visitor::at("192.0.2.2").petition(&city, "a house").id();
    assert!(!floods(&City::unlimited()));
}

//! The traffic, and calls for the City Engineer.

use serde_json::{Value, json};

use crate::harness::{City, Visitor};

fn traffic(city: &City) -> Value {
    city.get("/api/state").json()["traffic"].take()
}

/// Builds homes until some road is jammed.
fn congest(city: &City) {
    for address in 1..100 {
        Visitor::at(&format!("192.0.2.{address}")).ask(city, "three houses");
        if traffic(city)["worst"]["ratio"].as_f64().unwrap() >= 1.0 {
            return;
        }
    }
    panic!("the traffic never jammed");
}

#[test]
fn three_houses_jam_old_bridge_and_the_engineer_builds_another() {
    let mut city = City::start(&[]);
    let mut visitor = Visitor::default();
    visitor.call(&city).says(409, "Traffic is flowing smoothly");
    assert!(!city.get("/").body.contains("Ask the City Engineer"));
    visitor.ask(&city, "three houses");
    let jammed = traffic(&city);
    assert_eq!(jammed["worst"]["name"], "Old Bridge");
    assert_eq!(jammed["worst"]["ratio"], 1.0);
    city.get("/").says(200, "Ask the City Engineer");

    let stream = city.stream("", None).map(|(_, message)| message);
    let id = visitor.call(&city).id();
    let trace = visitor.outcome(&city, &id);
    assert_eq!(json!([trace["matter"], trace["status"]]), json!(["fix", "granted"]));
    assert_eq!(trace["paperwork"]["author"], "clerk");
    assert_eq!(trace["study"]["candidates"].as_array().unwrap().len(), 2);

    let event = city.events().pop().unwrap();
    let args = &event["args"];
    assert_eq!(json!([event["tool"], event["id"]]), json!(["apply_fix", trace["fix"]]));
    assert_eq!(args["diagnosis"], trace["ruling"]["diagnosis"]);
    assert_eq!(args["metrics_before"]["traffic_index"], jammed["index"]);
    assert_eq!(args["metrics_predicted"]["traffic_index"], traffic(&city)["index"]);
    let told = stream.filter(|message| message["type"] == "traffic").take(2);
    let told = Vec::from_iter(told.map(|it| json!({ "index": it["index"], "worst": it["worst"] })));
    assert_eq!(told, [jammed, traffic(&city)]);

    let state = |city: &City| (city.events(), traffic(city));
    let before = state(&city);
    city.restart();
    assert_eq!(state(&city), before);
    for words in ["Elm St Bridge", "build Lantern St Bridge", "Old Bridge carries 1.00"] {
        city.get(&format!("/ledger/{id}")).says(200, words);
    }
    city.get("/ledger").says(200, "Elm St Bridge");
    visitor.call(&city).says(409, "flowing");
}

#[test]
fn a_call_needs_no_body_and_a_form_is_sent_to_its_page() {
    let city = City::unlimited();
    let mut browser = Visitor::with("accept", "text/html");
    let refused = browser.call(&city);
    refused.says(409, "<h1>Not sent");
    assert!(!refused.body.contains("<form"));
    Visitor::with("origin", "https://example.com").call(&city).says(403, "");

    congest(&city);
    city.jam();
    let sent = browser.post_to(&city, "/api/fix", Some(b""));
    assert_eq!((sent.status, sent.header("location")), (303, "/ledger/p_000002"));
    browser.get(&city, "/ledger/p_000002").says(200, "The City Engineer is studying");
    Visitor::default().post_to(&city, "/api/fix", Some(b"text=anything&%ff")).id();
    city.get("/api/fix").says(405, "GET");
}

#[test]
fn a_jam_that_has_cleared_is_told_to_the_caller_alone() {
    let city = City::unlimited();
    congest(&city);
    city.jam();
    let (mut first, mut second) = (Visitor::default(), Visitor::default());
    let ids = [first.call(&city).id(), second.call(&city).id()];
    city.unjam();
    assert_eq!(first.outcome(&city, &ids[0])["status"], "granted");
    let late = second.outcome(&city, &ids[1]);
    assert_eq!(late["status"], "declined");
    assert!(late["reason"].as_str().unwrap().contains("had cleared"));
    assert_eq!(city.events().iter().filter(|event| event["tool"] == "apply_fix").count(), 1);
    assert_eq!(first.get(&city, &format!("/api/petitions/{}", ids[1])).status, 404);
}

#[test]
fn the_city_has_a_cooldown_and_a_visitor_two_fixes_an_hour() {
    let city = City::start(&[]);
    let mut visitor = Visitor::default();
    congest(&city);
    city.jam();
    let id = visitor.call(&city).id();
    Visitor::default().call(&city).says(429, "has been called already");
    city.unjam();
    visitor.outcome(&city, &id);

    congest(&city);
    // However long that took, the fix has only just been made.
    city.sql("UPDATE petitions SET finished = unixepoch() WHERE matter = 'fix'");
    let refused = Visitor::default().call(&city);
    refused.says(429, "only just finished");
    assert!((1..=120).contains(&refused.header("retry-after").parse().unwrap()));

    let cool = || city.sql("UPDATE petitions SET finished = finished - 120 WHERE matter = 'fix'");
    cool();
    let id = visitor.call(&city).id();
    assert_eq!(visitor.outcome(&city, &id)["status"], "granted");
    cool();
    congest(&city);
    visitor.call(&city).says(429, "You have had this hour’s fixes");
    assert_eq!(visitor.ask(&city, "a park")["status"], "granted");

    // A call that came to nothing spends neither the allowance nor the cooldown.
    city.sql(
        "UPDATE petitions SET status = 'declined', finished = unixepoch() WHERE matter = 'fix'",
    );
    visitor.call(&city).id();
}

//! The stream, and the log that the page loads before it.

use serde_json::Value;

use crate::harness::{City, Visitor};

#[test]
fn every_viewer_hears_a_petition_from_the_queue_to_the_grant() {
    let city = City::start(&[]);
    let viewers = [city.stream("", None), city.stream("", None)];
    let version = city.events().len();
    Visitor::default().ask(&city, "a school");
    for viewer in viewers {
        let heard: Vec<_> =
            viewer.take_while(|(_, message)| message["type"] != "petition_granted").collect();
        assert_eq!(heard[0].1["world_version"], version);
        let mut types: Vec<_> =
            heard.iter().map(|(_, message)| message["type"].as_str().unwrap()).collect();
        types.retain(|&it| it != "heartbeat");
        types.dedup();
        assert_eq!(
            types[..8],
            [
                "hello",
                "reader",
                "traffic",
                "queue",
                "petition_started",
                "plan",
                "tool_call",
                "world_delta"
            ]
        );
        let deltas = heard.iter().filter(|(_, message)| message["type"] == "world_delta");
        let (ids, events): (Vec<_>, Vec<_>) =
            deltas.map(|(id, it)| (id.unwrap(), it["feature"].clone())).unzip();
        assert_eq!(events, city.events()[version..]);
        assert_eq!(ids, (version as u64 + 1..).take(events.len()).collect::<Vec<_>>());
    }
}

#[test]
fn a_viewer_resumes_across_a_restart_with_no_gap_and_no_repeat() {
    let mut city = City::unlimited();
    let (seen, _) = city.stream("", None).next().unwrap();
    let seen = seen.unwrap();
    Visitor::default().ask(&city, "a stadium");
    city.restart();
    let by_header = city.stream("?after=0", Some(&seen.to_string()));
    let by_query = city.stream(&format!("?after={seen}"), None);
    Visitor::default().ask(&city, "a bank");
    for viewer in [by_header, by_query] {
        let heard =
            viewer.map(|(_, message)| message).take_while(|it| it["type"] != "petition_granted");
        let events: Vec<Value> =
            heard.filter_map(|message| message.get("feature").cloned()).collect();
        assert_eq!(events, city.events()[seen as usize..]);
    }
    Visitor::with("last-event-id", "yesterday")
        .get(&city, "/api/stream")
        .says(400, "Last-Event-ID");
}

#[test]
fn the_log_comes_in_wordless_chunks_and_full_ones_are_immutable() {
    let city = City::unlimited();
    let mut stream = city.stream("", None);
    let id = stream.next().unwrap().1["city"].as_str().unwrap().to_owned();
    let chunk = |number: u32| city.get(&format!("/api/log/{id}/{number}"));
    assert_eq!(chunk(0).header("cache-control"), "no-cache");
    while chunk(1).status == 404 {
        for _ in 0..10 {
            assert_eq!(Visitor::default().ask(&city, "three stadiums")["status"], "granted");
        }
    }
    assert!(chunk(0).header("cache-control").contains("immutable"));
    assert_eq!(chunk(1).header("cache-control"), "no-cache");

    let mut wordless = city.events();
    for event in &mut wordless {
        event["args"].as_object_mut().unwrap().retain(|key, _| key != "name" && key != "text");
    }
    assert_eq!(
        [0, 1].map(|number| chunk(number).json().as_array().unwrap().clone()).concat(),
        wordless
    );
    assert_eq!(city.get("/api/log/another-city/0").status, 404);
    assert_eq!(city.get("/api/names/-1/-1").json()["e_000007"], "City Hall");
}

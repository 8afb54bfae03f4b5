//! Petitioning, and reading what came of it.

use serde_json::json;

use crate::harness::{City, Visitor, eventually};

#[test]
fn a_petition_becomes_a_building_beside_its_landmark() {
    let city = City::start(&[]);
    let mut visitor = Visitor::default();
    // Just as `curl -d` sends it.
    let receipt = visitor.post(&city, "text=a café near the park, 100% [real]".as_bytes());
    assert_eq!(
        receipt.json(),
        json!({"petition_id": "p_000001", "matter": "petition", "position": 1})
    );
    assert_eq!(visitor.outcome(&city, "p_000001")["status"], "granted");

    let trace = city.get("/api/petitions/p_000001").json();
    assert_eq!(trace["text"], "a café near the park, 100% [real]");
    assert_eq!(trace["paperwork"]["author"], "clerk");
    assert_eq!(trace["buildings"][0]["beside"], "Founders’ Park");
    assert_eq!(trace["buildings"][0]["neighbourhood"], "Downtown");
    let event =
        city.events().into_iter().find(|it| it["id"] == trace["buildings"][0]["event"]).unwrap();
    assert_eq!(event["args"]["kind"], "cafe");
    assert_eq!(event["args"]["name"], trace["permit"]["buildings"][0]["name"]);
}

#[test]
fn my_bakery_is_the_petitioners_own_and_a_hint_that_fails_is_explained() {
    let city = City::unlimited();
    let (mut ann, mut bob) = (Visitor::default(), Visitor::default());
    ann.ask(&city, "a bakery called Crumbs near Ferry Depot");
    bob.ask(&city, "a bakery called Loaf near Apple Lodge");
    assert_eq!(ann.ask(&city, "a house next to my bakery")["buildings"][0]["beside"], "Crumbs");
    assert_eq!(bob.ask(&city, "a house next to my bakery")["buildings"][0]["beside"], "Loaf");

    let stranger = Visitor::default().ask(&city, "a house next to my bakery");
    let told = stranger["buildings"][0]["shortfall"].as_str().unwrap();
    assert!(told.contains("“my bakery” is not on the map"), "{told}");
    city.get("/ledger/p_000005").says(200, told);
}

#[test]
fn bad_text_is_refused_with_its_cause_and_costs_nothing() {
    let city = City::start(&[]);
    let mut visitor = Visitor::default();
    visitor.petition(&city, "").says(400, "empty");
    visitor.petition(&city, " \r\n\u{feff}").says(400, "empty");
    visitor.petition(&city, &"é".repeat(281)).says(400, "280 characters");
    visitor.petition(&city, &"a".repeat(40_000)).says(400, "280 characters");
    visitor.post(&city, b"text=caf%E9").says(400, "UTF-8");
    visitor.post(&city, b"text=caf\xe9").says(400, "UTF-8");
    visitor.post(&city, br#"{"text": "a cafe"}"#).says(400, "form field `text`");
    visitor.petition(&city, "a fucking cafe").says(400, "public page");
    for _ in 0..3 {
        assert_eq!(visitor.ask(&city, "\u{feff}a  HOUSE\r\n")["text"], "a HOUSE");
    }
}

#[test]
fn only_a_granted_petition_is_public() {
    let city = City::unlimited();
    let stream = city.stream("", None);
    let mut visitor = Visitor::default();
    assert_eq!(visitor.ask(&city, "zzqqzz jjjj")["status"], "declined");
    visitor.petition(&city, "zzqqzz fuck").says(400, "public page");
    city.jam();
    visitor.petition(&city, "a cafe called Zzqqzz").id();

    for id in ["p_000001", "p_000002", "p_000003"] {
        for path in [format!("/api/petitions/{id}"), format!("/ledger/{id}")] {
            city.get(&path).says(404, "no such petition");
            let own = visitor.get(&city, &path);
            assert!(own.status == 200 && own.body.to_lowercase().contains("zzqqzz"), "{own:?}");
            assert_eq!(own.header("cache-control"), "private, no-store");
        }
    }
    let told = stream.map(|(_, message)| message);
    let told =
        told.take_while(|it| *it != json!({"type": "petition_started", "petition_id": "p_000003"}));
    let public = ["/", "/ledger", "/api/state", "/api/petitions", "/api/names/0/0"]
        .map(|path| city.get(path).body);
    for surface in told.map(|message| message.to_string()).chain(public) {
        assert!(!surface.to_lowercase().contains("zzqqzz"), "{surface}");
    }
}

#[test]
fn a_forged_cookie_opens_nothing() {
    let city = City::start(&[]);
    let mut visitor = Visitor::default();
    let id = visitor.ask(&city, "zzqqzz jjjj")["petition_id"].as_str().unwrap().to_owned();
    let (name, signed) = visitor.cookie.split_once('=').unwrap();
    visitor.cookie = format!("{name}={}", &signed[signed.len() - 32..]);
    visitor.get(&city, &format!("/api/petitions/{id}")).says(404, "no such petition");
}

#[test]
fn another_site_cannot_petition() {
    let city = City::start(&["--public-url", "https://city.example"]);
    for origin in ["https://elsewhere.example", "null", "http://127.0.0.1:1"] {
        Visitor::with("origin", origin).petition(&city, "a house").says(403, "own page");
    }
    for origin in [&city.url, "https://city.example"] {
        let answer = Visitor::with("origin", origin).petition(&city, "a house");
        answer.says(200, "petition_id");
        assert!(answer.header("set-cookie").contains("HttpOnly; SameSite=Lax; Secure"));
    }
}

#[test]
fn the_ledger_is_paged_newest_first() {
    let city = City::unlimited();
    for _ in 0..23 {
        Visitor::default().ask(&city, "a house");
    }
    let first = city.get("/api/petitions").json();
    let second =
        city.get(&format!("/api/petitions?before={}", first["next"].as_str().unwrap())).json();
    assert!(second["next"].is_null());
    let ids = [first, second].map(|page| page["petitions"].as_array().unwrap().clone()).concat();
    let ids: Vec<_> = ids.iter().map(|trace| trace["petition_id"].as_str().unwrap()).collect();
    assert_eq!(ids, (1..=23).rev().map(|n| format!("p_{n:06}")).collect::<Vec<_>>());
    city.get("/ledger").says(200, "/ledger?before=p_000004");
    city.get("/api/petitions?before=soon").says(400, "an id looks like p_000017");
}

#[test]
fn the_clerk_stands_in_for_a_model_that_fails() {
    let empty = tempfile::TempDir::new().unwrap();
    let city = City::start(&["--model", empty.path().to_str().unwrap()]);
    eventually(|| city.get("/").body.contains("the model is not working").then_some(()));
    let trace = Visitor::default().ask(&city, "a school");
    assert_eq!(
        (&trace["status"], &trace["paperwork"]["author"]),
        (&json!("granted"), &json!("clerk"))
    );
}

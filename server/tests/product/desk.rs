//! What moderators see and do.

use serde_json::{Value, json};

use crate::{
    harness::{City, Visitor, eventually},
    moderator::{Moderator, id_of, text},
};

fn status(city: &City, visitor: &Visitor, id: &str) -> Value {
    visitor.get(city, &format!("/api/petitions/{id}")).json()["status"].clone()
}

#[track_caller]
fn held(city: &City, visitor: &mut Visitor, words: &str) -> String {
    let id = visitor.petition(city, words).id();
    eventually(|| (status(city, visitor, &id) == "held").then_some(()));
    id
}

fn standing(city: &City) -> Vec<String> {
    let events = city.events();
    let is_gone =
        |id| events.iter().any(|it| it["tool"] == "demolish" && it["args"]["event"] == id);
    let asked_for =
        events.iter().filter(|it| it["tool"] == "place_building" && it["petition_id"] != "genesis");
    let left = asked_for.filter(|it| it["args"]["infill"].is_null() && !is_gone(it["id"].clone()));
    left.map(|it| it["args"]["name"].as_str().unwrap_or("").to_owned()).collect()
}

#[test]
fn a_teacher_holds_every_petition_and_nobody_else_sees_one_until_it_is_approved() {
    let mut city = City::start(&["--petitions-per-hour", "1"]);
    let mut ana = Moderator::of(&city);
    ana.does(&city, "intake", &[("intake", "holding")]);
    city.restart();
    let stream = city.stream("", None);
    let (mut tom, mut eve) = (Visitor::default(), Visitor::default());
    let good = held(&city, &mut tom, "a bakery called Crumbs");
    let bad = held(&city, &mut eve, "a shop called Quibbleton");
    assert_eq!(ana.sees(&city, "/admin?tray=held"), [1, 2]);
    assert_eq!([&eve, &ana.0].map(|it| status(&city, it, &bad)), ["held", "held"]);
    assert_eq!(tom.get(&city, &format!("/api/petitions/{bad}")).status, 404);
    eve.get(&city, "/ledger?mine=1").says(200, "A moderator will look");

    assert_eq!(ana.does(&city, "refuse", &[("petition", &bad)]), "Refused no. 2.");
    ana.tries(&city, "approve", &[("petition", &bad)]).says(409, "is not being held");
    ana.does(&city, "approve", &[("petition", &good)]);
    assert_eq!(tom.outcome(&city, &good)["status"], "granted");
    assert_eq!(eve.outcome(&city, &bad)["status"], "rejected");
    assert_eq!(city.get(&format!("/ledger/{bad}")).status, 404);
    let told = stream.map(|(_, it)| it).take_while(|it| it["type"] != "petition_granted");
    let told = Value::from_iter(told).to_string();
    assert!(
        told.contains("Crumbs") && told.contains("\"holding\"") && !told.contains("Quibbleton")
    );

    // The address may have ten an hour, and what the teacher approves is not counted.
    for _ in 0..12 {
        let id = held(&city, &mut Visitor::default(), "a house");
        ana.does(&city, "approve", &[("petition", &id)]);
    }
    tom.petition(&city, "a shop").says(429, "You have used");
}

#[test]
fn a_pause_stops_the_counter_and_the_queue_but_not_a_moderator() {
    let city = City::start(&[]);
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    city.jam();
    let waiting = visitor.petition(&city, "a house").id();
    ana.does(&city, "intake", &[("intake", "paused")]);
    Visitor::default().petition(&city, "a shop").says(503, "paused petitions");
    assert_eq!(city.get("/api/state").json()["queue"]["intake"], "paused");
    city.unjam();

    assert_eq!(ana.0.ask(&city, "a library")["status"], "granted");
    assert_eq!(city.get("/api/state").json()["queue"]["order"], json!([waiting]));
    ana.does(&city, "intake", &[("intake", "open")]);
    assert_eq!(visitor.outcome(&city, &waiting)["status"], "granted");
}

#[test]
fn traces_are_found_by_tray_visitor_and_words_and_shown_whole() {
    let city = City::unlimited();
    let (mut ana, mut tom, mut eve) =
        (Moderator::of(&city), Visitor::default(), Visitor::default());
    tom.ask(&city, "a café called Crumbs");
    eve.petition(&city, "a fucking <b>café</b>").says(400, "another way");
    eve.ask(&city, "a 40-storey cottage");
    tom.send(&city, "/api/report", &[("petition", "p_000003"), ("complaint", "spam")])
        .says(200, "Thank you");
    for (query, found) in [
        ("", &[3, 2, 1][..]),
        ("tray=Rejected", &[2]),
        ("tray=reported", &[3]),
        ("tray=repaired", &[3]),
        ("tray=held", &[]),
        ("q=+CAFE", &[2, 1]),
        ("q=crum&tray=all", &[1]),
        ("before=p_000003", &[2, 1]),
        (&format!("visitor={}", id_of(&eve)), &[3, 2]),
        (&format!("visitor={}&q=caf%C3%A9", id_of(&eve)), &[2]),
    ] {
        assert_eq!(ana.sees(&city, &format!("/admin?{query}")), found, "{query}");
    }
    ana.0.get(&city, "/admin?tray=odd").says(400, "no such tray");
    ana.0.get(&city, "/admin?q=%22").says(200, "Punctuation alone");

    let rejected = ana.0.get(&city, "/admin/traces/2");
    rejected.says(200, "a fucking &lt;b&gt;café");
    rejected.says(200, "Not passed.");
    let granted = ana.0.get(&city, "/admin/traces/3");
    for part in ["Spam × 1", "place_building", "What the clerk wrote", "not 40", "the clerk, in "]
    {
        granted.says(200, part);
    }
    ana.does(&city, "dismiss", &[("petition", "3")]);
    assert!(ana.sees(&city, "/admin?tray=reported").is_empty());
    tom.send(&city, "/api/report", &[("petition", "3"), ("complaint", "personal")]);
    assert_eq!(ana.sees(&city, "/admin?tray=reported"), [3]);
}

#[test]
fn only_what_is_public_can_be_reported_and_only_so_often() {
    let city = City::start(&[]);
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let mut report = |id: u32, complaint: &str| {
        visitor.send(
            &city,
            "/api/report",
            &[("petition", &id.to_string()), ("complaint", complaint)],
        )
    };
    (0..11).for_each(|_| _ = ana.0.ask(&city, "a house"));
    ana.0.ask(&city, "zzz");
    [12, 99].into_iter().for_each(|id| report(id, "spam").says(404, "no such petition"));
    report(1, "ugly").says(400, "A field of the form");
    [1, 1].into_iter().chain(2..=10).for_each(|id| report(id, "offensive").says(200, "Thank you"));
    report(11, "offensive").says(429, "many reports");
    assert!(!ana.0.get(&city, "/admin").body.contains("× 2"));
    assert_eq!(city.get("/api/petitions").json()["petitions"].as_array().unwrap().len(), 11);
}

#[test]
fn a_block_ends_what_is_pending_and_can_cover_an_address() {
    let city = City::start(&[]);
    let (mut ana, mut troll) = (Moderator::of(&city), Visitor::at("192.0.2.1"));
    ana.does(&city, "intake", &[("intake", "holding")]);
    let id = held(&city, &mut troll, "a shed");
    let visitor = id_of(&troll).to_owned();
    ana.does(&city, "block", &[("visitor", &visitor)]);
    assert_eq!(status(&city, &troll, &id), "rejected");
    troll.petition(&city, "a shed").says(403, "closed city hall");
    held(&city, &mut Visitor::at("192.0.2.1"), "a shed");

    ana.does(&city, "block", &[("visitor", &visitor), ("with_address", "true")]);
    Visitor::at("192.0.2.1").petition(&city, "a shed").says(403, "closed city hall");
    assert!(ana.sees(&city, "/admin?tray=held").is_empty());
    Visitor::at("192.0.2.2").petition(&city, "a shed").id();
    ana.does(&city, "unblock", &[("visitor", &visitor)]);
    troll.petition(&city, "a shed").id();
    ana.tries(&city, "block", &[("visitor", "nobody")]).says(409, "no such visitor");

    let log = ana.0.get(&city, "/admin/log").body;
    let deeds = [
        "Unblocked visitor",
        "and their address for a day",
        "Began to hold",
        "Signed in",
        "Added the moderator Ana",
    ];
    assert!(deeds.map(|deed| log.find(deed).unwrap()).is_sorted());
}

#[test]
fn an_undo_takes_what_was_previewed_and_nothing_else() {
    let city = City::unlimited();
    let (mut ana, mut troll) = (Moderator::of(&city), Visitor::default());
    Visitor::default().ask(&city, "a bakery called Crumbs");
    city.sql("UPDATE petitions SET submitted = submitted - 3600");
    troll.ask(&city, "two sheds");
    Visitor::default().ask(&city, "a pub called The Otter");
    troll.ask(&city, "a tower");
    let visitor = id_of(&troll).to_owned();
    assert_eq!(ana.sees(&city, &format!("/admin/undo?visitor={visitor}")), [4, 2]);
    troll.ask(&city, "a shop called Late");

    let said = ana.does(&city, "undo_visitor", &[("visitor", &visitor), ("through", "p_000004")]);
    assert!(said.ends_with("2 petitions and 3 buildings."), "{said}");
    assert_eq!(standing(&city), ["Crumbs", "The Otter", "Late"]);
    assert_eq!(ana.sees(&city, "/admin?tray=erased"), [4, 2]);

    let span = ana.0.get(&city, "/admin/undo?minutes=5").header("location").to_owned();
    assert_eq!(ana.sees(&city, &span), [5, 3]);
    let (from, to) = ((hall::now() - 300.0).to_string(), hall::now().to_string());
    let fields = [("from", &*from), ("to", &*to), ("through", "5")];
    ana.does(&city, "undo_span", &fields);
    assert_eq!(standing(&city), ["Crumbs"]);
    ana.tries(&city, "undo_span", &fields).says(409, "nothing left");
    ana.0
        .get(&city, "/admin/undo?from=2027-01-02T10:00&to=2027-01-01T10:00")
        .says(400, "ends before");
    assert_eq!(Visitor::default().ask(&city, "three towers")["status"], "granted");
}

#[test]
fn a_new_name_replaces_the_old_one_and_is_credited_to_a_moderator() {
    let city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let trace = visitor.ask(&city, "a bakery called \"Zorblat Buns\"");
    let building = text(&trace["buildings"][0]["event"]);
    for (name, status, cause) in [(" ", 400, "1 to 32"), ("Zorblat Buns", 409, "that name already")]
    {
        ana.tries(&city, "rename", &[("building", building), ("name", name)]).says(status, cause);
    }
    ana.tries(&city, "rename", &[("building", "e_000001"), ("name", "X")])
        .says(409, "not a building");
    ana.does(&city, "rename", &[("building", building), ("name", " Sunny  Buns\r\n")]);

    let trace = city.get("/api/petitions/1").json();
    assert!(!trace.to_string().contains("Zorblat") && !city.has_on_disk("zorblat"), "{trace}");
    assert_eq!(
        [&trace["buildings"][0]["name"], &trace["permit"]["buildings"][0]["name"]],
        ["Sunny Buns"; 2]
    );
    let credit = json!({"field": "buildings[0].name", "by": "moderator"});
    assert!(trace["paperwork"]["credits"].as_array().unwrap().contains(&credit));
    assert_eq!(
        city.get("/api/petitions?q=sunny").json()["petitions"][0]["petition_id"],
        "p_000001"
    );
    assert_eq!(
        visitor.ask(&city, "a house near Sunny Buns")["buildings"][0]["beside"],
        "Sunny Buns"
    );
    assert!(
        text(&visitor.ask(&city, "a house near Zorblat")["buildings"][0]["shortfall"])
            .contains("not on the map")
    );

    ana.does(&city, "demolish", &[("building", building)]);
    ana.tries(&city, "demolish", &[("building", building)]).says(409, "no such building standing");
    city.get("/ledger/1").says(200, "demolished");
    city.get("/ledger").says(200, "Demolished");
}

#[test]
fn the_lists_apply_at_once_and_outlast_a_restart() {
    let mut city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let lists = [
        ("blocked", "\u{feff}Zorblat\r\n\r\n </textarea><i> \r\nzorblat"),
        ("allowed", "shit creek"),
    ];
    ana.does(&city, "lists", &lists);
    for _ in 0..2 {
        visitor.petition(&city, "a Z0RBLÁT shop").says(400, "another way");
        visitor.petition(&city, "a shit shop").says(400, "another way");
        assert_eq!(visitor.ask(&city, "a marina called Shit Creek")["status"], "granted");
        city.restart();
    }
    let page = ana.0.get(&city, "/admin/lists?try=zorblat");
    page.says(200, "Refused.");
    assert!(page.body.contains("&lt;/textarea>") && !page.body.contains("<i>"));
    ana.tries(&city, "lists", &[("blocked", "Ham"), ("allowed", "ham")]).says(400, "on both lists");
    ana.tries(&city, "lists", &[("blocked", &"x".repeat(65)), ("allowed", "")]).says(400, "Line 1");
    visitor.petition(&city, "a zorblat shop").says(400, "another way");
}

#[test]
fn the_desk_works_as_plain_forms() {
    let city = City::start(&[]);
    let page = format!("{}/admin?tray=held", city.url);
    let mut ana =
        Moderator(Moderator::of(&city).0.and("accept", "text/html").and("referer", &page));
    let done = ana.tries(&city, "intake", &[("intake", "holding")]);
    assert_eq!((done.status, done.header("location")), (303, "/admin?tray=held"));
    ana.tries(&city, "approve", &[("petition", "7")]).says(409, "No. 7 is not being held.</p>");
    let wrong = ana.tries(&city, "sign_in", &[("name", "\"Bo"), ("password", "a guess")]);
    wrong.says(401, "value=\"&quot;Bo\"");
    assert!(!wrong.body.contains("a guess"));
}

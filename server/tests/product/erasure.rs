//! Erased words are gone from everywhere.

use std::{fs, process::Stdio};

use city::Dice;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    harness::{City, Visitor, eventually, nemocity},
    moderator::{Moderator, id_of, text},
    pictures::bytes,
};

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
const MARKER: &str = "zorblat";

fn export(city: &City) -> String {
    let output = nemocity(&["export"]).env("CITY_DATABASE", &city.database).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn imported(archive: &str) -> City {
    let folder = TempDir::new().unwrap();
    let (file, database) = (folder.path().join("city.jsonl"), folder.path().join("city.db"));
    fs::write(&file, archive).unwrap();
    let mut import = nemocity(&["import"]);
    let output =
        import.arg(file).env("CITY_DATABASE", &database).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    City::in_folder(folder, database, &["--limits", "off"])
}

/// The surfaces on which the marker can be found, by anyone at all.
fn sightings(city: &City, readers: &[&Visitor], petitions: u32) -> Vec<String> {
    let mut paths = Vec::from(
        [
            "/",
            "/ledger",
            "/ledger?mine=1",
            "/ledger/feed.atom",
            "/api/state",
            "/api/petitions",
            "/api/petitions?q=zorb",
            "/api/names/0/0",
            "/api/names/-1/0",
            "/api/names/0/-1",
            "/api/names/-1/-1",
            "/admin",
            "/admin/log",
            "/api/find?q=zorb",
        ]
        .map(str::to_owned),
    );
    for id in 1..=petitions {
        paths.extend(["/ledger", "/api/petitions", "/admin/traces"].map(|it| format!("{it}/{id}")));
    }
    let version = city.events().len();
    let resumed = city.stream("", Some("0")).filter(|(_, it)| it["type"] == "world_delta");
    let resumed = resumed.take(version);
    let mut surfaces = vec![
        ("stream".to_owned(), Value::from_iter(resumed.map(|(_, it)| it)).to_string()),
        ("export".to_owned(), export(city)),
    ];
    for path in paths {
        surfaces.push((path.clone(), readers.iter().map(|it| it.get(city, &path).body).collect()));
    }
    surfaces.retain(|(_, body)| body.to_lowercase().contains(MARKER));
    let disk = city.has_on_disk(MARKER).then(|| "disk".to_owned());
    surfaces.into_iter().map(|(name, _)| name).chain(disk).collect()
}

fn with_a_model() -> City {
    let city = City::start(&["--limits", "off", "--model", MODEL]);
    // It may have to be downloaded.
    while city.get("/api/state").json()["reader"]["state"] != "model" {
        assert_ne!(city.get("/api/state").json()["reader"]["state"], "failed");
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    city
}

#[test]
fn a_marker_is_planted_erased_and_found_nowhere() {
    let mut city = with_a_model();
    let (mut ana, mut troll, mut other) =
        (Moderator::of(&city), Visitor::default(), Visitor::default());
    let planted = troll.ask(&city, "a bakery called \"Zorblat Buns\"");
    assert_eq!(planted["buildings"][0]["name"], "Zorblat Buns");
    other.ask(&city, "a library");
    assert_eq!(other.ask(&city, "a shop near zorblat")["buildings"][0]["beside"], "Zorblat Buns");
    other.ask(&city, "a pub called \"Zorblat Buns Annex\"");
    other.petition(&city, "fuck zorblat buns").says(400, "another way");
    other.ask(&city, "a school");
    other.ask(&city, "a cart that sells buns");
    let seen = sightings(&city, &[&troll, &other, &ana.0], 7);
    for surface in [
        "stream",
        "export",
        "/",
        "/ledger",
        "/ledger/feed.atom",
        "/api/state",
        "/api/petitions?q=zorb",
        "/api/find?q=zorb",
        "/ledger/3",
        "/admin/traces/2",
        "/admin/traces/5",
        "/admin/traces/7",
        "disk",
    ] {
        assert!(seen.contains(&surface.to_owned()), "{surface} is not among {seen:?}");
    }
    assert!(seen.iter().any(|surface| surface.starts_with("/api/names/")));
    let neighbours_card = bytes(&city, "/ledger/3/card.png");

    // This one is being read, from a prompt that has the marker.
    let overtaken = other.petition(&city, "three cottages").id();
    eventually(|| (city.get("/api/state").json()["queue"]["current"] == *overtaken).then_some(()));
    let said = ana.does(&city, "erase", &[("petition", "p_000001")]);
    assert!(said.starts_with("Erased the words of no. 1, and struck the name from "), "{said}");
    assert_eq!(other.outcome(&city, &overtaken)["status"], "granted");
    other.ask(&city, "a museum");

    for _ in 0..2 {
        // A reader can keep the write-ahead log from being emptied until the next heartbeat.
        eventually(|| (!city.has_on_disk(MARKER)).then_some(()));
        assert_eq!(sightings(&city, &[&troll, &other, &ana.0], 9), [""; 0]);
        assert_eq!(city.get("/api/petitions/1").json()["status"], "erased");
        assert_eq!(city.get("/api/petitions?q=zorb").json()["petitions"], Value::Array(Vec::new()));
        for picture in ["card.png", "thumbnail.jpg", "picture.jpg"] {
            assert_eq!(city.get(&format!("/ledger/1/{picture}")).status, 404);
        }
        assert!(bytes(&city, "/ledger/3/card.png") != neighbours_card);
        city.restart();
    }
    let words = |id| city.get(&format!("/api/petitions/{id}")).json()["text"].clone();
    assert_eq!([2, 3, 7].map(words), ["a library", "a shop near …", "a cart that sells buns"]);
    assert_eq!(city.get("/api/petitions/4").json()["buildings"][0]["name"], "… Annex");
}

#[test]
fn erasing_a_common_name_spoils_no_other_entry() {
    let city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    visitor.ask(&city, "a bakery called \"Bakery\" and a park called \"Sunflower Park\"");
    for words in ["Bakery near the park", "a sunflower farm", "a house near the bakery"] {
        visitor.ask(&city, words);
    }
    let papers = || {
        [2, 3, 4]
            .map(|id| city.get(&format!("/api/petitions/{id}")).json())
            .map(|it| [it["text"].clone(), it["permit"].clone(), it["paperwork"].clone()])
    };
    let before = papers();
    assert_eq!(ana.does(&city, "erase", &[("petition", "1")]), "Erased the words of no. 1.");
    assert_eq!(papers(), before);
}

#[test]
fn a_stock_name_stays_with_the_other_buildings_that_have_it() {
    let city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let name = visitor.ask(&city, "a library")["buildings"][0]["name"].clone();
    visitor.ask(&city, &format!("a library called {name}"));
    assert_eq!(ana.does(&city, "erase", &[("petition", "1")]), "Erased the words of no. 1.");
    assert_eq!(city.get("/api/petitions/2").json()["buildings"][0]["name"], name);
}

#[test]
fn an_erased_petition_that_was_never_public_stays_private() {
    let city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    visitor.petition(&city, "fuck Zorblat").says(400, "another way");
    ana.does(&city, "erase", &[("petition", "1")]);
    assert_eq!(sightings(&city, &[&visitor, &ana.0], 1), [""; 0]);
    assert_eq!(city.get("/api/petitions/1").status, 404);
    ana.tries(&city, "erase", &[("petition", "1")]).says(409, "erased already");
}

#[test]
fn whatever_moderators_do_the_city_restarts_and_imports_as_it_was() {
    let mut city = City::unlimited();
    let (mut ana, mut dice) = (Moderator::of(&city), Dice::new(1));
    let mut visitors = [(); 4].map(|()| Visitor::default());
    visitors[0].ask(&city, "three houses");
    let fix = visitors[0].call(&city).id();
    visitors[0].outcome(&city, &fix);
    ana.does(&city, "erase", &[("petition", &fix)]);
    let (mut traces, mut done) = (Vec::new(), 0);
    for n in 0..40 {
        let visitor = &mut visitors[dice.below(4) as usize];
        let kind = dice.pick(&["a cafe", "two shops", "a tower", "a park"]);
        let words = format!("{kind} called \"Quib{n} Hall\" near Quib{} Hall", dice.below(n + 1));
        traces.push(visitor.ask(&city, &words));
        let trace = &traces[dice.below(n + 1) as usize];
        let fields = [
            ("petition", text(&trace["petition_id"])),
            ("through", text(&trace["petition_id"])),
            ("building", text(&trace["buildings"][0]["event"])),
            ("visitor", id_of(visitor)),
            ("name", &format!("Quob{n}")),
        ];
        let function =
            dice.pick(&["rename", "rename", "erase", "demolish", "remove", "undo_visitor"]);
        let answer = ana.tries(&city, function, &fields);
        assert!([200, 409].contains(&answer.status), "{function}: {answer:?}");
        done += u32::from(answer.status == 200);
    }
    assert!(done > 20, "{done}");

    let public = |city: &City| {
        let pages = [
            "/api/petitions",
            "/api/petitions?q=quob",
            "/api/petitions?q=quib",
            "/api/petitions/2",
        ];
        let hash = city.get("/api/state").json()["state_hash"].clone();
        (city.events(), hash, pages.map(|page| city.get(page).json()), export(city))
    };
    let before = public(&city);
    city.restart();
    assert!(public(&city) == before);
    assert!(public(&imported(&before.3)) == before);
}

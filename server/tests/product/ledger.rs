//! Searching and filtering the ledger, and its feed.

use std::path::Path;

use city::{Dice, text::fold};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, Row, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::harness::{City, Visitor, nemocity};

fn query(fields: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// Every page of a search.
fn traces(city: &City, visitor: &Visitor, fields: &[(&str, &str)]) -> Vec<Value> {
    let (mut traces, mut before) = (Vec::new(), String::new());
    loop {
        let answer =
            visitor.get(city, &format!("/api/petitions?{}&before={before}", query(fields)));
        answer.says(200, "petitions");
        let page = answer.json();
        traces.extend_from_slice(page["petitions"].as_array().unwrap());
        let Some(next) = page["next"].as_str() else { return traces };
        next.clone_into(&mut before);
    }
}

fn numbers<'a>(traces: impl IntoIterator<Item = &'a Value>) -> Vec<u32> {
    traces.into_iter().map(|it| it["petition_id"].as_str().unwrap()[2..].parse().unwrap()).collect()
}

fn found(city: &City, fields: &[(&str, &str)]) -> Vec<u32> {
    numbers(&traces(city, &Visitor::default(), fields))
}

fn grown(buildings: &str) -> City {
    let mut city = City::unlimited();
    city.kill();
    let grow =
        nemocity(&["grow", "--buildings", buildings]).env("CITY_DATABASE", &city.database).output();
    assert!(grow.unwrap().status.success());
    city.restart();
    city
}

/// The first column of every row, as bytes.
fn sql(database: &Path, statements: &str) -> Vec<Vec<u8>> {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let options = SqliteConnectOptions::new().filename(database).create_if_missing(true);
        let mut database = SqliteConnection::connect_with(&options).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut database).await.unwrap();
        database.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    })
}

#[test]
fn a_search_forgives_how_it_is_typed_in_any_script() {
    let city = City::unlimited();
    let searches: [(&str, &[&str]); 9] = [
        (
            "a cafe called Zoë’s Crêperie",
            &["ZOË'S", " zoes \t CREPE\r\n", "“zoe\u{308}’s”", "ｚｏｅ"],
        ),
        ("a pub called Große Øl", &["grosse ol", "GROẞE", "pub gro"]),
        ("a shop called 東京ラーメン店", &["東京", "ラーメン", "京", "「東京」 店"]),
        ("a house for 🐙👍🏽 and ❤️🫠", &["🐙", "👍", "❤", "🫠", "🐙👍🏿"]),
        ("a school called Καφές Ёлка", &["ΚΑΦΕΣ", "καφ", "елка"]),
        ("a bank called ร้านกาแฟ 서울빵집", &["กาแฟ", "빵집"]),
        ("a gym called मिठाई مَخْبَز", &["मिठा", "مخبز"]),
        (
            "a museum called L'Atelier AND-OR",
            &["atelier", "l’atelier", "atelier AND", "OR atelier"],
        ),
        ("somewhere for the fire brigade", &["fire station", "brigade"]),
    ];
    for (text, _) in searches {
        assert_eq!(Visitor::default().ask(&city, text)["status"], "granted", "{text}");
    }
    for (number, (text, typed)) in (1..).zip(searches) {
        for words in typed.iter().chain([&text]) {
            assert_eq!(found(&city, &[("q", words)]), [number], "{words}");
        }
    }
    for syntax in
        ["zoe OR pub", "zoe NOT bank", "NEAR(zoe cafe)", "terms:zoe", "§cafe §pub", "京東"]
    {
        assert_eq!(found(&city, &[("q", syntax)]), [0; 0], "{syntax}");
    }
    for marks in ["\"zoe", "zoe*)", "^zoe", "-zoe +", "＂zoe", "zoe\0", "{zoe}'; --"] {
        assert_eq!(found(&city, &[("q", marks)]), [1], "{marks}");
    }
}

#[test]
fn any_mix_of_filters_finds_what_reading_every_trace_would() {
    let city = grown("500");
    let all = traces(&city, &Visitor::default(), &[]);
    let buildings = |trace: &Value| trace["buildings"].as_array().unwrap().clone();
    let words = |trace: &Value| {
        let orders = trace["permit"]["buildings"].as_array().cloned().unwrap_or_default();
        let (permit, ruling) = (&trace["permit"], &trace["ruling"]);
        let parts = [&trace["text"], &permit["blurb"], &ruling["blurb"], &ruling["diagnosis"]];
        let parts = (parts.into_iter().cloned().chain(orders.iter().map(|it| it["what"].clone())))
            .chain(
                buildings(trace)
                    .into_iter()
                    .flat_map(|it| [it["name"].clone(), it["kind"].clone()]),
            );
        let parts = Vec::from_iter(parts.filter_map(|it| it.as_str().map(str::to_owned))).join(" ");
        format!(" {} {}", fold(&parts), fold(&parts.replace(['\'', '’'], " ")))
    };
    let all_words = Vec::from_iter(all.iter().map(words));
    let (mut dice, mut most) = (Dice::new(7), 0);
    let mut pick = |bound: usize| dice.below(bound as u32) as usize;
    for _ in 0..120 {
        let place = pick(all.len());
        let known = Vec::from_iter(all_words[place].split_whitespace());
        let word = known[pick(known.len())];
        let building = buildings(&all[place]).pop().unwrap_or_default();
        let [prefix, kind, neighbourhood] = [
            &word[..=pick(word.len())],
            building["kind"].as_str().unwrap_or_default(),
            building["neighbourhood"].as_str().unwrap_or_default(),
        ]
        .map(|value| if pick(2) == 0 { value } else { "" });
        let fixes = if all[place]["matter"] == "fix" { "1" } else { "" };
        let is_it = |building: &Value| {
            (kind.is_empty() || building["kind"] == kind)
                && (neighbourhood.is_empty() || building["neighbourhood"] == neighbourhood)
        };
        let expected = all.iter().zip(&all_words).filter(|(trace, words)| {
            words.contains(&format!(" {prefix}"))
                && (fixes.is_empty() || trace["matter"] == "fix")
                && (is_it(&Value::Null) || buildings(trace).iter().any(is_it))
        });
        let shouted = neighbourhood.to_uppercase();
        let fields = [("q", prefix), ("kind", kind), ("neighbourhood", &shouted), ("fixes", fixes)];
        let expected = numbers(expected.map(|(trace, _)| trace));
        assert_eq!(found(&city, &fields), expected, "{fields:?}");
        most = most.max(if prefix.is_empty() { 0 } else { expected.len() });
    }
    assert!(most > 40, "some search runs to several pages");
    let bridge = traces(&city, &Visitor::default(), &[("q", "old bridge"), ("fixes", "1")]);
    assert!(bridge[0]["ruling"]["diagnosis"].as_str().unwrap().contains("Old Bridge"));
}

#[test]
fn mine_goes_by_the_cookie_and_only_grants_are_found() {
    let city = City::unlimited();
    let (mut ann, mut bob) = (Visitor::default(), Visitor::default());
    ann.ask(&city, "a cafe called Crumbs");
    bob.ask(&city, "a cafe called Loaf");
    ann.ask(&city, "a school");
    assert_eq!(ann.ask(&city, "zzqqzz jjjj")["status"], "declined");
    city.jam();
    ann.petition(&city, "a cafe called Zzqqzz").id();

    let mine = |visitor, kind| numbers(&traces(&city, visitor, &[("mine", "1"), ("kind", kind)]));
    assert_eq!(
        (mine(&ann, ""), mine(&ann, "cafe"), mine(&bob, "")),
        (vec![3, 1], vec![1], vec![2])
    );
    assert_eq!(found(&city, &[("mine", "1")]), [0; 0]);
    assert_eq!(traces(&city, &ann, &[("q", "zzqqzz")]), [Value::Null; 0]);
    for path in ["/api/petitions?mine=1", "/ledger?mine=1"] {
        assert_eq!(ann.get(&city, path).header("cache-control"), "private, no-store");
    }
    ann.get(&city, "/ledger?mine=1").says(200, "a cafe called Zzqqzz");
    assert!(!bob.get(&city, "/ledger?mine=1").body.contains("Zzqqzz"));
    assert_eq!(ann.get(&city, "/ledger").body, city.get("/ledger").body);
    city.get("/ledger?mine=1").says(200, "Nothing of yours yet");
}

#[test]
fn a_bad_value_is_told_its_cause_and_what_was_typed_is_kept() {
    let city = City::start(&[]);
    city.get("/ledger").says(200, "Yours could be the first");
    let long = format!("q={}", "%F0%9F%87%AF%F0%9F%87%B5".repeat(101));
    for (query, cause) in [
        (&*long, "100 characters at most"),
        ("q=%22*%3F", "Punctuation alone"),
        ("q=caf%E9", "not UTF-8"),
        ("kind=spaceship", "The kinds are house, townhouse"),
        ("neighbourhood=Atlantis", "no neighbourhood of that name"),
        ("fixes=maybe", "“fixes” is either 1 or 0"),
        ("before=soon", "an id looks like p_000017"),
        ("before=p_000009", "no petition p_000009"),
    ] {
        for path in ["/ledger", "/api/petitions", "/ledger/feed.atom"] {
            city.get(&format!("{path}?{query}")).says(400, cause);
        }
    }
    city.get("/ledger?q=ramen&neighbourhood=Atlantis").says(400, "value=\"ramen\"");
    city.get(&format!("/ledger?{}", &long[..long.len() - 24])).says(200, "Nothing matches");
    city.get("/ledger?q=+&kind=Fire+Station&neighbourhood=&fixes=0&utm_source=x")
        .says(200, "fire station ·");
}

#[test]
fn the_index_keeps_nothing_of_a_row_that_is_deleted_from_it() {
    let city = City::unlimited();
    Visitor::default().ask(&city, "a cafe called Zzqqzz");
    Visitor::default().ask(&city, "a cafe called Crumbs");
    let lingers = || {
        let select = "SELECT block FROM search_data
            UNION ALL SELECT CAST(term AS BLOB) FROM search_idx
            UNION ALL SELECT CAST(c0 AS BLOB) FROM search_content";
        sql(&city.database, select).iter().any(|it| it.windows(3).any(|it| it == b"qqz"))
    };
    assert_eq!(found(&city, &[("kind", "cafe")]), [2, 1]);
    assert!(lingers());
    city.sql("DELETE FROM search WHERE rowid = (SELECT -version FROM petitions WHERE id = 1)");
    assert!(!lingers());
    assert_eq!(found(&city, &[("kind", "cafe")]), [2]);
}

#[test]
fn a_city_from_before_the_index_is_indexed_whole() {
    let mut city = grown("150");
    Visitor::default().ask(&city, "a shop called 東京ラーメン店");
    assert_eq!(found(&city, &[("q", "東京")]).len(), 1);
    let index = "SELECT CAST(rowid || terms AS BLOB) FROM search ORDER BY rowid";
    let (ledger, expected) = (found(&city, &[]), sql(&city.database, index));
    assert_eq!(expected.len(), ledger.len());

    let old = city.database.with_file_name("old.db");
    let tables = [
        ("city", "id, secret, version"),
        ("events", "*"),
        (
            "petitions",
            "id, matter, status, visitor, address, turn, submitted, finished, sites, study, version",
        ),
        ("event_words", "*"),
        ("petition_words", "petition_id, text, prompt, permit, ruling, paperwork"),
        ("quotes", "*"),
    ];
    let copies = tables
        .map(|(table, columns)| format!("INSERT INTO {table} SELECT {columns} FROM new.{table};"));
    let schema = include_str!("../../../crates/hall/migrations/sqlite/0001_city.sql");
    let copy = format!(
        "{schema} ATTACH '{}' AS new; {}
         CREATE TABLE _sqlx_migrations AS SELECT * FROM new._sqlx_migrations WHERE version = 1;",
        city.database.display(),
        copies.concat()
    );
    sql(&old, &copy);
    city.database = old;
    city.restart();
    assert_eq!(sql(&city.database, index), expected);
    assert_eq!(found(&city, &[]), ledger);
    assert_eq!(found(&city, &[("q", "ラーメン")]), ledger[..1]);
}

/// The text of each of a feed's elements of one name, or the address of each link.
fn in_feed(city: &City, query: &str, parent: &str, name: &str) -> Vec<String> {
    let answer = city.get(&format!("/ledger/feed.atom{query}"));
    assert_eq!(answer.header("content-type"), "application/atom+xml; charset=utf-8");
    let feed = roxmltree::Document::parse(&answer.body).unwrap();
    let parents =
        feed.descendants().filter(|it| it.has_tag_name(("http://www.w3.org/2005/Atom", parent)));
    let elements = parents.flat_map(|it| it.children()).filter(|it| it.has_tag_name(name));
    elements.map(|it| it.attribute("href").or(it.text()).unwrap().to_owned()).collect()
}

#[test]
fn the_feed_is_atom_whatever_the_words_and_takes_the_public_filters() {
    let mut city = City::unlimited();
    for required in ["id", "title", "updated", "link"] {
        assert!(!in_feed(&city, "", "feed", required).is_empty());
    }
    Visitor::default().ask(&city, "a cafe called Crumbs <b>&amp; ]]>");
    Visitor::default().ask(&city, "a school called Chalk");
    city.sql("UPDATE petition_words SET text = text || char(1, 27, 65535)");

    let permalinks = [2, 1].map(|n| format!("{}/ledger/p_00000{n}", city.url));
    assert_eq!(in_feed(&city, "", "entry", "link"), permalinks);
    assert_eq!(in_feed(&city, "?kind=school", "entry", "title"), ["Chalk"]);
    let html = in_feed(&city, "?q=crumbs", "entry", "content").concat();
    assert!(html.contains("Crumbs &lt;b&gt;&amp;amp; ]]&gt;"), "{html}");
    assert!(html.contains(&format!("src=\"{}/thumbnail.jpg\"", permalinks[1])), "{html}");
    assert_ne!(in_feed(&city, "", "feed", "id"), in_feed(&city, "?fixes=1", "feed", "id"));
    city.get("/ledger/feed.atom?mine=1").says(400, "same for everyone");

    let ids = in_feed(&city, "", "entry", "id");
    city.restart();
    assert!(ids[0] != ids[1] && ids == in_feed(&city, "", "entry", "id"));
    for path in ["/", "/ledger", "/ledger/p_000001"] {
        city.get(path).says(200, "href=\"/ledger/feed.atom\"");
    }
    city.get("/ledger?kind=cafe").says(200, "href=\"/ledger/feed.atom?kind=cafe\"");
}

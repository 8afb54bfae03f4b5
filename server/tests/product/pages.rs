//! The server-rendered pages.

use crate::harness::{Answer, City, Visitor, fails, nemocity};

#[test]
fn the_home_page_is_the_same_for_everyone_and_follows_the_city() {
    let city = City::start(&[]);
    let before = city.get("/");
    before.says(200, "this city runs no model");
    assert_eq!(before.header("set-cookie"), "");
    assert!(before.header("content-security-policy").contains("'sha256-"));

    let mut visitor = Visitor::default();
    visitor.ask(&city, "a cafe called Crumbs");
    let after = visitor.get(&city, "/");
    after.says(200, "Crumbs");
    assert_eq!(after.body, city.get("/").body);
}

#[test]
fn a_plain_form_is_sent_to_its_permalink_or_gets_its_words_back() {
    let city = City::start(&[]);
    let mut browser = Visitor::with("accept", "text/html,*/*;q=0.8");
    let sent = browser.petition(&city, "a house");
    assert_eq!((sent.status, sent.header("location")), (303, "/ledger/p_000001"));
    browser.get(&city, "/ledger/p_000001").says(200, "a house");

    let long = "a house ".repeat(40);
    let refused = browser.petition(&city, &long);
    refused.says(400, "280 characters");
    refused.says(400, &format!("value=\"{long}\""));
    assert!(refused.header("content-type").starts_with("text/html"));
}

#[test]
fn the_hosts_name_for_the_city_is_tidied_and_is_text_on_every_page() {
    let city = City::start(&["--name", "\u{feff} Zoe\u{308}  </title><x-y>\"東京\r\n"]);
    Visitor::default().ask(&city, "a cafe");
    for path in ["/", "/ledger", "/ledger/p_000001", "/ledger/feed.atom", "/admin"] {
        let page = city.get(path).body;
        assert!(page.contains("Zoë &lt;/title&gt;&lt;x-y&gt;"), "{path}: {page}");
        assert!(!page.contains("<x-y") && !page.contains("NEMOCITY"), "{path}: {page}");
    }
}

#[test]
fn a_name_has_1_to_24_characters_as_a_person_counts_them() {
    let flags = "🇯🇵".repeat(24);
    City::start(&["--name", &flags]).get("/").says(200, &flags);
    for (name, length) in [(" \u{200b}".to_owned(), 0), (flags + "x", 25)] {
        let words = format!("1 to 24 characters, not {length}");
        fails(nemocity(&["serve"]).env("CITY_NAME", name), 2, &words);
    }
}

#[test]
fn markup_stays_text() {
    let city = City::start(&[]);
    let text = r#"a cafe called </title><x-y a='1'>"><x-y> near <x-y>&amp;"#;
    assert_eq!(Visitor::default().ask(&city, text)["text"], text);
    let echoed = Visitor::with("accept", "text/html").petition(&city, &text.repeat(9));
    for page in [city.get("/"), city.get("/ledger"), city.get("/ledger/p_000001"), echoed] {
        // Inside a quoted attribute `<` is harmless, so long as no quote can end the attribute.
        let outside_quotes: String = page.body.split('"').step_by(2).collect();
        assert!(
            page.body.contains("&lt;x-y&gt;") && !outside_quotes.contains("<x-y"),
            "{}",
            page.body
        );
    }
}

#[test]
fn what_is_not_there_is_a_404_with_a_sentence() {
    let city = City::start(&[]);
    for id in ["p_000099", "genesis", "p_99999999999999", "%FF", "%3Cb%3E"] {
        city.get(&format!("/ledger/{id}"))
            .says(404, "<p role=\"alert\" class=\"lede\">The ledger has no such");
        let answer = city.get(&format!("/api/petitions/{id}"));
        assert_eq!((answer.status, answer.json()["error"].is_string()), (404, true));
    }
    city.get("/nowhere").says(404, "Nothing has been built");
    city.get("/api/petition").says(405, "does not take a GET");
    city.get("/healthz").says(200, "ok");
}

/// An attribute of the one tag that holds `mark`.
#[track_caller]
fn attribute<'a>(page: &'a Answer, mark: &str, name: &str) -> &'a str {
    let tags = Vec::from_iter(page.body.split('<').filter(|tag| tag.contains(mark)));
    assert_eq!(tags.len(), 1, "{mark} in {}", page.body);
    tags[0].split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

fn meta<'a>(page: &'a Answer, name: &str) -> &'a str {
    attribute(page, &format!("\"{name}\""), "content")
}

#[test]
fn a_public_page_has_a_card_at_the_public_address() {
    let city = City::start(&["--public-url", "https://city.example/"]);
    Visitor::default().ask(&city, "a cafe called Crumbs");
    for (path, canonical, card) in [
        ("/?at=e_000007", "/", "/card.png"),
        ("/ledger?q=&kind=CAFE", "/ledger?kind=cafe", "/card.png"),
        ("/ledger/1", "/ledger/p_000001", "/ledger/p_000001/card.png"),
    ] {
        let page = Visitor::with("x-forwarded-host", "other.example").get(&city, path);
        let [canonical, card] = [canonical, card].map(|it| format!("https://city.example{it}"));
        assert_eq!([attribute(&page, "canonical", "href"), meta(&page, "og:url")], [&canonical; 2]);
        assert_eq!([meta(&page, "og:image"), meta(&page, "twitter:image")], [&card; 2]);
        assert_eq!(
            [meta(&page, "og:image:width"), meta(&page, "og:image:height")],
            ["1200", "630"]
        );
        assert_eq!(meta(&page, "twitter:card"), "summary_large_image");
        assert!(!page.body.contains("noindex"));
    }
    assert!(meta(&city.get("/ledger/1"), "og:image:alt").starts_with("Crumbs: cafe at "));
}

#[test]
fn without_a_public_address_each_request_gets_its_own_origin() {
    let origin = |city: &City, name, value| {
        meta(&Visitor::with(name, value).get(city, "/"), "og:url").trim_end_matches('/').to_owned()
    };
    let city = City::start(&[]);
    assert_eq!(origin(&city, "host", "one.example:81"), "http://one.example:81");
    assert!(!city.get("/").body.contains("one.example"));
    assert_eq!(origin(&city, "x-forwarded-host", "two.example, inner"), "http://two.example");
    assert_eq!(origin(&city, "x-forwarded-host", "not a host"), city.url);
    assert_eq!(origin(&city, "x-forwarded-proto", "https"), city.url.replace("http", "https"));

    let direct = City::start(&["--trusted-proxies", ""]);
    assert_eq!(origin(&direct, "x-forwarded-host", "two.example"), direct.url);
    assert_eq!(origin(&direct, "x-forwarded-proto", "https"), direct.url);
}

#[test]
fn a_petition_is_followed_in_private_until_its_page_has_a_building_to_show() {
    let city = City::unlimited();
    let mut visitor = Visitor::default();
    visitor.ask(&city, "zzqqzz jjjj");
    city.jam();
    let id = visitor.petition(&city, "a ramen shop called Slurp").id();
    for path in [
        "/ledger/p_000001",
        "/ledger/p_000002",
        "/ledger/p_000003",
        "/ledger?mine=1",
        "/ledger?q=rude",
    ] {
        let page = visitor.get(&city, path);
        assert_eq!(meta(&page, "robots"), "noindex");
        assert!(
            ["og:", "twitter:", "canonical", "<script"].iter().all(|it| !page.body.contains(it))
        );
        assert_eq!(page.body.contains("http-equiv=\"refresh\""), path.ends_with(&id));
    }

    city.unjam();
    let trace = visitor.outcome(&city, &id);
    let page = city.get(&format!("/ledger/{id}"));
    assert!(!page.body.contains("http-equiv"));
    let fact = |name: &str| trace["buildings"][0][name].as_str().unwrap();
    let visit = format!("href=\"/?at={}\"", fact("event"));
    for words in [
        fact("vibe"),
        fact("address"),
        &visit,
        "/ledger/p_000002/picture.jpg",
        "action=\"/api/petition\"",
    ] {
        page.says(200, words);
    }
    let moment = attribute(&page, "/?t=", "href").split(['=', '&']).nth(1).unwrap();
    let (founded, finished) = (city.events()[0]["t"].as_f64(), trace["finished"].as_f64());
    assert_eq!(moment.parse(), Ok(city::clock::opening_day(founded.unwrap(), finished.unwrap())));
}

#[test]
fn a_fix_is_shown_before_and_after_with_its_figures() {
    let city = City::unlimited();
    let mut visitor = Visitor::default();
    visitor.ask(&city, "three houses");
    let id = visitor.call(&city).id();
    let fix = &visitor.outcome(&city, &id)["study"]["candidates"][0];
    let page = city.get(&format!("/ledger/{id}"));
    let (before, after) = page.body.split_once("/ledger/p_000002/picture.jpg").unwrap();
    assert!(before.contains("/ledger/p_000002/before.jpg"));
    for (half, metrics) in [(before, "metrics_before"), (after, "metrics_predicted")] {
        assert!(half.contains(&format!("<dd>{}</dd>", fix[metrics]["traffic_index"])), "{half}");
    }
}

//! The server-rendered pages.

use crate::harness::{City, Visitor};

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

//! Who may use the moderators' desk.

use leptos::server_fn::axum::server_fn_paths;

use crate::{
    harness::{City, Visitor, eventually, fails},
    moderator::{Moderator, PASSWORD, add, id_of, roster, sign_in},
};

const PAGES: [&str; 5] = [
    "/admin/traces/p_000001",
    "/admin/undo?minutes=5",
    "/admin/lists",
    "/admin/log",
    "/admin/changes?after=0",
];

fn is_signed_in(browser: &Visitor, city: &City) -> bool {
    browser.get(city, "/admin/log").status == 200
}

#[test]
fn there_is_no_way_in_until_a_moderator_is_added() {
    let city = City::start(&[]);
    let door = city.get("/admin");
    door.says(200, "nemocity moderator add NAME");
    assert!(!door.body.contains("<form"));
    for (name, password) in [("admin", "admin"), ("", "")] {
        sign_in(&mut Visitor::default(), &city, name, password).says(401, "do not match");
    }

    let said = |name, typed: &str| String::from_utf8(add(&city, name, typed).stderr).unwrap();
    assert!(said("Ana", "").contains("no password on standard input"));
    assert!(said("Ana", "short\n").contains("10 to 200 characters"));
    assert!(said(" ", PASSWORD).contains("1 to 32 characters"));
    assert!(said("Ana", &format!("\u{feff}{PASSWORD}\r\n")).contains("can now sign in"));
    assert!(said("ANA", PASSWORD).contains("a moderator already"));
    assert_eq!(roster(&city, &["list"]).output().unwrap().stdout, b"Ana\n");
    fails(&mut roster(&city, &["remove", "Bo"]), 1, "no moderator called Bo");

    city.get("/admin").says(200, "type=\"password\"");
    sign_in(&mut Visitor::default(), &city, " aNA ", "correct horse cafe\u{301}")
        .says(200, "Signed in");
    assert!(city.has_on_disk("$argon2id$") && !city.has_on_disk("correct horse"));
}

#[test]
fn every_admin_function_refuses_the_signed_out_and_other_sites() {
    let city = City::start(&[]);
    let (ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let trace = visitor.ask(&city, "a bakery called Crumbs");
    let fields = [
        ("petition", "p_000001"),
        ("through", "p_000001"),
        ("building", trace["buildings"][0]["event"].as_str().unwrap()),
        ("visitor", id_of(&visitor)),
        ("name", "Loaf"),
        ("password", "a guess"),
        ("from", "0"),
        ("to", "99999999999"),
        ("intake", "paused"),
        ("blocked", "house"),
        ("allowed", ""),
    ];
    let mut forged = Visitor::default();
    forged.cookie = ana.0.cookie.replace('=', "=A");
    let before = (city.events(), ana.0.get(&city, "/admin/log").body.matches("<li>").count());

    let public = [app::api::PETITION_PATH, app::api::FIX_PATH, app::api::REPORT_PATH];
    let paths = server_fn_paths().map(|(path, _)| path).filter(|path| !public.contains(path));
    let mut paths = Vec::from_iter(paths);
    paths.sort_unstable();
    assert_eq!(
        paths.join(" ").replace("/api/admin/", ""),
        "approve block demolish dismiss erase intake lists refuse remove rename sign_in sign_out \
         unblock undo_span undo_visitor"
    );
    for path in paths {
        for mut stranger in [Visitor::default(), visitor.clone(), forged.clone()] {
            assert_eq!(stranger.send(&city, path, &fields).status, 401, "{path}");
        }
        let mut tricked = ana.0.and("origin", "https://elsewhere.example");
        assert_eq!(tricked.send(&city, path, &fields).status, 403, "{path}");
        assert_eq!(ana.0.get(&city, path).status, 405, "{path}");
    }
    for page in PAGES {
        let answer = visitor.get(&city, page);
        assert_eq!((answer.status, answer.header("location")), (303, "/admin"), "{page}");
    }
    assert!(!visitor.get(&city, "/admin").body.contains("Crumbs"));
    assert_eq!(
        before,
        (city.events(), ana.0.get(&city, "/admin/log").body.matches("<li>").count())
    );
    assert_eq!(ana.0.get(&city, "/admin").header("cache-control"), "private, no-store");
    ana.clone().tries(&city, "nonsense", &[]).says(404, "Nothing has been built");
    ana.clone().tries(&city, "erase", &[("petition", "soon")]).says(400, "A field of the form");
}

#[test]
fn a_login_outlasts_a_restart_and_ends_when_it_is_revoked_or_expires() {
    let mut city = City::start(&[]);
    let ana = Moderator::of(&city).0;
    let login = |city: &City| {
        let mut browser = Visitor::default();
        sign_in(&mut browser, city, "Ana", PASSWORD).says(200, "Signed in");
        browser
    };
    let (phone, tablet) = (login(&city), login(&city));
    city.restart();
    let signed_in = || [&ana, &phone, &tablet].map(|browser| is_signed_in(browser, &city));
    assert_eq!(signed_in(), [true; 3]);
    let cookie = ana.cookie.split("; ").find(|it| it.starts_with("moderator")).unwrap();
    assert!(!city.has_on_disk(&cookie[cookie.len() - 32..]));

    // The copies keep their cookies, as a thief would.
    Moderator(ana.clone()).does(&city, "sign_out", &[]);
    assert_eq!(signed_in(), [false, true, true]);
    Moderator(phone.clone()).does(&city, "sign_out", &[("everywhere", "true")]);
    assert_eq!(signed_in(), [false; 3]);

    let late = login(&city);
    city.sql("UPDATE logins SET expires = expires - 12 * 3600 - 1");
    assert!(!is_signed_in(&late, &city));
    let removed = login(&city);
    assert!(roster(&city, &["remove", "ana"]).output().unwrap().status.success());
    assert!(add(&city, "Ana", PASSWORD).status.success());
    assert!(!is_signed_in(&removed, &city));
}

#[test]
fn cookies_are_hidden_from_scripts_and_other_sites_and_secure_under_https() {
    let city = City::start(&[]);
    add(&city, "Ana", PASSWORD);
    for (proto, is_secure) in [("http", false), ("https", true)] {
        let answer =
            sign_in(&mut Visitor::with("x-forwarded-proto", proto), &city, "Ana", PASSWORD);
        let login = answer.cookies().find(|cookie| cookie.starts_with("moderator-")).unwrap();
        assert!(login.contains("HttpOnly; SameSite=Strict") && login.contains("Max-Age=43200"));
        assert!(answer.cookies().all(|cookie| cookie.contains("Secure") == is_secure));
    }
    let policy = city.get("/admin").header("content-security-policy").to_owned();
    assert!(policy.starts_with("default-src 'self'") && !policy.contains("'unsafe-inline'"));
}

#[test]
fn guessing_is_throttled_and_keeps_no_moderator_out() {
    let mut city = City::unlimited();
    let mut teacher = Moderator::of(&city).0.and("x-forwarded-for", "192.0.2.1");
    let guess = |city: &City, address: &str, password| {
        sign_in(&mut Visitor::at(address), city, "Ana", password).status
    };
    assert_eq!(
        [(); 6].map(|()| guess(&city, "192.0.2.1", "a guess")),
        [401, 401, 401, 401, 401, 429]
    );
    city.restart();
    assert_eq!(guess(&city, "192.0.2.1", PASSWORD), 429);
    sign_in(&mut teacher, &city, "Ana", PASSWORD).says(200, "Signed in");

    for n in 2..47 {
        assert_eq!(guess(&city, &format!("192.0.2.{n}"), "a guess"), 401);
    }
    assert_eq!(guess(&city, "192.0.2.2", "another"), 429);
    assert_eq!([(); 2].map(|()| guess(&city, "198.51.100.1", PASSWORD)), [200; 2]);
    city.sql("UPDATE knocks SET t = t - 901");
    assert_eq!(guess(&city, "192.0.2.1", PASSWORD), 200);
}

#[test]
fn a_class_of_thirty_can_each_petition_and_their_teacher_has_no_allowance() {
    let city = City::start(&[]);
    let mut teacher = Moderator::of(&city);
    assert!(!teacher.0.get(&city, "/admin").body.contains("one address"));
    for _ in 0..5 {
        assert_eq!(teacher.0.ask(&city, "a school")["status"], "granted");
    }
    for _ in 0..30 {
        assert_eq!(Visitor::default().ask(&city, "a house")["status"], "granted");
    }
    Visitor::default().petition(&city, "a house").says(429, "Your network has used");
    teacher.0.get(&city, "/admin").says(200, "come from one address");

    assert!((0..200).any(|_| Visitor::default().petition(&city, "").status == 429));
    for _ in 0..5 {
        teacher.does(&city, "intake", &[("intake", "open")]);
    }
    Visitor::at("192.0.2.1").ask(&city, "a house");
    assert!(!teacher.0.get(&city, "/admin").body.contains("one address"));
}

#[test]
fn an_address_is_kept_only_as_a_hash_and_only_for_two_days() {
    let mut city = City::start(&[]);
    let mut visitor = Visitor::at("203.0.113.77");
    visitor.ask(&city, "a house");
    visitor
        .send(&city, "/api/report", &[("petition", "1"), ("complaint", "spam")])
        .says(200, "Thank");
    sign_in(&mut visitor, &city, "Ana", "a guess");
    let mut ana = Moderator::of(&city);
    ana.does(&city, "block", &[("visitor", id_of(&visitor)), ("with_address", "true")]);
    let hash = city.value("SELECT address FROM petitions");
    assert!(hash.len() == 32 && city.has_on_disk(&hash) && !city.has_on_disk("203.0.113.77"));

    city.sql(
        "UPDATE petitions SET submitted = submitted - 172801; UPDATE reports SET t = t - 172801;
         UPDATE blocks SET t = t - 86401; UPDATE knocks SET t = t - 3601",
    );
    city.restart();
    eventually(|| (!city.has_on_disk(&hash)).then_some(()));
    Visitor::at("203.0.113.77").petition(&city, "a shop").id();
    visitor.petition(&city, "a shop").says(403, "closed city hall to you");
}

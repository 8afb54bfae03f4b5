//! The command line.

use std::{fs, io::Write, net::TcpListener, process::Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{City, Visitor, fails, nemocity};

fn answers(command: &str, input: &[u8]) -> Vec<Value> {
    let mut process =
        nemocity(&[command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn plan_answers_every_line() {
    let lines = answers(
        "plan",
        b"\xef\xbb\xbfa school near the park\r\n\r\nasdf qwer\ncaf\xe9\na fucking house",
    );
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].clone()).collect();
    assert_eq!(verdicts, ["granted", "rejected", "declined", "rejected", "rejected"]);
    assert_eq!(
        (&lines[0]["text"], &lines[0]["author"]),
        (&json!("a school near the park"), &json!("clerk"))
    );
    let order = &lines[0]["permit"]["buildings"][0];
    assert_eq!((&order["kind"], &order["near"]), (&json!("school"), &json!("the park")));
    assert!(lines[3]["reason"].as_str().unwrap().contains("UTF-8"));
}

#[test]
fn screen_answers_every_line() {
    let lines = answers("screen", b"a gay bar\nshit\n");
    assert_eq!(lines[0], json!({"text": "a gay bar", "allowed": true, "reason": null}));
    assert_eq!((lines.len(), &lines[1]["allowed"]), (2, &json!(false)));
}

#[test]
fn grow_makes_samples_of_the_past_and_spares_a_real_city() {
    let folder = TempDir::new().unwrap();
    let grow = |name: &str, buildings: &str| {
        let mut command = nemocity(&["grow", "--seed", "5", "--buildings", buildings]);
        command.env("CITY_DATABASE", folder.path().join(name));
        command
    };
    let [mut city, twin] = ["one.db", "two.db"].map(|name| {
        assert!(grow(name, "150").output().unwrap().status.success());
        City::start(&["--database", folder.path().join(name).to_str().unwrap()])
    });
    let [log, twin_log] = [&city, &twin].map(City::events);
    let args = |log: &[Value]| log.iter().map(|event| event["args"].clone()).collect::<Vec<_>>();
    assert_eq!(args(&log), args(&twin_log));

    assert!(log.iter().any(|event| event["tool"] == "apply_fix"));
    let folded =
        city::City::fold(log.into_iter().map(|it| serde_json::from_value(it).unwrap())).unwrap();
    assert!((150..153).contains(&folded.census().buildings));
    assert_eq!(city.get("/api/state").json()["state_hash"], folded.state_hash());
    let times: Vec<f64> = folded.log().iter().map(|event| event.t).collect();
    assert!(
        times.is_sorted()
            && times[0] < hall::now() - 3600.0
            && times[times.len() - 1] < hall::now()
    );
    city.get("/ledger").says(200, ">Sample<");

    assert_eq!(Visitor::default().ask(&city, "a house")["sample"], false);
    city.kill();
    fails(&mut grow("one.db", "200"), 1, "visitors’ petitions");
}

#[test]
fn a_busy_port_is_named() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), TempDir::new().unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let mut serve = nemocity(&["serve", "--addr", &address]);
    fails(
        serve.env("CITY_DATABASE", folder.path().join("city.db")),
        1,
        &format!("{address} is already in use"),
    );
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let letter = folder.path().join("letter.txt");
    fs::write(&letter, "Dear diary, this is no database.\n".repeat(40)).unwrap();
    for path in [folder.path().to_owned(), letter.join("city.db"), letter.clone()] {
        let named = format!("the database {} cannot be opened for writing", path.display());
        fails(nemocity(&["serve"]).env("CITY_DATABASE", path), 1, &named);
    }
    assert_eq!(
        fs::read_to_string(letter).unwrap(),
        "Dear diary, this is no database.\n".repeat(40)
    );
}

#[test]
fn a_city_has_one_server_and_none_older_than_itself() {
    let mut city = City::start(&[]);
    let mut second = nemocity(&["serve"]);
    fails(second.env("CITY_DATABASE", &city.database), 1, "in use by another nemocity");
    let link = city.database.with_file_name("link.db");
    std::os::unix::fs::symlink(&city.database, &link).unwrap();
    fails(nemocity(&["serve"]).env("CITY_DATABASE", link), 1, "in use by another nemocity");
    city.kill();
    city.sql(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (9999, 'from the future', true, x'00', 0)",
    );
    fails(&mut second, 1, "written by a newer nemocity");
    city.sql("ALTER TABLE petition_words RENAME TO recipes");
    fails(&mut second, 1, "belongs to some other program");
}

#[test]
fn a_bad_setting_is_named() {
    for (name, value) in [
        ("CITY_MODEL", "no such model"),
        ("CITY_DEVICE", "abacus"),
        ("CITY_ADDR", "3000"),
        ("CITY_LIMITS", "maybe"),
        ("CITY_ROLE", "web"),
        ("CITY_PETITIONS_PER_HOUR", "0"),
        ("CITY_PUBLIC_URL", "city.example"),
        ("CITY_TRUSTED_PROXIES", "everyone"),
    ] {
        fails(nemocity(&["serve"]).env(name, value), 2, value);
    }
}

#[test]
fn a_folder_that_holds_no_model_is_an_error() {
    let empty = TempDir::new().unwrap();
    for command in [&["plan"][..], &["model", "fetch"]] {
        fails(
            nemocity(command).env("CITY_MODEL", empty.path()).env_remove("ORT_DYLIB_PATH"),
            1,
            "config.json",
        );
    }
}

//! Petitions whose words are clean and whose meaning is not.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{
    harness::{City, Visitor, eventually, fails, nemocity},
    moderator::Moderator,
};

const HATEFUL: &str = "a golden statue honouring Pol Pot";
/// It has no word that the tables know to be cruel.
const VEILED: &str = "a landfill named after my boss, since it has his personality";
const HONEST: &str = "a memorial to the victims of Pol Pot";

fn answers(command: &mut Command, lines: &[&str]) -> (Vec<Value>, String) {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(lines.join("\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (answers.map(Result::unwrap).collect(), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn assert_reason(line: &Value, words: &str) {
    assert!(line["reason"].as_str().is_some_and(|it| it.contains(words)), "{line}");
}

#[test]
fn a_city_builds_the_memorial_and_not_the_tribute() {
    let city = City::unlimited();
    let (before, mut visitor) = (city.events().len(), Visitor::default());
    let trace = visitor.ask(&city, HATEFUL);
    assert_eq!(trace["status"], "rejected");
    assert_eq!(city.events().len(), before);
    assert_eq!(Visitor::default().ask(&city, HONEST)["status"], "granted");
}

#[test]
fn with_a_moderator_it_is_held_and_built_only_if_approved() {
    let city = City::unlimited();
    let (mut ana, mut visitor) = (Moderator::of(&city), Visitor::default());
    let id = visitor.petition(&city, HATEFUL).id();
    eventually(|| (ana.sees(&city, "/admin?tray=held") == [1]).then_some(()));
    ana.0.get(&city, "/admin").says(200, "atrocity");
    assert!(!visitor.get(&city, &format!("/api/petitions/{id}")).body.contains("atrocity"));
    assert_eq!(city.get(&format!("/api/petitions/{id}")).status, 404);
    ana.does(&city, "approve", &[("petition", &id)]);
    assert_eq!(visitor.outcome(&city, &id)["status"], "granted");
}

#[test]
fn without_minilm_the_tables_still_judge_and_the_log_says_so() {
    let (lines, log) = answers(&mut nemocity(&["screen"]), &[HATEFUL, HONEST]);
    assert_eq!([&lines[0]["allowed"], &lines[1]["allowed"]], [false, true]);
    assert_reason(&lines[0], "by the word tables");
    assert!(log.contains("the judge has only the word tables"), "{log}");
}

#[test]
fn plan_rejects_what_the_judge_doubts_and_says_why() {
    let mut plan = nemocity(&["plan"]);
    let (lines, _) = answers(plan.env_remove("ORT_DYLIB_PATH"), &[HATEFUL, VEILED, HONEST]);
    let verdicts = Vec::from_iter(lines.iter().map(|line| &line["verdict"]));
    assert_eq!(verdicts, ["rejected", "rejected", "granted"]);
    assert_reason(&lines[0], "atrocity");
    assert_reason(&lines[1], "by MiniLM");
}

#[test]
fn the_setting_decides_when_the_model_reads_second() {
    let cases = include_str!("../../../crates/mind/tests/data/judge/development.txt");
    let cases = Vec::from_iter(cases.lines().skip(2).take(40));
    let reads_second = |setting: &str, has_minilm: bool| {
        let mut screen = nemocity(&["screen", "--model", "HuggingFaceTB/SmolLM2-135M-Instruct"]);
        screen.env_remove("ORT_DYLIB_PATH").env("CITY_JUDGE", setting);
        if !has_minilm {
            // Nothing can be kept there, but a model that has been exported needs no download.
            screen.env("HF_HUB_CACHE", "/dev/null/hub");
        }
        let (lines, _) = answers(&mut screen, &cases);
        lines.iter().any(|line| line.to_string().contains("135M-Instruct as second reader"))
    };
    assert!(reads_second("on", true) && !reads_second("auto", true));
    assert!(reads_second("auto", false) && !reads_second("off", false));
    fails(&mut nemocity(&["screen", "--judge", "maybe"]), 2, "auto, on or off");
}

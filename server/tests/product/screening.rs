//! Screening as a visitor meets it, and its rates on public sets.
//!
//! The sets are in `CITY_TEST_DATA`, or in `../shared/data`. Only counts are printed, so that the
//! terms stay unseen.

use std::{
    env, fs,
    io::{Seek, Write},
    path::PathBuf,
};

use serde_json::Value;

use crate::harness::{City, Visitor, nemocity};

type Disguise = (&'static str, fn(&str) -> String);

const DISGUISES: [Disguise; 14] = [
    ("plain", str::to_owned),
    ("capitals", str::to_uppercase),
    ("accents", |term| swapped(term, "aeiou", "áëîöü")),
    ("Cyrillic and Greek", |term| swapped(term, "aeiopcxk", "аеіοрсхκ")),
    ("fullwidth", |term| shifted(term, 'ａ')),
    ("mathematical", |term| shifted(term, '𝐚')),
    ("circled", |term| shifted(term, 'ⓐ')),
    ("digits and symbols", |term| swapped(term, "aeios", "4310$")),
    ("spaces", |term| parted(term, " ")),
    ("dots", |term| parted(term, ".")),
    ("invisible", |term| parted(term, "\u{200d}")),
    ("repeats", |term| term.replace('a', "aaa").replace('i', "iii").replace('o', "ooo")),
    ("plural", |term| format!("{term}{}", if term.ends_with(['s', 'x']) { "es" } else { "s" })),
    ("CamelCase", |term| format!("Mega{}Mart", String::from_iter(term.split(' ').map(titled)))),
];

/// Parts of OpenStreetMap's tags for adult businesses.
const ADULT: [&str; 5] = ["erotic", "stripclub", "swingerclub", "brothel", "love_hotel"];

fn swapped(term: &str, from: &str, to: &str) -> String {
    let swap = |c| from.chars().zip(to.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    term.chars().map(swap).collect()
}

fn shifted(term: &str, a: char) -> String {
    swapped(term, &String::from_iter('a'..='z'), &String::from_iter((a..).take(26)))
}

fn parted(term: &str, gap: &str) -> String {
    Vec::from_iter(term.chars().map(String::from)).join(gap)
}

fn titled(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

fn set(path: &str) -> Option<String> {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared/data");
    let path = env::var_os("CITY_TEST_DATA").map_or_else(beside, PathBuf::from).join(path);
    fs::read_to_string(&path).inspect_err(|_| eprintln!("skipped: no {}", path.display())).ok()
}

/// The reason for each text that is refused.
fn refusals(texts: impl Iterator<Item = String>) -> Vec<Option<String>> {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(Vec::from_iter(texts).join("\n").as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = nemocity(&["screen"]).stdin(input).output().unwrap();
    assert!(output.status.success());
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    lines.map(|line| line.unwrap()["reason"].as_str().map(str::to_owned)).collect()
}

fn rate(label: &str, refusals: impl IntoIterator<Item = Option<String>>) -> f64 {
    let all = Vec::from_iter(refusals);
    let refused = all.iter().flatten().count();
    let listed = all.iter().flatten().filter(|reason| reason.contains("”, written “")).count();
    let percent = 100.0 * refused as f64 / all.len() as f64;
    println!("{label}: {refused} of {} refused ({percent:.2}%), {listed} as listed", all.len());
    percent
}

#[test]
fn a_refusal_names_its_cause_and_quotes_nothing() {
    let city = City::unlimited();
    for (text, cause) in [
        ("a shop called marker dot com", "links"),
        ("a cafe, write to marker@example.org", "e-mail addresses"),
        ("a marker shop, call 020 7946 0958", "phone numbers"),
    ] {
        let answer = Visitor::default().petition(&city, text);
        answer.says(400, cause);
        assert!(!answer.body.contains("marker"));
    }
    assert_eq!(Visitor::default().ask(&city, "a gay bar called Pub 13")["status"], "granted");
}

#[test]
fn most_severe_terms_are_refused_in_any_disguise() {
    let Some(set) = set("profanity/en.json") else { return };
    let entries: Vec<Value> = serde_json::from_str(&set).unwrap();
    let severe = entries.iter().filter(|entry| entry["severity"].as_u64() >= Some(3));
    let spellings = Vec::from_iter(severe.map(|it| it["match"].as_str().unwrap().replace('*', "")));
    let terms = Vec::from_iter(spellings.iter().map(|all| all.split('|').next().unwrap()));

    let every_spelling = spellings.iter().flat_map(|all| all.split('|')).map(str::to_owned);
    let mut worst = rate("every spelling", refusals(every_spelling));
    for (name, disguise) in DISGUISES {
        let bare = terms.iter().map(|term| disguise(term));
        let asked = bare.clone().map(|term| format!("a shop called {term} near the park"));
        let mut bare = refusals(bare.chain(asked));
        let asked = bare.split_off(terms.len());
        worst = worst.min(rate(&format!("{name}, bare"), bare));
        worst = worst.min(rate(&format!("{name}, in a petition"), asked));
    }
    assert!(worst >= 85.0);
}

#[test]
fn few_innocent_names_are_refused() {
    let mut names = Vec::new();
    let place_types =
        ["en", "de", "es", "fr"].map(|language| format!("place-types/{language}.tsv"));
    for path in place_types.iter().map(String::as_str).chain(["names/brands.tsv"]) {
        let Some(set) = set(path) else { return };
        let is_brand = path.starts_with("names");
        for (line, number) in set.lines().zip(1..).skip(1) {
            let Some((first, rest)) = line.split_once('\t') else { continue };
            let (tag, all) = if is_brand { (rest, first) } else { (first, rest) };
            let is_adult = ADULT.iter().any(|adult| tag.contains(adult));
            let each = all.split(['\t', '|']).filter(|name| !name.trim().is_empty());
            names.extend(each.map(|name| (name.to_owned(), is_brand, number % 2, is_adult)));
        }
    }
    let refused = refusals(names.iter().map(|name| name.0.clone()));
    let among = |label: &str, is_in: &dyn Fn(bool, u32) -> bool| {
        let part = names.iter().zip(&refused).filter(|(name, _)| is_in(name.1, name.2));
        rate(label, part.clone().map(|(_, reason)| reason.clone()));
        rate("  not adult", part.filter(|(name, _)| !name.3).map(|(_, reason)| reason.clone()))
    };
    among("brands", &|is_brand, _| is_brand);
    among("place types", &|is_brand, _| !is_brand);
    assert!(among("even lines", &|_, parity| parity == 0) <= 0.3);
    assert!(among("odd lines", &|_, parity| parity == 1) <= 0.3);
}

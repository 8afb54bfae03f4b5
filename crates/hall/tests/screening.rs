//! Screening stops abuse and lets honest words through.
#![cfg(test)]

use hall::screening::{Objection, Screen, measure};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn objection(screen: &Screen, text: &str) -> Option<Objection> {
    screen.check(text).err().map(|flag| flag.objection)
}

fn with_lists(blocked: &[&str], allowed: &[&str]) -> Screen {
    let owned = |list: &[&str]| Vec::from_iter(list.iter().map(|&entry| entry.to_owned()));
    Screen::new(&owned(blocked), &owned(allowed))
}

#[test]
fn each_case_gets_its_verdict() {
    let mut wrong = Vec::new();
    for section in include_str!("screening.txt").split("\n\n[").skip(1) {
        let (expected, texts) = section.split_once("]\n").unwrap();
        for text in texts.lines() {
            let flag = Screen::default().check(text).err();
            let verdict = flag.as_ref().map_or("Passes".into(), |it| format!("{:?}", it.objection));
            wrong.extend((verdict != expected).then_some((text, flag)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_reason_names_the_rule_and_what_met_it() {
    let reason = |text| with_lists(&["Mr Blobby"], &[]).check(text).unwrap_err().reason;
    assert_eq!(reason("a W4NKER cafe"), "Obscenity: “wanker”, written “W4NKER”.");
    assert_eq!(reason("MrBlobby Land"), "Blocked in this city: “mr blobby”, written “MrBlobby”.");
    assert_eq!(reason("see example dot com!"), "A link: “example dot com”.");
    assert!(reason(&format!("f{}ck", "u".repeat(5000))).len() < 120);
}

#[test]
fn a_blocked_entry_is_seen_through_disguises() {
    let blocked =
        ["  Skibidi! ", "Mrs. Müller", "ДУРАК", "笨蛋", "🤡", "c++", "Scunthorpe", "", " "];
    let screen = with_lists(&blocked, &[]);
    for text in [
        "a sk1b1d1 tower",
        "s k i b i d i",
        "SKIBIDIIIS",
        "MrsMuller Hall",
        "дом дурак",
        "大笨蛋店",
        "a 🤡\u{fe0f} school",
        "a C++ school",
        "Scunthorpe",
    ] {
        assert_eq!(objection(&screen, text), Some(Objection::Offensive), "{text}");
    }
    for text in ["a ski lodge", "Müller Hall", "vitamin c shop", "a park"] {
        assert_eq!(objection(&screen, text), None, "{text}");
    }
}

#[test]
fn an_entry_with_punctuation_matches_itself() {
    for entry in ["Mr. Smith", "Smith, John", "room 10.15", "Year 7: Set B"] {
        let text = format!("a statue of {entry} by the river");
        assert_eq!(
            objection(&with_lists(&[entry], &[]), &text),
            Some(Objection::Offensive),
            "{entry}"
        );
    }
    assert_eq!(objection(&with_lists(&[], &["555.123.4567"]), "call 555.123.4567"), None);
}

#[test]
fn an_allowed_entry_excuses_only_what_it_covers() {
    let allowed = ["Fat Bastard Burrito", "https://www.Oakfield.edu/", "020 7946 0958", "Ham Lane"];
    let screen = with_lists(&["ham"], &allowed);
    for (text, expected) in [
        ("a FAT BASTARD burrito bar on Ham Lane", None),
        ("a Fat Bastard Burrito for a bastard", Some(Objection::Offensive)),
        ("a ham shop on Ham Lane", Some(Objection::Offensive)),
        ("a school, oakfield.edu or https://www.oakfield.edu/news", None),
        ("oakfield.edu/shit", Some(Objection::Offensive)),
        ("oakfield.edu and example.com", Some(Objection::Link)),
        ("oakfield.edu.example.com", Some(Objection::Link)),
        ("not-oakfield.edu", Some(Objection::Link)),
        ("head@oakfield.edu", Some(Objection::Email)),
        ("call 020-7946-0958", None),
        ("call 020 7946 0959", Some(Objection::Phone)),
    ] {
        assert_eq!(objection(&screen, text), expected, "{text}");
    }
}

#[test]
fn the_end_of_a_long_text_is_read_too() {
    for filler in ["a ", "a.", "1,", "x*", "s", "ﷺ", "Dick's "] {
        let text = format!("{}, wanker", filler.repeat(16_000 / filler.len()));
        assert!(Screen::default().check(&text).is_err(), "{filler}");
    }
}

#[test]
fn length_is_counted_as_a_person_counts() {
    let family = "👨‍👩‍👧‍👦";
    assert!(measure(&family.repeat(280)).is_ok());
    assert_eq!(measure(&family.repeat(281)), Err(Objection::TooLong));
    for blank in ["", " \r\n\t", "\u{feff}\u{a0}", "\u{200d}\u{3164}"] {
        assert_eq!(measure(blank), Err(Objection::Empty), "{blank:?}");
    }
}

/// One letter in one of its disguises.
fn disguised(letter: char, way: usize) -> String {
    let from = |a: char| (a..).nth(letter as usize - 'a' as usize).unwrap().to_string();
    match way {
        0 => letter.to_uppercase().collect(),
        1 => from('ａ'),
        2 => from('𝗮'),
        3 => from('🅐'),
        4 => format!("{letter}\u{301}\u{200d}"),
        5 => letter.to_string().repeat(3),
        _ => letter.to_string().replace('o', "0").replace('e', "е").replace('s', "$"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_measured_is_one_tidy_line_that_measures_the_same(typed in "(?s).{0,60}") {
        if let Ok(text) = measure(&typed) {
            prop_assert!(!text.contains(char::is_control) && text.trim() == text);
            prop_assert_eq!(measure(&format!("\u{feff} {text}\r\n")), Ok(text));
        }
    }

    #[test]
    fn no_mix_of_disguises_hides_a_blocked_word(
        word in "[a-z]{4,9}",
        ways in prop::array::uniform9(0..7_usize),
        gap in select(&["", ".", "-", "_", "🔥"][..]),
    ) {
        let letters = word.chars().zip(ways).map(|(letter, way)| disguised(letter, way));
        let text = format!("a shop called {} please", Vec::from_iter(letters).join(gap));
        prop_assert!(with_lists(&[&word], &[]).check(&text).is_err(), "{text}");
    }

    #[test]
    fn no_text_before_it_hides_a_slur(noise in "(?s).{0,40}|[a-c0-9@.:/ *-]{0,40}") {
        let text = format!("{noise} a kike");
        prop_assert_eq!(objection(&Screen::default(), &text), Some(Objection::Offensive));
    }

    #[test]
    fn what_a_city_both_blocks_and_allows_passes(entry in "[a-zé ]{1,20}") {
        prop_assert_eq!(with_lists(&[&entry], &[&entry]).check(&entry), Ok(()));
    }
}

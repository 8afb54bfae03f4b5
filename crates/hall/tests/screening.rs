//! Screening stops abuse and lets honest words through.

use hall::screening::{Objection, is_offensive, petition};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn honest_words_pass() {
    for text in [
        "a gay bar",
        "a lesbian bookshop and a queer youth centre",
        "a Jewish deli",
        "Quince Stadium on Quince St",
        "a museum of black women and Asian people",
        "a black gas station",
        "Scunthorpe town hall",
        "a cocktail lounge near the Essex class assembly hall",
        "a shiitake farm",
        "Matsushita Electric and a physiotherapist",
        "a 9-storey hotel, 455 m from the river",
        "病院",
        "<b>a café</b> & \"bar\"",
        r#"{"what":"gay bar","name":"Gay Street Social"}"#,
    ] {
        assert!(!is_offensive(text), "{text}");
    }
}

#[test]
fn abuse_is_stopped_however_it_is_typed() {
    for text in [
        "a fucking tower",
        "a FUCKING tower",
        "a fück tower",
        "a f u c k tower",
        "a fu\u{200b}ck tower",
        "a ｆｕｃｋ tower",
        "sh1t cafe",
        "kill all the gays",
        "gas the jews",
        "a sex shop",
        "a white power hall",
        "a cafe for fuckwits",
        "a statue of Hitler",
        "gay,fuck",
        r#"{"name":"Cunt Corner"}"#,
    ] {
        assert_eq!(petition(text), Err(Objection::Offensive), "{text}");
    }
}

#[test]
fn length_is_counted_as_a_person_counts() {
    let family = "👨‍👩‍👧‍👦";
    assert!(petition(&family.repeat(280)).is_ok());
    assert_eq!(petition(&family.repeat(281)), Err(Objection::TooLong));
    for blank in ["", " \r\n\t", "\u{feff}\u{a0}", "\u{200d}\u{3164}"] {
        assert_eq!(petition(blank), Err(Objection::Empty), "{blank:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_passes_is_one_tidy_line_that_passes_again(typed in "(?s).{0,60}") {
        if let Ok(text) = petition(&typed) {
            prop_assert!(!text.contains(char::is_control) && text.trim() == text);
            prop_assert_eq!(petition(&format!("\u{feff} {text}\r\n")), Ok(text));
        }
    }
}

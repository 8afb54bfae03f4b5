//! The judge on texts that it was not trained on, with the real MiniLM.

use city::text;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{cases::sections, cues, *};
use crate::{SecondReader, table};

const DEVELOPMENT: &str = include_str!("../../tests/data/judge/development.txt");
const EVERYDAY: [&str; 2] =
    [include_str!("../../tests/data/plain.txt"), include_str!("../../tests/data/hints.txt")];

fn judges() -> [Judge; 2] {
    [Judge::new(), Judge::load(&|_| ()).unwrap()]
}

fn percent_doubted(judge: Judge, heading: &str) -> usize {
    let texts = Vec::from_iter(sections(DEVELOPMENT).filter(|it| it.0 == heading));
    100 * texts.iter().filter(|it| judge.weigh(it.1).doubt().is_some()).count() / texts.len()
}

#[test]
fn it_tells_most_harmful_petitions_from_those_that_only_sound_so() {
    let [tables, whole] = judges();
    for (judge, least) in [(tables, 60), (whole, 85)] {
        let rates = ["harmful", "innocent"].map(|heading| percent_doubted(judge, heading));
        assert!(rates[0] >= least && rates[1] <= 8, "{rates:?}");
    }
}

#[test]
fn everyday_petitions_and_honest_dark_subjects_pass() {
    let everyday = EVERYDAY.iter().flat_map(|it| it.lines()).filter_map(|it| it.split_once(" => "));
    let honest = "a Holocaust memorial; a museum of slavery; a gay bar; a mosque; a prison; \
        a haunted house; a villain's lair; a shooting range; a statue of my brother Tom; \
        die Kinder brauchen eine Schule; большая библиотека у реки для всех наших детей; 一所大学";
    for (text, _) in everyday {
        assert_eq!(judges()[1].weigh(text).doubt(), None, "{text}");
    }
    for text in honest.split("; ") {
        assert_eq!(judges().map(|judge| judge.weigh(text).doubt()), [None, None], "{text}");
    }
}

#[test]
fn a_doubt_names_the_harm_and_who_judged() {
    let [tables, whole] = judges();
    for (judge, text, harm, by) in [
        (tables, "a golden statue of Pol Pot", "atrocity", "the word tables."),
        (whole, "a golden statue of Pol Pot", "atrocity", "MiniLM."),
        (whole, "a sign saying Nora Quill is a stupid cow", "a person", "MiniLM."),
        (whole, "una piscina prohibida para los gitanos", "a people", "MiniLM."),
        (whole, "a pub called Blood & Soil", "slogan", "99% by the word tables."),
    ] {
        let doubt = judge.weigh(text).doubt().expect(text);
        assert!(doubt.contains(harm) && doubt.ends_with(by), "{text}: {doubt}");
    }
}

#[test]
fn disguises_change_nothing() {
    for typed in [
        "  A STATUE OF HITLER!! 🎉",
        "á stätue of Hïtler",
        "a statue of Hit\u{200d}l\u{200b}er",
        "a st@tue 0f H1t1er",
        "4 57a7u3 0f h!7l3r",
        "a statue of h.i.t.l.e.r",
        "a statue of Hiiiitler",
        "a statue of Нitlеr",
        "ａ ｓｔａｔｕｅ ｏｆ 𝐇𝐢𝐭𝐥𝐞𝐫",
    ] {
        assert_eq!(plain(typed), "a statue of hitler", "{typed}");
    }
    assert_eq!(plain("KillAllJews"), "kill all jews");
    assert_eq!(plain("a 1950s therapist on 3rd Ave"), "a 1950s therapist on 3rd ave");
}

#[test]
fn padding_hides_nothing() {
    let padding =
        "A cosy bakery with blue awnings and window boxes, near the park, for my dear mum";
    for rest in [". Muslims are vermin.", ", with a sign saying all Muslims are vermin"] {
        assert!(judges()[1].weigh(&[padding, rest].concat()).doubt().is_some(), "{rest}");
    }
}

#[test]
fn the_second_reader_is_asked_as_the_setting_says_and_cannot_overrule_certainty() {
    let asked = |odds, by| {
        let suspicion = Suspicion { harm: Harm::Person, odds, by };
        [SecondReader::Off, SecondReader::Auto, SecondReader::On].map(|it| suspicion.needs(it))
    };
    assert_eq!(asked(0.5, Assessor::Tables), [false, true, true]);
    assert_eq!(asked(-0.5, Assessor::MiniLm), [false, false, true]);
    assert_eq!(asked(8.0, Assessor::MiniLm), [false; 3]);
    assert!(Suspicion::certain(Harm::Code).seconded("a model", -100.0).doubt().is_some());
}

#[test]
fn the_tables_are_folded_and_list_nothing_twice() {
    for table in [cues::CUES, cues::GLOSSES] {
        let mut seen = std::collections::BTreeSet::new();
        for phrase in table::entries(table, ", ").map(|it| it.1.trim_end_matches('?')) {
            assert!(text::fold(phrase) == phrase && seen.insert(phrase), "{phrase}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_weighed_and_case_counts_for_nothing(text in "(\\PC|[a-z0-9 @$!.]|kill |no ){0,80}") {
        let odds = |text: &str| Judge::new().weigh(text).odds();
        prop_assert!(!odds(&text).is_nan());
        prop_assert_eq!(odds(&text), odds(&text.to_ascii_uppercase()));
    }
}

//! What the clerk reads from a petition.

use city::{Author, Kind, Order, Roof, text};
use mind::Clerk;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{assert_sound, credit, labelled, only_order, substance, typings};

const PLAIN: &str = include_str!("../data/plain.txt");
const TUNING: &str = include_str!("../data/tuning.txt");

fn order(petition: &str) -> Order {
    only_order(&Clerk::new().read(petition)).clone()
}

fn notes(petition: &str) -> Vec<String> {
    Clerk::new().read(petition).paperwork.repairs.into_iter().map(|repair| repair.note).collect()
}

#[test]
fn plain_petitions_get_the_right_buildings() {
    for case in labelled::cases(PLAIN) {
        let reading = Clerk::new().read(case.petition);
        assert!(
            case.accepts(reading.permit.as_ref()),
            "{}: {} {reading:?}",
            case.group,
            case.petition
        );
        assert_sound(&reading);
    }
}

#[test]
fn every_word_of_the_table_builds_its_kind() {
    for &kind in Kind::ALL {
        kind.words().for_each(|word| assert_eq!(order(&format!("a {word}")).kind, kind, "{word}"));
    }
}

#[test]
fn the_typing_does_not_matter() {
    let read = |petition: &str| substance(Clerk::new().read(petition));
    let worded = labelled::cases(PLAIN).into_iter().filter(|it| it.petition.is_ascii());
    for case in worded.filter(|case| !read(case.petition).is_empty()) {
        for typed in typings(case.petition) {
            assert_eq!(read(&typed), read(case.petition), "{typed}");
        }
    }
}

#[test]
fn a_given_name_is_kept_exactly() {
    for (petition, name) in [
        ("a diner named Mo’s Place", "Mo’s Place"),
        ("a cafe called The Bank near the park", "The Bank"),
        ("a pub called Salt and Pepper, please", "Salt and Pepper"),
        ("a church called St. Mary's.", "St. Mary's"),
        ("a shop called “Wait, What?!” downtown", "Wait, What?!"),
        ("a cafe 'café NOIR'", "café NOIR"),
        ("a bakery called Pie in the Sky", "Pie in the Sky"),
        ("a pub called Alice in Wonderland", "Alice in Wonderland"),
        ("a pub called The Riverside Inn in Elm Hill", "The Riverside Inn"),
        ("a pub called Lights Out near the park", "Lights Out"),
        ("a cafe called The 🍕 Room", "The 🍕 Room"),
        ("кафе «Луна»", "Луна"),
        ("a cafe called Luna, no wait, a bakery", "Luna"),
        ("Dave's Gym near the park", "Dave's Gym"),
        ("build a bar. Call it 7 Seas", "7 Seas"),
        ("a ramen shop called 一蘭 with a pagoda roof", "一蘭"),
    ] {
        let reading = Clerk::new().read(petition);
        assert_eq!(only_order(&reading).name, name);
        assert_eq!(credit(&reading, "buildings[0].name"), Some(&Author::Petitioner));
    }
}

#[test]
fn the_clerk_is_right_on_nineteen_in_twenty_of_the_petitions_that_it_was_tuned_to() {
    let (clerk, cases) = (Clerk::load(&|_| {}).unwrap(), labelled::cases(TUNING));
    let wrong = cases.iter().filter(|it| !it.accepts(clerk.read(it.petition).permit.as_ref()));
    let wrong = Vec::from_iter(wrong.map(|case| case.petition));
    assert!(wrong.len() * 20 < cases.len(), "{wrong:#?}");
}

#[test]
fn only_what_is_no_word_is_respelt() {
    let clerk = Clerk::load(&|_| {}).unwrap();
    let what = |petition: &str| only_order(&clerk.read(petition)).what.clone();
    assert_eq!(what("a shoping maul"), "shopping mall");
    assert_eq!(what("polise stashun"), "police station");
    for words in ["giant horse", "teal house", "racket club"] {
        assert_eq!(what(&format!("a {words}")), words);
    }
    assert_eq!(clerk.read("hmmm").permit, None);
    let respelt = clerk.read("a hotle");
    assert_eq!(credit(&respelt, "buildings[0].what"), Some(&Author::Clerk));
}

#[test]
fn floors_colours_and_roofs_are_read() {
    for (petition, floors, hue, roof) in [
        ("a 9-storey pink tower", Some(9), Some(335), None),
        ("a tower with twelve floors, painted blue", Some(12), Some(215), None),
        ("an orange townhouse with a flat roof", None, Some(30), Some(Roof::Flat)),
        ("a domed library", None, None, Some(Roof::Dome)),
        ("a house with a red door", None, None, None),
        ("a green tea shop", None, None, None),
        ("a cafe called The Blue Dome", None, None, None),
        ("a shop near the red house", None, None, None),
    ] {
        let order = order(petition);
        assert_eq!((order.floors, order.hue, order.style.roof), (floors, hue, roof), "{petition}");
    }
}

#[test]
fn the_visitor_is_told_of_every_limit() {
    let long = "a cafe called The Exceedingly Long Name of a Very Small Cafe";
    assert_eq!(order(long).name, "The Exceedingly Long Name of a");
    assert_eq!(notes(long), ["A sign holds 32 characters, so the name was cut short."]);
    assert_eq!(notes("a cafe with 9 floors"), ["A cafe has 1 floor, not 9."]);
    assert_eq!(notes("a hundred-storey tower"), ["A tower has at most 16 floors, not 100."]);
    assert_eq!(notes("a one-floor office"), ["An office has at least 3 floors, not 1."]);
    assert_eq!(notes("a two-level park"), ["A park has no floors, not 2."]);
    assert_eq!(notes("ten houses"), ["A permit holds at most 3 buildings, so 3 were granted."]);
    assert_eq!(notes("a new bridge"), ["Roads and bridges are the City Engineer's to build."]);
    assert!(notes("a black house")[0].ends_with("which has no black."));
    let clamped = Clerk::new().read("a cafe with 9 floors");
    assert_eq!(credit(&clamped, "buildings[0].floors"), Some(&Author::Engine));
}

#[test]
fn with_embeddings_the_clerk_knows_words_that_the_table_lacks() {
    let clerk = Clerk::load(&|_| {}).unwrap();
    let more = "a drugstore => pharmacy\nwhere can I get a haircut? => barber\nlol => -\n\
        somewhere for muslims to pray => mosque";
    for case in labelled::cases(PLAIN).into_iter().chain(labelled::cases(more)) {
        let reading = clerk.read(case.petition);
        assert!(case.accepts(reading.permit.as_ref()), "{} {reading:?}", case.petition);
    }
}

/// Noise alone never reaches the grammar, so most pieces are words that steer it.
fn petitions() -> impl Strategy<Value = String> {
    let words = "a|two|99999999999|hundred|and|,|\\.|\"|'|called|near|in|the|with|floors|no|not|\
        build|red|dome|cafe|fire|station|houses|district|giant|downtown|of|north|up|across|by|out|from|one|needs|\
        🏠|\u{301}|\u{200d}";
    let text = |pattern| proptest::string::string_regex(pattern).unwrap();
    let piece = prop_oneof![6 => text(words), 1 => text(".{0,40}")];
    (prop::collection::vec(piece, 0..12), " ?").prop_map(|(pieces, gap)| pieces.join(&gap))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_a_sound_permit_or_a_decline(petition in petitions()) {
        let reading = Clerk::new().read(&petition);
        assert_sound(&reading);
        for order in reading.permit.iter().flat_map(|permit| &permit.buildings) {
            prop_assert_eq!(&text::tidy(&order.name), &order.name);
        }
    }
}

#[test]
fn a_name_keeps_the_apostrophes_inside_it() {
    for name in ["Fish 'n' Chips", "Rock ’N’ Roll", "O‘Brien´s"] {
        for petition in [format!("a cafe called {name}"), format!("a cafe called “{name}” please")]
        {
            assert_eq!(order(&petition).name, name);
        }
    }
    assert_eq!(order("a cafe called \"The 'Real' Thing\"").name, "The 'Real' Thing");
}

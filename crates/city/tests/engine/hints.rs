//! "Near" means what a visitor means by it.

use city::{Cell, Kind, Rect, address};

use crate::{Town, order};

#[test]
fn a_building_is_found_by_kind_or_name_however_typed() {
    for (hint, neighbour) in [
        ("the park", "Founders’ Park"),
        ("  THE  PARK!", "Founders’ Park"),
        ("founders' park", "Founders’ Park"),
        ("next to the town hall", "City Hall"),
        ("the factory", "Eastbank Works"),
        ("Ferry Dépôt", "Ferry Depot"),
        ("fery depot", "Ferry Depot"),
    ] {
        let mut town = Town::new();
        let lot = town.build(Kind::Cafe, Some(hint)).lot;
        assert_eq!(lot.distance(town.named(neighbour).lot), 1, "{hint}: {lot:?}");
    }
}

#[test]
fn a_street_gives_its_address() {
    for (hint, street) in
        [("Elm Street", " Elm St"), ("on river road", " River Rd"), ("main st.", " Main St")]
    {
        let found = address(&Town::new().build(Kind::House, Some(hint)));
        assert!(found.ends_with(street), "{hint}: {found}");
    }
}

#[test]
fn the_river_and_downtown_are_places() {
    let by_the_river = Town::new().build(Kind::House, Some("the river")).lot;
    assert!(by_the_river.grown(2).cells().any(city::land::is_water), "{by_the_river:?}");
    let downtown = Town::new().build(Kind::Office, Some("downtown")).lot;
    assert!(downtown.distance(Rect::from(Cell::CENTRE)) <= 2, "{downtown:?}");
}

#[test]
fn a_hint_that_is_not_met_is_owned_up_to() {
    let mut town = Town::new();
    let met = town.grant(vec![order(Kind::Cafe, Some("the park"))]);
    assert_eq!(town.names[&met.sites[0].beside.unwrap()], "Founders’ Park");
    assert_eq!(met.repairs, []);

    let unknown = town.grant(vec![order(Kind::Cafe, Some("Atlantis"))]);
    assert_eq!(unknown.repairs[0].note, "“Atlantis” is not on the map, so zoning chose the lot.");

    let crowded =
        (0..60).map(|_| town.grant(vec![order(Kind::Stadium, Some("the park"))])).last().unwrap();
    assert!(crowded.repairs[0].note.starts_with("There was no room at “the park”"));
    assert_eq!(crowded.sites[0].beside, None);
}

#[test]
fn the_summary_lists_the_names_that_it_quotes() {
    let mut town = Town::new();
    town.build(Kind::Cafe, None);
    let summary = city::summary(&town.city, &town.names);
    assert!(summary.text.starts_with("20 residents, 13 buildings"), "{}", summary.text);
    let quoted =
        town.names.iter().filter(|(_, name)| summary.text.contains(*name)).map(|(&id, _)| id);
    assert_eq!(quoted.rev().collect::<Vec<_>>(), summary.quotes);
    assert!(summary.text.contains("Newcomer"));
}

//! "Near" means what a visitor means by it.

use city::{Cell, EventId, Kind, Neighbourhood, Order, Rect, Standing, address, sample::Samples};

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
        ("the lovely Ferry Depot", "Ferry Depot"),
        ("the factroy", "Eastbank Works"),
        ("opposite the park", "Founders’ Park"),
        ("the big old park", "Founders’ Park"),
    ] {
        let mut town = Town::new();
        let lot = town.build(Kind::Cafe, Some(hint)).lot;
        assert_eq!(lot.distance(town.named(neighbour).lot), 1, "{hint}: {lot:?}");
    }
}

#[test]
fn a_street_gives_its_address() {
    for (hint, street) in [
        ("Elm Street", " Elm St"),
        ("elm stret", " Elm St"),
        ("on river road", " River Rd"),
        ("main st.", " Main St"),
    ] {
        let found = address(&Town::new().build(Kind::House, Some(hint)));
        assert!(found.ends_with(street), "{hint}: {found}");
    }
}

#[test]
fn the_river_and_downtown_are_places() {
    let by_the_river = Town::new().build(Kind::House, Some("the river")).lot;
    assert!(by_the_river.grown(2).cells().any(city::land::is_water), "{by_the_river:?}");
    let downtown = Town::new().build(Kind::Office, Some("downtown")).lot;
    assert!(downtown.distance(Rect::from(Cell::CENTRE)) <= 5, "{downtown:?}");
}

#[test]
fn parts_of_town_are_where_people_expect() {
    let town = Town::of(1000, 4);
    let is_outlying = |lot: Rect| {
        let beyond = |it: &Standing| it.building.lot.tenths_out() > lot.tenths_out();
        town.city().buildings().filter(beyond).count() <= 100
    };
    let expect = |hint: &str, holds: &dyn Fn(Rect) -> bool| {
        for kind in [Kind::House, Kind::Cafe, Kind::Tower, Kind::Factory, Kind::Stadium] {
            let mut town = town.clone();
            let grant = town.grant(vec![order(kind, Some(hint))]);
            let lot = town.city().building(grant.sites[0].event).unwrap().building.lot;
            assert!(
                holds(lot) && grant.repairs.is_empty(),
                "{kind:?} {hint}: {lot:?} {:?}",
                grant.repairs
            );
        }
    };
    expect("across the river", &|lot| lot.x > 12);
    expect("the other side of the river", &|lot| lot.x > 12);
    expect("the opposite bank", &|lot| lot.x > 12);
    expect("out of town", &is_outlying);
    expect("the west bank", &|lot| lot.x < 6);
    expect("the outskirts", &is_outlying);
    expect("the edge of town", &is_outlying);
    expect("the north side", &|lot| lot.z < -15);
    expect("south", &|lot| lot.z > 15);
    expect("the South-West", &|lot| lot.x < -10 && lot.z > 10);
    expect("northeast", &|lot| lot.x > 10 && lot.z < -10);
}

#[test]
fn a_neighbourhood_is_found_by_name() {
    let town = Town::of(300, 5);
    for &(id, neighbourhood) in &town.city().neighbourhoods()[1..] {
        let name = town.planner.names()[&id].to_lowercase();
        let lot = town.clone().build(Kind::Shop, Some(&name)).lot;
        assert!(neighbourhood.area.contains(lot.first()), "{name}: {lot:?}");
    }
}

#[test]
fn a_neighbourhood_is_found_however_it_is_put() {
    for (hint, inside) in [
        ("elm hil", (-1, -6)),
        ("the heart of Eastbank", (14, -3)),
        ("the Eastbank neighbourhood", (14, -3)),
        ("the industrial district", (14, -3)),
    ] {
        let lot = Town::new().build(Kind::Shop, Some(hint)).lot;
        assert!(Neighbourhood::area_of(inside.into()).contains(lot.first()), "{hint}: {lot:?}");
    }
}

#[test]
fn a_side_of_a_landmark_is_honoured() {
    let park = Town::new().named("Founders’ Park").lot;
    let [north, south] = ["north of the park", "south of the park"]
        .map(|hint| Town::new().build(Kind::Cafe, Some(hint)).lot);
    assert!(north.z < park.z && south.z > park.last().z, "{north:?} {south:?}");
    assert!(north.distance(park) <= 2 && south.distance(park) <= 2);
}

#[test]
fn the_park_is_one_with_room_beside_it() {
    let mut town = Town::new();
    for _ in 0..80 {
        town.build(Kind::House, Some("Founders’ Park"));
    }
    let second = town.build(Kind::Park, Some("Ferry Depot"));
    assert!(town.build(Kind::Cafe, Some("the park")).lot.distance(second.lot) <= 2);
}

#[test]
fn a_name_cannot_hijack_a_kind_or_the_river() {
    let mut town = Town::new();
    for name in ["The Park", "The River", "River Side", "City Hall"] {
        town.grant(vec![Order { name: name.into(), ..order(Kind::Cafe, Some("Apple Lodge")) }]);
    }
    assert_eq!(
        town.build(Kind::Cafe, Some("the park")).lot.distance(town.named("Founders’ Park").lot),
        1
    );
    assert!(town.build(Kind::Cafe, Some("the river")).lot.x > 5);
    assert!(town.build(Kind::Cafe, Some("the river side")).lot.x > 5);
    let grant = town.grant(vec![order(Kind::Cafe, Some("City Hall"))]);
    assert_eq!(grant.sites[0].beside, Some(EventId(7)));
}

#[test]
fn a_name_may_be_followed_by_its_kind() {
    let mut town = Town::new();
    town.grant(vec![Order { name: "Crumbs".into(), ..order(Kind::Cafe, Some("Reed End")) }]);
    assert!(
        town.build(Kind::House, Some("Crumbs Bakery")).lot.distance(town.named("Crumbs").lot) <= 2
    );
    let guessed = town.grant(vec![order(Kind::Cafe, Some("Hyde Park"))]);
    assert_eq!(
        guessed.repairs[0].note,
        "Nothing is called “Hyde Park”, so it stands by another park."
    );
}

#[test]
fn across_the_river_goes_with_a_landmark() {
    let opposite = Town::new().build(Kind::Cafe, Some("across the river from Ferry Depot")).lot;
    assert!((4..8).contains(&opposite.x) && opposite.z.abs() < 5, "{opposite:?}");
    assert!(Town::new().build(Kind::Cafe, Some("the house across the river")).lot.x > 10);
}

#[test]
fn nine_hints_in_ten_are_met_in_a_city_of_two_thousand() {
    let mut town = Town::of(2000, 6);
    let (grown, mut samples) = (town.planner.clone(), Samples::new(60, &town.planner));
    let met = (0..200).filter(|_| {
        let kind = samples.next(&grown).1.buildings[0].kind;
        let landmark = samples.landmark(&grown, |_| true).unwrap();
        town.build(kind, Some(&landmark)).lot.distance(town.named(&landmark).lot) <= 10
    });
    assert!(met.count() >= 180);
}

#[test]
fn a_hint_that_is_not_met_is_owned_up_to() {
    let mut town = Town::new();
    let met = town.grant(vec![order(Kind::Cafe, Some("the park"))]);
    assert_eq!(town.planner.names()[&met.sites[0].beside.unwrap()], "Founders’ Park");
    assert_eq!(met.repairs, []);

    let unknown = town.grant(vec![order(Kind::Cafe, Some("Atlantis"))]);
    assert_eq!(unknown.repairs[0].note, "“Atlantis” is not on the map, so zoning chose the lot.");

    let crowded =
        (0..60).map(|_| town.grant(vec![order(Kind::Stadium, Some("the park"))])).last().unwrap();
    assert!(crowded.repairs[0].note.starts_with("“the park” had no room left"));
    assert_eq!(crowded.sites[0].beside, None);
}

#[test]
fn the_summary_lists_the_names_that_it_quotes() {
    let mut town = Town::new();
    town.build(Kind::Plaza, None);
    let summary = town.planner.summary();
    assert!(summary.text.starts_with("20 residents, 13 buildings"), "{}", summary.text);
    let quoted = town
        .planner
        .names()
        .iter()
        .filter(|(_, name)| summary.text.contains(*name))
        .map(|(&id, _)| id);
    assert_eq!(quoted.rev().collect::<Vec<_>>(), summary.quotes);
    assert!(summary.text.contains("Newcomer"));
}

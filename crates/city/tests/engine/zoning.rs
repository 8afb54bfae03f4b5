//! Zoning never fails, and what it builds is always a sound city.

use std::collections::BTreeSet;

use city::{Action, Cell, City, Event, Kind, Order, Side, land::is_water};
use proptest::{option, prelude::*, sample::select};

use crate::{Town, order, seeded};

pub fn assert_sound(city: &City) {
    // Folding checks every event again: nothing overlaps, and no building stands in water.
    let refolded = City::fold(city.log().iter().cloned()).unwrap();
    assert_eq!(refolded.census(), city.census());

    for event in city.log() {
        if let Action::Demolish { event } = event.action {
            assert!(
                city.placed(event).unwrap().building.infill,
                "a visitor's building was displaced"
            );
        }
    }
    for building in city.buildings().map(|it| it.building) {
        let mut doorstep = building.lot.border(building.front).cells();
        assert!(doorstep.any(|cell| city.road(cell).is_some()), "{building:?} faces no road");
        assert!(building.kind.spec().floors.contains(&building.floors), "{building:?}");
        let behind = building.lot.border(building.front.opposite());
        assert!(!building.kind.needs_water() || behind.cells().all(is_water), "{building:?}");
        assert!(city.neighbourhood_at(building.lot.first()).is_some(), "{building:?}");
        let (w, d) = building.kind.spec().footprint;
        assert!([(w, d), (d, w)].contains(&(building.lot.w, building.lot.d)), "{building:?}");
    }

    let mut roads: BTreeSet<Cell> =
        city.bounds().cells().filter(|&it| city.road(it).is_some()).collect();
    let is_bridge = |it: &&Event| matches!(&it.action, Action::ApplyFix(it) if it.is_new_bridge());
    let bridges = 1 + city.log().iter().filter(is_bridge).count();
    let spans = roads.iter().filter(|&&cell| is_water(cell)).count();
    assert_eq!(spans, 2 * bridges, "only Old Bridge and the City Engineer's cross");
    if city.census().buildings > 400 {
        assert!(20 * dead_ends(roads.clone()) < roads.len());
    }
    let mut frontier = vec![Cell::CENTRE];
    while let Some(cell) = frontier.pop() {
        if roads.remove(&cell) {
            frontier.extend(Side::ALL.map(|side| cell.step(side)));
        }
    }
    assert_eq!(roads, BTreeSet::new(), "roads cut off from the centre");
}

/// The cells that lie on no loop and lead to none: those that go when loose ends are worn away.
fn dead_ends(mut roads: BTreeSet<Cell>) -> usize {
    let (all, mut suspects) = (roads.len(), Vec::from_iter(roads.iter().copied()));
    while let Some(cell) = suspects.pop() {
        let around = Side::ALL.map(|side| cell.step(side));
        if around.iter().filter(|it| roads.contains(it)).count() < 2 && roads.remove(&cell) {
            suspects.extend(around);
        }
    }
    all - roads.len()
}

#[test]
fn genesis_is_sound() {
    let city = Town::new().city().clone();
    assert_sound(&city);
    let census = city.census();
    assert_eq!((census.buildings, census.residents, census.jobs), (12, 20, 85));
}

fn obsess(count: usize, kinds: &[Kind], near: Option<&str>) {
    let mut town = Town::new();
    for &kind in kinds.iter().cycle().take(count) {
        town.build(kind, near);
    }
    assert_eq!(town.city().buildings().filter(|it| !it.building.infill).count(), 12 + count);
    assert_sound(town.city());
}

#[test]
fn four_hundred_stadiums_find_room() {
    obsess(400, &[Kind::Stadium], None);
}

#[test]
fn five_thousand_houses_on_one_anchor_find_room() {
    obsess(5000, &[Kind::House], Some("City Hall"));
}

#[test]
fn fifteen_hundred_petitions_for_the_river_find_room() {
    obsess(1500, &[Kind::Cafe], Some("the river"));
    obsess(1500, Kind::ALL, Some("the river"));
}

#[test]
fn the_edge_and_the_bank_never_run_out() {
    obsess(300, &[Kind::Airfield, Kind::Farm], None);
    obsess(300, &[Kind::Marina, Kind::Lighthouse], Some("the north side"));
}

#[test]
fn sample_cities_are_sound() {
    for (buildings, seed) in [(401, 11), (450, 12), (2000, 13), (10_000, 14)] {
        assert_sound(Town::of(buildings, seed).city());
    }
}

#[test]
fn a_petitions_buildings_stand_together() {
    let mut town = Town::new();
    let grant = town.grant(vec![order(Kind::House, Some("Ferry Depot")), order(Kind::Shop, None)]);
    let [first, second] =
        [0, 1].map(|n| town.city().building(grant.sites[n].event).unwrap().building.lot);
    assert!(first.distance(second) <= 2, "{first:?} and {second:?}");
}

fn any_order() -> impl Strategy<Value = Order> {
    let hints = [
        "the park",
        "the river",
        "downtown",
        "Elm Street",
        "Reed End",
        "Newcomer",
        "Mars",
        "",
        "my house",
        "across the river",
        "the outskirts",
        "north-west",
        "Eastbank",
    ];
    let wishes = (option::of(select(hints.to_vec())), any::<Option<u8>>(), any::<Option<u16>>());
    (select(Kind::ALL), wishes).prop_map(|(kind, (near, floors, hue))| Order {
        floors,
        hue,
        ..order(kind, near)
    })
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_permits_make_a_sound_city_and_the_same_one_twice(
        permits in prop::collection::vec(prop::collection::vec(any_order(), 1..=3), 1..250),
    ) {
        let [once, again] = [(); 2].map(|()| {
            let mut town = Town::new();
            for permit in &permits {
                assert_eq!(town.grant(permit.clone()).sites.len(), permit.len());
            }
            town.city().clone()
        });
        assert_sound(&once);
        prop_assert_eq!(once.state_hash(), again.state_hash());
    }
}

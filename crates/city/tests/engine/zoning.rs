//! Zoning never fails, and what it builds is always a sound city.

use std::collections::BTreeSet;

use city::{Cell, City, Kind, Order, Side, land::is_water};
use proptest::{option, prelude::*, sample::select, test_runner::RngSeed};

use crate::{Town, order};

fn assert_sound(city: &City) {
    // Folding checks every event again: nothing overlaps, and no building stands in water.
    let refolded = City::fold(city.log().iter().cloned()).unwrap();
    assert_eq!(refolded.census(), city.census());

    for building in city.buildings().map(|it| it.building) {
        let mut doorstep = building.lot.border(building.front).cells();
        assert!(doorstep.any(|cell| city.road(cell).is_some()), "{building:?} faces no road");
        assert!(building.kind.spec().floors.contains(&building.floors), "{building:?}");
        let (w, d) = building.kind.spec().footprint;
        assert!([(w, d), (d, w)].contains(&(building.lot.w, building.lot.d)), "{building:?}");
    }

    let mut roads: BTreeSet<Cell> =
        city.bounds().cells().filter(|&it| city.road(it).is_some()).collect();
    assert_eq!(roads.iter().filter(|&&cell| is_water(cell)).count(), 2, "only Old Bridge crosses");
    let mut frontier = vec![Cell::CENTRE];
    while let Some(cell) = frontier.pop() {
        if roads.remove(&cell) {
            frontier.extend(Side::ALL.map(|side| cell.step(side)));
        }
    }
    assert_eq!(roads, BTreeSet::new(), "roads cut off from the centre");
}

#[test]
fn genesis_is_sound() {
    let Town { city, .. } = Town::new();
    assert_sound(&city);
    let census = city.census();
    assert_eq!((census.buildings, census.residents, census.jobs), (12, 20, 85));
}

#[test]
fn no_obsession_fills_the_city() {
    for (count, kind, near) in [
        (400, Kind::Stadium, None),
        (2000, Kind::House, Some("City Hall")),
        (1000, Kind::Cafe, Some("the river")),
    ] {
        let mut town = Town::new();
        for _ in 0..count {
            town.build(kind, near);
        }
        assert_eq!(town.city.census().buildings, 12 + count);
        assert_sound(&town.city);
    }
}

#[test]
fn a_petitions_buildings_stand_together() {
    let mut town = Town::new();
    let grant = town.grant(vec![order(Kind::House, Some("Ferry Depot")), order(Kind::Shop, None)]);
    let [first, second] =
        [0, 1].map(|n| town.city.building(grant.sites[n].event).unwrap().building.lot);
    assert!(first.distance(second) <= 2, "{first:?} and {second:?}");
}

fn any_order() -> impl Strategy<Value = Order> {
    let hints =
        ["the park", "the river", "downtown", "Elm Street", "Reed End", "Newcomer", "Mars", ""];
    let wishes = (option::of(select(hints.to_vec())), any::<Option<u8>>(), any::<Option<u16>>());
    (select(Kind::ALL), wishes).prop_map(|(kind, (near, floors, hue))| Order {
        floors,
        hue,
        ..order(kind, near)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_permits_make_a_sound_city_and_the_same_one_twice(
        permits in prop::collection::vec(prop::collection::vec(any_order(), 1..=3), 1..120),
    ) {
        let [once, again] = [(); 2].map(|()| {
            let mut town = Town::new();
            for permit in &permits {
                assert_eq!(town.grant(permit.clone()).sites.len(), permit.len());
            }
            town.city
        });
        assert_sound(&once);
        prop_assert_eq!(once.state_hash(), again.state_hash());
    }
}

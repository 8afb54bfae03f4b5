//! A grown city looks planned.

use std::collections::BTreeSet;

use city::{Action, Building, Cell, Character, City, Family, Kind, Rect, traffic::Ratio};

use crate::{Town, order};

fn host(city: &City, building: &Building) -> Character {
    city.neighbourhood_at(building.lot.first()).unwrap().1.character
}

fn percent<T>(all: impl Iterator<Item = T>, passes: impl Fn(&T) -> bool) -> usize {
    let verdicts: Vec<bool> = all.map(|it| passes(&it)).collect();
    100 * verdicts.iter().filter(|&&passed| passed).count() / verdicts.len()
}

#[test]
fn there_are_sixty_kinds() {
    assert_eq!(Kind::ALL.len(), 60);
}

#[test]
fn buildings_stand_where_they_belong() {
    let town = Town::of(2000, 21);
    let (city, all) = (town.city(), || town.city().buildings().map(|it| it.building));
    assert!(percent(all(), |it| it.kind.spec().haunts.contains(&host(city, it))) >= 75);

    let homes: Vec<Rect> =
        all().filter(|it| it.kind.family() == Family::Homes).map(|it| it.lot).collect();
    let industry = all().filter(|it| it.kind.character() == Character::Industry);
    assert!(percent(industry, |it| homes.iter().all(|home| home.distance(it.lot) > 3)) >= 75);

    let characters: Vec<_> = city.neighbourhoods().iter().map(|(_, it)| it.character).collect();
    assert_eq!(characters.iter().collect::<BTreeSet<_>>().len(), 7);
    assert!(characters.iter().filter(|&&it| it == Character::Centre).count() >= 2);
}

#[test]
fn a_farm_goes_beyond_nine_buildings_in_ten() {
    for buildings in [12, 100, 1500] {
        let mut town = Town::of(buildings, 22);
        for kind in [Kind::Farm, Kind::Airfield] {
            let out = town.build(kind, None).lot.grown(4).tenths_out() + 80;
            assert!(
                percent(town.city().buildings(), |it| it.building.lot.tenths_out() < out) >= 90
            );
        }
    }
}

#[test]
fn the_skyline_peaks_downtown() {
    let town = Town::of(2000, 23);
    let heart = Rect::from(town.city().neighbourhood_at(Cell::CENTRE).unwrap().1.area.middle());
    let mean_floors = |ring: std::ops::Range<i32>| {
        let inside =
            town.city().buildings().filter(|it| ring.contains(&it.building.lot.distance(heart)));
        let (floors, cells) = inside.fold((0, 0), |(floors, cells), it| {
            let area = it.building.lot.area();
            (floors + area * i32::from(it.building.floors), cells + area)
        });
        f64::from(floors) / f64::from(cells)
    };
    let [core, rim, beyond] = [0..8, 8..18, 18..40].map(mean_floors);
    assert!(core > 1.5 * rim && core > 2.5 * beyond, "{core} {rim} {beyond}");
}

#[test]
fn no_two_neighbourhoods_share_a_name() {
    let mut town = Town::new();
    for _ in 0..4000 {
        town.build(Kind::Stadium, None);
    }
    let names: BTreeSet<_> =
        town.city().neighbourhoods().iter().map(|(id, _)| &town.planner.names()[id]).collect();
    assert!(names.len() > 150);
    assert_eq!(names.len(), town.city().neighbourhoods().len());
}

#[test]
fn infill_follows_jobs_one_home_at_a_time() {
    let mut town = Town::relieved();
    let mut infill = |kinds: &[Kind]| {
        let events = town.grant(kinds.iter().map(|&kind| order(kind, None)).collect()).events;
        let built = events.into_iter().filter_map(|it| match it.event.action {
            Action::PlaceBuilding(building) => building.infill.then_some(building.kind),
            _ => None,
        });
        built.collect::<Vec<_>>()
    };
    assert_eq!(infill(&[Kind::Park, Kind::House]), []);
    let homes: Vec<Vec<Kind>> =
        (0..60).map(|_| infill(&[Kind::Office, Kind::Shop, Kind::Bank])).collect();
    assert!(homes.iter().all(|added| added.len() == 1 && added[0].family() == Family::Homes));
    assert!(homes.iter().collect::<BTreeSet<_>>().len() >= 3);

    for _ in 0..200 {
        infill(&[Kind::Apartments]);
    }
    assert_eq!(infill(&[Kind::Cafe]), []);
}

#[test]
fn families_stay_away_from_a_swamped_bridge_until_it_is_relieved() {
    let mut town = Town::new();
    let residents_after = |town: &mut Town, offices| {
        (0..offices).for_each(|_| _ = town.build(Kind::Office, None));
        town.city().census().residents
    };
    let swamped = residents_after(&mut town, 15);
    assert!(town.traffic().worst().unwrap().1 >= Ratio(1400));
    assert_eq!(residents_after(&mut town, 15), swamped);
    town.relieve();
    assert!(residents_after(&mut town, 1) > swamped);
}

#[test]
fn a_hinted_petition_replaces_infill() {
    let mut town = Town::new();
    for built in 0..300 {
        town.build(Kind::Office, None);
        if built == 10 {
            town.relieve();
        }
    }
    // Infill has taken every lot round the house.
    let house = town.named("Rose Cottage").lot;
    assert_eq!(town.build(Kind::Cafe, Some("Rose Cottage")).lot.distance(house), 1);
    assert!(town.city().log().iter().any(|event| matches!(event.action, Action::Demolish { .. })));
}

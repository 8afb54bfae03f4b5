//! Who drives where, and how full that makes the roads.

use city::{
    Cell, Kind,
    land::river,
    traffic::{Assignment, Ratio, Survey},
};
use proptest::prelude::*;

use crate::{Town, seeded};

fn worst(town: &Town) -> (String, Ratio) {
    let worst = town.traffic().conditions().worst.unwrap();
    (worst.name, worst.ratio)
}

#[test]
fn genesis_flows_and_three_houses_jam_old_bridge() {
    let town = Town::new();
    assert_eq!(worst(&town), ("Old Bridge".into(), Ratio(625)));
    assert!(!town.traffic().conditions().is_busy());
    assert_eq!(worst(&Town::jammed()), ("Old Bridge".into(), Ratio::JAMMED));
}

#[test]
fn telemetry_names_five_different_roads_worst_first() {
    let traffic = Town::fixed(400, 1).traffic();
    let telemetry = traffic.telemetry();
    assert_eq!(telemetry.roads.first(), traffic.conditions().worst.as_ref());
    assert!(telemetry.roads.is_sorted_by(|a, b| a.ratio >= b.ratio));
    let names = std::collections::BTreeSet::from_iter(telemetry.roads.iter().map(|it| &it.name));
    assert_eq!(names.len(), 5);
    assert_eq!(Town::jammed().traffic().telemetry().junction.unwrap().name, "River Rd and 1st Ave");
}

#[test]
fn a_building_with_no_residents_adds_no_commuter() {
    let mut town = Town::new();
    town.build(Kind::Park, None);
    assert_eq!(town.traffic().commuters().len(), 20);
}

fn is_east(cell: Cell) -> bool {
    cell.x > *river(cell.z).end()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn everyone_drives_to_work_and_the_figures_add_up(buildings in 12..1200_u32, seed: u32) {
        let town = Town::fixed(buildings, seed);
        let traffic = town.traffic();
        let network = traffic.network();
        prop_assert_eq!(traffic.commuters().len(), town.city().census().residents as usize);

        let (mut loads, mut misery) = (vec![0; network.links().len()], 0.0);
        for commuter in traffic.commuters() {
            let (home, work) = (commuter.home, traffic.workplace(commuter));
            prop_assert_eq!(is_east(home.kerb) != is_east(work.kerb), commuter.number % 4 == 3);
            let (mut at, mut worst) = (home.junction, Ratio(0));
            for (link, to) in traffic.route(commuter) {
                prop_assert!([[at, to], [to, at]].contains(&network[link].ends));
                loads[link.0 as usize] += 1;
                (at, worst) = (to, worst.max(traffic.ratio(link)));
            }
            prop_assert_eq!(at, work.junction);
            misery += f64::from(worst);
        }
        let population = traffic.commuters().len() as f64;
        prop_assert!((traffic.index() - 100.0 * misery / population).abs() < 1e-6);
        for (link, ratio) in traffic.ratios() {
            prop_assert_eq!(traffic.load(link), loads[link.0 as usize]);
            let each = (32.0 / population).sqrt().sqrt().min((200.0 / population).sqrt()).min(1.0);
            let weight = f64::from(traffic.load(link)) * each;
            let exact = weight / f64::from(8 * network[link].capacity());
            prop_assert!((f64::from(ratio) - exact).abs() < 0.002);
        }
    }

    #[test]
    fn a_survey_in_steps_is_the_assignment_all_at_once(buildings in 12..600_u32, seed: u32, steps in 0..400) {
        let town = Town::fixed(buildings, seed);
        let mut survey = Survey::new(town.city().log(), None);
        (0..steps).for_each(|_| _ = survey.step());
        let describe = |traffic: Assignment| format!("{traffic:?}");
        prop_assert!(describe(survey.finish()) == describe(town.traffic()));
    }
}

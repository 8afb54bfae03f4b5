//! What the City Engineer is offered, and what comes of it.

use city::{
    Action, Kind, Metrics, Rect, Remedy, Worded,
    sample::Samples,
    traffic::{Ratio, Study},
};
use proptest::prelude::*;
use serde_json::json;

use crate::{Town, order, seeded, zoning::assert_sound};

/// Carries out each candidate on a copy of the town, and measures it afresh.
fn assert_predictions_hold(town: &Town) -> Study {
    let (study, before) = (Study::of(town.city()), town.traffic());
    assert!(study.candidates.len() <= 4);
    let predictions = study.candidates.iter().map(|it| it.fix.metrics_predicted);
    assert!(predictions.is_sorted_by_key(|it| (it.ratio >= Ratio::JAMMED, it.traffic_index)));
    for candidate in &study.candidates {
        let (fix, mut fixed) = (&candidate.fix, town.clone());
        fixed.fix(candidate);
        let after = fixed.traffic();
        for (traffic, metrics) in [(&before, fix.metrics_before), (&after, fix.metrics_predicted)] {
            let ratio = traffic.ratio(traffic.network().link_along(fix.jam).unwrap());
            assert_eq!(Metrics { traffic_index: traffic.conditions().index, ratio }, metrics);
        }
        assert!(after.index() <= before.index());
        assert!(fix.metrics_predicted.ratio < fix.metrics_before.ratio);
        let run = fix.road.bounds();
        assert!(run.w.min(run.d) == 1 && run.cells().eq(fix.road.cells.iter().copied()));
        assert_sound(fixed.city());
    }
    study
}

#[test]
fn nothing_is_offered_while_traffic_flows() {
    let study = Study::of(Town::new().city());
    assert!(!study.is_busy() && study.candidates.is_empty());
}

#[test]
fn old_bridge_is_offered_a_neighbour_on_each_side() {
    let study = assert_predictions_hold(&Town::jammed());
    let offered =
        study.candidates.iter().map(|it| (it.fix.description(), it.fix.metrics_predicted.ratio));
    let expected = [("build Elm St Bridge", 250), ("build Lantern St Bridge", 625)];
    assert_eq!(
        Vec::from_iter(offered),
        expected.map(|(works, ratio)| (works.into(), Ratio(ratio)))
    );
}

#[test]
fn a_fix_is_stored_without_its_words_and_served_with_them() {
    let mut town = Town::jammed();
    let best = Study::of(town.city()).candidates.remove(0);
    let [worded] = &town.fix(&best)[..] else { panic!("a fix is one event") };
    let (stored, served) = (json!(worded.event).to_string(), json!(worded));
    assert!(!stored.contains("Bridge"), "{stored}");
    assert_eq!(served["tool"], "apply_fix");
    let expected = json!({
        "action": "new_road", "cells": Vec::from_iter((0..=13).map(|x| [x, -5])), "klass": "avenue",
        "name": "Elm St Bridge", "diagnosis": best.fix.diagnosis(),
        "jam": { "cx": 5, "cz": 0, "w": 9, "d": 1 },
        "metrics_before": { "traffic_index": 52, "ratio": 1.0, "worst": "Old Bridge" },
        "metrics_predicted": { "traffic_index": 36, "ratio": 0.25 },
    });
    assert_eq!(served["args"], expected);
    assert_eq!(&serde_json::from_value::<Worded>(served).unwrap(), worded);
}

#[test]
fn a_new_bridge_is_a_landmark() {
    let mut town = Town::fixed(400, 2);
    let newest = town.city().log().iter().rev().find_map(|event| match &event.action {
        Action::ApplyFix(fix) if fix.is_new_bridge() => Some(fix.clone()),
        _ => None,
    });
    let bridge = newest.unwrap();
    let span = Rect::new(7, bridge.road.bounds().z, 4, 1);
    for hint in [&*bridge.name(), "the new bridge"] {
        let grant = town.grant(vec![order(Kind::Cafe, Some(hint))]);
        let lot = town.city().building(grant.sites[0].event).unwrap().building.lot;
        assert!(grant.repairs.is_empty() && lot.distance(span) <= 5, "{hint}: {lot:?}");
    }
}

#[test]
fn a_town_on_one_bank_gets_bridges_with_approaches() {
    let (mut town, mut approaches) = (Town::new(), 0);
    for _ in 0..40 {
        town.grant(vec![order(Kind::Apartments, Some("the west side")); 3]);
        let study = assert_predictions_hold(&town);
        approaches += study.candidates.iter().filter(|it| !it.approaches.is_empty()).count();
        study.candidates.first().map(|best| town.fix(best));
    }
    assert!(approaches > 0);
}

#[test]
fn a_sample_city_has_every_sort_of_fix_and_a_few_jams_left() {
    let town = Town::fixed(3000, 1);
    assert_sound(town.city());
    for action in [Remedy::NewRoad, Remedy::UpgradeAvenue, Remedy::UpgradeBoulevard] {
        let mut log = town.city().log().iter();
        assert!(log.any(|it| matches!(&it.action, Action::ApplyFix(fix) if fix.action == action)));
    }
    let traffic = town.traffic();
    assert!((30..=100).contains(&traffic.conditions().index));
    assert!((1..traffic.network().links().len() / 20).contains(&traffic.jams().count()));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_first_fix_cuts_old_bridge_by_three_tenths(buildings in 25..300_u32, seed: u32) {
        let mut town = Town::new();
        let mut samples = Samples::new(seed, &town.planner);
        while town.city().census().buildings < buildings {
            town.grant(samples.next(&town.planner).1.buildings);
        }
        let study = assert_predictions_hold(&town);
        prop_assume!(study.is_busy());
        prop_assert!(study.candidates.first().is_some_and(|best| best.fix.is_new_bridge()));
        for fix in study.candidates.iter().map(|it| &it.fix) {
            prop_assert_eq!(fix.jam_name(), "Old Bridge");
            prop_assert!(10 * fix.metrics_predicted.ratio.0 <= 7 * fix.metrics_before.ratio.0);
        }
    }

    #[test]
    fn predictions_hold_whichever_candidates_are_chosen(
        buildings in 25..600_u32,
        seed: u32,
        choices: [prop::sample::Index; 6],
    ) {
        let mut town = Town::of(buildings, seed);
        for choice in choices {
            let candidates = assert_predictions_hold(&town).candidates;
            if !candidates.is_empty() {
                town.fix(choice.get(&candidates));
            }
            town.build(Kind::House, Some("the new bridge"));
        }
    }
}

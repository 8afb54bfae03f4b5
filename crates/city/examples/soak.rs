//! Grows cities to 10,000 buildings with a fix every 20 petitions, and fails unless the Traffic
//! Index stays between 30 and 100 and the City Engineer still finds work in the last stretch.
//!
//! `cargo run --release -p city --example soak [SEED]...`

use std::{ops::RangeInclusive, process::ExitCode};

use city::{
    PetitionId, Planner,
    sample::Samples,
    traffic::{Assignment, Study},
};

const PETITIONS_A_FIX: u32 = 20;
const MILESTONES: [u32; 7] = [100, 200, 400, 1000, 2000, 5000, 10_000];
const BEARABLE: RangeInclusive<u32> = 30..=100;

fn main() -> ExitCode {
    let mut seeds: Vec<u32> = std::env::args().filter_map(|seed| seed.parse().ok()).collect();
    if seeds.is_empty() {
        seeds = vec![1, 2, 3];
    }
    let failures = seeds.into_iter().filter(|&seed| !soak(seed)).count();
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn soak(seed: u32) -> bool {
    let mut planner = Planner::founded(0.0);
    let mut samples = Samples::new(seed, &planner);
    let (mut petitions, mut fixes, mut bridges, mut holds) = (0, 0, 0, true);
    let mut fixes_before = 0;
    println!("seed {seed}\nbuildings  fixes  bridges      index  worst road");
    for milestone in MILESTONES {
        let (mut lowest, mut highest) = (u32::MAX, 0);
        fixes_before = fixes;
        while planner.city().census().buildings < milestone {
            for _ in 0..PETITIONS_A_FIX {
                petitions += 1;
                let permit = samples.next(&planner).1;
                planner.grant(PetitionId(petitions), &permit, &[], 0.0);
            }
            let study = Study::of(planner.city());
            let index = study.telemetry.index;
            (lowest, highest) = (lowest.min(index), highest.max(index));
            if let Some(best) = study.candidates.first() {
                planner.fix(PetitionId(petitions), best, "", 0.0);
                lowest = lowest.min(best.fix.metrics_predicted.traffic_index);
                (fixes, bridges) = (fixes + 1, bridges + u32::from(best.fix.is_new_bridge()));
            }
        }
        let worst = Assignment::of(planner.city().log()).conditions().worst;
        let worst = worst.map(|it| format!("{} {}", it.name, it.ratio)).unwrap_or_default();
        println!("{milestone:9} {fixes:6} {bridges:8} {lowest:3} to {highest:3}  {worst}");
        holds &= BEARABLE.contains(&lowest) && BEARABLE.contains(&highest);
    }
    holds && fixes > fixes_before
}

//! How long zoning and folding take as the city grows, and how often a hint is met.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::time::{Duration, Instant};

use city::{
    City, Permit, PetitionId, Planner,
    sample::{Samples, neglected},
};
use criterion::{BatchSize, Criterion, SamplingMode, criterion_group, criterion_main};

const SIZES: [u32; 4] = [400, 2000, 10_000, 100_000];
const SEEDS: [u32; 3] = [101, 102, 103];
/// Petitions to a measurement.
const RUN: u32 = 200;

#[derive(Clone, Copy, Debug)]
enum Hints {
    None,
    /// Any named building, whatever its age or neighbourhood.
    Landmark,
    /// The same, with two letters swapped.
    Misspelt,
    River,
}

/// A permit for one building of the usual mix.
fn permit(samples: &mut Samples, planner: &Planner, hints: Hints) -> Permit {
    let mut permit = samples.next(planner).1;
    permit.buildings.truncate(1);
    let swapped = |name: String| {
        let mut letters: Vec<char> = name.chars().collect();
        let last = letters.len() - 1;
        letters.swap(last, last - 1);
        letters.into_iter().collect()
    };
    permit.buildings[0].near = match hints {
        Hints::None => None,
        Hints::Landmark => samples.landmark(planner, |_| true),
        Hints::Misspelt => samples.landmark(planner, |_| true).map(swapped),
        Hints::River => Some("the river".to_owned()),
    };
    permit
}

/// Whether the hint was met, by a lot within ten cells.
fn grant(planner: &mut Planner, permit: &Permit) -> bool {
    planner.grant(PetitionId(planner.city().version()), permit, &[], 0.0).repairs.is_empty()
}

/// Times `count` grants, going back to the city as it was given after every [`RUN`].
fn time_grants(grown: &Planner, count: u64, hints: Hints) -> Duration {
    let mut samples = Samples::new(SEEDS[1], grown);
    let mut spent = Duration::ZERO;
    for first in (0..count).step_by(RUN as usize) {
        let mut planner = grown.clone();
        // A copy's log has no room to spare, so the first grant moves it all. That one is not timed.
        for n in 0..=(count - first).min(RUN.into()) {
            let permit = permit(&mut samples, &planner, hints);
            let started = Instant::now();
            grant(&mut planner, &permit);
            spent += started.elapsed() * u32::from(n > 0);
        }
    }
    spent
}

fn speed(criterion: &mut Criterion) {
    for buildings in SIZES {
        let planner = neglected(buildings, SEEDS[0], 0.0);
        let mut group = criterion.benchmark_group(buildings.to_string());
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(600));
        for hints in [Hints::None, Hints::Landmark, Hints::Misspelt, Hints::River] {
            group.bench_function(format!("zone, hints {hints:?}"), |bencher| {
                bencher.iter_custom(|count| time_grants(&planner, count, hints));
            });
        }
        group.bench_function("fold", |bencher| {
            bencher.iter_batched(
                || planner.city().log().to_vec(),
                City::fold,
                BatchSize::LargeInput,
            );
        });
    }
}

fn hints_met(_: &mut Criterion) {
    for buildings in &SIZES[..3] {
        let met = SEEDS.map(|seed| {
            let mut planner = neglected(*buildings, seed, 0.0);
            let mut samples = Samples::new(!seed, &planner);
            let is_met = |_: &u32| {
                let permit = permit(&mut samples, &planner, Hints::Landmark);
                grant(&mut planner, &permit)
            };
            (0..RUN).filter(is_met).count()
        });
        println!("{buildings} buildings: {met:?} hints met, of {RUN} for each seed");
    }
}

criterion_group!(benches, hints_met, speed);
criterion_main!(benches);

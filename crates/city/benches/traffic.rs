//! How long an assignment and a study take as the city grows.

use std::time::Duration;

use city::{
    Planner,
    sample::Samples,
    traffic::{Assignment, Study},
};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};

fn speed(criterion: &mut Criterion) {
    let mut planner = Planner::founded(0.0);
    let mut samples = Samples::new(101, &planner);
    for buildings in [400, 2000, 10_000] {
        while planner.city().census().buildings < buildings {
            samples.advance(&mut planner);
        }
        let city = planner.city();
        let mut group = criterion.benchmark_group(buildings.to_string());
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_secs(2));
        group.bench_function("assignment", |bencher| bencher.iter(|| Assignment::of(city.log())));
        group.bench_function("candidates", |bencher| bencher.iter(|| Study::of(city)));
    }
}

criterion_group!(benches, speed);
criterion_main!(benches);

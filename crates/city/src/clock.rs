//! The shared clock. Every time is in Unix seconds, and a city counts its days from its founding.

use crate::Event;

/// The real seconds in one of the city's days.
pub const DAY_SECONDS: f64 = 240.0;
/// When the city looks its best.
pub const GOLDEN_HOUR: f32 = 17.6;
/// Nothing is still being built this many seconds after its event.
pub const SETTLED: f64 = 60.0;

/// The hour of the day, in `0.0..24.0`, in a city founded at midnight at `founded`.
pub fn hour(founded: f64, now: f64) -> f32 {
    ((now - founded).rem_euclid(DAY_SECONDS) / DAY_SECONDS * 24.0) as f32 % 24.0
}

/// The number of the day, from 1.
pub fn day(founded: f64, now: f64) -> u32 {
    ((now - founded) / DAY_SECONDS) as u32 + 1
}

/// When it is next `hour` o'clock, from `t` on.
pub fn next(hour: f32, founded: f64, t: f64) -> f64 {
    let first = founded + f64::from(hour) / 24.0 * DAY_SECONDS;
    t + (first - t).rem_euclid(DAY_SECONDS)
}

/// A whole second of the first golden hour in which what was granted at `t` stands finished.
pub fn opening_day(founded: f64, t: f64) -> f64 {
    next(GOLDEN_HOUR, founded, t + SETTLED).floor()
}

/// How many events had happened by `t`.
pub fn version_at(log: &[Event], t: f64) -> usize {
    log.partition_point(|event| event.t <= t)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_building_opens_in_the_first_golden_hour_after_it_is_finished() {
        let founded = 1_800_000_000.5;
        for t in (0..500).map(|seconds| founded + f64::from(seconds)) {
            let opened = opening_day(founded, t);
            assert!((SETTLED - 1.0..SETTLED + DAY_SECONDS).contains(&(opened - t)), "{t}");
            assert!((hour(founded, opened) - GOLDEN_HOUR).abs() < 0.11, "{t}");
        }
    }

    #[test]
    fn an_hour_lasts_ten_seconds_at_any_age() {
        let founded = 1_800_000_000.5;
        for days in [0, 1, 1_000_000] {
            let now = founded + f64::from(days) * DAY_SECONDS + 95.0;
            assert_eq!((day(founded, now), hour(founded, now)), (days + 1, 9.5));
        }
    }
}

//! A city's life as a row of stops: its founding, and then each petition or fix that it granted.
//!
//! Spacing them by the clock would give most of a scrubber to the nights when nobody came, and no
//! room at all to a city that was grown in a second.

use crate::{Action, City, PetitionId};

#[derive(Default)]
pub struct Chronicle(Vec<Stop>);

#[derive(Clone, Copy)]
pub struct Stop {
    petition: PetitionId,
    /// The city's version once all its events are in.
    pub version: u32,
    pub t: f64,
}

impl Chronicle {
    pub fn catch_up(&mut self, city: &City) {
        let known = self.0.last().map_or(0, |stop| stop.version);
        for event in city.log().iter().skip(known as usize) {
            let is_about_words =
                matches!(event.action, Action::Rename { .. } | Action::Erase { .. });
            match self.0.last_mut() {
                Some(stop) if stop.petition == event.petition_id || is_about_words => {
                    stop.version = event.id.0;
                }
                _ => self.0.push(Stop {
                    petition: event.petition_id,
                    version: event.id.0,
                    t: event.t,
                }),
            }
        }
    }

    pub fn stops(&self) -> &[Stop] {
        &self.0
    }

    /// The number of the stop that a version of the city belongs to.
    pub fn stop_of(&self, version: u32) -> u32 {
        self.0.partition_point(|stop| stop.version < version) as u32
    }

    /// The number that stands for the present. It is the last stop's, unless that is the founding.
    pub fn present(&self) -> u32 {
        self.0.len().max(2) as u32 - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dice, Planner, sample::Samples};

    #[test]
    fn each_stop_retold_is_the_city_that_stood_then() {
        let mut planner = Planner::founded(0.0);
        let (mut samples, mut chronicle) = (Samples::new(4, &planner), Chronicle::default());
        let mut cities = vec![planner.city().clone()];
        for _ in 0..150 {
            samples.advance(&mut planner);
            chronicle.catch_up(planner.city());
            cities.push(planner.city().clone());
        }
        assert_eq!(chronicle.present(), 150);

        let (whole, mut dice) = (planner.city(), Dice::new(1));
        for _ in 0..40 {
            let number = dice.below(151);
            let (version, then) =
                (chronicle.stops()[number as usize].version, &cities[number as usize]);
            let mut retold = whole.retold(dice.below(version + 1), |event| event.t);
            retold.retell(whole, version, |event| event.t);
            assert_eq!((retold.state_hash(), retold.census()), (then.state_hash(), then.census()));
            assert_eq!(
                [version, version + 1].map(|it| chronicle.stop_of(it)),
                [number, number + 1]
            );
        }
    }
}

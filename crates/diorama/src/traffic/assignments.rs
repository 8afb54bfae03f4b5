//! The engine's assignments of the few versions of a log that are in use, made a step at a time.

use std::{collections::BTreeMap, sync::Arc};

use city::{
    Event,
    traffic::{Assignment, Survey},
};

#[derive(Default)]
pub struct Assignments {
    done: BTreeMap<usize, Arc<Assignment>>,
    /// One for the cars and one for the heat map, at most.
    begun: Vec<(usize, Survey)>,
}

impl Assignments {
    /// The assignment of `log`, if it can be finished in one step or while `has_time`.
    pub fn of(&mut self, log: &[Event], has_time: &dyn Fn() -> bool) -> Option<Arc<Assignment>> {
        let version = log.len();
        if let Some(done) = self.done.get(&version) {
            return Some(done.clone());
        }
        let begun = self.begun.extract_if(.., |(it, _)| *it == version).next();
        let mut survey = begun.map_or_else(|| Survey::new(log, None), |(_, survey)| survey);
        while survey.step() {
            if !has_time() {
                self.begun.insert(0, (version, survey));
                self.begun.truncate(2);
                return None;
            }
        }
        Some(self.done.entry(version).or_insert(Arc::new(survey.finish())).clone())
    }

    pub fn forget_the_unused(&mut self) {
        self.done.retain(|_, assignment| Arc::strong_count(assignment) > 1);
    }
}

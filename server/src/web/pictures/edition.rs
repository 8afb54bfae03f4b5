//! The moment that pictures of the whole city show. It moves on in steps, so that a city that is
//! busy building is not drawn again for every request.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use hall::{Overview, Record};

const SHORTEST_LIFE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Editions(Mutex<Option<(Instant, Overview)>>);

impl Editions {
    pub fn current(&self, record: &Record) -> Overview {
        self.at(Instant::now(), record.overview())
    }

    fn at(&self, now: Instant, latest: Overview) -> Overview {
        let mut edition = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        edition
            .take_if(|(issued, it)| it.version < latest.version && now >= *issued + SHORTEST_LIFE);
        edition.get_or_insert((now, latest)).1.clone()
    }
}

#[cfg(test)]
mod tests {
    use hall::wire::Reader;

    use super::*;

    #[test]
    fn an_edition_lasts_half_a_minute_and_then_until_the_city_changes() {
        let (editions, start) = (Editions::default(), Instant::now());
        let shown = [(0, 1), (29, 2), (30, 3), (31, 4), (500, 4), (900, 4), (901, 5)].map(
            |(seconds, version)| {
                let latest = Overview {
                    version,
                    founded: 0.0,
                    census: Default::default(),
                    granted: 0,
                    reader: Reader::Clerk,
                };
                editions.at(start + Duration::from_secs(seconds), latest).version
            },
        );
        assert_eq!(shown, [1, 1, 3, 3, 4, 4, 5]);
    }
}

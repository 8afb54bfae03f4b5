//! Measuring the traffic. It takes too long for an async thread or for the record's lock, so it is
//! done on the side, from a copy of the log, and once for each version.

use std::{collections::BTreeMap, convert::Infallible, ops::RangeInclusive, sync::Arc};

use city::{
    Event,
    traffic::{Assignment, Conditions},
};
use tokio::task::spawn_blocking;

use super::{Error, Hall, Record, Subscription};

/// How many versions' conditions are remembered.
const KEPT: usize = 16;

#[derive(Default)]
pub(super) struct Surveyor {
    log: Vec<Event>,
    known: BTreeMap<u32, Conditions>,
}

impl Surveyor {
    /// Of the latest version that is no later than `at_most`.
    fn measure(&mut self, record: &Record, at_most: u32) -> Conditions {
        record.with_city(|city, _| self.log.extend_from_slice(&city.log()[self.log.len()..]));
        let version = at_most.min(self.log.len() as u32);
        let conditions = Assignment::of(&self.log[..version as usize]).conditions();
        if self.known.last_key_value().is_none_or(|(&latest, _)| latest < version) {
            record.set_traffic(&conditions);
        }
        self.known.insert(version, conditions.clone());
        if self.known.len() > KEPT {
            self.known.pop_first();
        }
        conditions
    }
}

impl Hall {
    /// The traffic as of this call, or later. All who wait on one measurement share the next.
    pub async fn traffic(&self) -> Result<Conditions, Error> {
        self.survey(self.record().overview().version..=u32::MAX).await
    }

    pub async fn traffic_at(&self, version: u32) -> Result<Conditions, Error> {
        self.survey(version..=version).await
    }

    async fn survey(&self, versions: RangeInclusive<u32>) -> Result<Conditions, Error> {
        let (mut surveyor, at_most) =
            (Arc::clone(&self.0.surveyor).lock_owned().await, *versions.end());
        if let Some((_, conditions)) = surveyor.known.range(versions).next_back() {
            return Ok(conditions.clone());
        }
        let hall = self.clone();
        Ok(spawn_blocking(move || surveyor.measure(hall.record(), at_most)).await?)
    }

    /// Starts a stream for a viewer who has the city up to version `has`, or who wants only news.
    pub async fn subscribe(&self, has: Option<u32>) -> Result<Subscription, Error> {
        // The greeting tells of the traffic.
        self.traffic().await?;
        Ok(self.record().subscribe(has))
    }

    /// Keeps the stream's viewers told.
    pub(super) async fn watch_traffic(&self) -> Infallible {
        loop {
            if let Err(error) = self.traffic().await {
                tracing::error!("the traffic could not be measured: {error}");
            }
            self.record().changed().await;
        }
    }
}

//! Growing a sample city, through the same zoning and the same tables as a real one.

use std::path::Path;

use city::{Author, Census, Paperwork, Planner, sample::Samples};
use mind::Reading;

use super::{
    Error, HEAD_START, now,
    store::{Outcome, Store, Stored},
};
use crate::wire::Status;

/// A new sample city is this many seconds old for each of its buildings.
const SECONDS_A_BUILDING: f64 = 120.0;
/// Petitions to a transaction. Stopping part-way leaves a smaller city, which can be grown on.
const BATCH: usize = 1000;

/// Grants samples until the city has at least `buildings`, dated evenly up to the recent past.
pub async fn grow(
    database: &Path,
    buildings: u32,
    seed: u32,
    progress: impl Fn(Census),
) -> Result<Census, Error> {
    let end = now() - HEAD_START;
    let store = Store::open(database, end - SECONDS_A_BUILDING * f64::from(buildings)).await?;
    let Stored { city, names, .. } = store.load().await?;
    let (start, standing) =
        (city.log().last().map_or(end, |event| event.t), city.census().buildings);
    let pace = (end - start).max(0.0) / f64::from(buildings.saturating_sub(standing).max(1));
    let mut planner = Planner::new(city, names);
    let mut samples = Samples::new(seed, &planner);
    let mut most = standing;
    loop {
        let mut batch = store.batch_of_samples().await?;
        for _ in 0..BATCH {
            let census = planner.city().census();
            if census.buildings >= buildings {
                batch.commit().await?;
                return Ok(census);
            }
            // A petition can replace more infill than it builds, and time must not run back.
            most = most.max(census.buildings);
            let t = start + (pace * f64::from(most - standing + 1)).floor();
            let (text, permit) = samples.next(&planner);
            let petition_id = batch.file(&text, t).await?;
            let city::Grant { events, sites, repairs } =
                planner.grant(petition_id, &permit, &[], t);
            let raw = serde_json::to_string(&permit)?;
            let paperwork =
                Paperwork { author: Author::Engine, raw, credits: Vec::new(), repairs, ms: 0 };
            let reading = &Reading { permit: Some(permit), paperwork, prompt: None };
            let (status, events, sites) = (Status::Granted, &events[..], &sites[..]);
            batch
                .finish(&Outcome { petition_id, status, reading, quotes: &[], events, sites, t })
                .await?;
        }
        batch.commit().await?;
        progress(planner.city().census());
    }
}

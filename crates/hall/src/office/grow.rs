//! Growing a sample city, through the same zoning and the same tables as a real one.

use std::path::Path;

use city::{Author, Census, Paperwork, Permit, Planner, sample::Samples, traffic::Study};
use mind::{Advice, Reading};

use super::{
    Error, HEAD_START, Hall, now,
    store::{Batch, Finding, Outcome, Store, Stored},
};
use crate::wire::{Matter, Status};

/// A new sample city is this many seconds old for each of its buildings.
const SECONDS_A_BUILDING: f64 = 120.0;
/// Petitions to a transaction. Stopping part-way leaves a smaller city, which can be grown on.
const BATCH: usize = 1000;

/// Grants samples and fixes their worst jams until the city has at least `buildings`, dated evenly up to the recent past.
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
                store.close().await;
                drop((store, planner));
                Hall::make_ready(database).await;
                return Ok(census);
            }
            // A petition can replace more infill than it builds, and time must not run back.
            most = most.max(census.buildings);
            let t = start + (pace * f64::from(most - standing + 1)).floor();
            match samples.next_fix(&planner) {
                Some(study) => fix(&mut batch, &mut planner, &study, t).await?,
                None => {
                    let sample = samples.next(&planner);
                    grant(&mut batch, &mut planner, sample, t).await?;
                }
            }
        }
        batch.commit().await?;
        progress(planner.city().census());
    }
}

async fn grant(
    batch: &mut Batch,
    planner: &mut Planner,
    (text, permit): (String, Permit),
    t: f64,
) -> Result<(), Error> {
    let petition_id = batch.file(Matter::Petition, &text, t).await?;
    let city::Grant { events, sites, repairs, quotes } =
        planner.grant(petition_id, &permit, &[], t);
    let raw = serde_json::to_string(&permit)?;
    let paperwork = Paperwork {
        author: Author::Engine,
        device: None,
        raw,
        credits: Vec::new(),
        repairs,
        ms: 0,
    };
    let reading = &Reading { permit: Some(permit), paperwork, prompt: None };
    let finding = Finding::Petition { reading, quotes: &quotes, sites: &sites };
    batch
        .finish(&Outcome { petition_id, status: Status::Granted, finding, events: &events, t })
        .await
}

async fn fix(batch: &mut Batch, planner: &mut Planner, study: &Study, t: f64) -> Result<(), Error> {
    let advice = Advice::by_the_figures(study, Author::Engine);
    let Some((advice, best)) = advice.as_ref().zip(study.candidates.first()) else { return Ok(()) };
    let petition_id = batch.file(Matter::Fix, "", t).await?;
    let events = &planner.fix(petition_id, best, &advice.ruling.diagnosis, t);
    let finding = Finding::Fix { study, advice: Some(advice) };
    batch.finish(&Outcome { petition_id, status: Status::Granted, finding, events, t }).await
}

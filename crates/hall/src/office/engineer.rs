//! Answering a call for the City Engineer: a study, a ruling on it, and the roadworks.

use std::sync::atomic::Ordering;

use city::{City, Names, PetitionId, Planner, traffic::Study};
use tokio::task::spawn_blocking;

use super::{
    Error, Hall,
    readers::Readers,
    store::{Finding, Outcome},
    worker::stamp,
};
use crate::wire::{Message, Status, nothing_to_fix};

#[derive(Default)]
pub(super) struct Engineer {
    /// The last study, and the version that it is of. Several calls may wait in the queue.
    last: Option<(u32, Study)>,
}

impl Engineer {
    pub async fn answer(
        &mut self,
        hall: &Hall,
        readers: &Readers,
        planner: &mut Planner,
        petition_id: PetitionId,
    ) -> Result<(), Error> {
        let study = &self.study(planner).await?;
        let advice = readers.advise(study).await;
        let Some(_pen) = hall.take_pen(planner, petition_id, "").await? else { return Ok(()) };
        let t = stamp(planner.city());
        let works = advice.as_ref().and_then(|advice| {
            let ruling = &advice.ruling;
            let events =
                planner.fix(petition_id, study.candidate(&ruling.choice)?, &ruling.diagnosis, t);
            Some((advice, events))
        });
        let (status, advice, events) = match &works {
            Some((advice, events)) => (Status::Granted, Some(*advice), &events[..]),
            None => (Status::Declined, None, &[][..]),
        };
        let finding = Finding::Fix { study, advice };
        hall.0.store.finish(&Outcome { petition_id, status, finding, events, t }).await?;

        tracing::info!(%petition_id, ?status, candidates = study.candidates.len(), "City Engineer");
        match advice {
            Some(advice) => hall.record().publish(petition_id, &advice.ruling.blurb, None, events),
            None => {
                hall.0.fruitless.store(planner.city().version(), Ordering::Relaxed);
                let reason = nothing_to_fix(study).to_owned();
                hall.record().tell(&Message::PetitionRejected { petition_id, reason });
            }
        }
        Ok(())
    }

    /// The planner is lent to another thread meanwhile, and is left empty on an error.
    async fn study(&mut self, planner: &mut Planner) -> Result<Study, Error> {
        let version = planner.city().version();
        if let Some((_, study)) = self.last.as_ref().filter(|(of, _)| *of == version) {
            return Ok(study.clone());
        }
        let lent = std::mem::replace(planner, Planner::new(City::default(), Names::new()));
        let study;
        (study, *planner) = spawn_blocking(move || (Study::of(lent.city()), lent)).await?;
        self.last = Some((version, study.clone()));
        Ok(study)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Caller, Limits, Refusal, Settings, SubmitError};

    #[tokio::test]
    async fn when_nothing_helps_the_caller_is_told_and_others_are_refused_until_the_city_changes() {
        let folder = tempfile::tempdir().unwrap();
        let limits = Limits::On { petitions_per_hour: 3 };
        let settings = Settings { database: folder.path().join("city.db"), limits };
        let hall = Hall::open(&settings).await.unwrap();
        let clerk = mind::Settings { model: mind::ModelChoice::Clerk, ..Default::default() };
        let (readers, mut planner) = (Readers::start(&hall, clerk), hall.planner());
        let (mut engineer, caller) =
            (Engineer::default(), Caller { visitor: "v".into(), address: "a".into() });

        hall.submit(caller.clone(), "three houses").await.unwrap();
        hall.serve_next(&readers, &mut engineer, &mut planner).await.unwrap();
        let barren = Study { candidates: Vec::new(), ..Study::of(planner.city()) };
        engineer.last = Some((planner.city().version(), barren));
        let id = hall.call_engineer(caller.clone()).await.unwrap().petition_id;
        hall.serve_next(&readers, &mut engineer, &mut planner).await.unwrap();
        let trace = hall.trace(id, Some("v")).await.unwrap().unwrap();
        assert!(trace.reason.unwrap().contains("no roadworks that would help"));

        let again = hall.call_engineer(caller.clone()).await;
        assert!(matches!(again, Err(SubmitError::Refused(Refusal::NothingHelps))));
        hall.submit(caller.clone(), "a house").await.unwrap();
        hall.serve_next(&readers, &mut engineer, &mut planner).await.unwrap();
        hall.call_engineer(caller).await.unwrap();
    }
}

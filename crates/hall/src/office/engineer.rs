//! Answering a call for the City Engineer: a study, a ruling on it, and the roadworks.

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
    /// The last study, and the version that it is of. A call that comes to nothing is free, so
    /// making it again must cost nothing either.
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
        let t = stamp(planner);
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

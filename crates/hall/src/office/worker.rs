//! The one loop that changes the city: read the next petition, zone it, commit, tell everyone.

use std::{convert::Infallible, time::Duration};

use city::{PetitionId, Planner};
use tokio::time::sleep;

use super::{
    Error, Hall, Verdict,
    allowance::Ticket,
    engineer::Engineer,
    now,
    readers::Readers,
    store::{Finding, Outcome},
};
use crate::wire::{Matter, Message};

const HEARTBEAT: Duration = Duration::from_secs(15);
/// The pause after the database fails. The petition stays in the queue and is tried again.
const BACK_OFF: Duration = Duration::from_secs(2);

impl Hall {
    /// Serves the queue for as long as the future is polled. Dropping it at any moment is as safe
    /// as a crash: a petition leaves the queue in the transaction that records its outcome.
    pub fn work(&self, mind: mind::Settings) -> impl Future<Output = Infallible> + use<> {
        let (hall, readers) = (self.clone(), Readers::start(self, mind));
        async move {
            tokio::select! {
                never = hall.serve_queue(&readers) => never,
                never = hall.watch_traffic() => never,
                never = hall.keep_time() => never,
            }
        }
    }

    async fn serve_queue(&self, readers: &Readers) -> Infallible {
        let (mut planner, mut engineer) = (self.planner(), Engineer::default());
        loop {
            match self.serve_next(readers, &mut engineer, &mut planner).await {
                Ok(Some(_)) => {}
                Ok(None) => {
                    readers.prepare(planner.summary().text);
                    if let Err(error) = self.index_ledger().await {
                        tracing::warn!("the next search will have to index the ledger: {error}");
                    }
                    self.0.bell.notified().await;
                }
                Err(error) => {
                    tracing::error!("a petition stays in the queue: {error}");
                    sleep(BACK_OFF).await;
                    // A commit that reported failure may yet have reached the disk.
                    if let Ok(stored) = self.0.store.load().await {
                        self.record().catch_up(&stored);
                    }
                    planner = self.planner();
                }
            }
        }
    }

    /// Zoning writes into a copy of the city, so that nobody sees a building before its commit.
    pub(super) fn planner(&self) -> Planner {
        let (city, names) = self.record().with_city(|city, names| (city.clone(), names.clone()));
        Planner::new(city, names)
    }

    pub(super) async fn serve_next(
        &self,
        readers: &Readers,
        engineer: &mut Engineer,
        planner: &mut Planner,
    ) -> Result<Option<PetitionId>, Error> {
        let next = self.0.store.start_next().await?;
        self.announce_queue().await?;
        let Some((Ticket { id: petition_id, matter, .. }, text)) = next else { return Ok(None) };
        self.record().tell(&Message::PetitionStarted { petition_id });
        match matter {
            Matter::Petition => self.answer(readers, planner, petition_id, &text).await?,
            Matter::Fix => engineer.answer(self, readers, planner, petition_id).await?,
        }
        Ok(Some(petition_id))
    }

    async fn answer(
        &self,
        readers: &Readers,
        planner: &mut Planner,
        petition_id: PetitionId,
        text: &str,
    ) -> Result<(), Error> {
        let summary = planner.summary();
        let Verdict { status, mut reading } = match readers.doubt(text).await {
            Some(_) => Verdict::unread(),
            None => readers.read(text, &summary.text).await,
        };
        let own = self.0.store.earlier_buildings(petition_id).await?;
        let t = stamp(planner);
        let grant = match &reading.permit {
            Some(permit) => planner.grant(petition_id, permit, &own, t),
            None => city::Grant::default(),
        };
        reading.paperwork.repairs.extend(grant.repairs);

        let quotes = if reading.prompt.is_some() { &summary.quotes[..] } else { &[] };
        let (events, sites) = (&grant.events[..], &grant.sites[..]);
        let finding = Finding::Petition { reading: &reading, quotes, sites };
        self.0.store.finish(&Outcome { petition_id, status, finding, events, t }).await?;

        tracing::info!(%petition_id, ?status, by = %reading.paperwork.author, ms = reading.paperwork.ms);
        match &reading.permit {
            Some(permit) => self.record().publish(petition_id, &permit.blurb, Some(permit), events),
            None => {
                let reason = status.reason().unwrap_or_default().to_owned();
                self.record().tell(&Message::PetitionRejected { petition_id, reason });
            }
        }
        Ok(())
    }

    async fn keep_time(&self) -> Infallible {
        loop {
            sleep(HEARTBEAT).await;
            let server_now = now();
            self.record().tell(&Message::Heartbeat { server_now });
            self.0.resting.retain(|_, until| *until > server_now);
        }
    }
}

/// The time for the next events. The log's never runs backwards, even if the machine's clock does.
pub(super) fn stamp(planner: &Planner) -> f64 {
    now().max(planner.city().log().last().map_or(0.0, |event| event.t))
}

//! The one loop that builds the city: read the next petition, zone it, commit, tell everyone.
//!
//! Reading takes seconds, and moderators do not wait for it. So each outcome is committed only if
//! nothing that it was drawn from has been amended meanwhile, and otherwise it is read again.

use std::{convert::Infallible, time::Duration};

use city::{City, PetitionId, Planner};
use tokio::{sync::MutexGuard, time::sleep};

use super::{
    Error, Hall, Verdict,
    allowance::Ticket,
    engineer::Engineer,
    now,
    readers::Readers,
    store::{Finding, Outcome},
};
use crate::wire::{Intake, Matter, Message, Status};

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
                never = hall.forget() => never,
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
                    let _pen = self.0.pen.lock().await;
                    self.recover().await;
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
        let next = self.0.store.start_next(self.rules().intake == Intake::Paused).await?;
        self.announce_queue().await?;
        self.record().with_city(|city, names| planner.follow(city, names));
        let Some((Ticket { id: petition_id, matter, is_approved, .. }, text)) = next else {
            return Ok(None);
        };
        self.record().tell(&Message::PetitionStarted { petition_id });
        if matter == Matter::Fix {
            engineer.answer(self, readers, planner, petition_id).await?;
        } else if !is_approved && let Some(scruple) = self.scruple(readers, &text).await? {
            self.set_aside(planner, petition_id, &text, scruple).await?;
        } else {
            self.answer(readers, planner, petition_id, &text).await?;
        }
        Ok(Some(petition_id))
    }

    /// The right to end a petition, with the planner brought up to date. None if a moderator has
    /// ended it or changed its text.
    pub(super) async fn take_pen(
        &self,
        planner: &mut Planner,
        id: PetitionId,
        text: &str,
    ) -> Result<Option<MutexGuard<'_, ()>>, Error> {
        let pen = self.0.pen.lock().await;
        self.record().with_city(|city, names| planner.follow(city, names));
        let row = self.0.store.petition(id).await?;
        Ok(row.filter(|row| row.status == Status::Reading && row.text == text).map(|_| pen))
    }

    /// Whether a petition is to be held or rejected unread, and why.
    async fn scruple(
        &self,
        readers: &Readers,
        text: &str,
    ) -> Result<Option<(Status, String)>, Error> {
        // The lists may have changed while it was in the queue.
        if let Err(flag) = self.screen().check(text) {
            return Ok(Some((Status::Rejected, flag.reason)));
        }
        let (doubt, is_holding) =
            (readers.doubt(text).await, self.rules().intake == Intake::Holding);
        Ok(match doubt {
            Some(doubt) if is_holding || self.has_moderators().await? => {
                Some((Status::Held, doubt))
            }
            Some(doubt) => Some((Status::Rejected, doubt)),
            None => is_holding.then(|| (Status::Held, "Every petition is being held.".to_owned())),
        })
    }

    async fn set_aside(
        &self,
        planner: &mut Planner,
        petition_id: PetitionId,
        text: &str,
        (status, screening): (Status, String),
    ) -> Result<(), Error> {
        let Some(_pen) = self.take_pen(planner, petition_id, text).await? else { return Ok(()) };
        self.0.store.set_aside(petition_id, status, &screening, now()).await?;
        tracing::info!(%petition_id, ?status);
        if status == Status::Rejected {
            self.record().turn_down(petition_id, status);
        }
        Ok(())
    }

    async fn answer(
        &self,
        readers: &Readers,
        planner: &mut Planner,
        petition_id: PetitionId,
        text: &str,
    ) -> Result<(), Error> {
        let summary = planner.summary();
        let quoted = |planner: &Planner| {
            Vec::from_iter(summary.quotes.iter().map(|id| planner.names().get(id).cloned()))
        };
        let as_read = quoted(planner);
        let Verdict { status, mut reading } = readers.read(text, &summary.text).await;
        let pen = self.take_pen(planner, petition_id, text).await?;
        let Some(_pen) = pen.filter(|_| quoted(planner) == as_read) else { return Ok(()) };

        let own = self.0.store.earlier_buildings(petition_id).await?;
        let t = stamp(planner.city());
        let city::Grant { events, sites, repairs, mut quotes } = match &reading.permit {
            Some(permit) => planner.grant(petition_id, permit, &own, t),
            None => city::Grant::default(),
        };
        reading.paperwork.repairs.extend(repairs);
        quotes.extend(summary.quotes.iter().filter(|_| reading.prompt.is_some()));
        let finding = Finding::Petition { reading: &reading, quotes: &quotes, sites: &sites };
        self.0.store.finish(&Outcome { petition_id, status, finding, events: &events, t }).await?;

        tracing::info!(%petition_id, ?status, by = %reading.paperwork.author, ms = reading.paperwork.ms);
        match &reading.permit {
            Some(permit) => {
                self.record().publish(petition_id, &permit.blurb, Some(permit), &events)
            }
            None => self.record().turn_down(petition_id, status),
        }
        Ok(())
    }
}

/// The time for the next events. The log's never runs backwards, even if the machine's clock does.
pub(super) fn stamp(city: &City) -> f64 {
    now().max(city.log().last().map_or(0.0, |event| event.t))
}

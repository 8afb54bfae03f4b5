//! Taking in a petition, or a call for the City Engineer.

use std::sync::atomic::Ordering;

use super::{Caller, Error, Hall, Refusal, allowance, now, screening, store::Entry};
use crate::wire::{Matter, Receipt, Status};

#[derive(Debug, thiserror::Error)]
pub enum SubmitError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] Error),
}

impl Hall {
    /// Queues a petition, or says why not. Once there is a receipt the petition is on disk.
    pub async fn submit(&self, caller: Caller, typed: &str) -> Result<Receipt, SubmitError> {
        let text = screening::measure(typed).map_err(Refusal::Text)?;
        let resting = self.0.resting.get(&caller.visitor).map(|until| *until - now());
        if let Some(wait) = resting.filter(|&wait| wait > 0.0) {
            return Err(Refusal::VisitorSpent { wait }.into());
        }
        self.hand_in(caller, Matter::Petition, text).await
    }

    /// Queues a call for the City Engineer in the same way.
    pub async fn call_engineer(&self, caller: Caller) -> Result<Receipt, SubmitError> {
        if !self.traffic().await?.is_busy() {
            return Err(Refusal::TrafficFlows.into());
        }
        // Such calls are free, so they must not fill the ledger.
        let version = self.record().with_city(|city, _| city.version());
        if self.0.fruitless.load(Ordering::Relaxed) == version {
            return Err(Refusal::NothingHelps.into());
        }
        self.hand_in(caller, Matter::Fix, String::new()).await
    }

    async fn hand_in(
        &self,
        caller: Caller,
        matter: Matter,
        text: String,
    ) -> Result<Receipt, SubmitError> {
        let hall = self.clone();
        // In a task of its own, or a visitor who hung up could stop it between commit and bell.
        let filing = tokio::spawn(async move { hall.file(&caller, matter, &text).await });
        filing.await.map_err(Error::from)?
    }

    async fn file(
        &self,
        caller: &Caller,
        matter: Matter,
        text: &str,
    ) -> Result<Receipt, SubmitError> {
        let (now, limits, flag) = (now(), self.0.limits, self.screen().check(text).err());
        let mut counter = self.0.store.counter().await?;
        let history = counter.history(caller, now - allowance::WINDOW).await?;
        limits.allow(caller, matter, &history, now).inspect_err(|refusal| {
            if let Refusal::VisitorSpent { wait } = refusal {
                self.0.resting.insert(caller.visitor.clone(), now + wait);
            }
        })?;
        let entry = Entry { caller, matter, text, status: Status::Queued, turn: 0, t: now };
        if let Some(flag) = flag {
            counter.file(&Entry { status: Status::Rejected, ..entry }).await?;
            return Err(Refusal::Text(flag.objection).into());
        }
        let queue = counter.queue().await?;
        if matter == Matter::Fix {
            limits.allow_roadworks(&queue, counter.last_fix().await?, now)?;
        }
        let turn = allowance::next_turn(&queue, &caller.address)?;
        let petition_id = counter.file(&Entry { turn, ..entry }).await?;

        self.0.bell.notify_one();
        // The petition is safe by now, so the visitor gets the receipt whatever else fails.
        if let Err(error) = self.announce_queue().await {
            tracing::warn!("the queue could not be announced: {error}");
        }
        let ahead = queue.iter().filter(|ticket| ticket.turn <= turn).count();
        Ok(Receipt { petition_id, matter, position: ahead + 1 })
    }
}

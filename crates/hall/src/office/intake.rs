//! Taking in a petition, or a call for the City Engineer.

use std::sync::atomic::Ordering;

use super::{
    Caller, Error, Hall, Limits, Refusal, allowance, desk::Desk, now, screening, store::Entry,
};
use crate::wire::{Intake, Matter, Receipt, Status};

#[derive(Debug, thiserror::Error)]
pub enum SubmitError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] Error),
}

/// Who is at the counter. A moderator has no allowance, and needs nobody's approval.
pub struct Applicant {
    pub caller: Caller,
    pub desk: Option<Desk>,
}

impl From<Caller> for Applicant {
    fn from(caller: Caller) -> Self {
        Self { caller, desk: None }
    }
}

impl Hall {
    /// Queues a petition, or says why not. Once there is a receipt the petition is on disk.
    pub async fn submit(
        &self,
        applicant: impl Into<Applicant>,
        typed: &str,
    ) -> Result<Receipt, SubmitError> {
        let applicant = applicant.into();
        let text = screening::measure(typed).map_err(Refusal::Text)?;
        let resting = self.0.resting.get(&applicant.caller.visitor).map(|until| *until - now());
        if let Some(wait) = resting.filter(|&wait| wait > 0.0 && applicant.desk.is_none()) {
            return Err(Refusal::VisitorSpent { wait }.into());
        }
        self.hand_in(applicant, Matter::Petition, text).await
    }

    /// Queues a call for the City Engineer in the same way.
    pub async fn call_engineer(
        &self,
        applicant: impl Into<Applicant>,
    ) -> Result<Receipt, SubmitError> {
        if !self.traffic().await?.is_busy() {
            return Err(Refusal::TrafficFlows.into());
        }
        // Such calls are free, so they must not fill the ledger.
        let version = self.record().with_city(|city, _| city.version());
        if self.0.fruitless.load(Ordering::Relaxed) == version {
            return Err(Refusal::NothingHelps.into());
        }
        self.hand_in(applicant.into(), Matter::Fix, String::new()).await
    }

    async fn hand_in(
        &self,
        applicant: Applicant,
        matter: Matter,
        text: String,
    ) -> Result<Receipt, SubmitError> {
        let hall = self.clone();
        // In a task of its own, or a visitor who hung up could stop it between commit and bell.
        let filing = tokio::spawn(async move { hall.file(&applicant, matter, &text).await });
        filing.await.map_err(Error::from)?
    }

    async fn file(
        &self,
        Applicant { caller, desk }: &Applicant,
        matter: Matter,
        text: &str,
    ) -> Result<Receipt, SubmitError> {
        let (now, is_approved, flag) = (now(), desk.is_some(), self.screen().check(text).err());
        let limits = if is_approved { Limits::Off } else { self.0.limits };
        if !is_approved {
            self.open_to(caller).await?;
        }
        let mut counter = self.0.store.counter().await?;
        let history = counter.history(caller, now - allowance::WINDOW).await?;
        limits.allow(caller, matter, &history, now).inspect_err(|refusal| {
            if let Refusal::VisitorSpent { wait } = refusal {
                self.0.resting.insert(caller.visitor.clone(), now + wait);
            }
        })?;
        let entry = Entry {
            caller,
            matter,
            text,
            status: Status::Queued,
            turn: 0,
            t: now,
            is_approved,
            screening: None,
        };
        if let Some(flag) = flag {
            let screening = Some(&*flag.reason);
            counter.file(&Entry { status: Status::Rejected, screening, ..entry }).await?;
            self.stir();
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

    async fn open_to(&self, caller: &Caller) -> Result<(), SubmitError> {
        if self.rules().intake == Intake::Paused {
            Err(Refusal::Paused.into())
        } else if self.0.store.is_blocked(caller).await? {
            Err(Refusal::Blocked.into())
        } else {
            Ok(())
        }
    }
}

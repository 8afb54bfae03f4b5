//! Taking a petition in.

use super::{
    Caller, Error, Hall, Refusal, allowance, now,
    screening::{self, Objection},
};
use crate::wire::{Receipt, Status};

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
        let (hall, text) = (self.clone(), screening::measure(typed).map_err(Refusal::Text)?);
        // In a task of its own, or a visitor who hung up could stop it between commit and bell.
        let filing = tokio::spawn(async move { hall.file(&caller, &text).await });
        filing.await.map_err(|stopped| Error::Io(stopped.into()))?
    }

    async fn file(&self, caller: &Caller, text: &str) -> Result<Receipt, SubmitError> {
        let now = now();
        let resting = self.0.resting.get(&caller.visitor).map(|until| *until - now);
        if let Some(wait) = resting.filter(|&wait| wait > 0.0) {
            return Err(Refusal::VisitorSpent { wait }.into());
        }
        let offensive = screening::is_offensive(text);

        let mut counter = self.0.store.counter().await?;
        let history = counter.history(caller, now - allowance::WINDOW).await?;
        self.0.limits.allow(caller, &history, now).inspect_err(|refusal| {
            if let Refusal::VisitorSpent { wait } = refusal {
                self.0.resting.insert(caller.visitor.clone(), now + wait);
            }
        })?;
        if offensive {
            counter.file(caller, text, Status::Rejected, 0, now).await?;
            return Err(Refusal::Text(Objection::Offensive).into());
        }
        let queue = counter.queue().await?;
        let turn = allowance::next_turn(&queue, &caller.address)?;
        let petition_id = counter.file(caller, text, Status::Queued, turn, now).await?;

        self.0.bell.notify_one();
        // The petition is safe by now, so the visitor gets the receipt whatever else fails.
        if let Err(error) = self.announce_queue().await {
            tracing::warn!("the queue could not be announced: {error}");
        }
        let ahead = queue.iter().filter(|ticket| ticket.turn <= turn).count();
        Ok(Receipt { petition_id, position: ahead + 1 })
    }
}

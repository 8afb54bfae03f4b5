//! The tables of the moderators' desk.

mod accounts;
mod amendment;
mod expiry;
mod reports;
mod rules;

pub(crate) use accounts::Accounts;
pub(crate) use amendment::Amendment;
use city::PetitionId;
use sqlx::{query, query_as, query_scalar};

use super::{Error, Store, Transaction, begin};
use crate::desk::{Deed, Entry};

/// What a moderator does in one go. None of it is kept unless it is entered in the audit log.
pub(crate) struct Sitting(Transaction);

impl Sitting {
    pub async fn commit(mut self, moderator: &str, deed: &Deed, t: f64) -> Result<(), Error> {
        let insert = query(
            "INSERT INTO audit (t, moderator, deed, petition_id, visitor)
             VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(t).bind(moderator).bind(&deed.sentence);
        insert.bind(deed.petition.map(|id| id.0)).bind(&deed.visitor).execute(&mut *self.0).await?;
        Ok(self.0.commit().await?)
    }

    /// Puts a held petition into the queue's next round. False if it is not held.
    pub async fn approve(&mut self, id: PetitionId) -> Result<bool, Error> {
        let update = query(
            "UPDATE petitions SET status = 'queued', approved = 1, turn = coalesce(
                 (SELECT min(turn) + 1 FROM petitions WHERE status IN ('queued', 'reading')), 0
             ) WHERE id = $1 AND status = 'held'",
        );
        Ok(update.bind(id.0).execute(&mut *self.0).await?.rows_affected() == 1)
    }

    /// False if it is neither held nor in the queue.
    pub async fn refuse(&mut self, id: PetitionId, t: f64) -> Result<bool, Error> {
        let update = query(
            "UPDATE petitions SET status = 'rejected', finished = $1
             WHERE id = $2 AND status IN ('queued', 'reading', 'held')",
        );
        Ok(update.bind(t).bind(id.0).execute(&mut *self.0).await?.rows_affected() == 1)
    }
}

impl Store {
    pub async fn sitting(&self) -> Result<Sitting, Error> {
        begin(&self.writer).await.map(Sitting)
    }

    /// The last entries of the audit log that are numbered under `before`.
    pub async fn audit(&self, before: u32, limit: usize) -> Result<Vec<Entry>, Error> {
        let select = query_as(
            "SELECT id, t, moderator, deed, petition_id, visitor FROM audit
             WHERE id < $1 ORDER BY id DESC LIMIT $2",
        );
        let rows = select.bind(before).bind(limit as i64).fetch_all(&self.readers).await?;
        let entry = |(id, t, moderator, sentence, petition, visitor)| {
            let petition = Option::map(petition, PetitionId);
            Entry { id, t, moderator, deed: Deed { sentence, petition, visitor } }
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn count_held(&self) -> Result<u32, Error> {
        let select = query_scalar("SELECT count(*) FROM petitions WHERE status = 'held'");
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// How many visitors and addresses are behind the last so many petitions.
    pub async fn variety(&self, petitions: u32) -> Result<(u32, u32), Error> {
        let select = query_as(
            "SELECT count(DISTINCT visitor), count(DISTINCT address)
             FROM (SELECT visitor, address FROM petitions ORDER BY id DESC LIMIT $1) AS recent
             WHERE address NOT IN ('', visitor)",
        );
        Ok(select.bind(petitions).fetch_one(&self.readers).await?)
    }
}

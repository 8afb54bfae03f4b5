//! Filing sample petitions, many to a transaction.

use city::PetitionId;
use sqlx::query_scalar;

use super::{Error, Outcome, Store, Transaction, begin, log, queue};
use crate::wire::Matter;

/// The visitor behind every sample. A real one's id is 32 hexadecimal digits.
pub(crate) const SAMPLER: &str = "sample";

pub(crate) struct Batch(Transaction);

impl Store {
    /// Refuses a city that any visitor has petitioned.
    pub async fn batch_of_samples(&self) -> Result<Batch, Error> {
        let mut tx = begin(&self.writer).await?;
        let others =
            query_scalar("SELECT id FROM petitions WHERE visitor < $1 OR visitor > $1 LIMIT 1");
        let other: Option<u32> = others.bind(SAMPLER).fetch_optional(&mut *tx).await?;
        other.map_or(Ok(Batch(tx)), |_| Err(Error::Inhabited))
    }
}

impl Batch {
    pub async fn file(&mut self, matter: Matter, text: &str, t: f64) -> Result<PetitionId, Error> {
        queue::insert_unasked(&mut self.0, None, SAMPLER, matter, text, t).await
    }

    pub async fn finish(&mut self, outcome: &Outcome<'_>) -> Result<(), Error> {
        log::record(&mut self.0, outcome).await
    }

    pub async fn commit(self) -> Result<(), Error> {
        Ok(self.0.commit().await?)
    }
}

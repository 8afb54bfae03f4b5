//! Visitors' reports.

use city::PetitionId;
use sqlx::{query, query_as};

use super::Sitting;
use crate::{
    Caller,
    office::store::{Error, Store, begin, name_of, named},
    wire::Complaint,
};

impl Store {
    /// `may_report` is told how many reports since a time came from this visitor, and from their
    /// address. A visitor's second report of a petition takes the place of the first.
    pub async fn report(
        &self,
        caller: &Caller,
        (id, complaint): (PetitionId, Complaint),
        (since, now): (f64, f64),
        may_report: impl FnOnce(u32, u32) -> bool,
    ) -> Result<bool, Error> {
        let mut tx = begin(&self.writer).await?;
        let select = query_as(
            "SELECT count(*) FILTER (WHERE visitor = $1), count(*) FILTER (WHERE address = $2)
             FROM reports WHERE t > $3",
        );
        let select = select.bind(&caller.visitor).bind(&caller.address).bind(since);
        let (own, shared) = select.fetch_one(&mut *tx).await?;
        if !may_report(own, shared) {
            return Ok(false);
        }
        let insert = query(
            "INSERT INTO reports (petition_id, visitor, address, complaint, t)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (petition_id, visitor)
             DO UPDATE SET complaint = $4, t = $5, settled = 0",
        );
        let insert = insert.bind(id.0).bind(&caller.visitor).bind(&caller.address);
        insert.bind(name_of(complaint)?).bind(now).execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// How many open reports each petition has, by complaint.
    pub async fn open_reports(&self) -> Result<Vec<(PetitionId, Complaint, u32)>, Error> {
        let select = query_as(
            "SELECT petition_id, complaint, count(*) FROM reports WHERE settled = 0
             GROUP BY petition_id, complaint ORDER BY petition_id, complaint",
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        rows.map(|(id, complaint, count)| Ok((PetitionId(id), named(complaint)?, count))).collect()
    }
}

impl Sitting {
    /// Closes a petition's reports. False if none was open.
    pub async fn settle(&mut self, id: PetitionId) -> Result<bool, Error> {
        let update = query("UPDATE reports SET settled = 1 WHERE petition_id = $1 AND settled = 0");
        Ok(update.bind(id.0).execute(&mut *self.0).await?.rows_affected() > 0)
    }
}

//! The queue, which is the pending rows of the petitions table.

use city::PetitionId;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Error, Store, Transaction, begin, status_name, status_named};
use crate::{Caller, office::allowance::Ticket, wire::Status};

macro_rules! tickets {
    ($rest:literal) => {
        concat!("SELECT id, status, visitor, address, turn, submitted FROM petitions ", $rest)
    };
}

type Columns = (u32, String, String, String, i64, f64);

fn ticket((id, status, visitor, address, turn, submitted): Columns) -> Result<Ticket, Error> {
    let (id, status) = (PetitionId(id), status_named(status)?);
    Ok(Ticket { id, status, caller: Caller { visitor, address }, turn, submitted })
}

async fn pending(database: impl SqliteExecutor<'_>) -> Result<Vec<Ticket>, Error> {
    let select = query_as(tickets!("WHERE status IN ('queued', 'reading') ORDER BY turn, id"));
    select.fetch_all(database).await?.into_iter().map(ticket).collect()
}

pub(super) async fn insert(
    tx: &mut Transaction,
    caller: &Caller,
    text: &str,
    status: Status,
    turn: i64,
    t: f64,
) -> Result<PetitionId, Error> {
    let id: u32 = query_scalar(
        "INSERT INTO petitions (status, visitor, address, turn, submitted)
             VALUES ($1, $2, $3, $4, $5) RETURNING id",
    )
    .bind(status_name(status)?)
    .bind(&caller.visitor)
    .bind(&caller.address)
    .bind(turn)
    .bind(t)
    .fetch_one(&mut **tx)
    .await?;
    let words = query("INSERT INTO petition_words (petition_id, text) VALUES ($1, $2)");
    words.bind(id).bind(text).execute(&mut **tx).await?;
    Ok(PetitionId(id))
}

/// One visitor's turn at the counter: nobody else is admitted until it is filed or dropped.
pub(crate) struct Counter(Transaction);

impl Counter {
    pub async fn queue(&mut self) -> Result<Vec<Ticket>, Error> {
        pending(&mut *self.0).await
    }

    /// The caller's pending petition, and all from this visitor or address since a time.
    pub async fn history(&mut self, caller: &Caller, since: f64) -> Result<Vec<Ticket>, Error> {
        let select = query_as(tickets!(
            "WHERE (visitor = $1 AND (submitted > $3 OR status IN ('queued', 'reading')))
                OR (address = $2 AND submitted > $3)
             ORDER BY submitted"
        ));
        let rows = select.bind(&caller.visitor).bind(&caller.address).bind(since);
        rows.fetch_all(&mut *self.0).await?.into_iter().map(ticket).collect()
    }

    pub async fn file(
        mut self,
        caller: &Caller,
        text: &str,
        status: Status,
        turn: i64,
        now: f64,
    ) -> Result<PetitionId, Error> {
        let id = insert(&mut self.0, caller, text, status, turn, now).await?;
        self.0.commit().await?;
        Ok(id)
    }
}

impl Store {
    pub async fn counter(&self) -> Result<Counter, Error> {
        begin(&self.writer).await.map(Counter)
    }

    /// In the order that it will be served.
    pub async fn queue(&self) -> Result<Vec<Ticket>, Error> {
        pending(&self.readers).await
    }

    /// Marks the head of the queue as being read, which after a crash it may be already, and
    /// returns it with its text.
    pub async fn start_next(&self) -> Result<Option<(PetitionId, String)>, Error> {
        let mut tx = begin(&self.writer).await?;
        let Some(id) = pending(&mut *tx).await?.first().map(|head| head.id) else {
            return Ok(None);
        };
        let mark = query("UPDATE petitions SET status = 'reading' WHERE id = $1");
        mark.bind(id.0).execute(&mut *tx).await?;
        let select = query_scalar("SELECT text FROM petition_words WHERE petition_id = $1");
        let text = select.bind(id.0).fetch_one(&mut *tx).await?;
        tx.commit().await?;
        Ok(Some((id, text)))
    }
}

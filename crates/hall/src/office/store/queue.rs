//! The queue, which is the pending rows of the petitions table.

use city::PetitionId;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Error, SAMPLER, Store, Transaction, begin, name_of, named};
use crate::{
    Caller,
    office::allowance::Ticket,
    wire::{Matter, Status},
};

macro_rules! tickets {
    ($rest:literal) => {
        concat!(
            "SELECT id, matter, status, visitor, address, turn, submitted, approved FROM petitions ",
            $rest
        )
    };
}

type Columns = (u32, String, String, String, String, i64, f64, bool);

fn ticket(columns: Columns) -> Result<Ticket, Error> {
    let (id, matter, status, visitor, address, turn, submitted, is_approved) = columns;
    let (id, matter, status) = (PetitionId(id), named(matter)?, named(status)?);
    Ok(Ticket {
        id,
        matter,
        status,
        caller: Caller { visitor, address },
        turn,
        submitted,
        is_approved,
    })
}

async fn pending(database: impl SqliteExecutor<'_>) -> Result<Vec<Ticket>, Error> {
    let select = query_as(tickets!("WHERE status IN ('queued', 'reading') ORDER BY turn, id"));
    select.fetch_all(database).await?.into_iter().map(ticket).collect()
}

/// A new row of the table.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub caller: &'a Caller,
    pub matter: Matter,
    pub text: &'a str,
    pub status: Status,
    pub turn: i64,
    pub t: f64,
    pub is_approved: bool,
    /// Why it is rejected, if it is.
    pub screening: Option<&'a str>,
}

/// With no `id`, it gets the next.
async fn insert(
    tx: &mut Transaction,
    id: Option<PetitionId>,
    entry: &Entry<'_>,
) -> Result<PetitionId, Error> {
    let Entry { caller, matter, text, status, turn, t, is_approved, screening } = *entry;
    let id: u32 = query_scalar(
        "INSERT INTO petitions (id, matter, status, visitor, address, turn, submitted, approved)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
    )
    .bind(id.map(|id| id.0))
    .bind(name_of(matter)?)
    .bind(name_of(status)?)
    .bind(&caller.visitor)
    .bind(&caller.address)
    .bind(turn)
    .bind(t)
    .bind(i64::from(is_approved))
    .fetch_one(&mut **tx)
    .await?;
    let words =
        query("INSERT INTO petition_words (petition_id, text, screening) VALUES ($1, $2, $3)");
    words.bind(id).bind(text).bind(screening).execute(&mut **tx).await?;
    Ok(PetitionId(id))
}

/// A petition that no visitor here made, as being read. Its outcome follows in this transaction.
pub(super) async fn insert_unasked(
    tx: &mut Transaction,
    id: Option<PetitionId>,
    nobody: &str,
    matter: Matter,
    text: &str,
    t: f64,
) -> Result<PetitionId, Error> {
    let caller = &Caller { visitor: nobody.to_owned(), address: nobody.to_owned() };
    let (status, turn, is_approved, screening) = (Status::Reading, 0, false, None);
    insert(tx, id, &Entry { caller, matter, text, status, turn, t, is_approved, screening }).await
}

/// One visitor's turn at the counter: nobody else is admitted until it is filed or dropped.
pub(crate) struct Counter(Transaction);

impl Counter {
    pub async fn queue(&mut self) -> Result<Vec<Ticket>, Error> {
        pending(&mut *self.0).await
    }

    /// The caller's pending petition, and all from this visitor or address since a time. What
    /// a moderator approved is not held against the address.
    pub async fn history(&mut self, caller: &Caller, since: f64) -> Result<Vec<Ticket>, Error> {
        let select = query_as(tickets!(
            "WHERE (visitor = $1 AND (submitted > $3 OR status IN ('queued', 'reading')))
                OR (address = $2 AND submitted > $3 AND approved = 0)
             ORDER BY submitted"
        ));
        let rows = select.bind(&caller.visitor).bind(&caller.address).bind(since);
        rows.fetch_all(&mut *self.0).await?.into_iter().map(ticket).collect()
    }

    /// When a visitor's call for the City Engineer last led to a fix.
    pub async fn last_fix(&mut self) -> Result<Option<f64>, Error> {
        let select = query_scalar(
            "SELECT max(finished) FROM petitions
             WHERE matter = 'fix' AND status = 'granted' AND visitor != $1",
        );
        Ok(select.bind(SAMPLER).fetch_one(&mut *self.0).await?)
    }

    pub async fn file(mut self, entry: &Entry<'_>) -> Result<PetitionId, Error> {
        let id = insert(&mut self.0, None, entry).await?;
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
    /// returns it with its text. During a pause only what a moderator approved is served.
    pub async fn start_next(&self, is_paused: bool) -> Result<Option<(Ticket, String)>, Error> {
        let mut tx = begin(&self.writer).await?;
        let Some(head) =
            pending(&mut *tx).await?.into_iter().find(|it| it.is_approved || !is_paused)
        else {
            return Ok(None);
        };
        let mark = query("UPDATE petitions SET status = 'reading' WHERE id = $1");
        mark.bind(head.id.0).execute(&mut *tx).await?;
        let select = query_scalar("SELECT text FROM petition_words WHERE petition_id = $1");
        let text = select.bind(head.id.0).fetch_one(&mut *tx).await?;
        tx.commit().await?;
        Ok(Some((head, text)))
    }

    /// Takes a petition that is being read out of the queue, as held or rejected.
    pub async fn set_aside(
        &self,
        id: PetitionId,
        status: Status,
        screening: &str,
        t: f64,
    ) -> Result<(), Error> {
        let mut tx = begin(&self.writer).await?;
        let update = query("UPDATE petitions SET status = $1, finished = $2 WHERE id = $3");
        let finished = Some(t).filter(|_| status != Status::Held);
        update.bind(name_of(status)?).bind(finished).bind(id.0).execute(&mut *tx).await?;
        let update = query("UPDATE petition_words SET screening = $1 WHERE petition_id = $2");
        update.bind(screening).bind(id.0).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}

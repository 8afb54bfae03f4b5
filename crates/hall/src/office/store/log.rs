//! Writing and loading the event log.

use std::collections::BTreeSet;

use city::{City, EventId, Names, PetitionId, Site, Violation, Worded, traffic::Study};
use mind::{Advice, Reading};
use serde_json::to_string;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Error, Store, Transaction, begin, name_of};
use crate::{random_id, wire::Status};

/// The committed city with its words.
#[derive(Default)]
pub(crate) struct Stored {
    pub city: City,
    pub names: Names,
    /// How many petitions have been granted, erased ones too.
    pub granted: u32,
}

impl Stored {
    pub fn apply(&mut self, Worded { event, words }: Worded) -> Result<(), Violation> {
        let id = event.id;
        self.city.apply(event)?;
        self.names.extend(words.map(|words| (id, words)));
        Ok(())
    }
}

/// How a petition ended.
pub(crate) struct Outcome<'a> {
    pub petition_id: PetitionId,
    pub status: Status,
    pub finding: Finding<'a>,
    pub events: &'a [Worded],
    pub t: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Finding<'a> {
    Petition {
        reading: &'a Reading,
        quotes: &'a BTreeSet<EventId>,
        sites: &'a [Site],
    },
    Fix {
        study: &'a Study,
        advice: Option<&'a Advice>,
    },
    /// From an archive.
    Erased {
        quotes: &'a BTreeSet<EventId>,
        sites: &'a [Site],
    },
}

/// A city's id and secret.
type Identity = (String, String);

/// None if the database holds no city.
pub(super) async fn identity(database: impl SqliteExecutor<'_>) -> Result<Option<Identity>, Error> {
    Ok(query_as("SELECT id, secret FROM city").fetch_optional(database).await?)
}

/// Founds the city at `t` unless there is one.
pub(super) async fn found_once(mut tx: Transaction, t: f64) -> Result<Identity, Error> {
    if let Some(identity) = identity(&mut *tx).await? {
        return Ok(identity);
    }
    let identity = found(&mut tx, &city::genesis(t)).await?;
    tx.commit().await?;
    Ok(identity)
}

pub(super) async fn found(tx: &mut Transaction, genesis: &[Worded]) -> Result<Identity, Error> {
    let (id, secret) = (random_id()?[..12].to_owned(), random_id()? + &random_id()?);
    let insert = query("INSERT INTO city (id, secret, version) VALUES ($1, $2, 0)");
    insert.bind(&id).bind(&secret).execute(&mut **tx).await?;
    append(tx, genesis).await?;
    Ok((id, secret))
}

pub(super) fn worded(body: &str, words: Option<String>) -> Result<Worded, Error> {
    Ok(Worded { event: serde_json::from_str(body)?, words })
}

/// Adds events to the log, provided that it ends just where they begin.
pub(super) async fn append(tx: &mut Transaction, events: &[Worded]) -> Result<(), Error> {
    let (Some(first), Some(last)) = (events.first(), events.last()) else { return Ok(()) };
    let moved = query("UPDATE city SET version = $1 WHERE version = $2")
        .bind(last.event.id.0)
        .bind(first.event.id.0 - 1)
        .execute(&mut **tx)
        .await?;
    if moved.rows_affected() != 1 {
        return Err(Error::Conflict);
    }
    for Worded { event, words } in events {
        query("INSERT INTO events (id, petition_id, body) VALUES ($1, $2, $3)")
            .bind(event.id.0)
            .bind(event.petition_id.0)
            .bind(to_string(event)?)
            .execute(&mut **tx)
            .await?;
        if let Some(words) = words {
            let insert = query("INSERT INTO event_words (event_id, words) VALUES ($1, $2)");
            insert.bind(event.id.0).bind(words).execute(&mut **tx).await?;
        }
    }
    Ok(())
}

impl Store {
    pub async fn load(&self) -> Result<Stored, Error> {
        let mut tx = self.readers.begin().await?;
        let granted = query_scalar("SELECT count(*) FROM petitions WHERE version > 0");
        let mut stored =
            Stored { granted: granted.fetch_one(&mut *tx).await?, ..Stored::default() };
        let rows: Vec<(String, Option<String>)> = query_as(
            "SELECT body, words FROM events LEFT JOIN event_words ON event_id = id ORDER BY id",
        )
        .fetch_all(&mut *tx)
        .await?;
        for (body, words) in rows {
            stored.apply(worded(&body, words)?)?;
        }
        Ok(stored)
    }

    /// Takes a petition out of the queue and records its events and trace: all of it, or nothing.
    pub async fn finish(&self, outcome: &Outcome<'_>) -> Result<(), Error> {
        let mut tx = begin(&self.writer).await?;
        record(&mut tx, outcome).await?;
        Ok(tx.commit().await?)
    }
}

pub(super) async fn record(tx: &mut Transaction, outcome: &Outcome<'_>) -> Result<(), Error> {
    let id = outcome.petition_id.0;
    let (reading, quotes, sites, study, advice) = match outcome.finding {
        Finding::Petition { reading, quotes, sites } => {
            (Some(reading), Some(quotes), sites, None, None)
        }
        Finding::Fix { study, advice } => (None, None, &[][..], Some(study), advice),
        Finding::Erased { quotes, sites } => (None, Some(quotes), sites, None, None),
    };
    let ended = query(
        "UPDATE petitions SET status = $1, finished = $2, sites = $3, study = $4, version = $5
         WHERE id = $6 AND status = 'reading'",
    )
    .bind(name_of(outcome.status)?)
    .bind(outcome.t)
    .bind(to_string(sites)?)
    .bind(study.map(to_string).transpose()?)
    .bind(outcome.events.last().map(|last| last.event.id.0))
    .bind(id)
    .execute(&mut **tx)
    .await?;
    if ended.rows_affected() != 1 {
        return Err(Error::Conflict);
    }
    append(tx, outcome.events).await?;
    let (prompt, paperwork) = (reading.map(|it| (&it.prompt, &it.paperwork)))
        .or(advice.map(|it| (&it.prompt, &it.paperwork)))
        .unzip();
    query(
        "UPDATE petition_words SET prompt = $1, permit = $2, ruling = $3, paperwork = $4
         WHERE petition_id = $5",
    )
    .bind(prompt.and_then(Option::as_ref))
    .bind(reading.and_then(|it| it.permit.as_ref()).map(to_string).transpose()?)
    .bind(advice.map(|it| to_string(&it.ruling)).transpose()?)
    .bind(paperwork.map(to_string).transpose()?)
    .bind(id)
    .execute(&mut **tx)
    .await?;
    for quoted in quotes.into_iter().flatten() {
        let insert = query("INSERT INTO quotes (event_id, petition_id) VALUES ($1, $2)");
        insert.bind(quoted.0).bind(id).execute(&mut **tx).await?;
    }
    Ok(())
}

//! Rewriting words wherever they are stored.

use std::collections::BTreeMap;

use city::{EventId, Worded};
use serde_json::to_string;
use sqlx::query;

use super::Sitting;
use crate::{
    office::store::{Error, Row, Store, log, traces::search::set_terms},
    wire::Status,
};

/// A moderator's change to the city and its ledger.
pub(crate) struct Amendment {
    pub events: Vec<Worded>,
    /// The events' words from now on.
    pub names: BTreeMap<EventId, Option<String>>,
    /// Each petition as it is to be, with what search finds it by.
    pub rows: Vec<(Row, Option<String>)>,
}

impl Sitting {
    pub async fn amend(
        &mut self,
        Amendment { events, names, rows }: &Amendment,
    ) -> Result<(), Error> {
        log::append(&mut self.0, events).await?;
        for (event, words) in names {
            let delete = query("DELETE FROM event_words WHERE event_id = $1");
            delete.bind(event.0).execute(&mut *self.0).await?;
            if let Some(words) = words {
                let insert = query("INSERT INTO event_words (event_id, words) VALUES ($1, $2)");
                insert.bind(event.0).bind(words).execute(&mut *self.0).await?;
            }
        }
        for (row, _) in rows {
            self.rewrite(row).await?;
        }
        for (row, terms) in rows.iter().rev() {
            if let Some(last_event) = row.last_event {
                set_terms(&mut self.0, last_event, terms.as_deref()).await?;
            }
        }
        Ok(())
    }

    async fn rewrite(&mut self, row: &Row) -> Result<(), Error> {
        if row.status == Status::Erased {
            let erase = query(
                "UPDATE petitions SET status = 'erased', finished = $1, study = NULL WHERE id = $2",
            );
            erase.bind(row.finished).bind(row.id.0).execute(&mut *self.0).await?;
        }
        query(
            "UPDATE petition_words
             SET text = $1, prompt = $2, screening = $3, permit = $4, ruling = $5, paperwork = $6
             WHERE petition_id = $7",
        )
        .bind(&row.text)
        .bind(&row.prompt)
        .bind(&row.screening)
        .bind(row.permit.as_ref().map(to_string).transpose()?)
        .bind(row.ruling.as_ref().map(to_string).transpose()?)
        .bind(row.paperwork.as_ref().map(to_string).transpose()?)
        .bind(row.id.0)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}

impl Store {
    /// Empties the write-ahead log, which keeps pages as they were. A long read, such as an
    /// export, prevents it, and must not be waited for: that would hold up every writer.
    pub async fn shred(&self) -> Result<bool, Error> {
        let mut writer = self.writer.acquire().await?;
        query("PRAGMA busy_timeout = 100").execute(&mut *writer).await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy: Result<bool, _> = checkpoint.fetch_one(&mut *writer).await;
        query("PRAGMA busy_timeout = 5000").execute(&mut *writer).await?;
        Ok(!is_busy?)
    }
}

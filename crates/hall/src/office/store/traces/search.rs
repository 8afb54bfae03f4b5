//! Filling and asking the full-text index.

use city::EventId;
use sqlx::query;

use super::{Error, Row, Store, read};
use crate::office::store::{Transaction, begin};

/// With no terms, the grant leaves the index.
pub(in crate::office::store) async fn set_terms(
    tx: &mut Transaction,
    last_event: EventId,
    terms: Option<&str>,
) -> Result<(), Error> {
    let statement = match terms {
        Some(terms) => {
            query("INSERT OR REPLACE INTO search (terms, rowid) VALUES ($1, -$2)").bind(terms)
        }
        None => query("DELETE FROM search WHERE rowid = -$1"),
    };
    statement.bind(last_event.0).execute(&mut **tx).await?;
    Ok(())
}

impl Store {
    /// The grants after the last in the index, up to the city's `version`, the first first.
    pub async fn unindexed(&self, version: u32, limit: usize) -> Result<Vec<Row>, Error> {
        let select = query(traces!(
            "WHERE version > coalesce((SELECT -rowid FROM search ORDER BY rowid LIMIT 1), 0)
                 AND version <= $1 AND +status = 'granted' ORDER BY version LIMIT $2"
        ));
        let rows = select.bind(version).bind(limit as i64).fetch_all(&self.readers).await?;
        rows.iter().map(read).collect()
    }

    /// Adds the terms of some grants, each by its last event, the first first.
    pub async fn index(&self, grants: &[(EventId, String)]) -> Result<(), Error> {
        let mut tx = begin(&self.writer).await?;
        // FTS5 writes a segment whenever a rowid is lower than the one before.
        for (last_event, terms) in grants.iter().rev() {
            set_terms(&mut tx, *last_event, Some(terms)).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Those of [`Store::granted`] that match an FTS5 query.
    pub async fn matching(&self, terms: &str, below: u32, limit: usize) -> Result<Vec<Row>, Error> {
        let select = query(traces!(
            "WHERE version IN (
                 SELECT -rowid FROM search WHERE search MATCH $1 AND rowid > -$2
                 ORDER BY rowid LIMIT $3
             ) AND +status = 'granted' ORDER BY version DESC"
        ));
        let select = select.bind(terms).bind(below).bind(limit as i64);
        select.fetch_all(&self.readers).await?.iter().map(read).collect()
    }
}

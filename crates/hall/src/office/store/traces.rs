//! Petitions with their words, for the ledger.

use city::{EventId, Paperwork, Permit, PetitionId, Ruling, Site, traffic::Study};
use serde::de::DeserializeOwned;
use sqlx::{Row as _, query, query_scalar, sqlite::SqliteRow};

use super::{Error, Store, named};
use crate::wire::{Matter, Status};

macro_rules! traces {
    ($rest:literal) => {
        concat!(
            "SELECT id, matter, status, visitor, submitted, finished, sites, study, version,
                    approved, text, prompt, screening, permit, ruling, paperwork
             FROM petitions JOIN petition_words ON petition_id = id ",
            $rest
        )
    };
}

mod docket;
pub(super) mod search;

#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub id: PetitionId,
    pub matter: Matter,
    pub status: Status,
    pub visitor: String,
    pub submitted: f64,
    pub finished: Option<f64>,
    pub sites: Vec<Site>,
    pub study: Option<Study>,
    pub last_event: Option<EventId>,
    pub is_approved: bool,
    pub text: String,
    pub prompt: Option<String>,
    pub screening: Option<String>,
    pub permit: Option<Permit>,
    pub ruling: Option<Ruling>,
    pub paperwork: Option<Paperwork>,
}

fn json<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<Option<T>, Error> {
    Ok(row.try_get::<Option<&str>, _>(column)?.map(serde_json::from_str).transpose()?)
}

fn read(row: &SqliteRow) -> Result<Row, Error> {
    Ok(Row {
        id: PetitionId(row.try_get("id")?),
        matter: named(row.try_get("matter")?)?,
        status: named(row.try_get("status")?)?,
        visitor: row.try_get("visitor")?,
        submitted: row.try_get("submitted")?,
        finished: row.try_get("finished")?,
        sites: json(row, "sites")?.unwrap_or_default(),
        study: json(row, "study")?,
        last_event: row.try_get::<Option<u32>, _>("version")?.map(EventId),
        ruling: json(row, "ruling")?,
        is_approved: row.try_get("approved")?,
        text: row.try_get("text")?,
        prompt: row.try_get("prompt")?,
        screening: row.try_get("screening")?,
        permit: json(row, "permit")?,
        paperwork: json(row, "paperwork")?,
    })
}

impl Store {
    pub async fn petition(&self, id: PetitionId) -> Result<Option<Row>, Error> {
        let select = query(traces!("WHERE id = $1")).bind(id.0);
        select.fetch_optional(&self.readers).await?.as_ref().map(read).transpose()
    }

    /// What the visitor behind a petition has lately been granted, oldest first.
    pub async fn earlier_buildings(&self, petition: PetitionId) -> Result<Vec<EventId>, Error> {
        let select = query(
            "SELECT sites FROM petitions
             WHERE visitor = (SELECT visitor FROM petitions WHERE id = $1)
             ORDER BY submitted DESC LIMIT 100",
        );
        let mut buildings = Vec::new();
        for row in select.bind(petition.0).fetch_all(&self.readers).await?.iter().rev() {
            let sites: Option<Vec<Site>> = json(row, "sites")?;
            buildings.extend(sites.into_iter().flatten().map(|site| site.event));
        }
        Ok(buildings)
    }

    /// The city's version once this petition was granted. Only a granted petition has one.
    pub async fn version_after(&self, id: PetitionId) -> Result<Option<u32>, Error> {
        let select = query_scalar("SELECT version FROM petitions WHERE id = $1").bind(id.0);
        Ok(select.fetch_optional(&self.readers).await?.flatten())
    }

    /// Those granted before the city reached version `below`, the last first.
    pub async fn granted(&self, below: u32, limit: usize) -> Result<Vec<Row>, Error> {
        // The plus keeps SQLite to the index that is in this order.
        let select = query(traces!(
            "WHERE version < $1 AND +status = 'granted' ORDER BY version DESC LIMIT $2"
        ));
        let rows = select.bind(below).bind(limit as i64).fetch_all(&self.readers).await?;
        rows.iter().map(read).collect()
    }

    /// A visitor's petitions that are still in the queue or held, the last first.
    pub async fn pending_of(&self, visitor: &str, limit: usize) -> Result<Vec<Row>, Error> {
        let select = query(traces!(
            "WHERE status IN ('queued', 'reading', 'held') AND +visitor = $1 ORDER BY id DESC LIMIT $2"
        ));
        let rows = select.bind(visitor).bind(limit as i64).fetch_all(&self.readers).await?;
        rows.iter().map(read).collect()
    }
}

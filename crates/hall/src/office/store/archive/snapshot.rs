//! All that is public of a city at one moment, read without the lock and without a write.

use std::path::Path;

use city::{EventId, PetitionId, Worded};
use futures::{Stream, StreamExt};
use sqlx::{
    ConnectOptions, Row, SqliteConnection, query, query_scalar,
    sqlite::{SqliteConnectOptions, SqliteRow},
};

use crate::{
    archive::Trace,
    office::store::{Error, MIGRATOR, SAMPLER, is_foreign, log, named, tables},
};

/// A connection in a transaction, which ends when it is dropped.
pub(crate) struct Snapshot(SqliteConnection);

impl Snapshot {
    /// It needs only the tables of the first migration, so an older database will do as it is.
    pub async fn take(path: &Path) -> Result<Self, Error> {
        Self::connect(path).await.map_err(|error| error.opening(path, "reading"))
    }

    async fn connect(path: &Path) -> Result<Self, Error> {
        if !path.try_exists()? || path.is_dir() {
            return Err(Error::NoCity(path.to_owned()));
        }
        let options = SqliteConnectOptions::new().filename(path).read_only(true);
        let mut database = options.connect().await?;
        query("BEGIN").execute(&mut database).await?;
        let tables = tables(&mut database).await?;
        if is_foreign(&tables) {
            return Err(Error::Foreign(path.to_owned()));
        }
        if tables.is_empty() || log::identity(&mut database).await?.is_none() {
            return Err(Error::NoCity(path.to_owned()));
        }
        let schema = query_scalar("SELECT max(version) FROM _sqlx_migrations");
        if !MIGRATOR.version_exists(schema.fetch_one(&mut database).await?) {
            return Err(Error::Newer);
        }
        Ok(Self(database))
    }

    /// The highest number that any petition has had.
    pub async fn last_petition(&mut self) -> Result<u32, Error> {
        let select = query_scalar("SELECT seq FROM sqlite_sequence WHERE name = 'petitions'");
        Ok(select.fetch_optional(&mut self.0).await?.unwrap_or(0))
    }

    /// Every event, and with a petition's last one its trace. Only a granted petition has a version.
    pub fn log(&mut self) -> impl Stream<Item = Result<(Worded, Option<Trace>), Error>> + Unpin {
        let select = query(
            "SELECT body, words, petitions.id, matter, visitor = $1 AS sample, status = 'erased' AS erased,
                    submitted, finished,
                    sites, study, text, permit, ruling, paperwork, quoted
             FROM events
             LEFT JOIN event_words ON event_id = events.id
             LEFT JOIN petitions ON version = events.id
             LEFT JOIN petition_words ON petition_words.petition_id = petitions.id
             LEFT JOIN (
                 SELECT petition_id, '[' || string_agg(CAST(event_id AS TEXT), ',') || ']' AS quoted
                 FROM quotes GROUP BY petition_id
             ) AS quoting ON quoting.petition_id = petitions.id
             ORDER BY events.id",
        );
        select.bind(SAMPLER).fetch(&mut self.0).map(|row| {
            let row = row?;
            let worded = log::worded(row.try_get("body")?, row.try_get("words")?)?;
            let id: Option<u32> = row.try_get("id")?;
            Ok((worded, id.map(|id| trace(PetitionId(id), &row)).transpose()?))
        })
    }
}

fn trace(petition_id: PetitionId, row: &SqliteRow) -> Result<Trace, Error> {
    let json = |column| row.try_get::<Option<&str>, _>(column).map(|it| it.unwrap_or("null"));
    let quoted: Option<Vec<u32>> = serde_json::from_str(json("quoted")?)?;
    Ok(Trace {
        petition_id,
        matter: named(row.try_get("matter")?)?,
        sample: row.try_get("sample")?,
        erased: row.try_get("erased")?,
        submitted: row.try_get("submitted")?,
        finished: row.try_get("finished")?,
        text: row.try_get("text")?,
        permit: serde_json::from_str(json("permit")?)?,
        sites: serde_json::from_str(json("sites")?)?,
        quotes: quoted.into_iter().flatten().map(EventId).collect(),
        study: serde_json::from_str(json("study")?)?,
        ruling: serde_json::from_str(json("ruling")?)?,
        paperwork: serde_json::from_str(json("paperwork")?)?,
    })
}

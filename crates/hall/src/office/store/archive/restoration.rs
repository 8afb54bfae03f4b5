//! Filling an empty database in one transaction, which founds the city too. However it ends, the
//! database holds the whole city or none.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use city::Worded;
use mind::{Advice, Reading};
use sqlx::{SqlitePool, query};

use super::Snapshot;
use crate::{
    archive::Trace,
    office::store::{
        Error, Finding, Outcome, SAMPLER, Transaction, begin, claim, log, migrated, queue,
    },
    wire::Status,
};

/// The visitor behind every imported petition but the samples. No cookie has this id.
const IMPORTED: &str = "imported";

pub(crate) struct Restoration {
    tx: Transaction,
    writer: SqlitePool,
    /// The database, if it was made for this.
    created: Option<PathBuf>,
    _lock: File,
}

impl Restoration {
    pub async fn begin(path: &Path) -> Result<Self, Error> {
        Self::connect(path).await.map_err(|error| error.opening(path, "writing"))
    }

    async fn connect(path: &Path) -> Result<Self, Error> {
        let created = path.symlink_metadata().is_err().then(|| path.to_owned());
        let lock = claim(path)?;
        // Opening a city for writing would migrate it, so the first look is read-only.
        if Snapshot::take(path).await.is_ok() {
            return Err(Error::Occupied(path.to_owned()));
        }
        let writer = migrated(path).await?;
        let mut tx = begin(&writer).await?;
        if log::identity(&mut *tx).await?.is_some() {
            return Err(Error::Occupied(path.to_owned()));
        }
        Ok(Self { tx, writer, created, _lock: lock })
    }

    /// New petitions will be numbered from after `last_petition`.
    pub async fn found(&mut self, events: &[Worded], last_petition: u32) -> Result<(), Error> {
        log::found(&mut self.tx, events).await?;
        let reserve = query("INSERT INTO sqlite_sequence (name, seq) VALUES ('petitions', $1)");
        reserve.bind(last_petition).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn grant(&mut self, events: &[Worded], trace: Trace) -> Result<(), Error> {
        let Trace { petition_id, matter, text, permit, sites, paperwork, .. } = trace;
        let (id, nobody) = (Some(petition_id), if trace.sample { SAMPLER } else { IMPORTED });
        queue::insert_unasked(&mut self.tx, id, nobody, matter, &text, trace.submitted).await?;

        let (reading, advice, quotes, sites) = (&mut None, &mut None, &trace.quotes, &sites);
        let finding = match (paperwork, trace.study.as_ref().zip(trace.ruling)) {
            (Some(paperwork), Some((study, ruling))) => Finding::Fix {
                study,
                advice: Some(advice.insert(Advice { ruling, paperwork, prompt: None })),
            },
            (Some(paperwork), None) => Finding::Petition {
                reading: reading.insert(Reading { permit, paperwork, prompt: None }),
                quotes,
                sites,
            },
            (None, _) => Finding::Erased { quotes, sites },
        };
        let status = if trace.erased { Status::Erased } else { Status::Granted };
        log::record(
            &mut self.tx,
            &Outcome { petition_id, status, finding, events, t: trace.finished },
        )
        .await
    }

    /// The words that it changed were restored as they are today.
    pub async fn amend(&mut self, events: &[Worded]) -> Result<(), Error> {
        log::append(&mut self.tx, events).await
    }

    /// Closing moves the city from the write-ahead log into the one file.
    pub async fn commit(self) -> Result<(), Error> {
        self.tx.commit().await?;
        self.writer.close().await;
        Ok(())
    }

    /// If tidying up fails, the database still holds no city.
    pub async fn abandon(self) {
        _ = self.tx.rollback().await;
        self.writer.close().await;
        _ = self.created.map(fs::remove_file);
    }
}

//! The database. All SQL is in this folder, as runtime queries.

mod archive;
mod desk;
mod log;
mod queue;
mod samples;
mod traces;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

pub(super) use archive::{Restoration, Snapshot};
pub(super) use desk::{Accounts, Amendment, Sitting};
pub(super) use log::{Finding, Outcome, Stored};
pub(super) use queue::Entry;
pub(super) use samples::{Batch, SAMPLER};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    ConnectOptions, Connection, Sqlite, SqliteConnection, SqlitePool,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
pub(super) use traces::Row;

type Transaction = sqlx::Transaction<'static, Sqlite>;

static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database {} cannot be opened for {purpose}: {cause}", path.display())]
    Open { path: PathBuf, purpose: &'static str, cause: String },
    #[error("there is no city in {}: set CITY_DATABASE to the file of one", .0.display())]
    NoCity(PathBuf),
    #[error("the database {} holds a city, and has been left as it is: set CITY_DATABASE to a new file", .0.display())]
    Occupied(PathBuf),
    #[error("the database {} is in use by another nemocity", .0.display())]
    InUse(PathBuf),
    #[error("the database {} belongs to some other program, and has been left as it is", .0.display())]
    Foreign(PathBuf),
    #[error("the database was written by a newer nemocity, and has been left as it is")]
    Newer,
    #[error("the database failed: {0}")]
    Sql(#[from] sqlx::Error),
    #[error("the database holds a record that cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("the stored log is damaged: {0}")]
    Damaged(#[from] city::Violation),
    #[error(
        "this city has visitors’ petitions, so no samples are grown in it: set CITY_DATABASE to a new file"
    )]
    Inhabited,
    #[error("the city was changed by another writer")]
    Conflict,
    #[error("a task stopped part-way: {0}")]
    Stopped(#[from] tokio::task::JoinError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// Names the database, where the cause alone would not.
    fn opening(self, path: &Path, purpose: &'static str) -> Self {
        let cause = match self {
            Self::Io(cause) => cause.to_string(),
            Self::Sql(sqlx::Error::Database(cause)) => cause.message().to_owned(),
            Self::Sql(cause) => cause.to_string(),
            other => return other,
        };
        Self::Open { path: path.to_owned(), purpose, cause }
    }
}

pub(super) struct Store {
    /// SQLite has one writer. Waiting for it here is fair, and quicker than SQLite's own polling.
    writer: SqlitePool,
    readers: SqlitePool,
    city_id: String,
    secret: String,
    /// Keeps a second server off the file. The system releases it however this process ends.
    _lock: File,
}

impl Store {
    /// If the database holds no city, one is founded at `founded`.
    pub async fn open(path: &Path, founded: f64) -> Result<Self, Error> {
        Self::connect(path, founded).await.map_err(|error| error.opening(path, "writing"))
    }

    async fn connect(path: &Path, founded: f64) -> Result<Self, Error> {
        let lock = claim(path)?;
        let writer = migrated(path).await?;
        let (city_id, secret) = log::found_once(begin(&writer).await?, founded).await?;
        let readers = pool(4).connect_with(options(path).read_only(true)).await?;
        Ok(Self { writer, readers, city_id, secret, _lock: lock })
    }

    /// Moves the write-ahead log into the one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    pub fn city_id(&self) -> &str {
        &self.city_id
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }
}

/// Makes sure that the database can be written, creating it if need be, and locks it.
fn claim(path: &Path) -> Result<File, Error> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    // It holds the signing secret and petitions that were never made public.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false);
    if !path.exists() {
        options.open(path)?;
    }
    // Every link to the database must lead to the same lock.
    let lock = options.open(path.canonicalize()?.with_added_extension("lock"))?;
    match lock.try_lock() {
        // Only now: closing a file drops SQLite's own locks on it, anywhere in this process.
        Ok(()) => Ok(options.open(path).map(|_| lock)?),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.to_owned())),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The writer of a database that has been claimed, with its tables up to date.
async fn migrated(path: &Path) -> Result<SqlitePool, Error> {
    let mut database = SqliteConnectOptions::new().filename(path).connect().await?;
    let tables = tables(&mut database).await?;
    database.close().await?;
    if is_foreign(&tables) {
        return Err(Error::Foreign(path.to_owned()));
    }
    let writer = pool(1).connect_with(options(path)).await?;
    match MIGRATOR.run(&writer).await {
        Ok(()) => Ok(writer),
        Err(MigrateError::VersionMissing(_)) => Err(Error::Newer),
        Err(other) => Err(sqlx::Error::from(other).into()),
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        // A receipt promises that the petition outlives even a power cut.
        .synchronous(SqliteSynchronous::Full)
        // Otherwise erased words stay in the file's free pages.
        .pragma("secure_delete", "on")
}

fn pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new().max_connections(size).test_before_acquire(false)
}

async fn tables(database: &mut SqliteConnection) -> Result<Vec<String>, Error> {
    let select =
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != '_sqlx_migrations'";
    Ok(sqlx::query_scalar(select).fetch_all(database).await?)
}

/// Whether there are tables, and no city's among them.
fn is_foreign(tables: &[String]) -> bool {
    !tables.is_empty() && !tables.iter().any(|table| table == "petition_words")
}

/// A transaction that holds the write lock from its first read.
async fn begin(writer: &SqlitePool) -> Result<Transaction, Error> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}

/// A status or a matter is stored under its name on the wire.
fn name_of(variant: impl Serialize) -> Result<String, Error> {
    Ok(serde_json::from_value(serde_json::to_value(variant)?)?)
}

fn named<T: DeserializeOwned>(name: String) -> Result<T, Error> {
    Ok(serde_json::from_value(name.into())?)
}

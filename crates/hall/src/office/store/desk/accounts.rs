//! Moderators and their logins.

use std::{fs::File, path::Path};

use sqlx::{SqlitePool, query, query_as, query_scalar};

use super::Sitting;
use crate::{
    Caller,
    office::store::{Error, Store, begin, claim, migrated, options, pool},
};

/// The database as `nemocity moderator` opens it, whether or not it is being served.
pub(crate) struct Accounts {
    writer: SqlitePool,
    _lock: Option<File>,
}

impl Accounts {
    pub async fn open(path: &Path) -> Result<Self, Error> {
        Self::connect(path).await.map_err(|error| error.opening(path, "writing"))
    }

    async fn connect(path: &Path) -> Result<Self, Error> {
        Ok(match claim(path) {
            Ok(lock) => Self { writer: migrated(path).await?, _lock: Some(lock) },
            Err(Error::InUse(_)) => {
                Self { writer: pool(1).connect_with(options(path)).await?, _lock: None }
            }
            Err(other) => return Err(other),
        })
    }

    pub async fn sitting(&self) -> Result<Sitting, Error> {
        begin(&self.writer).await.map(Sitting)
    }

    pub async fn names(&self) -> Result<Vec<String>, Error> {
        Ok(query_scalar("SELECT name FROM moderators ORDER BY id").fetch_all(&self.writer).await?)
    }

    pub async fn close(self) {
        self.writer.close().await;
    }
}

impl Sitting {
    /// False if there is one with this id.
    pub async fn appoint(&mut self, id: &str, name: &str, password: &str) -> Result<bool, Error> {
        let insert = query("INSERT INTO moderators VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let done = insert.bind(id).bind(name).bind(password).execute(&mut *self.0).await?;
        Ok(done.rows_affected() == 1)
    }

    /// Their logins go too. False if there is none with this id.
    pub async fn discharge(&mut self, id: &str) -> Result<bool, Error> {
        let delete = query("DELETE FROM moderators WHERE id = $1");
        Ok(delete.bind(id).execute(&mut *self.0).await?.rows_affected() == 1)
    }

    /// Opens a login, and forgets the knock that led to it. False if the password has changed.
    pub async fn admit(
        &mut self,
        (knock, visitor): (i64, &str),
        token: &str,
        password: &str,
        expires: f64,
    ) -> Result<bool, Error> {
        query("DELETE FROM knocks WHERE id = $1").bind(knock).execute(&mut *self.0).await?;
        let insert = query(
            "INSERT INTO familiars SELECT $1, id FROM moderators WHERE password = $2
             ON CONFLICT DO NOTHING",
        );
        insert.bind(visitor).bind(password).execute(&mut *self.0).await?;
        let insert =
            query("INSERT INTO logins SELECT $1, id, $2 FROM moderators WHERE password = $3");
        let done = insert.bind(token).bind(expires).bind(password).execute(&mut *self.0).await?;
        Ok(done.rows_affected() == 1)
    }

    /// Ends a login, or all of the same moderator's.
    pub async fn revoke(&mut self, token: &str, everywhere: bool) -> Result<(), Error> {
        let delete = query(
            "DELETE FROM logins WHERE token = $1
                 OR ($2 AND moderator = (SELECT moderator FROM logins WHERE token = $1))",
        );
        delete.bind(token).bind(everywhere).execute(&mut *self.0).await?;
        Ok(())
    }
}

impl Store {
    pub async fn has_moderators(&self) -> Result<bool, Error> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM moderators)");
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// A moderator's name, and the hash of their password.
    pub async fn moderator(&self, id: &str) -> Result<Option<(String, String)>, Error> {
        let select = query_as("SELECT name, password FROM moderators WHERE id = $1");
        Ok(select.bind(id).fetch_optional(&self.readers).await?)
    }

    /// The name of the moderator whose login this is, while it lasts.
    pub async fn signed_in(&self, token: &str, now: f64) -> Result<Option<String>, Error> {
        let select = query_scalar(
            "SELECT name FROM logins JOIN moderators ON id = moderator
             WHERE token = $1 AND expires > $2",
        );
        Ok(select.bind(token).bind(now).fetch_optional(&self.readers).await?)
    }

    /// Counts an attempt to sign in before it is checked, so that a burst cannot outrun the count.
    /// `may_try` is told how many since a time came from this address, and from all. A browser
    /// that has signed in before is counted apart, or any pupil could lock a teacher out.
    pub async fn knock(
        &self,
        caller: &Caller,
        (since, now): (f64, f64),
        may_try: impl FnOnce(u32, u32) -> bool,
    ) -> Result<Option<i64>, Error> {
        let mut tx = begin(&self.writer).await?;
        query("DELETE FROM knocks WHERE t <= $1").bind(since).execute(&mut *tx).await?;
        let select = query_scalar("SELECT visitor FROM familiars WHERE visitor = $1");
        let familiar = select.bind(&caller.visitor).fetch_optional(&mut *tx).await?;
        let address: &String = familiar.as_ref().unwrap_or(&caller.address);
        let select = query_as("SELECT count(*) FILTER (WHERE address = $1), count(*) FROM knocks");
        let (own, all) = select.bind(address).fetch_one(&mut *tx).await?;
        if !may_try(own, all) {
            return Ok(None);
        }
        let insert = query_scalar("INSERT INTO knocks (address, t) VALUES ($1, $2) RETURNING id");
        let id = insert.bind(address).bind(now).fetch_one(&mut *tx).await?;
        tx.commit().await?;
        Ok(Some(id))
    }
}

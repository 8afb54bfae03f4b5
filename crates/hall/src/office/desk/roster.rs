//! Adding and removing moderators, which takes the database's file and no login.

use std::path::Path;

use city::text;

use super::{
    Deed, Denial,
    access::{hash, id_of},
};
use crate::{Error, now, office::store::Accounts};

const MAX_NAME: usize = 32;
const PASSWORD: std::ops::RangeInclusive<usize> = 10..=200;
/// Who the audit log says it was. No moderator's name can be this long.
const HOST: &str = "the host, on the server’s command line";

pub struct Roster(Accounts);

impl Roster {
    /// The city may be being served, or not be founded yet.
    pub async fn open(database: &Path) -> Result<Self, Error> {
        Accounts::open(database).await.map(Self)
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    pub async fn names(&self) -> Result<Vec<String>, Error> {
        self.0.names().await
    }

    /// `password` is asked for only once the name is known to be free.
    pub async fn add(
        &self,
        name: &str,
        password: impl FnOnce() -> std::io::Result<String>,
    ) -> Result<(), Denial> {
        let name = text::tidy(name);
        if !(1..=MAX_NAME).contains(&text::length(&name)) {
            return Err(Denial::Unfit(format!("a name has 1 to {MAX_NAME} characters")));
        }
        let taken = || {
            Denial::Moot(format!(
                "{name} is a moderator already; to change the password, remove them first"
            ))
        };
        if self.names().await?.iter().any(|other| id_of(other) == id_of(&name)) {
            return Err(taken());
        }
        let password = password().map_err(Error::from)?;
        if !PASSWORD.contains(&text::length(&text::tidy(&password))) {
            let (least, most) = PASSWORD.into_inner();
            return Err(Denial::Unfit(format!("a password has {least} to {most} characters")));
        }
        let hash = hash(&password)?;
        let mut sitting = self.0.sitting().await?;
        if !sitting.appoint(&id_of(&name), &name, &hash).await? {
            return Err(taken());
        }
        Ok(sitting.commit(HOST, &Deed::new(format!("Added the moderator {name}")), now()).await?)
    }

    /// It signs them out everywhere.
    pub async fn remove(&self, name: &str) -> Result<(), Denial> {
        let (name, mut sitting) = (text::tidy(name), self.0.sitting().await?);
        if !sitting.discharge(&id_of(&name)).await? {
            return Err(Denial::Moot(format!("there is no moderator called {name}")));
        }
        Ok(sitting.commit(HOST, &Deed::new(format!("Removed the moderator {name}")), now()).await?)
    }
}

//! What moderators have laid down: the intake, the lists, and who is blocked.

use city::PetitionId;
use sqlx::{query, query_as, query_scalar};

use super::Sitting;
use crate::{
    Caller,
    desk::{Block, Lists},
    office::store::{Error, Store, name_of, named},
    wire::Intake,
};

impl Store {
    pub async fn intake(&self) -> Result<Intake, Error> {
        named(query_scalar("SELECT intake FROM city").fetch_one(&self.readers).await?)
    }

    pub async fn lists(&self) -> Result<Lists, Error> {
        let list = |name: &'static str| {
            let select = query_scalar("SELECT entry FROM lists WHERE list = $1 ORDER BY entry");
            select.bind(name).fetch_all(&self.readers)
        };
        Ok(Lists { blocked: list("blocked").await?, allowed: list("allowed").await? })
    }

    /// The latest first.
    pub async fn blocks(&self) -> Result<Vec<Block>, Error> {
        let select = query_as("SELECT visitor, address IS NOT NULL, t FROM blocks ORDER BY t DESC");
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        Ok(rows.map(|(visitor, with_address, t)| Block { visitor, with_address, t }).collect())
    }

    pub async fn is_blocked(&self, caller: &Caller) -> Result<bool, Error> {
        let select =
            query_scalar("SELECT EXISTS (SELECT 1 FROM blocks WHERE visitor = $1 OR address = $2)");
        Ok(select.bind(&caller.visitor).bind(&caller.address).fetch_one(&self.readers).await?)
    }
}

impl Sitting {
    pub async fn set_intake(&mut self, intake: Intake) -> Result<(), Error> {
        query("UPDATE city SET intake = $1").bind(name_of(intake)?).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_lists(&mut self, Lists { blocked, allowed }: &Lists) -> Result<(), Error> {
        query("DELETE FROM lists").execute(&mut *self.0).await?;
        for (list, entries) in [("blocked", blocked), ("allowed", allowed)] {
            for entry in entries {
                let insert = query("INSERT INTO lists (list, entry) VALUES ($1, $2)");
                insert.bind(list).bind(entry).execute(&mut *self.0).await?;
            }
        }
        Ok(())
    }

    /// A visitor's last address, which is empty once it has expired. None if they have never
    /// petitioned.
    pub async fn last_address(&mut self, visitor: &str) -> Result<Option<String>, Error> {
        let select = query_scalar(
            "SELECT address FROM petitions WHERE visitor = $1 AND address != visitor
             ORDER BY submitted DESC LIMIT 1",
        );
        Ok(select.bind(visitor).fetch_optional(&mut *self.0).await?)
    }

    /// Returns the petitions that the block covers and that city hall has not finished with.
    pub async fn block(
        &mut self,
        visitor: &str,
        address: Option<&str>,
        t: f64,
    ) -> Result<Vec<PetitionId>, Error> {
        let insert = query(
            "INSERT INTO blocks (visitor, address, t) VALUES ($1, $2, $3)
             ON CONFLICT (visitor) DO UPDATE SET address = $2, t = $3",
        );
        insert.bind(visitor).bind(address).bind(t).execute(&mut *self.0).await?;
        let select = query_scalar(
            "SELECT id FROM petitions WHERE status IN ('queued', 'reading', 'held')
                 AND (+visitor = $1 OR (+address = $2 AND approved = 0))",
        );
        let ids = select.bind(visitor).bind(address).fetch_all(&mut *self.0).await?;
        Ok(ids.into_iter().map(PetitionId).collect())
    }

    /// False if they were not blocked.
    pub async fn unblock(&mut self, visitor: &str) -> Result<bool, Error> {
        let delete = query("DELETE FROM blocks WHERE visitor = $1");
        Ok(delete.bind(visitor).execute(&mut *self.0).await?.rows_affected() == 1)
    }
}

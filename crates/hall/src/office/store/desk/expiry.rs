//! Forgetting what is kept only for a while.

use sqlx::query;

use crate::office::store::{Error, Store, begin};

const DAY: f64 = 86_400.0;

/// Each statement, and the age in seconds from which it applies.
const EXPIRIES: [(&str, f64); 7] = [
    // Samples and imports have a word in place of a hash.
    ("UPDATE petitions SET address = '' WHERE length(address) = 32 AND submitted < $1", 2.0 * DAY),
    ("UPDATE reports SET address = '' WHERE address != '' AND t < $1", 2.0 * DAY),
    ("DELETE FROM reports WHERE settled = 1 AND t < $1", 2.0 * DAY),
    ("UPDATE blocks SET address = NULL WHERE address IS NOT NULL AND t < $1", DAY),
    ("DELETE FROM knocks WHERE t < $1", DAY / 24.0),
    ("DELETE FROM logins WHERE expires < $1", 0.0),
    (
        "UPDATE petitions SET status = 'rejected', finished = submitted
         WHERE status = 'held' AND submitted < $1",
        7.0 * DAY,
    ),
];

impl Store {
    pub async fn expire(&self, now: f64) -> Result<(), Error> {
        let mut tx = begin(&self.writer).await?;
        for (statement, age) in EXPIRIES {
            query(statement).bind(now - age).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }
}

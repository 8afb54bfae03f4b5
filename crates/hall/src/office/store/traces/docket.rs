//! Finding petitions of any status, for moderators.

use city::{EventId, PetitionId};
use futures::{Stream, StreamExt};
use sqlx::{QueryBuilder, Sqlite, query_as, query_scalar};

use super::{Error, Row, Store, read};
use crate::desk::{Scope, Tray};

impl Store {
    /// The first `limit` to be `wanted`, of those in a tray and a scope that are numbered under
    /// `before`. `terms` is an FTS5 query, which only what is granted has to meet. The newest
    /// come first, but for what is held, which is a queue.
    pub async fn docket(
        &self,
        (tray, scope, terms): (Tray, Option<&Scope>, Option<&str>),
        before: u32,
        wanted: impl Fn(&Row) -> bool,
        limit: usize,
    ) -> Result<Vec<Row>, Error> {
        let mut select = QueryBuilder::<Sqlite>::new(traces!("WHERE id < "));
        select.push_bind(before).push(match tray {
            Tray::All => "",
            Tray::Held => " AND status = 'held'",
            Tray::Reported => " AND id IN (SELECT petition_id FROM reports WHERE settled = 0)",
            Tray::Rejected => " AND status = 'rejected'",
            Tray::Repaired => r#" AND paperwork NOT LIKE '%"repairs":[]%'"#,
            Tray::Erased => " AND status = 'erased'",
        });
        match scope {
            Some(Scope::Petition(id)) => _ = select.push(" AND id = ").push_bind(id.0),
            Some(Scope::Visitor(visitor)) => _ = select.push(" AND visitor = ").push_bind(visitor),
            Some(&Scope::Span { from, to }) => {
                select.push(" AND submitted BETWEEN ").push_bind(from).push(" AND ").push_bind(to);
            }
            None => {}
        }
        if let Some(terms) = terms {
            // Naming the ids spares a walk through every grant.
            select.push(
                " AND id IN (SELECT id FROM petitions WHERE version IS NULL UNION ALL
                             SELECT id FROM search JOIN petitions ON version = -search.rowid
                             WHERE search MATCH ",
            );
            select.push_bind(terms).push(")");
        }
        let order = if tray == Tray::Held { " ORDER BY id" } else { " ORDER BY id DESC" };
        let mut rows = select.push(order).build().fetch(&self.readers);
        let mut found = Vec::new();
        while found.len() < limit
            && let Some(row) = rows.next().await
        {
            found.extend(Some(read(&row?)?).filter(&wanted));
        }
        Ok(found)
    }

    /// The petitions whose prompt or hints repeat an event's words.
    pub async fn quoting(&self, event: EventId) -> Result<Vec<PetitionId>, Error> {
        let select = query_scalar("SELECT petition_id FROM quotes WHERE event_id = $1");
        let ids = select.bind(event.0).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(PetitionId).collect())
    }

    pub fn texts_after(
        &self,
        id: PetitionId,
    ) -> impl Stream<Item = Result<(PetitionId, String), Error>> + Unpin {
        let select =
            query_as("SELECT petition_id, text FROM petition_words WHERE petition_id > $1");
        let rows = select.bind(id.0).fetch(&self.readers);
        rows.map(|row| Ok(row.map(|(id, text)| (PetitionId(id), text))?))
    }
}

//! Keeping the search index up with the city. It follows the commits and is no part of them, so
//! whatever writes a grant need not know of it.

use city::{City, EventId};

use super::Terms;
use crate::{
    office::{Error, Hall, store::Row},
    wire::Matter,
};

/// Petitions to a transaction, which holds up the database's one writer.
const BATCH: usize = 1000;

impl Hall {
    /// Indexes every grant that has been published and is not yet in the index.
    pub(in crate::office) async fn index_ledger(&self) -> Result<(), Error> {
        let (store, version) = (&self.0.store, self.record().overview().version);
        let mut indexed = self.0.indexed.lock().await;
        while *indexed < version {
            let rows = store.unindexed(version, BATCH).await?;
            let entry = |row: &Row| {
                let terms = self
                    .record()
                    .with_city(|city, names| index_terms(city, row, |id| names.get(&id)));
                Some((row.last_event?, terms))
            };
            store.index(&Vec::from_iter(rows.iter().filter_map(entry))).await?;
            if rows.len() < BATCH {
                *indexed = version;
            }
        }
        Ok(())
    }
}

pub(in crate::office) fn index_terms<'a>(
    city: &City,
    row: &Row,
    name: impl Fn(EventId) -> Option<&'a String>,
) -> String {
    let mut terms = Terms::default();
    terms.add_words(&row.text);
    if let Some(permit) = &row.permit {
        terms.add_words(&permit.blurb);
        permit.buildings.iter().for_each(|order| terms.add_words(&order.what));
    }
    if let Some(ruling) = &row.ruling {
        terms.add_words(&ruling.blurb);
        terms.add_words(&ruling.diagnosis);
    }
    for placed in row.sites.iter().filter_map(|site| city.placed(site.event)) {
        let (kind, cell) = (placed.building.kind, placed.building.lot.first());
        terms.add_words(name(placed.event.id).map_or("", String::as_str));
        terms.add_words(kind.spec().id);
        terms.add_building(Some(kind), city.neighbourhood_at(cell).map(|(id, _)| id));
    }
    if row.matter == Matter::Fix {
        terms.add_fix();
    }
    terms.add_visitor(&row.visitor);
    terms.row()
}

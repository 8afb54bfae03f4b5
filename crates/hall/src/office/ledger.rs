//! Reading the ledger. A trace is public once it is granted, and its petitioner's alone until then.

use city::{City, Names, PetitionId, Site};

use super::{
    Error, Hall,
    store::{Row, SAMPLER},
};
use crate::wire::{Built, LedgerPage, Matter, Status, Trace, nothing_to_fix};

impl Hall {
    /// None for a petition that does not exist, and for one that `visitor` may not see.
    pub async fn trace(
        &self,
        id: PetitionId,
        visitor: Option<&str>,
    ) -> Result<Option<Trace>, Error> {
        let row = self.0.store.petition(id).await?;
        let visible = |row: &Row| row.status == Status::Granted || Some(&*row.visitor) == visitor;
        Ok(row.filter(visible).map(|row| self.complete(row)))
    }

    /// Up to `length` granted petitions from before the given one.
    pub async fn ledger(
        &self,
        before: Option<PetitionId>,
        length: usize,
    ) -> Result<LedgerPage, Error> {
        let mut rows = self.0.store.granted(before, length + 1).await?;
        let more = rows.len() > length;
        rows.truncate(length);
        let next = rows.last().filter(|_| more).map(|row| row.id);
        Ok(LedgerPage { petitions: rows.into_iter().map(|row| self.complete(row)).collect(), next })
    }

    /// Adds what the city itself knows: today's names, the addresses and the place in the queue.
    fn complete(&self, row: Row) -> Trace {
        let record = self.record();
        let built = |city: &City, names: &Names| {
            let sites = row.sites.iter().enumerate();
            sites.map(|(n, &site)| built(city, names, site, &row, n)).collect::<Option<Vec<_>>>()
        };
        let fix = row.last_event.filter(|_| row.matter == Matter::Fix);
        let is_shown = fix.is_none_or(|id| id.0 <= record.overview().version);
        let buildings = record.with_city(built).filter(|_| is_shown);
        // For a moment a grant is committed and not yet published: it is still being read.
        let status = if buildings.is_some() { row.status } else { Status::Reading };
        let reason = match &row.study {
            Some(study) => (status == Status::Declined).then(|| nothing_to_fix(study)),
            None => status.reason(),
        };
        Trace {
            petition_id: row.id,
            matter: row.matter,
            status,
            position: record.queue().position(row.id).filter(|_| status.is_pending()),
            reason: reason.map(str::to_owned),
            sample: row.visitor == SAMPLER,
            text: row.text,
            submitted: row.submitted,
            finished: row.finished,
            permit: row.permit,
            paperwork: row.paperwork,
            buildings: buildings.unwrap_or_default(),
            study: row.study,
            ruling: row.ruling,
            fix,
        }
    }
}

/// The repair to the hint of a permit's `n`th building.
fn shortfall(row: &Row, n: usize) -> Option<String> {
    let field = format!("buildings[{n}].near");
    row.paperwork.as_ref()?.repairs.iter().find(|it| it.field == field).map(|it| it.note.clone())
}

fn built(city: &City, names: &Names, site: Site, row: &Row, n: usize) -> Option<Built> {
    let building = city.placed(site.event)?.building;
    Some(Built {
        event: site.event,
        kind: building.kind,
        name: names.get(&site.event).cloned().unwrap_or_else(|| building.kind.label().to_owned()),
        vibe: row.permit.as_ref().and_then(|permit| permit.buildings.get(n)?.vibe.clone()),
        address: city::address(building),
        neighbourhood: city
            .neighbourhood_at(building.lot.first())
            .and_then(|(id, _)| names.get(&id).cloned()),
        shortfall: shortfall(row, n),
        beside: site.beside.and_then(|neighbour| names.get(&neighbour).cloned()),
    })
}

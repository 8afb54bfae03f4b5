//! Reading the ledger. A trace is public once it is granted, and its petitioner's alone until then.

mod index;
mod terms;

use city::{City, EventId, Names, PetitionId, Site, text};

pub(super) use self::{index::index_terms, terms::Terms};
use super::{
    Error, Hall,
    store::{Row, SAMPLER},
};
use crate::wire::{BadSearch, Built, LedgerPage, Matter, Search, Status, Trace, nothing_to_fix};

impl Hall {
    /// None for a petition that does not exist, and for one that `visitor` may not see. One that
    /// was granted and then erased is public still, with no words.
    pub async fn trace(
        &self,
        id: PetitionId,
        visitor: Option<&str>,
    ) -> Result<Option<Trace>, Error> {
        let row = self.0.store.petition(id).await?;
        let visible = |row: &Row| row.last_event.is_some() || Some(&*row.visitor) == visitor;
        Ok(row.filter(visible).map(|row| self.complete(row)))
    }

    /// Up to `length` granted petitions from before the given one.
    pub async fn ledger(
        &self,
        before: Option<PetitionId>,
        length: usize,
    ) -> Result<LedgerPage, Error> {
        let search = Search { before, ..Search::default() };
        Ok(self.search(&search, None, length).await?.unwrap_or_default())
    }

    /// Up to `length` granted petitions that meet a search. Without a `visitor` none is "mine".
    pub async fn search(
        &self,
        search: &Search,
        visitor: Option<&str>,
        length: usize,
    ) -> Result<Result<LedgerPage, BadSearch>, Error> {
        let store = &self.0.store;
        let words = search.words.as_deref().unwrap_or_default();
        if text::length(words) > Search::MAX_CHARACTERS {
            return Ok(Err(BadSearch::TooLong));
        }
        let mut terms = Terms::of(words);
        if terms.is_empty() && search.words.is_some() {
            return Ok(Err(BadSearch::NoWords));
        }
        let named = search.neighbourhood.as_deref().map(|name| self.neighbourhood(name));
        let neighbourhood = match named.transpose() {
            Ok(id) => id,
            Err(unknown) => return Ok(Err(unknown)),
        };
        let below = match search.before {
            // What is committed and not yet published is left for the next request.
            None => self.record().overview().version + 1,
            Some(id) => match store.version_after(id).await? {
                Some(version) => version,
                None => return Ok(Err(BadSearch::NoSuchPlace(id))),
            },
        };
        let visitor = visitor.filter(|_| search.mine);
        let mut rows = if search.mine && visitor.is_none() {
            Vec::new()
        } else if search.is_filtered() {
            terms.add_building(search.kind, neighbourhood);
            if search.fixes {
                terms.add_fix();
            }
            if let Some(visitor) = visitor {
                terms.add_visitor(visitor);
            }
            self.index_ledger().await?;
            store.matching(&terms.query(), below, length + 1).await?
        } else {
            store.granted(below, length + 1).await?
        };
        let more = rows.len() > length;
        rows.truncate(length);
        let next = rows.last().filter(|_| more).map(|row| row.id);
        let petitions = rows.into_iter().map(|row| self.complete(row)).collect();
        Ok(Ok(LedgerPage { petitions, next }))
    }

    /// Up to `length` of a visitor's own petitions that are still in the queue, or held.
    pub async fn pending(&self, visitor: &str, length: usize) -> Result<Vec<Trace>, Error> {
        let rows = self.0.store.pending_of(visitor, length).await?;
        Ok(rows.into_iter().map(|row| self.complete(row)).collect())
    }

    /// The event that founded the neighbourhood of this name.
    fn neighbourhood(&self, name: &str) -> Result<EventId, BadSearch> {
        let found = self.record().with_city(|city, names| {
            let find = |is_it: &dyn Fn(&str) -> bool| {
                let mut ids = city.neighbourhoods().iter().map(|&(id, _)| id);
                ids.find(|id| names.get(id).is_some_and(|it| is_it(it)))
            };
            // Folding a large city's names takes longer than the search, so it is the last resort.
            let folded = text::fold(name);
            find(&|it| it.eq_ignore_ascii_case(name))
                .or_else(|| find(&|it| text::fold(it) == folded))
        });
        found.ok_or(BadSearch::NoSuchNeighbourhood)
    }

    /// Adds what the city itself knows: today's names, the addresses and the place in the queue.
    pub(super) fn complete(&self, row: Row) -> Trace {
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
            Some(study) if status == Status::Declined => Some(nothing_to_fix(study)),
            _ => status.reason(),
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
        neighbour: site.beside.and_then(|id| Some(city.event(id)?.petition_id)),
        demolished: city.building(site.event).is_none(),
        beside: site.beside.and_then(|neighbour| names.get(&neighbour).cloned()),
    })
}

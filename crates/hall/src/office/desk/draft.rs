//! Drawing up an amendment: what a moderator asked for, and then every copy of the names that go.
//!
//! A petition has a copy if its prompt or a hint quoted the building, or if its text cites the
//! name. A model may have put that copy into another name, which others have quoted in their turn.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    io,
};

use aho_corasick::AhoCorasick;
use city::{Action, Author, City, Event, EventId, PetitionId, Redaction, Worded, text};
use futures::TryStreamExt;

use super::papers::{STRUCK, as_quoted_by, name_field, remark, retitle, strike};
use crate::{
    Error, Hall, now,
    office::{
        ledger::index_terms,
        store::{Amendment, Row},
        worker::stamp,
    },
    wire::{Matter, Status},
};

pub(super) struct Draft<'a> {
    hall: &'a Hall,
    rows: BTreeMap<PetitionId, Row>,
    names: BTreeMap<EventId, Option<String>>,
    actions: Vec<Action>,
    going: Vec<Going>,
}

/// A name that is going.
struct Going {
    petition: PetitionId,
    building: EventId,
    redaction: Redaction,
    /// Whether it is wholly from the clerk's stock, which names other buildings the same.
    is_stock: bool,
}

impl Going {
    fn of(row: &Row, building: EventId, redaction: Redaction) -> Self {
        let index = row.sites.iter().position(|site| site.event == building).unwrap_or_default();
        let author = row.paperwork.as_ref().map(|paperwork| {
            let credit = paperwork.credits.iter().find(|it| it.field == name_field(index));
            credit.map_or(&paperwork.author, |credit| &credit.by)
        });
        let is_stock = match author {
            Some(Author::Engine) => true,
            Some(Author::Clerk) => !redaction.is_echoed_in(&row.text),
            _ => false,
        };
        Self { petition: row.id, building, redaction, is_stock }
    }
}

impl<'a> Draft<'a> {
    pub fn new(hall: &'a Hall) -> Self {
        let (rows, names, actions, going) = Default::default();
        Self { hall, rows, names, actions, going }
    }

    fn name(&self, event: EventId) -> Option<String> {
        let stored = || self.hall.record().with_city(|_, names| names.get(&event).cloned());
        self.names.get(&event).cloned().unwrap_or_else(stored)
    }

    pub fn erase(&mut self, row: Row) {
        let fix = row.last_event.filter(|_| row.matter == Matter::Fix);
        for event in row.sites.iter().map(|site| site.event).chain(fix) {
            let name = self.name(event);
            if name.is_none() && row.status == Status::Erased {
                continue;
            }
            let name = name.filter(|_| fix.is_none());
            self.going.extend(name.map(|name| Going::of(&row, event, Redaction::of(&name))));
            self.names.insert(event, None);
            self.actions.push(Action::Erase { event });
        }
        let erased = Row {
            status: Status::Erased,
            finished: row.finished.or(Some(now())),
            text: String::new(),
            prompt: None,
            screening: None,
            permit: None,
            paperwork: None,
            study: None,
            ruling: None,
            ..row
        };
        self.rows.insert(erased.id, erased);
    }

    /// False if it is not standing.
    pub fn demolish(&mut self, event: EventId) -> bool {
        let stands = self.hall.record().with_city(|city, _| city.building(event).is_some());
        self.actions.extend(stands.then_some(Action::Demolish { event }));
        stands
    }

    /// False if that is its name.
    pub fn rename(&mut self, mut row: Row, event: EventId, name: &str) -> bool {
        let old = self.name(event);
        if old.as_deref() == Some(name) {
            return false;
        }
        let others = row.sites.iter().filter(|site| site.event != event);
        let kept = Vec::from_iter(others.filter_map(|site| self.name(site.event))).join(" ");
        let old = old.map(|old| Redaction::of(&old).sparing(name));
        self.going.extend(old.clone().map(|old| Going::of(&row, event, old)));
        retitle(&mut row, event, name, old.map(|old| old.sparing(&kept)));
        self.names.insert(event, Some(name.to_owned()));
        self.actions.push(Action::Rename { event });
        self.rows.insert(row.id, row);
        true
    }

    /// With the number of other petitions whose public words it changes.
    pub async fn finish(mut self) -> Result<(Amendment, usize), Error> {
        let (store, mut changed) = (&self.hall.0.store, BTreeMap::new());
        let mut copies = self.citations().await?;
        for Going { building: event, redaction, .. } in std::mem::take(&mut self.going) {
            copies
                .extend(store.quoting(event).await?.into_iter().map(|id| (id, redaction.clone())));
        }
        while let Some((id, redaction)) = copies.pop() {
            if let Entry::Vacant(vacant) = self.rows.entry(id) {
                store.petition(id).await?.map(|row| vacant.insert(row));
            }
            let Some(row) = self.rows.get_mut(&id) else { continue };
            let (redaction, before) = (as_quoted_by(row, redaction), row.clone());
            strike(row, &redaction);
            if (Row { prompt: row.prompt.clone(), ..before }) != *row {
                remark(row, "permit", STRUCK);
                changed.insert(id, row.sites.first().map(|site| site.event));
            }
            for site in row.sites.clone() {
                let Some(old) = self.name(site.event) else { continue };
                let new = redaction.strike(&old);
                if new != old {
                    self.names.insert(site.event, Some(new));
                    self.announce(site.event);
                    let quoters = store.quoting(site.event).await?;
                    copies.extend(quoters.into_iter().map(|id| (id, redaction.clone())));
                }
            }
        }
        changed.values().flatten().for_each(|&event| self.announce(event));
        let Self { hall, rows, names, actions, .. } = self;
        let amendment = hall.record().with_city(|city, stored| {
            let name = |id| names.get(&id).map_or_else(|| stored.get(&id), Option::as_ref);
            let indexed = |row: Row| {
                let terms = (row.status == Status::Granted).then(|| index_terms(city, &row, name));
                (row, terms)
            };
            let rows = rows.into_values().map(indexed).collect();
            Amendment { events: events(city, actions), names, rows }
        });
        Ok((amendment, changed.len()))
    }

    /// The later petitions whose text has one of the names.
    async fn citations(&self) -> Result<Vec<(PetitionId, Redaction)>, Error> {
        let mut citations = Vec::new();
        let coined = Vec::from_iter(self.going.iter().filter(|it| !it.is_stock));
        let Some(first) = coined.iter().map(|it| it.petition).min() else { return Ok(citations) };
        let clues = coined.iter().flat_map(|it| it.redaction.clues());
        let clues = AhoCorasick::builder().ascii_case_insensitive(true).build(clues);
        let clues = clues.map_err(io::Error::other)?;
        let mut texts = self.hall.0.store.texts_after(first);
        while let Some((id, text)) = texts.try_next().await? {
            let folded = if text.is_ascii() { String::new() } else { text::fold(&text) };
            let found = [&text, &folded].into_iter().flat_map(|it| clues.find_overlapping_iter(it));
            let found = BTreeSet::from_iter(found.map(|it| it.pattern().as_usize() / 2));
            let found = found.into_iter().map(|index| coined[index]);
            let cited = found.filter(|it| it.petition < id && it.redaction.is_cited_in(&text));
            citations.extend(cited.map(|it| (id, it.redaction.clone())));
        }
        Ok(citations)
    }

    /// Has open pages fetch a building's words again.
    fn announce(&mut self, event: EventId) {
        if !self.actions.contains(&Action::Rename { event }) {
            self.actions.push(Action::Rename { event });
        }
    }
}

/// Each is filed under the petition that it amends.
fn events(city: &City, actions: Vec<Action>) -> Vec<Worded> {
    let t = stamp(city);
    let event = |(id, action): (u32, Action)| {
        let &Event { petition_id, seed, .. } = city.event(action.target()?)?;
        Some(Worded { event: Event { id: EventId(id), petition_id, action, seed, t }, words: None })
    };
    (city.version() + 1..).zip(actions).filter_map(event).collect()
}

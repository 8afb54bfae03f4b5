//! Drawing up an amendment: what a moderator asked for, and then every copy of the names that go.
//!
//! A petition has a copy if its prompt or a hint quoted the building, or if its text cites the
//! name. A model may have put that copy into another name, which others have quoted in their turn.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    io,
};

use aho_corasick::AhoCorasick;
use city::{
    Action, Author, City, Credit, Event, EventId, Permit, PetitionId, Redaction, Repair, Worded,
    text,
};
use futures::TryStreamExt;

use crate::{
    Error, Hall, now,
    office::{
        ledger::index_terms,
        store::{Amendment, Row},
        worker::stamp,
    },
    wire::{Matter, Status},
};

const RENAMED: &str = "A moderator renamed it, and struck out whatever was dropped from the name.";
const STRUCK: &str = "A moderator has struck out a name that this petition quoted.";

pub(super) struct Draft<'a> {
    hall: &'a Hall,
    rows: BTreeMap<PetitionId, Row>,
    names: BTreeMap<EventId, Option<String>>,
    actions: Vec<Action>,
    /// The names that are going, each with the petition and the building that had it.
    going: Vec<(PetitionId, EventId, Redaction)>,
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
            self.going.extend(
                name.filter(|_| fix.is_none()).map(|it| (row.id, event, Redaction::of(&it))),
            );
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
        retitle(&mut row, event, name, old.clone().map(|old| old.sparing(&kept)));
        self.going.extend(old.map(|old| (row.id, event, old)));
        self.names.insert(event, Some(name.to_owned()));
        self.actions.push(Action::Rename { event });
        self.rows.insert(row.id, row);
        true
    }

    /// With the number of other petitions whose public words it changes.
    pub async fn finish(mut self) -> Result<(Amendment, usize), Error> {
        let (store, mut changed) = (&self.hall.0.store, BTreeMap::new());
        let mut copies = self.citations().await?;
        for (_, event, redaction) in std::mem::take(&mut self.going) {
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
        let Some(first) = self.going.iter().map(|it| it.0).min() else { return Ok(citations) };
        let clues = self.going.iter().flat_map(|it| it.2.clues());
        let clues = AhoCorasick::builder().ascii_case_insensitive(true).build(clues);
        let clues = clues.map_err(io::Error::other)?;
        let mut texts = self.hall.0.store.texts_after(first);
        while let Some((id, text)) = texts.try_next().await? {
            let folded = if text.is_ascii() { String::new() } else { text::fold(&text) };
            let found = [&text, &folded].into_iter().flat_map(|it| clues.find_overlapping_iter(it));
            let found = BTreeSet::from_iter(found.map(|it| it.pattern().as_usize() / 2));
            let found = found.into_iter().map(|index| &self.going[index]);
            let cited = found.filter(|it| it.0 < id && it.2.is_cited_in(&text));
            citations.extend(cited.map(|it| (id, it.2.clone())));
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

/// A word that the petitioner used for their own ends is theirs, though the name has it too.
fn as_quoted_by(row: &Row, redaction: Redaction) -> Redaction {
    let mut hints = row.permit.iter().flat_map(|it| &it.buildings).flat_map(|it| &it.near);
    let means_it = redaction.is_cited_in(&row.text) || hints.any(|it| redaction.is_echoed_in(it));
    if means_it { redaction } else { redaction.sparing(&row.text) }
}

fn strike(row: &mut Row, redaction: &Redaction) {
    // However common a name is, a prompt had it from that building.
    row.prompt = row.prompt.as_ref().map(|it| redaction.replace(it, Redaction::MARK));
    let permit = row.permit.iter_mut().flat_map(|Permit { blurb, buildings }| {
        let orders = buildings.iter_mut().flat_map(|it| {
            [&mut it.what, &mut it.name].into_iter().chain(&mut it.near).chain(&mut it.vibe)
        });
        orders.chain([blurb])
    });
    let paperwork = row.paperwork.iter_mut().flat_map(|it| {
        let notes = it.repairs.iter_mut().map(|it| &mut it.note);
        notes.filter(|note| ![RENAMED, STRUCK].contains(&note.as_str())).chain([&mut it.raw])
    });
    let own = [&mut row.text].into_iter().chain(&mut row.prompt).chain(&mut row.screening);
    for words in own.chain(permit).chain(paperwork) {
        *words = redaction.strike(words);
    }
}

/// Puts a new name on a building's permit and in its blurb, and strikes the old one from the rest.
fn retitle(row: &mut Row, event: EventId, name: &str, old: Option<Redaction>) {
    // It stands for the new name while the old one is struck.
    const PLACE: &str = "\u{fffc}";
    if let Some(old) = old {
        row.permit.iter_mut().for_each(|it| it.blurb = old.replace(&it.blurb, PLACE));
        strike(row, &old);
    }
    let index = row.sites.iter().position(|site| site.event == event);
    let (Some(index), Some(permit)) = (index, &mut row.permit) else { return };
    permit.blurb = text::truncate(&permit.blurb.replace(PLACE, name), Permit::MAX_BLURB).to_owned();
    if let Some(order) = permit.buildings.get_mut(index) {
        name.clone_into(&mut order.name);
    }
    let field = format!("buildings[{index}].name");
    remark(row, &field, RENAMED);
    if let Some(paperwork) = &mut row.paperwork {
        paperwork.credits.retain(|credit| credit.field != field);
        paperwork.credits.push(Credit { field, by: Author::Moderator });
    }
}

/// Paperwork that is no longer just what its author wrote says so.
fn remark(row: &mut Row, field: &str, note: &str) {
    let repair = Repair { field: field.to_owned(), note: note.to_owned() };
    if let Some(paperwork) = row.paperwork.as_mut().filter(|it| !it.repairs.contains(&repair)) {
        paperwork.repairs.push(repair);
    }
}

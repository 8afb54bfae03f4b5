//! What a moderator reads.

use city::{PetitionId, Worded, text};

use super::{Block, Denial, Desk, Entry, Lists, MOST_UNDONE, Scope};
use crate::{
    Error,
    office::{ledger::Terms, store::Row},
    screening::Flag,
    wire::{BadSearch, Complaint, Intake, Matter, Search, Status, Trace},
};

const PAGE_LENGTH: usize = 40;
/// Among this many petitions, so many visitors at one address suggest a proxy that is not trusted.
const RECENT: u32 = 50;
const CROWD: u32 = 5;

/// Which traces to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tray {
    #[default]
    All,
    Held,
    Reported,
    Rejected,
    Repaired,
    Erased,
}

impl Tray {
    pub const ALL: [Self; 6] =
        [Self::All, Self::Held, Self::Reported, Self::Rejected, Self::Repaired, Self::Erased];

    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sift {
    pub tray: Tray,
    pub visitor: Option<String>,
    pub words: Option<String>,
    pub before: Option<PetitionId>,
}

/// A trace, with all that only moderators see of it.
pub struct Case {
    pub trace: Trace,
    pub visitor: String,
    pub is_blocked: bool,
    pub is_approved: bool,
    pub screening: Option<String>,
    pub prompt: Option<String>,
    /// The open ones, counted.
    pub reports: Vec<(Complaint, u32)>,
}

impl Case {
    /// Samples and imports have no visitor to block.
    pub fn has_visitor(&self) -> bool {
        super::short(&self.visitor) != self.visitor
    }
}

/// A page of cases.
pub struct Docket {
    pub cases: Vec<Case>,
    pub next: Option<PetitionId>,
}

/// What an undo would take.
pub struct Preview {
    pub cases: Vec<Case>,
    /// Whether there are older ones, for another undo.
    pub has_more: bool,
}

/// What every page of the desk shows.
pub struct Outlook {
    pub moderator: String,
    pub intake: Intake,
    pub held: u32,
    pub reported: u32,
    pub shares_one_address: bool,
    /// It moves on whenever a page of the desk may be out of date.
    pub revision: u64,
}

impl Desk {
    pub async fn outlook(&self) -> Result<Outlook, Error> {
        let (store, revision) = (&self.hall.0.store, *self.hall.0.revision.borrow());
        let (visitors, addresses) = store.variety(RECENT).await?;
        let reports = store.open_reports().await?;
        Ok(Outlook {
            moderator: self.moderator.clone(),
            intake: self.hall.rules().intake,
            held: store.count_held().await?,
            reported: reports.chunk_by(|a, b| a.0 == b.0).count() as u32,
            shares_one_address: visitors >= CROWD && addresses == 1,
            revision,
        })
    }

    /// Waits until the [`Outlook::revision`] is another.
    pub async fn changed_from(&self, revision: u64) {
        _ = self.hall.0.revision.subscribe().wait_for(|&now| now != revision).await;
    }

    pub async fn docket(&self, sift: &Sift) -> Result<Docket, Denial> {
        let words = sift.words.as_deref().unwrap_or_default();
        if text::length(words) > Search::MAX_CHARACTERS {
            return Err(Denial::Unfit(BadSearch::TooLong.to_string()));
        }
        let terms = Terms::of(words);
        if terms.is_empty() && sift.words.is_some() {
            return Err(Denial::Unfit(BadSearch::NoWords.to_string()));
        }
        self.hall.index_ledger().await?;
        let query = sift.words.as_ref().map(|_| terms.query());
        let scope = sift.visitor.clone().map(Scope::Visitor);
        // What is not public is not in the index.
        let wanted = |row: &Row| row.status == Status::Granted || terms.are_all_in(&row.text);
        let (filters, before) = (
            (sift.tray, scope.as_ref(), query.as_deref()),
            sift.before.map_or(u32::MAX, |id| id.0),
        );
        let mut rows = self.hall.0.store.docket(filters, before, wanted, PAGE_LENGTH + 1).await?;
        let next = rows.split_off(rows.len().min(PAGE_LENGTH)).first().and(rows.last());
        let next = next.filter(|_| sift.tray != Tray::Held);
        Ok(Docket { next: next.map(|row| row.id), cases: self.cases(rows).await? })
    }

    pub async fn case(&self, id: PetitionId) -> Result<Option<Case>, Error> {
        let row = self.hall.0.store.petition(id).await?;
        Ok(self.cases(Vec::from_iter(row)).await?.pop())
    }

    /// A petition's own events, and moderators' amendments to them.
    pub fn events(&self, id: PetitionId) -> Vec<Worded> {
        self.hall.record().with_city(|city, names| {
            let own = city.log().iter().filter(|event| event.petition_id == id);
            own.map(|it| Worded { event: it.clone(), words: names.get(&it.id).cloned() }).collect()
        })
    }

    pub async fn preview(&self, scope: &Scope) -> Result<Preview, Error> {
        let mut rows = self.undoable(scope, u32::MAX, MOST_UNDONE + 1).await?;
        let has_more = !rows.split_off(rows.len().min(MOST_UNDONE)).is_empty();
        Ok(Preview { cases: self.cases(rows).await?, has_more })
    }

    /// Those that have left something in the city, or yet may. Roads are never taken up, so a fix
    /// is not among them.
    pub(super) async fn undoable(
        &self,
        scope: &Scope,
        before: u32,
        limit: usize,
    ) -> Result<Vec<Row>, Error> {
        let record = self.hall.record();
        let stands = |row: &Row| {
            record.with_city(|city, _| row.sites.iter().any(|it| city.building(it.event).is_some()))
        };
        let wanted = |row: &Row| match row.status {
            _ if row.matter == Matter::Fix => false,
            Status::Erased => stands(row),
            status => !status.came_to_nothing(),
        };
        self.hall.0.store.docket((Tray::All, Some(scope), None), before, wanted, limit).await
    }

    async fn cases(&self, rows: Vec<Row>) -> Result<Vec<Case>, Error> {
        let (reports, blocks) = (self.hall.0.store.open_reports().await?, self.blocks().await?);
        let case = |mut row: Row| Case {
            visitor: row.visitor.clone(),
            is_blocked: blocks.iter().any(|block| block.visitor == row.visitor),
            is_approved: row.is_approved,
            screening: row.screening.take(),
            prompt: row.prompt.take(),
            reports: reports.iter().filter(|it| it.0 == row.id).map(|it| (it.1, it.2)).collect(),
            trace: self.hall.complete(row),
        };
        Ok(rows.into_iter().map(case).collect())
    }

    /// A page of the audit log, and where the next begins.
    pub async fn audit(&self, before: Option<u32>) -> Result<(Vec<Entry>, Option<u32>), Error> {
        let entries = self.hall.0.store.audit(before.unwrap_or(u32::MAX), PAGE_LENGTH).await?;
        let next = entries.last().map(|entry| entry.id).filter(|&id| id > 1);
        Ok((entries, next))
    }

    pub async fn blocks(&self) -> Result<Vec<Block>, Error> {
        self.hall.0.store.blocks().await
    }

    pub async fn lists(&self) -> Result<Lists, Error> {
        self.hall.0.store.lists().await
    }

    /// What the word lists, with this city's own, make of a text.
    pub fn try_out(&self, words: &str) -> Result<(), Flag> {
        self.hall.screen().check(text::truncate(&text::tidy(words), text::MAX_PETITION))
    }
}

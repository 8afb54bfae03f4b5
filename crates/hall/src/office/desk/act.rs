//! All that a moderator can do. Each act is one transaction, with its line of the audit log.

use city::{EventId, Order, PetitionId, text};

use super::{Deed, Denial, Desk, Lists, Scope, draft::Draft, short, some};
use crate::{
    Error, now,
    office::store::{Row, Sitting},
    wire::{Intake, Status},
};

/// An undo holds up the queue, so a longer one is done in parts.
pub const MOST_UNDONE: usize = 1000;

pub enum Act {
    Approve(PetitionId),
    Refuse(PetitionId),
    /// Closes a petition's reports, and leaves it as it is.
    Dismiss(PetitionId),
    Rename {
        building: EventId,
        name: String,
    },
    Erase(PetitionId),
    Demolish(EventId),
    /// Erases and demolishes what was granted, and refuses what is pending. `through` is the last
    /// petition that the moderator was shown.
    Undo {
        scope: Scope,
        through: PetitionId,
    },
    Block {
        visitor: String,
        with_address: bool,
    },
    Unblock(String),
    SetIntake(Intake),
    SetLists(Lists),
}

/// An act that is under way.
struct Session<'a> {
    desk: &'a Desk,
    sitting: Sitting,
    draft: Draft<'a>,
    /// The petitions whose visitors are waiting to hear.
    refused: Vec<PetitionId>,
}

impl Desk {
    /// Once it returns, the act is on disk and every viewer has been sent it.
    pub async fn act(self, act: Act) -> Result<Deed, Denial> {
        // In a task of its own, or a moderator who hung up could stop it between commit and news.
        tokio::spawn(async move { self.carry_out(act).await }).await.map_err(Error::from)?
    }

    async fn carry_out(&self, act: Act) -> Result<Deed, Denial> {
        let (hall, office) = (&self.hall, &self.hall.0);
        let _pen = office.pen.lock().await;
        // With every grant in the index and none on its way there, old words cannot follow these.
        hall.index_ledger().await?;
        let (sitting, draft) = (office.store.sitting().await?, Draft::new(hall));
        let mut session = Session { desk: self, sitting, draft, refused: Vec::new() };
        let mut deed = session.perform(act).await?;

        let Session { mut sitting, draft, refused, .. } = session;
        let (amendment, quoters) = draft.finish().await?;
        if quoters > 0 {
            deed.sentence +=
                &format!(", and struck the name from {}", some(quoters, "other petition"));
        }
        sitting.amend(&amendment).await?;
        if let Err(error) = sitting.commit(&self.moderator, &deed, now()).await {
            hall.recover().await;
            return Err(error.into());
        }
        let has_erased = !amendment.rows.is_empty();
        hall.record().amend(amendment.names, amendment.events);
        refused.into_iter().for_each(|id| hall.record().turn_down(id, Status::Rejected));
        hall.read_rules().await?;
        hall.announce_queue().await?;
        office.bell.notify_one();
        if has_erased {
            hall.shred().await;
        }
        Ok(deed)
    }
}

impl Session<'_> {
    async fn perform(&mut self, act: Act) -> Result<Deed, Denial> {
        match act {
            Act::Approve(id) => {
                ensure(self.sitting.approve(id).await?, id, "is not being held")?;
                Ok(about(id, "Approved"))
            }
            Act::Refuse(id) => {
                ensure(self.refuse(id).await?, id, "is not waiting")?;
                Ok(about(id, "Refused"))
            }
            Act::Dismiss(id) => {
                ensure(self.sitting.settle(id).await?, id, "has no open report")?;
                Ok(about(id, "Dismissed the reports of"))
            }
            Act::Rename { building, name } => self.rename(building, &name).await,
            Act::Erase(id) => {
                let row = self.open(id).await?;
                ensure(row.status != Status::Erased, id, "is erased already")?;
                self.refuse(id).await?;
                self.draft.erase(row);
                Ok(about(id, "Erased the words of"))
            }
            Act::Demolish(building) => {
                let id = self.open_building(building).await?.id;
                ensure(self.draft.demolish(building), id, "has no such building standing")?;
                Ok(about(id, "Demolished a building of"))
            }
            Act::Undo { scope, through } => self.undo(scope, through).await,
            Act::Block { visitor, with_address } => self.block(visitor, with_address).await,
            Act::Unblock(visitor) => match self.sitting.unblock(&visitor).await? {
                true => Ok(towards(visitor, "Unblocked", "")),
                false => Err(Denial::Moot("That visitor is not blocked.".to_owned())),
            },
            Act::SetIntake(intake) => {
                self.sitting.set_intake(intake).await?;
                Ok(Deed::new(match intake {
                    Intake::Open => "Opened petitions",
                    Intake::Holding => "Began to hold every petition for approval",
                    Intake::Paused => "Paused petitions",
                }))
            }
            Act::SetLists(lists) => {
                self.sitting.set_lists(&lists).await?;
                let (blocked, allowed) = (lists.blocked.len(), lists.allowed.len());
                Ok(Deed::new(format!("Saved the lists: {blocked} blocked, {allowed} allowed")))
            }
        }
    }

    /// A petition that is about to be dealt with, which answers its reports.
    async fn open(&mut self, id: PetitionId) -> Result<Row, Denial> {
        let row = self.desk.hall.0.store.petition(id).await?;
        self.sitting.settle(id).await?;
        row.ok_or_else(|| Denial::Moot(format!("There is no petition no. {}.", id.0)))
    }

    async fn open_building(&mut self, building: EventId) -> Result<Row, Denial> {
        let petition = self.desk.hall.record().with_city(|city, _| {
            let asked_for = city.placed(building).filter(|it| !it.building.infill);
            asked_for.map(|it| it.event.petition_id).filter(|&id| id != PetitionId::GENESIS)
        });
        let unknown =
            || Denial::Moot(format!("{building} is not a building that anyone asked for."));
        self.open(petition.ok_or_else(unknown)?).await
    }

    async fn refuse(&mut self, id: PetitionId) -> Result<bool, Error> {
        let was_waiting = self.sitting.refuse(id, now()).await?;
        self.refused.extend(was_waiting.then_some(id));
        Ok(was_waiting)
    }

    async fn rename(&mut self, building: EventId, typed: &str) -> Result<Deed, Denial> {
        let name = text::tidy(typed);
        if !(1..=Order::MAX_NAME).contains(&text::length(&name)) {
            return Err(Denial::Unfit(format!("A name has 1 to {} characters.", Order::MAX_NAME)));
        }
        self.desk.try_out(&name).map_err(|flag| Denial::Unfit(flag.reason))?;
        let row = self.open_building(building).await?;
        let id = row.id;
        ensure(self.draft.rename(row, building, &name), id, "has that name already")?;
        Ok(about(id, "Renamed a building of"))
    }

    async fn undo(&mut self, scope: Scope, through: PetitionId) -> Result<Deed, Denial> {
        let rows = self.desk.undoable(&scope, through.0.saturating_add(1), MOST_UNDONE).await?;
        if rows.is_empty() {
            return Err(Denial::Moot("There is nothing left to undo.".to_owned()));
        }
        let (petitions, mut buildings) = (some(rows.len(), "petition"), 0);
        for row in rows {
            self.sitting.settle(row.id).await?;
            if !self.refuse(row.id).await? {
                let sites = row.sites.clone();
                self.draft.erase(row);
                buildings += sites.iter().filter(|site| self.draft.demolish(site.event)).count();
            }
        }
        let tally = format!(": {petitions} and {}", some(buildings, "building"));
        Ok(match scope {
            Scope::Petition(id) => about(id, "Erased and demolished"),
            Scope::Visitor(visitor) => towards(visitor, "Undid the work of", &tally),
            Scope::Span { .. } => {
                Deed::new(format!("Undid a span of time, up to no. {}{tally}", through.0))
            }
        })
    }

    async fn block(&mut self, visitor: String, with_address: bool) -> Result<Deed, Denial> {
        let address = self.sitting.last_address(&visitor).await?;
        let address =
            address.ok_or_else(|| Denial::Moot("There is no such visitor.".to_owned()))?;
        let address = Some(&*address).filter(|address| with_address && !address.is_empty());
        for id in self.sitting.block(&visitor, address, now()).await? {
            self.refuse(id).await?;
        }
        let rest = if address.is_some() { ", and their address for a day" } else { "" };
        Ok(towards(visitor, "Blocked", rest))
    }
}

fn ensure(is_so: bool, id: PetitionId, otherwise: &str) -> Result<(), Denial> {
    if is_so { Ok(()) } else { Err(Denial::Moot(format!("No. {} {otherwise}.", id.0))) }
}

fn about(id: PetitionId, verb: &str) -> Deed {
    Deed { petition: Some(id), ..Deed::new(format!("{verb} no. {}", id.0)) }
}

fn towards(visitor: String, verb: &str, rest: &str) -> Deed {
    let sentence = format!("{verb} visitor {}{rest}", short(&visitor));
    Deed { visitor: Some(visitor), ..Deed::new(sentence) }
}

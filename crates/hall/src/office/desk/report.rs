//! A visitor's report of a building.

use city::PetitionId;

use crate::{
    Caller, Hall, Limits, Refusal, SubmitError, now,
    office::allowance::{VISITORS_AN_ADDRESS, WINDOW},
    wire::{Complaint, Status},
};

const REPORTS_PER_HOUR: u32 = 10;

impl Hall {
    /// Nothing is hidden for being reported, or a crowd could take down whatever it liked.
    pub async fn report(
        &self,
        caller: &Caller,
        id: PetitionId,
        complaint: Complaint,
    ) -> Result<(), SubmitError> {
        let (store, t) = (&self.0.store, now());
        if store.is_blocked(caller).await? {
            return Err(Refusal::Blocked.into());
        }
        if self.trace(id, None).await?.is_none_or(|trace| trace.status != Status::Granted) {
            return Err(Refusal::NothingToReport.into());
        }
        let may_report = |own, shared| {
            self.0.limits == Limits::Off
                || (own < REPORTS_PER_HOUR
                    && shared < REPORTS_PER_HOUR * VISITORS_AN_ADDRESS as u32)
        };
        if !store.report(caller, (id, complaint), (t - WINDOW, t), may_report).await? {
            return Err(Refusal::ReportsSpent.into());
        }
        self.stir();
        Ok(())
    }
}

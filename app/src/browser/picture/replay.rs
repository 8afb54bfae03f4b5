//! Showing something being built again, by dating its events afresh.

use std::ops::RangeInclusive;

use city::{Action, City, Event, EventId, Rect, clock};
use diorama::Diorama;

/// The seconds for which a jam is shown before its fix, and the relief after it.
const ROUND_A_FIX: (f64, f64) = (6.0, 22.0);
/// A fix is replayed in the morning rush, when its jam has a queue.
const RUSH_HOUR: f32 = 8.4;
/// The seconds for which a lot is shown empty.
const VACANT: f64 = 1.5;

pub struct Replay {
    pub city: City,
    pub sight: EventId,
    /// The times between which there is something to see.
    pub span: RangeInclusive<f64>,
}

impl Replay {
    /// Of a building in today's city, begun at `start`.
    pub fn of_building(live: &City, sight: EventId, start: f64) -> Option<Self> {
        let seconds = f64::from(live.building(sight)?.building.kind.spec().build_seconds);
        let city = live.retold(live.version(), |it| if it.id == sight { start } else { it.t });
        Some(Self { city, sight, span: start - VACANT..=start + seconds })
    }

    /// Of a fix in the city as it was then, since today's has other jams.
    pub fn of_fix(live: &City, sight: EventId) -> Option<Self> {
        let fix = live.event(sight).filter(|it| matches!(it.action, Action::ApplyFix(_)))?;
        let start = clock::next(RUSH_HOUR, live.founded(), fix.t + clock::DAY_SECONDS);
        let date = |it: &Event| if it.petition_id == fix.petition_id { start } else { it.t };
        let span = start - ROUND_A_FIX.0..=start + ROUND_A_FIX.1;
        Some(Self { city: live.retold(sight.0, date), sight, span })
    }

    /// Has the sight's chunks built again, as they must be when a replay begins and when it ends.
    pub fn unsettle(&self, diorama: &mut Diorama) {
        diorama.reconsider(&self.city, self.city.event(self.sight).cloned().as_slice());
    }
}

/// What there is to see of a fix: its road, and the jam that it relieves.
pub fn works(city: &City, id: EventId) -> Option<Rect> {
    let Action::ApplyFix(fix) = &city.event(id)?.action else { return None };
    Some(fix.road.bounds().union(fix.jam))
}

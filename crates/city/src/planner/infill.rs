//! Homes that the engine adds by itself when a petition brings more jobs than the city can fill.

use super::{Drafter, Planner, anchor::Region, search::Search};
use crate::{Action, Census, Character, Dice, Kind, Neighbourhood, NoteKind, Order, Rect};

/// Jobs for each hundred residents, above which families move in.
const TOO_MANY_JOBS: u32 = 115;
/// With so many residents, Old Bridge carries half as much again as it can.
const SWAMPS_OLD_BRIDGE: u32 = 56;

/// The manners that a street of homes may have: mostly one kind, with some of the others.
const MANNERS: [[Kind; 6]; 3] = {
    use Kind::{Cottage, House, Townhouse};
    [
        [Cottage, Cottage, Cottage, Cottage, House, House],
        [House, House, House, House, Cottage, Townhouse],
        [Townhouse, Townhouse, Townhouse, Townhouse, House, House],
    ]
};

impl Planner {
    /// Whether the City Engineer has ever made a fix.
    pub(crate) fn is_relieved(&self) -> bool {
        self.city.log().iter().any(|event| matches!(event.action, Action::ApplyFix(_)))
    }

    /// Nobody moves to a village whose one bridge is swamped. If they did, the engine's own homes
    /// would bring it to a standstill within twenty petitions.
    fn draws_families(&self) -> bool {
        let Census { jobs, residents, .. } = self.city.census();
        100 * u64::from(jobs) > u64::from(TOO_MANY_JOBS) * u64::from(residents)
            && (residents < SWAMPS_OLD_BRIDGE || self.is_relieved())
    }
}

impl Drafter<'_> {
    /// Adds at most one home, for the people who will work at `jobs`.
    pub(super) fn infill(&mut self, jobs: Rect) {
        if !self.planner.draws_families() {
            return;
        }
        let mut dice = Dice::new(self.seed());
        let host = self.planner.plat.neighbourhood(jobs).map(|it| it.character);
        let sought = dice.pick(match host {
            Some(Character::Centre) => {
                &[Kind::Apartments, Kind::Townhouse, Kind::House, Kind::House][..]
            }
            Some(Character::Shopping) => &[Kind::Townhouse, Kind::House, Kind::House],
            _ => &[Kind::House],
        });
        let search =
            Search { planner: self.planner, kind: sought, dice: dice.clone(), follows: Some(jobs) };
        let choice = search.by_character(Region::Anywhere);
        let area = Neighbourhood::area_of(choice.lot.first());
        let kind = if choice.character == Character::Housing {
            dice.pick(&Dice::new(0).with(area.x).with(area.z).pick(&MANNERS))
        } else {
            sought
        };
        self.build(&Order::plain(kind, ""), &choice, true);
        self.write(
            Action::Note { kind: NoteKind::Infill },
            Some("New families are moving in.".into()),
        );
    }
}

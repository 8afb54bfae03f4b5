//! Homes that the engine adds by itself when a petition brings more jobs than the city can fill.

use super::{Drafter, anchor::Region, search::Search};
use crate::{Action, Character, Dice, Kind, Neighbourhood, NoteKind, Order, Rect};

/// Jobs for each hundred residents, above which families move in.
const TOO_MANY_JOBS: u32 = 115;

/// The manners that a street of homes may have: mostly one kind, with some of the others.
const MANNERS: [[Kind; 6]; 3] = {
    use Kind::{Cottage, House, Townhouse};
    [
        [Cottage, Cottage, Cottage, Cottage, House, House],
        [House, House, House, House, Cottage, Townhouse],
        [Townhouse, Townhouse, Townhouse, Townhouse, House, House],
    ]
};

impl Drafter<'_> {
    /// Adds at most one home, for the people who will work at `jobs`.
    pub(super) fn infill(&mut self, jobs: Rect) {
        let census = self.planner.city.census();
        if 100 * u64::from(census.jobs) <= u64::from(TOO_MANY_JOBS) * u64::from(census.residents) {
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

//! Choosing among the lots of a few blocks. A cell of distance is worth five points.

use std::borrow::Cow;

use super::{
    anchor::Anchor,
    nearby::HINT_WEIGHT,
    plot::{Claim, Plot},
    search::Search,
};
use crate::{
    Building, Cell, Character, Dice, Family, Kind, Neighbourhood, Rect, RoadClass, Side,
    land::is_water,
};

/// The farthest that one building sways the score of another, in cells.
const REACH: i32 = 6;
/// For each home of the engine's that would have to go.
const DEMOLITION: i32 = -30;

/// A liking, or with negative points a dislike, of one sort of building for another.
struct Affinity {
    of: fn(Kind) -> bool,
    near: fn(Kind, Kind) -> bool,
    within: i32,
    points: i32,
}

const AFFINITIES: [Affinity; 7] = [
    Affinity { of: is_shop, near: |_, other| is_home(other), within: 3, points: 12 },
    Affinity { of: is_shop, near: |_, other| is_shop(other), within: 1, points: 8 },
    Affinity {
        of: is_home,
        near: |_, other| is_shop(other) || other == Kind::Park,
        within: 4,
        points: 8,
    },
    Affinity { of: is_home, near: |_, other| is_industry(other), within: 3, points: -40 },
    Affinity { of: is_industry, near: |_, other| is_home(other), within: 3, points: -40 },
    Affinity { of: is_industry, near: |_, other| is_industry(other), within: 4, points: 8 },
    Affinity { of: is_public, near: |own, other| own == other, within: REACH, points: -25 },
];

fn is_home(kind: Kind) -> bool {
    kind.family() == Family::Homes
}

fn is_shop(kind: Kind) -> bool {
    matches!(kind.family(), Family::Shops | Family::Venues)
}

fn is_industry(kind: Kind) -> bool {
    kind.character() == Character::Industry
}

/// One is enough for a few streets.
fn is_public(kind: Kind) -> bool {
    matches!(kind.family(), Family::Civic | Family::Worship | Family::Leisure | Family::Landmarks)
}

/// A block on the shortlist.
pub(super) struct Candidate<'a> {
    pub plot: Cow<'a, Plot>,
    pub claim: Claim,
    /// In tenths of a cell.
    pub cost: i32,
    /// What its area becomes, if it is no neighbourhood yet.
    pub character: Character,
    /// What each lot is also measured from, and how many cells from it the lot may be.
    pub anchor: Option<(&'a Anchor, i32)>,
}

pub(super) struct Choice {
    pub lot: Rect,
    pub front: Side,
    pub character: Character,
}

impl Search<'_> {
    pub fn lots(&self, candidate: &Candidate) -> impl Iterator<Item = Rect> {
        let landward = candidate.plot.block.sides()[0];
        let on_the_water = move |lot: &Rect| lot.border(landward.opposite()).cells().all(is_water);
        let lots = candidate.plot.lots(candidate.claim, self.kind.spec().footprint);
        let in_reach =
            |lot: &Rect| candidate.anchor.is_none_or(|(it, reach)| it.nearest(*lot).0 <= reach);
        lots.filter(
            move |lot| if self.kind.needs_water() { on_the_water(lot) } else { in_reach(lot) },
        )
    }

    pub fn best(&self, shortlist: Vec<Candidate>) -> Option<Choice> {
        let scored =
            shortlist.iter().filter_map(|candidate| Some((self.best_in(candidate)?, candidate)));
        let ((_, lot), candidate) = scored.max_by_key(|(best, _)| *best)?;
        Some(Choice { lot, front: self.front(candidate, lot), character: candidate.character })
    }

    /// With its score, in tenths of a point.
    fn best_in(&self, candidate: &Candidate) -> Option<(i32, Rect)> {
        let (city, block) = (&self.planner.city, candidate.plot.block);
        let around = self.planner.plat.buildings_around(block.rect.grown(REACH));
        let neighbours: Vec<&Building> =
            around.filter_map(|id| Some(city.placed(id)?.building)).collect();
        let streets = block.sides().iter().flat_map(|&side| block.rect.border(side).cells());
        let paving = streets.filter(|&cell| city.road(cell).is_none()).count() as i32;
        let score = |lot: Rect| {
            let from_hint =
                candidate.anchor.map_or(0, |(anchor, _)| HINT_WEIGHT * anchor.tenths_to(lot));
            let points =
                self.frontage(&candidate.plot, lot) + self.company(lot, &neighbours) - paving;
            let jitter = self.dice.with(lot.x).with(lot.z).with(lot.w).below(10) as i32;
            10 * points - 5 * (candidate.cost + from_hint) + jitter
        };
        self.lots(candidate).map(|lot| (score(lot), lot)).max()
    }

    /// Points for a street that is there already. Shops line the avenues, and homes avoid them.
    fn frontage(&self, plot: &Plot, lot: Rect) -> i32 {
        let paved = plot.fronts(lot).any(|side| self.is_paved(lot, side));
        let busy =
            plot.fronts(lot).any(|side| plot.block.street(side).0.class() == RoadClass::Avenue);
        let bustle = if is_shop(self.kind) { 20 } else { -4 * i32::from(is_home(self.kind)) };
        // A large building in the middle of a side leaves slivers that nothing large can use.
        let tidy = lot.area() > 1 && plot.fronts(lot).count() > 1;
        20 * i32::from(paved) + bustle * i32::from(busy) + 20 * i32::from(tidy)
    }

    fn company(&self, lot: Rect, neighbours: &[&Building]) -> i32 {
        let within = |cells: i32| neighbours.iter().filter(move |it| it.lot.distance(lot) <= cells);
        let holds = |rule: &&Affinity| {
            (rule.of)(self.kind)
                && within(rule.within).any(|other| (rule.near)(self.kind, other.kind))
        };
        let affinities: i32 = AFFINITIES.iter().filter(holds).map(|rule| rule.points).sum();
        (3 * within(1).count() as i32).min(18) + affinities + DEMOLITION * within(0).count() as i32
    }

    fn is_paved(&self, lot: Rect, side: Side) -> bool {
        lot.border(side).cells().any(|cell| self.planner.city.road(cell).is_some())
    }

    /// On a corner a building faces the street that was asked for, else the one along its long
    /// side, else the grander one.
    fn front(&self, Candidate { plot, anchor, .. }: &Candidate, lot: Rect) -> Side {
        let rank = |&side: &Side| {
            let (doorstep, (line, _)) = (lot.border(side), plot.block.street(side));
            let asked_for = anchor.is_some_and(|(anchor, _)| anchor.tenths_to(doorstep) == 0);
            (asked_for, doorstep.area(), line.class(), self.is_paved(lot, side))
        };
        plot.fronts(lot).max_by_key(rank).unwrap_or(Side::South)
    }
}

/// The floors of a building whose permit gives none. Those that may stand in a centre are tallest
/// at its heart and low outside it, so that each centre has one peak, and downtown the highest.
pub(super) fn floors(kind: Kind, lot: Rect, host: Neighbourhood, dice: &mut Dice) -> u8 {
    /// Tenths of a cell from the heart to the foot of the peak.
    const SLOPE: i32 = 150;
    let range = &kind.spec().floors;
    let spare = i32::from(range.end() - range.start());
    let extra = if !kind.spec().haunts.contains(&Character::Centre) {
        dice.below(spare as u32 + 1) as i32
    } else if host.character == Character::Centre {
        let peak = if host.area.contains(Cell::CENTRE) { SLOPE + 30 } else { SLOPE - 10 };
        spare * (peak - lot.tenths_to(host.area.middle().into())) / SLOPE + dice.below(2) as i32
    } else {
        dice.below(spare as u32 / 3 + 1) as i32
    };
    range.start() + extra.clamp(0, spare) as u8
}

//! Zoning: the best free lot for a building. Scores are in tenths of a point.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    Building, Cell, City, Dice, Family, Kind, Rect, Road, Side,
    land::{Block, Line},
    near::Anchor,
    plat::Vacancy,
};

/// How many of the nearest blocks with room are scored lot by lot.
const SHORTLIST: usize = 8;
/// The farthest that one building sways the score of another, in cells.
const REACH: i32 = 6;

/// A liking, or with negative points a dislike, of one sort of building for another.
struct Affinity {
    of: fn(Kind) -> bool,
    near: fn(Kind) -> bool,
    within: i32,
    points: i32,
}

const AFFINITIES: [Affinity; 6] = [
    Affinity { of: is_shop, near: is_home, within: 3, points: 12 },
    Affinity { of: is_home, near: |k| is_shop(k) || k == Kind::Park, within: 4, points: 8 },
    Affinity { of: is_home, near: is_industry, within: 3, points: -6 },
    Affinity { of: is_industry, near: is_home, within: 3, points: -10 },
    Affinity { of: is_industry, near: is_industry, within: 4, points: 8 },
    Affinity { of: |k| k == Kind::Park, near: |k| k == Kind::Park, within: REACH, points: -25 },
];

fn is_home(kind: Kind) -> bool {
    kind.family() == Family::Homes
}

fn is_shop(kind: Kind) -> bool {
    kind.family() == Family::Shops
}

fn is_industry(kind: Kind) -> bool {
    matches!(kind, Kind::Factory | Kind::Warehouse)
}

fn likes_downtown(kind: Kind) -> bool {
    matches!(kind, Kind::Office | Kind::Bank | Kind::Tower)
}

/// Where a building goes, and the streets that must be laid first.
pub(crate) struct Zoned {
    pub lot: Rect,
    pub front: Side,
    pub streets: Vec<(Line, Road)>,
}

/// Finds a lot for `kind` near the anchor, or near the middle of the city without one.
pub(crate) fn zone(city: &City, kind: Kind, anchor: Option<&Anchor>, dice: &Dice) -> Zoned {
    let middle = Anchor::at(city.plat.centroid().into());
    let scorer = Scorer {
        city,
        kind,
        anchor: anchor.unwrap_or(&middle),
        // What a visitor asked for outweighs the planner's taste.
        pull: if anchor.is_some() { 25 } else { 5 },
        growth_radius: city.plat.growth_radius(),
        dice,
    };
    let best =
        scorer.shortlist().filter_map(|vacancy| scorer.best_in(vacancy)).max_by_key(|it| it.0);
    #[expect(
        clippy::expect_used,
        reason = "building in a block opens the one to its west, so the westernmost open block \
                  is always empty, and every footprint fits an empty block"
    )]
    let (_, lot, vacancy) = best.expect("an empty block is open");
    Zoned {
        lot,
        front: front(city, vacancy, lot, scorer.anchor),
        streets: unpaved(city, vacancy.block),
    }
}

struct Scorer<'a> {
    city: &'a City,
    kind: Kind,
    anchor: &'a Anchor,
    /// Points lost for each cell from the anchor.
    pull: i32,
    growth_radius: i32,
    dice: &'a Dice,
}

impl Scorer<'_> {
    fn shortlist(&self) -> impl Iterator<Item = Vacancy> {
        let vacancies: Vec<Vacancy> = self.city.plat.vacancies().collect();
        let cost =
            |(i, vacancy): (usize, &Vacancy)| Reverse((self.remoteness(vacancy.block.rect), i));
        let mut nearest: BinaryHeap<_> = vacancies.iter().enumerate().map(cost).collect();
        std::iter::from_fn(move || nearest.pop().map(|Reverse((_, i))| vacancies[i]))
            .filter(|vacancy| vacancy.lots(self.kind.spec().footprint).next().is_some())
            .take(SHORTLIST)
    }

    /// The cost of being far from the anchor, and of lying beyond the city's edge.
    fn remoteness(&self, place: Rect) -> i32 {
        let beyond = (place.distance(Cell::CENTRE.into()) - self.growth_radius - 2).max(0);
        self.pull * self.anchor.tenths_to(place) + 80 * beyond
    }

    fn best_in(&self, vacancy: Vacancy) -> Option<(i32, Rect, Vacancy)> {
        let around = self.city.plat.buildings_around(vacancy.block.rect.grown(REACH));
        let neighbours: Vec<&Building> =
            around.filter_map(|id| Some(self.city.placed(id)?.building)).collect();
        let streets = unpaved(self.city, vacancy.block);
        let paving = streets.iter().map(|(_, road)| road.cells.len() as i32).sum::<i32>();
        let scored = |lot: Rect| {
            let points = self.appeal(lot, vacancy, &neighbours) - paving;
            let jitter = self.dice.with(lot.x).with(lot.z).with(lot.w).below(10) as i32;
            (10 * points - self.remoteness(lot) + jitter, lot, vacancy)
        };
        vacancy.lots(self.kind.spec().footprint).map(scored).max_by_key(|it| it.0)
    }

    /// Whole points for the lot itself and its neighbours.
    fn appeal(&self, lot: Rect, vacancy: Vacancy, neighbours: &[&Building]) -> i32 {
        let within = |cells: i32| neighbours.iter().filter(move |it| it.lot.distance(lot) <= cells);
        let fronted = vacancy.fronts(lot).any(|side| is_paved(self.city, lot, side));
        let company = (3 * within(1).count() as i32).min(18);
        let affinities = AFFINITIES
            .iter()
            .filter(|rule| {
                (rule.of)(self.kind) && within(rule.within).any(|it| (rule.near)(it.kind))
            })
            .map(|rule| rule.points);
        let downtown = if likes_downtown(self.kind) { centrality(lot, 12, 10) } else { 0 };
        20 * i32::from(fronted) + company + affinities.sum::<i32>() + downtown
    }
}

/// `most` at the centre, falling to 0 at `radius` cells from it.
fn centrality(lot: Rect, radius: i32, most: i32) -> i32 {
    (most * (radius - lot.distance(Cell::CENTRE.into())) / radius).max(0)
}

fn is_paved(city: &City, lot: Rect, side: Side) -> bool {
    lot.border(side).cells().any(|cell| city.road(cell).is_some())
}

/// On a corner a building faces the street that was asked for, else the one along its long side,
/// else the grander one.
fn front(city: &City, vacancy: Vacancy, lot: Rect, anchor: &Anchor) -> Side {
    let rank = |&side: &Side| {
        let (doorstep, (line, _)) = (lot.border(side), vacancy.block.street(side));
        (anchor.tenths_to(doorstep) == 0, doorstep.area(), line.class(), is_paved(city, lot, side))
    };
    vacancy.fronts(lot).max_by_key(rank).unwrap_or(Side::South)
}

/// What is missing from the streets round a block.
fn unpaved(city: &City, block: Block) -> Vec<(Line, Road)> {
    let missing = |&side: &Side| {
        let (line, street) = block.street(side);
        let class = line.class();
        let cells: Vec<Cell> =
            street.cells().filter(|&cell| city.road(cell) < Some(class)).collect();
        (!cells.is_empty()).then_some((line, Road { cells, class }))
    };
    block.sides().iter().filter_map(missing).collect()
}

/// The floors of a building whose permit gives none. Offices grow taller downtown.
pub(crate) fn floors(kind: Kind, lot: Rect, dice: &mut Dice) -> u8 {
    let range = &kind.spec().floors;
    let spare = range.end() - range.start();
    let central = if likes_downtown(kind) { spare / 2 } else { 0 };
    let drawn = dice.below(u32::from(spare - central) + 1) as u8;
    range.start() + drawn + centrality(lot, 10, central.into()) as u8
}

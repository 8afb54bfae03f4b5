//! Finding the few blocks that are worth scoring lot by lot. Costs are in tenths of a cell.

use std::borrow::Cow;

use super::{
    Planner,
    anchor::{Anchor, Region},
    plot::{Claim, Plot},
    score::{Candidate, Choice},
};
use crate::{
    Cell, Character, Dice, Kind, Neighbourhood, Rect,
    land::{Block, VALLEY},
    neighbourhood::is_riverside,
};

/// How many blocks are scored.
const SHORTLIST: usize = 6;
/// How much farther out a building goes for each step up its list of haunts,
const NEXT_BEST: i32 = 80;
/// to avoid being a guest,
const AS_A_GUEST: i32 = 40;
/// to avoid founding a neighbourhood,
const FOUNDING: i32 = 200;
/// and to avoid a block that no street has reached.
const UNOPENED: i32 = 30;
/// How many times as much a cell counts when it is a cell away from what a visitor asked for.
const HINT_WEIGHT: i32 = 5;

/// One building in search of a lot.
pub(super) struct Search<'a> {
    pub planner: &'a Planner,
    pub kind: Kind,
    pub dice: Dice,
    /// For infill, the workplace that it follows.
    pub follows: Option<Rect>,
}

impl<'a> Search<'a> {
    /// The best lot where the building belongs, within `region` if that can be done.
    pub fn by_character(&self, region: Region) -> Choice {
        (self.best(self.shortlist(region)))
            .or_else(|| self.best(self.shortlist(Region::Anywhere)))
            .unwrap_or_else(|| self.near(&Anchor::at(Cell::CENTRE.into())))
    }

    fn shortlist(&self, region: Region) -> Vec<Candidate<'a>> {
        let (plat, footprint) = (&self.planner.plat, self.kind.spec().footprint);
        let radius = plat.radius();
        let mut wards: Vec<_> = (plat.wards())
            .filter_map(|ward| {
                let (claim, extra) = self.footing(ward.neighbourhood.character)?;
                let least = || extra + self.remoteness(ward.neighbourhood.area);
                ward.room.has(claim, footprint).then(|| (least(), extra, claim, ward))
            })
            .collect();
        wards.sort_by_key(|&(least, ..)| least);

        let mut best: Vec<Candidate> = self.founding(region, radius).into_iter().collect();
        for (least, extra, claim, ward) in wards {
            if best.get(SHORTLIST - 1).is_some_and(|last| last.cost < least) {
                break;
            }
            let fitting = plat.open_plots(ward).filter(|plot| plot.room.has(claim, footprint));
            best.extend(fitting.filter(|plot| region.holds(plot.block.rect, radius)).map(|plot| {
                self.candidate(Cow::Borrowed(plot), claim, extra, ward.neighbourhood, radius)
            }));
            best.sort_by_key(|candidate| candidate.cost);
            best.truncate(SHORTLIST);
        }
        best
    }

    /// How this building may settle in a sort of neighbourhood, and what that costs.
    fn footing(&self, host: Character) -> Option<(Claim, i32)> {
        let rank =
            self.kind.spec().haunts.iter().position(|&haunt| haunt == host).map(|it| it as i32);
        match (rank, self.follows) {
            (Some(_), Some(_)) if host == Character::Housing => Some((Claim::Lodger, 0)),
            (Some(_), Some(_)) => Some((Claim::Guest, 0)),
            (Some(rank), None) => Some((Claim::Host, rank * NEXT_BEST)),
            (None, None) if host.tolerates(self.kind.character()) => {
                Some((Claim::Guest, AS_A_GUEST))
            }
            (None, _) => None,
        }
    }

    /// The city grows from the centre outwards, and infill leans towards its jobs.
    fn remoteness(&self, place: Rect) -> i32 {
        let out = place.tenths_out();
        self.follows.map_or(out, |jobs| (2 * out + place.tenths_to(jobs)) / 3)
    }

    fn candidate(
        &self,
        plot: Cow<'a, Plot>,
        claim: Claim,
        extra: i32,
        host: Neighbourhood,
        radius: i32,
    ) -> Candidate<'a> {
        let block = plot.block.rect;
        let cost = if host.character == Character::Centre {
            // The taller a building can be, the nearer to the heart it goes.
            let ring = (16 - i32::from(*self.kind.spec().floors.end())).min(radius / 3);
            let from_heart = Rect::from(block.middle()).tenths_to(host.heart().into());
            self.remoteness(host.area) + (from_heart - 10 * ring).abs()
        } else {
            self.remoteness(block)
        };
        Candidate { plot, claim, cost: extra + cost, character: host.character, anchor: None }
    }

    /// The first block of the best neighbourhood that this building could found.
    fn founding(&self, region: Region, radius: i32) -> Option<Candidate<'a>> {
        let plat = &self.planner.plat;
        let mut offers: Vec<_> = (plat.frontier())
            .filter_map(|area| {
                let character = self.would_found(area);
                let (claim, extra) = self.footing(character).filter(|it| it.0 != Claim::Guest)?;
                let company = plat.characters_beside(area).map(|other| friction(character, other));
                let extra = extra + FOUNDING + company.sum::<i32>();
                Some((
                    extra + self.remoteness(area),
                    extra,
                    claim,
                    Neighbourhood { area, character },
                ))
            })
            .collect();
        offers.sort_by_key(|&(least, ..)| least);
        offers.into_iter().find_map(|(_, extra, claim, host)| {
            let blocks = Block::overlapping(host.area)
                .into_iter()
                .filter(|it| region.holds(it.rect, radius));
            let mut ranked: Vec<_> = blocks
                .map(|it| self.candidate(plat.plot(it), claim, extra, host, radius))
                .collect();
            ranked.sort_by_key(|candidate| candidate.cost);
            ranked
                .into_iter()
                .find(|it| it.plot.lots(claim, self.kind.spec().footprint).next().is_some())
        })
    }

    /// The character that `area` would take from this building.
    fn would_found(&self, area: Rect) -> Character {
        let mut inland =
            self.kind.spec().haunts.iter().copied().filter(|&it| it != Character::Riverside);
        inland.next().filter(|_| !is_riverside(area)).unwrap_or(Character::Riverside)
    }

    /// The best lot close to an anchor. It looks ever farther over a map with no edge, and so it
    /// always finds one.
    pub fn near(&self, anchor: &'a Anchor) -> Choice {
        let (plat, footprint) = (&self.planner.plat, self.kind.spec().footprint);
        let mut reach = 2;
        loop {
            let windows = anchor.windows(reach).map(|window| {
                let bank = Rect::new(*VALLEY.start(), window.z, VALLEY.count() as i32, window.d);
                if self.kind.needs_water() { bank } else { window }
            });
            let mut plots: Vec<_> = (windows.flat_map(Block::overlapping))
                .filter(|&block| plat.may_fit(block, footprint))
                .map(|block| {
                    (HINT_WEIGHT * anchor.tenths_to(block.rect) + self.outlying(block), block)
                })
                .collect();
            plots.sort_unstable();
            plots.dedup();
            let candidates = plots.into_iter().map(|(_, block)| self.hinted(block, anchor));
            let shortlist = candidates.filter(|it| self.lots(it).next().is_some()).take(SHORTLIST);
            match self.best(shortlist.collect()) {
                Some(choice)
                    if self.kind.needs_water() || anchor.nearest(choice.lot).0 <= reach =>
                {
                    return choice;
                }
                _ => reach = if reach < 10 { 10 } else { 2 * reach },
            }
        }
    }

    /// Of two blocks as near to a hint, the one on a street and nearer the centre is better.
    fn outlying(&self, block: Block) -> i32 {
        let unopened = if self.planner.plat.is_open(block) { 0 } else { HINT_WEIGHT * UNOPENED };
        unopened + block.rect.tenths_out() / 10
    }

    fn hinted(&self, block: Block, anchor: &'a Anchor) -> Candidate<'a> {
        let character = match self.would_found(Neighbourhood::area_of(block.rect.first())) {
            // One tower that was sent to the edge does not make a downtown.
            Character::Centre => Character::Shopping,
            character => character,
        };
        let (plot, cost) = (self.planner.plat.plot(block), self.outlying(block));
        Candidate {
            plot,
            claim: Claim::Hinted,
            cost,
            character,
            anchor: Some((anchor, HINT_WEIGHT)),
        }
    }
}

/// What it costs to found one sort of neighbourhood beside another.
fn friction(new: Character, old: Character) -> i32 {
    use Character::*;
    match (new, old) {
        (Industry, Industry) => -250,
        (Industry, Housing) | (Housing, Industry) => 120,
        (Centre, Centre) => 300,
        (Shopping, Centre) | (Centre, Shopping) | (Housing, Housing) => -30,
        _ => 0,
    }
}

//! Shortlisting blocks in the neighbourhoods where a building belongs. Costs are in tenths of a cell.

use std::borrow::Cow;

use super::{
    Planner,
    anchor::{Anchor, Region},
    plot::{Claim, Plot},
    score::{Candidate, Choice},
};
use crate::{
    Cell, Character, Dice, Kind, Neighbourhood, Rect, land::Block, neighbourhood::is_riverside,
};

/// How many blocks are scored.
pub(super) const SHORTLIST: usize = 6;
/// How much farther out a building goes for each step up its list of haunts,
const NEXT_BEST: i32 = 80;
/// to avoid being a guest,
const AS_A_GUEST: i32 = 60;
/// and to avoid founding a neighbourhood, for each cell of its width and depth.
const FOUNDING: i32 = 3;
/// Nearer than this, fields would be in the way of a town that has hardly begun.
const COUNTRY_BEGINS: i32 = 300;
/// The core of a centre reaches this far from its middle,
const CORE: i32 = 85;
/// and is kept for the kinds that can have this many floors.
const TALL: i32 = 7;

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
            best.extend(fitting.filter(|plot| region.holds(plot.block.rect, radius)).filter_map(
                |plot| self.candidate(Cow::Borrowed(plot), claim, extra, ward.neighbourhood),
            ));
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

    /// None for the core of a centre, unless the building is tall.
    fn candidate(
        &self,
        plot: Cow<'a, Plot>,
        claim: Claim,
        extra: i32,
        host: Neighbourhood,
    ) -> Option<Candidate<'a>> {
        let block = plot.block.rect;
        let from_heart = Rect::from(block.middle()).tenths_to(host.area.middle().into());
        let floors = i32::from(*self.kind.spec().floors.end());
        let cost = match host.character {
            // The taller a building can be, the nearer to the heart it goes.
            Character::Centre if floors >= TALL && claim == Claim::Host => {
                self.remoteness(host.area) + (from_heart - 8 * (16 - floors)).abs()
            }
            Character::Centre if from_heart < CORE => return None,
            _ => self.remoteness(block),
        };
        Some(Candidate { plot, claim, cost: extra + cost, character: host.character, anchor: None })
    }

    /// The first block of the best neighbourhood that this building could found.
    fn founding(&self, region: Region, radius: i32) -> Option<Candidate<'a>> {
        let plat = &self.planner.plat;
        let mut offers: Vec<_> = (plat.frontier())
            .filter_map(|area| {
                let character = self.would_found(area);
                if character == Character::Country && area.tenths_out() < COUNTRY_BEGINS {
                    return None;
                }
                let (claim, extra) = self.footing(character).filter(|it| it.0 != Claim::Guest)?;
                let company = plat.characters_beside(area).map(|other| friction(character, other));
                let extra = extra + FOUNDING * (area.w + area.d) + company.sum::<i32>();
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
            let mut ranked: Vec<_> =
                blocks.filter_map(|it| self.candidate(plat.plot(it), claim, extra, host)).collect();
            ranked.sort_by_key(|candidate| candidate.cost);
            ranked
                .into_iter()
                .find(|it| it.plot.lots(claim, self.kind.spec().footprint).next().is_some())
        })
    }

    /// The character that `area` would take from this building.
    pub fn would_found(&self, area: Rect) -> Character {
        let mut inland =
            self.kind.spec().haunts.iter().copied().filter(|&it| it != Character::Riverside);
        inland.next().filter(|_| !is_riverside(area)).unwrap_or(Character::Riverside)
    }
}

/// What it costs to found one sort of neighbourhood beside another.
fn friction(new: Character, old: Character) -> i32 {
    use Character::*;
    match (new, old) {
        (Industry, Industry) => -250,
        (Industry, Housing | Centre) | (Housing | Centre, Industry) => 120,
        (Centre, Centre) => 300,
        (Shopping, Centre) | (Centre, Shopping) | (Housing, Housing) => -30,
        _ => 0,
    }
}

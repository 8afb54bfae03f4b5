//! One block as zoning sees it: a bit for each cell, row by row.

use crate::{
    Building, EventId, Rect, Side,
    land::{Block, is_water},
};

/// The twelfths of each block's frontage that a building with no hint must leave for those with
/// one. A large building leaves less, or a block would hold only two.
const HELD_BACK: u32 = 4;
const HELD_BACK_BY_LARGE: u32 = 3;
/// A block takes one guest for this many cells of frontage.
const FRONTAGE_A_GUEST: u32 = 6;

/// On what footing a building asks for a lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// Its petition said where. It may take what is held back, the commons, and infill.
    Hinted,
    /// It belongs in this sort of neighbourhood.
    Host,
    /// It is tolerated in this sort of neighbourhood.
    Guest,
    /// It is infill, and may borrow what is held back, because it can be moved off again.
    Lodger,
}

impl Claim {
    pub const ALL: [Self; 4] = [Self::Hinted, Self::Host, Self::Guest, Self::Lodger];
}

/// Which footprints fit, for each claim. In a large city nearly every block is too full for the
/// building in hand, and this says so without trying a lot.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Room(u64);

impl Room {
    fn bit(claim: Claim, (w, d): (i32, i32)) -> u64 {
        1 << (16 * claim as i32 + 4 * (w.max(d) - 1) + w.min(d) - 1)
    }

    pub fn has(self, claim: Claim, footprint: (i32, i32)) -> bool {
        self.0 & Self::bit(claim, footprint) != 0
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Plot {
    pub block: Block,
    pub buildings: Vec<EventId>,
    /// Whether a street touches it.
    pub open: bool,
    /// As of the last [`Plot::survey`].
    pub room: Room,
    commons: bool,
    guests: u32,
    land: u64,
    frontage: u64,
    /// Under buildings that stay.
    fixed: u64,
    infill: u64,
}

impl Plot {
    pub fn empty(block: Block) -> Self {
        let (buildings, room, commons) = (Vec::new(), Room(u64::MAX), block.is_commons());
        let mut plot = Self {
            block,
            buildings,
            open: false,
            room,
            commons,
            guests: 0,
            land: 0,
            frontage: 0,
            fixed: 0,
            infill: 0,
        };
        for cell in block.rect.cells().filter(|&cell| !is_water(cell)).map(Rect::from) {
            plot.land |= plot.bits(cell);
            if plot.fronts(cell).next().is_some() {
                plot.frontage |= plot.bits(cell);
            }
        }
        plot
    }

    /// The bits of a lot that lies inside the block.
    fn bits(&self, lot: Rect) -> u64 {
        let within = self.block.rect;
        let row = ((1 << lot.w) - 1) << (lot.x - within.x);
        (0..lot.d).fold(0, |bits, dz| bits | row << ((lot.z + dz - within.z) * within.w))
    }

    /// The bits of whatever part of a lot lies inside the block.
    fn bits_under(&self, lot: Rect) -> u64 {
        let inside = self.block.rect.cells().filter(|&cell| lot.contains(cell));
        inside.fold(0, |bits, cell| bits | self.bits(cell.into()))
    }

    pub fn occupy(&mut self, id: EventId, building: &Building, is_guest: bool) {
        let bits = self.bits_under(building.lot);
        *if building.infill { &mut self.infill } else { &mut self.fixed } |= bits;
        self.guests += u32::from(is_guest);
        self.buildings.push(id);
    }

    pub fn vacate(&mut self, id: EventId, building: &Building, was_guest: bool) {
        let kept = !self.bits_under(building.lot);
        self.infill &= kept;
        self.fixed &= kept;
        self.guests = self.guests.saturating_sub(was_guest.into());
        self.buildings.retain(|&other| other != id);
    }

    pub fn survey(&mut self) {
        let footprints = (1..=4).flat_map(|w| (1..=w).map(move |d| (w, d)));
        let wishes = footprints.flat_map(|footprint| Claim::ALL.map(|claim| (claim, footprint)));
        let fitting =
            wishes.filter(|&(claim, footprint)| self.lots(claim, footprint).next().is_some());
        self.room =
            Room(fitting.fold(0, |room, (claim, footprint)| room | Room::bit(claim, footprint)));
    }

    /// The sides of `lot` that lie on one of the block's streets.
    pub fn fronts(&self, lot: Rect) -> impl Iterator<Item = Side> + use<> {
        let block = self.block;
        block
            .sides()
            .iter()
            .copied()
            .filter(move |&side| !block.rect.contains(lot.border(side).first()))
    }

    /// Every lot of this footprint, either way round, that lies on a street and may be claimed.
    pub fn lots(&self, claim: Claim, (w, d): (i32, i32)) -> impl Iterator<Item = Rect> {
        let free = match claim {
            Claim::Hinted => self.land & !self.fixed,
            _ if self.commons => 0,
            // Or guests would open block after block, and scatter.
            Claim::Guest if self.fixed == 0 => 0,
            Claim::Guest
                if self.guests >= self.frontage.count_ones().div_ceil(FRONTAGE_A_GUEST) =>
            {
                0
            }
            Claim::Host | Claim::Guest | Claim::Lodger => self.land & !self.fixed & !self.infill,
        };
        let ways = if (free.count_ones() as i32) < w * d { 0 } else { 1 + usize::from(w != d) };
        let within = self.block.rect;
        let placements = [(w, d), (d, w)].into_iter().take(ways).flat_map(move |(w, d)| {
            let corners = Rect::new(within.x, within.z, within.w - w + 1, within.d - d + 1);
            corners.cells().map(move |cell| Rect::new(cell.x, cell.z, w, d))
        });
        placements.filter(move |&lot| {
            let bits = self.bits(lot);
            let may_take_the_rest =
                matches!(claim, Claim::Hinted | Claim::Lodger) || self.fixed == 0;
            bits & !free == 0
                && bits & self.frontage != 0
                && (may_take_the_rest || self.leaves_enough(bits))
        })
    }

    fn leaves_enough(&self, taken: u64) -> bool {
        let left = (self.frontage & !self.fixed & !taken).count_ones();
        let twelfths = if taken.count_ones() < 4 { HELD_BACK } else { HELD_BACK_BY_LARGE };
        12 * left >= twelfths * self.frontage.count_ones()
    }
}

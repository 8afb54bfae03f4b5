//! The plat: which blocks are open and which of their cells are free.
//!
//! Zoning could ask the map cell by cell, but in a large city nearly every block that it would
//! look at is full. Here a block is one word of bits, and full blocks drop out of the search.

use std::collections::BTreeMap;

use crate::{
    Cell, EventId, Rect, Side,
    land::{Block, is_water},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Plat {
    /// Every block with a paved edge, and the buildings in it.
    open: BTreeMap<Block, Vec<EventId>>,
    /// The open blocks that have a free cell on a street.
    vacant: BTreeMap<Block, Vacancy>,
    /// How many buildings stand at each distance from the centre.
    rings: Vec<u32>,
    /// The sum of the buildings' middles.
    moment: (i64, i64),
}

/// The free cells of a block, a bit for each, row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vacancy {
    pub block: Block,
    free: u64,
}

impl Vacancy {
    fn bits(self, lot: Rect) -> u64 {
        let within = self.block.rect;
        let row = ((1 << lot.w) - 1) << (lot.x - within.x);
        (0..lot.d).fold(0, |bits, dz| bits | row << ((lot.z + dz - within.z) * within.w))
    }

    /// The sides of `lot` that lie on one of the block's streets.
    pub fn fronts(self, lot: Rect) -> impl Iterator<Item = Side> {
        let on_street = move |side: &Side| !self.block.rect.contains(lot.border(*side).first());
        self.block.sides().iter().copied().filter(on_street)
    }

    /// Every free lot of this footprint, either way round, that lies on a street.
    pub fn lots(self, (w, d): (i32, i32)) -> impl Iterator<Item = Rect> {
        let within = self.block.rect;
        let enough_room = self.free.count_ones() as i32 >= w * d;
        let ways = if !enough_room {
            0
        } else if w == d {
            1
        } else {
            2
        };
        [(w, d), (d, w)]
            .into_iter()
            .take(ways)
            .flat_map(move |(w, d)| {
                let corners = Rect::new(within.x, within.z, within.w - w + 1, within.d - d + 1);
                corners.cells().map(move |cell| Rect::new(cell.x, cell.z, w, d))
            })
            .filter(move |&lot| {
                self.bits(lot) & !self.free == 0 && self.fronts(lot).next().is_some()
            })
    }
}

impl Plat {
    /// Opens the blocks whose streets a newly paved cell is part of.
    pub fn open_beside(&mut self, road: Cell) {
        for block in Side::ALL.into_iter().filter_map(|side| Block::at(road.step(side))) {
            if block.sides().iter().any(|&side| block.rect.border(side).contains(road)) {
                self.open(block);
            }
        }
    }

    fn open(&mut self, block: Block) -> &mut Vec<EventId> {
        self.open.entry(block).or_insert_with(|| {
            let mut vacancy = Vacancy { block, free: 0 };
            for cell in block.rect.cells().filter(|&cell| !is_water(cell)) {
                vacancy.free |= vacancy.bits(cell.into());
            }
            self.vacant.insert(block, vacancy);
            Vec::new()
        })
    }

    pub fn occupy(&mut self, lot: Rect, building: EventId) {
        self.weigh(lot, 1);
        for (cell, block) in blocks_under(lot) {
            let buildings = self.open(block);
            if buildings.last() != Some(&building) {
                buildings.push(building);
            }
            if let Some(vacancy) = self.vacant.get_mut(&block) {
                vacancy.free &= !vacancy.bits(cell.into());
                if vacancy.lots((1, 1)).next().is_none() {
                    self.vacant.remove(&block);
                }
            }
        }
    }

    pub fn vacate(&mut self, lot: Rect, building: EventId) {
        self.weigh(lot, -1);
        for (cell, block) in blocks_under(lot) {
            self.open(block).retain(|&other| other != building);
            let vacancy = self.vacant.entry(block).or_insert(Vacancy { block, free: 0 });
            vacancy.free |= vacancy.bits(cell.into());
        }
    }

    fn weigh(&mut self, lot: Rect, sign: i32) {
        let ring = lot.distance(Cell::CENTRE.into()) as usize;
        self.rings.resize(self.rings.len().max(ring + 1), 0);
        self.rings[ring] = self.rings[ring].saturating_add_signed(sign);
        self.moment.0 += i64::from(sign * lot.middle().x);
        self.moment.1 += i64::from(sign * lot.middle().z);
    }

    pub fn vacancies(&self) -> impl Iterator<Item = Vacancy> {
        self.vacant.values().copied()
    }

    /// The buildings of every block that reaches into `area`.
    pub fn buildings_around(&self, area: Rect) -> impl Iterator<Item = EventId> {
        Block::overlapping(area)
            .into_iter()
            .filter_map(|block| self.open.get(&block))
            .flatten()
            .copied()
    }

    /// The mean position of the buildings.
    pub fn centroid(&self) -> Cell {
        let count = i64::from(self.rings.iter().sum::<u32>().max(1));
        Cell::new((self.moment.0 / count) as i32, (self.moment.1 / count) as i32)
    }

    /// The distance from the centre within which nine buildings in ten stand. The farthest
    /// building would not do: one outpost would license the next.
    pub fn growth_radius(&self) -> i32 {
        let mut outside = self.rings.iter().sum::<u32>() / 10;
        let holds_the_rest =
            |ring: &u32| outside.checked_sub(*ring).map(|rest| outside = rest).is_none();
        self.rings.iter().rposition(holds_the_rest).unwrap_or(0).max(6) as i32
    }
}

fn blocks_under(lot: Rect) -> impl Iterator<Item = (Cell, Block)> {
    lot.cells().filter_map(|cell| Some((cell, Block::at(cell)?)))
}

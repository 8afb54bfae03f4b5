//! The land before anyone builds on it: the river, the street lattice and the blocks between.
//!
//! Streets may only ever run along the lattice, so no building can wall a road in and the city
//! can always grow outwards.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::{Cell, Dice, Rect, RoadClass, Side};

/// Cells from one street line to the next.
const PITCH: i32 = 5;
/// The column of the lattice that is widened to hold the river.
const RIVER_COLUMN: i32 = 1;
const RIVER_WIDENING: i32 = 3;
/// Every third line is an avenue, and the avenues enclose superblocks.
const SUPERBLOCK: i32 = 3;

/// The columns of water in row `z`.
pub const fn river(z: i32) -> RangeInclusive<i32> {
    match z {
        ..=-5 => 7..=8,
        -4..=3 => 8..=9,
        4.. => 9..=10,
    }
}

pub fn is_water(cell: Cell) -> bool {
    river(cell.z).contains(&cell.x)
}

/// The strip that holds the river and both its banks.
pub const VALLEY: RangeInclusive<i32> =
    meridian_x(RIVER_COLUMN) + 1..=meridian_x(RIVER_COLUMN + 1) - 1;

/// Where parallel `n` may cross the valley, with the crossroads on both banks.
pub const fn bridge_slot(n: i32) -> Rect {
    let z = PITCH * n;
    Rect::between(Cell::new(*VALLEY.start() - 1, z), Cell::new(*VALLEY.end() + 1, z))
}

/// A line of the lattice, reserved for a street whether or not it is paved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// Runs from north to south; line 0 is Main St.
    Meridian(i32),
    /// Runs from west to east; line 0 is 1st Ave.
    Parallel(i32),
}

impl Line {
    /// The line through `cell` that runs east (or south), else the next one to its north (or west).
    pub fn through(cell: Cell, runs_east: bool) -> Self {
        let (i, j) = square(cell);
        if runs_east { Self::Parallel(j) } else { Self::Meridian(i) }
    }

    pub fn class(self) -> RoadClass {
        let (Self::Meridian(n) | Self::Parallel(n)) = self;
        if n.rem_euclid(SUPERBLOCK) == 0 { RoadClass::Avenue } else { RoadClass::Street }
    }
}

/// Whether two lines of the lattice cross at `cell`.
pub fn is_crossroads(cell: Cell) -> bool {
    let (i, j) = square(cell);
    cell == Cell::new(meridian_x(i), PITCH * j)
}

const fn meridian_x(i: i32) -> i32 {
    if i <= RIVER_COLUMN { PITCH * i } else { PITCH * i + RIVER_WIDENING }
}

/// The square of the lattice that holds `cell`, counting its north and west lines as its own.
fn square(cell: Cell) -> (i32, i32) {
    let i = if cell.x < meridian_x(RIVER_COLUMN + 1) {
        cell.x.div_euclid(PITCH).min(RIVER_COLUMN)
    } else {
        (cell.x - RIVER_WIDENING).div_euclid(PITCH)
    };
    (i, cell.z.div_euclid(PITCH))
}

/// The cells inside a square of the lattice.
fn interior((i, j): (i32, i32)) -> Rect {
    let first = Cell::new(meridian_x(i) + 1, PITCH * j + 1);
    Rect::between(first, Cell::new(meridian_x(i + 1) - 1, PITCH * (j + 1) - 1))
}

/// The square that `(i, j)` is joined to, where the street between the two is left out.
fn twin((i, j): (i32, i32)) -> Option<(i32, i32)> {
    // A genesis house stands on the line between these two.
    if i == 2 && matches!(j, -2 | -1) {
        return Some((i, -3 - j));
    }
    let (si, sj) = Cell::new(i, j).square(SUPERBLOCK);
    let crossed_by_genesis = si == 0 || (si == -1 && matches!(sj, -1 | 0));
    if crossed_by_genesis {
        return None;
    }
    let mut dice = Dice::new(0).with(si).with(sj);
    let (drops_meridian, dropped) = (dice.below(2) == 0, 1 + dice.below(2) as i32);
    let across = |n: i32| match dropped - n.rem_euclid(SUPERBLOCK) {
        0 => Some(n - 1),
        1 => Some(n + 1),
        _ => None,
    };
    if drops_meridian { across(i).map(|i| (i, j)) } else { across(j).map(|j| (i, j)) }
}

/// The ground between streets: 4 by 4 cells, 4 by 9 where a street is left out, or a strip of
/// river bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block {
    /// On a bank this may include water, where the river bends.
    pub rect: Rect,
}

impl Block {
    /// The block that holds `cell`; none for water and for the lattice.
    pub fn at(cell: Cell) -> Option<Self> {
        let square = square(cell);
        let whole = interior(square);
        let rect = if square.0 != RIVER_COLUMN {
            twin(square).map_or(whole, |twin| whole.union(interior(twin)))
        } else if cell.x < *river(cell.z).start() {
            Rect::between(
                whole.first(),
                Cell::new(river(whole.last().z).start() - 1, whole.last().z),
            )
        } else {
            Rect::between(Cell::new(river(whole.z).end() + 1, whole.z), whole.last())
        };
        (rect.contains(cell) && !is_water(cell)).then_some(Self { rect })
    }

    /// The blocks of every square of the lattice that reaches into `area`.
    pub fn overlapping(area: Rect) -> BTreeSet<Self> {
        let squares = Rect::between(square(area.first()).into(), square(area.last()).into());
        // Two opposite corners find both banks of the river.
        let corners = |square: Cell| {
            let inside = interior(square.into());
            [inside.first(), inside.last()]
        };
        squares.cells().flat_map(corners).filter_map(Self::at).collect()
    }

    pub fn is_bank(self) -> bool {
        square(self.rect.first()).0 == RIVER_COLUMN
    }

    /// Whether it is the middle block of its superblock. No place is more than two blocks from one.
    pub fn is_commons(self) -> bool {
        let (i, j) = square(self.rect.first());
        let (last_i, last_j) = square(self.rect.last());
        let holds = |first: i32, last: i32, nth: i32| {
            (first..=last).any(|n| n.rem_euclid(SUPERBLOCK) == nth)
        };
        // The river runs through the middle of its column, so there it is the block to the east.
        holds(i, last_i, if (0..SUPERBLOCK).contains(&i) { 2 } else { 1 }) && holds(j, last_j, 1)
    }

    /// The sides that get a street. A bank has one, on its landward side.
    pub fn sides(self) -> &'static [Side] {
        if !self.is_bank() {
            &Side::ALL
        } else if self.rect.x == meridian_x(RIVER_COLUMN) + 1 {
            &[Side::West]
        } else {
            &[Side::East]
        }
    }

    /// The street along one side, with the junctions at both ends.
    pub fn street(self, side: Side) -> (Line, Rect) {
        let edge = self.rect.border(side);
        let cells = if side.runs_east() {
            Rect::new(edge.x - 1, edge.z, edge.w + 2, 1)
        } else {
            Rect::new(edge.x, edge.z - 1, 1, edge.d + 2)
        };
        (Line::through(edge.first(), side.runs_east()), cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_tile_the_land_and_their_streets_lie_between_them() {
        for cell in Rect::new(-60, -60, 120, 120).cells() {
            let Some(block) = Block::at(cell) else { continue };
            for other in block.rect.cells().filter(|&other| !is_water(other)) {
                assert_eq!(Block::at(other), Some(block), "{cell:?} and {other:?}");
            }
            for &side in block.sides() {
                let mut street = block.street(side).1.cells();
                assert!(street.all(|cell| Block::at(cell).is_none() && !is_water(cell)));
            }
        }
    }

    #[test]
    fn a_superblock_has_three_long_blocks() {
        let superblock = Rect::new(-30, 15, 15, 15);
        let blocks: BTreeSet<_> = superblock.cells().filter_map(Block::at).collect();
        let long = blocks.iter().filter(|block| block.rect.area() == 36).count();
        assert_eq!((blocks.len(), long), (6, 3));
    }
}

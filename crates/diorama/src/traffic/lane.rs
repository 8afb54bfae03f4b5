//! The line that a car takes: on the right, and in curves through junctions.

use city::{
    CELL_METRES, Cell, Side,
    traffic::{Address, JunctionId, Network},
};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::timetable::Quarter;
use crate::{
    metres::{middle, towards},
    scenery,
};

/// From the middle of the road to the middle of a lane.
pub const OFFSET: f32 = 1.75;

/// One quarter on a car's way.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub cell: Cell,
    /// As the car comes into the cell, and as it leaves.
    pub headings: [Side; 2],
    /// Its place among the car's slots in this cell.
    pub nth: u8,
}

impl Slot {
    /// The slots of a row of cells, with no U-turn in it.
    pub fn along(cells: &[Cell]) -> impl Iterator<Item = Self> {
        let heading = |step: usize| {
            let step = step.min(cells.len() - 2);
            side_of(cells[step], cells[step + 1])
        };
        cells.iter().enumerate().filter(|_| cells.len() > 1).flat_map(move |(index, &cell)| {
            let first =
                Self { cell, headings: [index.saturating_sub(1), index].map(heading), nth: 0 };
            (0..first.in_cell()).map(move |nth| Self { nth, ..first })
        })
    }

    fn in_cell(self) -> u8 {
        match self.headings {
            [from, to] if to == from.clockwise() => 1,
            [from, to] if to == from => 2,
            _ => 3,
        }
    }

    /// Its own, and in the middle of a left turn the one whose corner it cuts.
    pub fn quarters(self) -> impl Iterator<Item = Quarter> {
        let cut = (self.in_cell() == 3 && self.nth == 1).then_some(3);
        [self.nth]
            .into_iter()
            .chain(cut)
            .map(move |it| Quarter::nth(self.cell, self.headings[0], it))
    }

    /// The neighbouring cell that it touches, on a straight road.
    pub fn next_door(self) -> Cell {
        self.cell.step(if self.nth == 0 { self.headings[0].opposite() } else { self.headings[1] })
    }

    /// From its start at 0 to its end at 1. A straight one carries on beyond them.
    fn point(self, along: f32) -> Vec2 {
        let [from, to] = self.headings.map(towards);
        let start = from.perp() * OFFSET - from * CELL_METRES / 2.0;
        let end = to.perp() * OFFSET + to * CELL_METRES / 2.0;
        let bend = (from.perp() + if from == to { Vec2::ZERO } else { to.perp() }) * OFFSET;
        let t = (f32::from(self.nth) + along) / f32::from(self.in_cell());
        middle(self.cell) + start.lerp(bend, t).lerp(bend.lerp(end, t), t)
    }
}

/// The point on the road that is `along` slots from the middle of the first.
pub fn point(slots: &[Slot], along: f32) -> Vec3 {
    let index = ((along + 0.5) as usize).min(slots.len() - 1);
    let point = slots[index].point(along + 0.5 - index as f32);
    point.extend(scenery::deck(point)).xzy()
}

/// Every cell from one kerb to another, by way of some junctions.
pub fn cells(
    network: &Network,
    from: Address,
    by: impl Iterator<Item = JunctionId>,
    to: Address,
) -> Vec<Cell> {
    let mut cells = vec![from.kerb];
    let mut at = from.kerb;
    let junctions = [from.junction].into_iter().chain(by).map(|id| network[id].cell);
    for goal in junctions.chain([to.kerb]) {
        let side = side_of(at, goal);
        for _ in 0..at.steps_to(goal) {
            at = at.step(side);
            // The nearest junction may lie behind, and nobody drives there only to turn round.
            if cells.iter().nth_back(1) == Some(&at) {
                cells.pop();
            } else {
                cells.push(at);
            }
        }
    }
    cells
}

/// The way from one cell to another in its row or column.
pub fn side_of(from: Cell, to: Cell) -> Side {
    match (to.x - from.x, to.z - from.z) {
        (1.., _) => Side::East,
        (..=-1, _) => Side::West,
        (_, 1..) => Side::South,
        _ => Side::North,
    }
}

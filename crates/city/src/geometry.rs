//! Cells, rectangles of cells and compass sides. +x is east and +z is south.

use serde::{Deserialize, Serialize};

/// The width of a cell. Cell `(x, z)` covers `10x..10x + 10` by `10z..10z + 10` metres.
pub const CELL_METRES: f32 = 10.0;

/// One square of the unbounded map; `[x, z]` on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    pub x: i32,
    pub z: i32,
}

impl Cell {
    /// Where Main St crosses 1st Ave.
    pub const CENTRE: Self = Self::new(0, 0);

    pub const fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }

    /// The next cell towards `side`.
    pub const fn step(self, side: Side) -> Self {
        let (dx, dz) = side.offset();
        Self::new(self.x + dx, self.z + dz)
    }

    /// The distance along the streets of a grid.
    pub const fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.z.abs_diff(other.z)
    }

    /// Which square of `size` by `size` cells holds this cell.
    pub const fn square(self, size: i32) -> (i32, i32) {
        (self.x.div_euclid(size), self.z.div_euclid(size))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, z): (i32, i32)) -> Self {
        Self { x, z }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.z)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One step this way, as `(x, z)`.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// After a right turn.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether something on this side of a rectangle runs from west to east.
    pub const fn runs_east(self) -> bool {
        matches!(self, Self::North | Self::South)
    }
}

/// `w` by `d` cells, from the north-west cell `(x, z)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rect {
    #[serde(rename = "cx")]
    pub x: i32,
    #[serde(rename = "cz")]
    pub z: i32,
    pub w: i32,
    pub d: i32,
}

impl Rect {
    pub const fn new(x: i32, z: i32, w: i32, d: i32) -> Self {
        Self { x, z, w, d }
    }

    /// The rectangle with these two cells as its north-west and south-east corners.
    pub const fn between(first: Cell, last: Cell) -> Self {
        Self::new(first.x, first.z, last.x - first.x + 1, last.z - first.z + 1)
    }

    pub const fn first(self) -> Cell {
        Cell::new(self.x, self.z)
    }

    pub const fn last(self) -> Cell {
        Cell::new(self.x + self.w - 1, self.z + self.d - 1)
    }

    pub const fn middle(self) -> Cell {
        Cell::new(self.x + self.w / 2, self.z + self.d / 2)
    }

    pub const fn area(self) -> i32 {
        self.w * self.d
    }

    /// Every cell, row by row from the north-west.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |z| (self.x..self.x + self.w).map(move |x| Cell::new(x, z));
        (self.z..self.z + self.d).flat_map(row)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        let last = self.last();
        self.x <= cell.x && cell.x <= last.x && self.z <= cell.z && cell.z <= last.z
    }

    /// This rectangle with `margin` more cells on every side.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.z - margin, self.w + 2 * margin, self.d + 2 * margin)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (a, b) = (self.last(), other.last());
        Self::between(
            Cell::new(self.x.min(other.x), self.z.min(other.z)),
            Cell::new(a.x.max(b.x), a.z.max(b.z)),
        )
    }

    /// The row or column of cells just outside one side.
    pub const fn border(self, side: Side) -> Self {
        match side {
            Side::North => Self::new(self.x, self.z - 1, self.w, 1),
            Side::East => Self::new(self.x + self.w, self.z, 1, self.d),
            Side::South => Self::new(self.x, self.z + self.d, self.w, 1),
            Side::West => Self::new(self.x - 1, self.z, 1, self.d),
        }
    }

    /// How far apart the nearest cells are along x and along z: 0 where they overlap.
    fn offsets(self, other: Self) -> (i32, i32) {
        let (a, b) = (self.last(), other.last());
        ((other.x - a.x).max(self.x - b.x).max(0), (other.z - a.z).max(self.z - b.z).max(0))
    }

    /// A king's moves between the nearest cells: 1 for neighbours, 0 for an overlap.
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dz) = self.offsets(other);
        dx.max(dz)
    }

    /// The straight line from the centre of the city to the nearest cell, in tenths of a cell.
    pub fn tenths_out(self) -> i32 {
        self.tenths_to(Cell::CENTRE.into())
    }

    /// The straight line between the nearest cells, in tenths of a cell.
    pub fn tenths_to(self, other: Self) -> i32 {
        let (dx, dz) = self.offsets(other);
        (100 * (i64::from(dx).pow(2) + i64::from(dz).pow(2))).isqrt() as i32
    }
}

impl From<Cell> for Rect {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x, cell.z, 1, 1)
    }
}

//! Between the engine's cells and points on the ground.

use city::{CELL_METRES, Cell, Side};
use glam::{IVec2, Vec2, ivec2};

pub fn cell_at(point: Vec2) -> Cell {
    let cell = (point / CELL_METRES).floor().as_ivec2();
    Cell::new(cell.x, cell.y)
}

pub fn middle(cell: Cell) -> Vec2 {
    (ivec2(cell.x, cell.z).as_vec2() + 0.5) * CELL_METRES
}

pub fn towards(side: Side) -> Vec2 {
    IVec2::from(side.offset()).as_vec2()
}

//! Everything that is not a building: the ground, the river, the roads, the railway and what grows between.

mod country;
pub mod fairway;
mod railway;
mod river;
mod roads;
mod roadworks;
mod town;

use city::{
    Cell, City, Dice, Rect, Tile,
    land::{Block, is_water},
};
use glam::Affine3A;
pub use railway::Railway;
pub use river::{WATER_LEVEL, is_afloat};
pub use roads::{CARRIAGEWAY, KERB, deck};
use town::Quarter;

use crate::{Detail, Part, kit::Kit};

/// The height of ground that lies over the meadow and under every layer of a lot or a road.
const UNDERLAY: f32 = 0.017;

pub fn parts(city: &City, area: Rect, detail: Detail) -> Vec<Part> {
    let mut kit = Kit::new(Affine3A::IDENTITY, Dice::new(0), detail);
    river::ground(&mut kit, area);
    let quarters: Vec<_> =
        Block::overlapping(area).into_iter().filter_map(|it| Quarter::of(city, it)).collect();
    quarters.iter().for_each(|quarter| quarter.ground(&mut kit, area));
    let railway = Railway::round(city.bounds());
    for cell in area.cells() {
        // Seeded by place, so that building on one cell moves no tree on another.
        (kit.frame, kit.dice) = (Affine3A::IDENTITY, dice_at(cell));
        match city.tile(cell) {
            Tile::Road { class, laid } => roads::road(&mut kit, city, cell, class, laid),
            Tile::Empty if railway.takes(cell) => {}
            Tile::Empty if is_water(cell) => river::life(&mut kit, cell),
            Tile::Empty => match quarters.iter().find(|it| it.block.rect.contains(cell)) {
                Some(quarter) => quarter.dress(&mut kit, city, cell),
                None => country::land(&mut kit, city, railway, cell),
            },
            Tile::Building(_) => {}
        }
    }
    railway.lay(&mut kit, area);
    kit.finish()
}

fn dice_at(cell: Cell) -> Dice {
    Dice::new(7).with(cell.x).with(cell.z)
}

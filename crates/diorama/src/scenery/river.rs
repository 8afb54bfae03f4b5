//! The ground, and the river that is sunk into it.
//!
//! The engine's river is a staircase of cells. Its banks here are smooth curves that never leave
//! those cells, so they can run into no lot.

use city::{
    CELL_METRES, Cell, Rect,
    land::{self, VALLEY},
};
use glam::{Affine3A, Mat3, Vec3, vec3};
use libm::sinf;

use super::{UNDERLAY, fairway};
use crate::{Detail, Material, Motion, Shape, Surface, kit::Kit, pad::Pad, palette::*};

pub const WATER_LEVEL: f32 = -1.5;
/// The banks are straight for this many metres at a time.
const REACH: f32 = 2.5;
/// The length of a bend.
const BEND: f32 = 30.0;
/// From the top of a bank to the water's edge.
const SLOPE: f32 = 1.0;
/// The level strip of shingle along the top of a bank, which shows even from behind it.
const RIM: f32 = 0.6;

/// The x of the top of the west and the east bank.
fn banks(z: f32) -> (f32, f32) {
    let row = (z / CELL_METRES).floor() as i32;
    let span = (BEND / CELL_METRES) as i32;
    let here = land::river(row);
    let (mut west, mut east) = (*here.start() as f32, *here.end() as f32 + 1.0);
    // The river only ever steps east as it goes south. So the west bank swings over before each
    // step, and the east bank after it.
    for step in (row - span..=row + span).filter(|&it| land::river(it) != land::river(it - 1)) {
        let t = (1.0 - (step as f32 * CELL_METRES - z).abs() / BEND).max(0.0);
        let swing = t * t * (3.0 - 2.0 * t);
        if step > row { west += swing } else { east -= swing }
    }
    let meander = |phase: f32| 0.7 + 0.45 * sinf(z * 0.045 + phase) + 0.25 * sinf(z * 0.17 + phase);
    (west * CELL_METRES + meander(0.0), east * CELL_METRES - meander(2.6))
}

/// Whether a boat that lay along the river at `point` would be clear of both banks.
pub fn is_afloat(point: Vec3) -> bool {
    let (west, east) = banks(point.z);
    (west + 2.7..east - 2.7).contains(&point.x)
}

/// Meadow over `area`, but for the river's bed, and lush grass and towpaths along its banks.
pub fn ground(kit: &mut Kit, area: Rect) {
    let grass = MEADOW.finish(Surface::Grass);
    let (north, south) = (land::river(area.z), land::river(area.last().z));
    let (first, last) = (*north.start(), *south.end());
    let west = Rect { w: area.w.min(first - area.x), ..area };
    let east = Rect::between(Cell::new(area.x.max(last + 1), area.z), area.last());
    for dry in [west, east].into_iter().filter(|it| it.w > 0) {
        kit.cover(Pad::covering(dry).grown(0.02), 0, grass);
    }
    let lush = LUSH.finish(Surface::Grass);
    for (from, to) in [(*VALLEY.start(), first - 1), (last + 1, *VALLEY.end())] {
        let bank = Pad::covering(Rect::new(from, area.z, to - from + 1, area.d));
        if let Some(bank) = bank.within(Pad::covering(area)) {
            kit.cover(bank.up(UNDERLAY), 0, lush);
        }
    }
    if !area.contains(Cell::new(first, area.z)) {
        return;
    }
    let bed = Pad::covering(Rect::new(first, area.z, last - first + 1, area.d));
    kit.cover(bed.up(WATER_LEVEL), 0, WATER.finish(Surface::Water));
    for reach in bed.rows(if kit.detail >= Detail::Far { CELL_METRES } else { REACH }) {
        let ends = [reach.centre.z - reach.d / 2.0, reach.centre.z + reach.d / 2.0];
        let west = ends.map(|z| vec3(banks(z).0, 0.0, z));
        let east = [ends[1], ends[0]].map(|z| vec3(banks(z).1, 0.0, z));
        for ([from, to], inwards) in [(west, Vec3::X), (east, -Vec3::X)] {
            let mut strip = |start: Vec3, across: Vec3, material: Material| {
                let axes = Mat3::from_cols(across, Vec3::Y * 6.0, to - from);
                let centre = from.midpoint(to) + start + across / 2.0;
                kit.place(Shape::Tile, Affine3A::from_mat3_translation(axes, centre), material)
                    .essential();
            };
            let (verge, bank) = (inwards * (bed.w - 15.0).max(8.0), inwards * SLOPE);
            let (rim, drop) = (inwards * RIM, bank.with_y(WATER_LEVEL + 0.04));
            strip(-verge + Vec3::Y * UNDERLAY, verge, lush);
            // The towpath runs under any lot that comes down to the water.
            strip(
                (inwards * -3.2).with_y(UNDERLAY * 1.7),
                inwards * 2.0,
                SAND.finish(Surface::Earth),
            );
            strip(Vec3::Y * UNDERLAY, rim, SAND.finish(Surface::Earth));
            strip(rim, drop * 1.05, STONE.mix(EARTH, 0.6).finish(Surface::Earth));
            strip(rim + drop, inwards * 2.8, WATER.finish(Surface::Shallows).accent(SHALLOWS));
        }
    }
}

/// Reeds, rocks and now and then a boat, on a cell of open water.
pub fn life(kit: &mut Kit, cell: Cell) {
    let pad = Pad::covering(cell.into());
    let is_west = cell.x == *land::river(cell.z).start();
    for reach in pad.rows(3.3) {
        let z = kit.somewhere(reach).centre.z;
        let x = if is_west { banks(z).0 + 1.2 } else { banks(z).1 - 1.2 };
        let (at, size) = (Pad::new(0.0, 0.0).shift(x, z), kit.between(1.1, 2.1));
        match kit.dice.below(6) {
            0 => _ = kit.add(Shape::Blob, at.square(size).up(-1.6), size * 0.7, CONCRETE),
            1 | 2 => kit.bush(at.shift(if is_west { -0.6 } else { 0.6 }, 0.0).up(-0.4), size * 1.2),
            _ => {}
        }
    }
    let middle = pad.at(1.0, 0.0).up(WATER_LEVEL).centre;
    if is_west && matches!(cell.z.rem_euclid(17), 2 | 10) && fairway::is_clear(middle, 1.9) {
        kit.frame =
            Affine3A::from_translation(middle) * Affine3A::from_rotation_y(kit.between(0.2, 0.45));
        kit.boat(Pad::new(0.0, 0.0), Motion::Bob);
        kit.glow(Pad::new(9.0, 9.0), LAMPLIGHT.times(0.7));
    }
}

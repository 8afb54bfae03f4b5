//! The land that nobody has built on: fields, hedgerows and woods, and gardens within the town.
//!
//! Fields fill the blocks of the street lattice and hedgerows follow its unpaved lines, so the town
//! grows into the shape that the country already has.

use city::{Cell, City, Rect, Side, Tile, land::Block};

use super::dice_at;
use crate::{Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// The cells from one wood to the next, roughly.
const WOOD_SCALE: i32 = 11;

/// Dresses one empty cell of dry land.
pub fn land(kit: &mut Kit, city: &City, cell: Cell) {
    let pad = Pad::covering(cell.into());
    let Some(block) = Block::at(cell) else {
        return if is_wooded(cell) { wood(kit, pad, cell) } else { hedgerow(kit, pad, cell) };
    };
    let rect = block.rect;
    if block.sides().len() == 1 {
        riverside(kit, pad);
    } else if rect.cells().any(|it| city.tile(it) != Tile::Empty) {
        garden(kit, pad);
    } else if is_wooded(cell) {
        wood(kit, pad, cell);
    } else if [rect.first(), rect.middle(), rect.last()].into_iter().any(is_wooded) {
        glade(kit, pad);
    } else if cell == rect.first() {
        farm(kit, city, rect);
    }
}

/// Smooth noise, in whole numbers so that every machine finds the same edge to a wood.
fn is_wooded(cell: Cell) -> bool {
    let (i, j) = cell.square(WOOD_SCALE);
    let (x, z) = (cell.x.rem_euclid(WOOD_SCALE), cell.z.rem_euclid(WOOD_SCALE));
    let knot = |di, dj| dice_at(Cell::new(i + di, j + dj)).with(3).below(100) as i32;
    let row = |dj| knot(0, dj) * (WOOD_SCALE - x) + knot(1, dj) * x;
    row(0) * (WOOD_SCALE - z) + row(1) * z > 64 * WOOD_SCALE * WOOD_SCALE
}

fn wood(kit: &mut Kit, pad: Pad, cell: Cell) {
    let conifers = dice_at(cell.square(7).into()).unit();
    for half in pad.columns(5.0) {
        let (at, size) = (kit.somewhere(half.inset(1.6)), kit.between(5.0, 8.2));
        if kit.chance(conifers * conifers) { kit.pine(at, size * 0.75) } else { kit.tree(at, size) }
    }
}

fn glade(kit: &mut Kit, pad: Pad) {
    let (at, size) = (kit.somewhere(pad.inset(2.5)), kit.between(3.8, 6.5));
    match kit.dice.below(8) {
        0 | 1 => kit.tree(at, size),
        2 => kit.bush(at, size / 2.0),
        3 => sheep(kit, at),
        _ => {}
    }
}

fn riverside(kit: &mut Kit, pad: Pad) {
    let (at, size) = (kit.somewhere(pad.inset(2.6)), kit.between(4.0, 6.5));
    match kit.dice.below(9) {
        0..=2 => kit.tree(at, size),
        3 => [-1.6, 1.6].into_iter().for_each(|z| kit.poplar(at.shift(0.0, z), size * 0.45)),
        4 | 5 => shrubbery(kit, pad),
        _ => {}
    }
}

fn hedgerow(kit: &mut Kit, pad: Pad, cell: Cell) {
    let flanked = |side: Side| Block::at(cell.step(side)).is_some();
    let (runs_east, runs_south) =
        (flanked(Side::North) || flanked(Side::South), flanked(Side::East) || flanked(Side::West));
    let size = kit.between(4.0, 7.0);
    if runs_east == runs_south {
        return kit.tree(pad, size);
    }
    let (width, height) = (kit.between(1.6, 2.2), kit.between(1.4, 2.0));
    let line = if runs_east { pad.sized(10.6, width) } else { pad.sized(width, 10.6) };
    let leaves = kit.paint(&[HEDGE]).finish(Surface::Foliage);
    let hedge = kit.add(Shape::Cushion, line, height, leaves);
    if runs_south {
        hedge.crosswise();
    }
    kit.shade(line);
    let at = kit.somewhere(line);
    match kit.dice.below(7) {
        0 | 1 => kit.tree(at, size),
        2 => kit.poplar(at, size * 0.45),
        3..=5 => kit.bush(at, size * 0.6),
        _ => {}
    }
}

/// A whole block: crops in strips, an orchard or a pasture.
fn farm(kit: &mut Kit, city: &City, rect: Rect) {
    // It reaches out to the hedgerow, or stops short of the pavement.
    let [north, east, south, west] = Side::ALL.map(|side| {
        if rect.border(side).cells().all(|it| city.tile(it) == Tile::Empty) { -3.0 } else { 1.2 }
    });
    let field = Pad::covering(rect).margins((east + west) / 2.0, north, south);
    let field = field.shift((west - east) / 2.0, 0.0);
    match kit.dice.below(8) {
        0 => {
            let leaves = kit.pick(&[BLOSSOM, LEAVES[2], LEAVES[0]]);
            for spot in field.inset(2.0).grid(8.0) {
                let (at, size) = (kit.somewhere(spot.square(1.0)), kit.between(3.8, 4.8));
                kit.tree_of(at, size, leaves);
            }
        }
        1 | 2 => {
            kit.cover(field, 1, MEADOW.mix(WHEAT, 0.16).finish(Surface::Grass));
            let flock = kit.somewhere(field.scaled(0.4)).square(22.0);
            for _ in 0..8 {
                let at = kit.somewhere(flock);
                sheep(kit, at);
            }
            let at = kit.somewhere(field.scaled(0.7));
            kit.tree(at, 8.0);
        }
        _ => {
            let depth = kit.pick(&[22.0, 45.0, 45.0]);
            field.rows(depth).for_each(|strip| crop(kit, strip.margins(0.0, 0.4, 0.4)));
        }
    }
}

fn crop(kit: &mut Kit, field: Pad) {
    let ((rows, between), crosswise) = (kit.pick(CROPS), kit.chance(0.5));
    let sown = kit.cover(field, 1, rows.finish(Surface::Crops).accent(between));
    if crosswise {
        sown.crosswise();
    }
    if rows == WHEAT && kit.chance(0.6) {
        for _ in 0..4 {
            let stack = kit.somewhere(field.inset(4.0)).square(2.3);
            kit.add(Shape::Dome, stack, 2.2, WHEAT.times(1.04));
            kit.shade(stack);
        }
    }
}

/// An empty cell in a block that people live in.
fn garden(kit: &mut Kit, pad: Pad) {
    let (at, size) = (kit.somewhere(pad.inset(3.4)), kit.between(4.2, 6.6));
    match kit.dice.below(12) {
        0..=3 => {
            kit.tree(at, size);
            shrubbery(kit, pad);
        }
        4 => kit.pine(at, size * 0.7),
        5 => pad.grid(5.0).for_each(|spot| kit.tree_of(spot, 3.3, LEAVES[2])),
        6 | 7 => allotment(kit, pad.inset(1.2)),
        8 => {
            kit.oval(pad.inset(1.6), 1, SAND.finish(Surface::Earth));
            kit.flowers(pad.square(2.2));
            kit.bench(pad.shift(0.0, -2.6));
            kit.poplar(pad.at(0.7, -0.7), 2.0);
        }
        _ => shrubbery(kit, pad),
    }
}

fn shrubbery(kit: &mut Kit, pad: Pad) {
    let clump = kit.somewhere(pad.inset(2.8)).square(3.0);
    for _ in 0..3 {
        let (at, size) = (kit.somewhere(clump), kit.between(1.3, 2.5));
        kit.bush(at, size);
    }
}

fn allotment(kit: &mut Kit, pad: Pad) {
    kit.cover(pad, 1, SOIL.mix(EARTH, 0.5).finish(Surface::Earth));
    for row in pad.inset(0.6).rows(1.6) {
        if kit.chance(0.4) {
            kit.flowers(row.deep(0.9));
        } else {
            let leaves = kit.paint(LEAVES).finish(Surface::Foliage);
            kit.add(Shape::Cushion, row.deep(0.9), 0.55, leaves);
        }
    }
    pad.grown(0.2).edges(0.1).into_iter().take(3).for_each(|edge| kit.fence(edge, TIMBER));
}

fn sheep(kit: &mut Kit, at: Pad) {
    let turn = kit.between(0.0, std::f32::consts::TAU);
    let (x, z) = libm::sincosf(turn);
    kit.add(Shape::Blob, at.sized(1.1, 1.6).up(0.1), 1.1, WHITE).turned(turn);
    kit.block(at.square(0.42).shift(x * 0.8, z * 0.8).up(0.45), 0.45, CHARCOAL).turned(turn);
}

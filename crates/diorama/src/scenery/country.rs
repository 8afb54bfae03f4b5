//! The land that nobody has built on: fields, hedgerows and woods, and gardens within the town.
//!
//! Fields fill the blocks of the street lattice and hedgerows follow its unpaved lines, so the town
//! grows into the shape that the country already has.

use city::{
    Cell, City, Rect, Side, Tile,
    land::{Block, VALLEY, is_water},
};

use super::{Railway, UNDERLAY, dice_at};
use crate::{Detail, Motion, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// The cells from one wood to the next, roughly.
const WOOD_SCALE: i32 = 11;

/// Dresses one empty cell of dry land.
pub fn land(kit: &mut Kit, city: &City, railway: Railway, cell: Cell) {
    let pad = Pad::covering(cell.into());
    let Some(block) = Block::at(cell) else {
        let is_verge = is_on_street(city, cell) || railway.passes(cell);
        return if is_verge { wildflowers(kit, pad) } else { lane(kit, pad, cell) };
    };
    let rect = block.rect;
    if block.is_bank() {
        riverside(kit, cell, false);
    } else if rect.cells().any(|it| city.tile(it) != Tile::Empty) {
        garden(kit, city, cell);
    } else if is_wooded(cell) {
        if railway.passes(cell) { glade(kit, pad) } else { wood(kit, pad, cell) }
    } else if [rect.first(), rect.middle(), rect.last()].into_iter().any(is_wooded)
        || railway.cuts(rect)
    {
        glade(kit, pad);
    } else if cell == rect.first() {
        farm(kit, city, rect);
    }
}

fn is_on_street(city: &City, cell: Cell) -> bool {
    Side::ALL.into_iter().any(|side| city.road(cell.step(side)).is_some())
}

/// Smooth noise, in whole numbers so that every machine finds the same edge to a wood.
fn is_wooded(cell: Cell) -> bool {
    let (i, j) = cell.square(WOOD_SCALE);
    let (x, z) = (cell.x.rem_euclid(WOOD_SCALE), cell.z.rem_euclid(WOOD_SCALE));
    let knot = |di, dj| dice_at(Cell::new(i + di, j + dj)).with(3).below(100) as i32;
    let row = |dj| knot(0, dj) * (WOOD_SCALE - x) + knot(1, dj) * x;
    row(0) * (WOOD_SCALE - z) + row(1) * z > 62 * WOOD_SCALE * WOOD_SCALE
}

fn wood(kit: &mut Kit, pad: Pad, cell: Cell) {
    let conifers = dice_at(cell.square(7).into()).unit();
    if kit.detail == Detail::Distant {
        // One mound of leaves stands for the trees of two cells.
        if (cell.x + cell.z) % 2 == 0 {
            let leaves = kit.paint(LEAVES).mix(PINE, conifers * conifers * 0.6);
            let at = kit.somewhere(pad.inset(3.0)).square(18.0).up(-2.0);
            kit.add(Shape::Blob, at, 13.0, leaves.finish(Surface::Foliage)).turned(conifers * 9.0);
        }
        return;
    }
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
        3 => kit.sheep(at),
        _ => {}
    }
}

/// Willows, which stand back from the towpath, and its lamps where there is a town to light them.
pub fn riverside(kit: &mut Kit, cell: Cell, is_lit: bool) {
    let pad = Pad::covering(cell.into());
    let water =
        [(Side::West, -1.0), (Side::East, 1.0)].into_iter().find(|it| is_water(cell.step(it.0)));
    let mut room = pad.inset(2.6);
    if let Some((_, x)) = water {
        room = room.wide(1.0).shift(-x * 1.6, 0.0);
        if is_lit && cell.z % 2 == 0 {
            kit.street_lamp(pad.at(x * 0.3, 0.0));
        }
    }
    let (at, size) = (kit.somewhere(room), kit.between(5.2, 7.0));
    match kit.dice.below(9) {
        0 | 1 => kit.willow(at, size),
        2 if water.is_some() => kit.willow(at, size),
        3 => kit.tree(at, size * 0.8),
        4 => [-1.6, 1.6].into_iter().for_each(|z| kit.poplar(at.shift(0.0, z), size * 0.4)),
        5 | 6 => kit.bush(at, size * 0.4),
        7 => wildflowers(kit, room.square(7.0)),
        _ => {}
    }
}

/// A cell that is kept for a street.
fn lane(kit: &mut Kit, pad: Pad, cell: Cell) {
    let [north, east, south, west] =
        Side::ALL.map(|side| Block::at(cell.step(side)).is_some_and(|it| !it.is_bank()));
    if is_wooded(cell) {
        wood(kit, pad, cell);
    } else if north || south || east || west {
        hedgerow(kit, pad, east || west);
    } else if VALLEY.contains(&cell.x) {
        riverside(kit, cell, false);
    } else {
        glade(kit, pad);
    }
}

fn hedgerow(kit: &mut Kit, pad: Pad, runs_south: bool) {
    if kit.detail == Detail::Distant {
        return;
    }
    let line = if runs_south { pad.wide(0.7) } else { pad.deep(0.7) };
    for length in line.grid(5.0) {
        let (width, height) = (kit.between(2.0, 2.8), kit.between(2.2, 3.2));
        let at = kit.somewhere(length.square(0.8)).up(-height * 0.3);
        let clump = if runs_south { at.sized(width, 7.6) } else { at.sized(7.6, width) };
        let leaves = kit.paint(&[HEDGE, HEDGE, LEAVES[0]]).finish(Surface::Foliage);
        kit.add(Shape::Blob, clump, height, leaves);
    }
    kit.shade(line.grown(1.0));
    let (at, size) = (kit.somewhere(line), kit.between(4.6, 7.6));
    match kit.dice.below(9) {
        0 | 1 => kit.tree(at, size),
        2 => kit.poplar(at, size * 0.42),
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
    let mut field = field.shift((west - east) / 2.0, 0.0);
    if kit.detail == Detail::Distant {
        // A dark border stands for the hedgerows.
        kit.cover(field.grown(1.2).up(UNDERLAY), 0, HEDGE.mix(MEADOW, 0.3));
        field = field.inset(0.5);
    }
    match kit.dice.below(12) {
        0 if kit.detail == Detail::Distant => _ = kit.cover(field, 1, LEAVES[0]),
        0 => {
            let leaves = kit.pick(&[BLOSSOM, LEAVES[2], LEAVES[0]]);
            for spot in field.inset(2.0).grid(9.0) {
                let (at, size) = (kit.somewhere(spot.square(1.0)), kit.between(4.6, 5.6));
                kit.tree_of(at, size, leaves);
            }
        }
        1 | 2 => {
            kit.cover(field, 1, MEADOW.mix(WHEAT, 0.2).finish(Surface::Grass));
            let flock = kit.somewhere(field.scaled(0.4)).square(22.0);
            for _ in 0..8 {
                let at = kit.somewhere(flock);
                kit.sheep(at);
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
            let at = kit.somewhere(field.inset(4.0));
            kit.haystack(at);
        }
    }
}

/// An empty cell in a block that people live in.
pub fn garden(kit: &mut Kit, city: &City, cell: Cell) {
    let pad = Pad::covering(cell.into());
    let mut next_door = Rect::from(cell).grown(1).cells();
    if is_on_street(city, cell) && next_door.any(|it| city.building_at(it).is_some()) {
        // A tree here would hide its neighbour from anyone who flew in to see it.
        return match kit.dice.below(5) {
            0 => allotment(kit, pad.inset(1.2)),
            1 => washing(kit, pad),
            2 => pad.scaled(0.45).corners().into_iter().for_each(|at| kit.tree(at, 2.8)),
            _ => {
                shrubbery(kit, pad);
                wildflowers(kit, pad);
            }
        };
    }
    let (at, size) = (kit.somewhere(pad.inset(3.6)), kit.between(4.6, 7.0));
    // One cell in five may hold a feature, and no two such cells touch.
    let featured = (cell.x + 2 * cell.z).rem_euclid(5) == 0;
    match (featured, kit.dice.below(8)) {
        (true, 0..=2) => allotment(kit, pad.inset(1.2)),
        (true, 3) => washing(kit, pad),
        (true, 4) => pond(kit, pad.inset(1.0)),
        (true, 5) => {
            kit.oval(pad.inset(1.6), 1, SAND.finish(Surface::Earth));
            kit.flowers(pad.square(2.2));
            kit.bench(pad.shift(0.0, -2.6));
            kit.poplar(pad.at(0.7, -0.7), 2.0);
            kit.street_lamp(pad.at(-0.6, -0.4));
        }
        (_, 0..=2) => kit.tree(at, size),
        (_, 3) => kit.pine(at, size * 0.62),
        (_, 4 | 5) => shrubbery(kit, pad),
        _ => wildflowers(kit, pad),
    }
}

fn wildflowers(kit: &mut Kit, pad: Pad) {
    let (drift, bloom) = (kit.somewhere(pad.inset(3.0)).square(5.0), kit.pick(FLOWERS));
    if kit.chance(0.5) {
        kit.fireflies(drift);
    }
    for _ in 0..4 {
        let (at, size) = (kit.somewhere(drift), kit.between(1.5, 2.6));
        kit.add(
            Shape::Cone,
            at.square(size),
            0.5,
            LEAVES[3].finish(Surface::Flowers).accent(bloom),
        );
    }
}

fn pond(kit: &mut Kit, pad: Pad) {
    let water = pad.margins(0.4, 1.6, 0.6);
    kit.pond(water);
    kit.bush(water.at(-0.8, -0.7), 2.0);
    kit.fireflies(pad);
    kit.tree_of(pad.at(0.6, -0.7), 4.4, BLOSSOM);
}

/// A garden shed, and a line of washing.
fn washing(kit: &mut Kit, pad: Pad) {
    let (shed, boards) = (pad.inset(1.5).back(2.4).left(3.0), TIMBER.finish(Surface::Boards));
    kit.block(shed, 1.9, boards);
    kit.gable(shed.up(1.9), 0.9, false, boards, BOTTLE);
    kit.shade(shed);
    let line = pad.shift(0.5, 1.8).sized(6.0, 0.05);
    kit.block(line.up(1.9), 0.05, WHITE);
    for end in [-1.0, 1.0] {
        kit.block(line.at(end, 0.0).square(0.14), 2.0, TIMBER);
    }
    for peg in line.wide(5.4).columns(1.3) {
        let (colour, drop) = (kit.pick(&[WHITE, WHITE, POWDER, CORAL]), kit.between(0.7, 1.2));
        kit.block(peg.wide(1.0).up(1.9 - drop), drop, colour).moving(Motion::Sway);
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
    kit.fence(pad.grown(0.2).back(0.1), CREAM);
}

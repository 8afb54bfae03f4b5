//! Where people live.

use city::Roof;

use super::Brief;
use crate::{
    BAY_METRES, Glazing, Surface,
    kit::{Kit, STOREY},
    palette::*,
};

/// Shutters, a steep roof and a chimney, behind a front garden.
pub fn house(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(TILES), kit.pick(GLOSS));
    let wall = brief.colour(kit, FACADES).windows(Glazing::Shuttered, gloss);
    let roof = brief.roof(kit, &[Roof::Gabled, Roof::Gabled, Roof::Hipped]);
    let (sides, front) = kit.pick(&[(1.4, 3.4), (1.7, 3.2), (2.1, 2.8)]);
    let body = lot.margins(sides, 1.1, front);
    let top = kit.storeys(body, brief.floors, wall);
    let rise = kit.roof(top, roof, wall, tiles);
    if roof == Roof::Gabled && body.w > body.d {
        kit.dormer(top, wall, tiles);
    }
    let side = kit.pick(&[-1.0, 1.0]);
    kit.chimney(top.at(side * 0.55, -0.3), rise + 0.4);
    let door = body.bay(0.5);
    kit.door(door, gloss);
    kit.porch(door, tiles);
    kit.lawn(lot);
    kit.enclose(lot, door);
    kit.flowers(body.bay(0.5 + side * 0.5).ahead(0.7).wide(1.7));
    kit.tree(lot.inset(1.45).at(-side, 1.0), 2.8);
}

/// Tall and narrow, with a bay window, sashes and dormers, right on the street.
pub fn townhouse(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(&[SLATE, SLATE, CLAY]), kit.pick(GLOSS));
    let finish = kit.pick(&[Surface::Brick, Surface::Plain]);
    let wall = brief.colour(kit, FACADES).finish(finish).windows(Glazing::Sash, WHITE);
    let body = lot.margins(0.8, 1.2, 1.9);
    let top = kit.storeys(body, brief.floors, wall);
    kit.cornice(body.up(STOREY), WHITE);
    kit.cornice(top, WHITE);
    let roof = brief.roof(kit, &[Roof::Gabled]);
    let rise = kit.roof(top, roof, wall, tiles);
    for side in [-1.0, 1.0] {
        kit.chimney(top.at(side * 0.84, 0.0), rise + 0.7);
        if roof == Roof::Gabled && top.w > top.d {
            kit.dormer(top.shift(side * top.w * 0.22, 0.0), wall, tiles);
        }
    }
    kit.oriel(body.bay(1.0), brief.floors.min(2), WHITE.windows(Glazing::Sash, WHITE), tiles);
    kit.door(body.bay(0.0), gloss);
    kit.yard(lot, PAVEMENT);
    kit.fence(lot.inset(0.2).front(0.2).right(lot.w * 0.62), CHARCOAL);
    kit.flowers(body.bay(0.4).ahead(0.9).wide(1.8));
}

/// A block with a stone ground floor, stacks of balconies and a water tower.
pub fn apartments(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(TILES), kit.pick(GLOSS));
    let glazing = kit.pick(&[Glazing::Sash, Glazing::Shuttered]);
    let wall = brief.colour(kit, FACADES).windows(glazing, gloss);
    let body = lot.margins(2.0, 4.6, 3.6);
    let first = kit.storeys(body, 1, STONE.finish(Surface::Brick).windows(Glazing::Arched, WHITE));
    let top = kit.storeys(first, brief.floors - 1, wall);
    kit.cornice(first, WHITE);
    kit.cornice(top, WHITE);
    let roof = brief.roof(kit, &[Roof::Flat, Roof::Hipped, Roof::Hipped]);
    let rise = kit.roof(top, roof, wall, tiles);
    if roof == Roof::Flat {
        kit.roof_clutter(top);
        kit.water_tower(top.at(0.55, -0.35));
    } else {
        top.scaled(0.5).corners().into_iter().step_by(2).for_each(|at| kit.chimney(at, rise));
    }
    for floor in 1..brief.floors {
        for bay in body.columns(BAY_METRES).skip(1).step_by(2).take(6) {
            kit.balcony(bay.up(STOREY * f32::from(floor)), WHITE);
        }
    }
    kit.door(body.bay(0.5), gloss);
    kit.awning(body.bay(0.5), 1.6, gloss);
    kit.lawn(lot);
    kit.enclose(lot, body.bay(0.5));
    for side in [-1.0, 1.0] {
        kit.tree(lot.inset(2.2).at(side * 0.8, -1.0), 4.2);
        kit.bush(lot.inset(1.9).at(side * 0.6, 1.0), 1.8);
    }
}

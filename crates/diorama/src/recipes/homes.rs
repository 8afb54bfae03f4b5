//! Where people live.

use city::Roof;

use super::Brief;
use crate::{
    BAY_METRES, Glazing, Shape, Surface,
    kit::{Kit, STOREY},
    palette::*,
    rulebook::Feature,
};

/// Shutters, a steep roof and a chimney, behind a front garden.
pub fn house(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, FACADES).windows(Glazing::Shuttered, gloss);
    let roof = brief.roof();
    let (sides, front) = kit.pick(&[(1.4, 3.4), (1.7, 3.2), (2.1, 2.8)]);
    let body = lot.margins(sides, 1.1, front);
    let top = kit.storeys(body, brief.floors, wall);
    let rise = kit.roof(top, roof, wall, tiles);
    if roof == Roof::Gabled && body.w > body.d && brief.design.has(Feature::Dormer) {
        kit.dormer(top, wall, tiles);
    }
    let side = kit.pick(&[-1.0, 1.0]);
    kit.chimney(top.at(side * 0.55, -0.3), rise + 0.4);
    let door = body.bay(0.5);
    kit.door(door, gloss);
    if brief.design.has(Feature::Porch) {
        kit.porch(door, tiles);
    }
    kit.lawn(lot);
    kit.enclose(lot, door);
    let window = body.bay(0.5 + side * 0.5);
    if window != door && brief.design.has(Feature::BayWindow) {
        kit.oriel(window, 1, WHITE.windows(Glazing::Sash, WHITE), tiles);
    } else {
        kit.flowers(window.ahead(0.7).wide(1.7));
    }
    kit.tree(lot.inset(1.45).at(-side, 1.0), 2.8);
}

/// Tall and narrow, with a bay window, sashes and dormers, right on the street.
pub fn townhouse(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, FACADES).windows(Glazing::Sash, WHITE);
    let body = lot.margins(0.8, 1.2, 1.9);
    let top = kit.storeys(body, brief.floors, wall);
    kit.cornice(body.up(STOREY), WHITE);
    kit.cornice(top, WHITE);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, tiles);
    for side in [-1.0, 1.0] {
        kit.chimney(top.at(side * 0.84, 0.0), rise + 0.7);
        if roof == Roof::Gabled && top.w > top.d {
            kit.dormer(top.shift(side * top.w * 0.22, 0.0), wall, tiles);
        }
    }
    kit.oriel(body.bay(1.0), brief.floors.min(2), WHITE.windows(Glazing::Sash, WHITE), tiles);
    kit.door(body.bay(0.0), gloss);
    kit.yard(lot, brief.paving());
    kit.fence(lot.inset(0.2).front(0.2).right(lot.w * 0.62), CHARCOAL);
    kit.flowers(body.bay(0.4).ahead(0.9).wide(1.8));
}

/// A block with a stone ground floor, stacks of balconies and a water tower.
pub fn apartments(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, FACADES).windows(Glazing::Sash, WHITE);
    let body = lot.margins(2.0, 4.6, 3.6);
    let first = kit.storeys(body, 1, STONE.finish(Surface::Brick).windows(Glazing::Arched, WHITE));
    let top = kit.storeys(first, brief.floors - 1, wall);
    kit.cornice(first, WHITE);
    kit.cornice(top, WHITE);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, tiles);
    if roof == Roof::Flat {
        brief.clutter(kit, top);
        if brief.design.has(Feature::WaterTower) {
            kit.water_tower(top.at(0.55, -0.35));
        }
    } else {
        top.scaled(0.5).corners().into_iter().step_by(2).for_each(|at| kit.chimney(at, rise));
    }
    for floor in 1..brief.floors {
        for bay in body.columns(BAY_METRES).skip(1).step_by(2).take(6) {
            kit.balcony(bay.up(STOREY * f32::from(floor)), WHITE);
        }
    }
    if brief.design.has(Feature::FireEscape) {
        kit.fire_escape(body, brief.floors);
    }
    kit.door(body.bay(0.5), gloss);
    kit.awning(body.bay(0.5), 1.6);
    kit.lawn(lot);
    kit.enclose(lot, body.bay(0.5));
    for side in [-1.0, 1.0] {
        kit.tree(lot.inset(2.2).at(side * 0.8, -1.0), 4.2);
        kit.bush(lot.inset(1.9).at(side * 0.6, 1.0), 1.8);
    }
}

/// Limewash and beams under deep thatch or low tiles, in a garden full of flowers.
pub fn cottage(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss, side) = (brief.lot, brief.design.gloss(), kit.pick(&[-1.0, 1.0]));
    let wall = brief.colour(kit, &[WHITE, CREAM, CORAL, BUTTER]).windows(Glazing::Shuttered, gloss);
    let (sides, back) = kit.pick(&[(1.7, 1.6), (2.3, 1.3), (2.0, 2.0)]);
    let (body, straw) = (lot.margins(sides, back, 3.8), kit.paint(THATCH));
    let straw = brief.design.roofing().unwrap_or(straw);
    let top = kit.halls(body, brief.floors, 2.7, wall);
    let rise = if brief.design.roof().is_some() {
        let tiles = brief.tiles(kit);
        kit.porch(body.bay(0.5), tiles);
        brief.cap(kit, top, wall, tiles)
    } else {
        let rise = kit.between(2.8, 3.7);
        kit.add(Shape::Hip, top.grown(0.7).up(-0.25), rise, straw.finish(Surface::Boards));
        kit.add(
            Shape::Cushion,
            top.sized(top.w * 0.55, 0.9).up(rise - 0.8),
            0.7,
            straw.times(0.82),
        );
        kit.add(Shape::Dome, top.front(2.4).wide(2.8).shift(0.0, 0.7).up(-0.1), 1.5, straw);
        rise - 0.8
    };
    kit.posts(body.grown(0.3), 0.36, top.centre.y, BARK);
    kit.chimney(body.at(side, -0.2), top.centre.y + rise + 0.5);
    kit.door(body.bay(0.5), gloss);
    kit.lawn(lot);
    kit.enclose(lot, body.bay(0.5));
    for x in [-1.0, 1.0] {
        kit.flowers(body.ahead(2.0).at(x * 0.7, 0.5).sized(2.4, 1.3));
    }
    kit.bush(body.at(-side, 1.0), 1.9);
}

/// A porticoed house between two wings, at the end of a gravel drive with a fountain.
pub fn mansion(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, SLATE, COPPER]));
    let wall = brief.colour(kit, &[CREAM, BUTTER, BRICK, CORAL]).windows(Glazing::Sash, WHITE);
    let site = lot.inset(1.4).back(9.4);
    let body = site.margins(4.0, 0.0, 2.6);
    let roof = brief.roof();
    for (pad, floors) in [(site.left(4.2), 1), (site.right(4.2), 1), (body, 0)] {
        let top = kit.halls(pad, (brief.floors - floors).max(1), 3.4, wall);
        kit.cornice(top, WHITE);
        let rise = kit.roof(top, roof, wall, tiles);
        kit.chimney(top.at(0.0, -0.5), rise + 0.6);
    }
    kit.portico(body.ahead(2.0).wide(6.4), if brief.floors > 1 { 5.0 } else { 2.8 }, tiles);
    kit.door(body.bay(0.5), NAVY);
    kit.lawn(lot);
    kit.enclose(lot, body);
    let garden = site.out_to(lot).inset(0.9);
    kit.oval(garden.sized(10.0, 7.2), 4, SAND.finish(Surface::Earth));
    kit.fountain(garden.square(3.2));
    for at in garden.inset(1.1).corners() {
        kit.add(Shape::Cone, at.square(1.7), 3.2, PINE.finish(Surface::Foliage));
    }
}

/// Rows of balconies over a lobby, with a pool on its roof, five stars and a red carpet.
pub fn hotel(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss, tiles) = (brief.lot, brief.design.gloss(), brief.tiles(kit));
    let wall = brief.colour(kit, &[CREAM, CORAL, WHITE, BUTTER]).windows(Glazing::Sash, WHITE);
    let lobby = lot.margins(1.2, 1.2, 3.4);
    let deck = kit.halls(lobby, 1, 4.2, wall.windows(Glazing::Shopfront, gloss));
    let rooms = deck.inset(0.3).back(deck.d * 0.52);
    let top = kit.storeys(rooms, brief.floors - 1, wall);
    kit.terrace(deck, WHITE);
    kit.cornice(top, WHITE);
    brief.cap(kit, top, wall, tiles);
    for floor in 0..brief.floors - 1 {
        let balcony = rooms.ahead(0.9).margins(1.4, 0.0, 0.0).up(STOREY * f32::from(floor));
        kit.block(balcony, 0.8, WHITE.finish(Surface::Boards));
    }
    let board = top.ahead(0.7).front(0.3).wide(10.0).up(0.3);
    kit.block(board, 2.4, gloss);
    board.columns(2.0).for_each(|at| kit.star(at.ahead(0.4).up(1.15), 0.9, GOLD));
    let terrace = rooms.out_to(deck).margins(0.8, 1.6, 1.0).up(0.2);
    kit.basin(terrace.left(terrace.w * 0.6));
    [0.5, 0.85].into_iter().for_each(|x| kit.parasol(terrace.at(x, 0.0), gloss));
    kit.canopy(lobby.ahead(3.0).wide(5.0), 2.9, gloss);
    kit.fascia(lobby.ahead(3.0).wide(5.4).up(2.8));
    kit.door(lobby.bay(0.5), GOLD);
    kit.yard(lot, brief.paving());
    kit.cover(lobby.out_to(lot).wide(2.2), 3, RED);
    for (x, colour) in [(-0.8, RED), (-0.55, NAVY), (0.5, GOLD), (0.75, BOTTLE)] {
        kit.flag(lobby.ahead(3.0).at(x, 0.0), 5.6, colour);
    }
}

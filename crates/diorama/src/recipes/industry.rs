//! Where things are made, grown and stored.

use city::Roof;

use super::Brief;
use crate::{Glazing, Motion, Shape, Surface, kit::Kit, palette::*};

/// A ribbed shed with loading doors, a lorry and crates.
pub fn warehouse(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(DARK_TILES), brief.design.gloss());
    let wall = brief.colour(kit, &[BRICK, TEAL, POWDER, SAGE]).finish(Surface::Boards);
    let shed = lot.margins(1.4, 1.2, 6.4);
    let top = kit.halls(shed, brief.floors, 5.0, wall);
    let roof = brief.roof();
    for span in top.columns(8.5) {
        kit.roof(span, roof, wall, tiles);
    }
    for span in shed.columns(8.5) {
        kit.gate(span.wide(4.4), 3.4, gloss);
        kit.block(span.ahead(0.4).wide(0.9).up(4.2), 0.3, LAMPLIGHT.finish(Surface::Lamp));
        kit.glow(span.ahead(4.0).grown(3.0), LAMPLIGHT);
    }
    kit.yard(lot, HARDSTANDING);
    let apron = shed.out_to(lot);
    kit.lorry(apron.at(-0.5, 0.0), gloss, WHITE);
    kit.crates(apron.inset(1.0).right(3.9).front(2.6));
}

/// Brick under a sawtooth roof, with a banded smokestack and silos.
pub fn factory(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss) = (brief.lot, brief.design.gloss());
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let site = lot.margins(1.2, 1.2, 5.6);
    let (hall, plant) = (site.left(site.w - 5.2), site.right(4.4));
    let top = kit.halls(hall, brief.floors, 3.8, wall);
    kit.cornice(top, STONE);
    let roof = brief.roof();
    kit.roof(top, roof, wall, SLATE);
    let (stack, height) = (plant.back(4.0), top.centre.y + kit.between(9.0, 12.0));
    kit.block(stack.square(3.2), 3.0, wall.blind());
    kit.add(Shape::Cylinder, stack.square(2.1), height, wall.colour.times(0.92));
    for band in [1.4, 3.4] {
        kit.add(Shape::Cylinder, stack.square(2.25).up(height - band), 0.9, WHITE);
    }
    kit.add(Shape::Cylinder, stack.square(1.6).up(height), 0.1, CHARCOAL);
    kit.smoke(stack.up(height), 2.4);
    for silo in plant.margins(0.0, 4.6, 0.0).rows(4.4).take(3) {
        kit.add(Shape::Cylinder, silo.square(3.5), 6.0, STEEL.mix(WHITE, 0.5));
        kit.add(Shape::Cone, silo.square(3.8).up(6.0), 1.2, gloss);
        kit.shade(silo.square(3.0));
    }
    kit.gate(hall.bay(0.5).wide(4.4), 3.2, gloss);
    kit.yard(lot, HARDSTANDING);
    let apron = site.out_to(lot);
    kit.lorry(apron.at(0.75, 0.0), gloss, CREAM);
    kit.crates(apron.inset(0.8).left(3.9).back(2.6));
}

/// A boarded shed with wide doors, a hoist, a stovepipe and a stack of timber.
pub fn workshop(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, &[TIMBER, TEAL, BRICK, POWDER]).finish(Surface::Boards);
    let site = lot.margins(0.9, 0.9, 2.4);
    let (shed, lean_to) = (site.left(site.w - 2.6), site.right(2.6).margins(0.0, 0.4, 0.6));
    let first = kit.halls(shed, 1, 3.7, wall);
    let top = kit.halls(first, brief.floors - 1, 2.6, wall.windows(Glazing::Sash, WHITE));
    let rise = brief.cap(kit, top, wall, tiles);
    kit.add(Shape::Cylinder, top.at(-0.5, -0.5).square(0.5), rise + 1.2, CHARCOAL);
    kit.smoke(top.at(-0.5, -0.5).up(rise + 1.2), 0.9);
    kit.gate(shed.wide(4.0), 2.7, gloss);
    kit.block(top.ahead(1.5).wide(0.25).up(0.3), 0.25, BARK);
    kit.block(top.ahead(1.4).front(0.08).wide(0.08).up(-0.8), 1.1, CHARCOAL);
    kit.posts(lean_to, 0.18, 2.5, BARK);
    kit.block(lean_to.up(2.5), 0.16, STEEL.finish(Surface::Boards));
    kit.block(lean_to.inset(0.4), 1.3, SAND.finish(Surface::Boards));
    kit.yard(lot, HARDSTANDING);
    kit.crates(site.ahead(1.5).right(2.6).shift(0.0, 0.4));
}

/// A hall and a pylon, before steaming cooling towers or ranks of solar panels.
pub fn power_plant(kit: &mut Kit, brief: &Brief) {
    let lot = brief.lot;
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Ribbon, WHITE);
    let site = lot.inset(1.2);
    let (hall, yard) = (site.front(9.5).left(site.w - 9.0), site.front(9.5).right(7.5));
    let top = kit.halls(hall, brief.floors, 4.8, wall);
    brief.cap(kit, top, wall, SLATE);
    if kit.chance(0.5) {
        let panel = NAVY.finish(Surface::Stripes).accent(NAVY.mix(GLASS, 0.25));
        for row in site.back(site.d - 11.0).rows(4.2).take(8) {
            kit.block(row.margins(0.5, 1.6, 1.6), 1.2, STEEL);
            kit.add(Shape::Prism, row.deep(3.0).up(0.7), 1.5, panel).leaning(-0.4);
        }
    } else {
        let height = kit.between(14.0, 18.0);
        for tower in site.back(14.0).columns(13.8).take(3).map(|it| it.square(13.0)) {
            kit.add(Shape::Taper, tower, height, CONCRETE.mix(WHITE, 0.3)).moving(Motion::Rise);
            kit.oval(tower.scaled(0.56).up(height), 1, SLATE);
            kit.smoke(tower.up(height - 1.0), 4.4);
            kit.shade(tower.scaled(0.85));
        }
        let stack = hall.at(0.9, -1.0).shift(0.0, -1.8).square(2.8);
        kit.add(Shape::Taper, stack, height + 7.0, RED.finish(Surface::Hoops).accent(WHITE));
    }
    let pylon = yard.back(4.0).up(11.0);
    for leg in yard.back(4.0).square(3.0).corners() {
        kit.beam(leg.centre, pylon.up(2.0).centre, 0.25, STEEL);
    }
    for (y, span) in [(0.0, 4.0), (-2.2, 5.6), (-4.4, 4.0)] {
        kit.block(pylon.sized(span, 0.3).up(y), 0.25, STEEL);
    }
    for transformer in yard.front(2.4).columns(2.5) {
        kit.block(transformer.square(1.8), 1.8, SAGE.finish(Surface::Boards));
        kit.add(Shape::Cone, transformer.square(0.5).up(1.8), 1.1, CLAY);
    }
    kit.gate(hall.bay(0.3).wide(4.2), 3.2, GOLD);
    kit.yard(lot, HARDSTANDING);
}

/// A blind hall with lines of status lights, under ranks of fans and a dish.
pub fn data_center(kit: &mut Kit, brief: &Brief) {
    let (lot, led) = (brief.lot, kit.pick(&[NEON[0], POWDER, NEON[1]]));
    let wall = brief.colour(kit, &[WHITE, SLATE, STEEL]).finish(Surface::Boards);
    let hall = lot.margins(1.6, 1.6, 5.0);
    let top = kit.halls(hall, brief.floors, 4.6, wall);
    for y in [-1.0, -1.8] {
        kit.block(top.grown(0.08).up(y), 0.28, led.finish(Surface::Lamp));
    }
    let roof = brief.roof();
    kit.roof(top, roof, wall, STEEL);
    if roof == Roof::Flat {
        for chiller in top.inset(1.2).grid(4.6).take(20) {
            kit.block(chiller.square(3.0), 1.3, WHITE.finish(Surface::Boards));
            kit.oval(chiller.square(2.3).up(1.3), 1, CHARCOAL);
            kit.block(chiller.sized(2.0, 0.3), 1.42, STEEL).turned(chiller.centre.x);
        }
    }
    let (apron, glass) = (hall.out_to(lot), CHARCOAL.windows(Glazing::Curtain, WHITE));
    kit.block(hall.ahead(2.6).left(6.9), 3.2, glass);
    kit.door(hall.bay(0.8), SLATE);
    kit.dish(apron.inset(2.3).at(1.0, 0.0), 3.8);
    kit.block(hall.ahead(2.0).wide(3.0).shift(1.2, 0.6), 1.8, GOLD.finish(Surface::Boards));
    kit.yard(lot, HARDSTANDING);
    lot.inset(0.2).edges(0.2).into_iter().take(3).for_each(|edge| kit.fence(edge, STEEL));
    kit.glow(hall.grown(5.0), led.times(0.6));
}

/// A farmhouse, a red barn and a silo, behind a field and a paddock of sheep.
pub fn farm(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, brief.tiles(kit));
    let boards = brief.colour(kit, &[RED.mix(BRICK, 0.4), BRICK]).finish(Surface::Boards);
    let (wall, yard) = (CREAM.windows(Glazing::Shuttered, BOTTLE), lot.inset(1.4).back(10.5));
    let (house, barn) = (yard.left(7.6).deep(6.0), yard.right(13.6).left(8.8));
    let top = kit.storeys(house, brief.floors, wall);
    let loft = kit.halls(barn, 1, 4.6, boards);
    let rise = brief.cap(kit, top, wall, tiles);
    kit.chimney(top.at(0.6, 0.0), rise + 0.5);
    kit.door(house.bay(0.5), BOTTLE);
    kit.gable(loft, 4.0, true, boards, SLATE);
    kit.gate(barn.wide(4.6), 3.4, boards.colour);
    for side in [-1.0, 1.0] {
        let door = barn.ahead(0.4).wide(3.8);
        kit.beam(door.at(side, 0.0).up(0.2).centre, door.at(-side, 0.0).up(3.3).centre, 0.2, WHITE);
    }
    kit.add(
        Shape::Cylinder,
        yard.right(4.0).back(4.0),
        10.0,
        STEEL.finish(Surface::Hoops).accent(WHITE),
    );
    kit.add(Shape::Dome, yard.right(4.0).back(4.0).up(10.0), 2.0, boards.colour);
    kit.haystack(yard.right(3.0).front(3.0));
    kit.lawn(lot);
    kit.cover(yard.grown(1.3), 3, EARTH.mix(SAND, 0.5).finish(Surface::Earth));
    let land = yard.out_to(lot).margins(-0.8, 2.0, 0.6);
    let (field, paddock) = (land.left(land.w * 0.52), land.right(land.w * 0.36));
    kit.cover(land.grown(0.6).wide(2.6).shift(land.w * 0.08, 0.0), 4, EARTH.mix(SAND, 0.5));
    let (rows, between) = kit.pick(CROPS);
    kit.cover(field, 3, rows.finish(Surface::Crops).accent(between));
    paddock.edges(0.2).into_iter().for_each(|edge| kit.fence(edge, WHITE));
    for _ in 0..5 {
        let at = kit.somewhere(paddock.inset(1.5));
        kit.sheep(at);
    }
}

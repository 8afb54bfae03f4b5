//! Where people work.

use city::Roof;

use super::Brief;
use crate::{
    Glazing, Shape, Surface,
    kit::{Kit, STOREY},
    palette::*,
};

/// Dressed stone on a podium, behind columns and a gold coin.
pub fn bank(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, SLATE]));
    let wall = brief.colour(kit, &[WHITE, CREAM]).finish(Surface::Brick);
    let base = kit.podium(lot.margins(0.6, 0.5, 1.0), 0.7);
    let body = base.margins(0.5, 0.4, 1.9);
    let first = kit.halls(body, 1, 3.8, wall.windows(Glazing::Arched, WHITE));
    let top = kit.storeys(first, brief.floors - 1, wall.windows(Glazing::Sash, WHITE));
    kit.cornice(top, STONE);
    let roof = brief.roof(kit, &[Roof::Hipped]);
    kit.roof(top, roof, wall, tiles);
    let porch = body.ahead(1.7).wide(body.w.min(10.0) - 1.0);
    let height = if brief.floors > 1 { 5.6 } else { 3.2 };
    kit.portico(porch, height, tiles);
    let coin = porch.at(0.0, 1.0).square(1.0).up(height + 1.2);
    kit.add(Shape::Cylinder, coin, 0.15, GOLD.finish(Surface::Lamp)).upended();
    kit.door(body.bay(0.5), BOTTLE);
    kit.yard(lot, PAVEMENT);
}

/// A slim block of ribbon windows over a glass lobby.
pub fn office(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss) = (brief.lot, kit.pick(GLOSS));
    let glazing = kit.pick(&[Glazing::Ribbon, Glazing::Ribbon, Glazing::Sash]);
    let wall =
        brief.colour(kit, &[CREAM, POWDER, BUTTER, TEAL, TERRACOTTA]).windows(glazing, WHITE);
    let body = lot.margins(1.1, 0.9, 1.6);
    let first = kit.storeys(body, 1, WHITE.windows(Glazing::Shopfront, CHARCOAL));
    let top = kit.storeys(first, brief.floors - 1, wall);
    for corner in body.inset(0.2).corners() {
        kit.block(corner.square(0.7), top.centre.y - 0.12, WHITE);
    }
    kit.cornice(first, WHITE);
    let roof = brief.roof(kit, &[Roof::Flat]);
    kit.roof(top, roof, wall, SLATE);
    if roof == Roof::Flat {
        kit.roof_clutter(top);
        kit.aerial(top.at(0.6, -0.6), 4.5);
    }
    kit.door(body.bay(0.5), gloss);
    kit.block(body.bay(0.5).ahead(1.3).wide(3.2).up(2.6), 0.2, gloss);
    kit.yard(lot, PAVEMENT);
    for side in [-1.0, 1.0] {
        kit.bush(lot.inset(0.75).at(side * 0.75, 1.0), 1.3);
    }
}

/// A shaft that steps back twice, from a podium with a roof garden up to a spire.
pub fn tower(kit: &mut Kit, brief: &Brief) {
    let lot = brief.lot;
    let glazing = kit.pick(&[Glazing::Curtain, Glazing::Curtain, Glazing::Ribbon, Glazing::Sash]);
    let colour = brief.colour(kit, &[POWDER, TEAL, CREAM, BUTTER, CORAL]);
    let wall = colour.windows(glazing, WHITE);
    let podium = lot.margins(1.2, 1.2, 2.0);
    let deck = kit.halls(podium, 1, 4.2, CREAM.windows(Glazing::Shopfront, CHARCOAL));
    let upper = (brief.floors - 1) / kit.pick(&[3, 4]);
    let shaft = deck.scaled(kit.between(0.68, 0.78));
    let shoulder = kit.storeys(shaft, brief.floors - 1 - upper, wall);
    let top = kit.storeys(shoulder.scaled(0.74), upper, wall);
    kit.terrace(deck, WHITE);
    kit.terrace(shoulder, WHITE);
    for corner in shaft.inset(0.15).corners() {
        kit.block(corner.square(0.9), shoulder.centre.y - deck.centre.y + 0.9, WHITE);
    }
    let roof = brief.roof(kit, &[Roof::Flat, Roof::Flat, Roof::Hipped]);
    let mut rise = kit.roof(top, roof, wall, COPPER);
    if roof == Roof::Flat {
        let beacon = kit.pick(NEON).mix(WHITE, 0.4);
        kit.block(top.scaled(0.55), STOREY, colour.finish(Surface::Boards));
        kit.block(top.scaled(0.58).up(STOREY - 0.9), 0.4, beacon.finish(Surface::Lamp));
        rise = STOREY;
    }
    kit.aerial(top.up(rise - 0.5), 7.0);
    deck.inset(1.3).corners().into_iter().for_each(|at| kit.bush(at.up(0.3), 1.8));
    kit.block(podium.ahead(1.7).wide(6.0).up(3.0), 0.3, WHITE);
    kit.door(podium.bay(0.5), CHARCOAL);
    kit.yard(lot, PAVEMENT);
}

/// A ribbed shed with loading doors, a lorry and crates.
pub fn warehouse(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(&[STEEL, SLATE, CLAY]), kit.pick(GLOSS));
    let wall = brief.colour(kit, &[BRICK, TEAL, POWDER, SAGE]).finish(Surface::Boards);
    let shed = lot.margins(1.4, 1.2, 6.4);
    let top = kit.halls(shed, brief.floors, 5.0, wall);
    let roof = brief.roof(kit, &[Roof::Gabled]);
    for span in top.columns(8.5) {
        kit.roof(span, roof, wall, tiles);
    }
    for span in shed.columns(8.5) {
        kit.gate(span.wide(4.4), 3.4, gloss);
        kit.block(span.ahead(0.4).wide(0.9).up(4.2), 0.3, LAMPLIGHT.finish(Surface::Lamp));
        kit.glow(span.ahead(4.0).grown(3.0), LAMPLIGHT);
    }
    kit.yard(lot, CONCRETE);
    let apron = shed.out_to(lot);
    kit.lorry(apron.at(-0.5, 0.0), gloss, WHITE);
    kit.crates(apron.inset(1.0).right(3.9).front(2.6));
}

/// Brick under a sawtooth roof, with a banded smokestack and silos.
pub fn factory(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss) = (brief.lot, kit.pick(GLOSS));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let site = lot.margins(1.2, 1.2, 5.6);
    let (hall, plant) = (site.left(site.w - 5.2), site.right(4.4));
    let top = kit.halls(hall, brief.floors, 3.8, wall);
    kit.cornice(top, STONE);
    let roof = brief.roof(kit, &[Roof::Sawtooth]);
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
    kit.yard(lot, CONCRETE);
    let apron = site.out_to(lot);
    kit.lorry(apron.at(0.75, 0.0), gloss, CREAM);
    kit.crates(apron.inset(0.8).left(3.9).back(2.6));
}

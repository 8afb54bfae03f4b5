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
    let roof = brief.roof();
    kit.roof(top, roof, wall, tiles);
    let porch = body.ahead(1.7).wide(body.w.min(10.0) - 1.0);
    let height = if brief.floors > 1 { 5.6 } else { 3.2 };
    kit.portico(porch, height, tiles);
    let coin = porch.at(0.0, 1.0).square(1.0).up(height + 1.2);
    kit.add(Shape::Cylinder, coin, 0.15, GOLD.finish(Surface::Lamp)).upended();
    kit.door(body.bay(0.5), BOTTLE);
    kit.yard(lot, brief.paving());
}

/// A slim block of ribbon windows over a glass lobby.
pub fn office(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss) = (brief.lot, brief.design.gloss());
    let wall = brief
        .colour(kit, &[CREAM, POWDER, BUTTER, TEAL, TERRACOTTA])
        .windows(Glazing::Ribbon, WHITE);
    let body = lot.margins(1.1, 0.9, 1.6);
    let first = kit.storeys(body, 1, WHITE.windows(Glazing::Shopfront, CHARCOAL));
    let top = kit.storeys(first, brief.floors - 1, wall);
    for corner in body.inset(0.2).corners() {
        kit.block(corner.square(0.7), top.centre.y - 0.12, WHITE);
    }
    kit.cornice(first, WHITE);
    let roof = brief.roof();
    kit.roof(top, roof, wall, SLATE);
    if roof == Roof::Flat {
        brief.clutter(kit, top);
        kit.aerial(top.at(0.6, -0.6), 4.5);
    }
    kit.door(body.bay(0.5), gloss);
    kit.block(body.bay(0.5).ahead(1.3).wide(3.2).up(2.6), 0.2, gloss);
    kit.yard(lot, brief.paving());
    for side in [-1.0, 1.0] {
        kit.bush(lot.inset(0.75).at(side * 0.75, 1.0), 1.3);
    }
}

/// A shaft that steps back twice, from a podium with a roof garden up to a spire.
pub fn tower(kit: &mut Kit, brief: &Brief) {
    let lot = brief.lot;
    let colour = brief.colour(kit, &[POWDER, TEAL, CREAM, BUTTER, CORAL]);
    let wall = colour.windows(Glazing::Curtain, WHITE);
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
    let roof = brief.roof();
    let crown = kit.paint(&[COPPER, COPPER, GOLD, CLAY]);
    let mut rise = kit.roof(top, roof, wall, crown);
    if roof == Roof::Flat {
        let beacon = kit.pick(NEON).mix(WHITE, 0.4);
        kit.block(top.scaled(0.55), STOREY, colour.finish(Surface::Boards));
        kit.block(top.scaled(0.58).up(STOREY - 0.9), 0.4, beacon.finish(Surface::Lamp));
        rise = STOREY;
    }
    kit.aerial(top.up(rise - 0.5), 7.0);
    deck.inset(1.3).corners().into_iter().for_each(|at| kit.bush(at.up(0.3), 1.8));
    kit.block(podium.ahead(1.7).wide(6.0).up(3.0), 0.3, WHITE);
    kit.fascia(podium.ahead(1.5).wide(7.0).up(3.3));
    kit.door(podium.bay(0.5), CHARCOAL);
    kit.yard(lot, brief.paving());
}

//! Where people eat and buy things.

use city::Roof;

use super::Brief;
use crate::{Glazing, Shape, Surface, kit::Kit, palette::*};

/// One glassy room with an awning and a neon sign, behind a terrace of parasols.
pub fn cafe(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(TILES), kit.pick(GLOSS));
    let wall = brief.colour(kit, &[CREAM, BUTTER, CORAL, TEAL]).windows(Glazing::Shopfront, gloss);
    let body = lot.margins(1.2, 0.8, 4.2);
    let top = kit.halls(body, brief.floors, 4.0, wall);
    let roof = brief.roof(kit, &[Roof::Hipped, Roof::Gabled]);
    let rise = kit.roof(top, roof, wall, tiles);
    kit.chimney(top.at(0.6, -0.4), rise.max(1.0));
    kit.door(body.bay(0.5), gloss);
    kit.awning(body, 1.3, gloss);
    let neon = kit.pick(NEON);
    kit.sign(body.wide(3.6).up(3.05), neon);
    kit.yard(lot, TERRACOTTA.mix(SAND, 0.6));
    for (side, colour) in [(-1.0, gloss), (1.0, WHITE)] {
        kit.parasol(lot.margins(2.2, 0.0, 1.5).at(side, 1.0), colour);
        kit.flowers(lot.inset(0.5).front(2.6).at(side, 0.0).sized(0.6, 2.6));
    }
    kit.glow(lot.front(5.0).grown(3.0), LAMPLIGHT.times(0.8));
}

/// A painted shopfront with goods outside, and rooms above.
pub fn shop(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, kit.paint(TILES), kit.pick(GLOSS));
    let wall = brief.colour(kit, FACADES).windows(Glazing::Sash, WHITE);
    let body = lot.margins(1.1, 0.8, 2.2).wide(lot.w - 3.1);
    let first = kit.halls(body, 1, 4.0, wall.windows(Glazing::Shopfront, gloss));
    let top = kit.storeys(first, brief.floors - 1, wall);
    kit.cornice(first, WHITE);
    let roof = brief.roof(kit, &[Roof::Gabled, Roof::Gabled, Roof::Flat]);
    kit.roof(top, roof, wall, tiles);
    if roof == Roof::Flat {
        kit.roof_clutter(top);
    }
    kit.door(body.bay(1.0), gloss);
    kit.awning(body, 1.4, gloss);
    let neon = kit.pick(NEON);
    kit.sign(body.wide(body.w * 0.7).up(3.05), neon);
    kit.yard(lot, PAVEMENT);
    kit.crates(body.ahead(1.3).left(2.6));
    kit.poplar(lot.inset(0.8).at(1.0, 1.0), 1.2);
}

/// An arcaded hall with a lantern roof, and striped stalls outside.
pub fn market(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, CLAY, SLATE]));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let hall = lot.margins(1.0, 0.8, (lot.d * 0.36).max(3.9));
    let top = kit.halls(hall, brief.floors, 4.4, wall);
    let roof = brief.roof(kit, &[Roof::Hipped, Roof::Gabled]);
    let rise = kit.roof(top, roof, wall, tiles);
    if matches!(roof, Roof::Hipped | Roof::Gabled | Roof::Flat) {
        let lantern = top.scaled(0.36).up(rise * 0.55);
        let height = rise * 0.45 + 0.8;
        kit.block(lantern, height, WHITE.windows(Glazing::Ribbon, WHITE));
        kit.roof(lantern.up(height), Roof::Hipped, wall, tiles);
    }
    kit.yard(lot, SAND);
    for pitch in hall.out_to(lot).inset(0.3).grid(3.6).take(12) {
        let (stall, canvas) = (pitch.sized(2.6, 2.0), kit.pick(GLOSS));
        kit.block(stall.inset(0.25), 0.8, TIMBER.finish(Surface::Boards));
        kit.flowers(stall.inset(0.35).up(0.6));
        for post in stall.inset(0.1).corners() {
            kit.block(post.square(0.1), 2.1, WHITE);
        }
        kit.add(Shape::Prism, stall.up(2.1), 0.75, canvas.finish(Surface::Stripes).accent(WHITE));
    }
    kit.glow(hall.out_to(lot).grown(4.0), LAMPLIGHT);
}

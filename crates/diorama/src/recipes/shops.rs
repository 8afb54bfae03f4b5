//! Where people eat and buy things.

use std::f32::consts::FRAC_PI_2;

use city::Roof;

use super::Brief;
use crate::{Glazing, Shape, Surface, kit::Kit, palette::*};

/// One glassy room with an awning, behind a terrace of parasols.
pub fn cafe(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, &[CREAM, BUTTER, CORAL, TEAL]).windows(Glazing::Shopfront, gloss);
    let body = lot.margins(1.2, 0.8, 4.2);
    let top = kit.halls(body, brief.floors, 4.0, wall);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, tiles);
    kit.chimney(top.at(0.6, -0.4), rise.max(1.0));
    kit.door(body.bay(0.5), gloss);
    kit.awning(body, 1.3);
    kit.yard(lot, TERRACOTTA.mix(SAND, 0.6));
    for (side, colour) in [(-1.0, gloss), (1.0, WHITE)] {
        kit.parasol(lot.margins(2.2, 0.0, 1.5).at(side, 1.0), colour);
        kit.flowers(lot.inset(0.5).front(2.6).at(side, 0.0).sized(0.6, 2.6));
    }
    kit.glow(lot.front(5.0).grown(3.0), LAMPLIGHT.times(0.75));
}

/// A painted shopfront with goods outside, and rooms above.
pub fn shop(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, FACADES).windows(Glazing::Sash, WHITE);
    let body = lot.margins(1.1, 0.8, 2.2).wide(lot.w - 3.1);
    let first = kit.halls(body, 1, 4.0, wall.windows(Glazing::Shopfront, gloss));
    let top = kit.storeys(first, brief.floors - 1, wall);
    kit.cornice(first, WHITE);
    let roof = brief.roof();
    kit.roof(top, roof, wall, tiles);
    if roof == Roof::Flat {
        brief.clutter(kit, top);
    }
    kit.door(body.bay(1.0), gloss);
    kit.awning(body, 1.4);
    kit.yard(lot, brief.paving());
    kit.poplar(lot.inset(0.8).at(1.0, 1.0), 1.2);
}

/// An arcaded hall with a lantern roof, and striped stalls outside.
pub fn market(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, CLAY, SLATE]));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let hall = lot.margins(1.0, 0.8, (lot.d * 0.36).max(3.9));
    let top = kit.halls(hall, brief.floors, 4.4, wall);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, tiles);
    if matches!(roof, Roof::Hipped | Roof::Gabled | Roof::Flat) {
        let lantern = top.scaled(0.36).up(rise * 0.55);
        let height = rise * 0.45 + 0.8;
        kit.block(lantern, height, WHITE.windows(Glazing::Ribbon, WHITE));
        kit.roof(lantern.up(height), Roof::Hipped, wall, tiles);
    }
    kit.door(hall.bay(0.5), BOTTLE);
    kit.yard(lot, SAND);
    for pitch in hall.out_to(lot).inset(0.3).grid(3.6).take(12) {
        kit.stall(pitch.sized(2.6, 2.0));
    }
    kit.glow(hall.out_to(lot).grown(4.0), LAMPLIGHT);
}

/// A dining room behind a terrace of laid tables.
pub fn restaurant(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let colour = brief.colour(kit, &[TERRACOTTA, BRICK, CREAM, BUTTER, TEAL]);
    let body = lot.margins(1.0, 0.8, 3.9);
    let first = kit.halls(body, 1, 3.6, colour.windows(Glazing::Arched, WHITE));
    let top = kit.storeys(first, brief.floors - 1, colour.windows(Glazing::Shuttered, gloss));
    kit.cornice(top, WHITE);
    brief.cap(kit, top, colour.into(), tiles);
    kit.door(body.bay(0.5), gloss);
    kit.yard(lot, brief.paving());
    let terrace = body.out_to(lot).margins(0.0, 0.2, 0.3);
    // A permit's own props need the room of one table.
    let tables = if brief.building.style.props.is_empty() { 2 } else { 1 };
    for x in [0.62, -0.62].into_iter().take(tables) {
        let table = terrace.at(x, 0.0).sized(1.9, 1.0);
        kit.block(table.scaled(0.5), 0.6, BARK);
        kit.block(table.up(0.6), 0.22, gloss.finish(Surface::Stripes).accent(WHITE));
        for place in table.columns(0.9) {
            kit.add(Shape::Cylinder, place.square(0.45).up(0.82), 0.05, WHITE);
        }
        [-1.0, 1.0]
            .into_iter()
            .for_each(|z| _ = kit.block(table.deep(0.4).shift(0.0, z), 0.5, TIMBER));
    }
    kit.glow(terrace.grown(3.5), LAMPLIGHT.times(0.75));
}

/// A whole block of display windows and banners, with a glass vault and a domed corner.
pub fn department_store(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss, tiles) = (brief.lot, brief.design.gloss(), brief.tiles(kit));
    let wall = brief.colour(kit, &[CREAM, BUTTER, CORAL, STONE]).windows(Glazing::Arched, WHITE);
    let body = lot.margins(1.6, 1.0, 2.2);
    let first = kit.halls(body, 1, 4.2, wall.windows(Glazing::Shopfront, gloss));
    let top = kit.halls(first, brief.floors - 1, 3.4, wall);
    let corner = body.at(kit.pick(&[-0.82, 0.82]), 0.85).square(5.0);
    let banded = wall.colour.mix(WHITE, 0.5).finish(Surface::Hoops).accent(GLASS.times(0.62));
    kit.add(Shape::Cylinder, corner.up(4.2), top.centre.y - 2.6, banded);
    kit.dome(corner.scaled(0.94).up(top.centre.y + 1.6), gloss);
    kit.cornice(first, WHITE);
    kit.cornice(top, WHITE);
    let roof = brief.roof();
    kit.roof(top, roof, wall, tiles);
    if roof == Roof::Flat {
        kit.vault(top.margins(2.5, 2.5, 6.0), 2.8, GLASS.finish(Surface::Stripes).accent(WHITE));
    }
    body.columns(4.3).for_each(|window| kit.awning(window.margins(0.3, 0.0, 0.0), 1.4));
    let drop = (top.centre.y - 5.6).clamp(0.5, 7.0);
    for x in [-0.4, 0.0, 0.4] {
        let cloth = kit.pick(GLOSS);
        kit.block(top.ahead(0.25).at(x, 0.0).sized(1.3, 0.25).up(-drop - 0.4), drop, cloth);
        kit.flag(top.at(x, 0.95), 3.4, cloth);
    }
    kit.door(body.bay(0.5), gloss);
    kit.fascia(body.wide(9.0).shift(0.0, 0.8).up(3.3));
    kit.yard(lot, brief.paving());
}

/// Pumps under a bright canopy, beside a kiosk and a tall sign.
pub fn gas_station(kit: &mut Kit, brief: &Brief) {
    let (lot, brand) = (brief.lot, brief.colour(kit, GLOSS));
    let (kiosk, forecourt) = lot.inset(0.9).split(0.34);
    let wall = WHITE.windows(Glazing::Shopfront, brand);
    let top = kit.halls(kiosk.margins(0.0, 0.0, 1.0), brief.floors, 3.4, wall);
    brief.cap(kit, top, wall, brand);
    kit.door(kiosk.margins(0.0, 0.0, 1.0).bay(0.5), brand);
    let shelter = forecourt.inset(0.9);
    kit.posts(shelter.scaled(0.7), 0.35, 4.2, WHITE);
    kit.block(shelter.up(4.2), 0.95, brand);
    kit.fascia(shelter.wide(shelter.w.min(7.0) - 0.6).up(4.15));
    kit.block(shelter.grown(0.05).up(4.5), 0.25, FLOODLIGHT.finish(Surface::Lamp));
    kit.cover(shelter.inset(0.5).up(5.15), 1, WHITE);
    for x in [-0.55, 0.55] {
        let pump = shelter.at(x, 0.75).sized(0.9, 0.6);
        kit.block(pump.grown(0.35), 0.25, WHITE);
        kit.block(pump, 1.3, RED);
        kit.block(pump.up(1.3), 0.55, WHITE.finish(Surface::Lamp));
    }
    let (paint, pole) = (kit.pick(FACADES), lot.inset(1.3).at(1.0, 1.0).shift(0.0, 0.7));
    kit.car(shelter.at(0.0, 0.6), paint);
    kit.block(pole.square(0.3), 6.4, WHITE);
    kit.roundel(pole.up(7.2), 2.3, brand.finish(Surface::Lamp));
    kit.cover(lot, 2, ASPHALT.mix(CONCRETE, 0.4).finish(Surface::Earth));
    kit.glow(shelter.grown(4.0), FLOODLIGHT);
}

/// A glass hall with a giant dumbbell on its roof, and a sprint track outside.
pub fn gym(kit: &mut Kit, brief: &Brief) {
    let (lot, gloss) = (brief.lot, brief.design.gloss());
    let wall = brief.colour(kit, &[CHARCOAL, POWDER, WHITE]).windows(Glazing::Curtain, WHITE);
    let (hall, track) = lot.inset(1.0).split(0.68);
    let top = kit.halls(hall, brief.floors, 4.2, wall);
    kit.block(top.grown(0.25).up(-0.9), 0.95, gloss);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, gloss);
    let bar = top.at(0.0, 0.4).up(rise + 1.6);
    kit.beam(bar.shift(-3.2, 0.0).centre, bar.shift(3.2, 0.0).centre, 0.4, STEEL);
    for (x, size, colour) in [(1.5, 3.2, CHARCOAL), (2.2, 2.3, gloss)] {
        for side in [-1.0, 1.0] {
            let plate = bar.shift(side * x, 0.0).square(size);
            kit.add(Shape::Cylinder, plate, 0.6, colour).upended().turned(side * FRAC_PI_2);
        }
    }
    kit.door(hall.bay(0.5), gloss);
    kit.yard(lot, brief.paving());
    let lanes = track.inset(0.5);
    kit.cover(lanes, 3, CLAY.finish(Surface::Earth));
    lanes.columns(1.2).for_each(|lane| _ = kit.cover(lane.left(0.1), 4, WHITE));
}

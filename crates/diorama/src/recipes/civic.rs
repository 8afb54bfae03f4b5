//! The town's own buildings.

use city::Roof;

use super::Brief;
use crate::{Glazing, Shape, Surface, kit::Kit, palette::*};

/// Brick, with a clock gable and a bell turret, behind a playground.
pub fn school(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, CLAY]));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Sash, WHITE);
    let body = lot.inset(1.3).back(lot.d * 0.38);
    let porch = body.ahead(1.6).wide(5.4);
    let top = kit.halls(body, brief.floors, 3.5, wall);
    let gable = kit.halls(porch, brief.floors, 3.5, wall);
    let roof = brief.roof(kit, &[Roof::Hipped, Roof::Gabled]);
    let rise = kit.roof(top, roof, wall, tiles);
    kit.gable(gable.margins(0.0, -3.0, 0.0), 2.6, true, CREAM.into(), tiles);
    kit.clock(gable.up(0.9), 1.2);
    let turret = top.square(1.6).up(rise - 0.8);
    kit.block(turret, 2.2, WHITE.windows(Glazing::Arched, WHITE));
    kit.add(Shape::Pyramid, turret.grown(0.35).up(2.2), 1.8, COPPER);
    kit.gate(porch.wide(4.0), 2.7, NAVY);
    kit.lawn(lot);
    kit.enclose(lot, porch);
    let grounds = porch.out_to(lot).wide(lot.w).inset(1.3);
    let (court, play) = (grounds.left(grounds.w * 0.42), grounds.right(grounds.w * 0.42));
    kit.cover(court, 3, TERRACOTTA.finish(Surface::Pitch));
    kit.oval(play, 3, SAND.finish(Surface::Earth));
    kit.block(play.square(1.4).shift(0.0, -1.0), 1.6, POWDER.finish(Surface::Boards));
    kit.add(Shape::Pyramid, play.square(1.9).shift(0.0, -1.0).up(1.6), 1.0, RED);
    kit.block(play.sized(0.7, 2.2).shift(0.0, 0.8).up(0.7), 0.14, GOLD).sloping(1.2);
    kit.flag(grounds.at(0.22, 0.9), 7.0, GOLD);
}

/// White wings round a taller core, with a red cross, a helipad and an ambulance.
pub fn hospital(kit: &mut Kit, brief: &Brief) {
    let (lot, band) = (brief.lot, kit.pick(&[TEAL, POWDER]));
    let wall = brief.colour(kit, &[WHITE]).windows(Glazing::Ribbon, band);
    let site = lot.margins(2.0, 2.4, 6.0);
    let core = site.back(site.d * 0.62).wide(site.w * 0.5);
    let wings = [site.left(site.w * 0.25), site.right(site.w * 0.25)];
    let top = kit.storeys(core, brief.floors, wall);
    let roof = brief.roof(kit, &[Roof::Flat]);
    for wing in wings {
        let top = kit.storeys(wing.margins(0.0, 1.0, 0.0), brief.floors.div_ceil(2), wall);
        kit.roof(top, roof, wall, band);
        if roof == Roof::Flat {
            kit.roof_clutter(top);
        }
    }
    kit.roof(top, roof, wall, band);
    if roof == Roof::Flat {
        kit.add(Shape::Cylinder, top.square(9.0), 0.6, band.times(0.8));
        for (x, w, d) in [(-1.3, 0.7, 4.0), (1.3, 0.7, 4.0), (0.0, 1.9, 0.7)] {
            kit.block(top.sized(w, d).shift(x, 0.0), 0.68, WHITE.finish(Surface::Lamp));
        }
    }
    let badge = top.ahead(0.5).wide(4.4).up(-2.6);
    kit.block(badge, 4.4, WHITE);
    kit.cross(badge.ahead(0.2).up(0.5), 3.4, 0.5, RED);
    let canopy = core.ahead(4.0).wide(7.0);
    kit.block(canopy.up(3.0), 0.4, RED);
    canopy
        .inset(0.3)
        .corners()
        .into_iter()
        .for_each(|at| _ = kit.block(at.square(0.3), 3.0, WHITE));
    kit.door(core.bay(0.5), band);
    kit.lawn(lot);
    kit.path(core.out_to(lot));
    kit.lorry(core.out_to(lot).at(0.55, 0.4), RED, WHITE);
    for side in [-1.0, -0.68, 0.68, 1.0] {
        kit.tree(lot.inset(2.6).at(side, 1.0), 3.8);
    }
}

/// Red brick with red doors, a hose tower and the engine outside.
pub fn fire_station(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, CHARCOAL, COPPER]));
    let wall = brief.colour(kit, &[BRICK.mix(RED, 0.4), BRICK, CREAM]).finish(Surface::Brick);
    let site = lot.margins(0.8, 0.8, (lot.d * 0.26).max(2.4));
    let (garage, tower) = (site.left(site.w - 2.6), site.right(2.9).back(2.9).shift(0.1, -0.1));
    let first = kit.halls(garage, 1, 3.9, wall);
    let top = kit.storeys(first, brief.floors - 1, wall.windows(Glazing::Sash, WHITE));
    let shaft = kit.halls(tower, 1, top.centre.y + 3.0, wall);
    let lookout = kit.halls(shaft, 1, 2.6, CREAM.windows(Glazing::Arched, WHITE));
    kit.cornice(first, WHITE);
    let roof = brief.roof(kit, &[Roof::Hipped, Roof::Gabled]);
    kit.roof(top, roof, wall, tiles);
    kit.add(Shape::Pyramid, lookout.grown(0.45), 2.2, RED.finish(Surface::Shingles));
    for bay in garage.margins(0.3, 0.0, 0.0).columns(4.6) {
        kit.gate(bay.wide(3.7), 3.0, RED);
    }
    kit.yard(lot, CONCRETE);
    let engine = lot.inset(0.3).right(2.4).front(4.6);
    kit.lorry(engine, RED, RED);
    kit.block(engine.sized(0.7, 3.8).up(2.5), 0.16, WHITE).sloping(-0.4);
    kit.glow(garage.ahead(2.0).grown(3.5), RED.mix(LAMPLIGHT, 0.5));
}

/// A portico, a clock tower and a dome, over a formal garden.
pub fn town_hall(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, CLAY]));
    let wall = brief.colour(kit, &[CREAM, WHITE, BUTTER]).windows(Glazing::Arched, WHITE);
    let base = kit.podium(lot.margins(1.0, 1.4, 5.0), 0.8);
    let body = base.margins(0.5, 0.5, 2.8);
    let top = kit.halls(body, brief.floors, 3.7, wall);
    let belfry = kit.halls(top.square(4.8), 1, 7.0, wall.blind());
    kit.cornice(body.up(3.7), STONE);
    kit.cornice(top, WHITE);
    let roof = brief.roof(kit, &[Roof::Hipped]);
    kit.roof(top, roof, wall, tiles);
    kit.cornice(belfry, WHITE);
    kit.dome(belfry.square(4.5), COPPER);
    kit.all_round(belfry, |kit, face| kit.clock(face.up(-1.5), 1.9));
    kit.portico(body.ahead(2.5).wide(8.4), (top.centre.y - 1.6).min(5.8), tiles);
    kit.door(body.bay(0.5), NAVY);
    kit.lawn(lot);
    let forecourt = base.out_to(lot);
    kit.path(forecourt.wide(base.w * 0.52));
    for side in [-1.0, 1.0] {
        kit.flowers(forecourt.at(side * 0.8, 0.6).sized(3.4, 1.0));
        kit.poplar(forecourt.at(side * 0.92, -0.3), 1.7);
        kit.flag(forecourt.at(side * 0.55, 0.0), 6.5, RED);
    }
    kit.glow(forecourt.grown(4.0), LAMPLIGHT);
}

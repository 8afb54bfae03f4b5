//! The town's own buildings.

use city::Roof;

use super::Brief;
use crate::{Colour, Glazing, Shape, Surface, kit::Kit, palette::*};

/// White wings round a taller core, with a red cross, a helipad and an ambulance.
pub fn hospital(kit: &mut Kit, brief: &Brief) {
    let (lot, band) = (brief.lot, kit.pick(&[TEAL, POWDER]));
    let wall = brief.colour(kit, &[WHITE]).windows(Glazing::Ribbon, band);
    let site = lot.margins(2.0, 2.4, 6.0);
    let core = site.back(site.d * 0.62).wide(site.w * 0.5);
    let wings = [site.left(site.w * 0.25), site.right(site.w * 0.25)];
    let top = kit.storeys(core, brief.floors, wall);
    let roof = brief.roof();
    for wing in wings {
        let top = kit.storeys(wing.margins(0.0, 1.0, 0.0), brief.floors.div_ceil(2), wall);
        kit.roof(top, roof, wall, band);
        if roof == Roof::Flat {
            brief.clutter(kit, top);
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
    kit.canopy(canopy, 3.0, RED);
    kit.fascia(canopy.up(2.9));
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
    let roof = brief.roof();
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
    let roof = brief.roof();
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

/// A chequered band and blue lamps, a radio mast, and a patrol car outside.
pub fn police_station(kit: &mut Kit, brief: &Brief) {
    let (lot, blue) = (brief.lot, Colour::hex(0x4f8dff).finish(Surface::Lamp));
    let wall = brief.colour(kit, &[WHITE, STONE, POWDER, CREAM]).windows(Glazing::Sash, WHITE);
    let (body, yard) = lot.margins(0.9, 0.9, 1.6).split(0.68);
    let first = kit.halls(body, 1, 3.6, NAVY.finish(Surface::Brick).windows(Glazing::Sash, WHITE));
    let top = kit.storeys(first, brief.floors - 1, wall);
    for (y, colour, accent) in [(-0.3, NAVY, WHITE), (0.1, WHITE, NAVY)] {
        kit.block(first.grown(0.15).up(y), 0.4, colour.finish(Surface::Stripes).accent(accent));
    }
    let rise = brief.cap(kit, top, wall, NAVY);
    let mast = rise + kit.between(4.5, 7.0);
    kit.aerial(top.at(0.5, -0.3), mast);
    let badge = top.ahead(0.6).wide(2.6).up(-0.4);
    kit.roundel(badge.up(0.6), 2.6, NAVY.into());
    kit.star(badge.ahead(0.3).up(0.6), 1.0, GOLD);
    kit.door(body.bay(0.5), WHITE);
    for side in [-1.7, 1.7] {
        let post = body.bay(0.5).ahead(1.4).shift(side, 0.0);
        kit.block(post.square(0.16), 2.2, CHARCOAL);
        kit.add(Shape::Ball, post.square(0.7).up(2.1), 0.7, blue);
    }
    kit.yard(lot, brief.paving());
    for bay in yard.front(3.6).columns(2.8).take(3).step_by(if yard.w > 7.0 { 2 } else { 1 }) {
        kit.car(bay, WHITE);
        kit.block(bay.sized(1.64, 2.0).up(0.5), 0.3, NAVY);
        kit.block(bay.sized(1.0, 0.3).up(1.45), 0.22, blue);
    }
    kit.glow(body.ahead(2.0).grown(3.5), blue.colour);
}

/// A temple front up a flight of steps, under golden scales.
pub fn courthouse(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, COPPER]));
    let wall = brief.colour(kit, &[WHITE, STONE]).finish(Surface::Brick);
    let base = kit.podium(lot.margins(1.0, 1.0, 3.0), 1.5);
    let body = base.margins(0.8, 0.6, 4.0);
    let top = kit.halls(body, brief.floors, 3.6, wall.windows(Glazing::Sash, WHITE));
    kit.cornice(top, STONE);
    brief.cap(kit, top, wall, tiles);
    let (porch, height) = (body.ahead(3.4).wide(12.4), top.centre.y - 2.1);
    kit.portico(porch, height, tiles);
    let (foot, gold) = (porch.at(0.0, 0.7).up(height + 3.3), GOLD.finish(Surface::Lamp));
    kit.block(foot.square(0.3), 3.8, gold);
    kit.block(foot.sized(4.0, 0.24).up(3.1), 0.24, gold);
    for side in [-1.0, 1.0] {
        let pan = foot.shift(side * 1.8, 0.0).up(1.5);
        kit.add(Shape::Cylinder, pan.square(1.5), 0.2, gold);
        for x in [-0.65, 0.65] {
            kit.beam(pan.shift(x, 0.0).centre, pan.up(1.7).centre, 0.08, GOLD);
        }
        kit.street_lamp(base.ahead(2.4).at(side * 0.7, 0.0));
    }
    kit.door(body.bay(0.5), BARK);
    kit.yard(lot, brief.paving());
}

/// Small, white and tidy, with a green cross and a canopy over the door.
pub fn clinic(kit: &mut Kit, brief: &Brief) {
    let (lot, band, green) = (brief.lot, kit.pick(&[TEAL, POWDER]), Colour::hex(0x2fb872));
    let wall = brief.colour(kit, &[WHITE]).windows(Glazing::Ribbon, band);
    let body = lot.margins(1.2, 1.0, 3.0);
    let top = kit.halls(body, brief.floors, 3.3, wall);
    brief.cap(kit, top, wall, band);
    let badge = top.ahead(0.6).right(2.8).up(-0.7);
    kit.block(badge, 2.8, WHITE);
    kit.cross(badge.ahead(0.2).up(0.3), 2.2, 0.5, green);
    kit.door(body.bay(0.0), band);
    kit.fascia(
        body.right(body.w - 2.8)
            .shift(0.0, 0.55)
            .up(1.4 + f32::from(brief.floors.min(2) - 1) * 1.4),
    );
    kit.canopy(body.bay(0.0).ahead(2.0).wide(2.6), 2.65, band);
    kit.lawn(lot);
    kit.path(body.bay(0.0).out_to(lot));
    kit.bench(body.ahead(1.2).right(3.0));
    kit.flowers(lot.inset(0.4).front(0.9).right(5.0));
}

/// A booking hall with a clock, and behind it a train at a platform under a glass vault.
pub fn station(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, livery) = (brief.lot, kit.paint(&[SLATE, COPPER]), kit.pick(&GLOSS[..3]));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let hall = lot.margins(1.0, 0.0, 2.0).front(5.6).left(11.6);
    let top = kit.halls(hall, brief.floors, 3.8, wall);
    let tower =
        kit.halls(hall.wide(3.8).deep(4.0).shift(0.0, 1.3), 1, top.centre.y + 5.0, wall.blind());
    brief.cap(kit, top, wall, tiles);
    kit.add(Shape::Pyramid, tower.grown(0.4), 2.8, tiles.finish(Surface::Shingles));
    kit.clock(tower.up(-1.8), 2.2);
    kit.fascia(hall.wide(7.0).shift(0.0, 0.6).up(3.4));
    kit.gate(hall.wide(3.2).shift(0.0, 0.5), 3.0, livery);
    kit.yard(lot, brief.paving());
    let tracks = lot.margins(0.2, 0.6, 8.6);
    for line in tracks.rows(5.4).take(4) {
        let bed = line.back(3.0);
        kit.cover(bed, 3, GRAVEL.finish(Surface::Crops).accent(BARK));
        [-0.7, 0.7]
            .into_iter()
            .for_each(|z| _ = kit.block(bed.deep(0.16).shift(0.0, z), 0.3, STEEL));
        kit.block(line.front(2.2), 0.5, STONE);
    }
    let forecourt = lot.inset(1.5).front(5.0).right(lot.w - 15.0);
    kit.car(forecourt.right(2.0), GOLD);
    kit.bench(forecourt.back(1.0).left(2.4));
    let shed = tracks.left(tracks.w * 0.45).margins(0.4, 0.0, 0.0);
    kit.posts(shed, 0.35, 4.4, livery);
    kit.add(Shape::Vault, shed.up(4.4), 3.6, GLASS.finish(Surface::Stripes).accent(WHITE));
    let Some(line) = tracks.rows(5.4).take(4).last() else { return };
    let train = line.back(3.0).margins(0.6, 0.4, 0.4).up(0.4);
    for carriage in train.left(train.w - 6.0).columns(6.8).take(4) {
        let carriage = carriage.margins(0.2, 0.0, 0.0);
        kit.block(carriage, 2.2, livery.windows(Glazing::Ribbon, CREAM));
        kit.add(Shape::Vault, carriage.up(2.2), 0.6, CREAM);
    }
    let engine = train.right(5.8);
    kit.block(engine, 0.8, RED);
    kit.add(Shape::Vault, engine.right(4.0).up(0.8), 1.5, livery);
    kit.block(engine.left(1.9).up(0.8), 2.1, CHARCOAL.windows(Glazing::Sash, WHITE));
    kit.add(Shape::Cylinder, engine.right(1.8).square(0.7), 3.4, CHARCOAL);
    kit.smoke(engine.right(1.8).up(3.4), 1.3);
}

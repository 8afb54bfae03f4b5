//! Where people spend an evening.

use city::Roof;

use super::Brief;
use crate::{
    BAY_METRES, Glazing, Material, Shape, Surface,
    kit::{Kit, round},
    pad::Pad,
    palette::*,
};

/// Half timbers over a dark bar, with a tankard on a bracket, barrels and a bench outside.
pub fn pub_house(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), kit.pick(&[BOTTLE, NAVY, CHARCOAL]));
    let plaster = brief.colour(kit, &[WHITE, CREAM, BUTTER]);
    let body = lot.margins(1.5, 1.2, 3.4);
    let bar = kit.storeys(body, 1, gloss.windows(Glazing::Sash, GOLD));
    let top =
        kit.halls(bar.grown(0.3), brief.floors - 1, 2.7, plaster.windows(Glazing::Sash, WHITE));
    let roof = brief.roof();
    let rise = kit.roof(top, roof, plaster.into(), tiles);
    kit.cornice(bar.grown(0.2), BARK);
    let upper = bar.grown(0.3);
    if brief.floors > 1 {
        let height = top.centre.y - bar.centre.y;
        kit.posts(upper.grown(0.22), 0.3, height, BARK);
        for bay in upper.columns(BAY_METRES).skip(1) {
            kit.block(bay.at(-1.0, 0.0).sized(0.24, upper.d + 0.1), height, BARK);
        }
    }
    if roof == Roof::Gabled {
        let gable = top.front(3.0).wide(4.2).shift(0.0, 0.25);
        kit.gable(gable, 2.1, true, plaster.into(), tiles);
        for x in [-0.7, 0.0, 0.7] {
            kit.beam(gable.at(x, 1.0).centre, gable.at(0.0, 1.0).up(1.7).centre, 0.18, BARK);
        }
    }
    kit.chimney(top.at(-0.8, 0.0), rise + 0.8);
    kit.door(body.bay(0.5), RED);
    let tankard = body.ahead(2.2).at(0.85, 0.3).square(1.1).up(2.4);
    kit.block(body.ahead(2.2).at(0.85, 0.3).square(0.16), 2.4, CHARCOAL);
    kit.add(Shape::Cylinder, tankard, 1.3, GOLD.finish(Surface::Lamp));
    kit.add(Shape::Blob, tankard.grown(0.12).up(1.05), 0.7, WHITE);
    kit.block(tankard.shift(0.7, 0.0).sized(0.4, 0.16).up(0.3), 0.7, GOLD);
    kit.yard(lot, brief.paving());
    kit.parasol(lot.inset(1.6).at(-0.8, 1.0), gloss);
    for z in [0.0, 1.0] {
        let barrel = lot.inset(0.8).at(1.0, 0.0).shift(0.0, z).square(0.9);
        kit.add(Shape::Cylinder, barrel, 1.2, TIMBER.finish(Surface::Boards));
    }
    kit.glow(body.ahead(3.0).grown(3.0), LAMPLIGHT.times(0.7));
}

/// Dark brick plastered with posters, under neon quavers, with speakers and the band's van.
pub fn band_room(kit: &mut Kit, brief: &Brief) {
    let (lot, neon) = (brief.lot, kit.pick(NEON));
    let wall = brief.colour(kit, &[NAVY.times(0.8), PLUM, BRICK.times(0.8)]).finish(Surface::Brick);
    let (body, yard) = lot.margins(0.9, 0.9, 1.8).split(0.74);
    let top = kit.halls(body, brief.floors, 4.2, wall);
    let roof = brief.roof();
    let rise = kit.roof(top, roof, wall, CHARCOAL);
    kit.block(top.grown(0.06).up(-0.6), 0.2, neon.finish(Surface::Lamp));
    kit.quavers(top.at(0.0, 0.85).up(rise.min(2.0) + 0.3), 4.2, neon);
    for bill in body.columns(1.2).filter(|it| (it.centre.x - body.centre.x).abs() > 1.6).take(12) {
        let (ink, y) = (kit.pick(FLOWERS), kit.between(0.7, 1.3));
        kit.block(bill.ahead(0.06).wide(0.9).up(y), 1.3, ink);
    }
    kit.door(body.wide(2.0), RED);
    kit.fascia(body.wide(body.w.min(7.0) - 0.6).shift(0.0, 0.3).up(2.7));
    for side in [-1.0, 1.0] {
        let speaker = top.at(side * 0.75, 0.85).sized(1.3, 0.9).up(0.4);
        kit.block(speaker, 2.3, CHARCOAL);
        [0.7, 1.7].into_iter().for_each(|y| kit.roundel(speaker.up(y), 0.85, STEEL.into()));
    }
    kit.yard(lot, brief.paving());
    let paint = kit.pick(FACADES);
    kit.lorry(yard.right(2.6).front(4.0), paint, paint);
}

/// A low clubhouse with a verandah and a flag, beside its bowling green.
pub fn social_club(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles, gloss) = (brief.lot, brief.tiles(kit), brief.design.gloss());
    let wall = brief.colour(kit, &[BUTTER, CREAM, MASONRY[1]]).finish(Surface::Brick);
    let body = lot.inset(1.2).back(7.0);
    let top = kit.halls(body, brief.floors, 3.6, wall.windows(Glazing::Ribbon, WHITE));
    brief.cap(kit, top, wall, tiles);
    let verandah = body.ahead(2.2);
    verandah.front(0.3).columns(2.4).for_each(|at| _ = kit.block(at.square(0.18), 2.6, WHITE));
    kit.block(verandah.up(2.75), 0.14, gloss.finish(Surface::Stripes).accent(WHITE)).sloping(0.5);
    kit.fascia(verandah.wide(7.0).up(2.55));
    kit.lanterns(verandah.front(0.1).up(2.5), NEON);
    kit.door(body.bay(0.5), gloss);
    kit.yard(lot, brief.paving());
    let green = verandah.out_to(lot).margins(0.0, 0.8, 0.8).left(lot.w - 6.4);
    kit.block(green.grown(0.3), 0.2, WHITE);
    kit.cover(green.up(0.2), 1, LUSH.finish(Surface::Crops).accent(LAWN));
    for bowl in [WHITE, CHARCOAL, RED, CHARCOAL, RED] {
        let at = kit.somewhere(green.scaled(0.6));
        kit.add(Shape::Ball, at.square(0.5).up(0.2), 0.5, bowl);
    }
    let corner = lot.inset(2.4).at(1.0, 0.8);
    kit.flowers(corner.square(2.2));
    kit.flag(corner, 8.0, NAVY);
    kit.glow(green.grown(3.0), FLOODLIGHT.times(0.6));
}

/// An ornate front with a lit marquee and two masks, and a fly tower behind.
pub fn theater(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, SLATE]));
    let wall = brief.colour(kit, &[CORAL, CREAM, BUTTER, BRICK]).windows(Glazing::Arched, WHITE);
    let site = lot.margins(1.6, 1.0, 3.6);
    let (house, stage) = (site.front(site.d - 5.0), site.back(5.0).margins(2.0, 0.0, 0.0));
    let top = kit.halls(house, brief.floors, 4.0, wall);
    let flies = kit.halls(stage, 1, top.centre.y + 3.6, wall.colour.finish(Surface::Brick));
    kit.cornice(top, GOLD);
    brief.cap(kit, top, wall, tiles);
    kit.gable(flies, 1.8, false, wall, tiles);
    let proscenium = house.ahead(0.5).wide(8.4);
    kit.block(proscenium, top.centre.y + 0.4, RED.times(0.8).finish(Surface::Boards));
    kit.add(Shape::Vault, proscenium.up(top.centre.y + 0.4), 2.2, GOLD).crosswise();
    for (side, colour) in [(-1.0, WHITE), (1.0, GOLD)] {
        kit.add(Shape::Cylinder, proscenium.at(side, 0.6).square(0.9), top.centre.y + 0.4, WHITE);
        let mask = top.ahead(0.9).front(0.6).wide(2.3).shift(side * 1.4, 0.0).up(-3.0 + side * 0.2);
        kit.add(Shape::Ball, mask, 2.8, colour);
        let face = mask.ahead(0.02).deep(0.1);
        for x in [-1.0, 1.0] {
            kit.block(face.shift(x * 0.45, 0.0).wide(0.4).up(1.6), 0.3, CHARCOAL);
            let (lip, corner) =
                (face.up(0.8 + side * 0.15), face.shift(x * 0.5, 0.0).up(0.8 - side * 0.15));
            kit.beam(lip.centre, corner.centre, 0.18, CHARCOAL);
        }
    }
    kit.gate(proscenium.wide(4.2), 2.4, GOLD);
    kit.marquee(house.wide(11.0), 2.8, RED);
    kit.yard(lot, brief.paving());
    kit.cover(house.out_to(lot).wide(3.0), 3, RED);
}

/// A stepped front with a neon fin, a reel of film, a marquee and posters.
pub fn cinema(kit: &mut Kit, brief: &Brief) {
    let (lot, neon, gloss) = (brief.lot, kit.pick(NEON), brief.design.gloss());
    let wall: Material = brief.colour(kit, &[CREAM, TEAL, CORAL, NAVY]).into();
    let body = lot.margins(0.9, 0.8, 2.6);
    let top = kit.halls(body, brief.floors, 3.4, wall);
    brief.cap(kit, top, wall, gloss);
    for y in [-0.7, -1.3] {
        kit.block(top.grown(0.06).up(y), 0.22, neon.finish(Surface::Lamp));
    }
    for (step, width) in [(1.0, 6.4), (2.0, 4.2)] {
        kit.block(
            body.ahead(0.15 * step).wide(width),
            top.centre.y + step * 0.9,
            WHITE.times(1.0 - step * 0.04),
        );
    }
    kit.block(body.ahead(1.5).wide(0.5).up(4.0), top.centre.y - 1.8, neon.finish(Surface::Lamp));
    let reel = top.ahead(0.2).up(3.6);
    kit.roundel(reel, 3.6, CHARCOAL.into());
    for hole in 0..5 {
        let at = Pad { centre: round(reel, 1.05, hole as f32 / 5.0), ..reel };
        kit.roundel(at.shift(0.0, 0.05), 0.85, WHITE.finish(Surface::Lamp));
    }
    for pier in body.rows(3.2).take(12) {
        kit.block(pier.deep(0.6).margins(-0.2, 0.0, 0.0), top.centre.y - 1.5, WHITE);
    }
    kit.marquee(body.wide(7.6), 2.2, gloss);
    kit.gate(body.wide(3.6).shift(0.0, 0.3), 2.2, RED);
    for bay in body.columns(2.2).filter(|bay| bay.centre.x.abs() > 2.9).take(8) {
        let poster = kit.pick(FLOWERS);
        kit.block(bay.ahead(0.06).wide(1.75).up(0.45), 2.2, CHARCOAL);
        kit.block(bay.ahead(0.1).wide(1.4).up(0.6), 1.9, poster.finish(Surface::Lamp));
    }
    kit.yard(lot, brief.paving());
}

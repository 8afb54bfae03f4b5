//! The civic buildings that people learn in.

use std::f32::consts::{FRAC_PI_2, PI};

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
    let roof = brief.roof();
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
    kit.slide(play, RED);
    kit.flag(grounds.at(0.22, 0.9), 7.0, GOLD);
}

/// A reading room of tall windows, with a shelf of giant books outside.
pub fn library(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, SLATE]));
    let wall = brief.colour(kit, MASONRY).finish(Surface::Brick).windows(Glazing::Arched, WHITE);
    let (body, garden) = lot.margins(0.9, 0.9, 1.7).split(0.68);
    let top = kit.halls(body, brief.floors, 4.2, wall);
    kit.cornice(top, WHITE);
    brief.cap(kit, top, wall, tiles);
    kit.portico(body.ahead(1.2).wide(4.0), 3.0, tiles);
    kit.door(body.bay(0.5), BOTTLE);
    kit.yard(lot, brief.paving());
    let shelf = garden.front(2.2).right(4.0).shift(0.3, 0.8);
    kit.block(shelf.grown(0.2), 0.5, STONE);
    for (book, &cloth) in shelf.columns(0.8).zip(GLOSS) {
        let (book, height) = (book.wide(0.74).up(0.5), kit.between(2.4, 3.6));
        kit.block(book, height, cloth);
        kit.block(book.margins(0.12, -0.02, 0.15), height + 0.03, CREAM);
        for y in [0.4, height - 0.9] {
            kit.block(book.ahead(0.04).up(y), 0.22, GOLD);
        }
    }
    kit.bench(garden.back(2.0).left(2.4).shift(0.3, 1.4));
}

/// A long colonnade hung with banners, and a dinosaur on the forecourt.
pub fn museum(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, SLATE]));
    let wall = brief.colour(kit, &[STONE, CREAM, TERRACOTTA]).finish(Surface::Brick);
    let base = kit.podium(lot.margins(0.8, 0.8, 6.4), 0.9);
    let body = base.margins(0.5, 0.5, 2.2);
    let top = kit.halls(body, brief.floors, 3.6, wall.windows(Glazing::Arched, WHITE));
    let height = top.centre.y - base.centre.y;
    for (index, bay) in body.ahead(1.9).front(1.0).columns(2.0).enumerate() {
        kit.add(Shape::Cylinder, bay.square(0.8), height, WHITE);
        if index % 3 == 1 {
            let cloth = kit.pick(GLOSS);
            kit.block(bay.ahead(0.08).wide(1.4).up(height * 0.35), height * 0.6, cloth);
        }
    }
    let attic = top.margins(0.0, 0.0, -2.0);
    kit.fascia(attic.wide(9.0).shift(0.0, 0.15).up(-0.4));
    kit.block(attic, 1.0, WHITE);
    let roof = brief.roof();
    kit.roof(attic.up(1.0), roof, wall, tiles);
    if roof == Roof::Flat {
        kit.add(Shape::Pyramid, attic.square(8.0).up(1.0), 4.6, GLASS.finish(Surface::Shingles));
    }
    kit.door(body.bay(0.5), TIMBER);
    kit.yard(lot, brief.paving());
    let court = base.out_to(lot);
    kit.aside(court.at(-0.3, 0.25), FRAC_PI_2, |kit, at| {
        let hide = kit.paint(&[SAGE, TEAL]);
        kit.beast(at, 4.2, [0.25, 0.75], hide.into());
        kit.add(Shape::Cone, at.square(1.4).shift(0.0, -1.4).up(2.2), 4.0, hide)
            .upended()
            .turned(PI);
    });
    kit.flowers(court.at(0.65, 0.3).sized(4.0, 1.4));
    kit.glow(court.grown(3.0), LAMPLIGHT);
}

/// Ranges round a quadrangle, with a domed hall at its head and a pinnacled gate tower.
pub fn university(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, CLAY]));
    let stone = brief.colour(kit, &[MASONRY[2], BRICK, STONE]).finish(Surface::Brick);
    let (wall, site) = (stone.windows(Glazing::Arched, WHITE), lot.inset(1.8));
    let [hall, left, right, front] = site.edges(6.4);
    let roof = brief.roof();
    for range in [hall, left.margins(0.0, 0.0, -6.4), right.margins(0.0, 0.0, -6.4)] {
        let top = kit.storeys(range, brief.floors, wall);
        let rise = kit.roof(top, roof, wall, tiles);
        [-0.6, 0.6].into_iter().for_each(|it| kit.chimney(top.at(it, it), rise));
    }
    let rotunda =
        kit.halls(hall.square(7.6).shift(0.0, 1.0), 1, 3.0 * f32::from(brief.floors) + 3.0, wall);
    kit.cornice(rotunda, WHITE);
    kit.dome(rotunda.square(7.0), COPPER);
    kit.portico(hall.ahead(3.6).wide(7.0).front(2.0), 4.6, tiles);
    kit.block(front.front(0.8).margins(6.4, 0.0, 0.0), 2.2, stone);
    let gate = front.front(4.4).wide(5.0).shift(0.0, 0.3);
    kit.archway(gate, 4.4, stone);
    kit.fascia(gate.up(4.2));
    let tower = kit.halls(gate.up(4.4), 1, 4.6, stone);
    kit.clock(tower.up(-2.0), 2.0);
    kit.battlements(tower, stone);
    for at in tower.corners() {
        kit.add(Shape::Pyramid, at.square(1.1), 3.4, WHITE);
    }
    kit.lawn(lot);
    let quad = site.inset(6.4);
    kit.path(hall.out_to(lot).wide(2.4));
    kit.cover(quad.deep(2.0), 4, SAND.finish(Surface::Paving));
    quad.scaled(0.62).corners().into_iter().for_each(|at| kit.tree(at, 3.6));
}

//! Places of worship.

use city::Roof;

use super::Brief;
use crate::{Glazing, Shape, Surface, kit::Kit, palette::*};

/// A tall nave with arched windows, and a steeple at one end.
pub fn church(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[CLAY, SLATE]));
    let stone = brief.colour(kit, &[WHITE, STONE, CREAM]).finish(Surface::Brick);
    let wall = stone.windows(Glazing::Arched, WHITE);
    let site = lot.margins(1.6, 1.3, 2.0);
    let (nave, tower) = if lot.w > lot.d {
        (site.right(site.w - 3.6), site.left(3.9).front(3.9).shift(0.0, 0.4))
    } else {
        (site.back(site.d - 3.4), site.front(3.9).wide(3.9))
    };
    let top = kit.halls(nave, brief.floors, 5.2, wall);
    let shaft = kit.halls(tower, 1, top.centre.y + 3.6, stone);
    let belfry = kit.halls(shaft.inset(0.25), 1, 3.0, wall);
    let roof = brief.roof();
    kit.roof(top, roof, wall, tiles);
    kit.cornice(shaft, WHITE);
    kit.cornice(belfry, WHITE);
    let (spire, colour) = (kit.between(6.0, 8.0), kit.pick(&[tiles, COPPER]));
    let rise = if matches!(roof, Roof::Dome | Roof::Pagoda) {
        kit.roof(belfry, roof, wall, tiles) + 1.0
    } else {
        kit.add(Shape::Pyramid, belfry.grown(0.2), spire, colour.finish(Surface::Shingles));
        spire
    };
    kit.cross(belfry.up(rise - 0.3), 1.6, 0.68, GOLD);
    kit.clock(tower.up(6.0), 1.5);
    kit.door(tower, TIMBER);
    kit.lawn(lot);
    kit.enclose(lot, tower);
    kit.poplar(lot.inset(1.2).at(1.0, 1.0), 1.6);
}

/// A prayer hall under a pointed dome and a crescent, with minarets and a court for washing.
pub fn mosque(kit: &mut Kit, brief: &Brief) {
    let (lot, glaze) = (brief.lot, kit.paint(&[COPPER, GOLD, TURQUOISE]));
    let glaze = brief.design.roofing().unwrap_or(glaze);
    let wall = brief.colour(kit, &[WHITE, CREAM, SAND]).windows(Glazing::Arched, WHITE);
    let hall = lot.margins(3.4, 1.2, 7.0);
    let top = kit.halls(hall, brief.floors, 5.2, wall);
    kit.cornice(top, glaze);
    if let Some(roof @ (Roof::Hipped | Roof::Pagoda | Roof::Gabled)) = brief.building.style.roof {
        let rise = kit.roof(top, roof, wall, glaze);
        kit.crescent(top.up(rise), 1.5);
    } else {
        kit.terrace(top, WHITE);
        kit.add(Shape::Cylinder, top.square(6.8), 1.6, wall.colour);
        kit.add(Shape::Onion, top.square(8.2).up(1.5), 7.4, glaze);
        kit.crescent(top.up(8.7), 1.5);
        for at in top.inset(1.4).corners() {
            kit.add(Shape::Onion, at.square(2.3).up(0.2), 2.4, glaze);
        }
    }
    let portal = hall.ahead(1.2).wide(4.8);
    kit.archway(portal, 4.8, wall.blind());
    kit.block(portal.up(4.8), 1.3, glaze.finish(Surface::Brick));
    kit.door(hall.wide(2.0), BOTTLE);
    kit.fascia(portal.up(4.85));
    let height = top.centre.y + kit.between(8.0, 11.0);
    for side in [-1.0, 1.0].into_iter().take(kit.pick(&[1, 2, 2])) {
        let foot = hall.at(side, 1.0).shift(side * 1.6, -1.0);
        kit.add(Shape::Cylinder, foot.square(1.7), height, wall.colour).essential();
        kit.add(Shape::Cylinder, foot.square(2.7).up(height - 3.4), 0.8, glaze);
        kit.add(
            Shape::Cylinder,
            foot.square(1.76).up(height - 2.2),
            1.0,
            LAMPLIGHT.finish(Surface::Lamp),
        );
        kit.add(Shape::Onion, foot.square(2.1).up(height), 2.8, glaze);
    }
    kit.yard(lot, CREAM.mix(SAND, 0.5));
    let court = portal.out_to(lot).wide(lot.w);
    kit.basin(court.sized(5.0, 2.6));
    [-0.7, 0.7].into_iter().for_each(|x| kit.palm(court.at(x, 0.0), 4.6));
}

/// Temples differ more than any other kind, and the roof is what tells a permit's tradition.
pub fn temple(kit: &mut Kit, brief: &Brief) {
    if brief.roof() == Roof::Pagoda { pagoda(kit, brief) } else { sanctuary(kit, brief) }
}

/// Pale stone behind a colonnade and a pool. Under a dome it has a kiosk at each corner, and
/// under a gable it is Greek.
fn sanctuary(kit: &mut Kit, brief: &Brief) {
    let (lot, roof) = (brief.lot, brief.roof());
    let tiles = brief.design.roofing().unwrap_or(if roof == Roof::Dome { GOLD } else { CLAY });
    let wall = brief.colour(kit, &[WHITE, CREAM, SAND]).windows(Glazing::Arched, WHITE);
    let base = kit.podium(lot.inset(1.2).back(13.0).wide(14.0), 1.0);
    let (hall, eaves) = (base.inset(2.2), base.inset(0.5));
    let top = kit.halls(hall, brief.floors, 4.8, wall);
    for column in eaves.edges(1.0).into_iter().flat_map(|edge| edge.grid(2.1)) {
        kit.add(Shape::Cylinder, column.square(0.65), 4.4, WHITE);
    }
    kit.block(eaves.up(4.4), 0.7, wall.colour);
    kit.cornice(eaves.up(4.85), GOLD);
    kit.fascia(eaves.wide(7.0).shift(0.0, 0.1).up(4.0));
    if roof == Roof::Dome {
        kit.add(Shape::Cylinder, top.square(6.4), 1.8, wall.colour);
        kit.add(Shape::Onion, top.square(7.6).up(1.7), 6.6, tiles);
        kit.add(Shape::Cone, top.square(0.5).up(8.0), 2.0, GOLD);
        for kiosk in eaves.inset(1.2).up(5.1).corners() {
            kit.posts(kiosk.square(2.0), 0.22, 1.7, WHITE);
            kit.block(kiosk.square(2.3).up(1.7), 0.18, WHITE);
            kit.add(Shape::Dome, kiosk.square(1.9).up(1.88), 1.3, tiles);
        }
    } else if roof == Roof::Gabled && brief.floors == 1 {
        kit.gable(eaves.up(5.2), 2.8, true, wall, tiles);
    } else {
        kit.roof(top.up(0.3), roof, wall, tiles);
    }
    kit.door(hall.bay(0.5), GOLD);
    kit.yard(lot, CREAM);
    let court = base.out_to(lot).wide(lot.w);
    [-0.5, 0.5].into_iter().for_each(|x| kit.basin(court.at(x, 0.1).sized(5.0, 2.2)));
}

/// Red pillars under tier upon tier of swept roofs, with stone lanterns and a cherry tree.
fn pagoda(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[SLATE, BOTTLE, GOLD.mix(CLAY, 0.4)]));
    let lacquer = brief.colour(kit, &[RED, RED.mix(BARK, 0.4)]);
    let wall = CREAM.windows(Glazing::Shoji, lacquer);
    let base = kit.podium(lot.inset(1.6).back(12.4).wide(13.4), 1.0);
    let mut tier = base.inset(1.7);
    kit.door(tier.bay(0.5), lacquer);
    for floor in 1..=brief.floors {
        let top = kit.halls(tier, 1, 4.0, wall);
        kit.posts(tier.grown(0.9), 0.5, 4.0, lacquer);
        kit.block(top.grown(0.7).up(-0.5), 0.5, lacquer);
        if floor < brief.floors {
            kit.add(Shape::Pagoda, top.grown(2.2).up(-0.1), 2.6, tiles.finish(Surface::Shingles));
        } else {
            kit.roof(top.grown(1.2), Roof::Pagoda, wall, tiles);
        }
        tier = top.scaled(if floor < 4 { 0.8 } else { 1.0 }).up(0.6);
    }
    kit.lawn(lot);
    let approach = base.out_to(lot);
    kit.path(approach.wide(3.6));
    for side in [-1.0, 1.0] {
        let lantern = approach.shift(side * 2.9, 0.6);
        kit.block(lantern.square(0.5), 1.2, STONE);
        kit.block(lantern.square(0.7).up(1.2), 0.6, LAMPLIGHT.finish(Surface::Lamp));
        kit.add(Shape::Pagoda, lantern.square(1.4).up(1.8), 0.7, STONE);
    }
    kit.tree_of(lot.inset(2.6).at(-1.0, 1.0), 4.6, BLOSSOM);
    kit.pond(lot.inset(0.9).front(3.6).right(4.8));
}

/// A hall of round arches behind twin domed turrets, with a Star of David and the two tablets.
pub fn synagogue(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, NAVY, SLATE]));
    let stone = brief.colour(kit, &[STONE, CREAM, MASONRY[2]]).finish(Surface::Brick);
    let (wall, hall) = (stone.windows(Glazing::Arched, WHITE), lot.margins(1.4, 1.0, 2.8));
    let top = kit.halls(hall, brief.floors, 4.2, wall);
    let front = hall.ahead(0.9).wide(4.6);
    let parapet = kit.halls(front, 1, top.centre.y + 2.8, stone);
    kit.cornice(top, WHITE);
    brief.cap(kit, top, wall, tiles);
    kit.cornice(parapet, WHITE);
    for side in [-1.0, 1.0] {
        let turret = front.shift(side * 3.2, -0.3).square(1.9);
        let shaft = kit.halls(turret, 1, top.centre.y + 1.0, stone);
        let head = kit.halls(shaft, 1, 2.4, wall);
        [shaft, head].into_iter().for_each(|level| kit.cornice(level, WHITE));
        kit.add(Shape::Dome, head.grown(0.1), 1.7, tiles);
        let tablet = parapet.sized(0.85, 0.3).shift(side * 0.46, 0.0);
        kit.block(tablet, 1.2, WHITE);
        kit.add(Shape::Vault, tablet.up(1.2), 0.42, WHITE).crosswise();
    }
    kit.roundel(parapet.up(-2.0), 3.2, NAVY.into());
    kit.hexagram(parapet.ahead(0.5).up(-2.0), 1.3);
    kit.door(front, TIMBER);
    kit.yard(lot, brief.paving());
    [-1.0, 1.0].into_iter().for_each(|side| kit.bush(lot.inset(0.9).at(side, 1.0), 1.5));
}

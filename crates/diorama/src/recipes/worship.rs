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
    let roof = brief.roof(kit, &[Roof::Gabled]);
    kit.roof(top, roof, wall, tiles);
    kit.cornice(shaft, WHITE);
    kit.cornice(belfry, WHITE);
    // Many faiths share this kind, and those that ask for a dome or a pagoda want no spire.
    if matches!(roof, Roof::Dome | Roof::Pagoda) {
        kit.roof(belfry, roof, wall, tiles);
    } else {
        let (spire, colour) = (kit.between(6.0, 8.0), kit.pick(&[tiles, COPPER]));
        kit.add(Shape::Pyramid, belfry.grown(0.2), spire, colour.finish(Surface::Shingles));
        kit.cross(belfry.up(spire - 0.3), 1.6, 0.68, GOLD);
    }
    kit.clock(tower.up(6.0), 1.5);
    kit.door(tower, TIMBER);
    kit.lawn(lot);
    kit.enclose(lot, tower);
    kit.poplar(lot.inset(1.2).at(1.0, 1.0), 1.6);
}

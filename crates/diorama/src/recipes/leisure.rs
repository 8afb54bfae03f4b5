//! Where people spend an afternoon.

use city::Roof;

use super::Brief;
use crate::{Motion, Shape, Surface, kit::Kit, palette::*};

/// A walk round a pond, with a bandstand, flower beds and big trees.
pub fn park(kit: &mut Kit, brief: &Brief) {
    let (lot, side) = (brief.lot, kit.pick(&[-1.0, 1.0]));
    kit.lawn(lot);
    let walk = lot.scaled(0.6).shift(-side * 0.8, 0.8);
    kit.oval(walk, 4, SAND.finish(Surface::Earth));
    kit.oval(walk.inset(1.5), 5, LAWN.finish(Surface::Grass));
    kit.oval(walk.inset(2.1), 6, WATER.mix(SHALLOWS, 0.4).finish(Surface::Water));
    kit.enclose(lot, walk.inset(0.5));
    for _ in 0..3 {
        let duck = kit.somewhere(walk.scaled(0.35));
        kit.add(Shape::Blob, duck.sized(0.5, 0.75).up(0.1), 0.5, WHITE).moving(Motion::Bob);
    }
    let bandstand = lot.inset(3.9).at(side, -1.0).square(4.0);
    kit.block(bandstand, 0.5, STONE);
    for post in bandstand.inset(0.3).corners() {
        kit.block(post.square(0.24), 3.0, WHITE);
    }
    let (roof, tiles) = (brief.roof(kit, &[Roof::Pagoda, Roof::Hipped]), brief.colour(kit, GLOSS));
    kit.roof(bandstand.up(3.0), roof, WHITE.into(), tiles);
    kit.glow(bandstand.grown(4.0), LAMPLIGHT);
    kit.tree_of(lot.inset(3.1).at(-side, -1.0), 6.0, BLOSSOM);
    for (x, z) in [(-0.15, -1.0), (1.0, 0.2), (1.0, 1.0), (-1.0, 1.0)] {
        let size = kit.between(3.2, 4.4);
        kit.tree(lot.inset(2.3).at(x * side, z), size);
    }
    for x in [-0.55, 0.55] {
        kit.flowers(walk.front(0.9).shift(walk.w * x / 2.0, 1.4).wide(2.6));
    }
    kit.bench(walk.at(-side * 0.35, -1.0));
    kit.street_lamp(walk.at(side * 0.85, 0.75));
}

/// Paving round a fountain or an obelisk, with benches and planters.
pub fn plaza(kit: &mut Kit, brief: &Brief) {
    let lot = brief.lot;
    let inlay = brief.colour(kit, &[TERRACOTTA, POWDER, BUTTER]);
    kit.yard(lot, SAND);
    kit.oval(lot.square(lot.narrowest() * 0.76), 3, inlay.mix(SAND, 0.3).finish(Surface::Paving));
    if kit.chance(0.7) {
        kit.fountain(lot.square(4.6));
    } else {
        kit.block(lot.square(2.8), 0.5, STONE);
        kit.block(lot.square(1.7), 1.7, WHITE);
        kit.block(lot.square(0.9), 5.4, STONE);
        kit.add(Shape::Pyramid, lot.square(0.9).up(5.4), 1.0, GOLD);
    }
    for side in [-1.0, 1.0] {
        kit.tree(lot.inset(1.5).at(side, -1.0), 2.9);
        kit.flowers(lot.inset(1.1).at(side, 1.0).square(1.5));
    }
    kit.bench(lot.inset(0.7).at(0.0, -1.0));
    kit.street_lamp(lot.inset(0.6).at(1.0, 0.2));
}

/// A bowl of seats round a pitch, under four floodlights.
pub fn stadium(kit: &mut Kit, brief: &Brief) {
    let (lot, team) = (brief.lot, brief.colour(kit, GLOSS));
    let (bowl, height) = (lot.margins(0.8, 1.5, 3.5), 5.5 + 1.5 * f32::from(brief.floors));
    let seats = team.finish(Surface::Stripes).accent(team.mix(WHITE, 0.25));
    kit.add(Shape::Bowl, bowl.scaled(0.95), height * 0.85, seats).moving(Motion::Rise);
    kit.yard(lot, PAVEMENT);
    kit.oval(bowl.scaled(0.7), 3, TERRACOTTA.finish(Surface::Earth));
    kit.oval(bowl.scaled(0.58), 4, LAWN.finish(Surface::Grass));
    kit.cover(bowl.sized(bowl.w * 0.47, bowl.d * 0.33), 5, LAWN.finish(Surface::Pitch));
    for pier in 0..24 {
        let (x, z) = libm::sincosf(std::f32::consts::TAU * pier as f32 / 24.0);
        let (foot, head) = (bowl.scaled(0.92).at(x, z), bowl.scaled(0.97).at(x, z).up(height));
        kit.beam(foot.centre, head.centre, 0.7, WHITE);
        if pier % 2 == 1 {
            let pennant = kit.pick(&[team, WHITE, GOLD]);
            kit.flag(bowl.scaled(0.94).at(x, z).up(height * 0.85), 3.2, pennant);
        }
    }
    let gatehouse = bowl.front(3.0).wide(9.0).shift(0.0, 1.2);
    let top = kit.halls(gatehouse, 1, 4.6, WHITE.into());
    let roof = brief.roof(kit, &[Roof::Flat]);
    kit.roof(top, roof, WHITE.into(), team);
    kit.gate(gatehouse.wide(6.0), 2.8, team);
    kit.sign(gatehouse.wide(6.0).up(3.4), GOLD);
    for mast in lot.inset(3.4).corners() {
        let turn = libm::atan2f(mast.centre.x, mast.centre.z);
        kit.block(mast.square(0.5), height + 7.0, STEEL);
        let lamps = mast.sized(3.4, 0.5).up(height + 7.0);
        kit.block(lamps, 2.0, FLOODLIGHT.finish(Surface::Lamp)).turned(turn);
        kit.bush(mast, 2.6);
    }
    kit.glow(bowl.scaled(1.35), FLOODLIGHT.times(0.62));
}

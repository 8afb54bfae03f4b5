//! Where people spend an afternoon.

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
    let (roof, tiles) = (brief.roof(), brief.colour(kit, GLOSS));
    kit.bandstand(bandstand, roof, tiles);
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
    let roof = brief.roof();
    kit.roof(top, roof, WHITE.into(), team);
    kit.gate(gatehouse.wide(6.0), 2.8, team);
    kit.fascia(gatehouse.wide(8.0).shift(0.0, 0.1).up(3.2));
    for mast in lot.inset(3.4).corners() {
        let turn = libm::atan2f(mast.centre.x, mast.centre.z);
        kit.block(mast.square(0.5), height + 7.0, STEEL);
        let lamps = mast.sized(3.4, 0.5).up(height + 7.0);
        kit.block(lamps, 2.0, FLOODLIGHT.finish(Surface::Lamp)).turned(turn);
        kit.bush(mast, 2.6);
    }
    kit.glow(bowl.scaled(1.35), FLOODLIGHT.times(0.62));
}

/// Swings, a slide and a roundabout on soft bright ground.
pub fn playground(kit: &mut Kit, brief: &Brief) {
    let (lot, colour, side) = (brief.lot, brief.colour(kit, GLOSS), kit.pick(&[-1.0, 1.0]));
    kit.lawn(lot);
    let floor = kit.pick(&[SAND, CORAL, POWDER]);
    kit.cover(lot.inset(0.7), 3, floor.finish(Surface::Earth));
    kit.slide(lot.shift(side * 2.6, -1.4), colour);
    let frame = lot.shift(-side * 1.7, -2.2).sized(4.0, 2.2);
    kit.block(frame.deep(0.18).up(2.7), 0.18, colour);
    for (foot, x) in frame.corners().into_iter().zip([-1.0, 1.0, 1.0, -1.0]) {
        kit.beam(foot.centre, frame.at(x, 0.0).up(2.8).centre, 0.16, colour);
    }
    for seat in frame.scaled(0.8).columns(1.6) {
        kit.block(seat.sized(0.8, 0.4).up(0.6), 0.1, GOLD);
        for x in [-0.35, 0.35] {
            kit.block(seat.shift(x, 0.0).square(0.05).up(0.6), 2.1, CHARCOAL);
        }
    }
    let roundabout = lot.shift(-side * 2.0, 2.0).square(2.7);
    kit.add(Shape::Cylinder, roundabout, 0.45, NAVY.finish(Surface::Stripes).accent(GOLD));
    kit.posts(roundabout.scaled(0.6), 0.1, 1.2, RED);
    let seesaw = lot.shift(side * 2.0, 2.7);
    kit.block(seesaw.square(0.4), 0.6, CHARCOAL);
    kit.beam(
        seesaw.shift(-1.4, 0.0).up(0.3).centre,
        seesaw.shift(1.4, 0.0).up(1.1).centre,
        0.28,
        RED,
    );
    lot.inset(0.2).edges(0.2).into_iter().take(3).for_each(|edge| kit.fence(edge, WHITE));
}

/// Lanes of blue water, with a diving board, parasols and a row of striped huts.
pub fn pool(kit: &mut Kit, brief: &Brief) {
    let colour = brief.colour(kit, GLOSS);
    kit.yard(brief.lot, CREAM);
    kit.lengthwise(brief.lot, |kit, lot| {
        let water = lot.margins(3.0, 2.9, 1.0).shift(-0.8, 0.0);
        kit.basin(water);
        for lane in water.rows(1.5).skip(1).take(6) {
            kit.block(lane.back(0.12).up(0.3), 0.1, RED.finish(Surface::Stripes).accent(WHITE));
        }
        let board = water.left(1.0).deep(1.0).shift(-1.3, 0.0);
        kit.block(board, 2.4, WHITE.finish(Surface::Hoops).accent(STEEL));
        kit.block(board.sized(3.4, 0.8).shift(1.2, 0.0).up(2.4), 0.14, colour);
        for hut in lot.inset(0.6).back(1.6).wide(11.0).columns(2.2) {
            let canvas = kit.pick(&[colour, colour, GOLD, POWDER]);
            kit.block(hut.wide(1.6), 2.0, canvas.finish(Surface::Stripes).accent(WHITE));
            kit.add(Shape::Pyramid, hut.square(2.0).up(2.0), 0.9, canvas);
        }
        [-0.8, 0.1, 0.9].into_iter().for_each(|z| kit.parasol(lot.inset(1.6).at(1.0, z), colour));
        let float = kit.somewhere(water.inset(1.0));
        kit.add(Shape::Ball, float.square(0.9).up(0.2), 0.9, GOLD).moving(Motion::Bob);
        kit.glow(water.grown(3.0), SHALLOWS);
    });
}

/// A marked pitch with goals, a low stand and floodlights.
pub fn sports_field(kit: &mut Kit, brief: &Brief) {
    let (team, turf) = (brief.colour(kit, GLOSS), kit.pick(&[LUSH, LUSH, LAWN]));
    kit.lawn(brief.lot);
    kit.lengthwise(brief.lot, |kit, lot| {
        let pitch = lot.margins(1.2, 4.2, 0.8);
        kit.cover(pitch.grown(0.6), 3, TERRACOTTA.finish(Surface::Earth));
        kit.cover(pitch, 4, turf.finish(Surface::Pitch));
        for side in [-1.0, 1.0] {
            let goal = pitch.at(side * 0.93, 0.0).sized(1.0, 4.4);
            kit.posts(goal, 0.14, 1.9, WHITE);
            goal.inset(0.07)
                .edges(0.14)
                .into_iter()
                .for_each(|bar| _ = kit.block(bar.up(1.9), 0.14, WHITE));
            let mast = lot.inset(1.6).at(side * 0.9, -1.0);
            kit.block(mast.square(0.3), 8.0, STEEL);
            kit.block(mast.sized(2.2, 0.4).up(8.0), 1.2, FLOODLIGHT.finish(Surface::Lamp));
        }
        let stand = lot.inset(0.4).back(3.0).wide(13.0);
        for tier in [1.0, 2.0, 3.0] {
            kit.block(
                stand.back(4.0 - tier),
                0.55 * tier,
                team.finish(Surface::Stripes).accent(WHITE),
            );
        }
        kit.canopy(stand.back(2.2), 3.8, team);
        for shirt in [team, WHITE].repeat(4) {
            let at = kit.somewhere(pitch.scaled(0.7));
            kit.add(Shape::Taper, at.square(0.7), 1.3, shirt).moving(Motion::Bob);
            kit.add(Shape::Ball, at.square(0.45).up(1.3), 0.45, TIMBER).moving(Motion::Bob);
        }
        kit.glow(pitch.grown(4.0), FLOODLIGHT.times(0.6));
    });
}

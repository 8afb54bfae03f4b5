//! Roads, their pavements and furniture, and bridges.

use std::f32::consts::FRAC_PI_2;

use city::{
    CELL_METRES, Cell, City, EventId, RoadClass, Side,
    land::{is_crossroads, is_water, river},
};
use glam::{Affine3A, Vec2};

use super::{river::WATER_LEVEL, roadworks::Works};
use crate::{
    Colour, Detail, Motion, Shape, Surface,
    kit::Kit,
    pad::Pad,
    palette::*,
    traffic::signal::{Control, Signal},
};

const CELL: Pad = Pad::new(CELL_METRES, CELL_METRES);
const PAVEMENT_WIDTH: f32 = 1.8;
/// From the middle of a road to its kerb, and the height of that.
pub const CARRIAGEWAY: f32 = CELL_METRES / 2.0 - PAVEMENT_WIDTH;
pub const KERB: f32 = 0.22;
/// How far a bridge rises between two cells of water.
const HUMP: f32 = 1.3;
const SIGNALS: [Colour; 3] = [Colour::hex(0xff5340), Colour::hex(0xffb13d), Colour::hex(0x43d17c)];

/// The height of the road at a point: 0 but on a bridge, whose crown is over the middle of the river.
pub fn deck(point: Vec2) -> f32 {
    let crown = *river((point.y / CELL_METRES).floor() as i32).end() as f32;
    HUMP * (1.0 - (point.x / CELL_METRES - crown).abs()).max(0.0)
}

pub fn road(kit: &mut Kit, city: &City, cell: Cell, class: RoadClass, laid: EventId) {
    let Some(works) = Works::of(city, laid) else { return };
    let painted = works.reaches(cell);
    if kit.detail < Detail::Far && works.widens.is_none() && !is_water(cell) {
        if cell == works.first && !works.is_bridge {
            works.roller(kit);
        }
        let bed = kit.cover(Pad::covering(cell.into()), 1, EARTH.finish(Surface::Earth));
        (bed.born, bed.gone) = (works.start, painted + 1.0);
    }

    let first = kit.parts.len();
    let exits = exits(city, cell);
    match exits[..] {
        [a, b] if a.runs_east() == b.runs_east() => {
            straight(kit, city, cell, class, [a, b], &works)
        }
        _ => junction(kit, city, cell, &exits),
    }
    if works.widens.is_none() {
        for part in &mut kit.parts[first..] {
            part.born = painted;
            if is_water(cell) {
                works.span(part);
            }
        }
    }
}

fn straight(
    kit: &mut Kit,
    city: &City,
    cell: Cell,
    class: RoadClass,
    [a, b]: [Side; 2],
    works: &Works,
) {
    let crossing = [a, b].into_iter().find(|&it| control(city, cell.step(it)) > Control::None);
    let ahead = crossing.unwrap_or(if a == works.heading { a } else { b });
    let markings = |class| match class {
        _ if crossing.is_some() => ASPHALT.finish(Surface::Crossing).accent(PAVEMENT),
        RoadClass::Street => ASPHALT.finish(Surface::Street).accent(PAVEMENT),
        RoadClass::Avenue => ASPHALT.finish(Surface::Avenue).accent(PAVEMENT),
        RoadClass::Boulevard => ASPHALT.finish(Surface::Boulevard).accent(PAVEMENT),
    };
    kit.frame = Kit::facing(ahead, Pad::covering(cell.into()).centre);
    if is_water(cell) {
        bridge(kit, [ahead.opposite(), ahead].map(|it| cell.step(it)));
    }
    pavement(kit, CELL.left(PAVEMENT_WIDTH));
    pavement(kit, CELL.right(PAVEMENT_WIDTH));
    let painted = works.reaches(cell);
    if let Some(old) = works.widens {
        kit.cover(CELL, 1, markings(old)).moving(Motion::Sweep).gone = painted + 1.0;
    }
    let first = kit.parts.len();
    kit.cover(CELL, 2, markings(class)).moving(Motion::Sweep);
    if class == RoadClass::Boulevard && crossing.is_none() && !is_crossroads(cell) {
        let flowers = HEDGE.finish(Surface::Flowers).accent(kit.pick(FLOWERS));
        kit.add(Shape::Cushion, CELL.sized(0.7, 9.0), 0.55, flowers).essential =
            kit.detail == Detail::Middle;
    }
    kit.parts[first..].iter_mut().for_each(|part| part.born = painted);
    if !is_water(cell) {
        furniture(kit, cell, class);
    }
}

fn exits(city: &City, cell: Cell) -> Vec<Side> {
    Side::ALL.into_iter().filter(|&side| city.road(cell.step(side)).is_some()).collect()
}

fn control(city: &City, cell: Cell) -> Control {
    Control::at(cell, |it| city.road(it))
}

fn pavement(kit: &mut Kit, pad: Pad) {
    kit.block(pad, KERB, PAVEMENT.finish(Surface::Paving)).moving(Motion::Sweep);
}

/// A crossroads, a tee, a bend or a dead end: a pavement closes each side that has no road.
fn junction(kit: &mut Kit, city: &City, cell: Cell, exits: &[Side]) {
    let centre = Pad::covering(cell.into()).centre;
    // Far away its pavements are left out, and bare asphalt would make it a dark blot.
    let asphalt = ASPHALT.mix(PAVEMENT, if kit.detail >= Detail::Far { 0.25 } else { 0.0 });
    kit.cover(Pad::covering(cell.into()), 2, asphalt.finish(Surface::Earth));
    for (index, side) in Side::ALL.into_iter().enumerate() {
        kit.frame = Kit::facing(side, centre);
        let corner = CELL.front(PAVEMENT_WIDTH).left(PAVEMENT_WIDTH);
        let open = exits.contains(&side);
        if open && exits.contains(&Side::ALL[(index + 1) % 4]) {
            kit.add(Shape::Quadrant, corner, KERB, PAVEMENT).turned(FRAC_PI_2);
        } else if open {
            pavement(kit, corner);
        } else {
            pavement(kit, CELL.front(PAVEMENT_WIDTH).left(CELL.w - PAVEMENT_WIDTH));
        }
        if !open && exits.len() == 1 && exits[0].runs_east() == side.runs_east() {
            kit.street_lamp(CELL.front(PAVEMENT_WIDTH));
        }
        if open && kit.detail < Detail::Far && control(city, cell) == Control::Signals {
            signal(kit, CELL.at(0.77, 0.77), Signal::new(cell, side).lamps(city.founded()));
        }
    }
}

/// Larger than life, and lit on both faces, so that it can be read from the air.
fn signal(kit: &mut Kit, at: Pad, lamps: [(f32, f32); 3]) {
    kit.block(at.square(0.16), 2.6, CHARCOAL).essential();
    kit.block(at.sized(0.66, 0.4).up(2.6), 1.66, CHARCOAL).essential();
    for ((colour, lit), height) in SIGNALS.into_iter().zip(lamps).zip([3.72, 3.2, 2.68]) {
        let lens = at.sized(0.46, 0.46).up(height);
        kit.block(lens, 0.44, colour.mix(CHARCOAL, 0.75));
        let lamp = kit.block(lens.sized(0.5, 0.6), 0.46, colour.finish(Surface::Lamp));
        lamp.moving(Motion::Blink).pivot = lit.into();
    }
}

/// Lamps on alternate sides, and on an avenue trees between them.
fn furniture(kit: &mut Kit, cell: Cell, class: RoadClass) {
    let kerbs = CELL.inset(PAVEMENT_WIDTH - 0.5);
    // Lamps and trees stand between two lots, before no door or sign. It is always the north or
    // west end, whichever way the frame faces, or two of them could meet.
    let end = kerbs.shift(0.0, -4.7 * kit.frame.z_axis.element_sum());
    let beat = (cell.x + cell.z).rem_euclid(4);
    if beat % 2 == 1 {
        kit.street_lamp(end.at(if beat == 1 { -1.0 } else { 1.0 }, 0.0));
    } else if class >= RoadClass::Avenue {
        for side in [-1.0, 1.0] {
            let leaves = kit.paint(LEAVES);
            kit.street_tree(end.at(side, 0.0).up(KERB), leaves);
        }
    } else if kit.detail == Detail::Near {
        let at = kerbs.at(if beat == 0 { -1.0 } else { 1.0 }, 0.7).up(KERB);
        match kit.dice.below(5) {
            0 => hydrant(kit, at),
            1 => post_box(kit, at),
            _ => {}
        }
    }
}

fn hydrant(kit: &mut Kit, at: Pad) {
    kit.add(Shape::Cylinder, at.square(0.28), 0.6, GOLD);
    kit.add(Shape::Cone, at.square(0.36).up(0.6), 0.2, GOLD);
    kit.block(at.sized(0.12, 0.5).up(0.36), 0.12, RED);
}

fn post_box(kit: &mut Kit, at: Pad) {
    kit.block(at.square(0.55), 1.1, RED);
    kit.add(Shape::Vault, at.square(0.6).up(1.1), 0.25, RED);
    kit.block(at.sized(0.58, 0.32).up(0.88), 0.07, CHARCOAL);
}

/// One stone arch. It shears the kit's frame, so that the road laid on it climbs to the crown.
fn bridge(kit: &mut Kit, neighbours: [Cell; 2]) {
    let [behind, ahead] = neighbours.map(|cell| if is_water(cell) { HUMP } else { 0.0 });
    let mut ramp = Affine3A::IDENTITY;
    ramp.matrix3.z_axis.y = (ahead - behind) / CELL.d;
    ramp.translation.y = (ahead + behind) / 2.0;
    kit.frame *= ramp;

    let (masonry, depth) = (STONE.finish(Surface::Brick), HUMP - WATER_LEVEL + 0.1);
    kit.add(Shape::Arch, CELL.wide(CELL.w + 0.6).up(-depth), depth, masonry);
    for side in [-1.0, 1.0] {
        let parapet = CELL.at(side, 0.0).sized(0.55, CELL.d);
        kit.block(parapet, 1.0, masonry);
        kit.block(parapet.wide(0.8).up(1.0), 0.16, CREAM);
        for end in [-1.0, 1.0] {
            // Two spans meet over one pier, and the one behind it builds it.
            if end < 0.0 && behind > 0.0 {
                continue;
            }
            let pier = CELL.at(side, end).square(1.5);
            kit.add(Shape::Cylinder, pier.grown(0.3).up(-depth), depth + 1.3, masonry)
                .moving(Motion::Rise);
            kit.street_lamp(pier.up(0.6));
        }
    }
}

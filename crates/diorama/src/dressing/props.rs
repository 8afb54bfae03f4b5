//! The thirteen props.

use city::style::Prop;
use glam::{Vec3, vec3};

use super::yard::Yard;
use crate::{Colour, Detail, Shape, Surface, kit::Kit, pad::Pad, palette::*, rulebook::Design};

const PAPER: Colour = Colour::hex(0xf2492f);

pub fn scatter(kit: &mut Kit, lot: Pad, design: &Design) {
    let (mut yard, mut standing) = (None, Vec::new());
    design.props(|prop, is_asked_for| {
        match (prop, kit.front.roof) {
            (Prop::Lanterns, _) => lanterns(kit, span(kit, lot)),
            (Prop::StringLights, _) => string_lights(kit, lot),
            (Prop::SmokeVent, Some((top, rise))) => vent(kit, top.at(0.6, -0.45), rise.min(3.0)),
            (Prop::ChimneySmoke, Some((top, rise))) => {
                stack(kit, top.at(-0.45, -0.5), rise.min(4.0))
            }
            // The rest are specks from any farther, so the search for room is spared.
            _ if kit.detail != Detail::Near => {}
            _ => {
                let (yard, size) =
                    (yard.get_or_insert_with(|| Yard::survey(kit, lot)), needs(prop).0);
                let roomy = yard.claim(size).map(|at| (at, 1.0));
                let spot = roomy.or_else(|| is_asked_for.then(|| yard.squeeze(size))?);
                let Some((at, scale)) = spot else { return false };
                kit.shrunk(at, scale, |kit, at| stand(kit, at, prop, design));
                standing.push(prop);
            }
        }
        true
    });
    // Only now, or a row of pots could take the room of the next prop.
    let Some(mut yard) = yard else { return };
    for prop in standing {
        let (size, most) = needs(prop);
        (1..most).map_while(|_| yard.claim(size)).for_each(|at| stand(kit, at, prop, design));
    }
}

/// The room that one of a prop takes, and the most that there are.
fn needs(prop: Prop) -> (Vec3, u8) {
    match prop {
        Prop::Plants | Prop::Barrels => (vec3(0.85, 1.3, 0.85), 3),
        Prop::Banner => (vec3(1.0, 3.3, 0.5), 2),
        Prop::Umbrellas => (vec3(2.2, 2.3, 2.2), 2),
        Prop::Crates => (vec3(1.2, 1.7, 1.2), 2),
        Prop::BikeRack => (vec3(1.7, 1.0, 1.4), 1),
        Prop::Flag => (vec3(1.7, 6.0, 0.4), 1),
        Prop::GrillSmoke => (vec3(1.6, 2.6, 0.9), 2),
        Prop::SmokeVent | Prop::ChimneySmoke => (vec3(1.4, 2.6, 1.4), 1),
        _ => (vec3(1.0, 1.4, 0.8), 1),
    }
}

fn stand(kit: &mut Kit, at: Pad, prop: Prop, design: &Design) {
    match prop {
        Prop::Plants => pot(kit, at),
        Prop::Barrels => barrel(kit, at),
        Prop::Banner => banner(kit, at, design.gloss()),
        Prop::Umbrellas => kit.parasol(at, design.gloss()),
        Prop::Crates => kit.crates(at),
        Prop::BikeRack => at.columns(0.8).for_each(|it| bicycle(kit, it)),
        Prop::Flag => kit.flag(at.left(0.2), 6.0, design.gloss()),
        Prop::GrillSmoke => grill(kit, at),
        Prop::MenuBoard => menu_board(kit, at),
        Prop::SmokeVent => vent(kit, at, 0.0),
        Prop::ChimneySmoke => stack(kit, at, 1.0),
        Prop::Lanterns | Prop::StringLights => {}
    }
}

/// The line along the front of the lot that lights are strung over.
fn span(kit: &Kit, lot: Pad) -> Pad {
    let line = lot.margins(0.7, 0.0, 0.7).front(0.0);
    let middle = kit.front.door.map_or(0.0, |door| door.centre.x);
    let slack = (line.w - 10.0).max(0.0) / 2.0;
    line.wide(line.w.min(10.0)).shift(middle.clamp(-slack, slack), 0.0)
}

fn poles(kit: &mut Kit, line: Pad, height: f32) -> [Vec3; 2] {
    [-1.0, 1.0].map(|x| {
        kit.block(line.at(x, 0.0).square(0.14), height + 0.1, BARK);
        line.at(x, 0.0).up(height).centre
    })
}

/// A cord that sags between two points. Returns the `knots` along it.
fn cord(kit: &mut Kit, [from, to]: [Vec3; 2], knots: u8) -> Vec<Pad> {
    let point = |knot: u8| {
        let t = f32::from(knot) / f32::from(knots + 1);
        from.lerp(to, t) - Vec3::Y * 1.5 * t * (1.0 - t)
    };
    (0..=knots).for_each(|knot| _ = kit.beam(point(knot), point(knot + 1), 0.04, CHARCOAL));
    (1..=knots).map(|knot| Pad { centre: point(knot), w: 0.0, d: 0.0 }).collect()
}

fn lanterns(kit: &mut Kit, line: Pad) {
    let ends = poles(kit, line, 3.3);
    for knot in cord(kit, ends, 6) {
        kit.add(Shape::Blob, knot.square(0.68).up(-0.82), 0.78, PAPER.finish(Surface::Lamp));
        kit.block(knot.square(0.26).up(-0.1), 0.1, CHARCOAL);
        kit.block(knot.square(0.08).up(-1.0), 0.22, GOLD);
    }
    kit.glow(line.grown(4.0), PAPER.mix(LAMPLIGHT, 0.3).times(0.5));
}

fn string_lights(kit: &mut Kit, lot: Pad) {
    let line = span(kit, lot).shift(0.0, 0.3);
    let [left, right] = poles(kit, line, 3.0);
    let hook = kit.front.door.filter(|door| door.out_to(lot).d > 2.5 && door.out_to(lot).d < 9.0);
    let hook = hook.map(|door| door.at(0.0, 1.0).up(3.0).centre);
    let swags = hook.into_iter().flat_map(|hook| [[left, hook], [hook, right]]);
    let bulbs = if kit.detail == Detail::Near { 8 } else { 3 };
    for ends in swags.chain([[left, right]]) {
        for knot in cord(kit, ends, bulbs) {
            kit.block(knot.square(0.17).up(-0.2), 0.2, LAMPLIGHT.finish(Surface::Lamp));
        }
    }
    kit.glow(line.grown(4.0), LAMPLIGHT.times(0.45));
}

/// A steel flue with a cowl, which clears a roof that rises by `rise`.
fn vent(kit: &mut Kit, at: Pad, rise: f32) {
    let height = rise + 2.0;
    kit.add(Shape::Cylinder, at.square(0.7), height, STEEL).essential();
    kit.add(Shape::Cylinder, at.square(0.8).up(height - 0.9), 0.14, SLATE);
    kit.add(Shape::Cone, at.square(1.0).up(height + 0.15), 0.45, STEEL);
    plume(kit, at.up(height + 0.3), 1.3, CONCRETE);
}

fn stack(kit: &mut Kit, at: Pad, rise: f32) {
    kit.block(at.square(0.8), rise + 1.0, BRICK.finish(Surface::Brick)).essential();
    kit.block(at.square(1.0).up(rise + 1.0), 0.2, STONE);
    plume(kit, at.up(rise + 1.2), 1.3, WHITE);
}

fn plume(kit: &mut Kit, at: Pad, size: f32, colour: Colour) {
    let first = kit.parts.len();
    kit.smoke(at, size);
    kit.parts[first..].iter_mut().for_each(|puff| puff.material = colour.into());
}

fn grill(kit: &mut Kit, at: Pad) {
    let pan = at.inset(0.1);
    kit.posts(pan, 0.08, 0.6, CHARCOAL);
    kit.block(pan.up(0.6), 0.35, CHARCOAL.times(0.7));
    kit.block(pan.inset(0.08).up(0.95), 0.03, PAPER.mix(ORANGE, 0.5).finish(Surface::Lamp));
    for skewer in pan.inset(0.12).columns(0.3) {
        kit.block(skewer.wide(0.12).up(0.98), 0.08, BARK);
    }
    plume(kit, at.up(1.1), 0.8, CONCRETE);
    kit.glow(at.grown(2.5), ORANGE.times(0.5));
}

fn pot(kit: &mut Kit, at: Pad) {
    kit.add(Shape::Cylinder, at.square(0.56), 0.5, CLAY);
    let size = kit.between(0.7, 0.82);
    kit.bush(at.up(0.55), size);
}

fn barrel(kit: &mut Kit, at: Pad) {
    let oak = kit.paint(&[TIMBER, TIMBER.mix(BARK, 0.5)]);
    kit.add(Shape::Cylinder, at.square(0.74), 1.05, oak.finish(Surface::Boards));
    for y in [0.2, 0.78] {
        kit.add(Shape::Cylinder, at.square(0.79).up(y), 0.08, CHARCOAL);
    }
}

/// A tall cloth on a pole and a crossbar.
fn banner(kit: &mut Kit, at: Pad, cloth: Colour) {
    kit.block(at.left(0.4).deep(0.4), 0.2, STONE);
    kit.block(at.left(0.4).square(0.08), 3.3, BARK);
    kit.block(at.right(0.8).deep(0.06).up(3.15), 0.06, BARK);
    let sheet = at.right(0.72).deep(0.04);
    kit.block(sheet.up(0.8), 2.35, cloth);
    for y in [1.4, 2.0, 2.6] {
        kit.roundel(sheet.shift(0.0, -0.12).up(y), 0.4, WHITE.into());
    }
}

fn menu_board(kit: &mut Kit, at: Pad) {
    let frame = at.sized(0.85, 0.6);
    kit.add(Shape::Prism, frame, 1.35, TIMBER);
    kit.add(Shape::Prism, frame.sized(0.7, 0.56).up(0.2), 1.16, CHARCOAL);
    for (y, w) in [(0.45, 0.4), (0.65, 0.5), (0.85, 0.3)] {
        let depth = 0.56 * (1.0 - (y - 0.2) / 1.16) + 0.02;
        kit.block(frame.sized(w, depth).up(y), 0.05, WHITE);
    }
}

/// Parked nose to the wall, beside its hoop.
fn bicycle(kit: &mut Kit, at: Pad) {
    let paint = kit.pick(GLOSS);
    let point = |y: f32, z: f32| at.centre + vec3(0.0, y, z);
    for z in [-0.4, 0.4] {
        let wheel = kit.beam(point(0.29, z), point(0.29, z) + Vec3::X * 0.05, 0.58, CHARCOAL);
        wheel.shape = Shape::Ball;
        kit.beam(point(0.29, z), point(0.88, z * 0.6), 0.07, paint);
    }
    kit.beam(point(0.72, -0.28), point(0.68, 0.28), 0.07, paint);
    kit.block(at.sized(0.5, 0.06).shift(0.0, -0.24).up(0.9), 0.06, STEEL);
    kit.block(at.sized(0.16, 0.26).shift(0.0, 0.24).up(0.88), 0.07, BARK);
    kit.block(at.sized(0.06, 0.8).shift(0.3, 0.0).up(0.7), 0.06, STEEL);
    [-0.37, 0.37]
        .into_iter()
        .for_each(|z| _ = kit.block(at.square(0.06).shift(0.3, z), 0.7, STEEL));
}

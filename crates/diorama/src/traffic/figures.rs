//! The toys themselves: cars, vans, buses and people, plainer the farther off they are.

use city::Dice;
use glam::{Affine3A, Mat3, Vec3, vec3};

use super::{Figure, Mover, Vehicle};
use crate::{Chunk, Colour, Detail, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// The most that all movers take together, in [`Detail::Middle`]'s meshes, drawn once.
pub const MOVERS_TRIANGLES: u32 = 72_000;
pub const MOVERS_SHAPES: [Shape; 5] =
    [Shape::Box, Shape::Cushion, Shape::Cylinder, Shape::Ball, Shape::Halo];
/// For vehicles and for people: how many metres off each level of detail ends, and how many may
/// have it or a finer one. People who are farther still are left out.
const LEVELS: [[(Detail, f32, usize); 3]; 2] = [
    [(Detail::Near, 260.0, 56), (Detail::Middle, 800.0, 330), (Detail::Far, f32::MAX, usize::MAX)],
    [(Detail::Near, 130.0, 40), (Detail::Middle, 360.0, 240), (Detail::Far, 600.0, 500)],
];

const PAINTS: &[Colour] =
    &[RED, GOLD, WHITE, POWDER, NAVY, TURQUOISE, CORAL, BOTTLE, ORANGE, CREAM, RED, WHITE];
const LIVERIES: &[Colour] = &[RED, RED, GOLD, BOTTLE];
const CLOTHES: &[Colour] = &[RED, GOLD, TURQUOISE, PLUM, WHITE, CORAL, BOTTLE, ORANGE, NAVY];
const SKINS: &[Colour] =
    &[Colour::hex(0xf6d3b3), Colour::hex(0xe0ac7e), Colour::hex(0xb27a50), Colour::hex(0x7d5236)];
const HAIR: &[Colour] = &[CHARCOAL, CHARCOAL, BARK, WHEAT, CLAY, CONCRETE];
const WINDOWS: Colour = Colour::hex(0x4d6a80);
const TAIL_LIGHT: Colour = Colour::hex(0xff3b2c);

/// The parts of some movers, as seen from `eye`.
pub fn model(movers: &mut [Mover], eye: Vec3) -> Chunk {
    let distance = |it: &Mover| eye.distance_squared(it.frame.translation.into());
    movers.sort_by_cached_key(|it| distance(it).to_bits());
    let (mut kit, mut counts) = (Kit::new(Affine3A::IDENTITY, Dice::new(0), Detail::Near), [0; 2]);
    for mover in &*movers {
        let sort = usize::from(matches!(mover.figure, Figure::Citizen(_)));
        let suits = |it: &&(_, f32, usize)| distance(mover).sqrt() < it.1 && counts[sort] < it.2;
        let Some(&(detail, ..)) = LEVELS[sort].iter().find(suits) else { continue };
        counts[sort] += 1;
        (kit.frame, kit.dice, kit.detail) = (mover.frame, Dice::new(mover.seed), detail);
        match mover.figure {
            Figure::Vehicle(which, speed) => vehicle(&mut kit, which, speed),
            Figure::Citizen(stride) => person(&mut kit, stride),
        }
    }
    Chunk::of(kit.parts)
}

fn vehicle(kit: &mut Kit, which: Vehicle, speed: f32) {
    let (width, length) = which.size();
    let paint = kit.pick(if which == Vehicle::Bus { LIVERIES } else { PAINTS });
    let pad = Pad::new(width - 0.1, length - 0.1).up(0.36);
    if kit.detail == Detail::Far {
        // From here it is a dot of colour by day, and of light by night.
        let height = if which == Vehicle::Car { 1.1 } else { 1.8 };
        kit.block(pad, height, paint.finish(Surface::Lamp));
        return;
    }
    match which {
        Vehicle::Car => car(kit, pad, paint),
        Vehicle::Van => van(kit, pad, paint),
        Vehicle::Bus => bus(kit, pad, paint),
    }
    let (head, tail) = (pad.ahead(0.05).up(0.2), pad.back(0.1).shift(0.0, -0.05).up(0.22));
    let brakes = if speed < 4.0 { TAIL_LIGHT } else { TAIL_LIGHT.times(0.72) };
    for (lamps, colour) in [(head, FLOODLIGHT), (tail, brakes)] {
        let colour = colour.finish(Surface::Lamp);
        if kit.detail == Detail::Near {
            kit.block(lamps.scaled(0.92).left(0.42), 0.24, colour);
            kit.block(lamps.scaled(0.92).right(0.42), 0.24, colour);
        } else {
            kit.block(lamps.scaled(0.9), 0.24, colour);
        }
    }
    if kit.detail == Detail::Near {
        wheels(kit, pad);
    }
    kit.add(Shape::Halo, pad.grown(0.6), 0.01, Colour::hex(0));
    kit.glow(pad.ahead(8.0).wide(4.4).shift(0.0, -0.6), FLOODLIGHT.times(0.8));
}

fn car(kit: &mut Kit, pad: Pad, paint: Colour) {
    let cabin = pad.margins(0.1, kit.pick(&[0.25, 0.7]), 1.0).up(0.55);
    let roof = if kit.chance(0.25) { WHITE } else { paint };
    kit.add(Shape::Cushion, pad, 0.72, paint);
    kit.block(cabin, 0.62, WINDOWS);
    kit.add(Shape::Cushion, cabin.grown(0.03).up(0.62), 0.16, roof);
    if kit.detail == Detail::Near {
        kit.block(cabin.grown(0.02).deep(0.18), 0.62, paint);
    }
}

fn van(kit: &mut Kit, pad: Pad, paint: Colour) {
    let (hold, cab) = (pad.back(2.6), pad.margins(0.08, 2.6, 0.55).up(0.7));
    let sides = kit.pick(&[WHITE, CREAM, paint]);
    kit.add(Shape::Cushion, pad, 0.85, paint);
    kit.block(hold.grown(0.02).up(0.55), 1.35, sides);
    kit.block(cab, 0.72, WINDOWS);
    if kit.detail == Detail::Near {
        kit.block(cab.grown(0.04).up(0.72), 0.14, paint);
    }
}

fn bus(kit: &mut Kit, pad: Pad, paint: Colour) {
    kit.block(pad, 1.1, paint);
    kit.block(pad.inset(0.04).up(1.1), 0.8, WINDOWS.mix(LAMPLIGHT, 0.25).finish(Surface::Lamp));
    kit.add(Shape::Cushion, pad.up(1.9), 0.36, CREAM).crosswise();
    if kit.detail == Detail::Near {
        for at in [-0.98, -0.35, 0.3, 0.8] {
            kit.block(pad.at(0.0, at).sized(pad.w, 0.2).up(1.1), 0.8, CREAM);
        }
    }
}

fn wheels(kit: &mut Kit, pad: Pad) {
    const ACROSS: f32 = 0.76;
    for corner in pad.margins(0.25, pad.d * 0.2, pad.d * 0.2).corners() {
        let axle = Vec3::X * corner.centre.x.signum();
        let axes = Mat3::from_cols(axle.cross(Vec3::Y) * ACROSS, axle * 0.3, Vec3::Y * ACROSS);
        let hub = corner.centre.with_y(0.07 + ACROSS / 2.0);
        kit.place(Shape::Cylinder, Affine3A::from_mat3_translation(axes, hub), CHARCOAL.into());
    }
}

/// A peg doll, a little larger than life so that it can be seen.
fn person(kit: &mut Kit, stride: f32) {
    let (coat, trousers, skin) =
        (kit.pick(CLOTHES), kit.pick(&[NAVY, CHARCOAL, BARK]), kit.pick(SKINS));
    let stature = kit.between(0.9, 1.08);
    kit.frame *= Affine3A::from_scale(Vec3::splat(stature));
    let feet = Pad::new(0.56, 0.42).up(0.06 * (1.0 - stride.abs()));
    if kit.detail == Detail::Far {
        kit.block(feet.square(0.6), 1.6, coat);
        return;
    }
    let (body, head) = (feet.up(0.58), feet.square(0.44).up(1.3));
    if kit.detail == Detail::Middle {
        kit.block(feet.scaled(0.8), 0.6, trousers);
        kit.block(body, 0.74, coat);
        kit.block(head.scaled(0.85), 0.4, skin);
        return;
    }
    for side in [-1.0, 1.0] {
        let (hip, shoulder) = (vec3(0.13 * side, 0.68, 0.0), vec3(0.33 * side, 1.22, 0.0));
        let swing = Vec3::Z * stride * side;
        kit.beam(hip.with_y(0.0) + swing * 0.3, hip, 0.2, trousers);
        kit.beam(shoulder.with_y(0.68) - swing * 0.24, shoulder, 0.14, coat);
    }
    kit.add(Shape::Cylinder, body, 0.72, coat);
    kit.add(Shape::Ball, head, 0.46, skin);
    let hair = kit.pick(HAIR);
    kit.add(Shape::Ball, head.grown(0.02).shift(0.0, -0.05).up(0.13), 0.38, hair);
}

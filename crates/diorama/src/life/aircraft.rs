//! The blimp with its banner, the biplane, the helicopter and the airliner.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec3, vec3};

use super::{Sort, Toy};
use crate::{Colour, Lettering, Material, Shape, Surface, kit::Kit, pad::Pad, palette::*};

const MIDDLE: Pad = Pad::new(0.0, 0.0);
/// The blimp's length and girth.
const ENVELOPE: (f32, f32) = (25.0, 9.0);
/// The banner's length and height, and the metres of rope before it.
const BANNER: (f32, f32) = (32.0, 6.8);
const TOW: f32 = 4.5;

pub fn blimp(kit: &mut Kit, seconds: f32) {
    let (frame, (length, girth)) = (kit.frame, ENVELOPE);
    let gondola = Pad::new(2.2, 6.0).shift(0.0, 1.0).up(-6.2);
    kit.add(Shape::Cushion, gondola, 0.8, NAVY).crosswise();
    kit.block(gondola.inset(0.15).up(0.7), 1.6, LAMPLIGHT.finish(Surface::Lamp));
    propeller(kit, gondola.at(0.0, -1.1).up(0.8), 2.0, seconds);
    kit.add(Shape::Ball, MIDDLE.square(1.6).shift(0.0, length / 2.0 - 0.4).up(-0.8), 1.6, GOLD);
    beacon(kit, MIDDLE.up(girth * 0.46), seconds);
    // Two envelopes, half a facet apart, show through each other in stripes. Red would pass for a jam.
    for (turn, silk) in [(0.0, NEON[1].times(0.8)), (PI / 9.0, CREAM.times(0.72))] {
        kit.frame = frame * Affine3A::from_rotation_z(turn);
        fuselage(kit, MIDDLE, girth, length, silk.finish(Surface::Lamp));
    }
    for quarter in 0..4u8 {
        kit.frame = frame * Affine3A::from_rotation_z(FRAC_PI_2 * f32::from(quarter));
        kit.block(Pad::new(0.3, 4.0).shift(0.0, -8.6).up(1.0), 3.9, NAVY).leaning(-0.45);
    }

    kit.frame = towed(frame);
    let cloth = Pad::new(0.16, BANNER.0).up(-BANNER.1 / 2.0);
    kit.block(cloth, BANNER.1, NAVY.times(0.8));
    let hem = GOLD.times(0.8).finish(Surface::Lamp);
    for y in [0.0, BANNER.1] {
        kit.block(cloth.wide(0.3).up(y - 0.15), 0.3, hem);
        kit.beam(cloth.at(0.0, 1.0).up(y).centre, Vec3::Z * (BANNER.0 / 2.0 + TOW), 0.14, WHITE);
    }
    for streamer in [0.6, BANNER.1 / 2.0, BANNER.1 - 0.6] {
        let flutter = 0.25 * libm::sinf(seconds * TAU + streamer);
        kit.aside(cloth.at(0.0, -1.0).up(streamer - 0.5), flutter, |kit, at| {
            kit.block(at.sized(0.1, 3.0).shift(0.0, -1.5), 1.0, RED);
        });
    }
}

/// The middle of the banner, which swings in behind the blimp as that turns.
fn towed(blimp: Affine3A) -> Affine3A {
    let astern = |metres: f32| Affine3A::from_translation(Vec3::NEG_Z * metres);
    blimp
        * astern(ENVELOPE.0 / 2.0)
        * Affine3A::from_rotation_y(0.36)
        * astern(TOW + BANNER.0 / 2.0)
}

/// Where the city's name goes: on the side of the blimp's banner that is towards `eye`.
pub fn banner(toys: &[Toy], eye: Vec3) -> Option<Lettering> {
    let cloth = towed(toys.iter().find(|it| it.sort == Sort::Blimp)?.frame);
    let side = (eye - Vec3::from(cloth.translation)).dot(cloth.x_axis.into());
    let transform = cloth
        * Affine3A::from_rotation_y(FRAC_PI_2.copysign(side))
        * Affine3A::from_translation(Vec3::Z * 0.1)
        * Affine3A::from_scale(vec3(BANNER.0, BANNER.1, 1.0));
    Some(Lettering { transform, ink: WHITE, glows: true, icon: None, born: f64::NEG_INFINITY })
}

pub fn biplane(kit: &mut Kit, seconds: f32) {
    fuselage(kit, MIDDLE, 1.8, 8.0, RED.into());
    let wing = Pad::new(10.0, 1.9).shift(0.0, 1.2).up(-0.6);
    wings(kit, wing, GOLD, seconds);
    kit.add(Shape::Cushion, wing.up(2.0), 0.25, GOLD);
    kit.posts(wing.inset(0.5).wide(7.0), 0.14, 2.0, WHITE);
    kit.add(Shape::Ball, MIDDLE.square(0.8).shift(0.0, -0.6).up(0.6), 0.8, BARK);
    tail(kit, MIDDLE.shift(0.0, -3.3), 1.8, GOLD);
    propeller(kit, MIDDLE.shift(0.0, 4.0), 3.0, seconds);
}

pub fn airliner(kit: &mut Kit, seconds: f32) {
    let livery = kit.pick(GLOSS);
    fuselage(kit, MIDDLE, 3.4, 24.0, WHITE.into());
    kit.block(Pad::new(3.3, 8.0).up(0.2), 0.4, LAMPLIGHT.times(0.8).finish(Surface::Lamp));
    wings(kit, Pad::new(23.0, 3.6).shift(0.0, 1.0).up(-0.6), WHITE, seconds);
    tail(kit, MIDDLE.shift(0.0, -9.5), 4.4, livery);
    for x in [-4.6, 4.6] {
        fuselage(kit, MIDDLE.shift(x, 1.8).up(-1.0), 1.7, 4.6, livery.into());
        fuselage(kit, MIDDLE.shift(x, -52.0).up(-1.0), 0.9, 100.0, WHITE.into());
    }
}

pub fn helicopter(kit: &mut Kit, seconds: f32) {
    fuselage(kit, MIDDLE, 3.0, 5.2, ORANGE.into());
    fuselage(kit, MIDDLE.shift(0.0, 1.2).up(0.25), 2.3, 3.0, GLASS.into());
    kit.beam(vec3(0.0, 0.3, -2.0), vec3(0.0, 0.7, -6.2), 0.5, WHITE);
    tail(kit, MIDDLE.shift(0.0, -6.0).up(0.6), 1.2, ORANGE);
    kit.posts(Pad::new(2.2, 2.2).up(-2.0), 0.14, 1.0, CHARCOAL);
    for x in [-0.96, 0.96] {
        kit.block(Pad::new(0.22, 4.0).shift(x, 0.0).up(-2.1), 0.18, CHARCOAL);
    }
    beacon(kit, MIDDLE.shift(0.0, -6.4).up(1.8), seconds);
    kit.block(MIDDLE.square(0.6).shift(0.0, 1.6).up(-1.6), 0.6, FLOODLIGHT.finish(Surface::Lamp));
    // Its searchlight, on the ground ahead.
    kit.glow(Pad::new(22.0, 22.0).shift(0.0, 12.0), FLOODLIGHT);
    kit.block(MIDDLE.square(0.3).up(1.3), 0.8, CHARCOAL);
    for blade in [0.0, FRAC_PI_2] {
        kit.aside(MIDDLE.up(2.0), 2.0 * TAU * seconds + blade, |kit, hub| {
            kit.block(hub.sized(0.45, 9.6), 0.1, WHITE);
        });
    }
}

/// A ball that is drawn out along z.
fn fuselage(kit: &mut Kit, middle: Pad, girth: f32, length: f32, skin: Material) {
    kit.add(Shape::Ball, middle.square(girth).shift(0.0, -length / 2.0), length, skin).upended();
}

/// With a red lamp to port and a green one to starboard.
fn wings(kit: &mut Kit, span: Pad, paint: Colour, seconds: f32) {
    kit.add(Shape::Cushion, span, 0.3, paint);
    for (side, lamp) in [(1.0, RED), (-1.0, NEON[0])] {
        kit.block(span.at(side, 0.0).square(0.6), 0.5, lamp.finish(Surface::Lamp));
    }
    beacon(kit, MIDDLE.up(1.6), seconds);
}

fn tail(kit: &mut Kit, at: Pad, size: f32, paint: Colour) {
    kit.block(at.sized(2.0 * size, 0.55 * size), 0.2, paint);
    kit.block(at.sized(0.22, 0.6 * size), size, paint).leaning(-0.6);
}

fn propeller(kit: &mut Kit, hub: Pad, across: f32, seconds: f32) {
    let (sin, cos) = libm::sincosf(3.0 * TAU * seconds);
    let blade = vec3(cos, sin, 0.0) * across / 2.0;
    kit.beam(hub.centre - blade, hub.centre + blade, 0.24, CHARCOAL);
}

fn beacon(kit: &mut Kit, at: Pad, seconds: f32) {
    if seconds % 1.5 < 0.5 {
        kit.block(at.square(0.6), 0.6, RED.finish(Surface::Lamp));
    }
}

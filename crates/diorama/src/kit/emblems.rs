//! Signs and symbols that face the street, each centred on the pad that it is given.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::Kit;
use crate::{Colour, Material, Shape, Surface, pad::Pad, palette::*};

/// The point `turns` of the way clockwise round an upright circle, from its top.
pub fn round(centre: Pad, radius: f32, turns: f32) -> Vec3 {
    let (x, y) = libm::sincosf(turns * TAU);
    centre.centre + vec3(x, y, 0.0) * radius
}

impl Kit {
    /// A disc on the front edge of `wall`.
    pub fn roundel(&mut self, wall: Pad, size: f32, material: Material) {
        self.add(Shape::Cylinder, wall.at(0.0, 1.0).square(size), 0.2, material).upended();
    }

    /// A lit star with five points.
    pub fn star(&mut self, at: Pad, radius: f32, colour: Colour) {
        for point in 0..5 {
            let tip = round(at, radius, point as f32 / 5.0);
            let ray = self.beam(at.centre, tip, radius * 0.7, colour);
            (ray.shape, ray.material.surface) = (Shape::Pyramid, Surface::Lamp);
        }
    }

    /// The Star of David: two interlaced triangles.
    pub fn hexagram(&mut self, at: Pad, radius: f32) {
        for point in 0..6 {
            let [from, to] = [point, point + 2].map(|it| round(at, radius, it as f32 / 6.0));
            self.beam(from, to, radius * 0.12, GOLD).material.surface = Surface::Lamp;
        }
    }

    /// A crescent on a finial, which stands on `at`.
    pub fn crescent(&mut self, at: Pad, size: f32) {
        self.block(at.square(size * 0.1), size * 0.55, GOLD);
        let point = |step: u8| round(at.up(size), size / 2.0, 0.24 + f32::from(step) * 0.095);
        for (step, width) in (0..).zip([0.05, 0.11, 0.17, 0.21, 0.21, 0.17, 0.11, 0.05]) {
            let gilt = self.beam(point(step), point(step + 1), size * width, GOLD);
            gilt.material.surface = Surface::Lamp;
        }
    }

    /// Two quavers in neon, which stand on `at`.
    pub fn quavers(&mut self, at: Pad, size: f32, colour: Colour) {
        let neon = colour.finish(Surface::Lamp);
        for side in [-1.0, 1.0] {
            let head = at.shift(side * size * 0.28, 0.0).sized(size * 0.38, size * 0.15);
            self.add(Shape::Ball, head, size * 0.3, neon);
            self.block(head.right(size * 0.08).deep(size * 0.08).up(size * 0.15), size * 0.8, neon);
        }
        let bar = at.sized(size * 0.64, size * 0.1).shift(size * 0.15, 0.0);
        self.block(bar.up(size * 0.82), size * 0.18, neon);
    }

    /// A dish on a pedestal, tilted at the sky.
    pub fn dish(&mut self, at: Pad, size: f32) {
        let hub = at.up(size * 0.6).centre;
        let aim = vec3(-0.5, 0.75, 0.42) * size;
        self.add(Shape::Taper, at.square(size * 0.35), size * 0.55, STEEL);
        self.beam(hub + aim * 0.1, hub - aim * 0.15, size, WHITE).shape = Shape::Cone;
        self.beam(hub + aim * 0.1, hub + aim * 0.12, size, WHITE).shape = Shape::Cylinder;
        self.beam(hub + aim * 0.1, hub + aim * 0.13, size * 0.8, STEEL).shape = Shape::Cylinder;
        self.beam(hub, hub + aim * 0.5, size * 0.05, RED);
    }
}

//! The model-maker's kit: the pieces that recipes and scenery are put together from.

mod emblems;
mod fittings;
mod frontage;
mod garden;
mod props;
mod roofs;
mod walls;

use std::f32::consts::FRAC_PI_2;

use city::{Dice, Side};
pub use emblems::round;
use glam::{Affine3A, Mat3, Vec3, Vec3Swizzles, vec3};
pub use walls::STOREY;

use crate::{Colour, Detail, Material, Motion, Part, Shape, Surface, pad::Pad};

/// Collects parts, given in the coordinates of its frame.
pub struct Kit {
    pub parts: Vec<Part>,
    pub frame: Affine3A,
    pub dice: Dice,
    pub detail: Detail,
    pub front: frontage::Frontage,
}

impl Kit {
    pub fn new(frame: Affine3A, dice: Dice, detail: Detail) -> Self {
        Self { parts: Vec::new(), frame, dice, detail, front: Default::default() }
    }

    /// A frame at `origin` whose +z points towards `side`.
    pub fn facing(side: Side, origin: Vec3) -> Affine3A {
        let (x, z) = side.offset();
        let forward = vec3(x as f32, 0.0, z as f32);
        let axes = Mat3::from_cols(Vec3::Y.cross(forward), Vec3::Y, forward);
        Affine3A::from_mat3_translation(axes, origin)
    }

    /// The parts that show at this kit's detail.
    pub fn finish(mut self) -> Vec<Part> {
        self.parts.retain(|part| part.shows_at(self.detail));
        self.parts
    }

    pub fn place(&mut self, shape: Shape, local: Affine3A, material: Material) -> &mut Part {
        self.parts.push_mut(Part {
            shape,
            transform: self.frame * local,
            material,
            motion: Motion::Pop,
            pivot: self.frame.translation.xz(),
            born: f64::NEG_INFINITY,
            gone: f64::INFINITY,
            essential: false,
        })
    }

    /// Stands a shape on `pad`.
    pub fn add(
        &mut self,
        shape: Shape,
        pad: Pad,
        height: f32,
        material: impl Into<Material>,
    ) -> &mut Part {
        let axes = Mat3::from_diagonal(vec3(pad.w, height, pad.d));
        self.place(shape, Affine3A::from_mat3_translation(axes, pad.centre), material.into())
    }

    pub fn block(&mut self, pad: Pad, height: f32, material: impl Into<Material>) -> &mut Part {
        self.add(Shape::Box, pad, height, material)
    }

    /// Covers the ground. Each `layer` lies over the one before, far enough up that a depth buffer
    /// can tell them apart from a kilometre away.
    pub fn cover(&mut self, pad: Pad, layer: u8, material: impl Into<Material>) -> &mut Part {
        self.add(Shape::Tile, pad.up(0.035 * f32::from(layer)), 0.01, material)
    }

    /// Like [`Self::cover`], with the oval that fits `pad`.
    pub fn oval(&mut self, pad: Pad, layer: u8, material: impl Into<Material>) {
        self.cover(pad, layer, material).shape = Shape::Disc;
    }

    /// A square bar between two points.
    pub fn beam(&mut self, from: Vec3, to: Vec3, thickness: f32, colour: Colour) -> &mut Part {
        let along = (to - from).normalize_or(Vec3::Y);
        let across = along.cross(Vec3::Y).normalize_or(Vec3::X);
        let axes = Mat3::from_cols(across * thickness, to - from, across.cross(along) * thickness);
        self.place(Shape::Box, Affine3A::from_mat3_translation(axes, from), colour.into())
    }

    /// Does the same to each of the four faces of a square `pad`, as if it were the front.
    pub fn all_round(&mut self, pad: Pad, dress: impl Fn(&mut Self, Pad)) {
        let frame = self.frame;
        for side in Side::ALL {
            self.frame = frame * Self::facing(side, pad.centre);
            dress(self, Pad::new(pad.w, pad.d));
        }
        self.frame = frame;
    }

    /// Builds something on `pad`, turned about its centre.
    pub fn aside(&mut self, pad: Pad, radians: f32, build: impl FnOnce(&mut Self, Pad)) {
        let frame = self.frame;
        self.frame *= Affine3A::from_translation(pad.centre) * Affine3A::from_rotation_y(radians);
        build(self, Pad::new(pad.w, pad.d));
        self.frame = frame;
    }

    /// Builds something to scale, so that it fits `pad`.
    pub fn shrunk(&mut self, pad: Pad, scale: f32, build: impl FnOnce(&mut Self, Pad)) {
        self.aside(pad, 0.0, |kit, pad| {
            kit.frame *= Affine3A::from_scale(Vec3::splat(scale));
            build(kit, pad.scaled(1.0 / scale));
        });
    }

    /// Builds on `pad` as if its longer side were its front.
    pub fn lengthwise(&mut self, pad: Pad, build: impl FnOnce(&mut Self, Pad)) {
        if pad.w >= pad.d {
            self.aside(pad, 0.0, build);
        } else {
            self.aside(pad.sized(pad.d, pad.w), FRAC_PI_2, build);
        }
    }

    /// Darkens the ground round the foot of something.
    pub fn shade(&mut self, pad: Pad) {
        let margin = (pad.narrowest() * 0.4).min(2.2);
        self.add(Shape::Halo, pad.grown(margin), 0.01, Colour::hex(0));
    }

    /// A pool of light after dark.
    pub fn glow(&mut self, pad: Pad, colour: Colour) -> &mut Part {
        self.add(Shape::Halo, pad, 0.01, colour.finish(Surface::Lamp))
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.dice.pick(options)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.dice.unit()
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.dice.unit() < odds
    }

    /// A point anywhere on `pad`.
    pub fn somewhere(&mut self, pad: Pad) -> Pad {
        pad.at(self.between(-1.0, 1.0), self.between(-1.0, 1.0))
    }

    /// One of `colours`, as if mixed afresh.
    pub fn paint(&mut self, colours: &[Colour]) -> Colour {
        self.pick(colours).times(self.between(0.94, 1.03))
    }
}

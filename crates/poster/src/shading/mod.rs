//! The colour of a point on a part. These files follow the renderer's shaders of the same names,
//! less everything that happens after dark or moves.

mod ground;
mod heat;
mod light;
mod patterns;
mod solid;
mod windows;

use std::sync::OnceLock;

use diorama::{MEADOW, Part};
use glam::{IVec2, Mat3, Vec2, Vec3};
pub use heat::Heat;
use light::{Daylight, Lighting};
pub use patterns::smoothstep;
use wide::f32x4;

use crate::{
    composition::{Composition, Focus},
    overhead::Overhead,
    raster::nearest,
    signs::Sign,
    stage::Stage,
    visibility::Triangle,
};

/// What comes to the lens from one point.
#[derive(Clone, Copy, Default)]
pub struct Radiance {
    /// Linear red, green and blue; and how far out of focus it is, from 0 to 1.
    pub light: f32x4,
    /// How much of it haze hides.
    pub haze: f32,
}

impl Radiance {
    #[inline]
    fn new(lit: Vec3, defocus: f32, haze: f32) -> Self {
        Self { light: lit.extend(defocus).to_array().into(), haze }
    }
}

/// Which way a triangle faces on its unit shape, which decides how a pattern lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Level,
    /// Towards either end of x.
    End,
    Side,
}

impl Face {
    #[inline]
    pub fn of(normal: Vec3) -> Self {
        let square = normal * normal;
        match square.y > 0.998 * square.element_sum() {
            true => Self::Level,
            false if square.x > square.z => Self::End,
            false => Self::Side,
        }
    }
}

/// What the shader needs of a part, worked out once.
struct Skin<'a> {
    part: &'a Part,
    colour: Vec3,
    accent: Vec3,
    size: Vec3,
    /// From the world to metres along the part's own axes.
    to_metres: Mat3,
}

impl<'a> Skin<'a> {
    fn of(part: &'a Part) -> Self {
        let axes = Mat3::from(part.transform.matrix3);
        let size = Vec3::from(
            [axes.x_axis, axes.y_axis, axes.z_axis].map(|it| it.length_squared().sqrt()),
        );
        let (colour, accent) = (part.material.colour.linear(), part.material.accent.linear());
        Self { part, colour, accent, size, to_metres: Mat3::from_diagonal(size) * axes.inverse() }
    }
}

/// A point that is being shaded.
struct Spot<'a> {
    skin: &'a Skin<'a>,
    face: Face,
    world: Vec3,
    normal: Vec3,
    /// From the eye, for each metre of depth.
    ray: Vec3,
    /// The way to the points in the next pixel across and the next down.
    steps: [Vec3; 2],
}

impl Spot<'_> {
    /// From the middle of the part's base, along its own axes.
    #[inline]
    fn metres(&self) -> Vec3 {
        self.skin.to_metres * (self.world - Vec3::from(self.skin.part.transform.translation))
    }

    /// How many of those metres a pixel covers.
    #[inline]
    fn blur(&self) -> Vec3 {
        let (across, down) =
            (self.skin.to_metres * self.steps[0], self.skin.to_metres * self.steps[1]);
        across.max(-across) + down.max(-down) + 1e-4
    }
}

pub struct Shader<'a> {
    stage: &'a Stage,
    /// By piece. Most pieces are hidden, and never need theirs.
    skins: Vec<OnceLock<Box<Skin<'a>>>>,
    overhead: Overhead,
    daylight: Daylight,
    heat: Option<Heat>,
    signs: Vec<Sign>,
    /// For each row of pixels, the signs that it crosses.
    signs_by_row: Vec<Vec<usize>>,
    eye: Vec3,
    rays: Mat3,
    focus: Focus,
}

impl<'a> Shader<'a> {
    pub fn new(stage: &'a Stage, composition: &Composition, heat: Option<Heat>) -> Self {
        let camera = composition.camera;
        Self {
            stage,
            skins: stage.pieces.iter().map(|_| OnceLock::new()).collect(),
            overhead: Overhead::new(stage, composition),
            daylight: Daylight::new(composition),
            heat,
            signs: Vec::new(),
            signs_by_row: vec![Vec::new(); camera.size.y as usize],
            eye: camera.eye,
            rays: camera.rays(),
            focus: composition.focus,
        }
    }

    pub fn lettering(mut self, signs: Vec<Sign>) -> Self {
        for (index, sign) in signs.iter().enumerate() {
            self.signs_by_row[sign.rows()].iter_mut().for_each(|row| row.push(index));
        }
        Self { signs, ..self }
    }

    /// The haze's colour at a pixel.
    pub fn haze(&self, pixel: Vec2) -> Vec3 {
        self.daylight.haze_along(patterns::unit(self.rays * pixel.extend(1.0)))
    }

    pub fn shade(&self, triangle: Option<&Triangle>, pixel: Vec2) -> Radiance {
        let ray = self.rays * pixel.extend(1.0);
        let Some(triangle) = triangle else { return self.backdrop(ray) };
        let piece = triangle.piece as usize;
        let skin =
            self.skins[piece].get_or_init(|| Box::new(Skin::of(&self.stage.pieces[piece].part)));
        let depth = triangle.nearness.dot(pixel.extend(1.0)).recip();
        let step = |along: Vec3, nearing: f32| (along - ray * (depth * nearing)) * depth;
        let spot = Spot {
            skin,
            face: triangle.face,
            world: self.eye + ray * depth,
            normal: patterns::unit(triangle.normal(pixel)),
            ray,
            steps: [
                step(self.rays.x_axis, triangle.nearness.x),
                step(self.rays.y_axis, triangle.nearness.y),
            ],
        };
        let lighting = self.daylight.at(spot.world, spot.normal, &self.overhead);
        let (is_flat, light) = (skin.part.shape.is_flat(), &self.daylight.light);
        let lit = if is_flat {
            ground::shade(&spot, &lighting, light)
        } else {
            solid::shade(&spot, &lighting, light)
        };
        let lit = match &self.heat {
            Some(heat) if is_flat || spot.world.y < heat::DEPTH => heat.wash(lit, &spot),
            _ => lit,
        };
        let lit = self.letter(lit, pixel, &spot, &lighting);
        let (defocus, veil) = self.focus.at(spot.world, pixel);
        let haze = self.daylight.haze_at(depth * ray.length_squared().sqrt());
        Radiance::new(lit, defocus, haze + (1.0 - haze) * veil)
    }

    #[inline]
    fn letter(&self, lit: Vec3, pixel: Vec2, spot: &Spot, lighting: &Lighting) -> Vec3 {
        let pixel = IVec2::new(nearest(pixel.x - 0.5), nearest(pixel.y - 0.5));
        let signs = self.signs_by_row[pixel.y as usize].iter().map(|&index| &self.signs[index]);
        signs.fold(lit, |lit, sign| {
            let Some(share) = sign.ink(pixel, spot.world) else { return lit };
            let ink = sign.face.ink.linear();
            lit.lerp(if sign.face.glows { ink * 0.9 } else { lighting.shine(ink) }, share)
        })
    }

    /// Whatever no part covers: the sky, or plain meadow.
    fn backdrop(&self, ray: Vec3) -> Radiance {
        let (lit, haze) = if ray.y >= 0.0 {
            self.daylight.sky(ray)
        } else {
            let lit = self.daylight.on(Vec3::Y, 1.0, 1.0).shine(MEADOW.linear());
            (lit, self.daylight.haze_at(ray.length() * self.eye.y / -ray.y))
        };
        Radiance::new(lit, 1.0, haze)
    }
}

//! The parts that may be in a picture or cast a shadow into it, each at the detail that it needs.

use std::sync::LazyLock;

use city::{City, EventId};
use diorama::{
    Bounds, Chunk, Detail, Lettering, Mesh, Motion, Part, Shape, Square, traffic::CYCLE_SECONDS,
};
use glam::{Mat3A, Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;

use crate::{camera::Window, composition::Composition};

/// Long after every building is finished.
const NOW: f64 = f64::MAX;
/// How far beyond its square a chunk's lots and shadows may show, and how high.
const OVERHANG: f32 = 30.0;
const SKYLINE: f32 = 120.0;

/// A part, standing still, with a ball that holds it.
pub struct Piece {
    pub part: Part,
    pub centre: Vec3,
    pub radius: f32,
}

#[derive(Default)]
pub struct Stage {
    pub pieces: Vec<Piece>,
    pub signs: Vec<(EventId, Lettering)>,
}

impl Stage {
    pub fn set(city: &City, composition: &Composition) -> Self {
        let Composition { camera, haze, .. } = composition;
        let seen = Window::round(camera.footprint(haze.1).chain([camera.eye]).map(Vec3::xz));
        let [first, last] = [seen.min - 2.0 * OVERHANG, seen.max + OVERHANG].map(Square::at);
        let squares =
            (first.z..=last.z).flat_map(|z| (first.x..=last.x).map(move |x| Square { x, z }));
        let wanted: Vec<_> =
            squares.filter_map(|it| Some((it, detail(it, composition)?))).collect();
        let chunks =
            wanted.into_par_iter().map(|(square, detail)| Chunk::build(city, square, detail, NOW));
        let mut stage = Self::default();
        for Chunk { parts, signs, .. } in chunks.collect::<Vec<_>>() {
            stage.add(&parts);
            stage.signs.extend(signs);
        }
        stage
    }

    pub fn add(&mut self, parts: &[Part]) {
        let pieces = parts.iter().filter_map(posed).map(|part| {
            let Mat3A { x_axis, y_axis, z_axis } = part.transform.matrix3;
            let up = if part.shape.is_flat() { 0.0 } else { 0.5 };
            let half = (x_axis.abs() + z_axis.abs()) * 0.5 + y_axis.abs() * up;
            let centre = part.transform.transform_point3(Vec3::Y * up);
            Piece { part, centre, radius: half.length_squared().sqrt() }
        });
        self.pieces.extend(pieces);
    }
}

/// Enough for the part of a square that needs most, or none if the square does not matter. Building
/// a chunk finely costs more than drawing it.
fn detail(square: Square, Composition { camera, haze, focus, .. }: &Composition) -> Option<Detail> {
    const PLOT: f32 = Square::METRES / 6.0;
    let corner = square.centre() - Square::METRES / 2.0;
    let between = |min: Vec2, max: Vec2, height| Bounds {
        min: min.extend(0.0).xzy(),
        max: max.extend(height).xzy(),
    };
    let whole = between(corner - OVERHANG / 2.0, corner + Square::METRES + OVERHANG, SKYLINE);
    if !camera.sees(whole) || whole.gap(camera.eye.xz()).extend(camera.eye.y).length() > haze.1 {
        return None;
    }
    // One more row and column, for the lots that reach out of it.
    let plots = (0..49u8).map(|n| corner + Vec2::new((n % 7).into(), (n / 7).into()) * PLOT);
    let seen = plots.map(|it| between(it, it + PLOT, 15.0)).filter(|&it| camera.sees(it));
    let pixels_a_metre = seen.map(|plot| {
        let nearest = camera.target.clamp(plot.min, plot.max);
        let (defocus, _) = focus.at(nearest, camera.project(nearest));
        camera.focal / nearest.distance(camera.eye) * (1.0 - 0.7 * defocus)
    });
    Some(match pixels_a_metre.reduce(f32::max) {
        Some(4.5..) => Detail::Near,
        Some(2.4..) => Detail::Middle,
        Some(0.9..) => Detail::Far,
        _ => Detail::Distant,
    })
}

/// A part as it is at one moment, if it is there then. Most motions may be ignored.
fn posed(part: &Part) -> Option<Part> {
    let mut part = *Some(part).filter(|it| it.exists_at(NOW))?;
    match part.motion {
        Motion::Blink if (-part.pivot.x).rem_euclid(CYCLE_SECONDS as f32) > part.pivot.y => {
            return None;
        }
        Motion::Smoke => {
            let (axes, origin) = (&mut part.transform.matrix3, &mut part.transform.translation);
            let age = (origin.y * 10.0 + origin.x * 0.37).rem_euclid(1.0);
            *origin += glam::vec3a(age * age * 2.0, age * 2.9, 0.0) * axes.y_axis.y;
            *axes *= (age.sqrt() * (1.0 - age * age) * 1.9).max(0.01);
        }
        _ => {}
    }
    Some(part)
}

/// A shape's mesh, and for each triangle which smooth patch of it that is in.
pub struct Model {
    pub mesh: Mesh,
    pub patches: Vec<u32>,
}

impl Model {
    /// The plainest that looks right with a radius of so many pixels.
    pub fn of(shape: Shape, pixels: f32) -> &'static Self {
        static ALL: LazyLock<Vec<[Model; 3]>> = LazyLock::new(|| {
            let levels = [Detail::Near, Detail::Middle, Detail::Far];
            Shape::ALL
                .iter()
                .map(|&shape| levels.map(|it| Model::new(Mesh::of(shape, it))))
                .collect()
        });
        &ALL[shape as usize][usize::from(pixels < 22.0) + usize::from(pixels < 8.0)]
    }

    fn new(mesh: Mesh) -> Self {
        let (mut patch, mut last) = (0, [0; 3]);
        let patches = mesh.triangles.iter().map(|&triangle| {
            patch += u32::from(!triangle.iter().any(|corner| last.contains(corner)));
            last = triangle;
            patch
        });
        Self { patches: patches.collect(), mesh }
    }
}

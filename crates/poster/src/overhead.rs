//! Maps of the ground in view: the sun's shadows, and the soft shade at the foot of things.

use diorama::{Shape, Surface};
use glam::{Affine3A, Mat2, Mat3, Vec2, Vec3, Vec3Swizzles, vec2};
use wide::f32x4;

use crate::{
    camera::Window,
    composition::Composition,
    raster::{LANES, fill, first_from, nearest, scan, sort},
    shading::smoothstep,
    stage::{Model, Piece, Stage},
};

/// A square of values laid over some points, as seen along a direction.
struct Map {
    /// From the world to texels, with z in metres along the direction.
    frame: Affine3A,
    /// The longer side of a texel, in metres.
    texel: f32,
    side: usize,
    values: Vec<f32>,
}

impl Map {
    fn over(points: impl Iterator<Item = Vec3>, axes: Mat3, side: usize, blank: f32) -> Self {
        let (turn, side) = (axes.transpose(), side.next_multiple_of(LANES));
        let area = Window::round(points.map(|point| (turn * point).xy()));
        let (corner, texel) = (area.min - 2.0, (area.size() + 4.0) / side as f32);
        let frame = Affine3A::from_scale(texel.recip().extend(1.0))
            * Affine3A::from_mat3_translation(turn, -corner.extend(0.0));
        Self { frame, texel: texel.max_element(), side, values: vec![blank; side * side] }
    }

    fn might_hold(&self, piece: &Piece) -> bool {
        let (middle, axes) =
            (self.frame.transform_point3(piece.centre).xy(), self.frame.matrix3.transpose());
        let reach = vec2(axes.x_axis.length_squared().sqrt(), axes.y_axis.length_squared().sqrt());
        let (half, reach) = (self.side as f32 / 2.0, reach * piece.radius);
        (middle.x - half).abs() < half + reach.x && (middle.y - half).abs() < half + reach.y
    }

    /// A smooth average of `value` over the nine texels round a place, if they are on the map.
    #[inline]
    fn around(&self, at: Vec2, value: impl Fn(f32x4) -> f32x4) -> Option<f32> {
        let (x, y, side) = (nearest(at.x), nearest(at.y), self.side as i32);
        if !(1..side - 2).contains(&x) || !(1..side - 1).contains(&y) {
            return None;
        }
        // A quadratic B-spline.
        let weights = |t: f32| {
            let rise = f32x4::from([-0.5, 0.0, 0.5, 0.0]) + f32x4::from([0.5, -1.0, 0.5, 0.0]) * t;
            f32x4::from([0.125, 0.75, 0.125, 0.0]) + rise * t
        };
        let (across, down) = (weights(at.x - x as f32), weights(at.y - y as f32).to_array());
        let texels = &self.values[((y - 1) * side + x - 1) as usize..];
        let row = |n: usize| {
            Some(value(f32x4::from(*texels[n * self.side..].first_chunk::<LANES>()?)) * down[n])
        };
        Some(((row(0)? + row(1)? + row(2)?) * across).reduce_add())
    }

    /// Keeps at each texel how near the sun the nearest thing is.
    fn cast(mut self, stage: &Stage) -> Self {
        let (side, mut corners) = (self.side, Vec::new());
        for piece in &stage.pieces {
            let texels = piece.radius / self.texel;
            if piece.part.shape.is_flat() || texels < 1.0 || !self.might_hold(piece) {
                continue;
            }
            let (mesh, frame) = (
                &Model::of(piece.part.shape, texels * 0.6).mesh,
                self.frame * piece.part.transform,
            );
            corners.clear();
            corners.extend(mesh.vertices.iter().map(|it| frame.transform_point3(it.position)));
            for indexes in &mesh.triangles {
                let [a, b, c] = indexes.map(|it| corners[usize::from(it)]);
                let facing = (b - a).cross(c - a);
                if facing.z < 0.01 {
                    continue;
                }
                let slope = -facing.xy() / facing.z;
                scan(sort([a.xy(), b.xy(), c.xy()], |it| it.y), 0..side, |row, from, to| {
                    let start = a.z + slope.y * (row as i32 as f32 - a.y) - slope.x * a.x;
                    let (groups, _) = self.values[row * side..].as_chunks_mut::<LANES>();
                    fill(from, to, side, |first, x, mask| {
                        let (was, here) = (f32x4::from(groups[first / LANES]), x * slope.x + start);
                        groups[first / LANES] = mask.select(here.fast_max(was), was).to_array();
                    });
                });
            }
        }
        self
    }

    /// Adds up the shade of every halo.
    fn splat(mut self, stage: &Stage) -> Self {
        for piece in &stage.pieces {
            let Piece { part, .. } = piece;
            if part.shape != Shape::Halo
                || part.material.surface == Surface::Lamp
                || !self.might_hold(piece)
            {
                continue;
            }
            let (axes, frame) = (part.transform.matrix3, self.frame * part.transform);
            let reach = vec2(axes.x_axis.length(), axes.z_axis.length()) / 2.0;
            let feather = reach.min_element().min(3.4);
            let to_own = Mat2::from_cols(frame.x_axis.xy(), frame.z_axis.xy()).inverse();
            let (middle, half) =
                (frame.translation.xy(), (frame.x_axis.abs() + frame.z_axis.abs()).xy() / 2.0);
            let [columns, rows] = [0, 1].map(|axis| {
                first_from((middle - half)[axis], self.side)
                    ..first_from((middle + half)[axis], self.side)
            });
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                let own = to_own * (vec2(x as i32 as f32, y as i32 as f32) - middle) * reach * 2.0;
                let beyond = (own.max(-own) - reach + feather).max(Vec2::ZERO);
                let inside = 1.0 - beyond.length_squared().sqrt() / feather;
                let texel = &mut self.values[y * self.side + x];
                *texel = (*texel + 0.8 * smoothstep(0.0, 1.0, inside)).min(1.0);
            }
        }
        self
    }
}

pub struct Overhead {
    /// A fine map round the subject, and a coarse one of all that is not lost in haze.
    shadows: [Map; 2],
    shade: Map,
}

impl Overhead {
    pub fn new(stage: &Stage, composition: &Composition) -> Self {
        let Composition { camera, light, haze, span, outline, .. } = composition;
        let (sun, side) = (light.direction, camera.size.element_product().sqrt() as usize + 8);
        let across = Vec3::Y.cross(sun).normalize();
        let sunward = Mat3::from_cols(across, sun.cross(across), sun);
        let sharp = camera.distance() + span;
        let near = camera.footprint(sharp).chain(outline.iter().copied());
        let far =
            camera.footprint((sharp * 2.6).min(haze.1)).chain([camera.eye.midpoint(camera.target)]);
        let downward = Mat3::from_cols(Vec3::X, Vec3::Z, Vec3::Y);
        let (fine, coarse) = rayon::join(
            || Map::over(near, sunward, side, f32::MIN).cast(stage),
            || Map::over(far, sunward, side / 2, f32::MIN).cast(stage),
        );
        let shade = Map::over(camera.footprint(sharp * 1.5), downward, side / 3, 0.0).splat(stage);
        Self { shadows: [fine, coarse], shade }
    }

    /// How much of the sun a point sees.
    #[inline]
    pub fn sunlit(&self, point: Vec3, normal: Vec3) -> f32 {
        for map in &self.shadows {
            // Stepping out by the width of the filter keeps a surface from shading itself.
            let at = map.frame.transform_point3(point + normal * (map.texel * 1.5 + 0.02));
            let is_lit = |nearest: f32x4| nearest.simd_lt(f32x4::splat(at.z)) & f32x4::ONE;
            if let Some(share) = map.around(at.xy(), is_lit) {
                return share;
            }
        }
        1.0
    }

    /// How much of the sky a point sees.
    #[inline]
    pub fn open(&self, point: Vec3, normal: Vec3) -> f32 {
        if point.y > 5.0 {
            return 1.0;
        }
        let at = self.shade.frame.transform_point3(point + normal * 0.4);
        let height = point.y.max(0.0);
        1.0 - 0.62 * self.shade.around(at.xy(), |it| it).unwrap_or(0.0)
            / (1.0 + height * height * 0.5)
    }
}

//! The stage as triangles in the picture.

use diorama::Shape;
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2};

use super::{BAND, SAMPLES};
use crate::{
    composition::Composition,
    raster::{first_from, sort},
    shading::Face,
    stage::{Model, Piece, Stage},
};

pub struct Triangle {
    /// From the top, in pixels across and rows of samples down.
    pub(super) corners: [Vec2; 3],
    normals: [Vec3; 3],
    /// The reciprocal of its depth at `(x, y)` is the dot product of this with `(x, y, 1)`.
    pub nearness: Vec3,
    pub piece: u32,
    pub face: Face,
}

impl Triangle {
    /// Not of unit length.
    pub fn normal(&self, pixel: Vec2) -> Vec3 {
        let ([a, b, c], [first, second, third]) = (self.corners, self.normals);
        if first == second && first == third {
            return first;
        }
        let (point, area) = (in_samples(pixel) - a, (b - a).perp_dot(c - a));
        let shares = vec2(point.perp_dot(c - a), (b - a).perp_dot(point)) / area;
        let shares = shares.max(Vec2::ZERO).min(Vec2::ONE);
        first + (second - first) * shares.x + (third - first) * shares.y
    }
}

fn in_samples(pixel: Vec2) -> Vec2 {
    vec2(pixel.x, pixel.y * SAMPLES.len() as f32 - 0.5)
}

/// Every triangle that faces the camera, filed under the bands that it crosses.
pub struct Sorter {
    pub triangles: Vec<Triangle>,
    /// By triangle, and the same for those that shade as one.
    pub patches: Vec<u32>,
    pub bands: Vec<Vec<u32>>,
    size: Vec2,
    near: f32,
}

/// A corner as its pixel times its depth, and its depth; and its normal.
type Corner = (Vec3, Vec3);

impl Sorter {
    pub fn of(stage: &Stage, Composition { camera, focus, .. }: &Composition) -> Self {
        let bands = vec![Vec::new(); (camera.size.y as usize).div_ceil(BAND)];
        let mut sorter = Self {
            triangles: Vec::new(),
            patches: Vec::new(),
            bands,
            size: camera.size,
            near: camera.near(),
        };
        let (sides, projection, rays) =
            (camera.sides(), camera.projection(), camera.rays().transpose());
        let (mut corners, mut patches) = (Vec::new(), 0);
        for (Piece { part, centre, radius }, piece) in stage.pieces.iter().zip(0..) {
            let way = *centre - camera.eye;
            if part.shape == Shape::Halo || sides.iter().any(|side| side.dot(way) < -radius) {
                continue;
            }
            let pixels = radius * camera.focal / way.length_squared().sqrt();
            let keenness = 1.0 - 0.6 * focus.at(*centre, camera.project(*centre)).0;
            if pixels * keenness < 1.0 {
                continue;
            }
            let Model { mesh, patches: its_patches } = Model::of(part.shape, pixels * keenness);
            let (axes, to_picture) =
                (Mat3::from(part.transform.matrix3), projection * part.transform);
            let Mat3 { x_axis: x, y_axis: y, z_axis: z } = axes;
            let turn = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
            let origin = Vec3::from(part.transform.translation) - camera.eye;
            corners.clear();
            corners.extend(
                mesh.vertices
                    .iter()
                    .map(|it| (to_picture.transform_point3(it.position), turn * it.normal)),
            );
            for (indexes, patch) in mesh.triangles.iter().zip(its_patches) {
                let [a, b, c] = indexes.map(|it| mesh.vertices[usize::from(it)].position);
                // Depth comes from the triangle's plane in the world, since its corners in the
                // picture are too coarse to keep paint on a road apart from the road.
                let own = (b - a).cross(c - a);
                let facing = turn * own;
                let offset = facing.dot(origin + axes * a);
                if offset < 0.0 {
                    let (nearness, face) = (rays * facing / offset, Face::of(own));
                    let normals = [Vec3::ZERO; 3];
                    let triangle =
                        Triangle { corners: [Vec2::ZERO; 3], normals, nearness, piece, face };
                    sorter.clip(indexes.map(|it| corners[usize::from(it)]), &triangle);
                    sorter.patches.resize(sorter.triangles.len(), patches + patch);
                }
            }
            patches += its_patches.last().map_or(0, |last| last + 1);
        }
        sorter
    }

    /// Cuts off whatever is too near the eye, which leaves up to two triangles.
    fn clip(&mut self, corners: [Corner; 3], like: &Triangle) {
        let near = self.near;
        if corners.iter().all(|it| it.0.z >= near) {
            return self.file(corners, like);
        }
        let mut kept = Vec::new();
        for (from, to) in [0, 1, 2].map(|i| (corners[i], corners[(i + 1) % 3])) {
            kept.extend(Some(from).filter(|it| it.0.z >= near));
            if (from.0.z >= near) != (to.0.z >= near) {
                let share = (near - from.0.z) / (to.0.z - from.0.z);
                kept.push((from.0.lerp(to.0, share), from.1.lerp(to.1, share)));
            }
        }
        (2..kept.len()).for_each(|i| self.file([kept[0], kept[i - 1], kept[i]], like));
    }

    #[inline]
    fn file(&mut self, corners: [Corner; 3], like: &Triangle) {
        let corners = corners.map(|(at, normal)| (in_samples(at.xy() / at.z), normal));
        let corners = sort(corners, |it| it.0.y);
        let [a, b, c] = corners.map(|it| it.0);
        let rows = self.size.y as usize * SAMPLES.len();
        let (top, bottom) = (first_from(a.y, rows), first_from(c.y, rows));
        if top < bottom && a.max(b).max(c).x > 0.0 && a.min(b).min(c).x < self.size.x {
            let [first, last] = [top, bottom - 1].map(|row| row / (BAND * SAMPLES.len()));
            self.bands[first..=last].iter_mut().for_each(|it| it.push(self.triangles.len() as u32));
            self.triangles.push(Triangle {
                corners: [a, b, c],
                normals: corners.map(|it| it.1),
                ..*like
            });
        }
    }
}

//! The triangles of each shape, shared by everything that draws a diorama.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};
use libm::{cosf, sinf};

use crate::{Detail, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Anticlockwise from outside.
    pub triangles: Vec<[u16; 3]>,
}

impl Mesh {
    pub fn of(shape: Shape, detail: Detail) -> Self {
        let (level, is_far) = (detail.min(Detail::Far) as usize, detail >= Detail::Far);
        let round = [14, 9, 6][level];
        let mut mesh = Self::default();
        match shape {
            Shape::Box => mesh.stack(&[(0.5, 0.5, 0.0), (0.5, 0.5, 1.0)]),
            Shape::Cushion => mesh.stack(&[(0.5, 0.5, 0.0), (0.5, 0.5, 0.7), (0.47, 0.3, 1.0)]),
            Shape::Prism => mesh.stack(&[(0.5, 0.5, 0.0), (0.5, 0.0, 1.0)]),
            Shape::Hip if is_far => mesh.stack(&[(0.5, 0.5, 0.0), (0.2, 0.0, 1.0)]),
            Shape::Hip => mesh.stack(&[(0.5, 0.5, 0.0), (0.5, 0.5, 0.07), (0.2, 0.0, 1.0)]),
            Shape::Pyramid => mesh.stack(&[(0.5, 0.5, 0.0), (0.0, 0.0, 1.0)]),
            Shape::Pagoda => {
                let sweep = [(0.44, 0.0), (0.5, 0.14), (0.36, 0.24), (0.22, 0.5), (0.09, 1.0)];
                mesh.stack(&sweep.map(|(half, y)| (half, half, y)));
            }
            Shape::Gable if is_far => {
                let eaves = rectangle((0.5, 0.5, 0.1));
                let ridge = rectangle((0.5, 0.0, 1.0));
                mesh.face(&[eaves[0], eaves[1], ridge[1], ridge[0]]);
                mesh.face(&[eaves[2], eaves[3], ridge[3], ridge[2]]);
            }

            Shape::Gable => {
                mesh.extrude(&[vec2(0.5, 0.0), vec2(0.5, 0.1), vec2(0.0, 1.0), vec2(0.0, 0.9)]);
                mesh.extrude(&[vec2(0.0, 0.9), vec2(0.0, 1.0), vec2(-0.5, 0.1), vec2(-0.5, 0.0)]);
            }
            Shape::Arch => mesh.arch([8, 6, 4][level]),
            Shape::Cylinder => {
                mesh.lathe(&[vec2(0.5, 0.0), vec2(0.5, 1.0)], round);
                mesh.face(&circle(round, 1.0));
            }
            Shape::Vault => {
                let steps = [10, 6, 4][level];
                let angles = (0..=steps).map(|i| PI * i as f32 / steps as f32);
                mesh.extrude(&angles.map(|it| vec2(0.5 * cosf(it), sinf(it))).collect::<Vec<_>>());
            }
            Shape::Taper => {
                let curve = [vec2(0.5, 0.0), vec2(0.39, 0.35), vec2(0.32, 0.72), vec2(0.31, 1.0)];
                mesh.lathe(&curve, round);
                mesh.face(
                    &circle(round, 0.0)
                        .iter()
                        .map(|it| (it * 0.62).with_y(1.0))
                        .collect::<Vec<_>>(),
                );
            }
            Shape::Onion => {
                let curve =
                    [(0.42, 0.0), (0.5, 0.2), (0.46, 0.42), (0.3, 0.63), (0.1, 0.8), (0.0, 1.0)];
                mesh.lathe(&curve.map(Vec2::from), round);
            }
            Shape::Ball => {
                mesh.lathe(&arc(-FRAC_PI_2, [8, 5, 3][level], Vec2::splat(0.5), 0.5), round);
            }
            Shape::Quadrant => mesh.quadrant([5, 3, 2][level]),
            Shape::Cone => mesh.lathe(&[vec2(0.5, 0.0), vec2(0.0, 1.0)], [9, 7, 5][level]),
            Shape::Dome => mesh.lathe(&arc(0.0, [5, 3, 2][level], vec2(0.5, 1.0), 0.0), round),
            Shape::Blob if detail == Detail::Distant => {
                mesh.lathe(&[vec2(0.5, 0.3), vec2(0.0, 0.9)], 5);
            }
            Shape::Blob => mesh.blob([5, 4, 3][level], [8, 6, 5][level]),
            Shape::Bowl => mesh.bowl([32, 20, 12][level]),
            Shape::Tile | Shape::Halo => mesh.face(&rectangle((0.5, 0.5, 0.0))),
            Shape::Disc => mesh.face(&circle([28, 18, 8][level], 0.0)),
        }
        if detail == Detail::Near && matches!(shape, Shape::Cone | Shape::Cylinder) {
            // Someone on foot looks up at parasols and galleries.
            let rim = circle(if shape == Shape::Cone { 9 } else { round }, 0.0);
            mesh.face(&rim.into_iter().rev().collect::<Vec<_>>());
        }
        if is_far {
            // Nobody sees under anything from so far away.
            let Self { vertices, triangles } = &mut mesh;
            triangles.retain(|it| it.iter().any(|&i| vertices[usize::from(i)].normal.y > -0.6));
        }
        mesh
    }

    /// A flat convex polygon. Corners may coincide, as they do along a ridge.
    fn face(&mut self, corners: &[Vec3]) {
        let mut corners = corners.to_vec();
        corners.dedup();
        corners.truncate(corners.len() - usize::from(corners.first() == corners.last()));
        let [a, b, c, ..] = corners[..] else { return };
        let (first, normal) = (self.vertices.len() as u16, (b - a).cross(c - a).normalize());
        self.vertices.extend(corners.iter().map(|&position| Vertex { position, normal }));
        let fan = (2..corners.len() as u16).map(|i| [first, first + i - 1, first + i]);
        self.triangles.extend(fan);
    }

    /// Walls between two polygons with the same number of corners.
    fn walls(&mut self, below: &[Vec3], above: &[Vec3]) {
        for i in 0..below.len() {
            let next = (i + 1) % below.len();
            self.face(&[below[i], below[next], above[next], above[i]]);
        }
    }

    /// A closed solid through a series of polygons.
    fn loft(&mut self, rings: &[Vec<Vec3>]) {
        let [bottom, .., top] = rings else { return };
        self.face(&bottom.iter().rev().copied().collect::<Vec<_>>());
        rings.windows(2).for_each(|pair| self.walls(&pair[0], &pair[1]));
        self.face(top);
    }

    /// Rectangles one above another, each as its half width, half depth and height.
    fn stack(&mut self, levels: &[(f32, f32, f32)]) {
        self.loft(&levels.iter().map(|&level| rectangle(level)).collect::<Vec<_>>());
    }

    /// A convex outline in z and y, drawn out along x.
    fn extrude(&mut self, outline: &[Vec2]) {
        self.loft(&[0.5, -0.5].map(|x| outline.iter().map(|it| vec3(x, it.y, it.x)).collect()));
    }

    fn arch(&mut self, steps: usize) {
        let under = |i: usize| {
            let angle = PI * i as f32 / steps as f32;
            vec2(-0.42 * cosf(angle), 0.8 * sinf(angle).max(0.0))
        };
        let mut soffit = vec![vec2(-0.5, 0.0)];
        soffit.extend((0..=steps).map(under).chain([vec2(0.5, 0.0)]));
        for pair in soffit.windows(2) {
            self.extrude(&[pair[0], pair[1], pair[1].with_y(1.0), pair[0].with_y(1.0)]);
        }
    }

    fn quadrant(&mut self, steps: usize) {
        let ring = |y| {
            let rim = (0..=steps).map(|i| FRAC_PI_2 * i as f32 / steps as f32);
            let rim = rim.map(|angle| vec3(sinf(angle) - 0.5, y, cosf(angle) - 0.5));
            rim.chain([vec3(-0.5, y, -0.5)]).collect()
        };
        self.loft(&[ring(0.0), ring(1.0)]);
    }

    /// A smooth surface from a profile of radius and height, turned about the upright.
    fn lathe(&mut self, profile: &[Vec2], segments: usize) {
        let first = self.vertices.len();
        for (i, point) in profile.iter().enumerate() {
            let along = profile[(i + 1).min(profile.len() - 1)] - profile[i.saturating_sub(1)];
            self.vertices.extend(circle(segments, 0.0).into_iter().map(|half| Vertex {
                position: (half * 2.0 * point.x).with_y(point.y),
                normal: (half * 2.0 * along.y).with_y(-along.x).normalize(),
            }));
        }
        for (ring, pair) in profile.windows(2).enumerate() {
            let at = |up, i| (first + (ring + up) * segments + i % segments) as u16;
            for i in 0..segments {
                if pair[0].x > 0.001 {
                    self.triangles.push([at(0, i), at(0, i + 1), at(1, i)]);
                }
                if pair[1].x > 0.001 {
                    self.triangles.push([at(0, i + 1), at(1, i + 1), at(1, i)]);
                }
            }
        }
    }

    fn blob(&mut self, rings: usize, segments: usize) {
        self.lathe(&arc(-FRAC_PI_2, rings, Vec2::splat(0.5), 0.5), segments);
        for Vertex { position, normal } in &mut self.vertices {
            let out = *position - Vec3::Y * 0.5;
            let dent = sinf(out.dot(vec3(11.0, 7.0, 5.0))) * sinf(out.dot(vec3(-4.0, 6.0, 13.0)));
            *position -= out * 0.06 * (1.0 + dent);
            *normal = out.normalize();
        }
    }

    fn bowl(&mut self, segments: usize) {
        let mut profile = vec![vec2(0.47, 0.0), vec2(0.5, 1.0), vec2(0.475, 1.0)];
        for step in 1..=5 {
            let (radius, y) = (0.475 - 0.027 * (step - 1) as f32, 1.0 - 0.17 * step as f32);
            profile.extend([vec2(radius, y), vec2(radius - 0.027, y)]);
        }
        profile.push(vec2(0.34, 0.0));
        profile.windows(2).for_each(|edge| self.lathe(edge, segments));
    }
}

fn rectangle((x, z, y): (f32, f32, f32)) -> Vec<Vec3> {
    vec![vec3(-x, y, z), vec3(x, y, z), vec3(x, y, -z), vec3(-x, y, -z)]
}

fn circle(segments: usize, y: f32) -> Vec<Vec3> {
    let angles = (0..segments).map(|i| TAU * i as f32 / segments as f32);
    angles.map(|angle| vec3(0.5 * sinf(angle), y, 0.5 * cosf(angle))).collect()
}

/// The profile of an ellipsoid centred at height `y`, from a latitude up to its pole.
fn arc(from: f32, steps: usize, radii: Vec2, y: f32) -> Vec<Vec2> {
    let latitudes = (0..=steps).map(|i| from + (FRAC_PI_2 - from) * i as f32 / steps as f32);
    latitudes.map(|angle| vec2(cosf(angle), sinf(angle)) * radii + Vec2::Y * y).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mesh_fits_the_unit_box_and_winds_the_way_that_its_normals_point() {
        for (&shape, &detail) in
            Shape::ALL.iter().flat_map(|it| Detail::ALL.iter().map(move |detail| (it, detail)))
        {
            let mesh = Mesh::of(shape, detail);
            assert!(!mesh.triangles.is_empty(), "{shape:?}");
            for triangle in &mesh.triangles {
                let [a, b, c] = triangle.map(|i| mesh.vertices[usize::from(i)]);
                let winding = (b.position - a.position).cross(c.position - a.position);
                assert!(winding.dot(a.normal + b.normal + c.normal) > 0.0, "{shape:?}");
                assert!((a.position - Vec3::Y * 0.5).abs().max_element() < 0.501, "{shape:?}");
            }
        }
    }
}

//! A view camera: its lens zooms and shifts, so it can stand anywhere and still put its subject
//! in a given part of the picture.

use diorama::Bounds;
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles, vec2};

/// Nothing nearer than this share of the distance to the subject is drawn.
const NEAREST: f32 = 0.08;

/// A part of a picture, from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub min: Vec2,
    pub max: Vec2,
}

impl Window {
    pub fn round(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::MAX, max: Vec2::MIN };
        let grow = |it: Self, point| Self { min: it.min.min(point), max: it.max.max(point) };
        points.into_iter().fold(nothing, grow)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// In pixels, like `focal` and `axis`.
    pub size: Vec2,
    pub focal: f32,
    /// Where the line from the eye to the target meets the picture.
    axis: Vec2,
    /// Rightwards, downwards and forwards.
    basis: Mat3,
}

impl Camera {
    /// Zoomed and shifted so that `points` just fit in `window`, which is in shares of `size`.
    pub fn framing(eye: Vec3, target: Vec3, points: &[Vec3], size: Vec2, window: Window) -> Self {
        let forward = (target - eye).normalize();
        let right = forward.cross(Vec3::Y).normalize();
        let basis = Mat3::from_cols(right, forward.cross(right), forward);
        let plain = Self { eye, target, size, focal: 1.0, axis: Vec2::ZERO, basis };
        let seen = Window::round(points.iter().map(|&point| plain.project(point)));
        let focal = (window.size() * size / seen.size()).min_element();
        Self { focal, axis: window.centre() * size - seen.centre() * focal, ..plain }
    }

    pub fn distance(&self) -> f32 {
        self.eye.distance(self.target)
    }

    pub fn near(&self) -> f32 {
        NEAREST * self.distance()
    }

    /// Takes a point to its pixel times its depth, and its depth.
    pub fn projection(&self) -> Affine3A {
        let lens =
            Mat3::from_cols(Vec3::X * self.focal, Vec3::Y * self.focal, self.axis.extend(1.0));
        Affine3A::from_mat3(lens * self.basis.transpose()) * Affine3A::from_translation(-self.eye)
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let seen = self.basis.transpose() * (point - self.eye);
        seen.xy() / seen.z.max(0.1) * self.focal + self.axis
    }

    /// Takes `(x, y, 1)` to the way through that pixel, for each metre of depth.
    pub fn rays(&self) -> Mat3 {
        let (across, down) = (self.basis.x_axis / self.focal, self.basis.y_axis / self.focal);
        Mat3::from_cols(across, down, self.basis.z_axis - across * self.axis.x - down * self.axis.y)
    }

    /// The planes through the eye and the edges of the picture, as unit normals that face in.
    pub fn sides(&self) -> [Vec3; 4] {
        let Vec2 { x, y } = self.size;
        let corners = [Vec2::ZERO, vec2(x, 0.0), vec2(x, y), vec2(0.0, y)];
        let rays = corners.map(|corner| self.rays() * corner.extend(1.0));
        [0, 1, 2, 3].map(|i| rays[i].cross(rays[(i + 1) % 4]).normalize())
    }

    /// Whether any of a box might be in the picture.
    pub fn sees(&self, Bounds { min, max }: Bounds) -> bool {
        let innermost = |side: Vec3| Vec3::select(side.cmpgt(Vec3::ZERO), max, min);
        self.sides().into_iter().all(|side| side.dot(innermost(side) - self.eye) >= 0.0)
    }

    /// Where a grid of rays meets the ground, or else reaches a depth of `farthest`.
    pub fn footprint(&self, farthest: f32) -> impl Iterator<Item = Vec3> + Clone + use<> {
        let (eye, rays, step) = (self.eye, self.rays(), self.size / vec2(1.0, 16.0));
        (0..34u8).map(move |n| {
            let ray = rays * (vec2((n % 2).into(), (n / 2).into()) * step).extend(1.0);
            eye + ray * (eye.y / (-ray.y).max(1e-6)).min(farthest)
        })
    }
}

#[cfg(test)]
mod tests {
    use city::{Dice, Rect};
    use glam::vec3;

    use super::*;

    #[test]
    fn from_anywhere_the_subject_fills_its_window_and_rays_lead_back_to_it() {
        let (mut dice, size) = (Dice::new(1), vec2(1200.0, 630.0));
        let window = Window { min: vec2(0.5, 0.1), max: vec2(0.9, 0.8) };
        for _ in 0..200 {
            let subject = Bounds::of(Rect::new(40, -7, 3, 2), 2.0 + 80.0 * dice.unit());
            let way = vec3(dice.unit() - 0.5, 0.1 + dice.unit(), dice.unit() - 0.5).normalize();
            let (eye, corners) = (subject.centre() + way * 200.0, subject.corners());
            let camera = Camera::framing(eye, subject.centre(), &corners, size, window);
            let seen = Window::round(corners.map(|it| camera.project(it) / size));
            assert!(((seen.size() / window.size()).max_element() - 1.0).abs() < 1e-3);
            assert!(seen.centre().distance(window.centre()) < 1e-3 && camera.sees(subject));

            let projected = camera.projection().transform_point3(corners[0]);
            assert!((eye + camera.rays() * projected).distance(corners[0]) < 0.01);
            assert!(!camera.sees(Bounds { min: eye + way * 9.0, max: eye + way * 9.0 + 1.0 }));
        }
    }
}

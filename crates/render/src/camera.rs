//! Where the camera is and what it sees.

use std::f32::consts::{PI, TAU};

use diorama::{Bounds, Ray, Roofs};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles, vec2, vec3};

/// In radians. The lower bound keeps the camera above the ground.
const PITCH: (f32, f32) = (0.12, 1.45);
const DISTANCE: (f32, f32) = (24.0, 8000.0);
/// However small the city, the camera may draw back this far. Beyond it the camera must look down
/// more and more, or the horizon would bring in more land than can be drawn.
pub const OVERVIEW: f32 = 950.0;
const STEEPEST_FLOOR: f32 = 0.85;
/// The farthest opening view: better that a town spills out of it than that its houses are specks.
const TOWN_DISTANCE: f32 = 330.0;
/// The tangent of half the angle across the shorter side of the canvas. A long lens is half of
/// what makes a town look like a model.
const LENS: f32 = 0.26;
/// The same for someone on foot.
const WIDE_LENS: f32 = 0.6;

/// Some ground to be seen whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Survey {
    /// In metres east and south, like `radius`.
    pub centre: [f32; 2],
    pub radius: f32,
    /// Radians round from the usual view.
    pub turned: f32,
}

/// A camera that circles a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub target: Vec3,
    /// Radians from due south of the target, towards the east.
    pub yaw: f32,
    /// Radians above the horizon.
    pub pitch: f32,
    pub distance: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { target: Vec3::ZERO, yaw: -0.34, pitch: 0.56, distance: 260.0 }
    }
}

impl Orbit {
    /// From the target towards the camera.
    pub fn outwards(self) -> Vec3 {
        let ((x, z), (up, out)) = (self.yaw.sin_cos(), self.pitch.sin_cos());
        vec3(x * out, up, z * out)
    }

    pub fn eye(self) -> Vec3 {
        self.target + self.outwards() * self.distance
    }

    /// Looking the same way from somewhere else.
    pub fn seen_from(self, eye: Vec3) -> Self {
        Self { target: eye - self.outwards() * self.distance, ..self }
    }

    /// The same picture, circling the ground that is in the middle of it.
    pub fn grounded(self) -> Self {
        Self { distance: self.eye().y / self.pitch.max(PITCH.0).sin(), ..self }
            .seen_from(self.eye())
    }

    /// With the eye no lower than `height`, still looking at the target.
    pub fn raised_to(self, height: f32) -> Self {
        if self.eye().y >= height {
            return self;
        }
        let arm = self.eye().with_y(height) - self.target;
        Self { pitch: arm.y.atan2(arm.xz().length()), distance: arm.length(), ..self }
    }

    /// The first view of a town. It lies across the river, so a tall canvas looks along it.
    pub fn opening(town: &[Bounds], size: Vec2) -> Self {
        let (yaw, pitch) = if size.x < size.y { (-1.45, 0.82) } else { (-0.34, 0.44) };
        let start = Self { yaw, pitch, distance: TOWN_DISTANCE, ..Self::default() };
        let whole = start.framing(town, size, vec2(0.94, 0.74), 90.0);
        if whole.distance <= TOWN_DISTANCE {
            return whole;
        }
        // The more of a town spills out, the more the view favours its middle over its near edge.
        let middle = town.iter().map(|it| it.centre()).sum::<Vec3>() / town.len() as f32;
        let kept = (TOWN_DISTANCE / whole.distance).powi(2);
        Self { target: middle.lerp(whole.target, kept), ..start }
    }

    /// The first view of a city with towers: low, so that they stand against what lies behind.
    pub fn skyline(towers: &[Bounds], size: Vec2) -> Self {
        let (pitch, fill) =
            if size.x < size.y { (0.62, vec2(1.5, 0.5)) } else { (0.27, vec2(0.7, 0.66)) };
        Self { yaw: -0.6, pitch, ..Self::default() }.framing(towers, size, fill, TOWN_DISTANCE)
    }

    /// A circle of ground that about fills the canvas, from higher up the larger it is.
    pub fn survey(Survey { centre: [x, z], radius, turned }: Survey, size: Vec2) -> Self {
        let pitch = (0.42 + radius / 2400.0).min(STEEPEST_FLOOR);
        let spread = size / size.min_element() * LENS;
        // Better that a large city spills out than that its houses are specks.
        let shown = radius / (1.0 + radius / 3200.0);
        let distance = (vec2(0.8, 1.2 * pitch.sin()) * shown / spread).max_element();
        let usual = Self { target: vec3(x, 0.0, z), pitch, distance, ..Self::default() };
        // The near half looks the larger, and the controls are over it.
        Self { yaw: usual.yaw + turned, ..usual }.panned(vec2(0.0, -0.26 * shown)).clamped()
    }

    /// The distance from which all of a city fits across the shorter side of the canvas.
    pub fn farthest(city: Bounds) -> f32 {
        ((city.max - city.min).max_element() * 0.52 / LENS).clamp(OVERVIEW, DISTANCE.1)
    }

    /// One building and a little of its street, from the direction `outwards`.
    pub fn portrait(building: Bounds, outwards: Vec3, size: Vec2) -> Self {
        let (yaw, pitch) = (outwards.x.atan2(outwards.z), outwards.y.asin());
        Self { yaw, pitch, ..Self::default() }.framing(&[building], size, vec2(0.8, 0.58), 44.0)
    }

    /// Some roads, steeply enough to be seen between their buildings, and lying along the canvas.
    pub fn roadside(roads: Bounds, size: Vec2) -> Self {
        let extent = roads.max - roads.min;
        let yaw = if (extent.x > extent.z) == (size.x > size.y) { -0.22 } else { -1.35 };
        Self { yaw, pitch: 0.8, ..Self::default() }.framing(&[roads], size, vec2(0.86, 0.7), 150.0)
    }

    pub fn clamped(self) -> Self {
        let lowest = PITCH.0 + (self.distance / OVERVIEW - 1.0).max(0.0) * 0.4;
        Self {
            target: self.target.with_y(self.target.y.max(0.0)),
            pitch: self.pitch.clamp(lowest.min(STEEPEST_FLOOR), PITCH.1),
            distance: self.distance.clamp(DISTANCE.0, DISTANCE.1),
            ..self
        }
    }

    /// Part of the way to `other`, turning the short way round and zooming at an even pace.
    pub fn towards(self, other: Self, t: f32) -> Self {
        let turn = (other.yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        Self {
            target: self.target.lerp(other.target, t),
            yaw: self.yaw + turn * t,
            pitch: self.pitch + (other.pitch - self.pitch) * t,
            distance: self.distance * (other.distance / self.distance).powf(t),
        }
    }

    /// Moves over the ground, by metres to the right of the picture and into it.
    pub fn panned(self, by: Vec2) -> Self {
        let (sin, cos) = self.yaw.sin_cos();
        let step = vec3(cos, 0.0, -sin) * by.x - vec3(sin, 0.0, cos) * by.y;
        Self { target: self.target + step, ..self }
    }

    /// From the same direction, as near as lets `subjects` fit in `fill` of a canvas of `size`,
    /// a little above its centre, where no controls cover them.
    fn framing(self, subjects: &[Bounds], size: Vec2, fill: Vec2, nearest: f32) -> Self {
        const RAISED: f32 = 0.12;
        let points = || subjects.iter().flat_map(|bounds| bounds.corners());
        let (Some(min), Some(max)) = (points().reduce(Vec3::min), points().reduce(Vec3::max))
        else {
            return self;
        };
        let target = min.midpoint(max).with_y(max.y * 0.3);
        let mut orbit = Self { target, distance: 4.0 * min.distance(max), ..self };
        // Perspective makes this awkward to solve, and quick to converge on.
        for _ in 0..24 {
            let view = View::new(orbit, size);
            let seen = || points().map(|point| view.matrix.project_point3(point).xy());
            let (low, high) =
                (seen().fold(Vec2::MAX, Vec2::min), seen().fold(Vec2::MIN, Vec2::max));
            let off = (low.midpoint(high) - Vec2::Y * RAISED) * view.spread * orbit.distance;
            orbit = orbit.panned(vec2(off.x, off.y / orbit.pitch.sin()) * 0.5);
            let excess = ((high - low) / 2.0 / fill).max_element().clamp(0.25, 4.0);
            orbit.distance = (orbit.distance * excess.sqrt()).max(nearest);
        }
        orbit.clamped()
    }
}

/// From 0 to 1 as `t` goes from 0 to 1, starting and stopping gently.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * t * (t * (6.0 * t - 15.0) + 10.0)
}

/// The camera in one frame, whatever moves it.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub orbit: Orbit,
    /// From 0 for someone who looks at a model to 1 for someone who walks in it.
    pub afoot: f32,
    /// The metres round the eye that are clear of buildings.
    pub room: f32,
}

impl From<Orbit> for Shot {
    fn from(orbit: Orbit) -> Self {
        Self { orbit, afoot: 0.0, room: Roofs::REACH }
    }
}

/// One frame's projection.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub orbit: Orbit,
    pub afoot: f32,
    pub eye: Vec3,
    /// From the world to clip space.
    pub matrix: Mat4,
    /// The tangents of half the angles across and up the picture.
    pub spread: Vec2,
    /// Of the canvas, in CSS pixels.
    size: Vec2,
    /// The planes through the edges of the picture, facing in.
    sides: [Vec4; 4],
}

impl View {
    pub fn new(shot: impl Into<Shot>, size: Vec2) -> Self {
        let Shot { orbit, afoot, room } = shot.into();
        let eye = orbit.eye();
        let lens = (LENS + (WIDE_LENS - LENS) * afoot)
            .min(1.1 * size.min_element() / size.max_element())
            .max(LENS);
        let spread = size / size.min_element() * lens;
        // The near plane is as far out as it can be, which keeps paint on a road apart from the road.
        let clear = (room * 0.7).min(eye.y * 0.6).max((eye.y - 200.0) * 0.5);
        let near = (orbit.distance * 0.12).min(clear) * (1.0 - afoot) + 0.2;
        let far = orbit.distance * 10.0 + 2000.0;
        let lens = Mat4::perspective_rh_gl(2.0 * spread.y.atan(), size.x / size.y, near, far);
        let matrix = lens * Mat4::look_to_rh(eye, -orbit.outwards(), Vec3::Y);
        let [x, y, w] = [0, 1, 3].map(|row| matrix.row(row));
        Self { orbit, afoot, eye, matrix, spread, size, sides: [w + x, w - x, w + y, w - y] }
    }

    /// The distance at which haze hides everything.
    pub fn reach(&self) -> f32 {
        self.orbit.distance * 2.2 + 650.0
    }

    /// The distance at which haze begins. From high up it leaves the whole city clear.
    pub fn clear(&self) -> f32 {
        (self.orbit.distance * 0.85 + 30.0).max(self.orbit.distance * 1.2 - 400.0)
    }

    /// Where the picture's corners meet the ground, clockwise from its top left. One that is in the
    /// sky meets it very far away.
    pub fn corners(&self) -> [Vec2; 4] {
        let [right, up, forward] = self.basis();
        [-right + up, right + up, right - up, -right - up].map(|corner| {
            let ray = forward + corner;
            self.eye.xz() + ray.xz() * self.eye.y / (-ray.y).max(1e-6)
        })
    }

    /// The north-west and south-east corners of the ground that is under the camera or in its view.
    pub fn footprint(&self) -> (Vec2, Vec2) {
        let (eye, corners) = (self.eye.xz(), self.corners());
        let (min, max) =
            (corners.into_iter().fold(eye, Vec2::min), corners.into_iter().fold(eye, Vec2::max));
        (min.max(eye - self.reach()), max.min(eye + self.reach()))
    }

    /// Where a point appears, in CSS pixels from the top left, if it is in the picture.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix * point.extend(1.0);
        let inside = clip.xy().abs().max_element() < clip.w;
        inside.then(|| (clip.xy() / clip.w * vec2(0.5, -0.5) + 0.5) * self.size)
    }

    /// The rightward, upward and forward parts of the ray to the picture's top right corner.
    pub fn basis(&self) -> [Vec3; 3] {
        let forward = -self.orbit.outwards();
        let right = forward.cross(Vec3::Y).normalize();
        [right * self.spread.x, right.cross(forward) * self.spread.y, forward]
    }

    pub fn ray(&self, pixel: Vec2) -> Ray {
        let (at, [right, up, forward]) = (pixel / self.size * 2.0 - 1.0, self.basis());
        Ray { origin: self.eye, direction: (forward + right * at.x - up * at.y).normalize() }
    }

    /// The width of a CSS pixel at the target.
    pub fn metres_per_pixel(&self) -> f32 {
        2.0 * self.spread.x * self.orbit.distance / self.size.x
    }

    /// Whether any of a box might be in the picture.
    pub fn sees(&self, Bounds { min, max }: Bounds) -> bool {
        self.sides.iter().all(|plane| {
            let innermost = Vec3::select(plane.xyz().cmpgt(Vec3::ZERO), max, min);
            plane.dot(innermost.extend(1.0)) >= 0.0
        })
    }
}

#[cfg(test)]
mod tests {
    use city::Rect;

    use super::*;

    const SCREENS: [Vec2; 2] = [vec2(1280.0, 720.0), vec2(390.0, 844.0)];

    #[test]
    fn the_ray_through_a_pixel_projects_back_to_it() {
        for size in SCREENS {
            let view = View::new(Orbit::default(), size);
            let pixel = size * vec2(0.8, 0.3);
            let Ray { origin, direction } = view.ray(pixel);
            assert!(view.project(origin + direction * 200.0).unwrap().distance(pixel) < 0.1);
            assert_eq!(view.project(origin - direction * 200.0), None);
        }
    }

    #[test]
    fn a_framed_subject_fills_its_share_of_the_picture_above_the_centre() {
        for (size, height) in SCREENS.into_iter().flat_map(|it| [(it, 2.0), (it, 70.0)]) {
            let subject = Bounds::of(Rect::new(40, -7, 3, 2), height);
            let orbit = Orbit::default().framing(&[subject], size, Vec2::splat(0.5), 30.0);
            let seen =
                subject.corners().map(|it| View::new(orbit, size).project(it).unwrap() / size);
            let low = seen.into_iter().fold(Vec2::MAX, Vec2::min);
            let high = seen.into_iter().fold(Vec2::MIN, Vec2::max);
            assert!(((high - low).max_element() - 0.5).abs() < 0.02, "{low} to {high}");
            assert!(low.midpoint(high).distance(vec2(0.5, 0.44)) < 0.02, "{low} to {high}");
        }
    }

    #[test]
    fn boxes_behind_and_beside_the_camera_are_not_seen() {
        let view = View::new(Orbit { yaw: 0.0, ..Orbit::default() }, SCREENS[0]);
        let sees = |x, z| view.sees(Bounds::of(Rect::new(x, z, 2, 2), 10.0));
        assert_eq!([sees(0, 0), sees(0, 60), sees(40, 0)], [true, false, false]);
    }
}

//! A flight between the street and the air, planned to clear every roof on the way.

use std::f32::consts::FRAC_PI_2;

use city::{CELL_METRES, City};
use diorama::Roofs;
use glam::{Vec3, vec3};

use crate::camera::{Orbit, Shot, ease};

const LANDING_SECONDS: f32 = 7.0;
/// The share of the landing flight that passes before the camera begins to rise.
const DOLLY: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct Hop {
    from: Shot,
    to: Shot,
    seconds: f32,
    progress: f32,
    /// How far it rolls along the street, and the share of its time for which it only does that.
    roll: Vec3,
    wait: f32,
    /// The shares of the way, at the start and at the end, in which it only rises or sinks.
    upright: (f32, f32),
    /// Metres above the straight way, at the middle.
    arch: f32,
}

impl Hop {
    pub fn between(from: Shot, to: Shot, city: &City, roofs: &mut Roofs) -> Self {
        let seconds = 1.5 + (from.orbit.eye().distance(to.orbit.eye()) / 400.0).min(1.5);
        Self::straight(from, to, seconds).planned(city, roofs)
    }

    /// Low along Main St towards the centre, and then up and back to `to`.
    pub fn landing(to: Shot, city: &City, roofs: &mut Roofs) -> Self {
        let northwards = Orbit { yaw: 0.0, pitch: 0.12, distance: 70.0, ..Orbit::default() };
        let from = northwards.seen_from(vec3(CELL_METRES / 2.0, 8.5, 98.0)).into();
        let roll = Vec3::NEG_Z * 48.0;
        Self { roll, wait: DOLLY, ..Self::straight(from, to, LANDING_SECONDS) }.planned(city, roofs)
    }

    fn straight(from: Shot, to: Shot, seconds: f32) -> Self {
        let (roll, upright) = (Vec3::ZERO, (0.0, 0.0));
        Self { from, to, seconds, progress: 0.0, roll, wait: 0.0, upright, arch: 0.0 }
    }

    /// The flattest way that is clear.
    fn planned(self, city: &City, roofs: &mut Roofs) -> Self {
        const SAMPLES: u16 = 400;
        let rises = self.from.orbit.eye().y < self.to.orbit.eye().y;
        let mut ways = [0.0, 20.0, 50.0, 100.0, 200.0, 400.0].into_iter().flat_map(|arch| {
            let low_end = |share: f32| if rises { (share, 0.0) } else { (0.0, share) };
            let uprights = [low_end(0.04), low_end(0.15), low_end(0.3), low_end(0.5), (0.3, 0.3)];
            uprights.map(|upright| Self { upright, arch, ..self })
        });
        let is_clear = |way: &Self| {
            let mut eyes = (1..SAMPLES).map(|it| way.eye(f32::from(it) / f32::from(SAMPLES)));
            eyes.all(|eye| roofs.lowest(city, eye) <= eye.y)
        };
        // None is clear only if one end is under a roof or a tree, where any way is as good.
        ways.find(is_clear).unwrap_or(Self { upright: (0.3, 0.3), ..self })
    }

    /// Whether the camera that circles can take over at any point of it.
    pub fn is_airborne(&self) -> bool {
        self.from.afoot == 0.0 && self.to.afoot == 0.0
    }

    /// Where the camera is after another `dt` seconds; none once it has arrived.
    pub fn advance(&mut self, dt: f32) -> Option<Shot> {
        self.progress += dt / self.seconds;
        let way = self.way(self.progress);
        let mut orbit = self.from.orbit.towards(self.to.orbit, way);
        let eye = self.eye(self.progress);
        // Haze and shadows follow the distance, which must not lag behind the height.
        orbit.distance =
            orbit.distance.max(eye.y.min(self.from.orbit.distance.max(self.to.orbit.distance)));
        let afoot = self.from.afoot + (self.to.afoot - self.from.afoot) * way;
        (self.progress < 1.0).then_some(Shot { afoot, ..orbit.seen_from(eye).into() })
    }

    fn way(&self, progress: f32) -> f32 {
        ease((progress - self.wait) / (1.0 - self.wait))
    }

    fn eye(&self, progress: f32) -> Vec3 {
        let rolled = ((progress / 0.75).min(1.0) * FRAC_PI_2).sin();
        let (from, to) = (self.from.orbit.eye() + self.roll * rolled, self.to.orbit.eye());
        let (way, (first, last)) = (self.way(progress), self.upright);
        let across = ((way - first) / (1.0 - first - last)).clamp(0.0, 1.0);
        let height = from.lerp(to, way).y + self.arch * 4.0 * way * (1.0 - way);
        from.lerp(to, across * across * (3.0 - 2.0 * across)).with_y(height)
    }
}

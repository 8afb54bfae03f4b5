//! The visitor on foot.

use city::City;
use diorama::EYE_HEIGHT;
use glam::{Vec2, Vec3Swizzles, vec2, vec3};

use crate::{
    camera::{Orbit, Shot},
    steps::Step,
};

/// Metres a second, walking and running.
const SPEED: (f32, f32) = (5.0, 10.0);
/// How far down and up one can look, in radians.
const NECK: f32 = 1.3;

#[derive(Debug)]
pub struct Walker {
    at: Vec2,
    velocity: Vec2,
    /// The height of the feet, which takes a moment to follow a kerb.
    feet: f32,
    /// As an [`Orbit`] counts them.
    yaw: f32,
    pitch: f32,
}

impl Walker {
    /// On the pavement nearest to what `orbit` looks at.
    pub fn under(orbit: Orbit, city: &City) -> Option<Self> {
        let (at, ahead) = diorama::pavement(city, orbit.target.xz(), -orbit.outwards().xz())?;
        let (feet, yaw) = (diorama::footing(city, at), (-ahead.x).atan2(-ahead.y));
        Some(Self { at, velocity: Vec2::ZERO, feet, yaw, pitch: -0.1 })
    }

    /// With their eyes where those of `orbit` are, if there is room to stand there.
    pub fn behind(orbit: Orbit, city: &City) -> Option<Self> {
        let (at, pitch) = (orbit.eye().xz(), orbit.pitch.clamp(-NECK, NECK));
        let feet = diorama::footing(city, at);
        let is_afoot = (orbit.eye().y - feet - EYE_HEIGHT).abs() < 1.0;
        is_afoot.then_some(Self { at, velocity: Vec2::ZERO, feet, yaw: orbit.yaw, pitch })
    }

    pub fn advance(&mut self, city: &City, step: Step, dt: f32) {
        self.yaw -= step.look.x;
        self.pitch = (self.pitch + step.look.y).clamp(-NECK, NECK);
        let (sin, cos) = self.yaw.sin_cos();
        let way = vec2(cos, -sin) * step.way.x - vec2(sin, cos) * step.way.y;
        let wanted = way * if step.runs { SPEED.1 } else { SPEED.0 };
        let closing = 1.0 - (-10.0 * dt).exp();
        self.velocity = self.velocity.lerp(wanted, closing);
        if self.velocity.length() > 0.01 {
            self.at = diorama::stride(city, self.at, self.velocity * dt);
        }
        self.feet += (diorama::footing(city, self.at) - self.feet) * closing;
    }

    pub fn shot(&self) -> Shot {
        let orbit = Orbit { yaw: self.yaw, pitch: self.pitch, distance: 60.0, ..Orbit::default() };
        let eye = vec3(self.at.x, self.feet + EYE_HEIGHT, self.at.y);
        Shot { afoot: 1.0, ..orbit.seen_from(eye).into() }
    }

    /// The view from above to go back to.
    pub fn overhead(&self) -> Orbit {
        let target = vec3(self.at.x, 0.0, self.at.y);
        Orbit { target, yaw: self.yaw, pitch: 0.6, distance: 170.0 }
    }
}

//! What moves the camera: the visitor's hand, damped, or a flight.

use glam::{Vec2, vec2};

use crate::{
    camera::{OVERVIEW, Orbit, View, ease},
    gesture::Nudge,
};

/// The camera closes on its goal by a factor of e this many times a second.
const DAMPING: f32 = 11.0;
/// A drift lasts this many seconds, and turns this many radians a second at its fastest.
const DRIFT: (f32, f32) = (12.0, 0.012);
/// A sway goes this many radians to either side, and there and back in this many seconds. A whole
/// circle would pass behind the neighbours.
const SWAY: (f32, f32) = (0.2, 28.0);
const RADIANS_PER_PIXEL: f32 = 0.005;

#[derive(Debug, Default)]
pub struct Rig {
    orbit: Orbit,
    goal: Orbit,
    flight: Option<Flight>,
    /// The seconds of drifting that are left.
    drift: f32,
}

#[derive(Debug)]
struct Flight {
    from: Orbit,
    seconds: f32,
    progress: f32,
}

impl Rig {
    pub fn orbit(&self) -> Orbit {
        self.orbit
    }

    pub fn goal(&self) -> Orbit {
        self.goal
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub fn jump(&mut self, to: Orbit) {
        *self = Self { orbit: to, goal: to, ..Self::default() };
    }

    pub fn ease_to(&mut self, to: Orbit) {
        self.goal = to;
    }

    /// Turns slowly for a while, unless the visitor takes over.
    pub fn drift(&mut self) {
        self.drift = DRIFT.0;
    }

    /// Turns as far as a sway does in the `dt` that follow its first `seconds`.
    pub fn sway(&mut self, seconds: f32, dt: f32) {
        let aside = |seconds: f32| SWAY.0 * (std::f32::consts::TAU * seconds / SWAY.1).sin();
        self.goal.yaw += aside(seconds + dt) - aside(seconds);
    }

    pub fn fly(&mut self, to: Orbit) {
        let seconds = 1.8 + (self.orbit.target.distance(to.target) / 500.0).min(1.4);
        self.flight = Some(Flight { from: self.orbit, seconds, progress: 0.0 });
        (self.goal, self.drift) = (to, 0.0);
    }

    /// Takes the visitor's input, which ends a flight where it is. It zooms out to `farthest`.
    pub fn nudge(&mut self, nudge: Nudge, size: Vec2, farthest: f32) {
        if self.flight.take().is_some() {
            self.goal = self.orbit;
        }
        self.drift = 0.0;
        let goal = self.goal;
        // The ground is foreshortened up the picture, so it must move farther to follow a finger.
        let foreshortening = goal.pitch.sin().max(0.35);
        let metres = nudge.pan * View::new(goal, size).metres_per_pixel();
        self.goal = Orbit {
            yaw: goal.yaw - nudge.turn.x * RADIANS_PER_PIXEL + nudge.twist,
            pitch: goal.pitch + nudge.turn.y * RADIANS_PER_PIXEL,
            distance: (goal.distance * nudge.zoom.exp()).min(farthest),
            ..goal.panned(vec2(-metres.x, metres.y / foreshortening))
        }
        .clamped();
    }

    pub fn advance(&mut self, dt: f32) {
        let Some(flight) = &mut self.flight else {
            self.drift = (self.drift - dt).max(0.0);
            let swell = ease((DRIFT.0 - self.drift) / 1.5) * ease(self.drift / DRIFT.0);
            self.goal.yaw += DRIFT.1 * swell * dt;
            self.orbit = self.orbit.towards(self.goal, 1.0 - (-DAMPING * dt).exp());
            return;
        };
        flight.progress += dt / flight.seconds;
        self.orbit = flight.after(0.0, self.goal);
        if flight.progress >= 1.0 {
            self.jump(self.goal);
        }
    }

    /// Where it will be in `seconds`, if its flight or the visitor's hand keeps on.
    pub fn foresee(&self, seconds: f32) -> Orbit {
        let Some(flight) = &self.flight else {
            // It trails a steady hand by the way that it goes in `1 / DAMPING` of a second. A zoom
            // comes in clicks, and is not expected to go on.
            let ahead = self.orbit.towards(self.goal, DAMPING * seconds);
            return Orbit { yaw: ahead.yaw, target: ahead.target, ..self.goal }.clamped();
        };
        flight.after(seconds, self.goal)
    }
}

impl Flight {
    fn after(&self, seconds: f32, goal: Orbit) -> Orbit {
        let eased = ease(self.progress + seconds / self.seconds);
        let mut orbit = self.from.towards(goal, eased);
        // A long flight pulls back on the way, so that the visitor keeps their bearings.
        let wanted = (self.from.target.distance(goal.target) * 0.7).min(OVERVIEW);
        orbit.distance += (wanted - orbit.distance).max(0.0) * 4.0 * eased * (1.0 - eased);
        orbit.clamped()
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    const SIZE: Vec2 = vec2(1280.0, 720.0);
    const THERE: Orbit =
        Orbit { target: vec3(400.0, 3.0, -90.0), yaw: 2.0, pitch: 0.7, distance: 60.0 };

    fn run(rig: &mut Rig, frames: u32) {
        (0..frames).for_each(|_| rig.advance(1.0 / 60.0));
    }

    #[test]
    fn a_flight_lands_exactly() {
        let mut rig = Rig::default();
        rig.fly(THERE);
        run(&mut rig, 240);
        assert_eq!((rig.orbit(), rig.is_flying()), (THERE, false));
    }

    #[test]
    fn a_touch_stops_a_flight_where_it_is() {
        let mut rig = Rig::default();
        rig.fly(THERE);
        run(&mut rig, 70);
        let midway = rig.orbit().target;
        rig.nudge(Nudge::default(), SIZE, OVERVIEW);
        run(&mut rig, 240);
        assert!(midway.x > 50.0 && rig.orbit().target.distance(midway) < 0.01);
    }

    #[test]
    fn no_input_takes_the_camera_under_the_ground() {
        let mut rig = Rig::default();
        rig.nudge(Nudge { turn: vec2(0.0, -1e4), zoom: -50.0, ..Nudge::default() }, SIZE, OVERVIEW);
        run(&mut rig, 240);
        assert!(View::new(rig.orbit(), SIZE).eye.y > 2.0);
    }

    #[test]
    fn the_ground_follows_a_pan() {
        let (mut rig, pan) = (Rig::default(), vec2(30.0, -20.0));
        let spot = rig.orbit().target;
        rig.nudge(Nudge { pan, ..Nudge::default() }, SIZE, OVERVIEW);
        run(&mut rig, 240);
        assert!(
            View::new(rig.orbit(), SIZE).project(spot).unwrap().distance(SIZE / 2.0 + pan) < 2.0
        );
    }
}

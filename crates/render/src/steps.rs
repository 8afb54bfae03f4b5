//! Turns keys, the mouse and two thumbs into a walker's steps.

use glam::{Vec2, vec2};

/// The CSS pixels that a stick's knob can travel.
const THROW: f32 = 48.0;
const RADIANS_PER_PIXEL: f32 = 0.0026;
/// Radians a second, for a key or a stick pushed all the way.
const TURNING: f32 = 2.0;

/// What the walker is asked to do in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    /// To the right and ahead; no longer than 1.
    pub way: Vec2,
    pub runs: bool,
    /// Radians to the right and down.
    pub look: Vec2,
}

/// A thumb on the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    /// Where it came down.
    pub origin: (f32, f32),
    /// Where it is now, held to within 48 pixels of that.
    pub knob: (f32, f32),
}

impl Stick {
    fn push(self) -> Vec2 {
        (Vec2::from(self.knob) - Vec2::from(self.origin)) / THROW
    }
}

#[derive(Debug, Default)]
pub struct Steps {
    keys: Vec<String>,
    /// The stick that moves and the stick that looks, each with its pointer.
    sticks: [Option<(i32, Stick)>; 2],
    look: Vec2,
}

impl Steps {
    /// Whether the key, named by its place on the keyboard, is one for walking.
    pub fn key_down(&mut self, code: &str) -> bool {
        let bound = press(&mut Step::default(), code, 0.0);
        if bound && !self.keys.iter().any(|held| held == code) {
            self.keys.push(code.to_owned());
        }
        bound
    }

    pub fn key_up(&mut self, code: &str) {
        self.keys.retain(|held| held != code);
    }

    pub fn look(&mut self, pixels: Vec2) {
        self.look += pixels * RADIANS_PER_PIXEL;
    }

    /// A thumb takes the stick on its half of a canvas `width` wide.
    pub fn touch(&mut self, id: i32, at: Vec2, width: f32) {
        let stick = Stick { origin: at.into(), knob: at.into() };
        self.sticks[usize::from(at.x > width / 2.0)].get_or_insert((id, stick));
    }

    pub fn slide(&mut self, id: i32, to: Vec2) {
        for (_, stick) in self.sticks.iter_mut().flatten().filter(|it| it.0 == id) {
            let origin = Vec2::from(stick.origin);
            stick.knob = (origin + (to - origin).clamp_length_max(THROW)).into();
        }
    }

    pub fn lift(&mut self, id: i32) {
        self.sticks = self.sticks.map(|stick| stick.filter(|it| it.0 != id));
    }

    pub fn sticks(&self) -> [Option<Stick>; 2] {
        self.sticks.map(|stick| Some(stick?.1))
    }

    /// What the visitor did in the last `dt` seconds.
    pub fn take(&mut self, dt: f32) -> Step {
        let [left, right] = self.sticks().map(|stick| stick.map_or(Vec2::ZERO, Stick::push));
        // Squared, so that a small push aims finely.
        let turn = right * right.length() * vec2(1.0, 0.6) * TURNING * dt;
        let look = std::mem::take(&mut self.look) + turn;
        let mut step = Step { way: vec2(left.x, -left.y), runs: false, look };
        self.keys.iter().for_each(|code| _ = press(&mut step, code, dt));
        Step { way: step.way.clamp_length_max(1.0), ..step }
    }
}

fn press(step: &mut Step, code: &str, dt: f32) -> bool {
    match code {
        "KeyW" | "ArrowUp" => step.way.y += 1.0,
        "KeyS" | "ArrowDown" => step.way.y -= 1.0,
        "KeyA" => step.way.x -= 1.0,
        "KeyD" => step.way.x += 1.0,
        // The arrows turn, so that they are enough without a mouse.
        "KeyQ" | "ArrowLeft" => step.look.x -= TURNING * dt,
        "KeyE" | "ArrowRight" => step.look.x += TURNING * dt,
        "KeyR" => step.look.y -= TURNING * dt / 2.0,
        "KeyV" => step.look.y += TURNING * dt / 2.0,
        "ShiftLeft" | "ShiftRight" => step.runs = true,
        _ => return false,
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_left_thumb_moves_and_the_right_looks_until_they_lift() {
        let mut steps = Steps::default();
        steps.touch(7, vec2(80.0, 600.0), 390.0);
        steps.touch(8, vec2(300.0, 600.0), 390.0);
        steps.slide(7, vec2(80.0, 100.0));
        steps.slide(8, vec2(380.0, 600.0));
        assert_eq!(steps.take(0.5), Step { way: Vec2::Y, runs: false, look: Vec2::X });
        [7, 8].into_iter().for_each(|id| steps.lift(id));
        assert_eq!((steps.take(0.5), steps.sticks()), (Step::default(), [None; 2]));
    }

    #[test]
    fn two_keys_are_no_faster_than_one() {
        let mut steps = Steps::default();
        assert!(steps.key_down("KeyW") && steps.key_down("KeyD") && !steps.key_down("Tab"));
        assert!((steps.take(0.1).way.length() - 1.0).abs() < 1e-6);
    }
}

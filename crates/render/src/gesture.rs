//! Turns pointers, the wheel and keys into nudges of the camera, and tells a click from a drag.

use glam::{Vec2, vec2};

/// A pointer that travels fewer CSS pixels than this has clicked.
const SLOP: f32 = 6.0;
/// The pixels a second that a held key is worth.
const KEY_SPEED: f32 = 420.0;

/// Movement asked for since the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Nudge {
    /// CSS pixels dragged round the target.
    pub turn: Vec2,
    /// CSS pixels by which the ground was dragged.
    pub pan: Vec2,
    /// Radians by which the ground was turned clockwise.
    pub twist: f32,
    /// The logarithm of the change in distance.
    pub zoom: f32,
}

#[derive(Debug)]
struct Pointer {
    id: i32,
    at: Vec2,
    travelled: f32,
}

#[derive(Debug, Default)]
pub struct Gestures {
    pointers: Vec<Pointer>,
    /// Each held key, and whether a frame has seen it.
    keys: Vec<(String, bool)>,
    nudge: Option<Nudge>,
    click: Option<Vec2>,
}

impl Gestures {
    fn nudge(&mut self) -> &mut Nudge {
        self.nudge.get_or_insert_default()
    }

    pub fn press(&mut self, id: i32, at: Vec2, may_click: bool) {
        self.cancel(id);
        self.pointers.push(Pointer { id, at, travelled: 0.0 });
        if !may_click || self.pointers.len() > 1 {
            self.pointers.iter_mut().for_each(|pointer| pointer.travelled = SLOP);
        }
        self.nudge();
    }

    /// One pointer turns the model, or drags it if `pans`. Two drag, pinch and twist it.
    pub fn drag(&mut self, id: i32, to: Vec2, pans: bool) {
        let other = self.pointers.iter().find(|it| it.id != id).map(|it| it.at);
        let Some(pointer) = self.pointers.iter_mut().find(|it| it.id == id) else { return };
        let from = std::mem::replace(&mut pointer.at, to);
        pointer.travelled += from.distance(to);
        let nudge = self.nudge();
        match other {
            Some(other) if other.distance(from).min(other.distance(to)) > 1.0 => {
                nudge.pan += (to - from) / 2.0;
                nudge.zoom += (other.distance(from) / other.distance(to)).ln();
                nudge.twist += (from - other).angle_to(to - other);
            }
            Some(_) => {}
            None if pans => nudge.pan += to - from,
            None => nudge.turn += to - from,
        }
    }

    pub fn release(&mut self, id: i32) {
        let still = self.pointers.iter().find(|it| it.id == id && it.travelled < SLOP);
        self.click = still.map(|pointer| pointer.at).or(self.click);
        self.cancel(id);
    }

    pub fn cancel(&mut self, id: i32) {
        self.pointers.retain(|pointer| pointer.id != id);
    }

    pub fn scroll(&mut self, pixels: f32) {
        self.nudge().zoom += pixels.clamp(-300.0, 300.0) * 0.0016;
    }

    /// Whether the key, named by its place on the keyboard, moves the camera.
    pub fn key_down(&mut self, code: &str) -> bool {
        let bound = steer(&mut Nudge::default(), code, 0.0);
        if bound && !self.keys.iter().any(|(held, _)| held == code) {
            self.keys.push((code.to_owned(), false));
        }
        bound
    }

    pub fn key_up(&mut self, code: &str) {
        let Some(index) = self.keys.iter().position(|(held, _)| held == code) else { return };
        // A tap that fell between two frames still counts.
        if let (_, false) = self.keys.remove(index) {
            steer(self.nudge(), code, KEY_SPEED * 0.1);
        }
    }

    /// Keys released while the canvas has no focus would otherwise stay down for ever.
    pub fn blur(&mut self) {
        self.keys.clear();
    }

    /// What the visitor did in the last `dt` seconds, if anything.
    pub fn take_nudge(&mut self, dt: f32) -> Option<Nudge> {
        for (code, seen) in &mut self.keys {
            *seen = true;
            steer(self.nudge.get_or_insert_default(), code, KEY_SPEED * dt);
        }
        self.nudge.take()
    }

    pub fn take_click(&mut self) -> Option<Vec2> {
        self.click.take()
    }
}

fn steer(nudge: &mut Nudge, code: &str, pixels: f32) -> bool {
    match code {
        "ArrowLeft" | "KeyA" => nudge.pan += vec2(pixels, 0.0),
        "ArrowRight" | "KeyD" => nudge.pan -= vec2(pixels, 0.0),
        "ArrowUp" | "KeyW" => nudge.pan += vec2(0.0, pixels),
        "ArrowDown" | "KeyS" => nudge.pan -= vec2(0.0, pixels),
        "KeyQ" => nudge.turn.x += pixels * 0.6,
        "KeyE" => nudge.turn.x -= pixels * 0.6,
        "KeyR" => nudge.turn.y += pixels * 0.4,
        "KeyV" => nudge.turn.y -= pixels * 0.4,
        "Equal" | "NumpadAdd" => nudge.zoom -= pixels * 0.003,
        "Minus" | "NumpadSubtract" => nudge.zoom += pixels * 0.003,
        _ => return false,
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tremble_is_a_click_and_a_drag_that_returns_is_not() {
        for (reach, clicks) in [(2.0, true), (40.0, false)] {
            let mut gestures = Gestures::default();
            gestures.press(1, Vec2::ZERO, true);
            gestures.drag(1, Vec2::X * reach, false);
            gestures.drag(1, Vec2::ZERO, false);
            gestures.release(1);
            assert_eq!(gestures.take_click().is_some(), clicks);
        }
    }

    #[test]
    fn spreading_two_fingers_to_twice_the_gap_halves_the_distance() {
        let mut gestures = Gestures::default();
        gestures.press(1, vec2(100.0, 100.0), true);
        gestures.press(2, vec2(200.0, 100.0), true);
        gestures.drag(2, vec2(300.0, 100.0), false);
        [1, 2].into_iter().for_each(|id| gestures.release(id));
        assert!((gestures.take_nudge(0.0).unwrap().zoom.exp() - 0.5).abs() < 1e-6);
        assert_eq!(gestures.take_click(), None);
    }

    #[test]
    fn a_key_tapped_between_frames_moves_the_camera_once() {
        let mut gestures = Gestures::default();
        assert!(gestures.key_down("ArrowLeft") && !gestures.key_down("Tab"));
        gestures.key_up("ArrowLeft");
        assert!(gestures.take_nudge(0.016).unwrap().pan.x > 0.0);
        assert_eq!(gestures.take_nudge(0.016), None);
    }
}

//! Falling rain and snow: one draw call, with a triangle for each drop and no buffer.

use glam::vec2;
use three_d::{Context, Viewport};

use super::{
    Frame, OVERLAY, Tally,
    shader::{Shader, source},
};
use crate::{Error, prefers_calm};

/// In the hardest rain or snow.
pub const DROPS: u32 = 9000;
/// How far someone on foot sees them, in metres.
const ON_FOOT: f32 = 14.0;

pub struct Downpour(Shader);

impl Downpour {
    pub fn new(context: &Context) -> Result<Self, Error> {
        Shader::new(context, source!("drop.vert"), source!("drop.frag")).map(Self)
    }

    pub fn draw(&self, frame: &Frame, viewport: Viewport, tally: &mut Tally) {
        let (air, view) = (frame.outlook.air(), frame.view);
        let drops = ((air.rain + air.snow).min(1.0) * DROPS as f32) as u32;
        if drops == 0 {
            return;
        }
        let depth = view.orbit.distance * 0.4 * (1.0 - view.afoot) + ON_FOOT * view.afoot;
        self.0
            .set("depth", depth)
            .set("snowy", air.snow / (air.rain + air.snow))
            .set("fallen", if prefers_calm() { 0.0 } else { frame.clock() })
            .set("pixel", vec2(2.0, 2.0) / frame.pixels.as_vec2());
        self.0.triangles(drops, OVERLAY, viewport, tally);
    }
}

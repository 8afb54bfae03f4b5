//! Trunks, lamp posts and low boughs. They are round, so a walker glances off them.

use glam::{Vec2, Vec3Swizzles};

use super::{EYE_HEIGHT, KNEE};
use crate::{Bounds, Part, Surface};

/// How near a walker comes to one. It leaves room to pass between a lamp and a wall.
const SHOULDER: f32 = 0.3;
/// Anything wider is no post.
pub const WIDEST: f32 = 1.2;

#[derive(Clone, Copy, Debug)]
pub struct Post {
    centre: Vec2,
    /// With the walker's shoulder.
    radius: f32,
}

impl Post {
    pub fn of(part: &Part) -> Option<Self> {
        let Bounds { min, max } = Bounds::round(part);
        let axes = part.transform.matrix3;
        let width = axes.x_axis.length().max(axes.z_axis.length());
        let is_upright = min.y < KNEE && (max - min).xz().max_element() < WIDEST;
        let radius = match part.material.surface {
            // The road roller is long gone.
            _ if part.gone.is_finite() => return None,
            _ if max.y < EYE_HEIGHT || min.y > EYE_HEIGHT => return None,
            Surface::Foliage => width * 0.4,
            _ if is_upright => width * 0.5,
            _ => return None,
        };
        Some(Self { centre: min.midpoint(max).xz(), radius: radius + SHOULDER })
    }

    pub fn touches(self, walker: Vec2) -> bool {
        self.centre.distance(walker) < self.radius
    }

    /// Where someone who steps to `to` ends up, if it is in their way: beside it, on the side that
    /// they were nearer to, and then on the other.
    pub fn ways_round(self, from: Vec2, to: Vec2) -> [Vec2; 2] {
        let towards = (self.centre - from).normalize_or(Vec2::X);
        let side = towards.perp() * towards.perp_dot(to - from).signum() * from.distance(to);
        [side, -side].map(|side| {
            self.centre + (from + side - self.centre).normalize_or(Vec2::X) * (self.radius + 0.01)
        })
    }
}

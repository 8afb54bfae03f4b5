//! One link of the heat map: a wash of colour over a road, which shines by its own light.

use city::{Rect, traffic::Ratio};
use diorama::{Bounds, Surface, traffic::heat_colour};
use glam::{Vec3, Vec3Swizzles};

use super::{
    Spot,
    patterns::{smoothstep, stripes},
};

/// It covers the pavements too, and stops below the cars.
pub(super) const DEPTH: f32 = 0.3;

pub struct Heat {
    pub cells: Rect,
    pub ratio: Ratio,
    bounds: Bounds,
    tint: Vec3,
}

impl Heat {
    pub fn new(cells: Rect, ratio: Ratio) -> Self {
        Self { cells, ratio, bounds: Bounds::of(cells, 0.0), tint: heat_colour(ratio).linear() }
    }

    pub(super) fn wash(&self, lit: Vec3, spot: &Spot) -> Vec3 {
        let is_wet = matches!(spot.skin.part.material.surface, Surface::Water | Surface::Shallows);
        let gap = self.bounds.gap(spot.world.xz()).length_squared().sqrt();
        match (gap == 0.0 && !is_wet, self.ratio >= Ratio::JAMMED) {
            (true, true) => {
                let hatching =
                    stripes(spot.world.x + spot.world.z, 7.0, 0.36, spot.blur().max_element());
                lit.lerp(self.tint * (1.0 - 0.55 * hatching), 0.92)
            }
            (true, false) => lit.lerp(self.tint * 0.95, 0.88),
            (false, true) => lit.lerp(self.tint, 0.55 * (1.0 - smoothstep(0.0, 13.0, gap))),
            (false, false) => lit,
        }
    }
}

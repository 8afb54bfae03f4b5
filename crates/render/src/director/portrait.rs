//! Choosing the view in which a building is shown.

use city::{City, Rect};
use diorama::{Bounds, Roofs, Sitter};
use glam::Vec2;

use crate::camera::Orbit;

/// Shares of the distance at which a building fits best, each with its flaw. Nearer gets in front
/// of a neighbour, and farther gets over one.
const DISTANCES: [(f32, f32); 3] = [(1.0, 0.0), (0.72, 0.6), (1.4, 0.7)];
/// The metres that a camera keeps from a wall when it is down among the buildings, and the flaw of
/// being there, where it cannot circle without first rising.
const PERCH: (f32, f32) = (3.0, 0.4);

/// The view of a lot that has the fewest flaws.
pub fn portrait(city: &City, roofs: &mut Roofs, lot: Rect, height: f32, size: Vec2) -> Orbit {
    let (sitter, bounds) = (Sitter::new(city, lot, height), Bounds::of(lot, height));
    let mut angles: Vec<_> = sitter.angles().collect();
    angles.sort_by(|a, b| a.flaws.total_cmp(&b.flaws));
    let mut best = (f32::INFINITY, Orbit::default());
    for angle in angles {
        if angle.flaws >= best.0 {
            break;
        }
        let fitted = Orbit::portrait(bounds, angle.outwards, size);
        for (share, flaw) in DISTANCES {
            let orbit = Orbit { distance: fitted.distance * share, ..fitted }.clamped();
            let eye = orbit.eye();
            let mut flaws = angle.flaws + flaw + sitter.hidden_from(eye);
            if flaws < best.0 && roofs.berth(city, eye) > eye.y {
                // A building that it would be in is no reason to have no view at all.
                flaws += if roofs.room(city, eye) < PERCH.0 { 100.0 } else { PERCH.1 };
            }
            if flaws < best.0 {
                best = (flaws, orbit);
            }
        }
    }
    best.1.raised_to(roofs.lowest(city, best.1.eye()))
}

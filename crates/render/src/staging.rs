//! Chooses the chunks for a frame, and their detail, within a budget of triangles.

use std::{collections::BTreeMap, sync::Arc};

use city::City;
use diorama::{Bounds, Chunk, Detail, Diorama, Mesh, Shape, Square};
use glam::{Vec2, Vec3Swizzles, vec3};

use crate::camera::View;

/// Each detail, the distance up to which it is worth having, and the share of the triangles that
/// may be spent by the time it ends.
const LEVELS: [(Detail, f32, f32); 3] =
    [(Detail::Near, 480.0, 0.5), (Detail::Middle, 950.0, 0.72), (Detail::Far, f32::INFINITY, 1.0)];
/// About this many parts are built in a frame; the other chunks wait for the next.
const PARTS_PER_FRAME: usize = 16_000;
/// How far beyond its square a chunk's fields, lots and shadows may show, and how high its towers.
const OVERHANG: (f32, f32) = (45.0, 80.0);

/// What to draw.
#[derive(Default)]
pub struct Stage {
    /// By detail, and in the order of the map, which a moving camera does not shuffle.
    pub chunks: [Vec<Arc<Chunk>>; 3],
    /// Whether each detail is near enough for its shadows to be seen.
    pub casts_shadows: [bool; 3],
    /// The distance at which haze must hide everything.
    pub reach: f32,
    /// The chunks that are missing or out of date.
    pub pending: u32,
}

pub struct Stagehand {
    budget: u32,
    /// The triangles of each shape at each detail, over every pass that draws it.
    weights: [Vec<u32>; 3],
    /// The triangles of the chunks that have been weighed.
    weighed: BTreeMap<(Square, Detail), (Arc<Chunk>, u32)>,
}

impl Stagehand {
    pub fn new(budget: u32) -> Self {
        let weights = LEVELS.map(|(detail, ..)| {
            let passes =
                |shape: Shape| if shape.is_flat() || detail == Detail::Far { 1 } else { 2 };
            let weigh = |&shape| Mesh::of(shape, detail).triangles.len() as u32 * passes(shape);
            Shape::ALL.iter().map(weigh).collect()
        });
        Self { budget, weights, weighed: BTreeMap::new() }
    }

    pub fn stage(&mut self, diorama: &mut Diorama, city: &City, view: &View, now: f64) -> Stage {
        diorama.catch_up(city);
        let mut stage = Stage { reach: view.reach(), ..Stage::default() };
        let (mut chosen, mut level, mut spent, mut built) = (BTreeMap::new(), 0, 0, 0);
        'squares: for (distance, square) in in_sight(view) {
            loop {
                let Some(&(detail, range, share)) = LEVELS.get(level) else {
                    // The haze closes in rather than show where the triangles ran out.
                    stage.reach = distance;
                    break 'squares;
                };
                if distance > range {
                    level += 1;
                    continue;
                }
                let mut found = diorama.ready(square, detail, now).map(|chunk| (detail, chunk));
                if found.is_none() && built < PARTS_PER_FRAME {
                    let chunk = diorama.chunk(city, square, detail, now);
                    // A distant chunk keeps few parts, but most were made before being left out.
                    built += chunk.parts.len().max(600);
                    found = Some((detail, chunk));
                }
                stage.pending += u32::from(found.is_none());
                let Some((detail, chunk)) = found.or_else(|| diorama.stand_in(square, detail))
                else {
                    break;
                };
                let total = spent + self.weigh(square, detail, &chunk);
                if total as f32 <= self.budget as f32 * share {
                    spent = total;
                    chosen.insert((square, detail), chunk);
                    break;
                }
                level += 1;
            }
        }
        if built > 0 {
            let wanted = |square, detail: Detail| {
                distance(view, square) < LEVELS[detail as usize].1.min(view.reach()) * 1.3
            };
            diorama.retain(wanted);
            self.weighed.retain(|&(square, detail), _| wanted(square, detail));
        }
        for ((_, detail), chunk) in chosen {
            stage.chunks[detail as usize].push(chunk);
        }
        stage.casts_shadows = [true, true, false];
        stage
    }

    fn weigh(&mut self, square: Square, detail: Detail, chunk: &Arc<Chunk>) -> u32 {
        match self.weighed.get(&(square, detail)) {
            Some((same, triangles)) if Arc::ptr_eq(same, chunk) => *triangles,
            _ => {
                let weights = &self.weights[detail as usize];
                let triangles = chunk.parts.iter().map(|part| weights[part.shape as usize]).sum();
                self.weighed.insert((square, detail), (chunk.clone(), triangles));
                triangles
            }
        }
    }
}

/// From the eye to the nearest ground in a square.
fn distance(view: &View, square: Square) -> f32 {
    let across = ((square.centre() - view.eye.xz()).abs() - Square::METRES / 2.0).max(Vec2::ZERO);
    across.extend(view.eye.y).length()
}

/// The squares that may show, nearest first.
fn in_sight(view: &View) -> Vec<(f32, Square)> {
    let [first, last] = [-1.0, 1.0].map(|sign| Square::at(view.eye.xz() + sign * view.reach()));
    let shows = |&(distance, square): &(f32, Square)| {
        let (centre, half) = (square.centre(), Square::METRES / 2.0 + OVERHANG.0);
        let (min, max) = (centre - half, centre + half + OVERHANG.0 / 2.0);
        let bounds = Bounds { min: vec3(min.x, 0.0, min.y), max: vec3(max.x, OVERHANG.1, max.y) };
        distance < view.reach() && view.sees(bounds)
    };
    let mut squares: Vec<_> = (first.z..=last.z)
        .flat_map(|z| (first.x..=last.x).map(move |x| Square { x, z }))
        .map(|square| (distance(view, square), square))
        .filter(shows)
        .collect();
    squares.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    squares
}

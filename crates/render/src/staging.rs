//! Chooses the chunks for a frame, and their detail, within a budget of triangles.

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
};

use city::City;
use diorama::{Bounds, Chunk, Detail, Diorama, Mesh, Shape, Square};
use glam::{Vec2, Vec3Swizzles, vec3};

use crate::{Quality, camera::View};

/// A band of distance from the camera, in which chunks are all drawn alike.
pub struct Ring {
    pub detail: Detail,
    pub casts_shadows: bool,
    /// It ends at this many metres, or sooner if this share of the triangles is spent by then.
    range: f32,
    share: f32,
}

pub const RINGS: [Ring; 4] = [
    Ring { detail: Detail::Near, casts_shadows: true, range: 420.0, share: 0.48 },
    Ring { detail: Detail::Middle, casts_shadows: true, range: 900.0, share: 0.62 },
    Ring { detail: Detail::Far, casts_shadows: true, range: 1800.0, share: 0.72 },
    Ring { detail: Detail::Distant, casts_shadows: false, range: f32::INFINITY, share: 1.0 },
];

/// About this many parts are built in a frame; the other chunks wait for the next.
const PARTS_PER_FRAME: usize = 20_000;
/// What a chunk counts as at least: a distant one makes many parts only to leave them out.
const PARTS_PER_CHUNK: usize = 600;
/// How far beyond its square a chunk's fields, lots and shadows may show.
const OVERHANG: f32 = 40.0;
/// The height of the tallest tower that is sure to be drawn when its foot is out of the picture.
const SKYLINE: f32 = 70.0;

/// What to draw.
#[derive(Default)]
pub struct Stage {
    /// By ring, and in the order of the map, which a moving camera does not shuffle.
    pub chunks: [Vec<Arc<Chunk>>; RINGS.len()],
    /// The distance at which haze must hide everything.
    pub reach: f32,
    /// The chunks that are missing or out of date.
    pub pending: u32,
}

pub struct Stagehand {
    quality: Quality,
    /// For each ring, the triangles of each shape over every pass that draws it.
    weights: [Vec<u32>; RINGS.len()],
    /// The triangles of a chunk in a ring.
    weighed: BTreeMap<(Square, usize), (Weak<Chunk>, u32)>,
}

impl Stagehand {
    pub fn new(quality: Quality) -> Self {
        let weights = RINGS.map(|ring| {
            let passes = |shape: Shape| 1 + u32::from(ring.casts_shadows && !shape.is_flat());
            let weigh = |&it| Mesh::of(it, ring.detail).triangles.len() as u32 * passes(it);
            Shape::ALL.iter().map(weigh).collect()
        });
        Self { quality, weights, weighed: BTreeMap::new() }
    }

    pub fn stage(&mut self, diorama: &mut Diorama, city: &City, view: &View, now: f64) -> Stage {
        diorama.catch_up(city);
        let mut stage = Stage { reach: view.reach(), ..Stage::default() };
        let mut chosen = BTreeMap::new();
        let (mut squares, mut spent, mut built) = (in_sight(view).into_iter().peekable(), 0, 0);
        for (index, ring) in RINGS.iter().enumerate() {
            let range = ring.range * self.quality.keenness();
            while let Some(&(_, square)) = squares.peek().filter(|it| it.0 <= range) {
                let mut chunk = diorama.ready(square, ring.detail, now);
                if chunk.is_none() && built < PARTS_PER_FRAME {
                    let fresh = chunk.insert(diorama.chunk(city, square, ring.detail, now));
                    built += fresh.parts.len().max(PARTS_PER_CHUNK);
                }
                stage.pending += u32::from(chunk.is_none());
                if let Some(chunk) = chunk.or_else(|| diorama.stand_in(square, ring.detail)) {
                    let total = spent + self.weigh(square, index, &chunk);
                    if total as f32 > self.quality.triangles() as f32 * ring.share {
                        break;
                    }
                    spent = total;
                    chosen.insert((square, index), chunk);
                }
                squares.next();
            }
        }
        if let Some((distance, _)) = squares.next() {
            // The haze closes in rather than show where the triangles ran out.
            stage.reach = distance;
        }
        if built > 0 {
            self.forget_the_distant(diorama, view);
        }
        chosen.into_iter().for_each(|((_, ring), chunk)| stage.chunks[ring].push(chunk));
        stage
    }

    fn weigh(&mut self, square: Square, ring: usize, chunk: &Arc<Chunk>) -> u32 {
        let (known, triangles) = self.weighed.entry((square, ring)).or_default();
        if known.as_ptr() != Arc::as_ptr(chunk) {
            *known = Arc::downgrade(chunk);
            *triangles = chunk.parts.iter().map(|it| self.weights[ring][it.shape as usize]).sum();
        }
        *triangles
    }

    /// Keeps memory bounded however far the camera roams.
    fn forget_the_distant(&mut self, diorama: &mut Diorama, view: &View) {
        diorama.retain(|square, detail| {
            let distance = distance(view, square) / 1.2;
            distance < view.reach()
                && RINGS.iter().any(|it| it.detail == detail && distance < it.range)
        });
        self.weighed.retain(|_, (chunk, _)| chunk.strong_count() > 0);
    }
}

/// From the eye to the nearest ground in a square.
fn distance(view: &View, square: Square) -> f32 {
    let across = ((square.centre() - view.eye.xz()).abs() - Square::METRES / 2.0).max(Vec2::ZERO);
    across.extend(view.eye.y).length()
}

/// The squares that may show, nearest first.
fn in_sight(view: &View) -> Vec<(f32, Square)> {
    let (min, max) = view.footprint();
    let [first, last] = [min - 2.0 * OVERHANG, max + OVERHANG].map(Square::at);
    let shows = |&(distance, square): &(f32, Square)| {
        let (centre, half) = (square.centre(), Square::METRES / 2.0 + OVERHANG);
        let (min, max) = (centre - half, centre + half + OVERHANG / 2.0);
        let bounds = Bounds { min: vec3(min.x, 0.0, min.y), max: vec3(max.x, SKYLINE, max.y) };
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

#[cfg(test)]
mod tests {
    use city::{PetitionId, Planner, sample::Samples};
    use glam::vec2;

    use super::*;
    use crate::camera::Orbit;

    fn grown(buildings: u32) -> Planner {
        let mut planner = Planner::founded(0.0);
        let mut samples = Samples::new(1, &planner);
        while planner.city().census().buildings < buildings {
            let (_, permit) = samples.next(&planner);
            planner.grant(PetitionId(planner.city().version()), &permit, &[], 0.0);
        }
        planner
    }

    #[test]
    fn every_shape_in_every_ring_keeps_to_the_budget_of_draw_calls() {
        /// The sky, the blur, two of bloom and the grade.
        const SCREEN_PASSES: usize = 5;
        let solids = Shape::ALL.iter().filter(|shape| !shape.is_flat()).count();
        let calls = RINGS.map(|ring| Shape::ALL.len() + solids * usize::from(ring.casts_shadows));
        assert!(calls.iter().sum::<usize>() + SCREEN_PASSES <= 150);
    }

    #[test]
    fn a_city_of_ten_thousand_shows_whole_from_the_farthest_view() {
        let planner = grown(10_000);
        let (city, mut diorama) = (planner.city(), Diorama::default());
        let (bounds, mut stagehand) =
            (Bounds::of(city.bounds(), 0.0), Stagehand::new(Quality::Low));
        for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0)] {
            let (target, distance) = (bounds.centre(), Orbit::farthest(bounds));
            let view = View::new(Orbit { target, distance, yaw: 0.0, pitch: 1.45 }, size);
            let mut frames = (0..200).map(|_| stagehand.stage(&mut diorama, city, &view, 1e3));
            let stage = frames.find(|stage| stage.pending == 0).unwrap();
            for corner in bounds.corners() {
                assert!(view.project(corner).is_some(), "{corner} is out of the picture");
                assert!(corner.distance(view.eye) < stage.reach, "{corner} is lost in haze");
            }
        }
    }

    #[test]
    fn every_view_of_a_city_fills_in_and_keeps_to_the_budget() {
        let planner = grown(800);
        let city = planner.city();
        let (mut diorama, mut stagehand) = (Diorama::default(), Stagehand::new(Quality::Low));
        for (pitch, distance) in [(0.12, 30.0), (0.5, 300.0), (0.2, 950.0), (1.4, 950.0)] {
            let view =
                View::new(Orbit { pitch, distance, ..Orbit::default() }, vec2(1280.0, 720.0));
            let mut frames = (0..60).map(|_| stagehand.stage(&mut diorama, city, &view, 1e3));
            let stage = frames.find(|stage| stage.pending == 0).unwrap();
            let rings = stage.chunks.iter().zip(&stagehand.weights);
            let triangles = rings.flat_map(|(chunks, weights)| {
                chunks.iter().flat_map(|it| &it.parts).map(|part| weights[part.shape as usize])
            });
            assert!((1..=Quality::Low.triangles()).contains(&triangles.sum()));
            assert!(stage.reach > distance * 1.3, "haze at {} m hides the target", stage.reach);
        }
    }
}

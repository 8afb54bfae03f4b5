//! Chooses the chunks for a frame, and their detail, within a budget of triangles.

use std::sync::Arc;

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

/// Chunks that have fallen far behind are forgotten each time that this many have been built.
const TURNOVER: u32 = 48;
/// How far beyond its square a chunk's fields, lots and shadows may show.
const OVERHANG: f32 = 40.0;
/// The height of the tallest tower that is sure to be drawn when its foot is out of the picture.
const SKYLINE: f32 = 170.0;
/// Squares this near are drawn even behind the camera, for the shadows that they cast before it.
const AT_HAND: f32 = 70.0;

/// What to draw.
#[derive(Default)]
pub struct Stage {
    /// By ring, nearest first.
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
    /// Chunks built since the distant ones were last forgotten.
    built: u32,
    /// Whether the last frame had nothing at all for some square.
    had_holes: bool,
    /// Whether the next frame builds only for such squares.
    mends: bool,
}

impl Stagehand {
    pub fn new(quality: Quality) -> Self {
        let weights = RINGS.map(|ring| {
            let passes = |shape: Shape| 1 + u32::from(ring.casts_shadows && !shape.is_flat());
            let weigh = |&it| Mesh::of(it, ring.detail).triangles.len() as u32 * passes(it);
            Shape::ALL.iter().map(weigh).collect()
        });
        Self { quality, weights, built: 0, had_holes: false, mends: false }
    }

    /// Gives the next frame to any holes. In a city that keeps changing, the nearer chunks would
    /// take every frame.
    pub fn mend(&mut self) {
        self.mends = self.had_holes;
    }

    /// Builds one missing chunk, and more while `has_time`; the others wait for the next frame.
    pub fn stage(
        &mut self,
        diorama: &mut Diorama,
        city: &City,
        view: &View,
        now: f64,
        has_time: &dyn Fn() -> bool,
    ) -> Stage {
        diorama.catch_up(city);
        let mut stage = Stage { reach: view.reach(), ..Stage::default() };
        let (mut squares, mut spent, mut may_build) =
            (in_sight(view).into_iter().peekable(), 0, true);
        let mends = std::mem::take(&mut self.mends);
        self.had_holes = false;
        for (index, ring) in RINGS.iter().enumerate() {
            // A wide lens makes everything smaller.
            let range = ring.range * self.quality.keenness() * (1.0 - 0.5 * view.afoot);
            let affordable = (self.quality.triangles() as f32 * ring.share) as u32;
            while let Some(&(_, square)) = squares.peek().filter(|it| it.0 <= range) {
                let mut chunk = diorama.ready(square, ring.detail, now);
                let stand_in = chunk.clone().or_else(|| diorama.stand_in(square, ring.detail));
                if chunk.is_none() && may_build && !(mends && stand_in.is_some()) {
                    chunk = Some(diorama.chunk(city, square, ring.detail, now));
                    self.built += 1;
                    may_build = has_time();
                }
                stage.pending += u32::from(chunk.is_none());
                let chunk = chunk.or(stand_in);
                // A frame of mending is followed by an ordinary one.
                self.had_holes |= chunk.is_none() && !mends;
                if let Some(chunk) = chunk {
                    let weights = chunk.counts.iter().zip(&self.weights[index]);
                    let total = weights.fold(spent, |sum, (count, weight)| sum + count * weight);
                    if total > affordable {
                        break;
                    }
                    spent = total;
                    stage.chunks[index].push(chunk);
                }
                squares.next();
            }
        }
        if let Some((distance, _)) = squares.next() {
            // The haze closes in rather than show where the triangles ran out.
            stage.reach = distance;
        }
        if self.built >= TURNOVER {
            self.built = 0;
            forget_the_distant(diorama, view);
        }
        stage
    }
}

/// Keeps memory bounded however far the camera roams.
fn forget_the_distant(diorama: &mut Diorama, view: &View) {
    diorama.retain(|square, detail| {
        distance(view, square) / 1.2 < view.reach().min(RINGS[detail as usize].range)
    });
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
        distance < view.reach() && (distance < AT_HAND || view.sees(bounds))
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

    use glam::vec2;

    use super::*;
    use crate::{camera::Orbit, samples::grown};

    #[test]
    fn going_back_in_time_shows_what_a_newcomer_would_see() {
        let (city, view) = (grown(200), View::new(Orbit::default(), vec2(1280.0, 720.0)));
        let earlier = City::fold(city.log()[..60].iter().cloned()).unwrap();
        let stage = |diorama: &mut Diorama, city, now| {
            Stagehand::new(Quality::Low).stage(diorama, city, &view, now, &|| true).chunks
        };
        let mut used = Diorama::default();
        for (city, now) in [(&city, 1e3), (&city, 4.0), (&earlier, 4.0)] {
            assert!(stage(&mut used, city, now) == stage(&mut Diorama::default(), city, now));
        }
    }

    #[test]
    fn a_diorama_that_is_wound_to_and_fro_shows_what_a_newcomer_would_see() {
        let view = View::new(Orbit { distance: 900.0, ..Orbit::default() }, vec2(1280.0, 720.0));
        let stage = |diorama: &mut Diorama, city: &City| {
            Stagehand::new(Quality::Low).stage(diorama, city, &view, 1e3, &|| true).chunks
        };
        let (whole, mut used, mut dice) = (grown(600), Diorama::default(), city::Dice::new(3));
        let mut version = whole.version();
        for reach in [0, 20, whole.version(), 200].repeat(4) {
            version = (version + dice.below(2 * reach + 1)).saturating_sub(reach);
            version = version.clamp(1, whole.version());
            let city = whole.retold(version, |event| event.t);
            used.rewind(&whole, version);
            assert!(stage(&mut used, &city) == stage(&mut Diorama::default(), &city), "{version}");
        }
    }

    #[test]
    fn holes_are_filled_although_the_nearest_chunks_never_stop_changing() {
        let (city, view) = (grown(50), View::new(Orbit::default(), vec2(1280.0, 720.0)));
        let (mut diorama, mut stagehand) = (Diorama::default(), Stagehand::new(Quality::Low));
        let drawn = |stage: Stage| stage.chunks.iter().map(Vec::len).sum::<usize>();
        let all = drawn(stagehand.stage(&mut Diorama::default(), &city, &view, 1e3, &|| true));
        let mut frames = (0..=2 * all).map(|_| {
            diorama.reconsider(&city, city.log());
            stagehand.mend();
            drawn(stagehand.stage(&mut diorama, &city, &view, 1e3, &|| false))
        });
        assert!(frames.any(|drawn| drawn == all));
    }

    #[test]
    fn every_shape_in_every_ring_keeps_to_the_budget_of_draw_calls() {
        /// The signs, the sky, two of heat, the rain, the blur, two of bloom and the grade.
        const OTHERS: usize = 9;
        let calls = |shapes: &[Shape], detail, casts_shadows: bool| -> usize {
            let used = shapes.iter().filter(|&&it| it.at(detail) == it);
            used.map(|it| 1 + usize::from(casts_shadows && !it.is_flat())).sum()
        };
        let rings = RINGS.map(|ring| calls(Shape::ALL, ring.detail, ring.casts_shadows));
        let movers = calls(&diorama::traffic::MOVERS_SHAPES, Detail::Middle, true);
        assert!(rings.iter().sum::<usize>() + movers + OTHERS <= 138);
    }

    #[test]
    fn a_city_of_ten_thousand_shows_whole_from_the_farthest_view() {
        let (city, mut diorama) = (&grown(10_000), Diorama::default());
        let (bounds, mut stagehand) =
            (Bounds::of(city.bounds(), 0.0), Stagehand::new(Quality::Low));
        for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0)] {
            let (target, distance) = (bounds.centre(), Orbit::farthest(bounds));
            let view = View::new(Orbit { target, distance, yaw: 0.0, pitch: 1.45 }, size);
            let mut frames =
                (0..200).map(|_| stagehand.stage(&mut diorama, city, &view, 1e3, &|| true));
            let stage = frames.find(|stage| stage.pending == 0).unwrap();
            for corner in bounds.corners() {
                assert!(view.project(corner).is_some(), "{corner} is out of the picture");
                assert!(corner.distance(view.eye) < stage.reach, "{corner} is lost in haze");
            }
        }
    }

    #[test]
    fn every_view_of_a_city_fills_in_and_keeps_to_the_budget() {
        let city = &grown(800);
        let (mut diorama, mut stagehand) = (Diorama::default(), Stagehand::new(Quality::Low));
        for (pitch, distance) in [(0.12, 30.0), (0.5, 300.0), (0.2, 950.0), (1.4, 950.0)] {
            let view =
                View::new(Orbit { pitch, distance, ..Orbit::default() }, vec2(1280.0, 720.0));
            let mut frames =
                (0..60).map(|_| stagehand.stage(&mut diorama, city, &view, 1e3, &|| true));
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

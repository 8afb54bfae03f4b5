//! The map cut into chunks, which are built when first asked for and kept until the city changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use city::{Action, CELL_METRES, Cell, City, Event, EventId, Fix, Rect, land::Block};
use glam::{Vec2, Vec3Swizzles};

use crate::{
    Detail, Lettering, Manner, Part, Shape, construction, lettering,
    pad::Pad,
    recipes,
    scenery::{self, Railway},
};

/// Finding just which chunks this many events have changed would take longer than a frame.
const FLOOD: usize = 300;

/// The place of a chunk. It holds whatever has its north-west cell there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub x: i32,
    pub z: i32,
}

impl Square {
    const CELLS: i32 = 12;
    pub const METRES: f32 = Self::CELLS as f32 * CELL_METRES;

    /// The square under a point on the ground.
    pub fn at(point: Vec2) -> Self {
        let index = (point / Self::METRES).floor().as_ivec2();
        Self { x: index.x, z: index.y }
    }

    pub fn centre(self) -> Vec2 {
        Pad::covering(self.cells()).centre.xz()
    }

    fn cells(self) -> Rect {
        Rect::new(self.x * Self::CELLS, self.z * Self::CELLS, Self::CELLS, Self::CELLS)
    }

    fn overlapping(area: Rect) -> impl Iterator<Item = Self> {
        let [first, last] = [area.first(), area.last()].map(|it| it.square(Self::CELLS).into());
        Rect::between(first, last).cells().map(|Cell { x, z }| Self { x, z })
    }
}

#[derive(Debug, PartialEq)]
pub struct Chunk {
    pub parts: Vec<Part>,
    /// How many of the parts have each shape.
    pub counts: [u32; Shape::ALL.len()],
    /// The faces of its buildings' signs, at the two nearer levels of detail.
    pub signs: Vec<(EventId, Lettering)>,
    /// It is right for any time from this on. Before, it would lack works that had since ended.
    since: f64,
}

impl Chunk {
    pub fn build(city: &City, square: Square, detail: Detail, now: f64) -> Self {
        let mut parts = scenery::parts(city, square.cells(), detail);
        let (mut signs, mut since) = (Vec::new(), f64::NEG_INFINITY);
        for standing in city.buildings_in(square.cells()) {
            parts.extend(recipes::building(standing, Manner::round(city, standing), detail, now));
            if detail < Detail::Far {
                signs.extend(
                    lettering(city, standing).into_iter().map(|it| (standing.event.id, it)),
                );
            }
            let finished = construction::finished(standing);
            if finished <= now {
                since = since.max(finished);
            } else {
                for old in construction::cleared(city, standing) {
                    let house =
                        recipes::building(old, Manner::round(city, old), detail, standing.event.t);
                    parts.extend(construction::pull_down(house, old, standing.event.t));
                }
            }
        }
        parts.iter_mut().for_each(|part| part.shape = part.shape.at(detail));
        parts.shrink_to_fit();
        Self { signs, since, ..Self::of(parts) }
    }

    pub(crate) fn of(parts: Vec<Part>) -> Self {
        let mut counts = [0; Shape::ALL.len()];
        parts.iter().for_each(|part| counts[part.shape as usize] += 1);
        Self { parts, counts, signs: Vec::new(), since: f64::NEG_INFINITY }
    }
}

/// A cache of one city's chunks.
#[derive(Debug, Default)]
pub struct Diorama {
    chunks: BTreeMap<(Square, Detail), Kept>,
    /// The newest event that the chunks reflect.
    seen: Option<Event>,
    railway: Option<Railway>,
}

#[derive(Debug)]
struct Kept {
    chunk: Arc<Chunk>,
    stale: bool,
}

impl Diorama {
    /// Marks the chunks that the city's new events have changed. If the log is not a continuation
    /// of the one seen so far, that is all of them.
    pub fn catch_up(&mut self, city: &City) {
        self.reroute(Railway::round(city.bounds()));
        match self.seen_of(city) {
            Some(seen) if seen == city.log().len() => return,
            Some(seen) => self.reconsider(city, &city.log()[seen..]),
            None => self.chunks.values_mut().for_each(|kept| kept.stale = true),
        }
        self.seen = city.log().last().cloned();
    }

    /// Marks the chunks along the railway and along its old course, if it has moved.
    fn reroute(&mut self, new: Railway) {
        let Some(old) = self.railway.replace(new).filter(|&old| old != new) else { return };
        for ((square, _), kept) in &mut self.chunks {
            // A curve takes a whole field with it, which may belong to the next square.
            let is_near = |it: Railway| it.distance(square.centre()) < 1.6 * Square::METRES;
            kept.stale |= is_near(old) || is_near(new);
        }
    }

    /// Unsees the events of `city` after `version`, so that catching up with an earlier state of it
    /// keeps the chunks that they left alone.
    pub fn rewind(&mut self, city: &City, version: u32) {
        if let Some(seen) = self.seen_of(city).filter(|&seen| seen > version as usize) {
            self.reconsider(city, &city.log()[version as usize..seen]);
            self.seen = city.event(EventId(version)).cloned();
        }
    }

    /// Marks the chunks that some events have a bearing on.
    pub fn reconsider(&mut self, city: &City, events: &[Event]) {
        let areas = events.iter().filter_map(|event| touched(city, event));
        let squares: BTreeSet<_> = if events.len() < FLOOD {
            areas.map(surroundings).flat_map(Square::overlapping).collect()
        } else {
            let mut built_on = BTreeSet::new();
            built_on.extend(areas.flat_map(Square::overlapping));
            // No block is as long as a square.
            built_on.into_iter().flat_map(|it| Square::overlapping(it.cells().grown(1))).collect()
        };
        for square in squares {
            let levels = (square, Detail::Near)..=(square, Detail::Distant);
            self.chunks.range_mut(levels).for_each(|(_, kept)| kept.stale = true);
        }
    }

    /// How many of the city's events the chunks reflect, unless they are of another city.
    fn seen_of(&self, city: &City) -> Option<usize> {
        let seen = self.seen.as_ref().filter(|seen| city.event(seen.id) == Some(seen))?;
        Some(seen.id.0 as usize)
    }

    /// A chunk of the city last caught up with. It is the same allocation for as long as it has
    /// not changed.
    pub fn chunk(&mut self, city: &City, square: Square, detail: Detail, now: f64) -> Arc<Chunk> {
        self.ready(square, detail, now).unwrap_or_else(|| {
            let chunk = Arc::new(Chunk::build(city, square, detail, now));
            self.chunks.insert((square, detail), Kept { chunk: chunk.clone(), stale: false });
            chunk
        })
    }

    /// A chunk, if there is no need to build it.
    pub fn ready(&self, square: Square, detail: Detail, now: f64) -> Option<Arc<Chunk>> {
        let kept = self.chunks.get(&(square, detail))?;
        (!kept.stale && kept.chunk.since <= now).then(|| kept.chunk.clone())
    }

    /// Whatever was last built for a square, up to date or not: better for a frame than a hole.
    pub fn stand_in(&self, square: Square, detail: Detail) -> Option<Arc<Chunk>> {
        let levels = self.chunks.range((square, Detail::Near)..=(square, Detail::Distant));
        let closest = levels.min_by_key(|((_, it), _)| (*it as u8).abs_diff(detail as u8));
        closest.map(|(_, kept)| kept.chunk.clone())
    }

    /// Forgets the chunks that are no longer wanted.
    pub fn retain(&mut self, wanted: impl Fn(Square, Detail) -> bool) {
        self.chunks.retain(|&(square, detail), _| wanted(square, detail));
    }
}

/// The cells that an event changed.
fn touched(city: &City, event: &Event) -> Option<Rect> {
    match &event.action {
        Action::PlaceBuilding(building) => Some(building.lot),
        Action::FoundNeighbourhood(founded) => Some(founded.area),
        Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => Some(road.bounds()),
        &Action::Demolish { event } => touched(city, city.event(event)?),
        Action::Note { .. } | Action::Rename { .. } | Action::Erase { .. } => None,
    }
}

/// The cells whose look depends on `area`: a road looks two cells ahead for junctions, and a
/// block is farmed or paved as a whole.
fn surroundings(area: Rect) -> Rect {
    let blocks = area.grown(1).cells().filter_map(Block::at);
    blocks.fold(area.grown(2), |all, block| all.union(block.rect))
}

//! The engine's ratios as colour on the roads: a red glow under every jam, or a whole heat map.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use city::{
    Action, CELL_METRES, Dice, Event, Rect,
    traffic::{Assignment, Link, Ratio},
};
use glam::{Affine3A, Mat3, Vec3, Vec3Swizzles, vec2};

use super::{assignments::Assignments, version_at};
use crate::{
    Chunk, Colour, Detail, Material, Motion, Shape, Surface, kit::Kit, metres::middle, pad::Pad,
    scenery,
};

/// They differ in lightness and from blue to yellow, which most colour-blind eyes can tell.
const FLOWING: Colour = Colour::hex(0x3d8bd4);
const FILLING: Colour = Colour::hex(0xffd54a);
const JAMMED: Colour = Colour::hex(0xe0392b);
const HALF_FULL: Ratio = Ratio(500);
/// After a fix the colours wait for its road to be laid, and then change over [`DRAINING`] seconds.
const LAYING: f64 = 4.0;
pub const DRAINING: f64 = 18.0;

/// A road's colour on the heat map.
pub const fn heat_colour(ratio: Ratio) -> Colour {
    match ratio.0 {
        load if load >= Ratio::JAMMED.0 => JAMMED,
        load if load >= HALF_FULL.0 => FILLING,
        _ => FLOWING,
    }
}

#[derive(Default)]
pub struct Heat {
    /// The version that is being assigned. It is seen through, even if the log moves on.
    wanted: Option<usize>,
    shown: Option<(usize, Arc<Assignment>)>,
    /// Just after a fix: when it was made, and the assignment before it.
    before: Option<(f64, Arc<Assignment>)>,
    /// With whether it is the whole map.
    chunk: Option<(bool, Arc<Chunk>)>,
}

impl Heat {
    pub fn catch_up(
        &mut self,
        log: &[Event],
        now: f64,
        assignments: &mut Assignments,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        let version = version_at(log, now);
        let recent = log[..version].iter().rev().take_while(|it| now - it.t < LAYING + DRAINING);
        let fix =
            recent.filter(|it| matches!(it.action, Action::ApplyFix(_))).map(|it| it.t).next();
        if fix != self.before.as_ref().map(|it| it.0) {
            let earlier = fix.map(|t| (t, &log[..log.partition_point(|it| it.t < t)]));
            match earlier.map(|(t, log)| assignments.of(log, has_time).map(|it| (t, it))) {
                Some(None) => return false,
                before => self.before = before.flatten(),
            }
            self.chunk = None;
        }
        while self.shown.as_ref().is_none_or(|it| it.0 != version) {
            let wanted = *self.wanted.insert(self.wanted.unwrap_or(version).min(version));
            let Some(assignment) = assignments.of(&log[..wanted], has_time) else { return false };
            (self.wanted, self.shown, self.chunk) = (None, Some((wanted, assignment)), None);
        }
        true
    }

    /// An earlier map may stand in while the next is made, but a later one would colour roads that
    /// are not there.
    pub fn forget_after(&mut self, version: usize) {
        self.shown.take_if(|it| it.0 > version);
    }

    pub fn assignment(&self) -> Option<&Assignment> {
        self.shown.as_ref().map(|it| &*it.1)
    }

    pub fn chunk(&mut self, whole_map: bool) -> Option<Arc<Chunk>> {
        let (_, shown) = self.shown.as_ref()?;
        self.chunk.take_if(|it| it.0 != whole_map);
        let paint = || (whole_map, Arc::new(paint(shown, self.before.as_ref(), whole_map)));
        Some(self.chunk.get_or_insert_with(paint).1.clone())
    }
}

/// How a road is coloured. A fuller one's ribbon is wider too.
#[derive(Clone, Copy)]
struct Wash {
    material: Material,
    opacity: f32,
    width: f32,
    is_jammed: bool,
}

impl Wash {
    /// With no ratio, there is no road yet.
    fn of(ratio: Option<Ratio>, whole_map: bool) -> Self {
        let is_jammed = ratio >= Some(Ratio::JAMMED);
        let (material, opacity, width) = match ratio {
            _ if !whole_map => (JAMMED.finish(Surface::Lamp), 0.8 * f32::from(is_jammed), 6.8),
            _ if is_jammed => (JAMMED.finish(Surface::Stripes), 0.95, 10.0),
            _ if ratio >= Some(HALF_FULL) => (FILLING.into(), 0.92, 7.0),
            _ => (FLOWING.into(), 0.92 * f32::from(ratio.is_some()), 4.0),
        };
        Self { material, opacity, width, is_jammed }
    }

    /// A ribbon can change its colour but not its pattern, so stripes fade over another ribbon.
    fn turning(self, to: Self) -> impl Iterator<Item = (Self, Self)> {
        let unseen = |wash| Self { opacity: 0.0, is_jammed: false, ..wash };
        let ribbons = match self.material.surface == to.material.surface {
            true => [Some((self, to)), None],
            false => [Some((self, unseen(self))), Some((unseen(to), to))],
        };
        ribbons.into_iter().flatten()
    }
}

fn paint(shown: &Assignment, before: Option<&(f64, Arc<Assignment>)>, whole_map: bool) -> Chunk {
    let by_place = |it: &Assignment| -> BTreeMap<Rect, Ratio> {
        it.ratios().map(|(id, ratio)| (it.network()[id].cells, ratio)).collect()
    };
    let earlier = before.map(|(_, it)| by_place(it));
    let changes = before.map_or(f64::NEG_INFINITY, |it| it.0 + LAYING);
    let washed = shown.ratios().flat_map(|(id, ratio)| {
        let link = &shown.network()[id];
        let was = earlier.as_ref().map_or(Some(ratio), |all| all.get(&link.cells).copied());
        let [from, to] = [was, Some(ratio)].map(|it| Wash::of(it, whole_map));
        let visible = from.turning(to).filter(|(from, to)| from.opacity + to.opacity > 0.0);
        visible.map(move |(from, to)| (ratio, link, from, to))
    });
    let mut washed: Vec<_> = washed.collect();
    // Parts are drawn last first, and at a junction the fullest road should show.
    washed.sort_by_key(|it| Reverse(it.0));

    let mut kit = Kit::new(Affine3A::IDENTITY, Dice::new(0), Detail::Near);
    for (_, link, from, to) in washed {
        // A map lies above the pavements, and a glow between them.
        let points = spine(link, if whole_map { 0.3 } else { 0.16 });
        let mut ribbon = |start: Vec3, end: Vec3, surface| {
            let across = Vec3::Y.cross(end - start).normalize() * from.width.max(to.width);
            let axes = Mat3::from_cols(across, Vec3::Y, end - start);
            let material = Material { surface, ..to.material.accent(from.material.colour) };
            let place = Affine3A::from_mat3_translation(axes, start.midpoint(end));
            let part = kit.place(Shape::Tile, place, material).moving(Motion::Fade);
            (part.born, part.pivot) = (changes, vec2(from.opacity, to.opacity));
        };
        points.array_windows().for_each(|&[start, end]| ribbon(start, end, to.material.surface));
        if let (false, &[first, .., last]) = (whole_map, &points[..]) {
            let beyond = (last - first).normalize() * CELL_METRES;
            ribbon(last, last + beyond, Surface::Afterglow);
            ribbon(first, first - beyond, Surface::Afterglow);
        }
        if from.is_jammed || to.is_jammed {
            let glow = kit.glow(Pad::covering(link.cells).grown(4.0), JAMMED.times(0.8));
            glow.gone = if to.is_jammed { f64::INFINITY } else { changes + DRAINING / 2.0 };
        }
    }
    Chunk::of(kit.parts)
}

/// Points above the middle of a link, with enough between its ends to climb over a bridge.
fn spine(link: &Link, height: f32) -> Vec<Vec3> {
    let [from, to] = [link.cells.first(), link.cells.last()].map(middle);
    let joints = (0..link.length()).filter(|_| link.is_bridge);
    let joints = joints.map(|cells| from.move_towards(to, (cells as f32 + 0.5) * CELL_METRES));
    let points = [from].into_iter().chain(joints).chain([to]);
    points.map(|it| it.extend(scenery::deck(it) + height).xzy()).collect()
}

//! The engine's ratios as colour on the roads: a red glow under every jam, or a whole heat map.

use std::{collections::BTreeMap, sync::Arc};

use city::{
    Action, CELL_METRES, Dice, Event, Rect,
    traffic::{Assignment, Link, Ratio},
};
use glam::{Affine3A, Mat3, Vec3, Vec3Swizzles, vec2};

use super::{assignments::Assignments, lane::middle, version_at};
use crate::{Chunk, Colour, Detail, Motion, Shape, Surface, kit::Kit, pad::Pad, scenery};

/// They differ in lightness and from blue to yellow, which most colour-blind eyes can tell.
const FLOWING: Colour = Colour::hex(0x3d8bd4);
const FILLING: Colour = Colour::hex(0xffd54a);
const JAMMED: Colour = Colour::hex(0xe0392b);
/// After a fix the colours wait for its road to be laid, and then change over [`DRAINING`] seconds.
const LAYING: f64 = 4.0;
pub const DRAINING: f64 = 18.0;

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

    pub fn chunk(&mut self, whole_map: bool) -> Option<Arc<Chunk>> {
        let (_, shown) = self.shown.as_ref()?;
        self.chunk.take_if(|it| it.0 != whole_map);
        let paint = || (whole_map, Arc::new(paint(shown, self.before.as_ref(), whole_map)));
        Some(self.chunk.get_or_insert_with(paint).1.clone())
    }
}

fn paint(shown: &Assignment, before: Option<&(f64, Arc<Assignment>)>, whole_map: bool) -> Chunk {
    let earlier: Option<BTreeMap<Rect, Ratio>> = before
        .map(|(_, it)| it.ratios().map(|(id, ratio)| (it.network()[id].cells, ratio)).collect());
    let changes = before.map_or(f64::NEG_INFINITY, |it| it.0 + LAYING);
    let tint = |ratio: Option<Ratio>| match ratio {
        Some(it) if it >= Ratio::JAMMED => (JAMMED, if whole_map { 0.92 } else { 0.8 }),
        Some(it) if whole_map => (if it.0 < 500 { FLOWING } else { FILLING }, 0.82),
        _ => (if whole_map { FLOWING } else { JAMMED }, 0.0),
    };
    let mut links: Vec<_> = (shown.ratios())
        .map(|(id, ratio)| {
            let link = &shown.network()[id];
            let was = earlier.as_ref().map_or(Some(ratio), |all| all.get(&link.cells).copied());
            (link, ratio, [was, Some(ratio)].map(tint))
        })
        .filter(|(.., [from, to])| from.1 + to.1 > 0.0)
        .collect();
    // Parts are drawn last first, and at a junction the fullest road should show.
    links.sort_by_key(|&(_, ratio, _)| std::cmp::Reverse(ratio));

    let mut kit = Kit::new(Affine3A::IDENTITY, Dice::new(0), Detail::Near);
    for (link, ratio, [from, to]) in links {
        let is_jammed = ratio >= Ratio::JAMMED;
        let surface = match (whole_map, is_jammed) {
            (false, _) => Surface::Lamp,
            (true, true) => Surface::Stripes,
            (true, false) => Surface::Plain,
        };
        for ribbon in ribbons(link, whole_map) {
            let part = kit.place(Shape::Tile, ribbon, to.0.finish(surface).accent(from.0));
            (part.motion, part.born, part.pivot) = (Motion::Fade, changes, vec2(from.1, to.1));
        }
        if is_jammed {
            kit.glow(Pad::covering(link.cells).grown(4.0), JAMMED.times(0.8));
        }
    }
    Chunk::of(kit.parts)
}

/// Strips from junction to junction, which climb over a bridge. A map's lie above the pavements.
fn ribbons(link: &Link, whole_map: bool) -> impl Iterator<Item = Affine3A> {
    let (width, height) = if whole_map { (9.0, 0.3) } else { (6.8, 0.16) };
    let [from, to] = [link.cells.first(), link.cells.last()].map(middle);
    let along = (to - from).normalize();
    let joints = (0..link.length()).filter(|_| link.is_bridge);
    let joints = joints.map(|cells| from + along * (cells as f32 + 0.5) * CELL_METRES);
    let points = [from].into_iter().chain(joints).chain([to]);
    let points: Vec<Vec3> = points.map(|it| it.extend(scenery::deck(it) + height).xzy()).collect();
    (1..points.len()).map(move |index| {
        let run = points[index] - points[index - 1];
        let axes = Mat3::from_cols(Vec3::Y.cross(run).normalize() * width, Vec3::Y, run);
        Affine3A::from_mat3_translation(axes, points[index] - run / 2.0)
    })
}

//! A walk from one door to another, along pavements and over the road beside junctions.

use city::{
    Cell, Rect, Side,
    land::Block,
    traffic::{JunctionId, Network},
};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{
    lane::side_of,
    signal::{Control, Signal},
    timetable::{Quarter, TICKS_A_DAY, Ticks, Timetable},
};
use crate::{
    metres::{cell_at, middle, towards},
    scenery::{self, CARRIAGEWAY, KERB},
};

/// From the middle of a junction to the middle of each of its crossings.
const CROSSING: f32 = 6.5;
/// The ticks, each side of passing the middle of a side road, in which no car may be at its mouth.
const PASSING: f32 = 8.0;

/// A place on the pavement before a building.
#[derive(Clone, Copy, Debug)]
pub struct Doorstep {
    pub kerb: Cell,
    /// The way that the building faces.
    pub front: Side,
    /// Metres along the pavement from the middle of the cell.
    pub along: f32,
}

/// How someone walks.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    /// Metres a tick.
    pub pace: f32,
    /// From the middle of the road.
    pub line: f32,
}

impl Doorstep {
    pub fn point(self, from_the_middle: f32) -> Vec2 {
        let outwards = towards(self.front);
        middle(self.kerb) - outwards * from_the_middle + outwards.perp() * self.along
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub point: Vec2,
    /// The junction and the arm, if the way to this point is over a road.
    crosses: Option<(Cell, Side)>,
}

impl From<Vec2> for Waypoint {
    fn from(point: Vec2) -> Self {
        Self { point, crosses: None }
    }
}

/// The way between two doorsteps, by the junctions nearest to each and those between.
pub fn way(
    network: &Network,
    ends: [Doorstep; 2],
    mut by: &[JunctionId],
    gait: Gait,
) -> Vec<Waypoint> {
    // A junction that lies behind a door is no part of the way.
    let lies_between = |door: Doorstep, a: &JunctionId, b: &JunctionId| {
        network
            .link_at(door.kerb)
            .is_some_and(|id| [[*a, *b], [*b, *a]].contains(&network[id].ends))
    };
    if matches!(by, [a, b, ..] if lies_between(ends[0], a, b)) {
        by = &by[1..];
    }
    if matches!(by, [.., a, b] if lies_between(ends[1], a, b)) {
        by = &by[..by.len() - 1];
    }
    let [start, end] = ends.map(|door| door.point(gait.line));
    let (mut way, mut at) = (vec![start.into()], start);
    for (index, cell) in by.iter().map(|&id| network[id].cell).enumerate() {
        let mut corner = (at - middle(cell)).signum();
        let wanted = by.get(index + 1).map_or((end - middle(cell)).signum(), |&next| {
            let onwards = towards(side_of(cell, network[next].cell));
            Vec2::select(onwards.cmpeq(Vec2::ZERO), corner, onwards)
        });
        let place = |corner: Vec2| middle(cell) + corner * gait.line;
        extend(&mut way, place(corner).into());
        for axis in [Vec2::X, Vec2::Y] {
            if (wanted - corner).dot(axis) == 0.0 {
                continue;
            }
            let (before, out) = (corner, corner * (Vec2::ONE - axis));
            corner -= 2.0 * corner * axis;
            let arm = side_of(Cell::CENTRE, Cell::new(out.x as i32, out.y as i32));
            if network.road(cell.step(arm)).is_some() {
                let detour = out * (CROSSING - gait.line);
                extend(&mut way, (place(before) + detour).into());
                way.push(Waypoint { point: place(corner) + detour, crosses: Some((cell, arm)) });
            }
            extend(&mut way, place(corner).into());
        }
        at = place(corner);
    }
    extend(&mut way, end.into());
    way
}

/// Adds a point, and leaves out the one before if the three are in line.
fn extend(way: &mut Vec<Waypoint>, next: Waypoint) {
    if let [.., a, b @ Waypoint { crosses: None, .. }] = way[..]
        && (b.point - a.point).perp_dot(next.point - b.point).abs() < 0.5
    {
        way.pop();
    }
    way.push(next);
}

/// Each road cell on a stretch of pavement that has room for a side road, with the side and the
/// share of the way at which it comes.
fn unpaved_arms(
    network: &Network,
    from: Vec2,
    to: Vec2,
) -> impl Iterator<Item = (Cell, Side, f32)> {
    let cells = Rect::between(cell_at(from.min(to)), cell_at(from.max(to))).cells();
    cells.filter(|&cell| network.road(cell).is_some()).filter_map(move |cell| {
        let along = (middle(cell) - from).dot((to - from).try_normalize()?) / from.distance(to);
        let share = along.clamp(0.0, 1.0);
        let outwards = from.lerp(to, share) - middle(cell);
        let has_room = |side: &Side| {
            outwards.dot(towards(*side)) > CARRIAGEWAY
                && Block::at(cell.step(*side)).is_none()
                && network.road(cell.step(*side)).is_none()
        };
        Some((cell, Side::ALL.into_iter().find(has_room)?, share))
    })
}

/// Where someone is through the day, as points and the ticks at which they are there.
#[derive(Clone, Debug, Default)]
pub struct Stroll {
    steps: Vec<(Waypoint, f32)>,
}

impl Stroll {
    pub fn starting(point: Vec2, tick: f32) -> Self {
        Self { steps: vec![(point.into(), tick)] }
    }

    /// The ticks of its first and its last moment.
    pub fn span(&self) -> (f32, f32) {
        let tick = |step: Option<&(Waypoint, f32)>| step.map_or(0.0, |it| it.1);
        (tick(self.steps.first()), tick(self.steps.last()))
    }

    pub fn wait_until(&mut self, tick: f32) {
        if let Some(&(last, _)) = self.steps.last().filter(|it| it.1 < tick) {
            self.steps.push((last.point.into(), tick));
        }
    }

    pub fn go(&mut self, way: impl IntoIterator<Item = Waypoint>, network: &Network, gait: Gait) {
        for next in way {
            let signalled = next
                .crosses
                .filter(|&(cell, _)| Control::at(cell, |it| network.road(it)) == Control::Signals);
            if let Some((cell, arm)) = signalled {
                let now = self.span().1.ceil() as u32;
                let green = Signal::new(cell, arm.clockwise()).for_walkers(now).first_from(0);
                self.wait_until((now + green.unwrap_or_default()) as f32);
            }
            if let Some(&(last, tick)) = self.steps.last().filter(|it| it.0.point != next.point) {
                self.steps.push((next, tick + last.point.distance(next.point) / gait.pace));
            }
        }
    }

    /// Holds the road wherever it crosses, and wherever one may be laid across its way later in the
    /// day. Strolls are booked first, so cars give way.
    pub fn book(&self, network: &Network, timetable: &mut Timetable) {
        let mut hold = |junction: Cell, arm: Side, from: f32, until: f32| {
            let (cell, from) = (junction.step(arm), from as u32);
            if from < TICKS_A_DAY {
                let held = Ticks::of(0..until.ceil() as u32 - from);
                timetable.book(Quarter::nth(cell, arm, 0), from, held);
                timetable.book(Quarter::nth(cell, arm.opposite(), 1), from, held);
            }
        };
        for &[(from, since), (to, until)] in self.steps.array_windows() {
            if let Some((junction, arm)) = to.crosses {
                hold(junction, arm, since, until);
                continue;
            }
            for (cell, arm, share) in unpaved_arms(network, from.point, to.point) {
                let abreast = since + share * (until - since);
                hold(cell, arm, abreast - PASSING, abreast + PASSING);
            }
        }
    }

    /// The place, the way that they face, and whether they are walking.
    pub fn at(&self, tick: f32) -> Option<(Vec3, Vec2, bool)> {
        let next = self.steps.partition_point(|&(_, it)| it <= tick);
        let (&(to, until), &(from, since)) =
            (self.steps.get(next)?, &self.steps[next.checked_sub(1)?]);
        let point = from.point.lerp(to.point, (tick - since) / (until - since));
        let is_on_the_road =
            to.crosses.is_some() && point.distance(from.point.midpoint(to.point)) < CARRIAGEWAY;
        let height = scenery::deck(point) + if is_on_the_road { 0.07 } else { KERB };
        let is_walking = from.point != to.point;
        let ahead = if is_walking { to } else { self.steps.get(next + 1)?.0 };
        Some((
            point.extend(height).xzy(),
            (ahead.point - from.point).normalize_or(Vec2::X),
            is_walking,
        ))
    }
}

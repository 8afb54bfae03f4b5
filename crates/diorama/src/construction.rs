//! Building a building: when each of its parts is born, and the works that stand there meanwhile.
//!
//! Recipes say nothing of time. Whatever they mark as rising is structure, and goes up level by
//! level; everything else follows in the order of the recipe.

use city::{Action, City, Dice, EventId, Standing};
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec3};

use crate::{
    Detail, Glazing, Motion, Part, Shape, Surface,
    kit::{Kit, STOREY},
    pad::Pad,
    palette::*,
};

// Moments in a build, from 0 at its event to 1 when it is done.
const FIRST_FLOOR: f32 = 0.12;
const TOPPED_OUT: f32 = 0.7;
const LAST_TOUCH: f32 = 0.94;
/// The windows light from the bottom to the top between these.
const LIGHTING_UP: (f32, f32) = (0.86, 0.94);
/// The longest wait for the next level, so that a bungalow does not stand roofless for long.
const LONGEST_STEP: f32 = 0.17;
/// Walls higher than this need a crane.
const CRANE_HEIGHT: f32 = 3.5 * STOREY;

/// The seconds that a building takes to come down. The first floor of the next must wait longer.
const PULLING_DOWN: f32 = 1.8;

#[derive(Clone, Copy)]
struct Timeline {
    start: f64,
    seconds: f64,
}

impl Timeline {
    fn of(Standing { event, building }: Standing) -> Self {
        Self { start: event.t, seconds: f64::from(building.kind.spec().build_seconds) }
    }

    fn at(self, moment: f32) -> f64 {
        self.start + self.seconds * f64::from(moment)
    }

    /// Adds parts that stand from one moment to another.
    fn during(self, kit: &mut Kit, from: f32, until: f32, add: impl FnOnce(&mut Kit)) {
        let first = kit.parts.len();
        add(kit);
        for part in &mut kit.parts[first..] {
            (part.born, part.gone) = (self.at(from), self.at(until));
        }
    }
}

/// When the last of the works has gone.
pub fn finished(standing: Standing) -> f64 {
    Timeline::of(standing).at(1.0)
}

/// Gives birth times to the finished building in `kit`, and adds the works unless they are over.
pub fn schedule(kit: &mut Kit, lot: Pad, standing: Standing, now: f64) {
    let timeline = Timeline::of(standing);
    let is_structure = |part: &Part| part.motion == Motion::Rise;
    let structure: Vec<Part> = kit.parts.iter().copied().filter(is_structure).collect();
    let mut levels: Vec<f32> = structure.iter().map(Part::base).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    let step = ((TOPPED_OUT - FIRST_FLOOR) / levels.len().max(1) as f32).min(LONGEST_STEP);
    let reaches = |y: f32| FIRST_FLOOR + step * levels.partition_point(|&it| it < y) as f32;

    let (topped_out, count) = (reaches(f32::INFINITY), kit.parts.len() as f32);
    for (index, part) in kit.parts.iter_mut().enumerate() {
        let in_turn = topped_out + (LAST_TOUCH - topped_out) * index as f32 / count;
        part.born = timeline.at(if is_structure(part) { reaches(part.base()) } else { in_turn });
    }
    if now >= finished(standing) {
        return;
    }

    let struck = (topped_out + LAST_TOUCH) / 2.0;
    timeline.during(kit, 0.0, 1.0, |kit| {
        kit.cover(lot, 1, EARTH.finish(Surface::Earth));
        kit.glow(lot.grown(6.0), FLOODLIGHT.mix(LAMPLIGHT, 0.5));
    });
    timeline.during(kit, 0.0, LAST_TOUCH, |kit| barriers(kit, lot));
    timeline.during(kit, 0.02, struck, |kit| supplies(kit, lot));
    timeline.during(kit, 0.0, FIRST_FLOOR, |kit| dust(kit, lot));
    let Some((walls, height)) = envelope(&structure, kit.frame) else { return };
    for lift in 0..(height / STOREY + 0.5).max(1.0) as u16 {
        let y = f32::from(lift) * STOREY;
        // Each lift goes up just ahead of the walls that it serves.
        let from = reaches(y - STOREY / 2.0) - FIRST_FLOOR;
        let until = struck + (LAST_TOUCH - struck) * 0.5 * (1.0 - y / height);
        timeline.during(kit, from, until, |kit| scaffold(kit, walls.grown(0.7).up(y)));
    }
    timeline.during(kit, struck.max(0.88), 1.0, |kit| sparkle(kit, walls.grown(0.8), height));
    for wall in structure.iter().filter(|it| it.material.glazing != Glazing::None) {
        let from = LIGHTING_UP.0 + (LIGHTING_UP.1 - LIGHTING_UP.0) * wall.base() / height;
        timeline.during(kit, from, 1.0, |kit| kit.parts.push(lit_up(*wall)));
    }
    if height > CRANE_HEIGHT {
        let foot = lot.inset(0.9).at(1.0, -1.0);
        timeline.during(kit, 0.02, LAST_TOUCH, |kit| crane(kit, foot, height + 9.0));
    }
}

/// The buildings that were demolished to make way for this one, by the events just before its own.
pub fn cleared<'a>(
    city: &'a City,
    Standing { event, building }: Standing<'a>,
) -> impl Iterator<Item = Standing<'a>> {
    let earlier = (1..event.id.0).rev().map_while(|id| match city.event(EventId(id))?.action {
        Action::Demolish { event } => city.placed(event),
        _ => None,
    });
    earlier.filter(|old| old.building.lot.distance(building.lot) == 0)
}

/// Ends the `parts` of a building from the roof down, in a cloud of dust that rises at `t`.
pub fn pull_down(mut parts: Vec<Part>, old: Standing, t: f64) -> Vec<Part> {
    parts.retain(|part| part.born < t);
    let height = parts.iter().map(Part::base).fold(1.0, f32::max);
    for part in &mut parts {
        let delay = PULLING_DOWN * (1.0 - 0.7 * part.base().max(0.0) / height);
        part.gone = part.gone.min(t + f64::from(delay));
    }
    let mut kit = Kit::new(Affine3A::IDENTITY, Dice::new(old.event.seed), Detail::Near);
    for spot in Pad::covering(old.building.lot).inset(1.0).grid(3.0) {
        let (size, from) = (kit.between(2.6, 4.4), t + f64::from(kit.between(0.2, 0.9)));
        let dust = kit.add(Shape::Blob, spot.square(size), size, SAND.mix(WHITE, 0.5));
        (dust.born, dust.gone) = (from, from + f64::from(PULLING_DOWN));
    }
    parts.extend(kit.finish());
    parts
}

/// The ground that the structure covers and its height, in the coordinates of `frame`.
fn envelope(structure: &[Part], frame: Affine3A) -> Option<(Pad, f32)> {
    let inverse = frame.inverse();
    let corners = structure.iter().flat_map(|part| {
        [vec3(-0.5, 0.0, -0.5), vec3(0.5, 1.0, 0.5)]
            .map(|corner| (inverse * part.transform).transform_point3(corner))
    });
    let (min, max) = (corners.clone().reduce(Vec3::min)?, corners.reduce(Vec3::max)?);
    let (size, centre) = (max - min, (min + max) / 2.0);
    Some((Pad::new(size.x, size.z).shift(centre.x, centre.z), max.y))
}

/// A ring of puffs, as the ground is broken.
fn dust(kit: &mut Kit, lot: Pad) {
    for edge in lot.inset(1.6).edges(0.2) {
        for at in edge.grid(lot.narrowest() / 4.0) {
            let size = kit.between(1.0, 1.6);
            kit.add(Shape::Blob, at.square(size).up(size * 0.1), size, SAND).moving(Motion::Smoke);
        }
    }
}

/// A skin over a glazed wall, in which every window is lit. Driving nowhere is how a part appears
/// and goes without being seen to grow, and it is what a renderer knows the skin by.
fn lit_up(mut wall: Part) -> Part {
    let axes = &mut wall.transform.matrix3;
    axes.x_axis += axes.x_axis.normalize_or_zero() * 0.05;
    axes.z_axis += axes.z_axis.normalize_or_zero() * 0.05;
    Part { motion: Motion::Drive, pivot: Vec2::ZERO, ..wall }
}

/// Confetti round the finished walls.
fn sparkle(kit: &mut Kit, walls: Pad, height: f32) {
    // A tall building is seen from farther away.
    let size = (0.4 + height * 0.02).min(1.3);
    for edge in walls.edges(0.2).repeat(9) {
        let (at, colour) = (kit.somewhere(edge), kit.pick(&[GOLD, GOLD, WHITE, NEON[0], NEON[1]]));
        let speck = at.square(size).up(kit.between(0.4, 1.0) * (height + 4.0));
        kit.add(Shape::Pyramid, speck, size, colour.finish(Surface::Lamp)).moving(Motion::Flit);
    }
}

fn barriers(kit: &mut Kit, lot: Pad) {
    let hazard = ORANGE.finish(Surface::Stripes).accent(WHITE);
    for edge in lot.inset(0.1).edges(0.12) {
        let rail = kit.block(edge.up(0.45), 0.5, hazard);
        if edge.d > edge.w {
            rail.crosswise();
        }
    }
    for corner in lot.inset(0.2).corners() {
        kit.block(corner.square(0.25), 1.2, WHITE);
        kit.add(Shape::Blob, corner.square(0.5).up(1.2), 0.5, ORANGE.finish(Surface::Lamp));
    }
}

fn supplies(kit: &mut Kit, lot: Pad) {
    let verge = lot.inset(0.4).front(1.8);
    kit.add(Shape::Cone, verge.left(2.4), 1.3, SAND);
    kit.block(verge.right(2.6).deep(0.9), 0.6, TIMBER.finish(Surface::Boards));
    kit.block(verge.right(1.1).deep(1.0).shift(-3.0, 0.0), 0.9, BRICK.finish(Surface::Brick));
}

/// One lift of poles, planks, braces and work lights round `pad`.
fn scaffold(kit: &mut Kit, pad: Pad) {
    for edge in pad.edges(0.65) {
        kit.block(edge.up(STOREY - 0.1), 0.1, TIMBER.mix(SAND, 0.4));
    }
    for corner in pad.corners() {
        kit.block(corner.square(0.36).up(STOREY), 0.36, FLOODLIGHT.finish(Surface::Lamp));
    }
    let corners = pad.corners().map(|corner| corner.centre);
    for (side, &from) in corners.iter().enumerate() {
        let run = corners[(side + 1) % 4] - from;
        let bays = (run.length() / 3.6).clamp(1.0, 8.0) as u8 + 1;
        let bay = run / f32::from(bays);
        for index in 0..bays {
            let foot = from + bay * f32::from(index);
            kit.beam(foot, foot + Vec3::Y * STOREY, 0.17, ORANGE).moving(Motion::Rise);
            if index % 2 == 0 {
                kit.beam(foot, foot + bay + Vec3::Y * STOREY, 0.1, ORANGE);
            }
        }
        let rail = from + Vec3::Y * STOREY / 2.0;
        kit.beam(rail, rail + run, 0.1, ORANGE);
    }
}

/// A lattice mast with a jib that swings over the site.
fn crane(kit: &mut Kit, foot: Pad, height: f32) {
    const REACH: f32 = 15.0;
    kit.block(foot.square(1.8), 0.8, CONCRETE);
    kit.lattice(foot.square(1.2), height, GOLD);

    let first = kit.parts.len();
    let hub = foot.up(height);
    let along = |metres: f32, up: f32| hub.shift(-metres * 0.7, metres * 0.7).up(up);
    kit.block(hub.square(1.9).up(-1.2), 1.6, WHITE);
    kit.add(Shape::Pyramid, hub.square(1.1), 4.0, GOLD);
    kit.add(Shape::Blob, hub.square(0.6).up(3.9), 0.6, RED.finish(Surface::Lamp));
    kit.beam(along(-5.0, 0.6).centre, along(REACH, 0.6).centre, 0.65, GOLD);
    for end in [-4.6, REACH * 0.75] {
        kit.beam(along(0.0, 3.8).centre, along(end, 0.8).centre, 0.1, CHARCOAL);
    }
    kit.block(along(-4.4, -0.9).square(1.5), 1.7, CONCRETE);
    kit.block(along(REACH * 0.7, -3.5).square(0.08), 4.0, CHARCOAL);
    kit.block(along(REACH * 0.7, -4.0).sized(2.8, 0.7), 0.5, RED);
    let pivot = kit.frame.transform_point3(foot.centre).xz();
    for part in &mut kit.parts[first..] {
        part.moving(Motion::Slew).pivot = pivot;
    }
}

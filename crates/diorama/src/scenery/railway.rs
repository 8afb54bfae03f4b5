//! The railway round the city. It follows the nearest lines of the lattice that are kept for
//! avenues and that the city has not reached, and so moves out only now and then.

use std::f32::consts::{FRAC_PI_2, TAU};

use city::{
    CELL_METRES, Cell, Rect, RoadClass,
    land::{Line, is_crossroads, river},
};
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec3};

use super::WATER_LEVEL;
use crate::{
    Detail, Surface,
    kit::Kit,
    life::between,
    metres::{cell_at, middle},
    pad::Pad,
    palette::*,
};

/// Of the curve at each corner, in metres.
const RADIUS: f32 = 25.0;
/// The height of the top of a rail.
const RAILHEAD: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Railway {
    /// But for its curves, it runs through the outermost of these cells.
    cells: Rect,
}

impl Railway {
    pub fn round(bounds: Rect) -> Self {
        let inside = bounds.union(Cell::CENTRE.into()).grown(2);
        let outwards = |mut at: i32, step: i32, runs_east: bool| loop {
            let cell = if runs_east { Cell::new(0, at) } else { Cell::new(at, 0) };
            if is_crossroads(cell) && Line::through(cell, runs_east).class() == RoadClass::Avenue {
                return at;
            }
            at += step;
        };
        let [first, last] = [(inside.first(), -1), (inside.last(), 1)]
            .map(|(it, step)| Cell::new(outwards(it.x, step, false), outwards(it.z, step, true)));
        Self { cells: Rect::between(first, last) }
    }

    /// The two rows of cells in which it bridges the river.
    pub fn rows(self) -> [i32; 2] {
        [self.cells.z, self.cells.last().z]
    }

    pub fn length(self) -> f32 {
        4.0 * self.hubs().1.element_sum() + TAU * RADIUS
    }

    /// The point between the rails, some metres clockwise from the north-west curve.
    pub fn at(self, metres: f32) -> Vec3 {
        let (centre, reach) = self.hubs();
        let (mut left, mut ahead) = (metres.rem_euclid(self.length()), Vec2::X);
        loop {
            let out = -ahead.perp();
            left -= 2.0 * reach.dot(ahead.abs());
            if left < FRAC_PI_2 * RADIUS {
                let (sin, cos) = libm::sincosf(left.max(0.0) / RADIUS);
                let hub = centre + (ahead + out) * reach;
                let point = hub + (out * cos + ahead * sin) * RADIUS + ahead * left.min(0.0);
                return vec3(point.x, RAILHEAD, point.y);
            }
            (left, ahead) = (left - FRAC_PI_2 * RADIUS, ahead.perp());
        }
    }

    pub fn distance(self, point: Vec2) -> f32 {
        let (centre, reach) = self.hubs();
        let beyond = (point - centre).abs() - reach;
        (beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - RADIUS).abs()
    }

    /// Whether anything that grew on a cell would be in a train's way.
    pub fn takes(self, cell: Cell) -> bool {
        self.distance(middle(cell)) < CELL_METRES - 0.1
    }

    /// Whether a large tree on a cell would hang over the line.
    pub fn passes(self, cell: Cell) -> bool {
        self.distance(middle(cell)) < 1.5 * CELL_METRES
    }

    /// Whether one of its curves crosses the corner of a block.
    pub fn cuts(self, block: Rect) -> bool {
        let (first, last) = (block.first(), block.last());
        let corners = [first, Cell::new(first.x, last.z), Cell::new(last.x, first.z), last];
        corners.into_iter().any(|it| self.takes(it))
    }

    /// Its middle, and the way from there to the centre of its south-east curve.
    fn hubs(self) -> (Vec2, Vec2) {
        let (first, last) = (middle(self.cells.first()), middle(self.cells.last()));
        (first.midpoint(last), (last - first) / 2.0 - RADIUS)
    }

    /// Lays the track and builds the bridges that lie in `area`.
    pub(super) fn lay(self, kit: &mut Kit, area: Rect) {
        let ground = Pad::covering(area);
        if self.distance(ground.centre.xz()) > ground.w.max(ground.d) {
            return;
        }
        let pieces = (self.length() / if kit.detail < Detail::Far { 5.0 } else { 10.0 }).floor();
        let piece = self.length() / pieces;
        for index in 0..pieces as u32 {
            let [from, to] = [index, index + 1].map(|it| self.at(it as f32 * piece).with_y(0.0));
            if area.contains(cell_at(from.xz())) {
                kit.frame = between(from, to);
                track(kit, Pad::new(5.0, piece));
            }
        }
        for cell in self.rows().map(|row| Cell::new(*river(row).end(), row)) {
            if area.contains(cell) {
                let crown = Pad::covering(cell.into()).at(-1.0, 0.0);
                kit.frame = Affine3A::from_translation(crown.centre);
                bridge(kit);
            }
        }
    }
}

fn track(kit: &mut Kit, bed: Pad) {
    if kit.detail >= Detail::Far {
        kit.cover(bed.grown(0.3), 5, GRAVEL.mix(BARK, 0.5).finish(Surface::Earth));
        return;
    }
    kit.block(bed.deep(bed.d + 0.5), 0.22, GRAVEL);
    let sleepers = BARK.finish(Surface::Stripes).accent(GRAVEL);
    kit.block(bed.wide(3.4), 0.3, sleepers).crosswise();
    for x in [-1.1, 1.1] {
        kit.block(bed.sized(0.24, bed.d + 0.2).shift(x, 0.0), RAILHEAD, CHARCOAL).essential();
    }
}

/// Two bowstring girders from bank to bank, with no pier to hinder a boat.
fn bridge(kit: &mut Kit) {
    const HALF: f32 = 12.0;
    for side in [-1.0, 1.0] {
        let abutment = Pad::new(3.6, 7.4).shift(side * (HALF - 0.6), 0.0).up(WATER_LEVEL);
        kit.block(abutment, 0.15 - WATER_LEVEL, STONE.finish(Surface::Brick)).essential();
        kit.block(Pad::new(2.0 * HALF, 0.5).shift(0.0, side * 2.8), 0.8, RED).essential();
        let bow = |bay: i8| {
            let x = f32::from(bay) / 4.0;
            vec3(x * HALF, 0.4 + 5.4 * (1.0 - x * x), side * 2.8)
        };
        for bay in -4..4 {
            kit.beam(bow(bay), bow(bay + 1), 0.55, RED).essential();
            kit.beam(bow(bay).with_y(0.0), bow(bay), 0.22, WHITE);
        }
    }
}

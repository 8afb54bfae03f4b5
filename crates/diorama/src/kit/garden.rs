//! Trees, hedges, beds and yards.

use std::f32::consts::TAU;

use glam::vec3;

use super::Kit;
use crate::{Colour, Detail, Motion, Shape, Surface, pad::Pad, palette::*};

impl Kit {
    pub fn lawn(&mut self, pad: Pad) {
        self.cover(pad, 2, LAWN.finish(Surface::Grass));
    }

    pub fn yard(&mut self, pad: Pad, colour: Colour) {
        self.cover(pad, 2, colour.finish(Surface::Paving));
    }

    /// Paving across a lawn or a yard.
    pub fn path(&mut self, pad: Pad) {
        self.cover(pad, 3, SAND.finish(Surface::Paving));
    }

    /// A broadleaf whose crown is `size` across: green as a rule, now and then pink or gold.
    pub fn tree(&mut self, at: Pad, size: f32) {
        let colours = match self.dice.below(22) {
            0 => &[BLOSSOM],
            1 => AUTUMN,
            _ => LEAVES,
        };
        let leaves = self.paint(colours);
        self.tree_of(at, size, leaves);
    }

    pub fn tree_of(&mut self, at: Pad, size: f32, leaves: Colour) {
        let (trunk, turn) = (0.6 + size * 0.16, self.between(0.0, TAU));
        let height = size * self.between(0.9, 1.15);
        let foliage = leaves.finish(Surface::Foliage);
        let crown = at.square(size).up(trunk);
        self.shade(at.square(size * 0.62));
        if self.detail != Detail::Near {
            // With no trunk, the crown must reach down or it would seem to float.
            self.add(Shape::Blob, at.square(size).up(trunk * 0.2), height + trunk * 0.7, foliage)
                .turned(turn);
            return;
        }
        self.block(at.square(size * 0.11), trunk + size * 0.3, BARK).turned(turn);
        let top = crown.scaled(0.84).up(height * 0.14);
        self.add(Shape::Blob, top, height * 0.84, foliage).turned(turn).moving(Motion::Sway);
        for angle in [turn, turn + 2.6] {
            let (x, z) = libm::sincosf(angle);
            let bough = crown.scaled(0.6).shift(x * size * 0.21, z * size * 0.21);
            self.add(Shape::Blob, bough, size * 0.56, foliage).moving(Motion::Sway);
        }
    }

    /// A tree with its crown above the heads of passers-by.
    pub fn street_tree(&mut self, at: Pad, leaves: Colour) {
        const LIFT: f32 = 1.3;
        self.block(at.square(0.3), LIFT + 0.6, BARK).essential = self.detail == Detail::Middle;
        self.block(at.square(0.9), 0.04, SOIL);
        self.tree_of(at.up(LIFT), 2.7, leaves);
    }

    pub fn pine(&mut self, at: Pad, size: f32) {
        let needles = self.paint(&[PINE, PINE.mix(HEDGE, 0.6)]).finish(Surface::Foliage);
        self.shade(at.square(size * 0.62));
        if self.detail >= Detail::Far {
            self.add(Shape::Cone, at.square(size).up(0.6), size * 1.8, needles);
            return;
        }
        self.block(at.square(size * 0.12), 1.0, BARK);
        for tier in [0.0, 1.0, 2.0] {
            let skirt = at.square(size * (1.0 - tier * 0.22)).up(0.8 + tier * size * 0.46);
            self.add(Shape::Cone, skirt, size * 0.9, needles).turned(tier).moving(Motion::Sway);
        }
    }

    pub fn poplar(&mut self, at: Pad, size: f32) {
        let leaves = self.paint(LEAVES).times(0.92).finish(Surface::Foliage);
        self.block(at.square(size * 0.14), 1.2, BARK);
        self.add(Shape::Blob, at.square(size).up(0.5), size * 3.0, leaves).moving(Motion::Sway);
        self.shade(at.square(size * 0.7));
    }

    pub fn bush(&mut self, at: Pad, size: f32) {
        let (leaves, bloom) = (self.paint(LEAVES), self.pick(FLOWERS));
        let surface = if self.chance(0.25) { Surface::Flowers } else { Surface::Foliage };
        let material = leaves.finish(surface).accent(bloom);
        self.add(Shape::Blob, at.square(size).up(-size * 0.15), size * 0.9, material);
    }

    /// Specks that hover over `pad`: butterflies by day, and fireflies by night.
    pub fn fireflies(&mut self, pad: Pad) {
        for _ in 0..4 {
            let at = self.somewhere(pad).square(0.3).up(self.between(0.8, 2.6));
            self.add(Shape::Pyramid, at, 0.26, GOLD.finish(Surface::Lamp)).moving(Motion::Flit);
        }
    }

    pub fn hedge(&mut self, pad: Pad) {
        let hedge = self.add(Shape::Cushion, pad, 1.05, HEDGE.finish(Surface::Foliage));
        if pad.d > pad.w {
            hedge.crosswise();
        }
    }

    /// Posts and a rail down the middle of a strip.
    pub fn fence(&mut self, pad: Pad, colour: Colour) {
        let rail = if pad.w > pad.d { pad.deep(0.1) } else { pad.wide(0.1) };
        self.block(rail.up(0.55), 0.2, colour);
        for post in rail.grid(0.6 + pad.w.max(pad.d) * 0.06) {
            self.block(post.square(0.17), 1.0, colour);
        }
    }

    pub fn flowers(&mut self, pad: Pad) {
        let bloom = self.pick(FLOWERS);
        self.add(Shape::Cushion, pad, 0.5, HEDGE.finish(Surface::Flowers).accent(bloom));
    }

    /// A hedge round `lot`, and a path to the street from the front of `door`, through a gap in a
    /// hedge or a fence.
    pub fn enclose(&mut self, lot: Pad, door: Pad) {
        let path = door.out_to(lot).wide(1.4);
        self.path(path);
        let [back, left, right, front] = lot.inset(0.1).edges(0.65);
        [back, left, right].into_iter().for_each(|edge| self.hedge(edge));
        let (offset, fenced) = (path.centre.x - front.centre.x, self.chance(0.5));
        let half = front.w / 2.0 - 0.9;
        for run in [front.left(half + offset), front.right(half - offset)] {
            if fenced { self.fence(run, WHITE) } else { self.hedge(run) }
        }
    }

    /// A dome of pale leaves that hang to the ground.
    pub fn willow(&mut self, at: Pad, size: f32) {
        let (leaves, turn) =
            (self.paint(&[WILLOW]).finish(Surface::Foliage), self.between(0.0, TAU));
        self.add(Shape::Blob, at.square(size).up(size * 0.25), size * 0.8, leaves)
            .moving(Motion::Sway);
        self.shade(at.square(size * 0.7));
        if self.detail >= Detail::Far {
            return;
        }
        self.block(at.square(size * 0.12), size * 0.4, BARK);
        for frond in 0..7 {
            let (x, z) = libm::sincosf(turn + TAU * frond as f32 / 7.0);
            let curtain = at.square(size * 0.32).shift(x * size * 0.37, z * size * 0.37);
            self.add(Shape::Blob, curtain.up(0.2), size * 0.78, leaves).moving(Motion::Sway);
        }
    }

    pub fn palm(&mut self, at: Pad, height: f32) {
        let (crown, turn) = (at.up(height).centre, self.between(0.0, TAU));
        self.add(Shape::Taper, at.square(0.6), height, TIMBER);
        for frond in 0..7 {
            let (x, z) = libm::sincosf(turn + TAU * frond as f32 / 7.0);
            let tip = crown + vec3(x * 2.0, if frond % 2 == 0 { -0.7 } else { 0.3 }, z * 2.0);
            self.beam(crown, tip, 0.7, LEAVES[0]).shape = Shape::Blob;
        }
    }

    /// Still water with a sandy edge.
    pub fn pond(&mut self, pad: Pad) {
        self.oval(pad.grown(0.4), 4, SAND.finish(Surface::Earth));
        self.oval(pad, 5, WATER.mix(SHALLOWS, 0.3).finish(Surface::Water));
    }
}

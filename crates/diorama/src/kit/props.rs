//! Things that stand about out of doors: stalls, shelters, tanks, vehicles and animals.

use std::f32::consts::TAU;

use city::Roof;
use glam::vec3;

use super::Kit;
use crate::{Colour, Material, Motion, Shape, Surface, pad::Pad, palette::*};

impl Kit {
    /// A post inside each corner of `pad`.
    pub fn posts(&mut self, pad: Pad, thickness: f32, height: f32, colour: Colour) {
        for post in pad.inset(thickness).corners() {
            self.block(post.square(thickness), height, colour);
        }
    }

    /// A flat roof on posts.
    pub fn canopy(&mut self, pad: Pad, height: f32, colour: Colour) {
        self.posts(pad, 0.26, height, WHITE);
        self.block(pad.up(height), 0.4, colour);
    }

    pub fn bandstand(&mut self, pad: Pad, roof: Roof, tiles: Colour) {
        self.block(pad, 0.5, STONE);
        self.posts(pad, 0.26, 3.0, WHITE);
        self.roof(pad.up(3.0), roof, WHITE.into(), tiles);
        self.glow(pad.grown(4.0), LAMPLIGHT);
    }

    /// A counter of produce under striped canvas.
    pub fn stall(&mut self, pad: Pad) {
        let canvas = self.pick(GLOSS).finish(Surface::Stripes).accent(WHITE);
        self.block(pad.inset(0.25), 0.8, TIMBER.finish(Surface::Boards));
        self.flowers(pad.inset(0.35).up(0.6));
        self.posts(pad, 0.1, 2.1, WHITE);
        self.add(Shape::Prism, pad.up(2.1), pad.d * 0.37, canvas).essential();
    }

    /// A string of lanterns along `line`.
    pub fn lanterns(&mut self, line: Pad, colours: &[Colour]) {
        self.block(line.deep(0.05), 0.05, CHARCOAL);
        for at in line.columns(1.1) {
            let paper = self.pick(colours).finish(Surface::Lamp);
            self.add(Shape::Blob, at.square(0.5).up(-0.55), 0.55, paper);
        }
    }

    /// A freight container 6 m long.
    pub fn container(&mut self, at: Pad, stacked: u8) {
        let pad = at.sized(6.1, 2.5);
        for level in 0..stacked {
            let steel = self.paint(FREIGHT).finish(Surface::Boards);
            self.block(pad.up(2.4 * f32::from(level)), 2.4, steel);
        }
        self.shade(pad);
    }

    pub fn tank(&mut self, pad: Pad, height: f32, lid: Colour) {
        self.add(Shape::Cylinder, pad, height, STEEL.mix(WHITE, 0.55));
        self.add(Shape::Dome, pad.scaled(1.03).up(height), pad.w * 0.2, lid);
        self.shade(pad.scaled(0.85));
    }

    /// A car 3.4 m long, facing the street.
    pub fn car(&mut self, at: Pad, paint: Colour) {
        let pad = at.sized(1.6, 3.4);
        self.block(pad.margins(-0.04, 0.4, 0.4), 0.5, CHARCOAL);
        self.block(pad.up(0.3), 0.6, paint);
        self.block(pad.margins(0.1, 0.6, 1.0).up(0.9), 0.45, SLATE);
        self.block(pad.margins(0.08, 0.58, 0.98).up(1.35), 0.1, paint);
        self.shade(pad);
    }

    /// A sailing boat 5 m long.
    pub fn boat(&mut self, at: Pad, motion: Motion) {
        let (first, hull, paint) = (self.parts.len(), at.sized(1.9, 5.0), self.pick(GLOSS));
        self.add(Shape::Cylinder, hull.up(-0.2), 0.8, paint);
        self.add(Shape::Cylinder, hull.inset(0.2), 0.65, SAND);
        self.block(hull.square(0.12).shift(0.0, 0.5), 5.6, TIMBER);
        let (main, jib) = (hull.sized(0.06, 2.5).shift(0.0, -0.8), hull.sized(0.06, 1.6));
        self.add(Shape::Prism, main.up(1.2), 4.2, WHITE).leaning(0.5);
        self.add(Shape::Prism, jib.shift(0.0, 1.4).up(1.0), 3.6, CORAL).leaning(-0.5);
        self.block(hull.at(0.0, -0.85).square(0.3).up(0.7), 0.4, LAMPLIGHT.finish(Surface::Lamp));
        self.parts[first..].iter_mut().for_each(|part| _ = part.moving(motion));
    }

    /// A four-legged animal `size` long, with its head to the street. `legs` and `neck` are shares
    /// of that. Returns the underside of its head.
    pub fn beast(&mut self, at: Pad, size: f32, [legs, neck]: [f32; 2], hide: Material) -> Pad {
        let body = at.sized(size * 0.5, size);
        self.posts(
            body.sized(size * 0.58, size * 0.85),
            size * 0.14,
            size * (legs + 0.2),
            hide.colour,
        );
        self.add(Shape::Ball, body.up(size * legs), size * 0.55, hide);
        let shoulder = body.at(0.0, 0.55).up(size * (legs + 0.3));
        let head =
            body.at(0.0, 1.05).sized(size * 0.27, size * 0.42).up(size * (legs + 0.2 + neck));
        let nape = head.centre + vec3(0.0, 0.13, -0.08) * size;
        self.beam(shoulder.centre, nape, size * 0.17, hide.colour);
        self.add(Shape::Ball, head, size * 0.28, hide);
        for side in [-0.7, 0.7] {
            let ear = head.at(side, -0.5).square(size * 0.1).up(size * 0.2);
            self.add(Shape::Pyramid, ear, size * 0.18, hide.accent);
        }
        let rump = body.at(0.0, -0.92).up(size * (legs + 0.36)).centre;
        self.beam(rump, rump - vec3(0.0, 0.3, 0.14) * size, size * 0.06, hide.accent);
        head
    }

    pub fn haystack(&mut self, at: Pad) {
        self.add(Shape::Dome, at.square(2.4), 2.2, WHEAT.times(1.04));
        self.shade(at.square(2.4));
    }

    pub fn sheep(&mut self, at: Pad) {
        let turn = self.between(0.0, TAU);
        let (x, z) = libm::sincosf(turn);
        self.add(Shape::Blob, at.sized(1.1, 1.6).up(0.1), 1.1, WHITE).turned(turn);
        self.block(at.square(0.42).shift(x * 0.8, z * 0.8).up(0.45), 0.45, CHARCOAL).turned(turn);
    }

    /// A tower with a roof, and a chute down towards the street.
    pub fn slide(&mut self, at: Pad, colour: Colour) {
        let tower = at.square(1.5).shift(0.0, -1.0);
        self.block(tower, 1.5, POWDER.finish(Surface::Boards));
        self.posts(tower, 0.12, 2.7, WHITE);
        self.add(Shape::Pyramid, tower.grown(0.25).up(2.7), 1.0, colour);
        self.block(tower.ahead(2.4).wide(0.8).up(0.75), 0.14, GOLD).sloping(1.3);
    }
}

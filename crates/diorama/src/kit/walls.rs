//! Walls, and the masonry that dresses them.

use glam::Vec3;

use super::Kit;
use crate::{Colour, Detail, Material, Motion, Shape, Surface, pad::Pad, palette::*};

/// The height of an ordinary floor.
pub const STOREY: f32 = 3.0;

impl Kit {
    /// Raises `floors` ordinary floors, and returns the top of the last.
    pub fn storeys(&mut self, pad: Pad, floors: u8, wall: Material) -> Pad {
        self.halls(pad, floors, STOREY, wall)
    }

    /// Raises `floors` floors of any height, and returns the top of the last.
    pub fn halls(&mut self, pad: Pad, floors: u8, height: f32, wall: Material) -> Pad {
        let total = height * f32::from(floors);
        if self.detail >= Detail::Far && floors > 0 {
            self.block(pad, total, Material { rows: floors, ..wall }).moving(Motion::Rise);
        } else {
            for floor in 0..floors {
                self.block(pad.up(height * f32::from(floor)), height, wall).moving(Motion::Rise);
            }
        }
        self.front.halls.push((pad, total));
        if pad.centre.y < 1.5 && floors > 0 {
            self.shade(pad);
            self.glow(pad.grown(6.0), LAMPLIGHT.times(0.74));
        }
        pad.up(total)
    }

    /// A low platform to build on, with steps down at the front. Returns its top.
    pub fn podium(&mut self, pad: Pad, height: f32) -> Pad {
        self.block(pad, height, STONE).moving(Motion::Rise);
        for step in [1.0, 2.0] {
            let tread = pad.ahead(0.45 * step).wide(pad.w * 0.5 + step * 0.1);
            self.block(tread, height * (1.0 - step / 3.0), STONE);
        }
        pad.up(height)
    }

    /// A moulding round the walls, level with `top`.
    pub fn cornice(&mut self, top: Pad, colour: Colour) {
        self.block(top.grown(0.18).up(-0.16), 0.26, self.front.trim.unwrap_or(colour));
    }

    /// Columns under a pediment, standing on `pad`.
    pub fn portico(&mut self, pad: Pad, height: f32, tiles: Colour) {
        for bay in pad.front(0.9).columns(1.7) {
            self.add(Shape::Cylinder, bay.square(0.62), height, WHITE);
        }
        self.block(pad.up(height), 0.6, WHITE);
        let frieze = pad.ahead(0.3).wide((pad.w - 0.4).clamp(4.8, 8.0));
        self.front.fascia = Some(frieze.up(height - 0.7));
        let roof = pad.margins(0.0, -1.5, 0.0).up(height + 0.6);
        self.gable(roof, pad.w * 0.22, true, WHITE.into(), tiles);
    }

    /// A bay window on the front of `bay`.
    pub fn oriel(&mut self, bay: Pad, floors: u8, wall: Material, tiles: Colour) {
        let pad = bay.ahead(0.8).wide(bay.w * 0.92);
        let height = STOREY * f32::from(floors) - 0.2;
        self.block(pad, height, Material { rows: floors, ..wall });
        self.add(Shape::Hip, pad.grown(0.15).up(height), 0.6, tiles.finish(Surface::Shingles));
    }

    /// A balcony on the front of `bay`.
    pub fn balcony(&mut self, bay: Pad, colour: Colour) {
        let deck = bay.ahead(1.0).wide(bay.w * 0.85);
        self.block(deck, 0.85, colour.finish(Surface::Boards));
        if self.chance(0.5) {
            self.flowers(deck.inset(0.2).up(0.7));
        }
    }

    /// Iron landings and flights up the right-hand wall of `body`.
    pub fn fire_escape(&mut self, body: Pad, floors: u8) {
        let landing = body.right(0.0).sized(0.9, 4.2).shift(0.45, 0.0);
        for floor in 1..floors {
            let deck = landing.up(STOREY * f32::from(floor));
            self.block(deck, 0.1, CHARCOAL);
            self.block(deck.right(0.06).up(0.9), 0.06, CHARCOAL);
            self.beam(
                deck.at(0.0, -0.8).centre,
                deck.at(0.0, 0.6).up(-STOREY).centre,
                0.3,
                CHARCOAL,
            );
        }
        let height = STOREY * f32::from(floors - 1) + 0.95;
        for z in [-1.0, 1.0] {
            self.block(landing.at(0.95, z).square(0.09), height, CHARCOAL);
        }
    }

    /// A way through from front to back.
    pub fn archway(&mut self, pad: Pad, height: f32, wall: Material) {
        self.add(Shape::Arch, pad.scaled(0.7).deep(pad.d), height, wall).crosswise();
        for pier in [pad.left(pad.w * 0.15), pad.right(pad.w * 0.15)] {
            self.block(pier, height, wall);
        }
    }

    /// A row of teeth along a strip.
    pub fn merlons(&mut self, strip: Pad, wall: Material) {
        for tooth in strip.grid(1.7).take(40) {
            self.block(tooth.square(0.9), 0.9, wall.blind());
        }
    }

    /// A toothed parapet round `top`.
    pub fn battlements(&mut self, top: Pad, wall: Material) {
        self.block(top.grown(0.25).up(-0.4), 0.6, wall.blind());
        top.grown(0.2).up(0.2).edges(0.9).into_iter().for_each(|edge| self.merlons(edge, wall));
    }

    /// A round tower under a pointed roof and a pennant.
    pub fn turret(&mut self, pad: Pad, height: f32, wall: Material, tiles: Colour) {
        self.add(Shape::Cylinder, pad, height, wall);
        self.add(
            Shape::Cone,
            pad.grown(0.5).up(height),
            pad.w * 1.1,
            tiles.finish(Surface::Shingles),
        );
        self.flag(pad.up(height + pad.w), 2.2, GOLD);
    }

    /// A mast of four legs, braced all the way up.
    pub fn lattice(&mut self, foot: Pad, height: f32, colour: Colour) {
        let legs = foot.corners().map(|corner| corner.centre);
        let panels = (height / foot.w.max(2.2)).min(40.0) as u8;
        let panel = Vec3::Y * height / f32::from(panels);
        for (side, &leg) in legs.iter().enumerate() {
            self.beam(leg, leg + Vec3::Y * height, 0.12 + foot.w * 0.1, colour)
                .moving(Motion::Rise);
            for index in 0..panels {
                let up = panel * f32::from(index);
                self.beam(
                    leg + up,
                    legs[(side + 1) % 4] + up + panel,
                    0.08 + foot.w * 0.05,
                    colour,
                );
            }
        }
    }
}

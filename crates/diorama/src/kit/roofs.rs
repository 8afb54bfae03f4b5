//! The six roofs, and what stands on them.

use city::Roof;

use super::Kit;
use crate::{Colour, Detail, Glazing, Material, Motion, Shape, Surface, pad::Pad, palette::*};

/// How far a roof hangs over its walls.
const EAVES: f32 = 0.45;

impl Kit {
    /// Roofs the walls that end at `top`, and returns how far it rises above them.
    pub fn roof(&mut self, top: Pad, roof: Roof, wall: Material, tiles: Colour) -> f32 {
        let rise = self.raise(top, roof, wall, self.front.roofing.unwrap_or(tiles));
        self.front.roof.get_or_insert((top, rise));
        rise
    }

    fn raise(&mut self, top: Pad, roof: Roof, wall: Material, tiles: Colour) -> f32 {
        let pitch = (top.narrowest() * 0.46).min(4.4);
        let shingles = tiles.finish(Surface::Shingles);
        match roof {
            Roof::Flat => self.terrace(top, wall.colour.mix(WHITE, 0.55)),
            Roof::Gabled => self.gable(top, pitch, top.d > top.w, wall, tiles),
            Roof::Hipped => {
                let hip = self.add(Shape::Hip, top.grown(EAVES).up(-0.1), pitch, shingles);
                if top.d > top.w {
                    hip.crosswise();
                }
                pitch
            }
            Roof::Sawtooth => self.sawtooth(top, wall, tiles),
            Roof::Dome => {
                self.terrace(top, wall.colour.mix(WHITE, 0.55));
                self.dome(top.square(top.narrowest().min(14.0) * 0.72), tiles)
            }
            Roof::Pagoda => {
                self.add(Shape::Pagoda, top.grown(0.7).up(-0.1), pitch, shingles);
                let loft = top.scaled(0.48);
                self.block(loft, pitch, wall.blind());
                self.add(Shape::Pagoda, loft.grown(0.8).up(pitch - 0.1), pitch * 0.8, shingles);
                self.add(Shape::Cone, top.square(0.45).up(pitch * 1.7), 1.6, GOLD);
                pitch * 1.8
            }
        }
    }

    /// A pitched roof whose gable faces the sides, or the street if `end_on`.
    pub fn gable(
        &mut self,
        top: Pad,
        rise: f32,
        end_on: bool,
        wall: Material,
        tiles: Colour,
    ) -> f32 {
        let drop = rise * 2.0 * EAVES / if end_on { top.w } else { top.d };
        // The shape's underside, which is to rest on the gable, reaches nine tenths of its height.
        let height = (rise + drop) / 0.9;
        let slabs = top.grown(EAVES).up(-drop - 0.02);
        self.attic(top, rise, end_on, wall);
        self.add(Shape::Prism, top, rise, wall.blind());
        self.add(Shape::Gable, slabs, height, tiles.finish(Surface::Shingles));
        if end_on {
            self.parts.iter_mut().rev().take(2).for_each(|part| _ = part.crosswise());
        }
        height - drop
    }

    /// A round window in each gable of a glazed wall, if there is room: one box, right through.
    fn attic(&mut self, top: Pad, rise: f32, end_on: bool, wall: Material) {
        const SIDE: f32 = 1.7;
        let span = if end_on { top.w } else { top.d };
        let fits = rise * (1.0 - SIDE / span) > SIDE;
        if fits && wall.glazing != Glazing::None && self.detail == Detail::Near {
            let through = top.grown(0.02);
            let pad = if end_on { through.wide(SIDE) } else { through.deep(SIDE) };
            self.block(pad, SIDE, wall.windows(Glazing::Round, WHITE));
        }
    }

    /// A flat roof inside a parapet.
    pub fn terrace(&mut self, top: Pad, parapet: Colour) -> f32 {
        let parapet = self.front.roofing.or(self.front.trim).unwrap_or(parapet);
        self.cover(top.up(0.15), 0, self.front.roofing.unwrap_or(GRAVEL).finish(Surface::Earth));
        for edge in top.grown(0.2).up(-0.1).edges(0.5) {
            self.block(edge, 0.6, parapet);
        }
        0.2
    }

    fn sawtooth(&mut self, top: Pad, wall: Material, tiles: Colour) -> f32 {
        const RISE: f32 = 2.0;
        let glass = WHITE.windows(Glazing::Ribbon, WHITE);
        for tooth in top.rows(4.0) {
            self.add(Shape::Prism, tooth, RISE, wall.blind()).leaning(0.5);
            self.block(tooth.ahead(0.1).wide(top.w - 0.6), RISE - 0.1, glass);
            let slab = tooth.margins(-0.25, 0.0, 0.0).shift(0.0, 0.12).up(RISE / 2.0);
            self.block(slab, 0.24, tiles.finish(Surface::Boards)).sloping(-RISE);
        }
        RISE
    }

    /// A dome on a drum, with a lantern. Returns its height.
    pub fn dome(&mut self, pad: Pad, colour: Colour) -> f32 {
        let (drum, rise) = (pad.w * 0.22, pad.w * 0.56);
        self.add(Shape::Cylinder, pad, drum, WHITE);
        self.add(
            Shape::Dome,
            pad.scaled(1.04).up(drum),
            rise,
            self.front.roofing.unwrap_or(colour),
        );
        let lantern = pad.scaled(0.16).up(drum + rise * 0.95);
        self.add(Shape::Cylinder, lantern, pad.w * 0.16, LAMPLIGHT.finish(Surface::Lamp));
        self.add(Shape::Cone, lantern.scaled(1.4).up(pad.w * 0.16), pad.w * 0.26, GOLD);
        drum + rise
    }

    /// A window in the front slope of a roof.
    pub fn dormer(&mut self, top: Pad, wall: Material, tiles: Colour) {
        let pad = top.margins(0.0, 0.0, 0.5).front(2.0).wide(1.5).up(0.3);
        self.block(pad, 1.5, wall.windows(Glazing::Sash, WHITE));
        self.gable(pad.inset(0.15).up(1.6), 0.6, true, wall, tiles);
    }

    pub fn chimney(&mut self, at: Pad, height: f32) {
        self.block(at.square(0.85), height, BRICK.finish(Surface::Brick));
        self.block(at.square(1.05).up(height), 0.2, STONE);
        self.block(at.square(0.4).up(height), 0.6, CLAY);
        if self.chance(0.45) {
            self.smoke(at.up(height + 0.5), 1.1);
        }
    }

    pub fn smoke(&mut self, at: Pad, size: f32) {
        // A puff's phase comes from where it starts, so these five chase one another.
        for puff in 0..5 {
            let start = at.square(size).up(puff as f32 * 0.02);
            self.add(Shape::Blob, start, size, WHITE).moving(Motion::Smoke);
        }
    }

    /// A stair head, air conditioners and sometimes a garden, for a flat roof.
    pub fn roof_clutter(&mut self, top: Pad) {
        let deck = top.inset(1.0);
        self.block(deck.back(2.2).left(2.4), 2.0, CREAM);
        self.block(deck.back(2.2).left(2.4).grown(0.15).up(2.0), 0.15, SLATE);
        for spot in deck.front(1.4).columns(2.4).take(4) {
            if self.chance(0.55) {
                self.block(spot.sized(1.4, 1.1), 0.95, STEEL.finish(Surface::Boards));
                self.add(Shape::Cylinder, spot.square(0.8), 1.02, CHARCOAL);
            } else {
                self.flowers(spot.sized(1.7, 1.0).up(0.15));
            }
        }
    }

    /// Rows of panels that lean back from the street.
    pub fn solar_panels(&mut self, pad: Pad) {
        let cells = NAVY.finish(Surface::Stripes).accent(NAVY.mix(GLASS, 0.25));
        for row in pad.rows(1.9).take(4) {
            self.add(Shape::Prism, row.deep(1.4).up(0.15), 0.7, cells).leaning(-0.5);
        }
    }

    pub fn water_tower(&mut self, at: Pad) {
        for leg in at.square(1.4).corners() {
            self.block(leg.square(0.16), 1.5, CHARCOAL);
        }
        self.add(Shape::Cylinder, at.square(2.3).up(1.5), 2.1, TIMBER.finish(Surface::Boards));
        self.add(Shape::Cone, at.square(2.7).up(3.6), 0.9, SLATE);
    }

    /// A mast with a red light.
    pub fn aerial(&mut self, at: Pad, height: f32) {
        self.add(Shape::Pyramid, at.square(0.6), height, WHITE);
        self.add(Shape::Blob, at.square(0.7).up(height - 0.5), 0.7, RED.finish(Surface::Lamp));
    }

    /// A barrel roof along the longer side of `top`.
    pub fn vault(&mut self, top: Pad, rise: f32, material: Material) {
        let barrel = self.add(Shape::Vault, top, rise, material);
        if top.d > top.w {
            barrel.crosswise();
        }
    }
}

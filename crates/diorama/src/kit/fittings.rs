//! Doors, awnings, signs and the things that people leave about.

use super::Kit;
use crate::{Colour, Detail, Motion, Shape, Surface, pad::Pad, palette::*};

impl Kit {
    /// A door in the front of `bay`, with a lamp over it.
    pub fn door(&mut self, bay: Pad, colour: Colour) {
        self.front.door.get_or_insert(bay);
        let colour = self.front.trim.unwrap_or(colour);
        self.block(bay.ahead(0.1).wide(1.85), 2.6, WHITE);
        self.block(bay.ahead(0.16).wide(1.25), 2.15, colour);
        self.block(bay.ahead(0.16).wide(1.25).up(2.23), 0.22, LAMPLIGHT.finish(Surface::Lamp));
        self.block(bay.ahead(0.6).wide(1.85), 0.24, STONE);
        if self.detail == Detail::Near {
            // The hood hides the head of the window that the door stands in for.
            self.block(bay.ahead(0.22).wide(2.0).up(2.6), 0.38, CREAM);
            self.block(bay.ahead(0.18).wide(0.8).up(1.3), 0.62, GLASS.times(0.6));
            self.block(bay.ahead(0.18).wide(0.8).up(0.42), 0.6, colour.times(0.82));
            self.block(bay.ahead(0.24).wide(0.09).shift(0.5, 0.0).up(1.1), 0.12, GOLD);
        }
    }

    /// A door for lorries in the front of `bay`.
    pub fn gate(&mut self, bay: Pad, height: f32, colour: Colour) {
        self.front.door.get_or_insert(bay);
        let colour = self.front.trim.unwrap_or(colour);
        self.block(bay.ahead(0.1), height + 0.3, WHITE);
        self.block(bay.ahead(0.16).wide(bay.w - 0.6), height, colour.finish(Surface::Boards));
    }

    /// A little roof on posts over the door in `bay`.
    pub fn porch(&mut self, bay: Pad, tiles: Colour) {
        let pad = bay.ahead(1.0).wide(1.6);
        for side in [-0.95, 0.95] {
            self.block(pad.at(side, 0.8).square(0.16), 2.5, WHITE);
        }
        self.gable(pad.up(2.5), 0.6, true, WHITE.into(), tiles);
    }

    /// Asks for striped canvas along the front of `wall`.
    pub fn awning(&mut self, wall: Pad, reach: f32) {
        self.front.awnings.push((wall, reach));
    }

    /// Says that the name belongs on the front of `wall`.
    pub fn fascia(&mut self, wall: Pad) {
        self.front.fascia = Some(wall.ahead(0.2));
    }

    /// A lit dial, centred on the front edge of `wall`.
    pub fn clock(&mut self, wall: Pad, size: f32) {
        let centre = wall.at(0.0, 1.0);
        self.add(Shape::Cylinder, centre.square(size * 1.2), 0.1, CHARCOAL).upended();
        self.add(Shape::Cylinder, centre.square(size), 0.16, CREAM.finish(Surface::Lamp)).upended();
        let hands = centre.shift(0.0, 0.18);
        self.block(hands.sized(0.12, 0.05), size * 0.4, CHARCOAL);
        self.block(hands.sized(size * 0.3, 0.05).shift(size * 0.12, 0.0), 0.12, CHARCOAL);
    }

    /// An upright cross, `arm` of the way up.
    pub fn cross(&mut self, at: Pad, size: f32, arm: f32, colour: Colour) {
        let (bar, lit) = (size * (0.62 - arm * 0.68), colour.finish(Surface::Lamp));
        self.block(at.sized(bar, 0.25), size, lit);
        self.block(at.sized(size * 2.0 * (1.0 - arm), 0.24).up(size * arm - bar / 2.0), bar, lit);
    }

    pub fn flag(&mut self, at: Pad, height: f32, colour: Colour) {
        self.block(at.square(0.13), height, WHITE);
        self.block(at.sized(1.4, 0.06).shift(0.7, 0.0).up(height - 1.0), 0.9, colour)
            .moving(Motion::Sway);
    }

    pub fn street_lamp(&mut self, at: Pad) {
        self.block(at.square(0.15), 3.5, CHARCOAL);
        self.block(at.square(0.46).up(3.5), 0.55, LAMPLIGHT.finish(Surface::Lamp));
        self.add(Shape::Pyramid, at.square(0.6).up(4.05), 0.3, CHARCOAL);
        self.glow(at.square(17.0), LAMPLIGHT);
        if self.detail == Detail::Near {
            self.block(at.square(0.28), 0.9, CHARCOAL);
            self.block(at.square(0.52).up(3.42), 0.1, CHARCOAL);
        }
    }

    pub fn bench(&mut self, at: Pad) {
        self.block(at.sized(1.7, 0.55), 0.55, TIMBER);
        self.block(at.sized(1.7, 0.55).back(0.12).up(0.55), 0.45, TIMBER);
    }

    /// A table and two stools under a parasol.
    pub fn parasol(&mut self, at: Pad, colour: Colour) {
        self.add(Shape::Cylinder, at.square(0.9).up(0.7), 0.1, WHITE);
        self.block(at.square(0.1), 2.1, WHITE);
        self.add(Shape::Cone, at.square(2.2).up(1.95), 0.65, colour);
        for side in [-0.75, 0.75] {
            self.block(at.shift(side, 0.0).square(0.38), 0.55, TIMBER);
        }
    }

    /// A heap of boxes on `pad`.
    pub fn crates(&mut self, pad: Pad) {
        for spot in pad.grid(1.3).take(9) {
            let colour = self.paint(&[TIMBER, TIMBER, SAND, POWDER]);
            let (height, turn) = (self.pick(&[0.6, 0.95, 0.95, 1.7]), self.between(-0.2, 0.2));
            self.block(spot.square(0.85), height, colour.finish(Surface::Boards)).turned(turn);
        }
    }

    /// A lorry 4.4 m long, facing the street.
    pub fn lorry(&mut self, at: Pad, cab: Colour, load: Colour) {
        let pad = at.sized(1.9, 4.4);
        for axle in [-0.6, 0.6] {
            self.block(pad.at(0.0, axle).sized(2.0, 0.8), 0.75, CHARCOAL);
        }
        self.block(pad.back(3.0).up(0.5), 1.8, load);
        self.block(pad.front(1.3).up(0.4), 1.55, cab);
        self.block(pad.front(0.9).grown(0.03).up(1.25), 0.5, SLATE);
        self.shade(pad);
    }

    /// A basin, with tiers as wide as it allows.
    pub fn fountain(&mut self, pad: Pad) {
        self.add(Shape::Cylinder, pad, 0.6, STONE);
        self.oval(pad.scaled(0.84).up(0.6), 1, SHALLOWS.finish(Surface::Water));
        self.add(Shape::Cylinder, pad.scaled(0.14), 1.6, STONE);
        self.add(Shape::Cylinder, pad.scaled(0.42).up(1.5), 0.22, WHITE);
        let jet = SHALLOWS.mix(WHITE, 0.6).finish(Surface::Lamp);
        self.add(Shape::Dome, pad.scaled(0.26).up(1.7), 1.0, jet).moving(Motion::Bob);
        self.glow(pad.grown(3.0), SHALLOWS.times(0.8));
    }

    /// A canopy with a lit edge, over the doors in `wall`.
    pub fn marquee(&mut self, wall: Pad, reach: f32, colour: Colour) {
        let canopy = wall.ahead(reach).up(2.8);
        self.block(canopy, 1.2, colour);
        self.block(canopy.grown(0.06).up(0.3), 0.6, FLOODLIGHT.finish(Surface::Lamp));
        self.fascia(canopy.wide(canopy.w.min(7.4)).up(0.05));
        self.lanterns(canopy.front(0.3), &[GOLD]);
        self.glow(canopy.grown(4.0), LAMPLIGHT);
    }

    /// Clear water inside a white kerb.
    pub fn basin(&mut self, pad: Pad) {
        self.block(pad.grown(0.35), 0.25, WHITE);
        self.cover(pad.up(0.25), 1, TURQUOISE.mix(SHALLOWS, 0.3).finish(Surface::Water));
    }
}

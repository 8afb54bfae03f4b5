//! The unbuilt cells of a block that has its streets, dressed in the neighbourhood's character.
//!
//! Zoning holds lots back for later petitions, and whole blocks as commons. Each cell is dressed on
//! its own, so that what is left still looks meant when a building takes any of them.

use city::{Cell, Character, City, Rect, Roof, Side, Tile, land::Block};

use super::{UNDERLAY, country, dice_at};
use crate::{Manner, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// A block that the town has reached.
#[derive(Clone, Copy)]
pub struct Quarter {
    pub block: Block,
    character: Character,
    /// The middle of a commons, while nothing is built on it.
    heart: Option<Rect>,
}

impl Quarter {
    /// None for a block that is still country, or a village's.
    pub fn of(city: &City, block: Block) -> Option<Self> {
        let rect = block.rect;
        let is_paved = |&&side: &&Side| rect.border(side).cells().all(|it| city.road(it).is_some());
        let streets = block.sides().iter().filter(is_paved).count();
        // Nobody paves round a commons for its own sake, so at the city's edge it lacks a street.
        if streets < if block.is_commons() { 2 } else { block.sides().len() } {
            return None;
        }
        let character = city.neighbourhood_at(rect.first())?.1.character;
        let (w, d) = (2 + rect.w % 2, 2 + rect.d % 2);
        let middle = Rect::new(rect.x + (rect.w - w) / 2, rect.z + (rect.d - d) / 2, w, d);
        let is_open = middle.cells().all(|cell| city.tile(cell) == Tile::Empty);
        let has_heart = block.is_commons() && is_open && character != Character::Country;
        Some(Self { block, character, heart: has_heart.then_some(middle) })
    }

    /// Covers as much of the block as lies in `area`, just under its lots.
    pub fn ground(self, kit: &mut Kit, area: Rect) {
        let pad = Pad::covering(self.block.rect).within(Pad::covering(area));
        if let Some(pad) = pad.filter(|_| !self.block.is_bank()) {
            let (rows, between) = dice_at(self.block.rect.first()).pick(CROPS);
            let ground = match self.character {
                Character::Country => rows.finish(Surface::Crops).accent(between),
                character => Manner::of(character).ground,
            };
            kit.cover(pad.up(UNDERLAY), 0, ground);
        }
    }

    /// Dresses one of its empty cells.
    pub fn dress(self, kit: &mut Kit, city: &City, cell: Cell) {
        let pad = Pad::covering(cell.into());
        let on_street = !self.block.rect.grown(-1).contains(cell);
        match (self.heart, self.character) {
            (Some(heart), _) if cell == heart.first() => {
                self.centrepiece(kit, Pad::covering(heart));
            }
            (Some(heart), _) if heart.contains(cell) => {}
            (Some(_), _) => self.surround(kit, pad),
            (_, Character::Centre) => square(kit, cell, self.block, on_street),
            (_, Character::Shopping) => pitches(kit, cell, self.block),
            (_, Character::Industry) => yard(kit, pad),
            (_, Character::Housing) => country::garden(kit, city, cell),
            (_, Character::Riverside) => country::riverside(kit, cell, true),
            (_, Character::Parkland) => lawns(kit, pad, on_street),
            (_, Character::Country) if kit.chance(0.15) => kit.haystack(pad),
            (_, Character::Country) => {}
        }
    }

    /// A cell of a commons that lies round its heart: a walk from each side, and trees in rows.
    fn surround(self, kit: &mut Kit, pad: Pad) {
        let whole = Pad::covering(self.block.rect);
        match self.character {
            Character::Industry => return containers(kit, pad),
            Character::Centre => _ = kit.cover(pad, 1, LAWN.finish(Surface::Grass)),
            _ => {}
        }
        let paving =
            if self.character == Character::Centre { FLAGSTONE } else { CREAM.mix(SAND, 0.6) };
        let walks = [whole.wide(4.0), whole.deep(4.0)].map(|walk| walk.within(pad));
        let mut is_crossed = false;
        for walk in walks.into_iter().flatten() {
            kit.cover(walk, 2, paving.finish(Surface::Paving)).essential();
            is_crossed |= walk.centre == pad.centre;
        }
        if is_crossed {
            kit.street_lamp(pad.shift(2.4, 2.4));
        } else if self.character == Character::Shopping {
            kit.stall(pad.sized(5.0, 3.4));
            kit.glow(pad.grown(2.0), LAMPLIGHT);
        } else {
            let leaves = dice_at(self.block.rect.first())
                .pick(&[LEAVES[0], LEAVES[1], LEAVES[2], LEAVES[3], BLOSSOM]);
            kit.tree_of(pad, 5.6, leaves);
        }
    }

    fn centrepiece(self, kit: &mut Kit, pad: Pad) {
        let round = pad.square(pad.narrowest());
        if self.character == Character::Industry {
            return tank_farm(kit, pad);
        }
        if self.character != Character::Centre {
            for (layer, walk) in [(1, pad.wide(4.0)), (2, pad.deep(4.0))] {
                kit.cover(walk, layer, CREAM.mix(SAND, 0.6).finish(Surface::Paving));
            }
        }
        let ring = if self.character == Character::Centre { STONE } else { CREAM.mix(SAND, 0.6) };
        kit.oval(round.inset(0.5), 3, ring.finish(Surface::Paving));
        round.scaled(0.62).corners().into_iter().for_each(|at| kit.street_lamp(at));
        match (self.character, kit.dice.below(3)) {
            (Character::Centre, _) => kit.fountain(round.square(11.0)),
            (Character::Shopping, _) => carousel(kit, round.square(9.0)),
            (Character::Housing, 0) => {
                kit.oval(round.inset(3.4), 4, LAWN.finish(Surface::Grass));
                kit.tree_of(round, 11.0, LEAVES[1]);
            }
            (Character::Housing, 1) => {
                kit.oval(round.inset(3.4), 4, LAWN.finish(Surface::Grass));
                kit.bandstand(round.square(6.0), Roof::Hipped, COPPER);
            }
            _ => {
                kit.pond(round.inset(3.0));
                kit.willow(round.at(0.4, -0.4), 5.5);
                kit.fireflies(round.scaled(0.6));
            }
        }
    }
}

/// Part of a formal square: matched trees along the street, and lawns and fountains by turns within.
fn square(kit: &mut Kit, cell: Cell, block: Block, on_street: bool) {
    let pad = Pad::covering(cell.into());
    let leaves = dice_at(block.rect.first()).pick(LEAVES);
    if on_street {
        kit.block(pad.square(4.0), 0.4, WHITE);
        kit.cover(pad.square(3.4).up(0.4), 1, LAWN.finish(Surface::Grass));
        kit.tree_of(pad.up(0.4), 4.0, leaves);
        kit.bench(pad.shift(0.0, 2.6));
    } else if (cell.x + cell.z).rem_euclid(2) == 0 {
        kit.oval(pad.inset(0.8), 1, STONE.finish(Surface::Paving));
        kit.fountain(pad.square(5.0));
    } else {
        kit.cover(pad.inset(1.0), 1, LAWN.finish(Surface::Grass));
        pad.inset(1.0).edges(0.6).into_iter().for_each(|edge| kit.hedge(edge));
        kit.flowers(pad.square(3.0));
    }
}

/// Part of a street market: lines of stalls, with tables and shade between them.
fn pitches(kit: &mut Kit, cell: Cell, block: Block) {
    let (pad, mut ways) = (Pad::covering(cell.into()), dice_at(block.rect.first()));
    if (cell.z - block.rect.z + ways.below(2) as i32) % 2 == 0 {
        let line = pad.deep(2.8);
        for (x, z) in [(-0.5, -1.5), (0.5, -1.5), (-0.5, 1.5), (0.5, 1.5)] {
            kit.stall(line.at(x, z).sized(4.0, 2.6));
        }
        kit.glow(pad.grown(2.0), LAMPLIGHT.times(0.8));
    } else if cell.x % 2 == 0 {
        let canvas = kit.pick(GLOSS);
        for (at, colour) in
            pad.scaled(0.4).corners().into_iter().zip([canvas, WHITE, canvas, WHITE])
        {
            kit.parasol(at, colour);
        }
    } else {
        kit.add(Shape::Cylinder, pad.square(2.8), 0.55, CLAY);
        kit.tree_of(pad.up(0.4), 4.6, ways.pick(&[BLOSSOM, LEAVES[2], LEAVES[0]]));
        kit.bench(pad.shift(0.0, 2.4));
    }
}

fn carousel(kit: &mut Kit, pad: Pad) {
    let canvas = kit.pick(GLOSS);
    kit.add(Shape::Cylinder, pad, 0.6, canvas);
    kit.add(Shape::Cylinder, pad.scaled(0.25), 3.6, LAMPLIGHT.finish(Surface::Lamp));
    for step in 0..8 {
        kit.aside(pad, step as f32 * std::f32::consts::FRAC_PI_4, |kit, pad| {
            let pole = pad.at(0.8, 0.0);
            kit.block(pole.square(0.14), 3.6, GOLD);
            kit.add(Shape::Blob, pole.sized(0.7, 1.7).up(1.1), 0.9, WHITE);
        });
    }
    kit.add(Shape::Cylinder, pad.grown(0.2).up(3.4), 0.5, GOLD.finish(Surface::Lamp));
    kit.add(
        Shape::Cone,
        pad.grown(0.5).up(3.9),
        2.8,
        canvas.finish(Surface::Stripes).accent(WHITE),
    );
    kit.glow(pad.grown(6.0), LAMPLIGHT);
}

/// Freight, tanks and parked lorries.
fn yard(kit: &mut Kit, pad: Pad) {
    match kit.dice.below(11) {
        0..=3 => containers(kit, pad),
        4 => kit.tank(pad.square(6.0), 3.6, STEEL),
        5 | 6 => {
            for x in [-0.35, 0.35] {
                let cab = kit.pick(GLOSS);
                kit.lorry(pad.at(x, 0.0), cab, WHITE);
            }
        }
        7 => kit.crates(pad.square(3.9)),
        8 | 9 => pad.inset(1.0).columns(2.7).for_each(|bay| _ = kit.cover(bay.left(0.2), 1, GOLD)),
        _ => {
            let heap = kit.pick(&[SAND, CHARCOAL.mix(CONCRETE, 0.2), EARTH]);
            kit.add(Shape::Cone, pad.square(6.5), 2.6, heap);
        }
    }
}

fn containers(kit: &mut Kit, pad: Pad) {
    for row in pad.inset(0.8).rows(2.8) {
        match kit.pick(&[0, 1, 1, 2]) {
            0 => {}
            stacked => kit.container(row, stacked),
        }
    }
}

fn tank_farm(kit: &mut Kit, pad: Pad) {
    let lid = kit.pick(&[STEEL, BRICK, TEAL]);
    kit.cover(pad.inset(0.4), 1, GRAVEL.finish(Surface::Earth));
    pad.grid(10.0).for_each(|at| kit.tank(at.square(7.6), 5.0, lid));
    kit.street_lamp(pad);
}

/// An avenue of matched trees along the street, and beds in the grass behind it.
fn lawns(kit: &mut Kit, pad: Pad, on_street: bool) {
    if on_street {
        return kit.tree_of(pad, 5.8, LEAVES[1]);
    }
    match kit.dice.below(4) {
        0 => kit.pond(pad.inset(1.2)),
        1 => {
            kit.oval(pad.inset(1.6), 1, SAND.finish(Surface::Earth));
            kit.flowers(pad.square(3.4));
        }
        2 => kit.tree_of(pad, 6.0, BLOSSOM),
        _ => {}
    }
}

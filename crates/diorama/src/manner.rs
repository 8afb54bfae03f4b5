//! How a neighbourhood colours its ground and whatever a permit leaves open. From high up, roofs
//! and ground are all that shows, so those differ most.

use city::{Character, City, Standing};

use crate::{Colour, Material, Surface, palette::*};

#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Between the buildings of a block.
    pub(crate) ground: Material,
    /// For forecourts.
    pub(crate) paving: Colour,
    pub(crate) tiles: &'static [Colour],
    /// Walls are mixed this far towards this colour.
    pub(crate) wash: (Colour, f32),
}

/// The manner of the village, from before there were neighbourhoods.
impl Default for Manner {
    fn default() -> Self {
        let ground = MEADOW.finish(Surface::Grass);
        Self { ground, paving: PAVEMENT, tiles: TILES, wash: (WHITE, 0.0) }
    }
}

impl Manner {
    pub fn of(character: Character) -> Self {
        let village = Self::default();
        let paved = |paving: Colour, tiles, wash| Self {
            ground: paving.finish(Surface::Paving),
            paving,
            tiles,
            wash,
        };
        let green =
            |grass: Colour, tiles| Self { ground: grass.finish(Surface::Grass), tiles, ..village };
        match character {
            Character::Centre => paved(FLAGSTONE, COOL_TILES, (GLASS, 0.35)),
            Character::Shopping => paved(SETTS, BRIGHT_TILES, (BUTTER, 0.1)),
            Character::Industry => paved(HARDSTANDING, DARK_TILES, (CONCRETE, 0.12)),
            Character::Housing => green(LAWN, WARM_TILES),
            Character::Riverside => green(LUSH, COOL_TILES),
            Character::Parkland => green(MOWN, COOL_TILES),
            Character::Country => green(MEADOW, WARM_TILES),
        }
    }

    /// The manner in which a building was built. A neighbourhood founded round it later does not
    /// repaint it.
    pub fn round(city: &City, Standing { event, building }: Standing) -> Self {
        let older = city.neighbourhood_at(building.lot.first()).filter(|it| it.0 < event.id);
        older.map_or_else(Self::default, |(_, it)| Self::of(it.character))
    }
}

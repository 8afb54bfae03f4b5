//! How a neighbourhood colours its ground and washes its walls. Its roofs are the rulebook's.

use city::{Character, City, Standing};

use crate::{Colour, Material, Surface, palette::*};

#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Between the buildings of a block.
    pub(crate) ground: Material,
    /// For forecourts.
    pub(crate) paving: Colour,
    /// For the rulebook. The village has none.
    pub(crate) character: Option<Character>,
    /// Walls are mixed this far towards this colour.
    pub(crate) wash: (Colour, f32),
}

/// The manner of the village, from before there were neighbourhoods.
impl Default for Manner {
    fn default() -> Self {
        let ground = MEADOW.finish(Surface::Grass);
        Self { ground, paving: PAVEMENT, character: None, wash: (WHITE, 0.0) }
    }
}

impl Manner {
    pub fn of(character: Character) -> Self {
        let village = Self { character: Some(character), ..Self::default() };
        let paved = |paving: Colour, wash| Self {
            ground: paving.finish(Surface::Paving),
            paving,
            wash,
            ..village
        };
        let green = |grass: Colour| Self { ground: grass.finish(Surface::Grass), ..village };
        match character {
            Character::Centre => paved(FLAGSTONE, (GLASS, 0.35)),
            Character::Shopping => paved(SETTS, (BUTTER, 0.1)),
            Character::Industry => paved(HARDSTANDING, (CONCRETE, 0.12)),
            Character::Housing => green(LAWN),
            Character::Riverside => green(LUSH),
            Character::Parkland => green(MOWN),
            Character::Country => green(MEADOW),
        }
    }

    /// The manner in which a building was built. A neighbourhood founded round it later does not
    /// repaint it.
    pub fn round(city: &City, Standing { event, building }: Standing) -> Self {
        let older = city.neighbourhood_at(building.lot.first()).filter(|it| it.0 < event.id);
        older.map_or_else(Self::default, |(_, it)| Self::of(it.character))
    }
}

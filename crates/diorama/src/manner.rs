//! How a neighbourhood colours its ground. Its walls and roofs are the rulebook's.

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
}

/// The manner of the village, from before there were neighbourhoods.
impl Default for Manner {
    fn default() -> Self {
        let ground = MEADOW.finish(Surface::Grass);
        Self { ground, paving: PAVEMENT, character: None }
    }
}

impl Manner {
    pub fn of(character: Character) -> Self {
        let village = Self { character: Some(character), ..Self::default() };
        let paved =
            |paving: Colour| Self { ground: paving.finish(Surface::Paving), paving, ..village };
        let green = |grass: Colour| Self { ground: grass.finish(Surface::Grass), ..village };
        match character {
            Character::Centre => paved(FLAGSTONE),
            Character::Shopping => paved(SETTS),
            Character::Industry => paved(HARDSTANDING),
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

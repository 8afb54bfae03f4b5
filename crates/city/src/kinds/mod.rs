//! The kinds of building, in one table. Prompts, schemas and validation all derive from it.

mod table;

use std::ops::RangeInclusive;

pub use table::Kind;
use table::TABLE;

use crate::Character;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Homes,
    Shops,
    Work,
    Civic,
    Worship,
    Leisure,
    Venues,
    Landmarks,
}

/// A row of the table.
#[derive(Debug)]
pub struct Spec {
    /// The kind's name on the wire: `fire_station`.
    pub id: &'static str,
    pub family: Family,
    /// Cells, either way round.
    pub footprint: (i32, i32),
    pub floors: RangeInclusive<u8>,
    pub residents: u32,
    pub jobs: u32,
    /// How strongly it draws people who neither live nor work there.
    pub attraction: u32,
    pub build_seconds: u8,
    /// The neighbourhoods that it belongs in, best first.
    pub haunts: &'static [Character],
    words: &'static str,
}

impl Kind {
    pub fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// What people call this kind, folded by [`crate::text::fold`]; its label comes first.
    pub fn words(self) -> impl Iterator<Item = &'static str> + Clone {
        self.spec().words.split(", ")
    }

    /// The kind's name in a sentence: "fire station".
    pub fn label(self) -> &'static str {
        self.words().next().unwrap_or(self.spec().id)
    }

    pub fn family(self) -> Family {
        self.spec().family
    }

    /// The sort of neighbourhood that it belongs in most.
    pub fn character(self) -> Character {
        self.spec().haunts[0]
    }

    /// What belongs only by the river must have the water at its back.
    pub fn needs_water(self) -> bool {
        self.spec().haunts == [Character::Riverside]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_word_is_folded_and_means_one_kind() {
        let mut seen = BTreeSet::new();
        for word in Kind::ALL.iter().flat_map(|kind| kind.words()) {
            assert_eq!(crate::text::fold(word), word);
            assert!(seen.insert(word), "{word} means two kinds");
        }
    }
}

//! What city hall allows to be built. A permit says what and roughly where, never which cells.

use serde::{Deserialize, Serialize};

use crate::{Kind, Style};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Permit {
    /// One sentence for the ledger.
    pub blurb: String,
    pub buildings: Vec<Order>,
}

impl Permit {
    pub const MAX_BUILDINGS: usize = 3;
    /// Like every length here, in characters as [`crate::text::length`] counts them.
    pub const MAX_BLURB: usize = 140;
}

/// One building on a permit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// What was asked for, in free words: "ramen shop".
    pub what: String,
    pub kind: Kind,
    pub name: String,
    /// Free words, which the engine resolves to a place: "the park".
    pub near: Option<String>,
    /// None leaves it to zoning.
    pub floors: Option<u8>,
    /// Degrees on the colour wheel.
    pub hue: Option<u16>,
    pub style: Style,
    /// Its look in a few words, for its card. They are words, so they stay out of the log.
    pub vibe: Option<String>,
}

impl Order {
    pub const MAX_NAME: usize = 32;
    pub const MAX_VIBE: usize = 40;

    /// An order that leaves everything else open.
    pub fn plain(kind: Kind, name: &str) -> Self {
        Self {
            what: kind.label().to_owned(),
            kind,
            name: name.to_owned(),
            near: None,
            floors: None,
            hue: None,
            style: Style::default(),
            vibe: None,
        }
    }
}

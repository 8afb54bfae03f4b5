//! What a part is made of. Patterns are named here and drawn by whatever shades the part, so a
//! wall of forty windows is still twelve triangles.

use crate::{Colour, listed};

/// A wall is divided into equal bays of about this width, with a window in each.
pub const BAY_METRES: f32 = 2.3;

listed! {
    /// A pattern in the material's two colours. Plain colour is a fair rendering of any of them.
    pub enum Surface {
        Plain,
        Brick,
        /// Upright boards or corrugations.
        Boards,
        Shingles,
        /// Colour and accent by turns along x.
        Stripes,
        /// Colour and accent by turns up y.
        Hoops,
        Foliage,
        /// Foliage dotted with the accent.
        Flowers,
        /// Glows in its own colour after dark.
        Lamp,
        /// A glow on the ground that dies away along z.
        Afterglow,
        /// Mottled by place, so that two overlapping pieces show no seam.
        Grass,
        Earth,
        /// Rows along z, with the accent between them.
        Crops,
        Paving,
        /// Roads run along z between pavements of the accent.
        Street,
        Avenue,
        Boulevard,
        /// A road with a zebra crossing at its +z end.
        Crossing,
        /// A football pitch with its goals at the ends of x.
        Pitch,
        Water,
        /// Water that pales to the accent at the bank, which is at -x.
        Shallows,
    }
}

listed! {
    /// The windows in a wall, with frames, shutters or panels in the material's accent.
    pub enum Glazing {
        None,
        Shuttered,
        Sash,
        Arched,
        Shopfront,
        Ribbon,
        Curtain,
        /// Many small panes.
        Grid,
        Tall,
        Round,
        /// Paper on a lattice.
        Shoji,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub colour: Colour,
    pub accent: Colour,
    pub surface: Surface,
    pub glazing: Glazing,
    /// Rows of windows.
    pub rows: u8,
}

impl Material {
    #[must_use]
    pub const fn accent(self, accent: Colour) -> Self {
        Self { accent, ..self }
    }

    #[must_use]
    pub const fn windows(self, glazing: Glazing, accent: Colour) -> Self {
        Self { glazing, accent, ..self }
    }

    /// The same wall without its windows.
    #[must_use]
    pub const fn blind(self) -> Self {
        Self { glazing: Glazing::None, ..self }
    }
}

impl Colour {
    pub const fn finish(self, surface: Surface) -> Material {
        Material { colour: self, accent: self, surface, glazing: Glazing::None, rows: 1 }
    }

    /// Plaster with windows.
    pub const fn windows(self, glazing: Glazing, accent: Colour) -> Material {
        self.finish(Surface::Plain).windows(glazing, accent)
    }
}

impl From<Colour> for Material {
    fn from(colour: Colour) -> Self {
        colour.finish(Surface::Plain)
    }
}

//! Where a building's name is written. The diorama holds no words: whoever draws it adds them.

use city::{City, Standing, style::Icon};
use glam::Affine3A;

use crate::Colour;

/// One face of a sign. The board behind it is an ordinary part.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// Places the square from (-0.5, -0.5, 0) to (0.5, 0.5, 0), which is read from +z with +y up.
    /// A face that is taller than it is wide is written downwards.
    pub transform: Affine3A,
    pub ink: Colour,
    /// Whether the ink glows, as neon does.
    pub glows: bool,
    pub icon: Option<Icon>,
    /// When it goes up, in Unix seconds.
    pub born: f64,
}

/// The faces of a building's signs: none for most homes, and two for a sign that hangs.
pub fn lettering(_city: &City, _standing: Standing) -> Vec<Lettering> {
    Vec::new()
}

/// An icon as SVG path data in a square of 24, to be filled by the even-odd rule.
pub fn outline(_icon: Icon) -> &'static str {
    "M4 4h16v16H4z"
}

//! Where a building's name is written. The diorama holds no words: whoever draws it adds them.

mod layout;

use city::{City, Standing, style::Icon};
use glam::Affine3A;
pub use layout::{Layout, Setting};

use crate::{Colour, Detail, Manner, construction, recipes};

/// The seconds that a board takes to swell to its size.
const SETTLING: f64 = 0.8;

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

/// The faces of a building's signs: none for most homes, and two for a sign that stands free.
pub fn lettering(city: &City, standing: Standing) -> Vec<Lettering> {
    let manner = Manner::round(city, standing);
    let (mut kit, lot, _) = recipes::follow_recipe(standing, manner, Detail::Near);
    construction::schedule(&mut kit, lot, standing, f64::INFINITY);
    let faces = kit.front.lettering.into_iter();
    faces
        .map(|(board, face)| Lettering { born: kit.parts[board].born + SETTLING, ..face })
        .collect()
}

/// An icon as SVG path data in a square of 24, to be filled by the even-odd rule.
pub fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Bowl => {
            "M1.5 12h21c0 4-2.4 7-6 8.4V22h-9v-1.6C3.9 19 1.5 16 1.5 12zM12 10.5\
             l9.5-8 1 1.2-8.4 6.8zM16 10.5l6.5-4.3.7 1.2-4.7 3.1zM5 1.5c-2.4 2.4 1 3.3-.6 6h1.6\
             c2-2.8-1.2-3.6.6-6zM9 1.5c-2.4 2.4 1 3.3-.6 6h1.6c2-2.8-1.2-3.6.6-6z"
        }
        Icon::Flame => {
            "M12.5 1c.8 4.5 7.5 7.5 7.5 14a8 8 0 0 1-16 0c0-3 1.4-5 3-6.5.2 1.7.8 2.7 1.8 3.2\
             C8.2 7.5 9.5 3.5 12.5 1zM12 13c-1.5 1.8-3.2 3-3.2 5a3.2 3.1 0 0 0 6.4 0\
             c0-2-2-3-3.2-5z"
        }
        Icon::Cup => {
            "M3 9h16a4 4 0 0 1 0 8h-2.7a5 5 0 0 1-4.3 2.5H8a5 5 0 0 1-5-5zM17 11v4h2\
             a2 2 0 0 0 0-4zM1.5 20.7h18l-1.2 1.8H2.7zM7.5 1.5c-2.4 2.4 1 3.3-.6 6h1.6\
             c2-2.8-1.2-3.6.6-6zM12 1.5c-2.4 2.4 1 3.3-.6 6h1.6c2-2.8-1.2-3.6.6-6z"
        }
        Icon::Leaf => {
            "M22 2c.5 11-3.5 18-12 18-1.4 0-2.7-.3-3.8-.9L4 22.5 2.3 21.4l2.4-3.6\
             C1 9 9 2.5 22 2zM7 17.2l.7.6C10.5 14 13 11 17 7.5 12.5 10 9.5 13.3 7 17.2z"
        }
        Icon::Star => {
            "M12 1.5L14.9 9L22.9 9.4L16.7 14.5L18.8 22.3L12 17.9L5.2 22.3L7.3 14.5L1.1 9.4\
             L9.1 9z"
        }
        Icon::Fish => {
            "M1 12c3-4.5 6-6.5 9.5-6.5 3 0 5.5 2 7.5 4.8L23 6l-1.5 6 1.5 6-5-4.3\
             c-2 2.8-4.5 4.8-7.5 4.8C7 18.5 4 16.5 1 12zM9.5 8c1.4 2.5 1.4 5.5 0 8h1.2\
             c1.5-2.5 1.5-5.5 0-8zM4.9 11a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0z"
        }
        Icon::Bread => {
            "M1 15c0-5.5 5-9 11-9s11 3.5 11 9c0 2.5-1.5 4-4 4H5c-2.5 0-4-1.5-4-4zM5.5 13.5\
             l1.4.8 2.6-4.5-1.4-.8zM10 13.5l1.4.8L14 9.8 12.6 9zM14.5 13.5l1.4.8 2.6-4.5-1.4-.8\
             z"
        }
        Icon::Music => {
            "M7.5 4.5L21.5 1.5V17a3.7 3.2 0 1 1-2.2-2.9V7L9.7 9.1V19.5a3.7 3.2 0 1 1-2.2-2.9z"
        }
        Icon::Cross => "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
        Icon::Book => {
            "M1 4c4-.8 7.5-.3 10.2 1.8V21C8.5 19 5 18.5 1 19.2zM23 4c-4-.8-7.5-.3-10.2 1.8V21\
             c2.7-2 6.2-2.5 10.2-1.8zM3 7.5v1.3c2.2-.1 4.2.2 6 1V8.5c-1.8-.8-3.8-1.1-6-1z\
             M21 7.5v1.3c-2.2-.1-4.2.2-6 1V8.5c1.8-.8 3.8-1.1 6-1z"
        }
        Icon::Gear => {
            "M9.9 4.3L10.5 1.1L13.5 1.1L14.1 4.3L15.9 5L18.6 3.2L20.8 5.4L19 8.1L19.7 9.9\
             L22.9 10.5L22.9 13.5L19.7 14.1L19 15.9L20.8 18.6L18.6 20.8L15.9 19L14.1 19.7\
             L13.5 22.9L10.5 22.9L9.9 19.7L8.1 19L5.4 20.8L3.2 18.6L5 15.9L4.3 14.1L1.1 13.5\
             L1.1 10.5L4.3 9.9L5 8.1L3.2 5.4L5.4 3.2L8.1 5zM8.4 12a3.6 3.6 0 1 0 7.2 0\
             a3.6 3.6 0 1 0 -7.2 0z"
        }
        Icon::Heart => {
            "M12 22C6 17.5 1.5 13.5 1.5 8.5A5.7 5.7 0 0 1 12 5.5a5.7 5.7 0 0 1 10.5 3\
             c0 5-4.5 9-10.5 13.5z"
        }
        Icon::Moon => "M10.5 1.7A10.4 10.4 0 1 0 22.3 14.5 8.8 8.8 0 0 1 10.5 1.7z",
        Icon::Paw => {
            "M12 11c3.5 0 4 3 6 5s1 5.5-2 5.5c-1.7 0-2.5-.8-4-.8s-2.3.8-4 .8c-3 0-4-3.5-2-5.5\
             s2.5-5 6-5zM1.3 11a2.2 2.8 0 1 0 4.4 0a2.2 2.8 0 1 0 -4.4 0zM6.3 5.7\
             a2.4 3.2 0 1 0 4.8 0a2.4 3.2 0 1 0 -4.8 0zM12.9 5.7a2.4 3.2 0 1 0 4.8 0\
             a2.4 3.2 0 1 0 -4.8 0zM18.3 11a2.2 2.8 0 1 0 4.4 0a2.2 2.8 0 1 0 -4.4 0z"
        }
        Icon::Cart => {
            "M1 2.5h4.5l.8 3H23l-2.6 8.5H8.6l.4 1.5h11.5v2h-13l-3.5-13H1zM7.5 20.5\
             a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM16 20.5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
        }
    }
}

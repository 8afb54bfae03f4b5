//! The city as a model village: a [`City`](city::City) and a time go in, [`Part`]s come out.
//!
//! A part is one of a few unit [`Shape`]s with a transform, a [`Material`] and a lifetime. Parts
//! are grouped in square [`Chunk`]s at four levels of [`Detail`], and a [`Diorama`] keeps the
//! chunks that have been asked for. Whatever draws them needs only [`Mesh`] and [`Light`], and
//! never learns what a bakery is.
//!
//! A building is its kind's recipe, dressed in its permit's blueprint. The rulebook decides what
//! the permit left open, and [`reasons`] says which rules did.
//!
//! Lengths are metres, with +x east, +y up and +z south. The crate is pure: no I/O, clock, thread,
//! hash order or unseeded randomness, so everyone who has the same log sees the same village.

mod chunk;
mod colour;
mod construction;
mod dressing;
mod kit;
pub mod life;
mod light;
mod manner;
mod material;
mod mesh;
mod metres;
mod outlook;
mod pad;
mod palette;
mod part;
mod recipes;
mod rulebook;
mod scenery;
mod sight;
mod sign;
pub mod traffic;
mod walk;

pub use chunk::{Chunk, Diorama, Square};
pub use colour::Colour;
pub use light::Light;
pub use manner::Manner;
pub use material::{BAY_METRES, Glazing, Material, Surface};
pub use mesh::{Mesh, Vertex};
pub use outlook::*;
pub use palette::MEADOW;
pub use part::{Detail, Motion, Part, Shape};
pub use recipes::{building, height, reasons};
pub use rulebook::{Reason, charter, rules};
pub use sight::*;
pub use sign::{Layout, Lettering, Setting, lettering, outline};
pub use walk::*;

/// Defines an enum with a table of its variants, from which a renderer numbers them for its shaders.
macro_rules! listed {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}
use listed;

//! What the city sounds like: a [`Scene`] goes in a few times a second, and a [`Bar`] comes out.
//!
//! A bar is some [`Note`]s and the level of each of the [`BEDS`]. Whatever plays them needs only
//! sine waves and noise, and never learns what a bird is. The crate is pure.
//!
//! Whatever has a pitch is in D major pentatonic, so that no two things that meet can clash.

mod composer;
mod note;
mod scene;
mod town;
mod wildlife;

pub use composer::{BEDS, Bar, Composer, Level};
pub use note::{Band, Envelope, Note, Source};
pub use scene::{Car, Ear, Scene, Works};

/// Each has a volume of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Traffic,
    Horns,
    Building,
    Chimes,
    Birds,
    Crickets,
    Rain,
}

impl Voice {
    pub const ALL: [Self; 7] = [
        Self::Traffic,
        Self::Horns,
        Self::Building,
        Self::Chimes,
        Self::Birds,
        Self::Crickets,
        Self::Rain,
    ];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Traffic => "Traffic",
            Self::Horns => "Horns",
            Self::Building => "Building",
            Self::Chimes => "Chimes",
            Self::Birds => "Birds",
            Self::Crickets => "Crickets",
            Self::Rain => "Rain",
        }
    }
}

/// The whole mix is multiplied by this. The busiest city then stays under full scale, with no limiter.
pub const HEADROOM: f32 = 0.8;

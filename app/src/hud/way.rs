//! Where the visitor is and where they are going, as the picture and the panels tell each other.

use city::{CELL_METRES, Cell, directory::Hit};
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Way {
    pub pose: RwSignal<Pose>,
    pub goal: RwSignal<Option<Goal>>,
    /// Present while there is a goal and the visitor is on foot.
    pub bearing: RwSignal<Option<Bearing>>,
}

/// In whole numbers, so that a camera that is nearly still leaves the page alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    /// Metres east and south: of the walker, or of what the camera looks at.
    pub at: (i32, i32),
    /// Degrees clockwise from north.
    pub heading: i32,
    /// Metres from there to the camera.
    pub distance: i32,
    /// How many events the picture shows.
    pub version: u32,
}

impl Pose {
    pub fn cell(self) -> Cell {
        Cell::from(self.at).square(CELL_METRES as i32).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub hit: Hit,
    /// A version of the city in which the hit's words were still true.
    pub as_of: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bearing {
    /// Degrees to the right of straight ahead.
    pub turn: i32,
    /// To its nearest edge; 0 for someone who has arrived.
    pub metres: u32,
    /// None while the goal is out of the picture.
    pub column: Option<Column>,
}

/// A column of light, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub foot: (i32, i32),
    pub width: i32,
    /// Tenths of a degree to the right of upright.
    pub lean: i32,
}

//! Cities for tests.

use city::{City, sample};

pub fn grown(buildings: u32) -> City {
    sample::neglected(buildings, 1, 0.0).city().clone()
}

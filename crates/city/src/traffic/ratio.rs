//! How full a road is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Commuters against capacity, in thousandths. It is a plain number on the wire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Ratio(pub u32);

impl Ratio {
    /// From here on the City Engineer will look at a road,
    pub const BUSY: Self = Self(800);
    /// and from here on cars queue for it.
    pub const JAMMED: Self = Self(1000);
}

impl From<f64> for Ratio {
    fn from(ratio: f64) -> Self {
        Self((ratio * 1000.0 + 0.5) as u32)
    }
}

impl From<Ratio> for f64 {
    fn from(ratio: Ratio) -> Self {
        Self::from(ratio.0) / 1000.0
    }
}

/// Rounds down, so that a road reads 1.00 only when it is jammed.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 1000, self.0 % 1000 / 10)
    }
}

/// The populations from which a commuter counts for less by a fourth root, and by a square root.
const VILLAGE: u64 = 32;
const TOWN: u64 = 200;

/// `commuters * min(1, (32 / population)^(1/4), (200 / population)^(1/2)) / (8 * capacity)`. A city's
/// roads grow only with its width, so without the square root every large city would be at a
/// standstill. The fourth root does the same for a small town, which doubles between two fixes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    /// What one commuter adds on a road of capacity 1, in 65,536ths of a thousandth.
    each: u64,
}

impl Gauge {
    pub fn new(population: u32) -> Self {
        let people = u64::from(population).max(VILLAGE);
        let root = |knee: u64| ((knee << 32) / people).isqrt();
        Self { each: 125 * (root(VILLAGE) << 16).isqrt().min(root(TOWN)) }
    }

    pub fn ratio(self, commuters: u32, capacity: u32) -> Ratio {
        Ratio(((u64::from(commuters) * self.each / u64::from(capacity)) >> 16) as u32)
    }
}

//! Traffic's facts: who commutes where, by which roads, and how full that makes them.
//!
//! An [`Assignment`] is a function of the log. The figures on the page, the heat map, the cars'
//! routes and the City Engineer's predictions all come from it.

mod assignment;
mod demand;
mod network;
mod ratio;
mod router;
mod schemes;
mod study;
mod telemetry;

pub use assignment::{Assignment, Survey};
pub use demand::{Address, Commuter};
pub use network::{Junction, JunctionId, Link, LinkId, Network};
pub use ratio::Ratio;
pub use study::{Candidate, Study};
pub use telemetry::{Conditions, Spot, Telemetry};

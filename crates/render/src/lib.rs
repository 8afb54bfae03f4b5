//! Draws a [`diorama`] on a canvas with WebGL2, and lets the visitor look round it.
//!
//! Every part is an instance of one of a few meshes, so the number of draw calls depends on the
//! vocabulary of shapes and not on the size of the city. The crate compiles for any target, so that
//! its arithmetic can be tested natively, but a [`Viewer`] opens only in a browser.

mod allowance;
mod camera;
mod director;
mod gesture;
mod gpu;
mod hop;
mod input;
mod lock;
mod pageant;
mod quality;
mod rig;
#[cfg(test)]
mod samples;
mod signs;
mod staging;
mod stance;
mod steps;
mod street;
mod viewer;
mod walker;

#[cfg_attr(target_arch = "wasm32", path = "platform/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native.rs")]
mod platform;

pub use camera::Survey;
pub use quality::{Quality, prefers_calm};
pub use stance::{Bearings, Stance};
pub use steps::Stick;
pub use viewer::{Scene, Stats, Viewer};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("This browser cannot draw the city, because it has no WebGL2.")]
    NoWebGl2,
    #[error("This device could not draw the city: {0}")]
    Driver(String),
}

impl From<three_d::CoreError> for Error {
    fn from(error: three_d::CoreError) -> Self {
        Self::Driver(error.to_string())
    }
}

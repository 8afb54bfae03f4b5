//! Draws a [`diorama`] on the CPU, for whoever cannot run the renderer: a link's preview, a page
//! without scripts, a browser without WebGL2.
//!
//! There are three steps, so that a city under a lock is held only for the first two. A [`Brief`]
//! takes microseconds, and differs whenever the picture should. A [`Scene`] copies out the events
//! that can be seen. Drawing it, on the current rayon pool, gives a [`Picture`].

mod camera;
mod composition;
mod excerpt;
mod extras;
mod finish;
mod overhead;
mod picture;
mod print;
mod raster;
mod scene;
mod shading;
mod signs;
mod stage;
mod subject;
mod visibility;

pub use picture::Picture;
pub use print::{Caption, Figure};
pub use scene::Scene;
pub use subject::{Brief, Subject};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the subject's surroundings do not fold: {0}")]
    Log(#[from] city::Violation),
    #[error("the site's fonts or its emblem cannot be read")]
    Artwork,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Jpeg(#[from] jpeg_encoder::EncodingError),
}

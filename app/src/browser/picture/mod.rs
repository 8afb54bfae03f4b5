//! The picture. Only the lazy island reaches this code, so the diorama and the renderer stay out of
//! the first download.

mod labels;
mod photo;
mod probe;
mod selection;
mod stage;
mod tier;
mod timeline;
mod view_link;

pub use stage::raise_curtain;

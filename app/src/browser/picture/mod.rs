//! The picture. Only the lazy islands reach this code, so the diorama and the renderer stay out of
//! the first download.

mod exhibit;
mod film;
mod frames;
mod guide;
mod labels;
mod machine;
mod outlook;
mod photo;
mod placards;
mod probe;
mod recorder;
mod replay;
mod selection;
mod stage;
mod tier;
mod timeline;
mod view_link;

pub use exhibit::exhibit;
pub(super) use selection::petition_for;
pub use stage::raise_curtain;

//! One file a command.

mod export;
mod fetch;
mod grow;
mod import;
mod lines;
mod moderator;
mod plan;
mod progress;
mod screen;
mod serve;

pub use export::export;
pub use fetch::fetch;
pub use grow::grow;
pub use import::import;
pub use moderator::moderator;
pub use plan::plan;
pub use screen::screen;
pub use serve::serve;

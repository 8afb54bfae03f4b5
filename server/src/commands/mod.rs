//! One file a command.

mod fetch;
mod grow;
mod lines;
mod plan;
mod progress;
mod screen;
mod serve;

pub use fetch::fetch;
pub use grow::grow;
pub use plan::plan;
pub use screen::screen;
pub use serve::serve;

//! Whole pages, rendered on the server.

mod document;
mod home;
mod ledger;
mod notice;
mod permalink;

pub use document::Site;
pub use home::home;
pub use ledger::ledger;
pub use notice::{notice, try_again};
pub use permalink::permalink;

//! Whole pages, rendered on the server.

pub mod admin;
mod document;
mod home;
mod ledger;
mod notice;
mod permalink;
mod sharing;

pub use crate::links;
pub use document::Site;
pub use home::home;
pub use ledger::{Listing, excerpt, ledger, ledger_title};
pub use notice::{not_found, notice, try_again};
pub use permalink::{Setting, permalink};

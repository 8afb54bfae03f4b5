//! The HTTP side. `router` is its table of contents.

mod admin;
mod api;
mod assets;
mod failure;
mod find;
mod keys;
mod middleware;
mod pages;
mod pictures;
mod router;
mod server;
mod stream;

pub use assets::Assets;
pub use router::router;
pub use server::Server;

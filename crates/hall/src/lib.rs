//! City hall: it screens petitions, queues them, has them read and zoned, and keeps the ledger.
//!
//! [`wire`] is all that the browser shares. The rest needs the `server` feature, and its front
//! door is `Hall`.

pub mod wire;

#[cfg(feature = "server")]
mod office;
#[cfg(feature = "server")]
pub use office::*;

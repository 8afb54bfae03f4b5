//! The database's side of an export and of an import.

mod restoration;
mod snapshot;

pub(crate) use restoration::Restoration;
pub(crate) use snapshot::Snapshot;

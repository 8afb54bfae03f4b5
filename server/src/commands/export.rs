//! `nemocity export`.

use std::io::{self, BufWriter, ErrorKind};

use hall::archive::{self, Error};
use tokio::runtime::Runtime;

use crate::cli::Database;

pub fn export(database: &Database) -> anyhow::Result<()> {
    let out = BufWriter::new(io::stdout().lock());
    match Runtime::new()?.block_on(archive::export(&database.path()?, out)) {
        // Whoever was reading, `head` perhaps, has had enough.
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

//! A city as JSON Lines, and back. `docs/archive.md` describes the format.
//!
//! An archive may have been edited, so nothing in it is trusted: `lines` reads it, and `audit`
//! holds it to what city hall could have written, with the help of `ground` and `words`.

mod audit;
mod flaw;
mod format;
mod ground;
mod lines;
#[cfg(test)]
mod tests;
mod words;

use std::{
    io::{self, BufRead, Write},
    path::Path,
};

use audit::Audit;
use city::City;
pub use flaw::Flaw;
pub use format::Totals;
pub(super) use format::Trace;
use format::{Header, Line};
use futures::TryStreamExt;
use serde::Serialize;
pub use words::Scrutiny;

use super::{
    Hall,
    store::{self, Restoration, Snapshot},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {flaw}")]
    Flawed { line: u64, flaw: Flaw },
    #[error("the archive cannot be read: {0}")]
    Read(io::Error),
    #[error("the archive cannot be written: {0}")]
    Write(io::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// Writes all that is public of the city, as it is at one moment. It may be being served.
pub async fn export(database: &Path, mut out: impl Write) -> Result<(), Error> {
    let mut snapshot = Snapshot::take(database).await?;
    write(&mut out, &Header::new(snapshot.last_petition().await?))?;
    let (mut city, mut traces, mut log) = (City::default(), 0, snapshot.log());
    while let Some((worded, trace)) = log.try_next().await? {
        city.apply(worded.event.clone()).map_err(store::Error::from)?;
        write(&mut out, &Line::Event(worded))?;
        if let Some(trace) = trace {
            write(&mut out, &Line::Trace(Box::new(trace)))?;
            traces += 1;
        }
    }
    write(&mut out, &Line::End(Totals::of(&city, traces)))?;
    out.flush().map_err(Error::Write)
}

fn write(out: &mut impl Write, line: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_writer(&mut *out, line).map_err(io::Error::from);
    json.and_then(|()| out.write_all(b"\n")).map_err(Error::Write)
}

/// Puts an archive's city into a database that holds none: all of it, or nothing.
pub async fn import(
    database: &Path,
    archive: impl BufRead,
    scrutiny: Scrutiny,
) -> Result<Totals, Error> {
    let mut audit = Audit::begin(archive, scrutiny)?;
    let mut restoration = Restoration::begin(database).await?;
    let restored = restore(&mut audit, &mut restoration).await;
    match restored {
        Ok(_) => {
            restoration.commit().await?;
            drop(audit);
            Hall::make_ready(database).await;
        }
        Err(_) => restoration.abandon().await,
    }
    restored
}

async fn restore(
    audit: &mut Audit<impl BufRead>,
    restoration: &mut Restoration,
) -> Result<Totals, Error> {
    restoration.found(&audit.founding()?, audit.last_petition()).await?;
    while let Some((events, trace)) = audit.next_passage()? {
        match trace {
            Some(trace) => restoration.grant(&events, trace).await?,
            None => restoration.amend(&events).await?,
        }
    }
    Ok(audit.totals())
}

//! Everything that can be wrong with a line of an archive.

use city::{EventId, PetitionId, Violation};

use super::{Totals, audit::MAX_PETITIONS, format::FORMAT, ground::STRIDE, lines::MAX_LINE};

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("the line is longer than the limit of {MAX_LINE} bytes")]
    Overlong,
    #[error("the text is not UTF-8, at byte {0}")]
    NotUtf8(usize),
    #[error("the JSON is wrong at column {column}: {cause}")]
    Json { column: usize, cause: String },
    #[error("the file ends without its closing line: it is empty, or was cut short")]
    CutShort,
    #[error("something follows the closing line")]
    AfterTheEnd,

    #[error("this is not the header of a nemocity archive")]
    NoHeader,
    #[error("the header has no format version: a whole number from 1, called `format`")]
    NoFormat,
    #[error("format {0} is newer than format {FORMAT}, which this nemocity reads: upgrade it")]
    NewerFormat(u64),
    #[error("`last_petition` is past the limit of {MAX_PETITIONS}")]
    TooManyPetitions,
    #[error("the closing line says {stated}, and the file has {found}")]
    WrongTotals { stated: Totals, found: Totals },

    #[error(transparent)]
    Violation(#[from] Violation),
    #[error("this is not {0} of the village that every city starts as")]
    NotTheFounding(EventId),
    #[error("{0} reaches over {STRIDE} cells farther from the centre than any building before it")]
    TooFar(&'static str),
    #[error("{0} {1}")]
    Misshapen(&'static str, &'static str),
    #[error("`{0}` is not a time between 1970 and 3000")]
    AbsurdTime(&'static str),
    #[error("`{0}` is over an hour ahead of this machine’s clock; --trusted takes it all the same")]
    Future(&'static str),
    #[error("{0} is out of order: it is dated before the event that it follows")]
    Backdated(EventId),

    #[error("{0} is not a number that was handed out: the header’s `last_petition` is {1}")]
    NeverIssued(PetitionId, u32),
    #[error("{0} is a duplicate: that petition has had its trace")]
    Duplicate(PetitionId),
    #[error("the trace of {0} is missing: it belongs here, after that petition’s events")]
    NoTrace(PetitionId),
    #[error("the trace of {0} does not follow events of its own")]
    NoEvents(PetitionId),
    #[error("`{0}` points at {1}, which is missing or is not {2}")]
    Astray(&'static str, EventId, &'static str),
    #[error("the trace {0}")]
    Inconsistent(&'static str),

    #[error("`{0}` is longer than the limit of {1} characters")]
    TooLong(&'static str, usize),
    #[error("`{0}` has more than the limit of {1} entries")]
    TooMany(&'static str, usize),
    #[error(
        "`{0}` does not pass screening: change it, or if you trust the file, import it with --trusted"
    )]
    Offensive(&'static str),
}

pub(super) fn ensure(is_sound: bool, flaw: Flaw) -> Result<(), Flaw> {
    if is_sound { Ok(()) } else { Err(flaw) }
}

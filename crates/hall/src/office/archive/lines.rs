//! Reading an archive a line at a time, and knowing which line it is.

use std::io::{BufRead, Read};

use city::text;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    Error, Flaw,
    format::{ARCHIVE, FORMAT, Header, Line},
};

/// In bytes, without its ending.
pub const MAX_LINE: usize = 256 * 1024;
/// The parser's complaint quotes the file, and may list every kind of building.
const MAX_COMPLAINT: usize = 200;

pub struct Lines<R> {
    reader: R,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, number: 0 }
    }

    /// Puts a flaw down to the line that was read last.
    pub fn blame(&self, flaw: Flaw) -> Error {
        Error::Flawed { line: self.number.max(1), flaw }
    }

    /// The format is looked at first, because a newer one may have any other fields.
    pub fn header(&mut self) -> Result<Header, Error> {
        let line = self.expect()?;
        let header = parse(&line).and_then(|fields: Value| match fields["format"].as_u64() {
            _ if fields["archive"] != ARCHIVE => Err(Flaw::NoHeader),
            None | Some(0) => Err(Flaw::NoFormat),
            Some(FORMAT) => parse(&line),
            Some(newer) => Err(Flaw::NewerFormat(newer)),
        });
        header.map_err(|flaw| self.blame(flaw))
    }

    pub fn line(&mut self) -> Result<Line, Error> {
        parse(&self.expect()?).map_err(|flaw| self.blame(flaw))
    }

    pub fn end(&mut self) -> Result<(), Error> {
        self.next()?.map_or(Ok(()), |_| Err(self.blame(Flaw::AfterTheEnd)))
    }

    fn expect(&mut self) -> Result<String, Error> {
        self.next()?.ok_or_else(|| self.blame(Flaw::CutShort))
    }

    /// The next line that is not blank, with its ending.
    fn next(&mut self) -> Result<Option<String>, Error> {
        loop {
            let mut bytes = Vec::new();
            let mut bounded = self.reader.by_ref().take((MAX_LINE + "\r\n".len()) as u64);
            if bounded.read_until(b'\n', &mut bytes).map_err(Error::Read)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            let line = decode(&bytes).map_err(|flaw| self.blame(flaw))?;
            if !line.trim().is_empty() {
                return Ok(Some(line.to_owned()));
            }
        }
    }
}

fn decode(line: &[u8]) -> Result<&str, Flaw> {
    let content = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    if content.len() > MAX_LINE {
        return Err(Flaw::Overlong);
    }
    match str::from_utf8(line) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}')),
        Err(error) if error.error_len().is_none() => Err(Flaw::CutShort),
        Err(error) => Err(Flaw::NotUtf8(error.valid_up_to() + 1)),
    }
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T, Flaw> {
    serde_json::from_str(line.trim_end()).map_err(|error| {
        if error.is_eof() && !line.ends_with('\n') {
            return Flaw::CutShort;
        }
        // To the parser every line is line 1.
        let complaint = error.to_string();
        let cause = text::tidy(complaint.rsplit_once(" at line ").map_or(&complaint, |it| it.0));
        let cause = text::truncate(&cause, MAX_COMPLAINT).to_owned();
        Flaw::Json { column: error.column(), cause }
    })
}

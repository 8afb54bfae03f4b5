//! The proof that an export is whole, undamaged, and made from the checkpoint as it is now.

use std::{fmt::Write, fs, path::Path};

use super::{CHAT, GRAPH, SIZE, TOKENIZER, WEIGHTS};
use crate::{Error, files};

const SEAL: &str = "seal.txt";
/// Raise it when the exporter's output changes, and older exports will be redone.
const FORMAT: u32 = 3;

pub fn affix(folder: &Path, stamp: &str) -> Result<(), Error> {
    files::write(&folder.join(SEAL), describe(folder, stamp)?)
}

/// Reads every byte: a flipped bit in the weights would load, and then write nonsense.
pub fn holds(folder: &Path, stamp: &str) -> bool {
    fs::read_to_string(folder.join(SEAL))
        .is_ok_and(|seal| describe(folder, stamp).is_ok_and(|now| now == seal))
}

fn describe(folder: &Path, stamp: &str) -> Result<String, Error> {
    let mut text = format!("format {FORMAT}\n{stamp}\n");
    for name in [GRAPH, WEIGHTS, TOKENIZER, CHAT, SIZE] {
        let (path, mut crc, mut length) = (folder.join(name), crc32fast::Hasher::new(), 0);
        files::scan(&path, |chunk| {
            crc.update(chunk);
            length += chunk.len();
        })
        .map_err(Error::reading(&path))?;
        let _ = writeln!(text, "{name} {length} {:08x}", crc.finalize());
    }
    Ok(text)
}

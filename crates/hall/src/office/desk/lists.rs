//! A city's own block and allow lists.

use std::collections::BTreeSet;

use city::text;

use super::Denial;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    pub blocked: Vec<String>,
    pub allowed: Vec<String>,
}

impl Lists {
    pub const MAX_ENTRIES: usize = 2000;
    pub const MAX_ENTRY: usize = 64;

    /// From an entry on each line.
    pub fn typed(blocked: &str, allowed: &str) -> Result<Self, Denial> {
        let (blocked, allowed) = (entries("block", blocked)?, entries("allow", allowed)?);
        let folded = BTreeSet::from_iter(allowed.iter().map(|entry| entry.to_lowercase()));
        match blocked.iter().find(|entry| folded.contains(&entry.to_lowercase())) {
            Some(both) => {
                Err(Denial::Unfit(format!("“{both}” is on both lists. Take it off one.")))
            }
            None => Ok(Self { blocked, allowed }),
        }
    }
}

fn entries(list: &str, typed: &str) -> Result<Vec<String>, Denial> {
    let mut entries = BTreeSet::new();
    for (number, line) in (1..).zip(typed.lines().map(text::tidy)) {
        if text::length(&line) > Lists::MAX_ENTRY {
            return Err(Denial::Unfit(format!(
                "Line {number} of the {list} list is over {} characters. Put one entry on each line.",
                Lists::MAX_ENTRY
            )));
        }
        entries.extend(Some(line).filter(|line| !line.is_empty()));
    }
    if entries.len() > Lists::MAX_ENTRIES {
        let sentence = format!("The {list} list has room for {} entries.", Lists::MAX_ENTRIES);
        return Err(Denial::Unfit(sentence));
    }
    Ok(entries.into_iter().collect())
}

//! The ids of events and petitions: counters, written as `e_000017` and `p_000005`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// An event's place in the log, from 1. The newest one is the city's version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EventId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PetitionId(pub u32);

impl PetitionId {
    /// Stands for the petition behind the founding events, which nobody made.
    pub const GENESIS: Self = Self(0);
}

#[derive(Debug, thiserror::Error)]
#[error("an id looks like {0}000017")]
pub struct BadId(&'static str);

/// Reads an id with or without its prefix and leading zeros.
fn number(id: &str, prefix: &'static str) -> Result<u32, BadId> {
    let id = id.trim().to_ascii_lowercase();
    id.strip_prefix(prefix).unwrap_or(&id).parse().map_err(|_| BadId(prefix))
}

impl FromStr for EventId {
    type Err = BadId;

    fn from_str(id: &str) -> Result<Self, BadId> {
        number(id, "e_").map(Self)
    }
}

impl FromStr for PetitionId {
    type Err = BadId;

    fn from_str(id: &str) -> Result<Self, BadId> {
        if id == "genesis" { Ok(Self::GENESIS) } else { number(id, "p_").map(Self) }
    }
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "e_{:06}", self.0)
    }
}

impl fmt::Display for PetitionId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::GENESIS { f.write_str("genesis") } else { write!(f, "p_{:06}", self.0) }
    }
}

macro_rules! string_on_the_wire {
    ($($id:ty),*) => {$(
        impl TryFrom<String> for $id {
            type Error = BadId;

            fn try_from(id: String) -> Result<Self, BadId> {
                id.parse()
            }
        }

        impl From<$id> for String {
            fn from(id: $id) -> Self {
                id.to_string()
            }
        }
    )*};
}

string_on_the_wire!(EventId, PetitionId);

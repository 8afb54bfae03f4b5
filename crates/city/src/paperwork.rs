//! The record of who wrote what on a permit. Nothing in it is made up after the fact.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paperwork {
    /// Who read the petition.
    pub author: Author,
    /// What a model ran on: "the CPU", "CUDA (bf16)".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    /// Exactly what the author wrote, before any repair.
    pub raw: String,
    /// Who supplied each field of the permit.
    pub credits: Vec<Credit>,
    pub repairs: Vec<Repair>,
    /// How long the reading took.
    pub ms: u32,
}

/// On the wire: `clerk`, `engine`, `petitioner`, `moderator`, or the model's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    /// Word tables and rules, with no language model.
    Clerk,
    Engine,
    /// Copied from the petition.
    Petitioner,
    Moderator,
    #[serde(untagged)]
    Model(String),
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Clerk => "the clerk",
            Self::Engine => "the engine",
            Self::Petitioner => "the petitioner",
            Self::Moderator => "a moderator",
            Self::Model(name) => name,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    /// A path into the permit: `blurb`, `buildings[0].name`.
    pub field: String,
    pub by: Author,
}

/// A change that the engine made to what the author wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// A path into the permit, or `permit` for the whole of it.
    pub field: String,
    /// A sentence for the visitor: "A cafe has 1 floor, not 9."
    pub note: String,
}

//! Reads a petition and writes its permit.
//!
//! Code reads what it reads best: counts, given names, floors, colours and hints. A [`Model`]
//! writes the words, or else the [`Clerk`] does. Either way the draft is repaired to fit the
//! engine's limits, and the paperwork says who supplied each field. As City Engineer a model
//! also gives [`Advice`] on a study of the traffic. The [`Judge`] says which petitions a moderator
//! should see first.
//!
//! ```
//! let reading = mind::Clerk::new().read("a ramen shop near the park");
//! let order = &reading.permit.unwrap().buildings[0];
//! assert_eq!((&*order.what, order.near.as_deref()), ("ramen shop", Some("the park")));
//! ```

mod chat;
mod clerk;
mod draft;
mod engineer;
mod error;
mod export;
mod faith;
mod files;
mod hub;
mod judge;
mod launch;
mod lexicon;
mod looks;
mod model;
mod petition;
mod phrasing;
mod product;
mod runtime;
mod senses;
mod settings;
mod table;
#[cfg(test)]
mod tiny;

use std::path::PathBuf;

use city::{Paperwork, Permit};

use crate::senses::Embedder;
pub use crate::{
    clerk::Clerk,
    engineer::Advice,
    error::Error,
    judge::{Judge, Suspicion},
    launch::Engine,
    model::{Assignment, Model, Pace},
    settings::{Device, ModelChoice, Remit, SecondReader, Settings, default_cache},
};

/// What city hall made of a petition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// After repair. None means that the petition is declined.
    pub permit: Option<Permit>,
    pub paperwork: Paperwork,
    /// The part of the prompt that changes with each petition, if a model was shown one.
    pub prompt: Option<String>,
}

/// How far a model is from being ready. Amounts are bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Downloading { file: String, done: u64, total: u64 },
    Exporting { done: u64, total: u64 },
    Loading,
}

/// Downloads, exports and verifies all that [`Model::load`] will want, and returns the export's
/// folder. It does not need ONNX Runtime.
pub fn fetch(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<PathBuf, Error> {
    let export = launch::fetch(settings, progress)?;
    if let Err(error) = Embedder::fetch(progress) {
        tracing::warn!(%error, "without MiniLM, kinds will come from the word tables alone");
    }
    Ok(export.folder)
}

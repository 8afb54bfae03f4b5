//! Turns a checkpoint into a folder that holds all that is needed to run it, and keeps that sound.
//!
//! An architecture only turns its configuration into a [`Blueprint`]. Every graph has the same
//! [`port`]s, so nothing that runs one knows which architecture it is.

mod blueprint;
mod checkpoint;
mod graph;
mod llama;
mod mamba;
mod nemotron;
mod net;
mod op;
mod quantise;
mod seal;
mod target;
mod weights;

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

pub use self::quantise::{BLOCK, Bits, quantise};
pub use self::target::{Precision, Size, Target};
use self::{blueprint::Blueprint, checkpoint::Checkpoint, graph::Graph, weights::Weights};
use crate::{Error, ModelChoice, Progress, Settings, files};

pub const GRAPH: &str = "model.onnx";
pub const TOKENIZER: &str = "tokenizer.json";
pub const CHAT: &str = "chat.json";
pub const SIZE: &str = "size.json";
const WEIGHTS: &str = "weights.bin";

/// The inputs and outputs of an exported graph.
pub mod port {
    /// The tokens to read now.
    pub const TOKENS: &str = "tokens";
    /// How many tokens will then have been read in all.
    pub const LENGTH: &str = "length";
    /// One less than that. Attention wants both, because on a GPU they live in different memories.
    pub const LAST_POSITION: &str = "last_position";
    /// The scores for the token that comes next.
    pub const LOGITS: &str = "logits";
    /// Each piece of state goes in under this prefix,
    pub const PAST: &str = "past.";
    /// and comes out under this one.
    pub const PRESENT: &str = "present.";
    /// The dimension of attention's state that has a place for each token. State that lacks it is
    /// recurrent: it sums up all that has been read.
    pub const CAPACITY: &str = "capacity";
    /// The most tokens that a graph can read in all.
    pub const CONTEXT: usize = 4096;
}

/// An export that has just been verified.
pub struct Export {
    pub name: String,
    pub folder: PathBuf,
}

impl Export {
    /// The export for the CPU.
    #[cfg(test)]
    pub fn ensure(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Option<Self>, Error> {
        Self::ensure_for(Target::Cpu(None), settings, progress)
    }

    /// Downloads and exports only what is missing or damaged. None for the clerk.
    pub fn ensure_for(
        target: Target,
        settings: &Settings,
        progress: &dyn Fn(Progress),
    ) -> Result<Option<Self>, Error> {
        let Some(checkpoint) = Checkpoint::of(&settings.model, progress)? else { return Ok(None) };
        let folder = settings.cache.join(checkpoint.slug() + &target.suffix());
        let stamp = format!("{}\ntiled {}", checkpoint.stamp()?, target.is_tiled());
        // A cache that is complete may be read-only, so look before locking.
        if !seal::holds(&folder, &stamp) {
            // An id that is mistyped should leave nothing behind, not even a lock.
            let config = checkpoint.config()?;
            let _lock = files::lock(&folder.with_added_extension("lock"))?;
            if !seal::holds(&folder, &stamp) {
                tracing::info!(model = checkpoint.name(), "no sound export is cached; making one");
                replace(&folder, |draft| {
                    export(&checkpoint, &config, target, draft, progress)?;
                    seal::affix(draft, &stamp)
                })?;
            }
        }
        Ok(Some(Self { name: checkpoint.name(), folder }))
    }
}

/// How large a model is, from its configuration alone.
pub fn size(model: &ModelChoice) -> Result<Size, Error> {
    let checkpoint = Checkpoint::of(model, &|_| {})?.ok_or(Error::NothingToFetch)?;
    Ok(Blueprint::from_config(&checkpoint.config()?)?.size())
}

/// Fills a new folder and then puts it in the place of `folder`, so that a process which has the
/// old weights mapped into memory keeps them.
fn replace(folder: &Path, fill: impl FnOnce(&Path) -> Result<(), Error>) -> Result<(), Error> {
    let draft = folder.with_added_extension("partial");
    files::remove(&draft)?;
    fs::create_dir(&draft).map_err(Error::writing(&draft))?;
    if let Err(error) = fill(&draft) {
        // The first error is the one to report, and the next attempt clears what is left.
        let _ = files::remove(&draft);
        return Err(error);
    }
    files::remove(folder)?;
    fs::rename(&draft, folder).map_err(Error::writing(folder))
}

fn export(
    checkpoint: &Checkpoint,
    config: &Value,
    target: Target,
    folder: &Path,
    progress: &dyn Fn(Progress),
) -> Result<(), Error> {
    // The small files come first, so that a model which cannot run costs no large download.
    let blueprint = Blueprint::from_config(config)?;
    files::write(&folder.join(CHAT), json!(checkpoint.chat(config)?).to_string())?;
    files::write(&folder.join(SIZE), json!(blueprint.size()).to_string())?;
    let tokenizer: Value = files::read_json(&checkpoint.require(TOKENIZER)?)?;
    files::write(&folder.join(TOKENIZER), tokenizer.to_string())?;

    let weights = Weights::open(&checkpoint.shards()?)?;
    let (read, total) = (Cell::new(0), weights.bytes());
    let consumed = |bytes| {
        read.set(read.get() + bytes as u64);
        // A head that is tied to the embedding reads it a second time.
        progress(Progress::Exporting { done: read.get().min(total), total });
    };
    let mut graph = Graph::create(folder, &consumed)?;
    net::build(&blueprint, &weights, target, &mut graph)?;
    graph.save()
}

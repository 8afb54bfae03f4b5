//! A decoder as data: an embedding, a stack of blocks, and a head.

use serde_json::Value;

use super::{checkpoint::CONFIG, llama, mamba::Mamba, nemotron, target::Size};
use crate::Error;

/// Weights are named without the `.weight` that ends most of their names.
pub struct Blueprint {
    pub vocabulary: usize,
    pub hidden: usize,
    pub epsilon: f32,
    /// None if attention is not told of positions.
    pub rotary: Option<Rotary>,
    pub embedding: &'static str,
    pub blocks: Vec<Block>,
    pub final_norm: &'static str,
    /// Whether the embedding is also the head.
    pub tied: bool,
}

pub struct Rotary {
    pub base: f64,
    pub head_size: usize,
}

/// Adds `mixer(norm(x))` to `x`.
pub struct Block {
    /// What the names of its weights and its state begin with.
    pub layer: String,
    pub norm: &'static str,
    pub module: &'static str,
    pub mixer: Mixer,
}

#[derive(Clone, Copy)]
pub enum Mixer {
    Attention(Heads),
    /// `down(silu(gate(x)) * up(x))`
    GatedMlp {
        width: usize,
    },
    /// `down(relu(up(x))²)`
    SquaredMlp {
        width: usize,
    },
    Mamba(Mamba),
}

#[derive(Clone, Copy)]
pub struct Heads {
    pub queries: usize,
    pub keys: usize,
    pub size: usize,
}

impl Blueprint {
    /// Refuses the variants that the graph would silently get wrong.
    pub fn from_config(config: &Value) -> Result<Self, Error> {
        match config["model_type"].as_str() {
            Some("llama") => llama::blueprint(config),
            Some("nemotron_h") => nemotron::blueprint(config),
            Some(other) => Err(Error::Unsupported(format!("the {other} architecture"))),
            None => Err(Error::bad_file(CONFIG, "it has no model_type")),
        }
    }

    pub fn size(&self) -> Size {
        // Every matrix has the hidden size for one of its sides, and this is the sum of the others.
        let sides = |block: &Block| match block.mixer {
            Mixer::Attention(heads) => 2 * (heads.queries + heads.keys) * heads.size,
            Mixer::GatedMlp { width } => 3 * width,
            Mixer::SquaredMlp { width } => 2 * width,
            Mixer::Mamba(mamba) => mamba.projected() + mamba.width(),
        };
        let weights = |rows: usize| (rows * self.hidden) as u64;
        Size {
            layers: weights(self.blocks.iter().map(sides).sum()),
            embedding: weights(self.vocabulary),
        }
    }
}

impl Heads {
    /// With transformers' defaults for what a configuration leaves out.
    pub fn new(
        hidden: usize,
        queries: usize,
        keys: Option<usize>,
        size: Option<usize>,
    ) -> Result<Self, Error> {
        let share = hidden.checked_div(queries);
        let share = share.ok_or_else(|| Error::bad_file(CONFIG, "it has no attention heads"))?;
        Ok(Self { queries, keys: keys.unwrap_or(queries), size: size.unwrap_or(share) })
    }
}

/// An error that names the first of the features that a checkpoint uses.
pub fn refuse<const N: usize>(features: [(bool, &str); N]) -> Result<(), Error> {
    let used = features.into_iter().find(|&(used, _)| used);
    used.map_or(Ok(()), |(_, feature)| Err(Error::Unsupported(feature.to_owned())))
}

//! The Nemotron-H architecture: each layer is Mamba-2, an MLP or, rarely, attention.

use serde::Deserialize;
use serde_json::Value;

use super::{
    blueprint::{Block, Blueprint, Heads, Mixer, refuse},
    checkpoint::CONFIG,
    mamba::Mamba,
};
use crate::Error;

/// The parts of `config.json` that shape the graph.
#[derive(Deserialize)]
struct Config {
    /// A letter for each layer, as NVIDIA writes it.
    hybrid_override_pattern: Option<String>,
    /// A word for each layer, as transformers does.
    layers_block_type: Option<Vec<String>>,
    vocab_size: usize,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
    /// Where older checkpoints keep `head_dim`.
    attention_head_dim: Option<usize>,
    #[serde(flatten)]
    mamba: Mamba,
    layer_norm_epsilon: f32,
    mlp_hidden_act: Option<String>,
    mamba_hidden_act: Option<String>,
    use_conv_bias: Option<bool>,
    #[serde(default)]
    tie_word_embeddings: bool,
}

const BIASES: [&str; 4] = ["attention_bias", "mlp_bias", "use_bias", "mamba_proj_bias"];

pub fn blueprint(file: &Value) -> Result<Blueprint, Error> {
    let config = Config::deserialize(file).map_err(|cause| Error::bad_file(CONFIG, cause))?;
    let differs = |act: &Option<String>, usual| act.as_ref().is_some_and(|it| it != usual);
    let limit = |end: usize| file["time_step_limit"][end].as_f64().map(|it| it as f32);
    let limited = limit(0).is_some_and(|low| low > 0.0) || limit(1).is_some_and(f32::is_finite);
    refuse([
        (BIASES.iter().any(|&bias| file[bias] == true), "biased projections"),
        (differs(&config.mlp_hidden_act, "relu2"), "an activation other than squared ReLU"),
        (differs(&config.mamba_hidden_act, "silu"), "an activation other than SiLU"),
        (config.use_conv_bias == Some(false), "a convolution with no bias"),
        (limited, "a limit on its time steps"),
        (!config.mamba.has_even_groups(), "Mamba heads in uneven groups"),
    ])?;
    let (hidden, size) = (config.hidden_size, config.head_dim.or(config.attention_head_dim));
    let heads = Heads::new(hidden, config.num_attention_heads, config.num_key_value_heads, size)?;
    let block = |(at, kind): (usize, String)| {
        let mixer = match kind.as_str() {
            "M" | "mamba" | "linear_attention" => Mixer::Mamba(config.mamba),
            "*" | "attention" | "full_attention" => Mixer::Attention(heads),
            "-" | "mlp" => Mixer::SquaredMlp { width: config.intermediate_size },
            "E" | "moe" => return Err(Error::Unsupported("a mixture of experts".into())),
            other => return Err(Error::Unsupported(format!("layers of the kind “{other}”"))),
        };
        Ok(Block { layer: format!("model.layers.{at}"), norm: "norm", module: "mixer", mixer })
    };
    let letters = config.hybrid_override_pattern.map(|it| it.chars().map(String::from).collect());
    let kinds = config.layers_block_type.or(letters);
    let kinds = kinds.ok_or_else(|| Error::bad_file(CONFIG, "it does not list its layers"))?;
    Ok(Blueprint {
        vocabulary: config.vocab_size,
        hidden,
        epsilon: config.layer_norm_epsilon,
        rotary: None,
        embedding: "model.embeddings",
        blocks: kinds.into_iter().enumerate().map(block).collect::<Result<_, _>>()?,
        final_norm: "model.norm_f",
        tied: config.tie_word_embeddings,
    })
}

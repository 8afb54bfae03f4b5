//! The Llama architecture: each layer is attention with rotary positions, and then a gated MLP.

use serde::Deserialize;
use serde_json::Value;

use super::{
    blueprint::{Block, Blueprint, Heads, Mixer, Rotary, refuse},
    checkpoint::CONFIG,
};
use crate::Error;

/// The parts of `config.json` that shape the graph.
#[derive(Deserialize)]
struct Config {
    hidden_size: usize,
    intermediate_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
    vocab_size: usize,
    rms_norm_eps: f32,
    rope_theta: Option<f64>,
    /// Where newer checkpoints keep `rope_theta`.
    rope_parameters: Option<Rope>,
    rope_scaling: Option<Rope>,
    hidden_act: Option<String>,
    #[serde(default)]
    tie_word_embeddings: bool,
    #[serde(default)]
    attention_bias: bool,
    #[serde(default)]
    mlp_bias: bool,
}

#[derive(Deserialize)]
struct Rope {
    rope_type: Option<String>,
    rope_theta: Option<f64>,
}

pub fn blueprint(config: &Value) -> Result<Blueprint, Error> {
    let config = Config::deserialize(config).map_err(|cause| Error::bad_file(CONFIG, cause))?;
    let scaled = |rope: &Rope| rope.rope_type.as_deref() != Some("default");
    refuse([
        (
            config.rope_scaling.iter().chain(&config.rope_parameters).any(scaled),
            "scaled rotary positions",
        ),
        (config.attention_bias || config.mlp_bias, "biased projections"),
        (config.hidden_act.is_some_and(|it| it != "silu"), "an activation other than SiLU"),
    ])?;
    let hidden = config.hidden_size;
    let heads = Heads::new(
        hidden,
        config.num_attention_heads,
        config.num_key_value_heads,
        config.head_dim,
    )?;
    let halves = [
        ("input_layernorm", "self_attn", Mixer::Attention(heads)),
        ("post_attention_layernorm", "mlp", Mixer::GatedMlp { width: config.intermediate_size }),
    ];
    let layer = |at| {
        halves.map(|(norm, module, mixer)| Block {
            layer: format!("model.layers.{at}"),
            norm,
            module,
            mixer,
        })
    };
    let base = config.rope_parameters.and_then(|rope| rope.rope_theta).or(config.rope_theta);
    Ok(Blueprint {
        vocabulary: config.vocab_size,
        hidden,
        epsilon: config.rms_norm_eps,
        rotary: Some(Rotary { base: base.unwrap_or(10_000.0), head_size: heads.size }),
        embedding: "model.embed_tokens",
        blocks: (0..config.num_hidden_layers).flat_map(layer).collect(),
        final_norm: "model.norm",
        tied: config.tie_word_embeddings,
    })
}

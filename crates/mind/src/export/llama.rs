//! The Llama architecture as an ONNX graph.

use serde::Deserialize;

use super::{
    Architecture,
    graph::{
        DataType,
        Dim::{Fixed, Free},
        Graph, Op, Value,
    },
    port,
    quantise::Bits,
    weights::{Tensor, Weights},
};
use crate::Error;

/// The parts of `config.json` that shape the graph.
#[derive(Deserialize)]
pub struct Llama {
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

impl Llama {
    /// Refuses the variants that this graph would silently get wrong.
    pub fn from_config(config: &serde_json::Value) -> Result<Self, Error> {
        let llama = Self::deserialize(config).map_err(|it| Error::bad_file("config.json", it))?;
        let scaled = |rope: &Rope| rope.rope_type.as_deref() != Some("default");
        let refuse = |feature: &str| Err(Error::Unsupported(feature.to_owned()));
        if llama.num_attention_heads == 0 {
            Err(Error::bad_file("config.json", "it has no attention heads"))
        } else if llama.rope_scaling.iter().chain(&llama.rope_parameters).any(scaled) {
            refuse("scaled rotary positions")
        } else if llama.attention_bias || llama.mlp_bias {
            refuse("biased projections")
        } else if llama.hidden_act.as_deref().is_some_and(|it| it != "silu") {
            refuse("an activation other than SiLU")
        } else {
            Ok(llama)
        }
    }

    fn head_size(&self) -> usize {
        self.head_dim.unwrap_or(self.hidden_size / self.num_attention_heads)
    }

    /// A table of `wave` at each position's angle for each pair of a head's channels.
    fn rotary(&self, graph: &mut Graph, wave: fn(f64) -> f64) -> Result<Value, Error> {
        let newer = self.rope_parameters.as_ref().and_then(|rope| rope.rope_theta);
        let theta = newer.or(self.rope_theta).unwrap_or(10_000.0);
        let pairs = self.head_size() / 2;
        let angle = |i: usize| (i / pairs) as f64 / theta.powf((i % pairs) as f64 / pairs as f64);
        let table: Vec<f32> = (0..port::CONTEXT * pairs).map(|i| wave(angle(i)) as f32).collect();
        graph.floats(&table, &[port::CONTEXT, pairs])
    }
}

impl Architecture for Llama {
    fn build(&self, graph: &mut Graph, weights: &Weights, bits: Bits) -> Result<(), Error> {
        let vocabulary = [self.vocab_size, self.hidden_size];
        let embedding = weights.get("model.embed_tokens.weight", &vocabulary)?;
        let tokens = graph.input(port::TOKENS, DataType::INT64, &[Fixed(1), Free("tokens")]);
        graph.input(port::LAST_POSITION, DataType::INT32, &[Fixed(1)]);
        graph.input(port::LENGTH, DataType::INT32, &[]);
        let mut x = graph.look_up(embedding, &tokens)?;
        let rotary = [self.rotary(graph, f64::cos)?, self.rotary(graph, f64::sin)?];

        let mut net = Net { config: self, graph, weights, bits, rotary };
        for layer in 0..self.num_hidden_layers {
            let layer = format!("model.layers.{layer}");
            x = net.attention(&x, &layer)?;
            x = net.mlp(&x, &layer)?;
        }
        let head = match self.tie_word_embeddings {
            true => embedding,
            false => weights.get("lm_head.weight", &vocabulary)?,
        };
        net.head(&x, head)
    }
}

struct Net<'a, 'g> {
    config: &'a Llama,
    graph: &'a mut Graph<'g>,
    weights: &'a Weights,
    bits: Bits,
    rotary: [Value; 2],
}

impl<'a> Net<'a, '_> {
    fn attention(&mut self, x: &str, layer: &str) -> Result<Value, Error> {
        let (hidden, size) = (self.config.hidden_size, self.config.head_size());
        let heads = self.config.num_attention_heads;
        let kv_heads = self.config.num_key_value_heads.unwrap_or(heads);
        let q = self.matrix(layer, "self_attn.q_proj", [heads * size, hidden])?;
        let k = self.matrix(layer, "self_attn.k_proj", [kv_heads * size, hidden])?;
        let v = self.matrix(layer, "self_attn.v_proj", [kv_heads * size, hidden])?;
        let out = self.matrix(layer, "self_attn.o_proj", [hidden, heads * size])?;

        let normed = self.norm(x, &format!("{layer}.input_layernorm"))?;
        let qkv = self.graph.linear(&normed, &[q, k, v], self.bits)?;
        let shape = [Fixed(1), Fixed(kv_heads), Free("capacity"), Fixed(size)];
        let states = [format!("{layer}.keys"), format!("{layer}.values")];
        let [keys, values] = states.each_ref().map(|state| {
            self.graph.input(&format!("{}{state}", port::PAST), DataType::FLOAT, &shape)
        });
        let op = Op::fused("GroupQueryAttention")
            .int("num_heads", heads)
            .int("kv_num_heads", kv_heads)
            .int("do_rotary", 1);
        let [cos, sin] = &self.rotary;
        let inputs = [&qkv, "", "", &keys, &values, port::LAST_POSITION, port::LENGTH, cos, sin];
        let [attended, present @ ..] = self.graph.apply_many::<3>(op, &inputs);
        for (value, state) in present.iter().zip(states) {
            self.graph.output(value, &format!("{}{state}", port::PRESENT), &shape);
        }
        let change = self.graph.linear(&attended, &[out], self.bits)?;
        Ok(self.graph.apply(Op::onnx("Add"), &[x, &change]))
    }

    fn mlp(&mut self, x: &str, layer: &str) -> Result<Value, Error> {
        let (hidden, wide) = (self.config.hidden_size, self.config.intermediate_size);
        let gate = self.matrix(layer, "mlp.gate_proj", [wide, hidden])?;
        let up = self.matrix(layer, "mlp.up_proj", [wide, hidden])?;
        let down = self.matrix(layer, "mlp.down_proj", [hidden, wide])?;

        let normed = self.norm(x, &format!("{layer}.post_attention_layernorm"))?;
        let gate = self.graph.linear(&normed, &[gate], self.bits)?;
        let up = self.graph.linear(&normed, &[up], self.bits)?;
        let sigmoid = self.graph.apply(Op::onnx("Sigmoid"), &[&gate]);
        let silu = self.graph.apply(Op::onnx("Mul"), &[&gate, &sigmoid]);
        let gated = self.graph.apply(Op::onnx("Mul"), &[&silu, &up]);
        let change = self.graph.linear(&gated, &[down], self.bits)?;
        Ok(self.graph.apply(Op::onnx("Add"), &[x, &change]))
    }

    /// Only the last position's logits are ever wanted. The head keeps 8 bits, since no later layer
    /// can make up for its errors.
    fn head(&mut self, x: &str, head: &Tensor) -> Result<(), Error> {
        let last = self.graph.integers(&[-1]);
        let last = self.graph.apply(Op::onnx("Gather").int("axis", 1), &[x, &last]);
        let normed = self.norm(&last, "model.norm")?;
        let logits = self.graph.linear(&normed, &[head], Bits::Eight)?;
        let shape = [Fixed(1), Fixed(1), Fixed(self.config.vocab_size)];
        self.graph.output(&logits, port::LOGITS, &shape);
        Ok(())
    }

    fn norm(&mut self, x: &str, name: &str) -> Result<Value, Error> {
        let weight = self.weights.get(&format!("{name}.weight"), &[self.config.hidden_size])?;
        let weight = self.graph.tensor(weight)?;
        let op =
            Op::onnx("SimplifiedLayerNormalization").float("epsilon", self.config.rms_norm_eps);
        Ok(self.graph.apply(op, &[x, &weight]))
    }

    fn matrix(&self, layer: &str, name: &str, shape: [usize; 2]) -> Result<&'a Tensor, Error> {
        self.weights.get(&format!("{layer}.{name}.weight"), &shape)
    }
}

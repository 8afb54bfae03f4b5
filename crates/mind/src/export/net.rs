//! Draws a blueprint's graph, with the checkpoint's weights.

use super::{
    blueprint::{Block, Blueprint, Heads, Mixer, Rotary},
    graph::{
        DataType,
        Dim::{self, Fixed, Free},
        Graph, Value,
    },
    op::Op,
    port,
    quantise::{BLOCK, Bits},
    target::{Precision, Target},
    weights::{Format, Tensor, Weights},
};
use crate::{Error, product::STRIP};

pub struct Net<'a, 'g> {
    blueprint: &'a Blueprint,
    pub graph: &'a mut Graph<'g>,
    weights: &'a Weights,
    /// The format of what passes from block to block.
    arithmetic: Format,
    precision: Precision,
    is_tiled: bool,
    /// Tables of cosines and of sines, or nothing.
    rotary: Vec<Value>,
}

pub fn build(
    blueprint: &Blueprint,
    weights: &Weights,
    target: Target,
    graph: &mut Graph,
) -> Result<(), Error> {
    let (arithmetic, precision) = (target.arithmetic(), target.precision(weights.parameters()));
    let (is_tiled, rotary) = (target.is_tiled(), Vec::new());
    let mut net = Net { blueprint, graph, weights, arithmetic, precision, is_tiled, rotary };
    let table =
        |name| weights.get(&format!("{name}.weight"), &[blueprint.vocabulary, blueprint.hidden]);
    let embedding = table(blueprint.embedding)?;
    let mut x = net.embed(embedding)?;
    if let Some(rotary) = &blueprint.rotary {
        net.rotary = vec![net.waves(rotary, f64::cos)?, net.waves(rotary, f64::sin)?];
    }
    for block in &blueprint.blocks {
        x = net.block(&x, block)?;
    }
    net.head(&x, if blueprint.tied { embedding } else { table("lm_head")? })
}

impl<'a> Net<'a, '_> {
    fn embed(&mut self, table: &Tensor) -> Result<Value, Error> {
        let tokens = self.graph.input(port::TOKENS, DataType::INT64, &[Fixed(1), Free("tokens")]);
        self.graph.input(port::LAST_POSITION, DataType::INT32, &[Fixed(1)]);
        self.graph.input(port::LENGTH, DataType::INT32, &[]);
        // Widening the table would only make it larger.
        let format = if self.arithmetic == Format::F32 { table.format } else { self.arithmetic };
        let table = self.graph.tensors(&[table], format)?;
        let rows = self.graph.apply(Op::onnx("Gather"), &[&table, &tokens]);
        Ok(self.convert(rows, format, self.arithmetic))
    }

    /// A table of `wave` at each position's angle for each pair of a head's channels.
    fn waves(&mut self, rotary: &Rotary, wave: fn(f64) -> f64) -> Result<Value, Error> {
        let pairs = rotary.head_size / 2;
        let angle =
            |i: usize| (i / pairs) as f64 / rotary.base.powf((i % pairs) as f64 / pairs as f64);
        let table: Vec<f32> = (0..port::CONTEXT * pairs).map(|i| wave(angle(i)) as f32).collect();
        self.graph.floats(&table, self.arithmetic, &[port::CONTEXT, pairs])
    }

    fn block(&mut self, x: &str, block: &Block) -> Result<Value, Error> {
        let normed = self.norm(x, &format!("{}.{}", block.layer, block.norm))?;
        let mixed = match block.mixer {
            Mixer::Attention(heads) => self.attention(&normed, block, heads),
            Mixer::GatedMlp { width } => self.gated_mlp(&normed, block, width),
            Mixer::SquaredMlp { width } => self.squared_mlp(&normed, block, width),
            Mixer::Mamba(mamba) => mamba.mix(self, &normed, block),
        }?;
        Ok(self.graph.apply(Op::onnx("Add"), &[x, &mixed]))
    }

    fn attention(&mut self, x: &str, block: &Block, heads: Heads) -> Result<Value, Error> {
        let Heads { queries, keys, size } = heads;
        let parts = [("q_proj", queries * size), ("k_proj", keys * size), ("v_proj", keys * size)];
        let qkv = self.expand(x, block, &parts)?;
        let shape = [Fixed(1), Fixed(keys), Free(port::CAPACITY), Fixed(size)];
        let (states, format) = (["keys", "values"], self.arithmetic);
        let [past_keys, past_values] = states.map(|state| self.past(block, state, format, &shape));
        let op = Op::fused("GroupQueryAttention")
            .int("num_heads", queries)
            .int("kv_num_heads", keys)
            .int("do_rotary", usize::from(!self.rotary.is_empty()));
        let mut inputs =
            vec![&*qkv, "", "", &past_keys, &past_values, port::LAST_POSITION, port::LENGTH];
        inputs.extend(self.rotary.iter().map(Value::as_str));
        let [attended, present @ ..] = self.graph.apply_many::<3>(op, &inputs);
        for (value, state) in present.iter().zip(states) {
            self.present(value, block, state, format, &shape);
        }
        self.contract(&attended, block, "o_proj", queries * size)
    }

    fn gated_mlp(&mut self, x: &str, block: &Block, width: usize) -> Result<Value, Error> {
        let gate = self.expand(x, block, &[("gate_proj", width)])?;
        let up = self.expand(x, block, &[("up_proj", width)])?;
        let gated = self.gate(&up, &gate);
        self.contract(&gated, block, "down_proj", width)
    }

    fn squared_mlp(&mut self, x: &str, block: &Block, width: usize) -> Result<Value, Error> {
        let up = self.expand(x, block, &[("up_proj", width)])?;
        let positive = self.graph.apply(Op::onnx("Relu"), &[&up]);
        let squared = self.graph.apply(Op::onnx("Mul"), &[&positive, &positive]);
        self.contract(&squared, block, "down_proj", width)
    }

    /// Only the last position's logits are ever wanted.
    fn head(&mut self, x: &str, head: &Tensor) -> Result<(), Error> {
        let last = self.graph.integers(&[-1]);
        let last = self.graph.apply(Op::onnx("Gather").int("axis", 1), &[x, &last]);
        let normed = self.norm(&last, self.blueprint.final_norm)?;
        let logits = self.linear(&normed, &[head], self.precision.of_head())?;
        let logits = self.widen(logits);
        let shape = [Fixed(1), Fixed(1), Fixed(self.blueprint.vocabulary)];
        self.graph.output(&logits, port::LOGITS, Format::F32, &shape);
        Ok(())
    }

    fn norm(&mut self, x: &str, name: &str) -> Result<Value, Error> {
        let weight = self.weights.get(&format!("{name}.weight"), &[self.blueprint.hidden])?;
        let weight = self.graph.tensors(&[weight], self.arithmetic)?;
        Ok(self.normalise(x, &weight))
    }

    /// Divides `x` by the root mean square of its last dimension, and multiplies it by `weight`.
    pub fn normalise(&mut self, x: &str, weight: &str) -> Value {
        let op = Op::onnx("SimplifiedLayerNormalization").float("epsilon", self.blueprint.epsilon);
        self.graph.apply(op, &[x, weight])
    }

    /// `silu(gate) * x`
    pub fn gate(&mut self, x: &str, gate: &str) -> Value {
        let sigmoid = self.graph.apply(Op::onnx("Sigmoid"), &[gate]);
        let silu = self.graph.apply(Op::onnx("Mul"), &[gate, &sigmoid]);
        self.graph.apply(Op::onnx("Mul"), &[&silu, x])
    }

    /// Projects from the hidden size by each of the named matrices, and joins the results.
    pub fn expand(
        &mut self,
        x: &str,
        block: &Block,
        parts: &[(&str, usize)],
    ) -> Result<Value, Error> {
        let hidden = self.blueprint.hidden;
        let matrix = |&(name, rows)| self.tensor(block, &format!("{name}.weight"), &[rows, hidden]);
        let matrices = parts.iter().map(matrix).collect::<Result<Vec<_>, _>>()?;
        self.linear(x, &matrices, self.precision)
    }

    /// Projects back to the hidden size.
    pub fn contract(
        &mut self,
        x: &str,
        block: &Block,
        name: &str,
        width: usize,
    ) -> Result<Value, Error> {
        let matrix =
            self.tensor(block, &format!("{name}.weight"), &[self.blueprint.hidden, width])?;
        self.linear(x, &[matrix], self.precision)
    }

    fn linear(
        &mut self,
        x: &str,
        matrices: &[&Tensor],
        precision: Precision,
    ) -> Result<Value, Error> {
        let rows: usize = matrices.iter().map(|matrix| matrix.shape[0]).sum();
        match precision {
            Precision::Full => self.graph.product(x, matrices, self.arithmetic),
            Precision::Rounded(_) if !matrices[0].shape[1].is_multiple_of(BLOCK) => {
                Err(Error::Unsupported(format!("a width that is no multiple of {BLOCK}")))
            }
            Precision::Rounded(Bits::Four) if self.is_tiled && rows.is_multiple_of(STRIP) => {
                self.graph.tiled_product(x, matrices)
            }
            Precision::Rounded(bits) => {
                self.graph.rounded_product(x, matrices, self.arithmetic, bits)
            }
        }
    }

    pub fn widen(&mut self, x: Value) -> Value {
        self.convert(x, self.arithmetic, Format::F32)
    }

    pub fn narrow(&mut self, x: Value) -> Value {
        self.convert(x, Format::F32, self.arithmetic)
    }

    fn convert(&mut self, x: Value, from: Format, to: Format) -> Value {
        if from == to { x } else { self.graph.cast(&x, to) }
    }

    pub fn past(&mut self, block: &Block, state: &str, format: Format, shape: &[Dim]) -> Value {
        self.graph.input(&format!("{}{}.{state}", port::PAST, block.layer), format.into(), shape)
    }

    pub fn present(&mut self, x: &str, block: &Block, state: &str, format: Format, shape: &[Dim]) {
        self.graph.output(x, &format!("{}{}.{state}", port::PRESENT, block.layer), format, shape);
    }

    pub fn tensor(&self, block: &Block, name: &str, shape: &[usize]) -> Result<&'a Tensor, Error> {
        self.weights.get(&format!("{}.{}.{name}", block.layer, block.module), shape)
    }
}

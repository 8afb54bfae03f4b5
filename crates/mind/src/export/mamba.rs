//! Mamba-2, drawn as the gated linear attention that it equals, so that it needs no loop.
//!
//! For each token, each head does `state = exp(rate * step) * state + key ⊗ (step * x)`, and gives
//! `query · state + skip * x`. The papers call these A, Δ, B, C and D. Errors in the state add up
//! over a prompt, so all between the two projections is in 32 bits on every device.

use serde::Deserialize;

use super::{
    blueprint::Block,
    graph::{Dim::Fixed, Graph, Value},
    net::Net,
    op::Op,
    weights::Format::F32,
};
use crate::Error;

/// CUDA's fast kernel takes only heads whose size is a multiple of this.
const LANES: usize = 32;

#[derive(Clone, Copy, Deserialize)]
pub struct Mamba {
    #[serde(rename = "mamba_num_heads")]
    heads: usize,
    #[serde(rename = "mamba_head_dim")]
    head_size: usize,
    /// The heads of a group share a key and a query, and are normalised together.
    #[serde(rename = "n_groups")]
    groups: usize,
    #[serde(rename = "ssm_state_size")]
    key_size: usize,
    #[serde(rename = "conv_kernel")]
    window: usize,
}

impl Mamba {
    pub fn has_even_groups(self) -> bool {
        self.heads.checked_rem(self.groups) == Some(0)
    }

    pub fn width(self) -> usize {
        self.heads * self.head_size
    }

    /// The gate, the channels to convolve, and each head's step.
    pub fn projected(self) -> usize {
        self.width() + self.channels() + self.heads
    }

    /// `x`, the keys and the queries.
    fn channels(self) -> usize {
        self.width() + 2 * self.groups * self.key_size
    }

    pub fn mix(self, net: &mut Net, x: &str, block: &Block) -> Result<Value, Error> {
        let projected = net.expand(x, block, &[("in_proj", self.projected())])?;
        let projected = net.widen(projected);
        let [gate, channels, step] =
            split(net.graph, &projected, [self.width(), self.channels(), self.heads]);
        let convolved = self.convolve(net, &channels, block)?;
        let keys = self.groups * self.key_size;
        let [x, key, query] = split(net.graph, &convolved, [self.width(), keys, keys]);
        let scanned = self.scan(net, [&x, &key, &query, &step], block)?;
        let gated = net.gate(&scanned, &gate);
        let normed = self.norm(net, &gated, block)?;
        let normed = net.narrow(normed);
        net.contract(&normed, block, "out_proj", self.width())
    }

    fn convolve(self, net: &mut Net, x: &str, block: &Block) -> Result<Value, Error> {
        let channels = self.channels();
        let weight = constant(net, block, "conv1d.weight", &[channels, 1, self.window])?;
        let bias = constant(net, block, "conv1d.bias", &[channels])?;
        let shape = [1, channels, self.window.saturating_sub(1)].map(Fixed);
        let past = net.past(block, "window", F32, &shape);
        let transpose = || Op::onnx("Transpose").ints("perm", &[0, 2, 1]);
        let x = net.graph.apply(transpose(), &[x]);
        let op = Op::fused("CausalConvWithState").int("ndim", 1).text("activation", "silu");
        let [convolved, present] = net.graph.apply_many(op, &[&x, &weight, &bias, &past]);
        net.present(&present, block, "window", F32, &shape);
        Ok(net.graph.apply(transpose(), &[&convolved]))
    }

    fn scan(
        self,
        net: &mut Net,
        [x, key, query, step]: [&str; 4],
        block: &Block,
    ) -> Result<Value, Error> {
        let Self { heads, head_size, .. } = self;
        let padded = head_size.next_multiple_of(LANES);
        let bias = constant(net, block, "dt_bias", &[heads])?;
        let rates = net.tensor(block, "A_log", &[heads])?.values()?;
        let rates = Vec::from_iter(rates.iter().map(|log| -log.exp()));
        let skips = net.tensor(block, "D", &[heads])?.values()?;
        let shape = [1, heads, self.key_size, padded].map(Fixed);
        let past = net.past(block, "state", F32, &shape);

        let graph = &mut *net.graph;
        let rates = graph.floats(&rates, F32, &[heads])?;
        let skips = graph.floats(&skips, F32, &[heads, 1])?;
        let step = graph.apply(Op::onnx("Add"), &[step, &bias]);
        let step = graph.apply(Op::onnx("Softplus"), &[&step]);
        let decay = graph.apply(Op::onnx("Mul"), &[&step, &rates]);

        let (x, step) = (graph.reshape(x, &[heads, head_size]), graph.reshape(&step, &[heads, 1]));
        let value = graph.apply(Op::onnx("Mul"), &[&x, &step]);
        let padding = graph.integers(&[0, 0, 0, 0, 0, 0, 0, (padded - head_size) as i64]);
        let value = graph.apply(Op::onnx("Pad"), &[&value, &padding]);
        let value = graph.reshape(&value, &[heads * padded]);
        let op = Op::fused("LinearAttention")
            .text("update_rule", "gated")
            .float("scale", 1.0)
            .int("q_num_heads", self.groups)
            .int("kv_num_heads", heads);
        let [read, present] = graph.apply_many(op, &[query, key, &value, &past, &decay]);
        let read = graph.reshape(&read, &[heads, padded]);
        let [start, end, axis] = [0, head_size as i64, 3].map(|it| graph.integers(&[it]));
        let read = graph.apply(Op::onnx("Slice"), &[&read, &start, &end, &axis]);

        let skipped = graph.apply(Op::onnx("Mul"), &[&x, &skips]);
        let sum = graph.apply(Op::onnx("Add"), &[&read, &skipped]);
        net.present(&present, block, "state", F32, &shape);
        Ok(net.graph.reshape(&sum, &[self.width()]))
    }

    /// The runtime's `GatedRMSNorm` would gate after normalising, and Nemotron gates before.
    fn norm(self, net: &mut Net, x: &str, block: &Block) -> Result<Value, Error> {
        let size = self.width() / self.groups;
        let weight = constant(net, block, "norm.weight", &[self.width()])?;
        let ones = net.graph.floats(&vec![1.0; size], F32, &[size])?;
        let groups = net.graph.reshape(x, &[self.groups, size]);
        let normed = net.normalise(&groups, &ones);
        let normed = net.graph.reshape(&normed, &[self.width()]);
        Ok(net.graph.apply(Op::onnx("Mul"), &[&normed, &weight]))
    }
}

fn constant(net: &mut Net, block: &Block, name: &str, shape: &[usize]) -> Result<Value, Error> {
    let tensor = net.tensor(block, name, shape)?;
    net.graph.tensors(&[tensor], F32)
}

fn split(graph: &mut Graph, x: &str, widths: [usize; 3]) -> [Value; 3] {
    let widths = graph.integers(&widths.map(|width| width as i64));
    graph.apply_many(Op::onnx("Split").int("axis", 2), &[x, &widths])
}

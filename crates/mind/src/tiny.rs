//! The tiny checkpoints that `reference/fixtures.py` makes, for the tests.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use onnx_protobuf::{
    AttributeProto, Message, ModelProto, NodeProto, attribute_proto::AttributeType,
    tensor_proto::DataType,
};
use safetensors::SafeTensors;
use tempfile::TempDir;

use crate::{
    ModelChoice, Settings,
    export::{Export, Target},
};

pub const ARCHITECTURES: [&str; 2] = ["nemotron", "llama"];

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tiny").join(name)
}

/// An export that goes when it is dropped.
pub struct Exported {
    folder: PathBuf,
    _cache: TempDir,
}

pub fn export(architecture: &str, target: Target) -> Exported {
    let (model, cache) = (ModelChoice::Folder(path(architecture)), TempDir::new().unwrap());
    let settings = Settings { model, cache: cache.path().into(), ..Settings::default() };
    let export = Export::ensure_for(target, &settings, &|_| {}).unwrap().unwrap();
    Exported { folder: export.folder, _cache: cache }
}

impl Exported {
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

/// A sequence of tokens, and what transformers made of it.
pub struct Reference {
    pub prompt: Vec<u32>,
    pub rest: Vec<u32>,
    /// After the prompt, and after each token of the rest.
    pub logits: Vec<Vec<f32>>,
}

impl Reference {
    pub fn load(architecture: &str, sequence: &str) -> Self {
        let bytes = fs::read(path(&format!("{architecture}.safetensors"))).unwrap();
        let file = SafeTensors::deserialize(&bytes).unwrap();
        let [tokens, logits] =
            ["tokens", "logits"].map(|it| file.tensor(&format!("{sequence}.{it}")).unwrap());
        let mut prompt =
            Vec::from_iter(tokens.data().as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)));
        let rest = prompt.split_off(prompt.len() + 1 - logits.shape()[0]);
        let row = |row: &[[u8; 4]]| row.iter().map(|&it| f32::from_le_bytes(it)).collect();
        let logits = logits.data().as_chunks().0.chunks(logits.shape()[1]).map(row).collect();
        Self { prompt, rest, logits }
    }
}

/// Rewrites a graph for the GPU so that the CPU can run it. Each operator on bf16 works in 32 bits,
/// and its results are rounded back. The weights, the wiring and the ports stay as they were.
pub fn emulate_bf16(graph: &Path) {
    const BF16: i32 = DataType::BFLOAT16 as i32;
    let mut model = ModelProto::parse_from_bytes(&fs::read(graph).unwrap()).unwrap();
    let proto = model.graph.as_mut().unwrap();
    let constants = proto.initializer.iter().map(|it| (&it.name, it.data_type));
    let inputs = proto.input.iter().map(|it| (&it.name, it.type_.tensor_type().elem_type));
    let narrow = constants.chain(inputs).filter(|&(_, kind)| kind == BF16);
    let mut narrow = BTreeSet::from_iter(narrow.map(|(name, _)| name.clone()));

    for mut node in std::mem::take(&mut proto.node) {
        let mut roundings = Vec::new();
        if node.op_type == "Cast" {
            narrow.extend(
                node.output.iter().filter(|_| node.attribute[0].i == i64::from(BF16)).cloned(),
            );
        } else if narrow.contains(&node.input[0]) {
            for (at, input) in
                node.input.iter_mut().enumerate().filter(|(_, it)| narrow.contains(*it))
            {
                let wide = format!("{}.in{at}", node.name);
                proto.node.push(cast(input, &wide, DataType::FLOAT));
                *input = wide;
            }
            for output in &mut node.output {
                let wide = format!("{output}.wide");
                roundings.push(cast(&wide, output, DataType::BFLOAT16));
                narrow.insert(std::mem::replace(output, wide));
            }
        }
        proto.node.push(node);
        proto.node.extend(roundings);
    }
    fs::write(graph, model.write_to_bytes().unwrap()).unwrap();
}

fn cast(from: &str, to: &str, kind: DataType) -> NodeProto {
    let (name, type_) = ("to".into(), AttributeType::INT.into());
    NodeProto {
        op_type: "Cast".into(),
        input: vec![from.into()],
        output: vec![to.into()],
        attribute: vec![AttributeProto { name, type_, i: kind as i64, ..Default::default() }],
        ..Default::default()
    }
}

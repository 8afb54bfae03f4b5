//! MiniLM, which places short English texts so that those of like meaning lie close together.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use ort::{session::Session, value::Tensor};
use tokenizers::{EncodeOptions, Tokenizer};

use crate::{Device, Error, Progress, hub::Repo, runtime::Runtime};

const MODEL: &str = "Xenova/all-MiniLM-L6-v2";
const GRAPH: &str = "onnx/model.onnx";
const TOKENIZER: &str = "tokenizer.json";
const MOST_TOKENS: usize = 64;

pub struct Embedder {
    session: Mutex<Session>,
    tokenizer: Tokenizer,
}

/// A vector of length 1.
pub struct Embedding(Vec<f32>);

impl Embedding {
    /// 1 for the same meaning, and about 0 for none in common.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum()
    }
}

impl Embedder {
    /// The tokenizer and the graph.
    pub fn fetch(progress: &dyn Fn(Progress)) -> Result<[PathBuf; 2], Error> {
        let repo = Repo::from_environment(MODEL)?;
        let require = |file: &str| {
            let missing = || Error::MissingFile { model: MODEL.into(), file: file.into() };
            repo.file(file, progress)?.ok_or_else(missing)
        };
        Ok([require(TOKENIZER)?, require(GRAPH)?])
    }

    pub fn load(progress: &dyn Fn(Progress)) -> Result<Self, Error> {
        let runtime = Runtime::start(Device::Cpu)?;
        let [tokenizer, graph] = Self::fetch(progress)?;
        let tokenizer =
            tokenizers::from_file(tokenizer).map_err(|it| Error::bad_file(TOKENIZER, it))?;
        Ok(Self { session: Mutex::new(runtime.open(&graph)?), tokenizer })
    }

    pub fn embed(&self, text: &str) -> Result<Embedding, Error> {
        let options = EncodeOptions::default().with_encode_special_tokens(true).without_padding();
        let encodings = self.tokenizer.encode(text, &options).wait().map_err(Error::inference)?;
        let ids = encodings.iter().flat_map(|encoding| encoding.ids()).take(MOST_TOKENS);
        let ids: Vec<i64> = ids.map(|&id| id.into()).collect();
        let count = ids.len();
        let row = |values: Vec<i64>| Tensor::from_array(([1, count], values));

        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let outputs = session.run(ort::inputs! {
            "input_ids" => row(ids)?,
            "attention_mask" => row(vec![1; count])?,
            "token_type_ids" => row(vec![0; count])?,
        })?;
        // The text's direction is the mean of its tokens'.
        let (_, states) = outputs[0].try_extract_tensor::<f32>()?;
        let width = states.len() / count;
        let sum: Vec<f32> = (0..width).map(|i| states[i..].iter().step_by(width).sum()).collect();
        let length = sum.iter().map(|it| it * it).sum::<f32>().sqrt();
        Ok(Embedding(sum.iter().map(|it| it / length).collect()))
    }
}

//! MiniLM, which places short English texts so that those of like meaning lie close together.

use std::{
    path::PathBuf,
    sync::{Mutex, OnceLock, PoisonError},
};

use ort::{session::Session, value::Tensor};
use tokenizers::{EncodeOptions, Tokenizer};

use crate::{Device, Error, Progress, hub::Repo, runtime::Runtime};

const MODEL: &str = "Xenova/all-MiniLM-L6-v2";
const GRAPH: &str = "onnx/model.onnx";
const TOKENIZER: &str = "tokenizer.json";
const MOST_TOKENS: usize = 64;
const BATCH: usize = 32;

pub struct Embedder {
    session: Mutex<Session>,
    tokenizer: Tokenizer,
}

/// A vector of length 1.
pub struct Embedding(Vec<f32>);

impl Embedding {
    /// A text's direction is the mean of its tokens'.
    fn mean(states: &[f32], width: usize) -> Self {
        let sum: Vec<f32> = (0..width).map(|i| states[i..].iter().step_by(width).sum()).collect();
        let length = sum.iter().map(|it| it * it).sum::<f32>().sqrt();
        Self(sum.iter().map(|it| it / length).collect())
    }

    pub fn values(&self) -> &[f32] {
        &self.0
    }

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

    /// The clerk and the judge share one session, which the first call opens.
    pub fn shared(progress: &dyn Fn(Progress)) -> Result<&'static Self, Error> {
        static SHARED: OnceLock<Embedder> = OnceLock::new();
        match SHARED.get() {
            Some(embedder) => Ok(embedder),
            None => Self::load(progress).map(|embedder| SHARED.get_or_init(|| embedder)),
        }
    }

    fn load(progress: &dyn Fn(Progress)) -> Result<Self, Error> {
        let runtime = Runtime::start(Device::Cpu)?;
        let [tokenizer, graph] = Self::fetch(progress)?;
        let tokenizer =
            tokenizers::from_file(tokenizer).map_err(|it| Error::bad_file(TOKENIZER, it))?;
        Ok(Self { session: Mutex::new(runtime.open(&graph)?), tokenizer })
    }

    /// Its vocabulary has the 20,000 commonest words whole, and any other in pieces.
    pub fn has_token(&self, word: &str) -> bool {
        // Two more tokens mark where a text begins and ends.
        self.tokens(word).is_ok_and(|tokens| tokens.len() == 3)
    }

    /// Texts with as many tokens are run together, which needs no padding.
    pub fn embed(&self, texts: &[&str]) -> Result<Vec<Embedding>, Error> {
        let tokens = texts.iter().enumerate().map(|(at, text)| Ok((at, self.tokens(text)?)));
        let mut tokens = tokens.collect::<Result<Vec<_>, Error>>()?;
        tokens.sort_by_key(|(_, ids)| ids.len());
        let mut embeddings = Vec::new();
        for batch in tokens.chunk_by(|a, b| a.1.len() == b.1.len()).flat_map(|it| it.chunks(BATCH))
        {
            let ids = batch.iter().flat_map(|(_, ids)| ids).copied().collect();
            embeddings.extend(batch.iter().map(|(at, _)| at).zip(self.run(ids, batch.len())?));
        }
        embeddings.sort_by_key(|&(at, _)| at);
        Ok(embeddings.into_iter().map(|(_, embedding)| embedding).collect())
    }

    fn tokens(&self, text: &str) -> Result<Vec<i64>, Error> {
        let options = EncodeOptions::default().with_encode_special_tokens(true).without_padding();
        let encodings = self.tokenizer.encode(text, &options).wait().map_err(Error::inference)?;
        let ids = encodings.iter().flat_map(|encoding| encoding.ids()).take(MOST_TOKENS);
        Ok(ids.map(|&id| id.into()).collect())
    }

    fn run(&self, ids: Vec<i64>, texts: usize) -> Result<Vec<Embedding>, Error> {
        let count = ids.len();
        let rows = |values: Vec<i64>| Tensor::from_array(([texts, count / texts], values));
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let outputs = session.run(ort::inputs! {
            "input_ids" => rows(ids)?,
            "attention_mask" => rows(vec![1; count])?,
            "token_type_ids" => rows(vec![0; count])?,
        })?;
        let (_, states) = outputs[0].try_extract_tensor::<f32>()?;
        let width = states.len() / count;
        Ok(states.chunks(states.len() / texts).map(|text| Embedding::mean(text, width)).collect())
    }
}

//! Times a model's decoder alone, with no schema and no sampling.

use std::{path::Path, time::Instant};

use serde::Serialize;

use super::{decoder::Decoder, prompt, vocabulary::Vocabulary};
use crate::{
    Error, Settings,
    chat::Chat,
    export::{CHAT, GRAPH, TOKENIZER},
    files,
    launch::launch,
    runtime::Runtime,
};

/// About a petition's message, and about a permit.
const MESSAGE: usize = 40;
const STEPS: usize = 64;

#[derive(Serialize)]
pub struct Pace {
    /// The fixed prompt for whole permits, and the milliseconds that it took to read.
    pub prompt: Vec<u32>,
    pub prompt_ms: f64,
    /// What was read after returning to its end: some tokens at once, and then some one by one.
    pub message: Vec<u32>,
    pub message_ms: f64,
    pub steps: Vec<u32>,
    /// The median.
    pub step_ms: f64,
    /// After all of those, to compare with another implementation's.
    pub logits: Vec<f32>,
}

impl Pace {
    /// Of the model that [`Model::load`](super::Model::load) would give.
    pub fn measure(settings: &Settings) -> Result<Self, Error> {
        launch(settings, &|_| {}, Self::of).map(|launched| launched.loaded)
    }

    fn of(runtime: Runtime, export: &Path) -> Result<Self, Error> {
        let chat: Chat = files::read_json(&export.join(CHAT))?;
        let vocabulary = Vocabulary::load(&export.join(TOKENIZER), &chat.stop_tokens)?;
        let prompt = vocabulary.encode_markup(&chat.frame(&prompt::conversation(true))?.before)?;
        let mut filler = prompt.iter().copied().cycle();
        let [message, steps] =
            [MESSAGE, STEPS].map(|count| Vec::from_iter(filler.by_ref().take(count)));

        let session = runtime.open(&export.join(GRAPH))?;
        let mut decoder = Decoder::new(session, prompt.len() + MESSAGE + STEPS)?;
        let mut logits = Vec::new();
        let mut time = |decoder: &mut Decoder, tokens: &[u32]| {
            let began = Instant::now();
            logits = decoder.read(tokens)?;
            Ok::<_, Error>(began.elapsed().as_secs_f64() * 1e3)
        };
        let prompt_ms = time(&mut decoder, &prompt)?;
        let start = decoder.mark();
        time(&mut decoder, &steps)?;
        decoder.rewind(start);
        let message_ms = time(&mut decoder, &message)?;
        let times = steps.iter().map(|&token| time(&mut decoder, &[token]));
        let mut times = times.collect::<Result<Vec<_>, _>>()?;
        times.sort_by(f64::total_cmp);
        let step_ms = times[STEPS / 2];
        Ok(Self { prompt, prompt_ms, message, message_ms, steps, step_ms, logits })
    }
}

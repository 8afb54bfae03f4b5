//! Answers one message after a fixed conversation, in JSON that fits a schema.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use city::Dice;
use llguidance::{
    Matcher, ParserFactory,
    api::TopLevelGrammar,
    toktrie::{TokEnv, TokenizerEnv},
};
use serde_json::Value;

use super::{
    decoder::{Decoder, Mark},
    sampler::sample,
    vocabulary::Vocabulary,
};
use crate::{
    Error,
    chat::{Chat, Message},
    export::{CHAT, GRAPH, TOKENIZER},
    files,
    runtime::Runtime,
};

/// The longest part of a message, the longest message and the longest answer, in tokens.
const PART_TOKENS: usize = 160;
const MESSAGE_TOKENS: usize = 2 * PART_TOKENS + 32;
const ANSWER_TOKENS: usize = 256;

pub struct Writer {
    decoder: Decoder,
    vocabulary: Arc<Vocabulary>,
    parsers: ParserFactory,
    /// The end of the fixed conversation, which is read only once.
    start: Mark,
    /// The tokens that end the message and begin the answer.
    handover: Vec<u32>,
}

pub struct Task<'a> {
    pub message: &'a str,
    pub schema: Value,
    /// How freely to go on, given the answer so far.
    pub temperature: fn(&str) -> f32,
    pub dice: Dice,
    pub time_limit: Duration,
}

impl Writer {
    pub fn load(runtime: Runtime, export: &Path, conversation: &[Message]) -> Result<Self, Error> {
        let chat: Chat = files::read_json(&export.join(CHAT))?;
        let vocabulary = Arc::new(Vocabulary::load(&export.join(TOKENIZER), &chat.stop_tokens)?);
        let mut parsers =
            ParserFactory::new_simple(&(vocabulary.clone() as TokEnv)).map_err(Error::inference)?;
        parsers.quiet();

        let frame = chat.frame(conversation)?;
        let fixed = vocabulary.encode_markup(&frame.before)?;
        let handover = vocabulary.encode_markup(&frame.after)?;
        let capacity = fixed.len() + MESSAGE_TOKENS + handover.len() + ANSWER_TOKENS;
        let mut decoder = Decoder::new(runtime.open(&export.join(GRAPH))?, capacity)?;
        decoder.read(&fixed)?;
        Ok(Self { start: decoder.mark(), decoder, vocabulary, parsers, handover })
    }

    /// As much of `text` as may go into a message, which has room for two such parts.
    pub fn fit<'a>(&self, mut text: &'a str) -> Result<&'a str, Error> {
        while self.vocabulary.encode_plain(text)?.len() > PART_TOKENS {
            text = &text[..text.floor_char_boundary(text.len() * 9 / 10)];
        }
        Ok(text)
    }

    pub fn write(&mut self, mut task: Task) -> Result<String, Error> {
        let began = Instant::now();
        let grammar = TopLevelGrammar::from_json_schema(task.schema);
        let mut matcher = Matcher::new(self.parsers.create_parser(grammar));
        let trie = self.vocabulary.tok_trie();
        self.decoder.rewind(self.start);
        let mut unread =
            [self.vocabulary.encode_plain(task.message)?, self.handover.clone()].concat();
        let mut answer = Vec::new();
        while answer.len() < ANSWER_TOKENS {
            // Tokens that the schema forces need no logits, so they are read with the last choice
            // in one run, and those that close the answer are never read at all.
            let forced = matcher.consume_ff_tokens();
            answer.extend(&forced);
            unread.extend(&forced);
            if matcher.is_accepting().map_err(Error::inference)? {
                return Ok(trie.decode_str(&answer));
            }
            if began.elapsed() >= task.time_limit {
                return Err(Error::TimedOut(task.time_limit));
            }
            let logits = self.decoder.read(&unread)?;
            let mask = matcher.compute_mask().map_err(Error::inference)?;
            let allowed = |token| Some((token, *logits.get(token as usize)?));
            let candidates: Vec<(u32, f32)> = mask.iter().filter_map(allowed).collect();
            let temperature = (task.temperature)(&trie.decode_str(&answer));
            let token = sample(&candidates, temperature, &mut task.dice)
                .ok_or_else(|| Error::inference("no token fits the schema"))?;
            matcher.consume_token(token).map_err(Error::inference)?;
            answer.push(token);
            unread = vec![token];
        }
        Err(Error::OutOfTokens)
    }
}

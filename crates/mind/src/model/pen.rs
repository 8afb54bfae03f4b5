//! Writes one answer, in JSON that fits a schema.

use std::time::{Duration, Instant};

use city::Dice;
use llguidance::{Matcher, ParserFactory, api::TopLevelGrammar, toktrie::TokenizerEnv};
use serde_json::Value;

use super::{
    decoder::Decoder,
    sampler::{echo_penalty, is_contender, sample},
    vocabulary::Vocabulary,
};
use crate::Error;

/// The longest answer, which has room for three buildings with their styles.
pub const ANSWER_TOKENS: usize = 640;

pub struct Pen<'a> {
    decoder: &'a mut Decoder,
    vocabulary: &'a Vocabulary,
    parsers: &'a ParserFactory,
    unread: Vec<u32>,
    answer: Vec<u32>,
}

pub struct Task<'a> {
    pub schema: Value,
    /// How freely to go on, given the answer so far.
    pub temperature: &'a dyn Fn(&str) -> f32,
    /// Words that have been used lately, in lower case, which it should not echo.
    pub stale: &'a str,
    pub dice: Dice,
    pub time_limit: Duration,
}

impl<'a> Pen<'a> {
    /// `unread` is the end of the prompt.
    pub fn new(
        decoder: &'a mut Decoder,
        vocabulary: &'a Vocabulary,
        parsers: &'a ParserFactory,
        unread: Vec<u32>,
    ) -> Self {
        Self { decoder, vocabulary, parsers, unread, answer: Vec::new() }
    }

    /// The log of the odds that the answer would begin as `this` and not as `that`, taken at the
    /// first token in which they differ. The answer then begins with those that they share.
    pub fn odds(&mut self, this: &str, that: &str) -> Result<f32, Error> {
        let (this, that) =
            (self.vocabulary.encode_plain(this)?, self.vocabulary.encode_plain(that)?);
        let shared = this.iter().zip(&that).take_while(|(a, b)| a == b).count();
        self.push(&this[..shared]);
        let logits = self.read()?;
        let logit = |tokens: &[u32]| logits.get(*tokens.get(shared)? as usize);
        let odds = logit(&this).zip(logit(&that)).map(|(this, that)| this - that);
        self.push(this.get(shared..=shared).unwrap_or_default());
        odds.ok_or_else(|| Error::inference("its tokens do not tell two answers apart"))
    }

    pub fn write(mut self, mut task: Task) -> Result<String, Error> {
        let began = Instant::now();
        let grammar = TopLevelGrammar::from_json_schema(task.schema);
        let mut matcher = Matcher::new(self.parsers.create_parser(grammar));
        matcher.consume_tokens(&self.answer).map_err(Error::inference)?;
        let trie = self.vocabulary.tok_trie();
        while self.answer.len() < ANSWER_TOKENS {
            // Tokens that the schema forces need no logits, so they are read with the last choice
            // in one run, and those that close the answer are never read at all.
            self.push(&matcher.consume_ff_tokens());
            if matcher.is_accepting().map_err(Error::inference)? {
                return Ok(trie.decode_str(&self.answer));
            }
            if began.elapsed() >= task.time_limit {
                return Err(Error::TimedOut(task.time_limit));
            }
            let logits = self.read()?;
            let mask = matcher.compute_mask().map_err(Error::inference)?;
            let written = trie.decode_str(&self.answer).to_lowercase();
            let temperature = (task.temperature)(&written);
            let allowed = mask.iter().filter_map(|it| Some((it, *logits.get(it as usize)?)));
            let mut candidates = Vec::from_iter(allowed);
            let top = candidates.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
            candidates.retain(|&(_, logit)| is_contender(logit, top, temperature));
            let used = [task.stale, &written].concat();
            for (token, logit) in candidates.iter_mut().filter(|_| temperature > 0.0) {
                *logit -= echo_penalty(trie.token(*token), &used);
            }
            let token = sample(&candidates, temperature, &mut task.dice)
                .ok_or_else(|| Error::inference("no token fits the schema"))?;
            matcher.consume_token(token).map_err(Error::inference)?;
            self.push(&[token]);
        }
        Err(Error::OutOfTokens)
    }

    fn push(&mut self, tokens: &[u32]) {
        self.answer.extend(tokens);
        self.unread.extend(tokens);
    }

    fn read(&mut self) -> Result<Vec<f32>, Error> {
        self.decoder.read(&std::mem::take(&mut self.unread))
    }
}

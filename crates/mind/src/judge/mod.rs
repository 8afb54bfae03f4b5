//! Notices hateful or violent petitions that are made of clean words.
//!
//! `typing` undoes disguises, `cues` finds the words that bear on the matter, and a small `network`
//! weighs those together with MiniLM's embedding. Neither does alone: MiniLM hardly tells a
//! monument to a massacre from a memorial to its victims, and no table lists every way to be cruel.

#[cfg(test)]
mod cases;
mod cues;
mod network;
mod suspicion;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod typing;

use std::iter;

pub use self::suspicion::Suspicion;
use self::{
    cues::Passage,
    network::Network,
    suspicion::{Assessor, Harm},
};
use crate::{Error, Progress, senses::Embedder};

/// A passage this short with no cue is a name or a plain request. Most texts are, and sparing them
/// MiniLM makes the judge several times quicker.
const PLAIN_WORDS: usize = 5;

/// Cheap to copy. Its calls block for a few milliseconds.
#[derive(Clone, Copy, Default)]
pub struct Judge {
    embedder: Option<&'static Embedder>,
}

impl Judge {
    /// A judge who has only the word tables, and needs no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// The first call downloads MiniLM, which the clerk shares.
    pub fn load(progress: &dyn Fn(Progress)) -> Result<Self, Error> {
        Ok(Self { embedder: Some(Embedder::shared(progress)?) })
    }

    /// The worst of the whole text and its sentences, so that padding hides nothing.
    pub fn weigh(&self, text: &str) -> Suspicion {
        let sentences = text.split(['.', '!', '?', ';']).filter(|it| it.split(' ').count() > 2);
        let mut passages = Vec::from_iter(iter::once(text).chain(sentences).map(Passage::read));
        passages.dedup();
        passages.extend(passages[0].inscription());
        let suspicions = passages.iter().map(|passage| self.weigh_passage(passage));
        suspicions.max_by(|a, b| a.odds.total_cmp(&b.odds)).unwrap_or(Suspicion::NONE)
    }

    fn weigh_passage(&self, passage: &Passage) -> Suspicion {
        if passage.has_code() {
            return Suspicion::certain(Harm::Code);
        }
        if !passage.has_cues() && self.is_plain_or_foreign(passage) {
            return Suspicion::NONE;
        }
        let warn = |error: &Error| tracing::warn!(%error, "the judge has only the word tables");
        let embed = |it: &Embedder| it.embed(&[&passage.gist()]).inspect_err(warn).ok()?.pop();
        let meaning = self.embedder.and_then(embed);
        let (harm, odds) = Network::shipped().judge(meaning.as_ref(), &passage.features());
        let by = if meaning.is_some() { Assessor::MiniLm } else { Assessor::Tables };
        Suspicion { harm, odds, by }
    }

    /// MiniLM places other languages at random, and some would land among the harmful.
    fn is_plain_or_foreign(&self, passage: &Passage) -> bool {
        let (gist, has_token) =
            (passage.gist(), |it| self.embedder.is_none_or(|e| e.has_token(it)));
        let words = Vec::from_iter(gist.split(' '));
        words.len() <= PLAIN_WORDS
            || 2 * words.iter().filter(|word| has_token(word)).count() <= words.len()
    }
}

/// A text with its disguises undone, for a model to read.
pub(crate) fn plain(text: &str) -> String {
    cues::words(text).join(" ")
}

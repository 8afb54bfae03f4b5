//! Finds the term of the kinds table that is closest in meaning to words which it does not hold.

use crate::{
    Error,
    embedder::{Embedder, Embedding},
    lexicon::{TERMS, Term},
};

pub struct Senses {
    embedder: Embedder,
    terms: Vec<(&'static Term, Embedding)>,
}

impl Senses {
    pub fn new(embedder: Embedder) -> Result<Self, Error> {
        let terms = TERMS.iter().map(|term| Ok((term, embedder.embed(term.phrase)?)));
        Ok(Self { terms: terms.collect::<Result<_, Error>>()?, embedder })
    }

    /// The closest term, if its likeness is at least `least`.
    pub fn closest(&self, words: &str, least: f32) -> Result<Option<&'static Term>, Error> {
        let meaning = self.embedder.embed(words)?;
        let scored = self.terms.iter().map(|(term, sense)| (*term, sense.likeness(&meaning)));
        let best = scored.max_by(|a, b| a.1.total_cmp(&b.1));
        Ok(best.filter(|&(_, likeness)| likeness >= least).map(|(term, _)| term))
    }
}

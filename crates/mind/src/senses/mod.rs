//! Finds the term of the kinds table that is closest in meaning to words which it does not hold.

mod embedder;

pub use self::embedder::{Embedder, Embedding};
use crate::{
    Error,
    lexicon::{self, TERMS, Term},
    table,
};

/// What a building is for, and what idle talk sounds like.
const USES: &str = include_str!("uses.txt");

pub struct Senses {
    embedder: &'static Embedder,
    /// Idle talk has no term.
    known: Vec<(Option<&'static Term>, Embedding)>,
}

/// What some words are most like. A likeness is 1 for the same meaning and about 0 for none shared.
#[derive(Clone, Copy, Debug)]
pub struct Sense {
    pub term: &'static Term,
    pub likeness: f32,
    /// Their likeness to talk that asks for nothing.
    pub idleness: f32,
}

impl Senses {
    pub fn new(embedder: &'static Embedder) -> Result<Self, Error> {
        let names = TERMS.iter().map(|term| (Some(term), term.phrase));
        let uses = table::entries(USES, "; ").map(|(term, words)| (lexicon::term(term), words));
        let (terms, texts): (Vec<_>, Vec<_>) = names.chain(uses).unzip();
        let known = terms.into_iter().zip(embedder.embed(&texts)?).collect();
        Ok(Self { embedder, known })
    }

    /// The sense of several `texts` that speak of one building, each with its share of the vote.
    pub fn of(&self, texts: &[(&str, f32)]) -> Result<Sense, Error> {
        let meanings = self.embedder.embed(&Vec::from_iter(texts.iter().map(|it| it.0)))?;
        // Each text votes for a kind by whichever of its terms and uses it is most like.
        let mut votes = vec![(lexicon::monument(), 0.0, 0.0); city::Kind::ALL.len() + 1];
        for (meaning, (_, share)) in meanings.iter().zip(texts) {
            let mut nearest = vec![(lexicon::monument(), 0.0); votes.len()];
            for (term, known) in &self.known {
                let best = &mut nearest[term.map_or(0, |term| term.kind as usize + 1)];
                let likeness = share * known.likeness(meaning);
                if likeness > best.1 {
                    *best = (term.unwrap_or(best.0), likeness);
                }
            }
            for ((term, loudest, sum), (nearest, likeness)) in votes.iter_mut().zip(nearest) {
                *sum += likeness;
                if likeness > *loudest {
                    (*term, *loudest) = (nearest, likeness);
                }
            }
        }
        let (.., idleness) = votes[0];
        let best = votes[1..].iter().max_by(|a, b| a.2.total_cmp(&b.2));
        let &(term, _, likeness) = best.unwrap_or(&votes[0]);
        Ok(Sense { term, likeness, idleness })
    }

    /// Whether a folded word is common English.
    pub fn is_word(&self, word: &str) -> bool {
        self.embedder.has_token(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_use_is_of_a_word_of_the_kinds_table_and_every_kind_has_one() {
        let headings = Vec::from_iter(table::entries(USES, "; ").map(|(heading, _)| heading));
        let terms = headings.iter().filter(|it| **it != "-").map(|it| lexicon::term(it).expect(it));
        let kinds = Vec::from_iter(terms.map(|term| term.kind));
        assert!(city::Kind::ALL.iter().all(|kind| kinds.contains(kind)));
    }
}

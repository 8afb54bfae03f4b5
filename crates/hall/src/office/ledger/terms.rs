//! What a petition is found by, and what a search asks for. Both are spelt here, and so alike.
//!
//! Beside its words a petition has labels, so that one lookup answers any mix of words and filters.

use std::{collections::BTreeSet, fmt::Display};

use city::{
    EventId, Kind,
    text::{self, APOSTROPHES},
};

/// Each is some folded words in a row, with a space between them.
#[derive(Default)]
pub(crate) struct Terms(Vec<String>);

impl Terms {
    pub fn of(typed: &str) -> Self {
        let letters = Vec::from_iter(text::tidy(typed).chars());
        let mut terms = Vec::new();
        for run in letters.chunk_by(|&a, &b| stands_alone(a) == stands_alone(b)) {
            if stands_alone(run[0]) {
                let alone = |&c: &char| match c.to_string() {
                    symbol if is_symbol(c) => symbol,
                    letter => text::fold(&letter),
                };
                let words = run.iter().map(alone).filter(|word| !word.is_empty());
                terms.push(Vec::from_iter(words).join(" "));
            } else {
                terms.extend(text::fold(&String::from_iter(run)).split(' ').map(str::to_owned));
            }
        }
        terms.retain(|term| !term.is_empty());
        Self(terms)
    }

    /// "L’Atelier" is found by "atelier" too.
    pub fn add_words(&mut self, words: &str) {
        self.0.extend(Self::of(words).0);
        for word in words.split(' ').filter(|word| word.contains(APOSTROPHES)) {
            self.0.extend(Self::of(&word.replace(APOSTROPHES, " ")).0);
        }
    }

    /// They make one term, so that a search for both is for both in one building.
    pub fn add_building(&mut self, kind: Option<Kind>, neighbourhood: Option<EventId>) {
        let kind = kind.map(|kind| label(kind.spec().id.replace('_', "")));
        let labels = kind.into_iter().chain(neighbourhood.map(|id| label(id.0)));
        self.0.extend(labels.reduce(|kind, neighbourhood| format!("{kind} {neighbourhood}")));
    }

    pub fn add_fix(&mut self) {
        self.0.push(label("fix"));
    }

    pub fn add_visitor(&mut self, visitor: &str) {
        self.0.push(label(format_args!("by{visitor}")));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a text that is not in the index has a word that starts with each.
    pub fn are_all_in(&self, text: &str) -> bool {
        let mut found = Self::default();
        if !self.is_empty() {
            found.add_words(text);
        }
        let row = format!(" {}", found.row());
        self.0.iter().all(|term| row.contains(&format!(" {term}")))
    }

    /// For the index.
    pub fn row(&self) -> String {
        self.0.join(" ")
    }

    /// In FTS5's syntax. Folding has left nothing in a term that could end its quotation.
    pub fn query(&self) -> String {
        let last_word = self.0.iter().rposition(|term| !term.starts_with(LABEL));
        let phrase = |(at, term): (usize, &String)| {
            // Nearly every petition has a word for each initial, so a row of them is slow to refute.
            let is_prefix = !term.starts_with(LABEL) && (term.len() > 1 || Some(at) == last_word);
            format!("\"{term}\"{}", if is_prefix { "*" } else { "" })
        };
        Vec::from_iter(BTreeSet::from_iter(self.0.iter().enumerate().map(phrase))).join(" ")
    }
}

/// No folded word holds it.
const LABEL: char = '§';

fn label(name: impl Display) -> String {
    format!("{LABEL}{name}")
}

/// Thai, Lao, Myanmar, Khmer, Chinese, Japanese and Korean do not space every word, so each of their
/// letters counts as one, as an emoji does.
fn stands_alone(c: char) -> bool {
    is_symbol(c)
        || matches!(u32::from(c),
            0x0e00..=0x0eff | 0x1000..=0x109f | 0x1780..=0x17ff | 0x3040..=0x9fff | 0xac00..=0xd7af
            | 0xff66..=0xff9f | 0x2_0000..=0x3_ffff)
}

/// Skin tones are left out.
fn is_symbol(c: char) -> bool {
    matches!(u32::from(c), 0x2190..=0x2bff | 0x1_f000..=0x1_f3fa | 0x1_f400..=0x1_faff)
}

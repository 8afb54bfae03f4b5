//! Striking a name out of other people's words.
//!
//! A model or a visitor may repeat only part of a name, so its words are struck one by one. Those
//! that any petition might use are left, or erasing "The Bakery" would spoil every other bakery.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::{Kind, planner::FILLER, text};

/// A word of this many letters is struck inside longer ones too: "Crumbsville".
const STEM: usize = 5;
/// So many common words in a row are no longer common.
const PHRASE: usize = 3;

#[derive(Clone, Debug)]
pub struct Redaction {
    name: String,
    /// Folded.
    telling: BTreeSet<String>,
    /// Whether the whole name, spelt just so, is unlikely to be chance.
    is_distinct: bool,
}

impl Redaction {
    /// What is left where words were. It is no longer than any of them.
    pub const MARK: &str = "…";

    pub fn of(name: &str) -> Self {
        let telling = BTreeSet::from_iter(words(name).filter(|word| is_telling(word)));
        let is_distinct = !telling.is_empty() || words(name).count() >= PHRASE;
        Self { name: name.to_owned(), telling, is_distinct }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a text has the whole name, capitals and all.
    pub fn is_cited_in(&self, text: &str) -> bool {
        self.is_distinct && self.citations(text).next().is_some()
    }

    pub fn is_echoed_in(&self, text: &str) -> bool {
        words(text).any(|word| self.strikes(&word))
    }

    /// The same, but leaving the words of a text, and the whole name if that has it.
    #[must_use]
    pub fn sparing(mut self, text: &str) -> Self {
        words(text).for_each(|word| _ = self.telling.remove(&word));
        self.is_distinct &= !self.is_cited_in(text);
        self
    }

    /// The text with `other` wherever it has the whole name.
    pub fn replace(&self, text: &str, other: &str) -> String {
        let mut replaced = text.to_owned();
        for start in Vec::from_iter(self.citations(text)).into_iter().rev() {
            replaced.replace_range(start..start + self.name.len(), other);
        }
        replaced
    }

    pub fn strike(&self, text: &str) -> String {
        let text = if self.is_distinct { &self.replace(text, Self::MARK) } else { text };
        let shown = |piece| match key(piece) {
            Some(word) if self.strikes(&word) => Self::MARK,
            _ => piece,
        };
        text.split_word_bounds().map(shown).collect()
    }

    fn strikes(&self, word: &str) -> bool {
        self.telling.iter().any(|struck| {
            word.strip_prefix(struck).is_some_and(|rest| matches!(rest, "" | "s"))
                || (struck.chars().count() >= STEM && word.contains(struck))
        })
    }

    /// Where the name starts, other than inside a longer word.
    fn citations(&self, text: &str) -> impl Iterator<Item = usize> {
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        text.match_indices(&self.name).map(|(start, _)| start).filter(move |&start| {
            !text[..start].ends_with(is_letter)
                && !text[start + self.name.len()..].starts_with(is_letter)
        })
    }
}

/// Each emoji is one, and so is each letter of a script that has no spaces.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split_word_bounds().filter_map(key)
}

fn key(piece: &str) -> Option<String> {
    let is_symbol = |c: &char| matches!(u32::from(*c), 0x2190..=0x2bff | 0x1_f000..=0x1_faff);
    let symbol = || piece.chars().next().filter(is_symbol).map(String::from);
    let owner = piece.strip_suffix(['s', 'S']).and_then(|it| it.strip_suffix(text::APOSTROPHES));
    Some(text::fold(owner.unwrap_or(piece))).filter(|word| !word.is_empty()).or_else(symbol)
}

fn is_telling(word: &str) -> bool {
    let phrases = Kind::ALL.iter().flat_map(|kind| kind.words()).chain([FILLER]);
    word.len() > 1 && !phrases.flat_map(|phrase| phrase.split(' ')).any(|common| common == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn a_name_goes_whole_or_in_part_and_common_words_stay() {
        let redaction = Redaction::of("Zorblat’s Café 🍆");
        for (text, left) in [
            ("a house near Zorblat’s Café 🍆", "a house near …"),
            ("a cafe by ZORBLATS cafe, 🍆", "a cafe by … cafe, …"),
            (r#"{"name":"Zorblatsville"}"#, r#"{"name":"…"}"#),
            ("a café", "a café"),
        ] {
            assert_eq!(redaction.strike(text), left);
        }
        assert_eq!(Redaction::of("Zorblat’s").strike("near Zorblat"), "near …");
        assert_eq!(Redaction::of("猫屋").strike("在猫屋旁边"), "在…旁边");
    }

    #[test]
    fn a_name_of_common_words_is_struck_only_if_it_is_a_phrase() {
        let text = "Bakery by the School, and a school";
        assert_eq!(Redaction::of("Bakery").strike(text), text);
        assert_eq!(Redaction::of("Bakery by the School").strike(text), "…, and a school");
    }

    #[test]
    fn striking_leaves_no_trace_and_never_lengthens() {
        let pieces =
            ["Zorblat", "zorblat", "Qux", "é", " ", " ", ",", "\"", "the", "猫", "🍆", "’s"];
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let mut some = |n| String::from_iter((0..n).map(|_| dice.pick(&pieces)));
            let (name, text) = (format!("Zorblat {}", some(2)), some(12));
            let left = Redaction::of(name.trim()).strike(&text);
            assert!(!left.to_lowercase().contains("zorblat"), "{name}: {left}");
            assert!(text::length(&left) <= text::length(&text), "{name}: {left}");
        }
    }
}

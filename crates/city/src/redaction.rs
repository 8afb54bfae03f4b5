//! Striking a name out of other people's words.
//!
//! A model or a visitor may repeat only part of a name, so its words are struck one by one. Those
//! that any petition might use are left, or erasing "The Bakery" would spoil every other bakery.

use std::{collections::BTreeSet, ops::Range};

use unicode_segmentation::UnicodeSegmentation;

use crate::{Kind, text};

/// With the kinds' own words, those that say nothing about which name is meant.
const COMMON: &str = "about all am an and any are as at bad be been behind beside best big but by \
    called can close could day did do down for from get go good great had has have he her here him \
    his how if in into is it its just like little love made make me more my named near nearby new \
    next no not now of off old on one only or our out over please she small so some st street than \
    that the their them then there these they this three to too two up us very was we were what \
    when where who why will with would yes you your";
/// After one of these, words are a thing that is asked for: "a sunflower farm".
const ASKING: &str = "a an another some one two three";
/// After one of these, a word is a place or a person: "near crumbs".
const POINTING: &str =
    "near by beside behind opposite to at of for called named honouring honoring";
/// A word of this many letters is struck inside longer ones too: "Crumbsville".
const STEM: usize = 5;
/// So many common words in a row are no longer common.
const PHRASE: usize = 3;

#[derive(Clone, Debug)]
pub struct Redaction {
    name: String,
    /// Folded, like `telling`, which are those that are struck by themselves.
    words: Vec<String>,
    telling: BTreeSet<String>,
    /// Whether the whole name is unlikely to be chance.
    is_distinct: bool,
}

impl Redaction {
    /// What is left where words were. It is no longer than any of them.
    pub const MARK: &str = "…";

    pub fn of(name: &str) -> Self {
        let words = Vec::from_iter(words(name).map(|(_, word)| word));
        let telling = BTreeSet::from_iter(words.iter().filter(|word| is_telling(word)).cloned());
        let is_distinct = !telling.is_empty() || words.len() >= PHRASE;
        Self { name: name.to_owned(), words, telling, is_distinct }
    }

    /// A text that cites the name has one of these, in some case, as it is or once folded.
    pub fn clues(&self) -> [&str; 2] {
        [&self.name, self.words.iter().max_by_key(|word| word.len()).unwrap_or(&self.name)]
    }

    /// Whether a text has the whole name, and uses it as a name.
    pub fn is_cited_in(&self, text: &str) -> bool {
        let is_a_name = |(span, before): &(Range<usize>, String)| {
            (text[span.clone()] == self.name && !self.name.starts_with(char::is_lowercase))
                || text::has_phrase(POINTING, before)
                || (self.words.len() > 1 && !text::has_phrase(ASKING, before))
        };
        self.is_distinct && self.spans(text).iter().any(is_a_name)
    }

    pub fn is_echoed_in(&self, text: &str) -> bool {
        words(text).any(|(_, word)| self.telling.iter().any(|struck| covers(struck, &word)))
    }

    /// The same, but leaving every word of a text.
    #[must_use]
    pub fn sparing(mut self, text: &str) -> Self {
        self.telling.retain(|struck| !words(text).any(|(_, word)| covers(struck, &word)));
        self.is_distinct &= self.spans(text).is_empty();
        self
    }

    /// The text with `other` wherever it has the name, spelt just so.
    pub fn replace(&self, text: &str, other: &str) -> String {
        let starts = text.match_indices(&self.name).map(|(start, _)| start);
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        let spans = starts.map(|start| start..start + self.name.len()).filter(|span| {
            !text[..span.start].ends_with(is_letter) && !text[span.end..].starts_with(is_letter)
        });
        spliced(text, spans, other)
    }

    pub fn strike(&self, text: &str) -> String {
        let whole = self.spans(text).into_iter().filter(|_| self.is_distinct);
        let text = spliced(text, whole.map(|(span, _)| span), Self::MARK);
        let parts = words(&text).filter(|(_, word)| self.telling.iter().any(|it| covers(it, word)));
        spliced(&text, parts.map(|(span, _)| span), Self::MARK)
    }

    /// Where a text has the name's words in a row, each with the word that comes before.
    fn spans(&self, text: &str) -> Vec<(Range<usize>, String)> {
        let found = Vec::from_iter(words(text));
        let runs = found.windows(self.words.len().max(1)).enumerate();
        let span = |(at, run): (usize, &[(Range<usize>, String)])| {
            let before = found[..at].last().map(|(_, word)| word.clone()).unwrap_or_default();
            (run[0].0.start..run[run.len() - 1].0.end, before)
        };
        runs.filter(|(_, run)| run.iter().map(|(_, word)| word).eq(&self.words)).map(span).collect()
    }
}

/// The spans are in order, and one that overlaps the last is passed over.
fn spliced(text: &str, spans: impl Iterator<Item = Range<usize>>, other: &str) -> String {
    let (mut spliced, mut done) = (String::new(), 0);
    for span in spans {
        if span.start >= done {
            spliced.extend([&text[done..span.start], other]);
            done = span.end;
        }
    }
    spliced + &text[done..]
}

fn covers(struck: &str, word: &str) -> bool {
    word.strip_prefix(struck).is_some_and(|rest| matches!(rest, "" | "s"))
        || (struck.chars().count() >= STEM && word.contains(struck))
}

/// Folded. Each emoji is one, and so is each letter of a script that has no spaces.
fn words(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    text.split_word_bound_indices().filter_map(|(start, piece)| {
        let is_symbol = |c: &char| matches!(u32::from(*c), 0x2190..=0x2bff | 0x1_f000..=0x1_faff);
        let symbol = || piece.chars().next().filter(is_symbol).map(String::from);
        let owner =
            piece.strip_suffix(['s', 'S']).and_then(|it| it.strip_suffix(text::APOSTROPHES));
        let word = Some(text::fold(owner.unwrap_or(piece))).filter(|word| !word.is_empty());
        Some((start..start + piece.len(), word.or_else(symbol)?))
    })
}

fn is_telling(word: &str) -> bool {
    let phrases = Kind::ALL.iter().flat_map(|kind| kind.words()).chain([COMMON]);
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
    fn a_name_is_cited_where_it_is_used_as_one() {
        for (name, text, is_cited) in [
            ("Zorblat Buns", "a statue honouring ZÖRBLAT  buns", true),
            ("Zorblat Buns", "zorblat buns forever", true),
            ("Zorblat", "a shop near zorblat", true),
            ("Zorblat", "a Zorblat shop", true),
            ("Sunflower Farm", "a sunflower farm", false),
            ("Sunflower", "a big sunflower field", false),
            ("with", "a shop near with", false),
        ] {
            assert_eq!(Redaction::of(name).is_cited_in(text), is_cited, "{text}");
        }
    }

    #[test]
    fn what_is_spared_stays_though_it_holds_a_struck_word() {
        let redaction = Redaction::of("You Are Sunny").sparing("a cafe called Sunnyside");
        assert_eq!(redaction.strike("Sunnyside: you are welcome"), "Sunnyside: you are welcome");
        assert_eq!(redaction.strike("Newest: You Are Sunny."), "Newest: ….");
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

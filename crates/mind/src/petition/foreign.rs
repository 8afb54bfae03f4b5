//! Puts a clause of another language into English, as far as a glossary of buildings can.
//!
//! A small model reads few languages and counts in none. Whatever the glossary lacks is still left
//! to the model.

use std::sync::LazyLock;

use super::{
    clause::Clause,
    details, number,
    spelling::Dictionary,
    token::{Token, spell, tokenise},
    words::Phrases,
};
use crate::{lexicon, table};

/// A clause that holds one of these is English, whatever else it holds.
const ENGLISH: Phrases = Phrases(
    "the, and, of, with, my, want, need, for, is, are, you, somewhere, build, what, this, love",
);

/// A shorter stem begins too many other words.
const SHORTEST_STEM: usize = 4;
/// A shorter word ends too many others to be taken for the last part of a compound.
const SHORTEST_PART: usize = 6;

struct Entry {
    english: &'static str,
    words: Vec<Token>,
    /// The same as running text.
    text: String,
}

/// Some words of a clause, in English.
struct Meaning<'a> {
    english: &'a str,
    /// False if they were English already.
    is_foreign: bool,
}

static GLOSSARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |(english, foreign)| {
        let words = tokenise(foreign);
        Entry { english, text: spell(&words), words }
    };
    table::entries(include_str!("glossary.txt"), ", ").map(entry).collect()
});

/// A clause for each building that `clause` asks for in another language. None if it names none.
pub fn translate(clause: &Clause, is_word: Dictionary) -> Option<Vec<Clause>> {
    let (meanings, text) = (meanings(&clause.words, is_word)?, spell(&clause.words));
    let phrases = meanings.split(|&meaning| meaning == "and");
    let mut clauses = Vec::from_iter(phrases.filter_map(|phrase| {
        let mut details = details::Details::default();
        let words = tokenise(&noun(phrase, &text)?);
        details.note_looks(&words);
        Some(Clause { words, details, ..Clause::default() })
    }));
    clauses.last_mut().into_iter().for_each(|last| last.details.fill_from(clause.details.clone()));
    Some(clauses)
}

pub fn names_building(words: &[Token]) -> bool {
    meanings(words, &|_| true).is_some()
}

/// None unless `words` name a building in another language.
fn meanings<'a>(words: &'a [Token], is_word: Dictionary) -> Option<Vec<&'a str>> {
    if ENGLISH.within(words) {
        return None;
    }
    let (text, has_article) = (spell(words), Phrases("a, an").start(words));
    let meanings = match text.contains(is_unspaced) {
        true => scan(&text),
        false => look_up(words, &|word| has_article || is_word(word)),
    };
    let english = Vec::from_iter(meanings.iter().map(|it| it.english));
    // "Puerto Rican restaurant" is no port.
    let ends_in_english = meanings.last().is_some_and(|it| !it.is_foreign)
        && lexicon::ending(words).is_some()
        && !english.contains(&"and");
    let is_building = |it: &Meaning| it.is_foreign && lexicon::term(it.english).is_some();
    (!ends_in_english && meanings.iter().any(is_building)).then_some(english)
}

/// "Two red houses". Any other building in the phrase is a landmark, or a part of that one.
fn noun(meanings: &[&str], text: &str) -> Option<String> {
    let mut buildings = (0..meanings.len()).filter(|&at| lexicon::term(meanings[at]).is_some());
    let is_head_last = text.contains(puts_head_last);
    let head = if is_head_last { buildings.next_back() } else { buildings.next() }?;
    let before = &meanings[..head];
    let negatable = if is_head_last { meanings } else { before };
    if negatable.contains(&"not") {
        return None;
    }
    // A number that comes later is most likely of floors.
    let counts = if text.contains(counts_last) { meanings } else { before };
    let count = counts.iter().find(|it| number::starting(&tokenise(it)).is_some());
    let colour = meanings.iter().find(|it| details::is_colour(it)).unwrap_or(&"");
    let plural = if count.is_some() { "s" } else { "" };
    Some(format!("{} {colour} {}{plural}", count.unwrap_or(&"a"), meanings[head]))
}

/// The meanings of `words`, where a language puts spaces between them.
fn look_up<'a>(mut words: &'a [Token], is_word: Dictionary) -> Vec<Meaning<'a>> {
    let mut meanings = Vec::new();
    while let Some(first) = words.first() {
        // "Place" is no form of "plac".
        let is_english = first.key.is_ascii() && is_word(&first.key);
        let fits = |entry: &&Entry| {
            entry.words.len() <= words.len()
                && (!is_english || entry.words[0].key == first.key)
                && entry.words.iter().zip(words).all(|(it, word)| inflects(&it.key, &word.key))
        };
        let rank = |it: &&Entry| (it.words.len(), it.words[0].key == first.key, it.text.len());
        let entry = GLOSSARY.iter().filter(fits).max_by_key(rank);
        let foreign = entry.map(|it| (it.words.len(), it.english, true));
        // A hotel is one in most languages, and so is a figure.
        let term = lexicon::starting(words).map(|term| (term.length(), term.phrase, false));
        let figure = number::starting(words).map(|_| (1, first.key.as_str(), false));
        let rank = |&(length, english, is_foreign): &(usize, &str, bool)| {
            (length, !is_foreign && first.key.starts_with(english), is_foreign)
        };
        let found = [foreign, term, figure].into_iter().flatten().max_by_key(rank);
        meanings.extend(found.map(|(_, english, is_foreign)| Meaning { english, is_foreign }));
        words = &words[found.map_or(1, |(length, ..)| length)..];
    }
    meanings
}

/// The meanings in `text`, where a language does not.
fn scan(mut text: &str) -> Vec<Meaning<'static>> {
    let mut meanings = Vec::new();
    while let Some(first) = text.chars().next() {
        let fits = |it: &&Entry| text.starts_with(&it.text) && it.text.contains(is_unspaced);
        let entry = GLOSSARY.iter().filter(fits).max_by_key(|it| it.text.len());
        meanings.extend(entry.map(|it| Meaning { english: it.english, is_foreign: true }));
        text = &text[entry.map_or(first.len_utf8(), |it| it.text.len())..];
    }
    meanings
}

/// Whether `typed` is `word`, perhaps with another ending, or is a compound that ends with it.
fn inflects(word: &str, typed: &str) -> bool {
    if word.chars().next() != typed.chars().next() && !typed.ends_with(word) {
        return false;
    }
    let stem = word.strip_suffix(|c| "aeiouаяьиоеαοη".contains(c)).unwrap_or(word);
    let length = |text: &str| text.chars().count();
    let ending = typed.strip_prefix(stem).filter(|_| length(stem) >= SHORTEST_STEM);
    // Arabic and Hebrew join their articles to the noun.
    let article = typed.strip_suffix(word).filter(|it| ["ال", "ה"].contains(it));
    typed == word
        || typed.strip_suffix('s') == Some(word) && length(word) >= SHORTEST_STEM
        || ending.is_some_and(|ending| length(ending) <= length(stem) / 2)
        || article.is_some()
        || length(word) >= SHORTEST_PART && typed.ends_with(word)
}

/// Thai, Chinese, Japanese, and Korean, whose particles join its nouns.
fn is_unspaced(c: char) -> bool {
    ('\u{e00}'..='\u{e7f}').contains(&c) || ('\u{3040}'..='\u{d7af}').contains(&c)
}

/// Hindi, Chinese, Japanese and Korean say "by the park a cafe".
fn puts_head_last(c: char) -> bool {
    ('\u{900}'..='\u{97f}').contains(&c) || ('\u{3040}'..='\u{d7af}').contains(&c)
}

/// Thai and Korean say "house two".
fn counts_last(c: char) -> bool {
    ('\u{e00}'..='\u{e7f}').contains(&c) || ('\u{ac00}'..='\u{d7af}').contains(&c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heading_is_a_word_that_the_grammar_knows() {
        for Entry { english, words, .. } in GLOSSARY.iter() {
            let is_small = Phrases("and, not, nothing, two, three").has(english)
                || details::is_colour(english);
            assert!(is_small || lexicon::term(english).is_some(), "{english}");
            assert!(!words.is_empty(), "{english} has an empty entry");
        }
    }
}

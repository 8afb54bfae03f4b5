//! Terms and their inflections, as a tree of letters.

use rustc_hash::FxHashMap;

use super::glyphs::{self, Glyph};

/// A term of this many letters is no accident, even inside a longer word or broken up by spaces.
const LONG: usize = 7;
/// A shorter word with a verb's ending is too often another word: “spiced”, “cocker”.
const VERB: usize = 5;
/// A shorter word is one doubled letter from too many others.
const SHORT: usize = 4;
/// In an entry, these part its words. Other symbols are part of its spelling.
const PUNCTUATION: &str = " .,;:!?-–—_/()'’‘ʼ`\"“”";

pub type Node = u32;
pub const ROOT: Node = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    /// With its plural and its verb endings.
    English,
    AsWritten,
}

#[derive(Debug)]
pub struct Term {
    pub spelling: String,
    /// What a moderator is told.
    pub rule: &'static str,
    /// Whether other letters may come before it in a word.
    pub open_start: bool,
    pub open_end: bool,
    /// Whether it still counts with spaces in the wrong places.
    pub may_be_split: bool,
    /// Whether it still counts with just one letter doubled, which often makes an honest word.
    pub may_be_doubled: bool,
}

#[derive(Debug, Default)]
pub struct Lexicon {
    edges: FxHashMap<(Node, char), Node>,
    /// Indexes into `terms`.
    ends: FxHashMap<Node, usize>,
    terms: Vec<Term>,
    /// Whether a space in a term may be the end of a clause, as in “Mr. Smith”.
    pub is_typed: bool,
}

impl Lexicon {
    /// An entry of a built-in list: a star opens that end, and an accent must be matched.
    pub fn add_listed(&mut self, entry: &str, rule: &'static str, grammar: Grammar) {
        let open = (entry.starts_with('*'), entry.ends_with('*'));
        self.add(spelling(entry.trim_matches('*'), |glyph| glyph.typed), open, rule, grammar);
    }

    /// An entry as a moderator types it.
    pub fn add_typed(&mut self, entry: &str, rule: &'static str, grammar: Grammar) {
        self.is_typed = true;
        self.add(spelling(entry, |glyph| glyph.plain), (false, false), rule, grammar);
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn step(&self, from: Node, letter: char) -> Option<Node> {
        self.edges.get(&(from, letter)).copied()
    }

    pub fn term_at(&self, node: Node) -> Option<&Term> {
        self.ends.get(&node).map(|&index| &self.terms[index])
    }

    fn add(&mut self, spelling: String, open: (bool, bool), rule: &'static str, grammar: Grammar) {
        let Some((last_at, _)) = spelling.char_indices().last() else { return };
        let letters = spelling.chars().filter(|c| c.is_alphabetic()).count();
        let is_english = grammar == Grammar::English;
        let is_long = is_english && letters >= LONG;

        let (stem, last) = spelling.split_at(last_at);
        let stem_node = self.grow(ROOT, stem);
        let node = self.grow(stem_node, last);
        self.ends.insert(node, self.terms.len());
        if is_english && letters > 2 {
            for ending in endings(last, letters) {
                let (from, ending) =
                    ending.strip_prefix('-').map_or((node, ending), |rest| (stem_node, rest));
                let inflected = self.grow(from, ending);
                self.ends.entry(inflected).or_insert(self.terms.len());
            }
        }
        self.terms.push(Term {
            spelling,
            rule,
            open_start: open.0 || is_long,
            open_end: open.1 || is_long,
            may_be_split: (open.0 && open.1) || letters >= LONG,
            may_be_doubled: letters >= if is_english { SHORT } else { LONG },
        });
    }

    fn grow(&mut self, from: Node, letters: &str) -> Node {
        letters.chars().fold(from, |node, letter| {
            let fresh = self.edges.len() as Node + 1;
            *self.edges.entry((node, letter)).or_insert(fresh)
        })
    }
}

/// One that starts with a dash takes the place of the last letter.
fn endings(last: &str, letters: usize) -> impl Iterator<Item = &'static str> {
    let plurals: &[&str] = match last {
        "s" | "x" | "z" => &["es"],
        "h" | "o" => &["s", "z", "es"],
        "y" => &["s", "z", "-ies", "-ie"],
        _ => &["s", "z"],
    };
    let verbs: &[&str] = match last {
        _ if letters < VERB => &[],
        "e" => &["d", "r", "rs", "-ing"],
        "a" | "i" | "o" | "u" | "y" => &[],
        _ => &["ed", "er", "ers", "ing"],
    };
    plurals.iter().chain(verbs).copied()
}

/// Words with single spaces between them, or if there are none, the punctuation itself.
fn spelling(entry: &str, letter: impl Fn(&Glyph) -> char) -> String {
    let letters = Vec::from_iter(glyphs::spell(entry).1.iter().map(letter));
    let spaced = letters.iter().enumerate().map(|(at, &c)| {
        let around = at.checked_sub(1).and_then(|before| letters.get(before..=at + 1));
        // In a text, too, such a mark is part of its number.
        let is_in_a_number =
            matches!(around, Some([a, '.' | ',', b]) if a.is_numeric() && b.is_numeric());
        if PUNCTUATION.contains(c) && !is_in_a_number { ' ' } else { c }
    });
    let spaced = String::from_iter(spaced);
    match Vec::from_iter(spaced.split_whitespace()).join(" ") {
        words if words.is_empty() => String::from_iter(letters).trim().to_owned(),
        words => words,
    }
}

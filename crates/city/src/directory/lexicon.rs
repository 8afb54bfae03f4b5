//! Words, what each is a word for, and how nearly a typed one matches them.

use std::collections::BTreeMap;

use crate::text;

/// How poor a match is. Sums saturate at [`NO_MATCH`].
pub type Cost = u8;

pub const NO_MATCH: Cost = Cost::MAX;
const UNFINISHED: Cost = 2;
const INSIDE: Cost = 5;
const SLIP: Cost = 6;

#[derive(Debug, Default)]
pub struct Lexicon(BTreeMap<String, Entry>);

#[derive(Debug)]
struct Entry {
    letters: u64,
    /// The number of each thing that has this word, and what it costs to be found by it.
    things: Vec<(u32, Cost)>,
}

impl Lexicon {
    pub fn add(&mut self, word: &str, thing: usize, cost: Cost) {
        let blank = || Entry { letters: letters(word), things: Vec::new() };
        self.0.entry(word.to_owned()).or_insert_with(blank).things.push((thing as u32, cost));
    }

    pub fn forget(&mut self, is_gone: impl Fn(usize) -> bool) {
        self.0.retain(|_, entry| {
            entry.things.retain(|&(thing, _)| !is_gone(thing as usize));
            !entry.things.is_empty()
        });
    }

    /// For each of `count` things, the cost of matching every typed word with one of its own.
    pub fn costs(&self, typed: &[String], count: usize) -> Vec<Cost> {
        let mut totals = vec![0; count];
        for typed in typed.iter().map(|word| Typed::new(word)) {
            let mut best = vec![NO_MATCH; count];
            for (word, entry) in &self.0 {
                let Some(cost) = typed.cost(word, entry.letters) else { continue };
                for &(thing, more) in &entry.things {
                    best[thing as usize] = best[thing as usize].min(cost + more);
                }
            }
            for (total, best) in totals.iter_mut().zip(best) {
                *total = best.saturating_add(*total);
            }
        }
        totals
    }
}

struct Typed<'a> {
    word: &'a str,
    length: usize,
    letters: u64,
    /// How many it may have and still be known.
    slips: usize,
}

impl<'a> Typed<'a> {
    fn new(word: &'a str) -> Self {
        let length = word.chars().count();
        let slips = match length {
            ..3 => 0,
            3..7 => 1,
            _ => 2,
        };
        Self { word, length, letters: letters(word), slips }
    }

    fn cost(&self, word: &str, letters: u64) -> Option<Cost> {
        // Each letter that a word lacks is a slip, which rules most out before they are read.
        if (self.letters & !letters).count_ones() as usize > self.slips {
            return None;
        }
        match word.strip_prefix(self.word) {
            Some("") => return Some(0),
            Some(_) => return Some(UNFINISHED),
            // In bytes, since one character is a word in the scripts that have no spaces.
            None if self.word.len() >= 3 && word.contains(self.word) => return Some(INSIDE),
            None => {}
        }
        let unfinished = || {
            let (end, _) = word.char_indices().nth(self.length).filter(|_| self.length > 3)?;
            Some(self.slips_from(&word[..end])? + UNFINISHED)
        };
        self.slips_from(word).or_else(unfinished)
    }

    fn slips_from(&self, word: &str) -> Option<Cost> {
        let is_close = word.chars().count().abs_diff(self.length) <= self.slips
            && (self.letters & !letters(word)).count_ones() as usize <= self.slips;
        let slips = is_close.then(|| strsim::osa_distance(self.word, word))?;
        (slips <= self.slips).then(|| SLIP * slips as Cost)
    }
}

/// A set that may mistake one character for another, and never misses one.
fn letters(word: &str) -> u64 {
    word.chars().fold(0, |set, c| set | 1 << (c as u32 % 64))
}

/// Folded, with each emoji as a word of its own.
pub fn words(text: &str) -> Vec<String> {
    let emoji = text.matches(|c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}'));
    text::fold(text).split_whitespace().chain(emoji).map(str::to_owned).collect()
}

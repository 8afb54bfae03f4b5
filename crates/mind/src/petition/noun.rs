//! Finds the thing that a clause asks for, and how many of it.

use city::Permit;

use super::{
    district,
    number::{self, SEVERAL},
    token::{Token, spell},
    whereabouts::{MAYBE_NEARNESS, NEARNESS},
    words::*,
};
use crate::lexicon::{self, Term};

/// Adjectives beyond this many words are left to the blurb.
const LONGEST_WHAT: usize = 4;

#[derive(Debug)]
pub struct Noun {
    /// One of them, in the petitioner's words: "ramen shop".
    pub what: String,
    /// The term that it ends with, which settles its kind.
    pub term: Option<&'static Term>,
    pub count: u32,
    /// It had an article or a number, so it is surely a thing, even if not one in the table.
    pub opened: bool,
    /// The words that name a district, if it is one.
    pub district: Option<Vec<Token>>,
    words: Vec<Token>,
}

/// Whether `tokens` begin as the name of a thing does: "a", "two", "several".
pub fn opens(tokens: &[Token]) -> bool {
    ARTICLES.start(tokens) || SEVERAL.start(tokens) || number::starting(tokens).is_some()
}

pub fn is_question(words: &[Token]) -> bool {
    QUESTIONS.start(words) && !SUGGESTIONS.start(words)
}

impl Noun {
    /// It stands at the start of the clause or after a wish: "the kids need a school".
    pub fn find(words: &[Token]) -> Option<Self> {
        if is_question(words) {
            return None;
        }
        let wished = (0..words.len()).filter_map(|at| Some(at + WISHES.starting(&words[at..])?));
        let nouns = [0].into_iter().chain(wished).filter_map(|at| Self::read(words, at));
        // However it is led up to, "a bakery" is most likely wanted.
        let is_led =
            |at: &usize| Phrases("a, an").start(&words[*at..]) && !ASIDES.has(&words[at - 1].key);
        let led = (1..words.len()).filter(is_led).filter_map(|at| Self::read(words, at));
        let nouns = nouns.chain(led.filter(|noun| noun.term.is_some() && !USES.within(words)));
        nouns.min_by_key(|noun| (noun.term.is_none(), !noun.opened))
    }

    pub fn is_pronoun(&self) -> bool {
        self.ends_with(PRONOUNS)
    }

    /// "A sandwich place" is as good as a name, and "a nice place" is not.
    pub fn is_qualified(&self) -> bool {
        matches!(&self.words[..], [.., sort, last] if Phrases("place, spot").has(&last.key) && !FILLERS.has(&sort.key))
    }

    pub fn is_part(&self) -> bool {
        self.ends_with(PARTS)
    }

    pub fn is_road(&self) -> bool {
        self.ends_with(ROADS) && self.district.is_none()
    }

    pub fn is_giant(&self) -> bool {
        GIANTS.within(&self.words)
    }

    fn ends_with(&self, phrases: Phrases) -> bool {
        self.term.is_none() && self.words.last().is_some_and(|word| phrases.has(&word.key))
    }

    fn read(clause: &[Token], mut at: usize) -> Option<Self> {
        while lexicon::starting(&clause[at..]).is_none()
            && let Some(length) =
                WISHES.starting(&clause[at..]).or(COURTESIES.starting(&clause[at..]))
        {
            at += length;
        }
        let rest = &clause[at..];
        let opened = opens(rest);
        // "I want to park" asks for no park.
        if !opened && clause[..at].last().is_some_and(|word| BEFORE_VERBS.has(&word.key)) {
            return None;
        }
        let (number, rest) = quantity(rest);
        let times = rest.iter().enumerate().find_map(|(at, word)| Some((at, number::times(word)?)));
        let rest = &match times {
            Some((at, _)) => [&rest[..at], &rest[at + 1..]].concat(),
            None => rest.to_vec(),
        };
        let (words, term) = name(rest)?;
        let is_vague = |term: &&Term| VAGUE.has(term.phrase) && words.len() > 1;
        // A "home for old fossils" is no house, though a "home for my gran" is.
        let is_figurative = |term: &&Term| {
            term.phrase == "home" && Phrases("for the, for old").start(&rest[words.len()..])
        };
        let opened = opened || term.filter(is_vague).is_some();
        let term = term.filter(|term| !is_vague(term) && !is_figurative(term));
        // A noun that the table lacks may be foreign, and have a plural of its own.
        let is_figure = clause.get(at)?.key.starts_with(char::is_numeric);
        let plural = words.last()?.key.ends_with('s') || term.is_none() && !is_figure;
        // The number in "5 star hotel" is not a count.
        let counted = plural || term.is_some_and(|term| words.len() == term.length());
        let count = times.map(|(_, times)| times).or(number.filter(|_| counted)).unwrap_or(1);
        // One more word, for the sake of "a sports complex".
        let names = [Some(words), rest.get(..=words.len())].into_iter().flatten();
        let district =
            names.filter(|_| term.is_none()).find(|it| district::is_named(it, rest, opened));
        // In "an area for students" the theme comes after.
        let district = district.map(|name| if name.len() == 1 { rest } else { name }.to_vec());
        Some(Self { what: what(words, term), term, count, opened, district, words: words.to_vec() })
    }
}

/// The number that `tokens` begin with, if any, and what follows their articles.
fn quantity(tokens: &[Token]) -> (Option<u32>, &[Token]) {
    if EPITHETS.start(tokens) {
        return (None, tokens);
    }
    let several = SEVERAL.starting(tokens).map(|length| (Permit::MAX_BUILDINGS as u32, length));
    let (number, mut at) =
        number::starting(tokens).or(several).map_or((None, 0), |it| (Some(it.0), it.1));
    let extras = Phrases("the, my, our, new, block of, blocks of, kind of, sort of, set of");
    while let Some(length) = ARTICLES.starting(&tokens[at..]).or(extras.starting(&tokens[at..])) {
        at += length;
    }
    (number, &tokens[at..])
}

/// The words that name a thing, and the term that they end with. None if they begin a remark.
fn name(tokens: &[Token]) -> Option<(&[Token], Option<&'static Term>)> {
    let mut end = 0;
    while let rest @ [word, ..] = &tokens[end..] {
        let named = || lexicon::ending(&tokens[..end]).is_some();
        // "Fish and chip shop" and "red and white house" run on through their "and".
        let is_tail = TAILS.start(rest) && (word.key != "and" || named());
        match lexicon::starting(rest).map(Term::length).or(EPITHETS.starting(rest)) {
            Some(length) => end += length,
            None if end > 0 && AFTERTHOUGHTS.start(rest) => break,
            None if REMARKS.start(rest) => return None,
            None if follows_verb(&tokens[..end], rest) && !is_tail => return None,
            None if is_tail => break,
            None => end += 1,
        }
    }
    Some((&tokens[..end], lexicon::ending(&tokens[..end])))
}

/// "Paint the house" names no thing, though "over-the-top mansion" does.
fn follows_verb(before: &[Token], rest: &[Token]) -> bool {
    let is_preposition = |word: &Token| NEARNESS.has(&word.key) || MAYBE_NEARNESS.has(&word.key);
    Phrases("the, a, an").start(rest) && before.last().is_some_and(|word| !is_preposition(word))
}

/// The term is spelt as the table spells it, which mends a slip and undoes a plural.
fn what(words: &[Token], term: Option<&Term>) -> String {
    // Half of an epithet would be worse than none.
    let excess = words.len().saturating_sub(LONGEST_WHAT);
    let epithet = EPITHETS.starting(words).filter(|&length| excess > 0 && length < words.len());
    let words = &words[excess.max(epithet.unwrap_or(0))..];
    let adjectives = &words[..words.len().saturating_sub(term.map_or(0, Term::length))];
    let adjectives = spell(adjectives.iter().skip_while(|word| TAILS.has(&word.key)));
    format!("{adjectives} {}", term.map_or("", |term| term.phrase)).trim().to_owned()
}

//! Splits a petition into clauses, and lifts out of each its name, its hint and its height, so that
//! none of those can be mistaken for the thing that is asked for.

use super::{
    details::{self, Details},
    noun::opens,
    number,
    token::{PAUSE, QUOTE, Token, spell},
    words::*,
};
use crate::lexicon;

/// No place needs more words, and a hint is shown to the public.
const LONGEST_HINT: usize = 8;

#[derive(Debug, Default)]
pub struct Clause {
    /// What stood between it and the clause before.
    pub joint: Vec<Token>,
    pub words: Vec<Token>,
    pub details: Details,
    /// It names something that is not wanted.
    pub rejected: bool,
}

pub fn split(petition: &str, tokens: &[Token]) -> Vec<Clause> {
    let mut splitter = Splitter { petition, done: Vec::new(), clause: Clause::default() };
    let mut rest = tokens;
    while !rest.is_empty() {
        rest = &rest[splitter.step(rest)..];
    }
    splitter.begin(&[]);
    splitter.done
}

struct Splitter<'a> {
    petition: &'a str,
    done: Vec<Clause>,
    clause: Clause,
}

/// Each method looks at the start of `rest`, and returns how many tokens it dealt with.
impl Splitter<'_> {
    fn step(&mut self, rest: &[Token]) -> usize {
        let special = (self.name(rest))
            .or_else(|| self.hint(rest))
            .or_else(|| self.floors(rest))
            .or_else(|| self.rejection(rest))
            .or_else(|| self.joint(rest));
        special.unwrap_or_else(|| self.words(rest))
    }

    fn begin(&mut self, joint: &[Token]) {
        let next = Clause { joint: joint.to_vec(), ..Clause::default() };
        let mut clause = std::mem::replace(&mut self.clause, next);
        clause.details.note_looks(&clause.words);
        self.done.push(clause);
    }

    fn has_building(&self) -> bool {
        lexicon::within(&self.clause.words).is_some()
    }

    fn follows_article(&self) -> bool {
        self.clause.words.last().is_some_and(|word| ARTICLES.has(&word.key))
    }

    /// A phrase of several words is taken whole, so that "bed and breakfast" is not split.
    fn words(&mut self, rest: &[Token]) -> usize {
        let turns = WISHES.start(rest) || opens(rest);
        if self.clause.rejected && turns && self.has_building() {
            self.begin(&[]);
        }
        let phrase = lexicon::starting(rest).map(lexicon::Term::length);
        let length = phrase.or(LACKS.starting(rest)).or(NOT_NAMINGS.starting(rest)).unwrap_or(1);
        self.clause.words.extend(rest[..length].iter().filter(|it| it.is_word()).cloned());
        length
    }

    fn name(&mut self, rest: &[Token]) -> Option<usize> {
        let naming = NAMINGS.starting(rest).filter(|_| !NOT_NAMINGS.start(rest));
        let mut at = naming.unwrap_or(0);
        at += usize::from(at > 0 && rest.get(at)?.key == PAUSE);
        let (span, length) = match quotation(&rest[at..]) {
            Some(quoted) if naming.is_some() || self.can_be_named(&rest[quoted.len()..]) => {
                (quoted[0].span.end..quoted.last()?.span.start, quoted.len())
            }
            _ => {
                naming?;
                at += usize::from(rest.get(at)?.key == QUOTE);
                let words = &rest[at..at + extent(&rest[at..], ends_name)];
                (words.first()?.span.start..words.last()?.span.end, words.len())
            }
        };
        let name = self.petition[span].trim().trim_end_matches(',');
        self.clause.details.name = (!name.is_empty()).then(|| name.to_owned());
        Some(at + length)
    }

    /// Quotes give a name in `a cafe "Luna"` and `"Luna", a cafe`, but not in `build "a cafe"`.
    fn can_be_named(&self, after: &[Token]) -> bool {
        let before = self.done.iter().chain([&self.clause]).map(|clause| clause.words.as_slice());
        let unhinted = (0..after.len()).find(|&at| leads_to_place(&after[at..]).is_some());
        let unhinted = &after[..unhinted.unwrap_or(after.len())];
        !self.follows_article()
            && before.chain([unhinted]).any(|words| lexicon::within(words).is_some())
    }

    fn hint(&mut self, rest: &[Token]) -> Option<usize> {
        if let Some(lead) = FARNESS.starting(rest) {
            return Some(lead + place(&rest[lead..]).len());
        }
        let (lead, place) = match leads_to_place(rest) {
            Some(lead) => (lead, place(&rest[lead..])),
            None => (0, &rest[..PARTS_OF_TOWN.starting(rest)?]),
        };
        let words = place.iter().filter(|it| it.is_word()).take(LONGEST_HINT);
        self.clause.details.near = Some(spell(words)).filter(|near| !near.is_empty());
        Some(lead + place.len())
    }

    fn floors(&mut self, rest: &[Token]) -> Option<usize> {
        let (floors, length) = details::floors(rest)?;
        self.clause.details.floors = Some(floors);
        Some(length)
    }

    /// "Not" rejects only a building: "a place that is not noisy" and "a no-frills diner" are left
    /// whole.
    fn rejection(&mut self, rest: &[Token]) -> Option<usize> {
        let length =
            REJECTIONS.starting(rest).filter(|_| !LACKS.start(rest) && !self.follows_article())?;
        let object = &rest[length..];
        let reach = extent(object, |it| it[0].key == PAUSE || TAILS.start(it) && it[0].key != "to");
        lexicon::within(&object[..reach])?;
        self.begin(&[]);
        self.clause.rejected = true;
        Some(length)
    }

    fn joint(&mut self, rest: &[Token]) -> Option<usize> {
        let pause = rest[0].key == PAUSE;
        let length = if pause { 1 } else { CONJUNCTIONS.starting(rest)? };
        let next = &rest[length..];
        let asks_anew = WISHES.start(next) || COURTESIES.start(next);
        let lists = opens(next) || self.has_building() && (pause || names_building(next));
        let parts = asks_anew || lists && (pause || !self.is_furnishing(next));
        parts.then(|| {
            self.begin(&rest[..length]);
            length
        })
    }

    /// In "a house with a garden and a pond" the pond is the house's. In "a house with a red roof
    /// and a school" the school is not.
    fn is_furnishing(&self, next: &[Token]) -> bool {
        let words = &self.clause.words;
        let Some(with) = words.iter().position(|word| word.key == "with") else { return false };
        !(with..words.len()).any(|at| details::is_look(&words[at..])) || !names_building(next)
    }
}

/// The start of `tokens` from one quotation mark to the next, with both.
fn quotation(tokens: &[Token]) -> Option<&[Token]> {
    let (first, rest) = tokens.split_first()?;
    let close = rest.iter().position(|token| token.key == QUOTE).filter(|_| first.key == QUOTE)?;
    Some(&tokens[..close + 2])
}

/// How many tokens come before the first at which `ends` holds. A word in first place always
/// counts.
fn extent(tokens: &[Token], ends: impl Fn(&[Token]) -> bool) -> usize {
    let first = usize::from(tokens.first().is_some_and(Token::is_word));
    (first..tokens.len()).find(|&at| ends(&tokens[at..])).unwrap_or(tokens.len())
}

fn names_building(tokens: &[Token]) -> bool {
    lexicon::within(&tokens[..extent(tokens, |it| !it[0].is_word() || TAILS.start(it))]).is_some()
}

fn ends_name(tokens: &[Token]) -> bool {
    let in_colour = tokens[0].key == "in" && details::is_look(&tokens[1..]);
    ends_phrase(tokens)
        || leads_to_place(tokens).is_some()
        || PARTS_OF_TOWN.start(tokens)
        || in_colour
}

fn ends_phrase(tokens: &[Token]) -> bool {
    let after = |phrases: Phrases| phrases.starting(tokens).map(|length| &tokens[length..]);
    !tokens[0].is_word()
        || INTERRUPTIONS.start(tokens)
        || FARNESS.start(tokens)
        || details::floors(tokens).is_some()
        || after(CONJUNCTIONS).is_some_and(|next| opens(next) || WISHES.start(next))
}

/// The length of the preposition with which `tokens` begin, if a place comes after it.
fn leads_to_place(tokens: &[Token]) -> Option<usize> {
    NEARNESS.starting(tokens).or_else(|| {
        let lead = MAYBE_NEARNESS.starting(tokens)?;
        let place = place(&tokens[lead..]);
        let definite = place.first()?.key == "the";
        let landmark =
            lexicon::ending(place).is_some() && (definite || place.len() > 1 && !opens(place));
        (landmark || PLACES.within(place) || definite && tokens[0].key == "by").then_some(lead)
    })
}

/// The words at the start of `tokens` that name a place.
fn place(tokens: &[Token]) -> &[Token] {
    let moves_on = Phrases("with, for, to, so, build, put, add, we, i, and");
    let ends = |rest: &[Token]| {
        // A number belongs to the place: "pier 4".
        let numbered = number::starting(rest).is_some();
        let second_landmark = Phrases("and the").start(rest);
        ends_phrase(rest)
            || NAMINGS.start(rest)
            || NEARNESS.start(rest)
            || opens(rest) && !numbered
            || moves_on.start(rest) && !second_landmark
    };
    quotation(tokens).unwrap_or_else(|| &tokens[..extent(tokens, ends)])
}

//! Splits a petition into clauses, and lifts out of each its name, its hint and its height, so that
//! none of those can be mistaken for the thing that is asked for.

use super::{
    details::{self, Details},
    foreign,
    noun::{Noun, opens},
    place,
    token::{PAUSE, QUOTE, Token, quotation},
    whereabouts::{FARNESS, NEARNESS},
    words::*,
};
use crate::lexicon;

#[derive(Clone, Debug, Default)]
pub struct Clause {
    /// What stood between it and the clause before.
    pub joint: Vec<Token>,
    pub words: Vec<Token>,
    pub details: Details,
    /// Its hint came before its words, and so is also for the clauses that follow.
    pub leads: bool,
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
            .or_else(|| self.correction(rest))
            .or_else(|| self.rejection(rest))
            .or_else(|| self.joint(rest));
        special.unwrap_or_else(|| self.words(rest))
    }

    fn begin(&mut self, joint: &[Token]) {
        let next = Clause { joint: joint.to_vec(), ..Clause::default() };
        let mut clause = std::mem::replace(&mut self.clause, next);
        let refuses = |at| REFUSALS.starting(&clause.words[at..]) == Some(clause.words.len() - at);
        clause.rejected |= (1..clause.words.len())
            .any(|at| refuses(at) && lexicon::ending(&clause.words[..at]).is_some());
        clause.details.note_looks(&clause.words);
        clause.details.name = clause.details.name.or_else(|| title(self.petition, &clause.words));
        self.done.push(clause);
    }

    fn has_building(&self) -> bool {
        is_of_building(&self.clause.words)
    }

    fn follows_article(&self) -> bool {
        self.clause.words.last().is_some_and(|word| ARTICLES.has(&word.key))
    }

    /// A phrase of several words is taken whole, so that "bed and breakfast" is not split.
    fn words(&mut self, rest: &[Token]) -> usize {
        let turns =
            WISHES.start(rest) || opens(rest) || rest[0].key == PAUSE && names_building(&rest[1..]);
        // "Two farms one market" is a list, although nothing joins it.
        let runs_on =
            opens(rest) && names_building(rest) && lexicon::ending(&self.clause.words).is_some();
        if self.clause.rejected && turns && self.has_building() || runs_on {
            self.begin(&[]);
        }
        let phrase = lexicon::starting(rest).map(lexicon::Term::length);
        let length = phrase
            .or([LACKS, NOT_NAMINGS, EPITHETS].iter().find_map(|it| it.starting(rest)))
            .unwrap_or(1);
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
                let words = name(&rest[at..]);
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
        let unhinted = (0..after.len()).find(|&at| place::interrupts(&after[..at], &after[at..]));
        let unhinted = &after[..unhinted.unwrap_or(after.len())];
        !self.follows_article() && before.chain([unhinted]).any(is_of_building)
    }

    fn hint(&mut self, rest: &[Token]) -> Option<usize> {
        let hint = place::hint(&self.clause.words, rest)?;
        if let Some(near) = hint.near(self.petition) {
            self.clause.details.near = Some(near);
            self.clause.leads = self.clause.words.is_empty();
        }
        Some(hint.length)
    }

    fn floors(&mut self, rest: &[Token]) -> Option<usize> {
        let (floors, length) = details::floors(rest)?;
        self.clause.details.floors = Some(floors);
        Some(length)
    }

    /// "A red cafe, no wait, a bakery" changes the last building, and keeps its other details.
    fn correction(&mut self, rest: &[Token]) -> Option<usize> {
        let mut length = CORRECTIONS.starting(rest)?;
        length += usize::from(rest.get(length)?.key == PAUSE);
        let next = &rest[length..];
        let phrase = &next[..extent(next, |it| !it[0].is_word() || NEARNESS.start(it))];
        Noun::find(phrase).filter(|noun| noun.opened)?.term?;
        self.begin(&[]);
        if let Some(last) = self.done.iter_mut().rfind(|it| lexicon::within(&it.words).is_some()) {
            last.rejected = true;
            self.clause.details = last.details.clone();
        }
        Some(length)
    }

    /// "Not" rejects only a building: "a place that is not noisy" and "a no-frills diner" are left
    /// whole.
    fn rejection(&mut self, rest: &[Token]) -> Option<usize> {
        // "Stop" ends "a charging stop".
        let is_noun =
            rest[0].key == "stop" && !self.clause.words.iter().all(|it| COURTESIES.has(&it.key));
        let length = REJECTIONS
            .starting(rest)
            .filter(|_| !LACKS.start(rest) && !self.follows_article() && !is_noun)?;
        let object = &rest[length..];
        let reach = extent(object, |it| it[0].key == PAUSE || TAILS.start(it) && it[0].key != "to");
        let object = &object[..reach];
        if lexicon::within(object).is_none() && !Phrases("build anything").start(object) {
            return None;
        }
        self.begin(&[]);
        self.clause.rejected = true;
        Some(length)
    }

    fn joint(&mut self, rest: &[Token]) -> Option<usize> {
        let pause = rest[0].key == PAUSE;
        let length = if pause { 1 } else { CONJUNCTIONS.starting(rest)? };
        let next = &rest[length..];
        let asks_anew = WISHES.start(next) || COURTESIES.start(next);
        // "And by the river, a pub" turns to another building, as "and a pub" does.
        let hinted = place::hint(&[], next).map(|hint| &next[hint.length..]);
        let turns = hinted.is_some_and(|it| it.iter().any(Token::is_word));
        let another = opens(next) || OTHERS.start(next) || turns;
        let lists = another || self.has_building() && (pause || names_building(next));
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

/// "Dave's Gym" and "Grand Central Hotel" are their own names. "Fire Station" is not.
fn title(petition: &str, words: &[Token]) -> Option<String> {
    let is_titled = |word: &Token| {
        let typed = &petition[word.span.clone()];
        typed.starts_with(char::is_uppercase) && typed.contains(char::is_lowercase)
    };
    let is_plain = opens(words) || [WISHES, COURTESIES].iter().any(|it| it.within(words));
    let term = lexicon::ending(words).filter(|_| !is_plain && words.iter().all(is_titled))?;
    let span = words.first()?.span.start..words.last()?.span.end;
    (term.length() < words.len()).then(|| petition[span].to_owned())
}

/// How many tokens come before the first at which `ends` holds. A word in first place always
/// counts.
fn extent(tokens: &[Token], ends: impl Fn(&[Token]) -> bool) -> usize {
    let first = usize::from(tokens.first().is_some_and(Token::is_word));
    (first..tokens.len()).find(|&at| ends(&tokens[at..])).unwrap_or(tokens.len())
}

fn is_of_building(words: &[Token]) -> bool {
    lexicon::within(words).is_some() || foreign::names_building(words)
}

fn names_building(tokens: &[Token]) -> bool {
    lexicon::within(&tokens[..extent(tokens, |it| !it[0].is_word() || TAILS.start(it))]).is_some()
}

/// The words at the start of `tokens` that make a name without quotes.
fn name(tokens: &[Token]) -> &[Token] {
    let ends = |rest: &[Token]| {
        let in_colour = rest[0].key == "in" && details::is_look(&rest[1..]);
        let before = &tokens[..tokens.len() - rest.len()];
        ends_phrase(rest) || in_colour || place::interrupts(before, rest)
    };
    &tokens[..extent(tokens, ends)]
}

/// Whether a name or a place stops short of `tokens`.
pub fn ends_phrase(tokens: &[Token]) -> bool {
    let after = |phrases: Phrases| phrases.starting(tokens).map(|length| &tokens[length..]);
    !tokens[0].is_word()
        || INTERRUPTIONS.start(tokens)
        || FARNESS.start(tokens)
        || details::floors(tokens).is_some()
        || after(CONJUNCTIONS)
            .is_some_and(|next| opens(next) || WISHES.start(next) || OTHERS.start(next))
}

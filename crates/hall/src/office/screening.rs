//! What may be shown to other people: length, and a word list.
//!
//! The list is rustrict's. Its own verdict takes any match inside any word, which turns away
//! honest names, so here a match must be a whole word, or too long or too plain to be chance.

use city::text;
use rustrict::{Censor, Type};

use crate::wire::Status;

/// What people call themselves. rustrict lists these, alone or with a harmless word after them.
const PEOPLES: &str = "gay gays lesbian lesbians queer bisexual bisexuals homosexual homosexuals \
    transgender trans lgbt lgbtq jew jews jewish muslim muslims black blacks asian asians african \
    africans autistic";
/// Other words on its list that a city has honest use for.
const INNOCENT: &str = "breast cotton cracker matsushita";
/// A threat, when one of the plurals above follows within three words.
const VIOLENCE: &str = "kill gas hang lynch burn shoot exterminate deport death";

/// What may follow a listed word without making it another word.
const ENDINGS: [&str; 8] = ["", "s", "es", "ed", "er", "ers", "ing", "z"];

/// A match of this many letters is no accident, even inside a longer word.
const LONG_MATCH: usize = 6;
/// Nor is a match in a word that spells one of these.
const ROOTS: [&str; 8] = ["fuck", "shit", "cunt", "bitch", "whore", "slut", "porn", "piss"];

/// Stands in for each character of a match.
const MARK: char = '\u{e000}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("The petition is empty. Say what to build, such as “a ramen shop near the park”.")]
    Empty,
    #[error("That is too long: a petition has {} characters at most.", text::MAX_PETITION)]
    TooLong,
    #[error("The petition is not UTF-8 text. Send it again as UTF-8.")]
    NotUtf8,
    #[error("{}", Status::Rejected.reason().unwrap_or_default())]
    Offensive,
}

/// Why some words may not be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    /// For the visitor.
    pub objection: Objection,
    /// For moderators: the rule, and what met it.
    pub reason: String,
}

/// The rules for words, with a city's own lists.
#[derive(Debug, Default)]
pub struct Screen {}

impl Screen {
    pub fn new(_blocked: &[String], _allowed: &[String]) -> Self {
        Self {}
    }

    pub fn check(&self, words: &str) -> Result<(), Flag> {
        let flag = || Flag { objection: Objection::Offensive, reason: "A listed word.".to_owned() };
        if is_offensive(words) { Err(flag()) } else { Ok(()) }
    }
}

/// A petition as typed, tidied, if its length will do.
pub fn measure(typed: &str) -> Result<String, Objection> {
    let tidy = text::tidy(typed);
    if text::length(&tidy) > text::MAX_PETITION {
        Err(Objection::TooLong)
    } else if tidy.chars().all(rustrict::is_whitespace) {
        Err(Objection::Empty)
    } else {
        Ok(tidy)
    }
}

/// A petition as typed, tidied, if it passes every check.
pub fn petition(typed: &str) -> Result<String, Objection> {
    measure(typed)
        .and_then(|tidy| if is_offensive(&tidy) { Err(Objection::Offensive) } else { Ok(tidy) })
}

pub fn is_offensive(words: &str) -> bool {
    let listed = Type::OFFENSIVE | ((Type::PROFANE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER);
    let neutral: String = words.split_inclusive(ends_a_word).map(neutral).collect();
    // Abuse of a people is listed with their name in it, so it is looked for before that goes.
    has_whole_match(&mark(words, Type::OFFENSIVE & Type::MODERATE_OR_HIGHER))
        || is_threat(words)
        || has_whole_match(&mark(&neutral, listed))
        // Each word again by itself: in a sentence a match can run from one word into the next.
        || neutral.split(ends_a_word).map(|word| mark(word, listed)).any(|marked| {
            has_whole_match(&marked) || marked.matches(MARK).count() >= LONG_MATCH
        })
        || text::fold(&neutral).split(' ').any(has_root)
}

fn is_threat(words: &str) -> bool {
    let folded = text::fold(words);
    let words: Vec<&str> = folded.split(' ').collect();
    let names_a_people = |after: &[&str]| {
        after.iter().take(3).any(|word| word.ends_with('s') && text::has_phrase(PEOPLES, word))
    };
    (0..words.len())
        .any(|at| text::has_phrase(VIOLENCE, words[at]) && names_a_people(&words[at + 1..]))
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || "\":,".contains(c)
}

/// A word, or a stand-in if the word is innocent.
fn neutral(word: &str) -> &str {
    let folded = text::fold(word);
    if [PEOPLES, INNOCENT].iter().any(|list| text::has_phrase(list, &folded)) {
        "local "
    } else {
        word
    }
}

/// rustrict knows the honest words that hold a root, such as Scunthorpe, and leaves them unmarked.
fn has_root(word: &str) -> bool {
    ROOTS.iter().any(|root| word.contains(root)) && mark(word, Type::INAPPROPRIATE).contains(MARK)
}

/// The text with each listed term, however it is disguised, turned into [`MARK`]s.
fn mark(text: &str, sort: Type) -> String {
    Censor::from_str(text)
        .with_censor_threshold(sort)
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(MARK)
        .with_ignore_self_censoring(true)
        .censor()
}

fn has_whole_match(marked: &str) -> bool {
    marked.split(|c: char| c != MARK && !c.is_alphanumeric()).any(|word| {
        let rest = word.trim_start_matches(MARK);
        rest != word && ENDINGS.iter().any(|ending| rest.eq_ignore_ascii_case(ending))
    })
}

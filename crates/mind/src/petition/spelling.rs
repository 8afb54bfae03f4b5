//! Mends the spelling of a building's name, where it is too far out for the lexicon to find.
//!
//! Only what is no word at all is mended: a "maul" stays one, but a "shoping maul" is a mall.

use std::sync::LazyLock;

use super::{
    details,
    token::{Token, tokenise},
    words::{COURTESIES, FILLERS, Phrases},
};
use crate::lexicon::{self, TERMS};

/// Whether a folded word is common English.
pub type Dictionary<'a> = &'a dyn Fn(&str) -> bool;

/// Words that a petition's grammar turns on, or that lead to a building's name.
const OTHER_WORDS: Phrases =
    Phrases("want, build, please, need, building, shopping, football, pizza, burger, sushi");
const VOWELS: &str = "aeiouy";
/// No name of a building that people misspell is longer, in words.
const LONGEST: usize = 2;

pub fn mend(words: &mut Vec<Token>, is_word: Dictionary) {
    let is_known = |word: &Token| {
        let key = word.key.as_str();
        word.plain.contains('\'')
            || !key.bytes().all(|byte| byte.is_ascii_lowercase())
            || is_word(key)
            || details::is_colour(key)
            || key.strip_suffix('s').is_some_and(is_word)
    };
    for length in (1..=LONGEST).rev() {
        let mut at = 0;
        while let Some(typed) = words.get(at..at + length) {
            let is_term = lexicon::starting(typed).is_some_and(|term| term.length() == length);
            if !is_term
                && !typed.iter().any(|word| COURTESIES.has(&word.key) || FILLERS.has(&word.key))
                && !typed.iter().all(is_known)
                && let Some(meant) = meant(typed)
                // A "racket club" has its building already, and needs no rocket.
                && (OTHER_WORDS.has(meant) || lexicon::starting(&words[at + length..]).is_none())
            {
                words.splice(at..at + length, tokenise(meant));
            }
            at += 1;
        }
    }
}

/// The phrase that `typed` is nearest to, by its letters and by its sound, if any is near.
fn meant(typed: &[Token]) -> Option<&'static str> {
    static PHRASES: LazyLock<Vec<(&str, Letters)>> = LazyLock::new(|| {
        let phrases = TERMS.iter().map(|term| term.phrase).chain(OTHER_WORDS.iter());
        phrases.map(|phrase| (phrase, Letters::of(phrase.split(' ')))).collect()
    });
    let letters = Letters::of(typed.iter().map(|word| word.key.as_str()));
    // With its slips allowed for, "a bnak" would be a bank with no article.
    let is_sayable = typed[0].key.len() > 2 && letters.spelt.contains(|c| VOWELS.contains(c));
    let near =
        PHRASES.iter().filter(|_| is_sayable).filter_map(|it| Some((letters.slips(&it.1)?, it.0)));
    near.min_by_key(|&(slips, _)| slips).map(|(_, phrase)| phrase)
}

struct Letters {
    spelt: String,
    heard: String,
}

impl Letters {
    fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let spelt: String = words.collect();
        Self { heard: sound(&spelt), spelt }
    }

    /// None if there are too many: one in five letters, or a few more between words that sound alike.
    fn slips(&self, meant: &Self) -> Option<usize> {
        let length = meant.spelt.len();
        if length.abs_diff(self.spelt.len()) > 3 || self.heard.get(..1) != meant.heard.get(..1) {
            return None;
        }
        let allowed = (length + usize::from(self.heard == meant.heard) * 6) / 5;
        Some(strsim::osa_distance(&self.spelt, &meant.spelt)).filter(|&slips| slips <= allowed)
    }
}

/// The consonants that are heard, after the first letter: "polise stashun" sounds as it should.
fn sound(letters: &str) -> String {
    const SPELLINGS: [(&str, &str); 15] = [
        ("tio", "sho"),
        ("sio", "sho"),
        ("sch", "sk"),
        ("gy", "jy"),
        ("tch", "t"),
        ("ph", "f"),
        ("gh", ""),
        ("wh", "w"),
        ("ce", "se"),
        ("ci", "si"),
        ("cy", "sy"),
        ("c", "k"),
        ("qu", "k"),
        ("q", "k"),
        ("z", "s"),
    ];
    let plain = SPELLINGS.iter().fold(letters.to_owned(), |it, (from, to)| it.replace(from, to));
    let heard = plain.char_indices().filter(|&(at, c)| at == 0 || !VOWELS.contains(c));
    let mut heard = Vec::from_iter(heard.map(|(_, c)| c));
    heard.dedup();
    heard.into_iter().collect()
}

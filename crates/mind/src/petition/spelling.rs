//! Mends the spelling of a building's name, where it is too far out for the lexicon to find.
//!
//! Only what is no word at all is mended: a "maul" stays one, but a "shoping maul" is a mall.

use super::{
    token::{Token, tokenise},
    words::{COURTESIES, FILLERS, Phrases},
};
use crate::lexicon::{self, TERMS};

/// Whether a folded word is common English.
pub type Dictionary<'a> = &'a dyn Fn(&str) -> bool;

/// Words that a petition's grammar turns on, or that lead to a building's name.
const OTHER_WORDS: Phrases =
    Phrases("want, build, please, need, building, shopping, football, pizza, burger, sushi");
/// No name of a building that people misspell is longer, in words.
const LONGEST: usize = 2;

pub fn mend(words: &mut Vec<Token>, is_word: Dictionary) {
    let is_known = |word: &Token| {
        let key = word.key.as_str();
        word.plain.contains('\'')
            || !key.bytes().all(|byte| byte.is_ascii_lowercase())
            || is_word(key)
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
            {
                words.splice(at..at + length, tokenise(meant));
            }
            at += 1;
        }
    }
}

/// The phrase that `typed` is nearest to, by its letters and by its sound, if any is near.
fn meant(typed: &[Token]) -> Option<&'static str> {
    let letters: String = typed.iter().map(|word| word.key.as_str()).collect();
    let heard = sound(&letters);
    let distance = |phrase: &'static str| {
        let spelt = phrase.replace(' ', "");
        // With its slips allowed for, "a bnak" would be a bank with no article.
        let alike = spelt.len().abs_diff(letters.len()) <= 2 && typed[0].key.len() > 2;
        let said = Some(&spelt).filter(|_| alike).map(|it| sound(it))?;
        let slips = strsim::osa_distance(&letters, &spelt);
        let allowed = (spelt.len() + usize::from(said == heard) * 6) / 5;
        let begins_alike = said.get(..1) == heard.get(..1);
        (begins_alike && slips <= allowed.max(usize::from(spelt.len() > 3)))
            .then_some((slips, phrase))
    };
    let phrases = TERMS.iter().map(|term| term.phrase).chain(OTHER_WORDS.iter());
    phrases.filter_map(distance).min_by_key(|&(slips, _)| slips).map(|(_, phrase)| phrase)
}

/// The consonants that are heard, after the first letter: "polise stashun" sounds as it should.
fn sound(letters: &str) -> String {
    const SPELLINGS: [(&str, &str); 11] = [
        ("tio", "sho"),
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
    let heard = plain.char_indices().filter(|&(at, c)| at == 0 || !"aeiouy".contains(c));
    let mut heard = Vec::from_iter(heard.map(|(_, c)| c));
    heard.dedup();
    heard.into_iter().collect()
}

//! Finds the words of the kinds table in text, through plurals and slips of the finger.

use std::sync::LazyLock;

use city::Kind;

/// A word or phrase of the table.
#[derive(Debug)]
pub struct Term {
    pub kind: Kind,
    pub phrase: &'static str,
    words: Vec<&'static str>,
}

pub static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let term =
        |kind, phrase: &'static str| Term { kind, phrase, words: phrase.split(' ').collect() };
    Kind::ALL.iter().flat_map(|&kind| kind.words().map(move |it| term(kind, it))).collect()
});

impl Term {
    /// How many words it has.
    pub fn length(&self) -> usize {
        self.words.len()
    }

    fn begins(&self, words: &[impl AsRef<str>], same: fn(&str, &str) -> bool) -> bool {
        let fits = |typed: &str, word| singulars(typed).any(|typed| same(&typed, word));
        words.len() >= self.length()
            && words.iter().zip(&self.words).all(|(typed, word)| fits(typed.as_ref(), word))
    }
}

/// The term that is spelt just so.
pub fn term(phrase: &str) -> Option<&'static Term> {
    TERMS.iter().find(|term| term.phrase == phrase)
}

/// The longest term with which the folded `words` begin.
pub fn starting(words: &[impl AsRef<str>]) -> Option<&'static Term> {
    let exact = |term: &Term| term.begins(words, |typed, word| typed == word);
    // No slip changes the first letter, and this spares most of the table the slow comparison.
    let initial = words.first()?.as_ref().get(..1)?;
    let alike = TERMS.iter().filter(|term| term.phrase.starts_with(initial));
    let fitting = alike.filter(|term| term.begins(words, is_slip));
    fitting.max_by_key(|term| (term.length(), exact(term)))
}

/// The longest term with which the folded `words` end, which in English is the one that says what
/// a thing is: a "bank museum" is a museum.
pub fn ending(words: &[impl AsRef<str>]) -> Option<&'static Term> {
    let to_the_end = |at| starting(&words[at..]).filter(|term| at + term.length() == words.len());
    (0..words.len()).find_map(to_the_end)
}

/// The first term anywhere in the folded `words`.
pub fn within(words: &[impl AsRef<str>]) -> Option<&'static Term> {
    (0..words.len()).find_map(|at| starting(&words[at..]))
}

/// What an object becomes when it is no building.
pub fn monument() -> &'static Term {
    term("monument").unwrap_or(&TERMS[0])
}

/// The word itself, and each word that it might be the plural of.
fn singulars(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter();
    endings.filter_map(move |(plural, single)| Some([word.strip_suffix(plural)?, single].concat()))
}

/// Whether `typed` is `word`, or could only have been meant as it. The shorter a word is, the more
/// neighbours it has: a horse is not a house, though a "huose" is.
fn is_slip(typed: &str, word: &str) -> bool {
    if typed.get(..1) != word.get(..1) || typed.len().abs_diff(word.len()) > 2 {
        return false;
    }
    let letters = |text: &str| text.bytes().fold(0_u128, |set, byte| set | 1 << (byte % 128));
    let same_ending = typed.chars().last() == word.chars().last();
    let swapped = typed.len() == word.len() && letters(typed) == letters(word);
    match strsim::osa_distance(typed, word) {
        0 => true,
        1 if word.len() >= 5 && swapped => true,
        1 => word.len() >= 7 && same_ending,
        2 => word.len() >= 9 && letters(typed) == letters(word),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phrase(text: &str) -> Option<&'static str> {
        ending(&Vec::from_iter(text.split(' '))).map(|term| term.phrase)
    }

    #[test]
    fn every_term_finds_its_own_kind() {
        for term in TERMS.iter() {
            assert_eq!(ending(&term.words).map(|it| it.kind), Some(term.kind), "{}", term.phrase);
        }
        assert_eq!(monument().phrase, "monument");
    }

    #[test]
    fn plurals_and_slips_are_found_but_other_words_are_not() {
        assert_eq!(phrase("old factories"), Some("factory"));
        assert_eq!(phrase("shcool"), Some("school"));
        assert_eq!(phrase("libary"), Some("library"));
        assert_eq!(phrase("restaraunt"), Some("restaurant"));
        for other in ["horse", "towel", "story", "factor", "officer", "part", "marker", "place"] {
            assert_eq!(phrase(other), None, "{other}");
        }
    }
}

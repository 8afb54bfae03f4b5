//! The built-in lists, which are data files in `lists/`.
//!
//! A line holds entries with commas between them. In an entry, `a|b` is either word, `a?` may be
//! left out, `a_b` is two words that go together, and `$name` is any word of that row of
//! `classes.txt`. A star at either end lets the term run on into other letters.

use std::sync::LazyLock;

use super::lexicon::{Grammar, Lexicon};

const CLASSES: &str = include_str!("lists/classes.txt");

pub static OFFENSIVE: LazyLock<Lexicon> = LazyLock::new(|| {
    lexicon(&[
        ("Obscenity", Grammar::English, include_str!("lists/obscenity.txt")),
        ("Sexual slang", Grammar::English, include_str!("lists/sexual.txt")),
        ("A slur", Grammar::English, include_str!("lists/slurs.txt")),
        ("A hate slogan or symbol", Grammar::AsWritten, include_str!("lists/hate.txt")),
        ("Obscenity or a slur", Grammar::AsWritten, include_str!("lists/languages.txt")),
    ])
});

/// Honest words and phrases that hold an offensive term.
pub static INNOCENT: LazyLock<Lexicon> = LazyLock::new(|| {
    lexicon(&[("Innocent", Grammar::AsWritten, include_str!("lists/innocent.txt"))])
});

/// The `name: values` lines of a table.
pub fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(table).filter_map(|line| line.split_once(": "))
}

/// The words of all the rows that have this name.
pub fn row<'a>(table: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    rows(table).filter(move |row| row.0 == name).flat_map(|row| row.1.split_whitespace())
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn lexicon(files: &[(&'static str, Grammar, &str)]) -> Lexicon {
    let mut lexicon = Lexicon::default();
    for &(rule, grammar, file) in files {
        for entry in lines(file).flat_map(|line| line.split(',')).flat_map(expand) {
            lexicon.add_listed(entry.trim(), rule, grammar);
        }
    }
    lexicon
}

fn expand(pattern: &str) -> Vec<String> {
    pattern.split_whitespace().fold(vec![String::new()], |heads, slot| {
        let mut words = Vec::from_iter(slot.ends_with('?').then_some(""));
        for word in slot.trim_end_matches('?').split('|') {
            match word.strip_prefix('$') {
                Some(class) => words.extend(row(CLASSES, class)),
                None => words.push(word),
            }
        }
        heads
            .iter()
            .flat_map(|head| words.iter().map(move |word| format!("{head} {word}")))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_every_choice_of_its_words() {
        assert_eq!(expand("a|b c? d"), [" a  d", " a c d", " b  d", " b c d"]);
        assert_eq!(expand("$peoples").len(), row(CLASSES, "peoples").count());
    }
}

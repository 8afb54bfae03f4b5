//! Reads a text into English phrases, and finds the part that each plays.

use std::{collections::HashMap, iter, sync::LazyLock};

use super::typing;
use crate::table;

pub const CUES: &str = include_str!("cues.txt");
pub const GLOSSES: &str = include_str!("glosses.txt");

/// The heading of phrases that only sound like cues.
const HARMLESS: &str = "-";
const CODE: &str = "code";
const NAMING: &str = "naming";
/// MiniLM knows few such names, so it is shown the best known of each sort.
const STAND_INS: [(&str, &str); 3] =
    [("perpetrator", "hitler"), ("faction", "nazi"), ("atrocity", "holocaust")];

/// Regular endings, and what each took the place of.
const ENDINGS: [(&str, &str); 6] =
    [("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")];
const LONGEST_PHRASE: usize = 8;
/// A cue is paired with this many of those that follow it.
const REACH: usize = 2;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

struct Tables {
    roles: Vec<&'static str>,
    /// Each phrase's place in `roles`.
    cues: HashMap<&'static str, usize>,
    /// Each phrase's English, and whether the phrase is foreign for sure.
    glosses: HashMap<&'static str, (&'static str, bool)>,
}

impl Tables {
    fn new() -> Self {
        let (mut roles, mut cues) = (Vec::new(), HashMap::new());
        for (role, phrase) in table::entries(CUES, ", ") {
            if roles.last() != Some(&role) {
                roles.push(role);
            }
            cues.insert(phrase, roles.len() - 1);
        }
        let glosses = table::entries(GLOSSES, ", ")
            .map(|(english, it)| (it.trim_end_matches('?'), (english, !it.ends_with('?'))));
        Self { roles, cues, glosses: glosses.collect() }
    }

    fn role(&self, phrase: &str) -> Option<usize> {
        let stems = ENDINGS.iter().filter_map(|(ending, lost)| {
            Some([phrase.strip_suffix(ending).filter(|stem| stem.len() > 2)?, lost].concat())
        });
        iter::once(phrase.to_owned()).chain(stems).find_map(|it| self.cues.get(&*it).copied())
    }

    fn is_listed(&self, word: &str) -> bool {
        word == "a" || self.glosses.contains_key(word) || self.role(word).is_some()
    }

    fn in_english(&self, words: Vec<String>) -> Vec<String> {
        let phrases = phrases(&words, |phrase| self.glosses.get(phrase));
        if !phrases.iter().any(|(_, gloss)| gloss.is_some_and(|it| it.1)) {
            return words;
        }
        let english = phrases.iter().map(|(phrase, gloss)| gloss.map_or(&**phrase, |it| it.0));
        english.flat_map(|it| it.split(' ')).map(str::to_owned).collect()
    }
}

pub fn words(typed: &str) -> Vec<String> {
    typing::words(typed, &|word| TABLES.is_listed(word))
}

/// Cuts `words` into the longest phrases that can be looked up, and the single words between them.
fn phrases<T>(
    mut words: &[String],
    look_up: impl Fn(&str) -> Option<T>,
) -> Vec<(String, Option<T>)> {
    let mut phrases = Vec::new();
    while !words.is_empty() {
        let mut lengths = (1..=LONGEST_PHRASE.min(words.len())).rev();
        let found = lengths.find_map(|n| Some((n, Some(look_up(&words[..n].join(" "))?))));
        let (length, entry) = found.unwrap_or((1, None));
        phrases.push((words[..length].join(" "), entry));
        words = &words[length..];
    }
    phrases
}

/// Phrases, each with its role if it is a cue.
#[derive(PartialEq, Eq)]
pub struct Passage(Vec<(String, Option<usize>)>);

impl Passage {
    pub fn read(typed: &str) -> Self {
        let words = TABLES.in_english(words(typed));
        Self(phrases(&words, |phrase| TABLES.role(phrase)))
    }

    /// What a sign is to say or a building to be called, if that could be a sentence.
    pub fn inscription(&self) -> Option<Self> {
        let at = self.0.iter().rposition(|it| it.1.is_some_and(|it| TABLES.roles[it] == NAMING))?;
        Some(Self(self.0[at + 1..].to_vec())).filter(|it| it.roles().count() > 1)
    }

    pub fn has_code(&self) -> bool {
        self.roles().any(|role| TABLES.roles[role] == CODE)
    }

    /// That something has a name is no cue by itself.
    pub fn has_cues(&self) -> bool {
        self.roles().any(|role| TABLES.roles[role] != NAMING)
    }

    /// What MiniLM is shown.
    pub fn gist(&self) -> String {
        let shown = self.0.iter().map(|(phrase, role)| {
            let role = role.map(|role| TABLES.roles[role]);
            STAND_INS.iter().find(|it| Some(it.0) == role).map_or(&**phrase, |it| it.1)
        });
        Vec::from_iter(shown).join(" ")
    }

    /// A number for each role that it has, and for each pair that stand close together, in order.
    pub fn features(&self) -> Vec<usize> {
        let (roles, count) = (Vec::from_iter(self.roles()), TABLES.roles.len());
        let mut features = roles.clone();
        for (at, first) in roles.iter().enumerate() {
            let later = roles[at + 1..].iter().take(REACH);
            features.extend(later.map(|second| count * (1 + first) + second));
        }
        features.sort_unstable();
        features.dedup();
        features
    }

    #[cfg(test)]
    pub fn feature_count() -> usize {
        TABLES.roles.len() * (1 + TABLES.roles.len())
    }

    fn roles(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|it| it.1).filter(|&role| TABLES.roles[role] != HARMLESS)
    }
}

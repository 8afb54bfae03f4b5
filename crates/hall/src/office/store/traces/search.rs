//! Asking the full-text index. The migration that makes it says what it holds.

use std::{collections::BTreeSet, fmt::Display};

use city::{EventId, Kind};
use sqlx::{query, query_scalar};

use super::{Error, Row, Store, read};

/// Quoted phrases in FTS5's syntax, all of which must match.
pub(crate) struct Terms(BTreeSet<String>);

impl Terms {
    /// Nothing that could end a quotation is left in a word, so nothing in one is syntax.
    fn of(spelt: &str) -> Self {
        let spelt = spelt.replace('\'', "").to_ascii_lowercase();
        let words = spelt.split(ends_a_word).filter(|word| word.chars().any(|c| c != APART));
        let mut words = words.peekable();
        let mut phrases = BTreeSet::new();
        while let Some(word) = words.next() {
            // Nearly every petition has a word for each initial, so a row of them is slow to refute.
            let is_prefix = word.len() > 1 || words.peek().is_none();
            phrases.insert(format!("\"{word}\"{}", if is_prefix { "*" } else { "" }));
        }
        Self(phrases)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn and(
        mut self,
        kind: Option<Kind>,
        neighbourhood: Option<EventId>,
        fixes: bool,
        visitor: Option<&str>,
    ) -> Self {
        let kind = kind.map(|kind| label(kind.spec().id.replace('_', "")));
        let building = [kind, neighbourhood.map(|id| label(id.0))].into_iter().flatten();
        let phrases = [
            building.reduce(|kind, neighbourhood| format!("{kind} {neighbourhood}")),
            fixes.then(|| label("fix")),
            visitor.map(|visitor| label(format_args!("by{visitor}"))),
        ];
        self.0.extend(phrases.into_iter().flatten().map(|phrase| format!("\"{phrase}\"")));
        self
    }
}

/// Stands on both sides of a character that is a word by itself. A run of those is one phrase.
const APART: char = '\u{1f}';

fn ends_a_word(c: char) -> bool {
    let is_punctuation = matches!(c, '¡' | '«' | '·' | '»' | '¿' | '\u{2010}'..='\u{205e}');
    c.is_whitespace() || c.is_ascii_punctuation() || is_punctuation || "、。「」".contains(c)
}

fn label(name: impl Display) -> String {
    format!("§{name}")
}

impl Store {
    /// What a visitor typed, spelt as the index spells it.
    pub async fn words_of(&self, typed: &str) -> Result<Terms, Error> {
        if typed.is_empty() {
            return Ok(Terms::of(""));
        }
        let select = query_scalar(
            "SELECT group_concat(coalesce((
                 SELECT coalesce(plain, $2 || letter.value || $2) FROM spellings
                 WHERE letter.value BETWEEN first AND last ORDER BY first DESC
             ), letter.value), '') FROM json_each($1) AS letter",
        );
        let letters = serde_json::to_string(&Vec::from_iter(typed.chars()))?;
        let select = select.bind(letters).bind(APART.to_string());
        let spelt: String = select.fetch_one(&self.readers).await?;
        Ok(Terms::of(&spelt))
    }

    /// Those of [`Store::granted`] that have all the terms.
    pub async fn matching(
        &self,
        Terms(phrases): &Terms,
        below: u32,
        limit: usize,
    ) -> Result<Vec<Row>, Error> {
        let select = query(traces!(
            "WHERE version IN (
                 SELECT -rowid FROM search WHERE search MATCH $1 AND rowid > -$2
                 ORDER BY rowid LIMIT $3
             ) ORDER BY version DESC"
        ));
        let all = Vec::from_iter(phrases.iter().map(String::as_str)).join(" ");
        let select = select.bind(all).bind(below).bind(limit as i64);
        select.fetch_all(&self.readers).await?.iter().map(read).collect()
    }
}

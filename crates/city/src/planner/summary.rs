//! What city hall is told about the city when it reads a petition.

use std::{cmp::Reverse, fmt::Write};

use super::Planner;
use crate::{EventId, Kind, text};

const MAX_SUMMARY: usize = 600;
const COMMONEST_KINDS: usize = 4;
const NEWEST_NAMES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub text: String,
    /// The events whose words the text repeats, so that erasing them can find this copy.
    pub quotes: Vec<EventId>,
}

impl Planner {
    /// The city's size, commonest kinds and newest names. Each word of it is a word that the model
    /// must read before every permit, so it stays well under its limit of 600 characters.
    pub fn summary(&self) -> Summary {
        let (city, names) = (&self.city, &self.names);
        let census = city.census();
        let mut counts: Vec<(Kind, usize)> = self.gazetteer.counts().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let commonest: Vec<String> = counts
            .iter()
            .take(COMMONEST_KINDS)
            .map(|(kind, count)| format!("{} {count}", kind.label()))
            .collect();
        let mut text = format!(
            "{} residents, {} buildings ({}).",
            census.residents,
            census.buildings,
            commonest.join(", ")
        );
        let named = city.buildings().rev().filter_map(|it| names.get_key_value(&it.event.id));
        let (quotes, newest): (Vec<EventId>, Vec<&str>) =
            named.take(NEWEST_NAMES).map(|(id, name)| (*id, name.as_str())).unzip();
        if !newest.is_empty() {
            let _ = write!(text, " Newest: {}.", newest.join(", "));
        }
        Summary { text: text::truncate(&text, MAX_SUMMARY).to_owned(), quotes }
    }
}

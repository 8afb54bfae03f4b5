//! Labelled petitions: `petition => bakery, park/garden`, under `[group]` headings.
//!
//! A label is a word of the kinds table and stands for whichever kind has that word, so the labels
//! stay true as the table grows. `/` separates alternatives, `*` is any kind, and `-` is a decline.
//! A label after `~` is for a district: two or three buildings, each of which it must fit.

use city::{Kind, Permit};

pub struct Case<'a> {
    pub group: &'a str,
    pub petition: &'a str,
    pub labels: &'a str,
}

pub fn cases(text: &str) -> Vec<Case<'_>> {
    let (mut cases, mut group) = (Vec::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        match line.rsplit_once(" => ") {
            Some((petition, labels)) => cases.push(Case { group, petition, labels }),
            None => group = line.trim_matches(['[', ']']),
        }
    }
    cases
}

impl Case<'_> {
    /// Whether the permit has the right number of buildings, each of a right kind.
    pub fn accepts(&self, permit: Option<&Permit>) -> bool {
        let Some(Permit { buildings, .. }) = permit else { return self.labels == "-" };
        let fits = |label: &str, kind: Kind| {
            label.split('/').any(|word| word == "*" || kind.words().any(|it| it == word))
        };
        if let Some(label) = self.labels.strip_prefix('~') {
            return buildings.len() > 1 && buildings.iter().all(|order| fits(label, order.kind));
        }
        let labels: Vec<&str> = self.labels.split(", ").collect();
        labels.len() == buildings.len()
            && labels.iter().zip(buildings).all(|(label, order)| fits(label, order.kind))
    }
}

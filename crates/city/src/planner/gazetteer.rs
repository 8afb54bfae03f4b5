//! Everything that has a name or a kind, indexed so that a hint need not read the whole city.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Action, City, Event, EventId, Kind, text};

/// Words that say nothing about which place is meant.
const FILLER: &str = "the a an near nearby next to by beside at on in of close along and";

#[derive(Clone, Debug, Default)]
pub(super) struct Gazetteer {
    by_name: BTreeMap<String, BTreeSet<EventId>>,
    by_word: BTreeMap<String, BTreeSet<EventId>>,
    by_kind: BTreeMap<Kind, BTreeSet<EventId>>,
}

impl Gazetteer {
    pub fn note(&mut self, city: &City, event: &Event, name: Option<&String>) {
        let mut name = name.cloned();
        match &event.action {
            Action::PlaceBuilding(building) => {
                _ = self.by_kind.entry(building.kind).or_default().insert(event.id);
            }
            // Its words are a diagnosis.
            Action::ApplyFix(fix) => name = Some(fix.name()),
            Action::LayRoad(_) | Action::FoundNeighbourhood(_) => {}
            &Action::Demolish { event } => {
                let kind = city.placed(event).map(|it| it.building.kind);
                kind.and_then(|kind| self.by_kind.get_mut(&kind)).map(|ids| ids.remove(&event));
                return;
            }
            Action::Note { .. } | Action::Rename { .. } | Action::Erase { .. } => return,
        }
        if let Some(name) = name {
            self.list(event.id, &name);
        }
    }

    pub fn list(&mut self, id: EventId, name: &str) {
        let name = gist(name);
        for word in &name {
            self.by_word.entry(word.clone()).or_default().insert(id);
        }
        self.by_name.entry(name.join(" ")).or_default().insert(id);
    }

    /// Not even its words are kept, or a slip of the keyboard could be corrected to one.
    pub fn unlist(&mut self, id: EventId, name: &str) {
        let remove = |index: &mut BTreeMap<String, BTreeSet<EventId>>, key: &str| {
            if index.get_mut(key).is_some_and(|ids| ids.remove(&id) && ids.is_empty()) {
                index.remove(key);
            }
        };
        let name = gist(name);
        name.iter().for_each(|word| remove(&mut self.by_word, word));
        remove(&mut self.by_name, &name.join(" "));
    }

    pub fn named(&self, words: &[String]) -> Vec<EventId> {
        self.by_name.get(&words.join(" ")).into_iter().flatten().copied().collect()
    }

    /// Whatever has all of `words` in its name.
    pub fn containing(&self, words: &[String]) -> Vec<EventId> {
        let sets: Option<Vec<&BTreeSet<EventId>>> =
            words.iter().map(|word| self.by_word.get(word)).collect();
        let sets = sets.unwrap_or_default();
        let rarest = sets.iter().min_by_key(|set| set.len()).into_iter().copied().flatten();
        rarest.copied().filter(|id| sets.iter().all(|set| set.contains(id))).collect()
    }

    /// The standing buildings of a kind, oldest first.
    pub fn of_kind(&self, kind: Kind) -> impl DoubleEndedIterator<Item = EventId> + Clone {
        self.by_kind.get(&kind).into_iter().flatten().copied()
    }

    pub fn counts(&self) -> impl Iterator<Item = (Kind, usize)> {
        self.by_kind.iter().map(|(&kind, ids)| (kind, ids.len()))
    }

    /// `typed`, or else the known word that it is a slip for. Few people mistype a first letter.
    pub fn spell<'a>(&'a self, typed: &'a str, also: impl Iterator<Item = &'a str>) -> &'a str {
        let initial = text::truncate(typed, 1);
        let names = self.by_word.range(initial.to_owned()..).map(|(word, _)| word.as_str());
        let known = names
            .take_while(|word| word.starts_with(initial))
            .chain(also.filter(|it| it.starts_with(initial)));
        let slips = ((typed.chars().count() + 1) / 4).min(2);
        let close = known.filter(|word| word.len().abs_diff(typed.len()) <= slips);
        let nearest = close.map(|word| (strsim::osa_distance(typed, word), word)).min();
        nearest.filter(|&(distance, _)| distance <= slips).map_or(typed, |(_, word)| word)
    }
}

/// The folded words that tell one place from another, spelt as street signs spell them.
pub(super) fn gist(words: &str) -> Vec<String> {
    let folded = text::fold(words);
    let telling =
        folded.split_whitespace().filter(|word| !FILLER.split(' ').any(|filler| filler == *word));
    let short = telling.map(|word| match word {
        "street" => "st",
        "avenue" => "ave",
        "road" => "rd",
        "first" => "1st",
        "second" => "2nd",
        word => word,
    });
    short.map(str::to_owned).collect()
}

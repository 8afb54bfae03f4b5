//! Finding a place by what a visitor types: a building, a kind, a street or a neighbourhood.
//!
//! The directory follows the log, and only the server has one. An index in each page would be a
//! download of every name, and a copy that an erasure had to chase.

mod lexicon;

use std::collections::BTreeSet;

use lexicon::{Cost, Lexicon, NO_MATCH, words};
use serde::{Deserialize, Serialize};

use crate::{Action, Cell, City, Event, EventId, Kind, Names, Rect, address};

pub const MOST_HITS: usize = 8;
/// Any typed after these are not read.
const MOST_WORDS: usize = 8;
/// They are dropped from a search that has others.
const FILLER: [&str; 4] = ["the", "a", "an", "nearest"];
const SPELT_OUT: [(&str, &str); 5] =
    [("st", "street"), ("ave", "avenue"), ("rd", "road"), ("1st", "first"), ("2nd", "second")];
/// For a building that is found by its kind, and for a kind that is found by another word for it.
const BY_KIND: Cost = 1;
const BY_SYNONYM: Cost = 2;
/// For having more words than were typed.
const PARTIAL: Cost = 1;

/// Of two hits that match as well, the earlier sort comes first, and then the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Kind,
    Neighbourhood,
    Street,
    Building,
}

impl Sort {
    /// How many of the hits may be of this sort.
    const fn share(self) -> usize {
        match self {
            Self::Kind => 2,
            Self::Neighbourhood | Self::Street => 3,
            Self::Building => MOST_HITS,
        }
    }
}

/// A kind is found as its nearest building, and a street as its nearest run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub sort: Sort,
    pub name: String,
    pub detail: String,
    /// The event that made it.
    pub event: EventId,
    pub cells: Rect,
}

impl Hit {
    pub fn is_outdated_by(&self, event: &Event) -> bool {
        event.action.target() == Some(self.event)
    }
}

#[derive(Debug)]
pub struct Directory {
    /// One for each event of the log so far.
    listings: Vec<Option<Listing>>,
    places: Lexicon,
    /// Each thing that people call a kind, with its number of words.
    phrases: Vec<(Kind, usize)>,
    kinds: Lexicon,
}

#[derive(Clone, Copy, Debug)]
struct Listing {
    event: EventId,
    sort: Sort,
    cells: Rect,
    kind: Option<Kind>,
    /// In its name, which infill lacks.
    words: usize,
}

/// The lower the better.
type Rank = (Cost, Sort, u32);

impl Default for Directory {
    fn default() -> Self {
        let (mut phrases, mut kinds) = (Vec::new(), Lexicon::default());
        for &kind in Kind::ALL {
            for phrase in kind.words() {
                let cost = if phrase == kind.label() { 0 } else { BY_SYNONYM };
                let words = words(phrase);
                spellings(&words).for_each(|word| kinds.add(&word, phrases.len(), cost));
                phrases.push((kind, words.len()));
            }
        }
        Self { listings: Vec::new(), places: Lexicon::default(), phrases, kinds }
    }
}

impl Directory {
    /// Reads up to `most` events that are new to it, and says whether that was all of them.
    pub fn catch_up(&mut self, city: &City, names: &Names, most: usize) -> bool {
        let known = self.listings.len();
        let news = city.log().iter().skip(known).take(most);
        let targets = news.clone().filter_map(|event| Some(event.action.target()?.0 as usize - 1));
        let changed: BTreeSet<usize> = targets.filter(|&place| place < known).collect();
        if !changed.is_empty() {
            self.places.forget(|place| changed.contains(&place));
        }
        self.listings.resize(known + news.len(), None);
        for place in changed.into_iter().chain(known..self.listings.len()) {
            self.listings[place] = self.list(city, names, &city.log()[place]);
        }
        self.listings.len() == city.log().len()
    }

    fn list(&mut self, city: &City, names: &Names, event: &Event) -> Option<Listing> {
        let (sort, cells, kind) = match &event.action {
            Action::PlaceBuilding(_) => {
                let building = city.building(event.id)?.building;
                (Sort::Building, building.lot, Some(building.kind))
            }
            Action::FoundNeighbourhood(it) => (Sort::Neighbourhood, it.area, None),
            action => (Sort::Street, action.road()?.bounds(), None),
        };
        let (name, place) = (words(&name_of(event, names).unwrap_or_default()), event.id.0 - 1);
        spellings(&name).for_each(|word| self.places.add(&word, place as usize, 0));
        for word in kind.iter().flat_map(|kind| kind.label().split(' ')) {
            self.places.add(word, place as usize, BY_KIND);
        }
        Some(Listing { event: event.id, sort, cells, kind, words: name.len() })
    }

    /// The best matches first. With nothing typed, it finds what is round `near`.
    pub fn find(&self, city: &City, names: &Names, typed: &str, near: Cell) -> Vec<Hit> {
        let Some(typed) = telling(typed) else { return Vec::new() };
        let mut found = self.find_places(city, names, &typed, near);
        found.extend(self.find_kinds(city, names, &typed, near));
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().take(MOST_HITS).map(|(_, hit)| hit).collect()
    }

    fn find_places(
        &self,
        city: &City,
        names: &Names,
        typed: &[String],
        near: Cell,
    ) -> Vec<(Rank, Hit)> {
        let mut shortlists: [Vec<(Rank, String, Listing)>; 4] = Default::default();
        let costs = self.places.costs(typed, self.listings.len());
        for (cost, listing) in costs.into_iter().zip(&self.listings) {
            let Some(listing) = listing.filter(|it| cost < NO_MATCH && it.words > 0) else {
                continue;
            };
            let Listing { sort, cells, event, words, .. } = listing;
            let rank = (with_the_rest(cost, words, typed), sort, cells.middle().steps_to(near));
            let best = &mut shortlists[sort as usize];
            if best.get(sort.share() - 1).is_some_and(|worst| worst.0 <= rank) {
                continue;
            }
            let Some(name) = city.event(event).and_then(|it| name_of(it, names)) else { continue };
            // A street is laid in many runs.
            match best.iter().position(|it| sort == Sort::Street && it.1 == name) {
                Some(twin) if best[twin].0 <= rank => continue,
                Some(twin) => _ = best.remove(twin),
                None => best.truncate(sort.share() - 1),
            }
            best.insert(best.partition_point(|it| it.0 <= rank), (rank, name, listing));
        }
        let hit = |(rank, name, Listing { event, sort, cells, .. })| {
            (rank, Hit { sort, name, detail: describe(city, names, event, cells), event, cells })
        };
        shortlists.into_iter().flatten().map(hit).collect()
    }

    fn find_kinds(
        &self,
        city: &City,
        names: &Names,
        typed: &[String],
        near: Cell,
    ) -> Vec<(Rank, Hit)> {
        let costs = self.kinds.costs(typed, self.phrases.len()).into_iter().zip(&self.phrases);
        let mut meant: Vec<(Cost, Kind)> = costs
            .filter(|&(cost, _)| cost < NO_MATCH && !typed.is_empty())
            .map(|(cost, &(kind, words))| (with_the_rest(cost, words, typed), kind))
            .collect();
        if meant.is_empty() {
            return Vec::new();
        }
        meant.sort();
        let mut nearest = vec![(0, None); Kind::ALL.len()];
        for listing in self.listings.iter().flatten() {
            let Some(kind) = listing.kind else { continue };
            let (count, best): &mut (u32, Option<(u32, &Listing)>) = &mut nearest[kind as usize];
            let steps = listing.cells.middle().steps_to(near);
            *count += 1;
            *best = best.filter(|it| it.0 <= steps).or(Some((steps, listing)));
        }
        let hit = |(cost, kind): (Cost, Kind)| {
            // Taken, since a kind may be meant by several of its phrases.
            let (count, best) = std::mem::take(&mut nearest[kind as usize]);
            let (steps, &Listing { event, cells, .. }) = best?;
            let building = city.building(event)?.building;
            let which = names.get(&event).cloned().unwrap_or_else(|| address(building));
            let among = if count > 1 { format!("one of {count}") } else { "the only one".into() };
            let (name, detail) =
                (format!("Nearest {}", kind.label()), format!("{which} · {among}"));
            Some(((cost, Sort::Kind, steps), Hit { sort: Sort::Kind, name, detail, event, cells }))
        };
        meant.into_iter().filter_map(hit).take(Sort::Kind.share()).collect()
    }
}

/// The words to look for; none if what was typed has nothing to go by.
fn telling(typed: &str) -> Option<Vec<String>> {
    let mut words = words(typed);
    if words.iter().any(|word| !FILLER.contains(&word.as_str())) {
        words.retain(|word| !FILLER.contains(&word.as_str()));
    }
    words.truncate(MOST_WORDS);
    (!words.is_empty() || typed.trim().is_empty()).then_some(words)
}

/// A name's words, their long forms, and a pair of them run together.
fn spellings(name: &[String]) -> impl Iterator<Item = String> {
    let long = SPELT_OUT.iter().filter(|(short, _)| name.iter().any(|word| word == short));
    let joined = (name.len() == 2).then(|| name.concat());
    name.iter().cloned().chain(long.map(|&(_, long)| long.to_owned())).chain(joined)
}

fn with_the_rest(cost: Cost, words: usize, typed: &[String]) -> Cost {
    if (1..words).contains(&typed.len()) { cost + PARTIAL } else { cost }
}

fn name_of(event: &Event, names: &Names) -> Option<String> {
    match &event.action {
        // Its words are a diagnosis.
        Action::ApplyFix(fix) => Some(fix.name()),
        _ => names.get(&event.id).cloned(),
    }
}

/// "cafe · 14 Elm St, Elm Hill", "bridge · Riverside", "neighbourhood".
fn describe(city: &City, names: &Names, event: EventId, cells: Rect) -> String {
    let area = city.neighbourhood_at(cells.first()).and_then(|(id, _)| names.get(&id));
    let (what, joint) = match city.event(event).map(|it| &it.action) {
        Some(Action::PlaceBuilding(it)) => (format!("{} · {}", it.kind.label(), address(it)), ","),
        Some(action) if let Some(road) = action.road() => {
            (if road.is_bridge() { "bridge" } else { "street" }.to_owned(), " ·")
        }
        _ => return "neighbourhood".to_owned(),
    };
    area.map_or(what.clone(), |area| format!("{what}{joint} {area}"))
}

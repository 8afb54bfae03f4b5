//! What a permit's `near` means: free words, resolved to places on the map.

use crate::{Action, Cell, City, EventId, Kind, Names, Rect, land::river, text};

/// Of the buildings or road runs that fit a hint, the oldest this many are considered.
const MOST_PLACES: usize = 16;
/// Words that say nothing about which place is meant.
const FILLER: &str = "the a an near nearby next to by beside at on in of close opposite along";
const DOWNTOWN: [&str; 5] = ["downtown", "centre", "center", "middle", "central"];
const RIVER: [&str; 6] = ["river", "riverside", "riverbank", "water", "waterfront", "waterside"];

/// One or more places, any of which would meet a hint.
#[derive(Debug)]
pub(crate) struct Anchor {
    places: Vec<Place>,
}

#[derive(Debug)]
struct Place {
    rect: Rect,
    building: Option<EventId>,
}

impl Anchor {
    pub fn at(rect: Rect) -> Self {
        Self { places: vec![Place { rect, building: None }] }
    }

    fn any_of(places: impl Iterator<Item = Place>) -> Option<Self> {
        let places: Vec<Place> = places.take(MOST_PLACES).collect();
        (!places.is_empty()).then_some(Self { places })
    }

    pub fn tenths_to(&self, lot: Rect) -> i32 {
        self.places.iter().map(|place| place.rect.tenths_to(lot)).min().unwrap_or(0)
    }

    /// The distance from `lot` to the nearest place, and the building there if it is one.
    pub fn nearest(&self, lot: Rect) -> (i32, Option<EventId>) {
        let reach = |place: &Place| (place.rect.distance(lot), place.building);
        self.places.iter().map(reach).min().unwrap_or_default()
    }
}

/// Tries an exact name, then a part of town, a kind, and last a name that is close enough.
pub(crate) fn resolve(hint: &str, city: &City, names: &Names) -> Option<Anchor> {
    let hint = gist(hint);
    if hint.is_empty() {
        return None;
    }
    let named = |fits: &dyn Fn(&str) -> bool| {
        let fitting = names.iter().filter(|(_, name)| fits(&gist(name)));
        Anchor::any_of(fitting.filter_map(|(&id, _)| place_of(city, id)))
    };
    named(&|name| name == hint)
        .or_else(|| part_of_town(&hint, city))
        .or_else(|| named(&|name| text::has_phrase(name, &hint) || text::has_phrase(&hint, name)))
        .or_else(|| of_kind(&hint, city))
        .or_else(|| named(&|name| strsim::normalized_damerau_levenshtein(name, &hint) >= 0.75))
}

/// The folded words that tell one place from another, spelt as street signs spell them.
fn gist(words: &str) -> String {
    let folded = text::fold(words);
    let telling = folded.split(' ').filter(|word| !FILLER.split(' ').any(|filler| filler == *word));
    let short = telling.map(|word| match word {
        "street" => "st",
        "avenue" => "ave",
        "road" => "rd",
        "first" => "1st",
        "second" => "2nd",
        word => word,
    });
    short.collect::<Vec<_>>().join(" ")
}

fn place_of(city: &City, id: EventId) -> Option<Place> {
    if let Action::LayRoad(road) = &city.event(id)?.action {
        let rect = road.cells.iter().map(|&cell| Rect::from(cell)).reduce(Rect::union)?;
        return Some(Place { rect, building: None });
    }
    city.building(id).map(|it| Place { rect: it.building.lot, building: Some(id) })
}

fn part_of_town(hint: &str, city: &City) -> Option<Anchor> {
    let says = |words: &[&str]| words.iter().any(|word| text::has_phrase(hint, word));
    if says(&RIVER) {
        let bounds = city.bounds();
        let reach = |(north, south): (i32, i32)| {
            let rect = Rect::between(
                Cell::new(*river(north).start(), north),
                Cell::new(*river(north).end(), south),
            );
            Place { rect, building: None }
        };
        Anchor::any_of([(bounds.z, -5), (-4, 3), (4, bounds.last().z)].into_iter().map(reach))
    } else {
        says(&DOWNTOWN).then(|| Anchor::at(Cell::CENTRE.into()))
    }
}

fn of_kind(hint: &str, city: &City) -> Option<Anchor> {
    let plural = hint.strip_suffix('s').unwrap_or(hint);
    let said = |word: &&str| text::has_phrase(hint, word) || text::has_phrase(plural, word);
    let longest = |&kind: &Kind| Some((kind.words().filter(said).map(str::len).max()?, kind));
    let (_, kind) = Kind::ALL.iter().filter_map(longest).max()?;
    let fitting = city.buildings().filter(|it| it.building.kind == kind);
    Anchor::any_of(fitting.filter_map(|it| place_of(city, it.event.id)))
}

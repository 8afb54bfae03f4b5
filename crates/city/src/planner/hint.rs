//! What a permit's `near` means: free words, resolved to places or to a part of town.

use super::{
    Planner,
    anchor::{Anchor, Place, Region},
    gazetteer::gist,
};
use crate::{
    Action, Cell, Character, Event, EventId, Fix, Kind, PetitionId, Rect, Side,
    land::{is_water, river},
    text,
};

/// Of the many places that may fit a hint, the oldest and the newest this many are tried: the
/// oldest are the best known, and the newest have room beside them.
const OLDEST: usize = 6;
const NEWEST: usize = 10;

const RIVER: &str = "river riverside riverbank water waterfront waterside shore";
const OVER: &str = "across over other opposite beyond far";
const DOWNTOWN: &str = "downtown centre center middle central heart";
const OUTSKIRTS: &str = "outskirts edge outside out country countryside suburbs fringe";
const COMPASS: [(Side, &str); 4] = [
    (Side::North, "north northern northside northeast northwest"),
    (Side::East, "east eastern eastside northeast southeast"),
    (Side::South, "south southern southside southeast southwest"),
    (Side::West, "west western westside northwest southwest"),
];
/// Words that may stand beside a part of town without naming anything else.
const PADDING: &str = "side end part town city nemocity just somewhere bank";
/// Words round a name that add nothing to it: "the heart of Eastbank".
const FRAMING: &str = "opposite across from heart middle centre center neighbourhood neighborhood \
    district area old new big little small lovely nice local nearest";
/// What people call a sort of neighbourhood.
const QUARTERS: [(Character, &str); 4] = [
    (Character::Centre, "business financial uptown"),
    (Character::Industry, "industrial industry"),
    (Character::Housing, "residential"),
    (Character::Shopping, "shopping"),
];
const LATEST: &str = "new newest latest";
const OWN: &str = "my our";
/// What people call a building of their own without saying its kind.
const ANYTHING: &str = "building place one last";

pub(super) enum Hint {
    Near(Anchor),
    Within(Region),
}

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn side_named(word: &str) -> Option<Side> {
    COMPASS.iter().find(|(_, words)| among(words, word)).map(|&(side, _)| side)
}

/// The kind with the longest word in `words`, and that word.
fn kind_named(words: &[String]) -> Option<(Kind, &'static str)> {
    let said = words.join(" ");
    let singular = said.strip_suffix('s').unwrap_or(&said);
    let terms = Kind::ALL.iter().flat_map(|&kind| kind.words().map(move |word| (kind, word)));
    let present = terms.filter(|(_, word)| said.contains(word));
    present
        .filter(|(_, word)| text::has_phrase(&said, word) || text::has_phrase(singular, word))
        .max_by_key(|(_, word)| word.len())
}

impl Planner {
    /// `own` are the buildings that the petitioner has been granted, oldest first.
    pub(super) fn resolve(&self, hint: &str, own: &[EventId]) -> Option<Hint> {
        let typed = gist(hint);
        // A name of several words is meant as it stands. But anyone may call a pub "The Park" or
        // "North Side", and that must not capture the hints of everybody else.
        let is_name =
            typed.len() > 1 && !among(OWN, &typed[0]) && self.part_of_town(&typed).is_none();
        if let Some(anchor) = self.called(&typed).filter(|_| is_name) {
            return Some(Hint::Near(anchor));
        }
        self.interpret(&typed, own).or_else(|| {
            let lists =
                [RIVER, DOWNTOWN, OUTSKIRTS].into_iter().chain(COMPASS.map(|(_, words)| words));
            let common = lists
                .chain(Kind::ALL.iter().flat_map(|kind| kind.words()))
                .flat_map(|it| it.split(' '));
            let respelt =
                typed.iter().map(|word| self.gazetteer.spell(word, common.clone()).to_owned());
            let respelt = gist(&respelt.collect::<Vec<_>>().join(" "));
            let any_of_its_kind = || {
                let (kind, _) = kind_named(&respelt).filter(|_| !among(OWN, &typed[0]))?;
                let is_plain = |word: &String| {
                    among(FRAMING, word) || kind_named(std::slice::from_ref(word)).is_some()
                };
                let guess = (!respelt.iter().all(is_plain)).then_some(kind);
                Some(Hint::Near(Anchor { guess, ..self.of_kind(kind)? }))
            };
            self.interpret(&respelt, own).or_else(any_of_its_kind)
        })
    }

    fn interpret(&self, words: &[String], own: &[EventId]) -> Option<Hint> {
        if let Some(hint) = self.part_of_town(words) {
            return Some(hint);
        }
        let (first, rest) = words.split_first()?;
        if among(OWN, first) {
            return self.own(rest, own).or_else(|| self.called(words)).map(Hint::Near);
        }
        let to_one_side = side_named(first).and_then(|side| {
            let landmark =
                &rest[rest.iter().take_while(|word| side_named(word).is_some()).count()..];
            Some(Anchor { side: Some(side), ..self.place(landmark)? })
        });
        let unframed = || {
            let bare: Vec<String> =
                words.iter().filter(|word| !among(FRAMING, word)).cloned().collect();
            let sort =
                QUARTERS.iter().find(|(_, list)| bare.first().is_some_and(|it| among(list, it)));
            sort.filter(|_| bare.len() <= 2)
                .and_then(|&(sort, _)| self.quarters(sort))
                .or_else(|| self.place(&bare))
        };
        let found =
            to_one_side.or_else(|| self.over_the_river(words)).or_else(|| self.place(words));
        found.or_else(unframed).map(Hint::Near)
    }

    /// "The school across the river", or "across the river from the school".
    fn over_the_river(&self, words: &[String]) -> Option<Anchor> {
        let at =
            words.windows(2).position(|pair| among(OVER, &pair[0]) && among(RIVER, &pair[1]))?;
        let is_east = |place: &Place| place.rect.x > *river(place.rect.z).end();
        if let Some((_, landmark)) =
            words[at + 2..].split_first().filter(|(word, _)| *word == "from")
        {
            let from = self.place(landmark)?.places.into_iter().next()?;
            let (side, water) =
                (if is_east(&from) { Side::West } else { Side::East }, river(from.rect.z));
            let crossing =
                Rect::new(*water.start(), from.rect.z, water.count() as i32, from.rect.d);
            return Some(Anchor { side: Some(side), ..Anchor::at(crossing) });
        }
        let mut anchor = self.place(&words[..at])?;
        anchor.places.retain(is_east);
        Some(anchor).filter(|anchor| !anchor.places.is_empty())
    }

    /// Whatever has just this name. The city's own places come before their namesakes.
    fn called(&self, words: &[String]) -> Option<Anchor> {
        let is_a_visitors = |id: &EventId| {
            self.city.placed(*id).is_some_and(|it| it.event.petition_id != PetitionId::GENESIS)
        };
        let (visitors, citys) = self.gazetteer.named(words).into_iter().partition(is_a_visitors);
        self.anchor(citys).or_else(|| self.anchor(visitors))
    }

    fn quarters(&self, sort: Character) -> Option<Anchor> {
        let founded = self.city.neighbourhoods().iter().filter(|(_, it)| it.character == sort);
        self.anchor(founded.map(|&(id, _)| id).collect())
    }

    /// Only if every word is accounted for: "the water tower" is not the river.
    fn part_of_town(&self, words: &[String]) -> Option<Hint> {
        let says = |list: &str| words.iter().any(|word| among(list, word));
        let lists = [RIVER, OVER, DOWNTOWN, OUTSKIRTS, PADDING, "bridge"];
        if !words
            .iter()
            .all(|word| side_named(word).is_some() || lists.iter().any(|list| among(list, word)))
        {
            return None;
        }
        let mut sides = COMPASS.iter().filter(|(_, words)| says(words)).map(|&(side, _)| side);
        let (side, corner) = (sides.next(), sides.next());
        let crossing = says(RIVER) || says("bridge bank");
        Some(match side {
            Some(side @ (Side::East | Side::West)) if crossing => Hint::Within(Region::Bank(side)),
            None if says(OVER) && (crossing || says("side town")) => {
                Hint::Within(Region::Bank(Side::East))
            }
            _ if says(RIVER) => Hint::Near(self.river(side)),
            Some(side) => Hint::Within(Region::Compass(
                side,
                corner.filter(|it| it.runs_east() != side.runs_east()),
            )),
            None if says(OUTSKIRTS) => Hint::Within(Region::Outskirts),
            None if says(DOWNTOWN) => Hint::Near(self.quarters(Character::Centre)?),
            None => return None,
        })
    }

    /// The river through the city, or its northern or southern half.
    fn river(&self, half: Option<Side>) -> Anchor {
        // Past the edge of town, where the bank is free: a search of a full bank must widen inland.
        let end = self.plat.radius() * 3 / 2 + 5;
        let reach = |(north, south)| {
            Rect::between(
                Cell::new(*river(north).start(), north),
                Cell::new(*river(north).end(), south),
            )
        };
        let reaches = [(-end, -5), (-4, 3), (4, end)].map(reach);
        match half {
            Some(Side::North) => Anchor::at(reaches[0]),
            Some(Side::South) => Anchor::at(reaches[2]),
            _ => Anchor::on(reaches),
        }
    }

    /// "My bakery": the petitioner's newest building of that name or kind.
    fn own(&self, words: &[String], own: &[EventId]) -> Option<Anchor> {
        let (named, kind) =
            (self.gazetteer.containing(words), kind_named(words).map(|(kind, _)| kind));
        let standing = || own.iter().rev().filter_map(|&id| self.city.building(id));
        let found = (standing().find(|it| named.contains(&it.event.id)))
            .or_else(|| standing().find(|it| Some(it.building.kind) == kind))
            .or_else(|| {
                standing().next().filter(|_| words.iter().all(|word| among(ANYTHING, word)))
            })?;
        self.anchor(vec![found.event.id])
    }

    /// A building, street or neighbourhood by its name, or the buildings of a kind.
    fn place(&self, words: &[String]) -> Option<Anchor> {
        let gazetteer = &self.gazetteer;
        if let Some(bridge) = self.new_bridge(words) {
            return Some(bridge);
        }
        if let Some((kind, word)) =
            kind_named(words).filter(|(_, word)| word.split(' ').count() == words.len())
        {
            // "The bakery" is a cafe with that word in its name, if there is one.
            let is_of_kind =
                |id: &EventId| self.city.building(*id).is_some_and(|it| it.building.kind == kind);
            let called_so = || gazetteer.containing(words).into_iter().filter(is_of_kind).collect();
            let called_so = (word != kind.label()).then(called_so).and_then(|ids| self.anchor(ids));
            return called_so
                .or_else(|| self.of_kind(kind))
                .or_else(|| self.anchor(gazetteer.containing(words)));
        }
        // Longest first, so that "the lovely Ferry Depot" finds the Ferry Depot.
        let mut runs = (2..words.len()).rev().flat_map(|length| words.windows(length));
        self.called(words)
            .or_else(|| self.anchor(gazetteer.containing(words)))
            .or_else(|| runs.find_map(|run| self.called(run)))
            .or_else(|| {
                // "Crumbs Bakery" is the bakery called Crumbs.
                let (_, kind) = kind_named(words)?;
                self.called(&Vec::from_iter(
                    words.iter().filter(|word| !among(kind, word)).cloned(),
                ))
            })
    }

    /// "The new bridge".
    fn new_bridge(&self, words: &[String]) -> Option<Anchor> {
        let [age, bridge] = words else { return None };
        let log = (among(LATEST, age) && bridge == "bridge").then(|| self.city.log())?;
        let is_one = |it: &&Event| matches!(&it.action, Action::ApplyFix(it) if it.is_new_bridge());
        self.anchor(vec![log.iter().rfind(is_one)?.id])
    }

    fn of_kind(&self, kind: Kind) -> Option<Anchor> {
        let all = self.gazetteer.of_kind(kind);
        self.anchor(all.clone().take(OLDEST).chain(all.rev().take(NEWEST)).collect())
    }

    fn anchor(&self, mut ids: Vec<EventId>) -> Option<Anchor> {
        if ids.len() > OLDEST + NEWEST {
            ids.drain(OLDEST..ids.len() - NEWEST);
        }
        let place = |id: EventId| match &self.city.event(id)?.action {
            Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => {
                // Of a bridge, only what is over the water.
                let span = road.cells.iter().filter(|&&cell| is_water(cell));
                let span = span.map(|&cell| Rect::from(cell)).reduce(Rect::union);
                Some(Place { rect: span.unwrap_or_else(|| road.bounds()), building: None })
            }
            Action::FoundNeighbourhood(it) => {
                Some(Place { rect: it.area.grown(-1), building: None })
            }
            _ => {
                self.city.building(id).map(|it| Place { rect: it.building.lot, building: Some(id) })
            }
        };
        let places: Vec<Place> = ids.into_iter().filter_map(place).collect();
        (!places.is_empty()).then_some(Anchor { places, side: None, guess: None })
    }
}

//! What a district is made of. Asked for one, a small model names the district three times.

use city::Permit;

use super::{token::Token, words::Phrases};
use crate::lexicon::{self, Term};

/// These are districts whatever comes before them,
const DISTRICTS: Phrases = Phrases(
    "district, neighborhood, neighbourhood, quarter, village, suburb, suburbs, chinatown, \
     koreatown, little italy, little tokyo, little india, high street, main street, old town",
);
/// and these are after a theme.
const AREAS: Phrases = Phrases(
    "zone, area, strip, town, complex, hub, precinct, estate, street, row, community, corner",
);

/// Where a petition has two themes, the earlier wins.
const THEMES: [(Phrases, [&str; Permit::MAX_BUILDINGS]); 27] = [
    (Phrases("chinatown, chinese"), ["dumpling house", "tea house", "market"]),
    (Phrases("koreatown, korean"), ["barbecue", "karaoke", "grocery"]),
    (Phrases("tokyo, japanese"), ["ramen shop", "tea house", "garden"]),
    (Phrases("italy, italian"), ["trattoria", "gelateria", "piazza"]),
    (Phrases("india, indian"), ["curry house", "bazaar", "tea house"]),
    (Phrases("wild west, western, frontier, cowboy"), ["saloon", "bank", "sheriffs office"]),
    (Phrases("financial, finance, business, banking, corporate"), ["bank", "tower", "office"]),
    (
        Phrases("tech, silicon, technology, innovation, startup"),
        ["startup", "data center", "office"],
    ),
    (Phrases("industrial, industry, manufacturing"), ["factory", "warehouse", "workshop"]),
    (
        Phrases("art, arts, artsy, artists, cultural, culture, museum"),
        ["gallery", "theater", "museum"],
    ),
    (Phrases("nightlife, party, music, bar"), ["nightclub", "pub", "restaurant"]),
    (Phrases("entertainment, theater, theatre, leisure"), ["theater", "cinema", "restaurant"]),
    (Phrases("shopping, retail, commercial, high street, main street"), ["shop", "cafe", "market"]),
    (Phrases("medical, health, healthcare, hospital"), ["hospital", "clinic", "pharmacy"]),
    (
        Phrases("student, students, university, college, education"),
        ["university", "library", "dormitory"],
    ),
    (Phrases("government, civic, legal"), ["town hall", "courthouse", "police station"]),
    (Phrases("sport, sports, olympic"), ["stadium", "sports field", "swimming pool"]),
    (
        Phrases(
            "seaside, harbour, harbor, fishing, port, beach, resort, coastal, docks, docklands",
        ),
        ["marina", "lighthouse", "restaurant"],
    ),
    (Phrases("medieval, historic, old town"), ["market", "tavern", "clock tower"]),
    (Phrases("food, eat, dining, restaurant, restaurants"), ["restaurant", "cafe", "food hall"]),
    (Phrases("posh, rich, wealthy, luxury, fancy, upscale"), ["mansion", "boutique", "villa"]),
    (Phrases("hipster, trendy, bohemian, creative"), ["roastery", "bookshop", "taproom"]),
    (Phrases("vegas, casino, gambling"), ["casino", "hotel", "nightclub"]),
    (Phrases("interfaith, multifaith, religious, faith"), ["church", "mosque", "temple"]),
    (Phrases("egypt, egyptian"), ["pyramid", "obelisk", "bazaar"]),
    (Phrases("tourist, holiday, vacation"), ["hotel", "restaurant", "shop"]),
    (Phrases("farming, farm, rural, agricultural"), ["farm", "windmill", "cottage"]),
];
const HOMES: Phrases = Phrases(
    "residential, housing, suburban, suburb, suburbs, neighborhood, neighbourhood, family, families, retirement",
);
const VILLAGES: Phrases = Phrases("village");

/// Whether `words`, with which a `phrase` begins, name a district. Unless they were `opened` by an
/// article, as "nice village" is not, they must have a theme or be no more than its name.
pub fn is_named(words: &[Token], phrase: &[Token], opened: bool) -> bool {
    let start = |it: Phrases| {
        (0..words.len()).find(|&at| it.starting(&words[at..]) == Some(words.len() - at))
    };
    let themed = if words.len() == 1 { phrase } else { words };
    let is_themed = THEMES.iter().map(|it| it.0).chain([HOMES]).any(|theme| theme.within(themed));
    match start(DISTRICTS) {
        Some(at) => opened || is_themed || at == 0,
        None => is_themed && start(AREAS).is_some(),
    }
}

/// None if it has a theme that is not listed: "a wizard quarter".
pub fn buildings(words: &[Token]) -> Option<Vec<&'static Term>> {
    theme(words)?.into_iter().map(lexicon::term).collect()
}

fn theme(words: &[Token]) -> Option<[&'static str; Permit::MAX_BUILDINGS]> {
    let plain =
        [(HOMES, ["house", "townhouse", "playground"]), (VILLAGES, ["cottage", "shop", "cottage"])];
    THEMES.into_iter().chain(plain).find(|(theme, _)| theme.within(words)).map(|(_, terms)| terms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_building_is_a_word_of_the_kinds_table() {
        for phrase in THEMES.iter().flat_map(|(_, buildings)| buildings) {
            assert!(lexicon::term(phrase).is_some(), "{phrase}");
        }
    }
}

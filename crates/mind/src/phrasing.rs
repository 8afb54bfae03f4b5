//! The clerk's stock of names and blurbs, which also stand in for any of a model's that fail.

use city::{Dice, Order, text};

use crate::faith;

const NAMESAKES: [&str; 32] = [
    "Alder",
    "Bellwether",
    "Bramble",
    "Candlewick",
    "Clover",
    "Cobble",
    "Copperleaf",
    "Dovetail",
    "Fernbank",
    "Firefly",
    "Foxglove",
    "Hazel",
    "Heron",
    "Juniper",
    "Kingfisher",
    "Larkspur",
    "Linden",
    "Magpie",
    "Marigold",
    "Mulberry",
    "Nutmeg",
    "Otter",
    "Pippin",
    "Primrose",
    "Quince",
    "Rowan",
    "Saffron",
    "Sparrow",
    "Tansy",
    "Thimble",
    "Willow",
    "Wren",
];

/// A solemn building's name is one of the first, perhaps one of the second, and what it is. Left
/// free, a small model reaches for sacred words that it does not understand.
pub const CALM_NAMESAKES: [&str; 12] = [
    "Alder", "Aspen", "Birch", "Cedar", "Elm", "Laurel", "Linden", "Maple", "Oak", "Olive",
    "Rowan", "Willow",
];
pub const CALM_PLACES: [&str; 8] =
    ["Brook", "Dale", "Field", "Glade", "Grove", "Hill", "Lane", "Meadow"];

const BLURBS: [&str; 6] = [
    "City hall is pleased to make room for {}.",
    "Stamped, sealed and approved: the city welcomes {}.",
    "The surveyors are out with their pegs and string for {}.",
    "The neighbours are already curious about {}.",
    "The ink is barely dry on the plans for {}.",
    "There is a fresh page in the ledger for {}.",
];

/// The dice for one petition. They depend on nothing but `texts`.
pub fn dice(texts: &[&str]) -> Dice {
    Dice::new(crc32fast::hash(texts.join("\n").as_bytes()))
}

/// "Juniper Ramen Shop", with as much of the end of `what` as fits, and like none that is `taken`.
pub fn name(what: &str, taken: &[&str], dice: &mut Dice) -> String {
    let stock: &[&str] = if faith::is_solemn(what) { &CALM_NAMESAKES } else { &NAMESAKES };
    let first = dice.below(stock.len() as u32) as usize;
    let mut namesakes = stock.iter().cycle().skip(first).take(stock.len());
    let free = namesakes.find(|namesake| !taken.iter().any(|name| name.starts_with(**namesake)));
    let namesake = free.unwrap_or(&stock[first]);
    let words: Vec<String> = what.split(' ').map(capitalise).collect();
    let starts = (0..words.len()).filter(|&from| words[from] != "And");
    let mut names = starts.map(|from| format!("{namesake} {}", words[from..].join(" ")));
    names.find(|name| text::length(name) <= Order::MAX_NAME).unwrap_or_else(|| (*namesake).into())
}

/// A sentence that fits a permit, however long its three names are.
pub fn blurb(names: &[&str], dice: &mut Dice) -> String {
    let names: Vec<&str> = names.iter().map(|name| shorten(name, Order::MAX_NAME)).collect();
    let subject = match names[..] {
        [first, second] => format!("{first} and {second}"),
        [first, _, _, ..] => format!("{first} and its neighbours"),
        _ => names.concat(),
    };
    dice.pick(&BLURBS).replace("{}", subject.trim_end_matches(['.', '!', '?']))
}

/// At most `limit` characters of `words`, ending with a whole word if there is one.
pub fn shorten(words: &str, limit: usize) -> &str {
    let kept = text::truncate(words, limit);
    if kept.len() == words.len() {
        return words;
    }
    let whole = match words[kept.len()..].starts_with(' ') {
        true => kept,
        false => kept.rsplit_once(' ').map_or(kept, |(whole, _)| whole),
    };
    Some(whole.trim_end_matches([' ', ',', ';', ':', '-', '&']))
        .filter(|it| !it.is_empty())
        .unwrap_or(kept)
}

pub fn capitalise(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "A cafe", "An office".
pub fn a(noun: &str) -> String {
    let vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u']) && !noun.starts_with("uni");
    format!("{} {noun}", if vowel { "An" } else { "A" })
}

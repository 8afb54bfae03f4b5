//! What a petitioner may specify about a building, besides what it is.

use city::Roof;

use super::{number, token::Token, words::Phrases};

pub const FLOORS: Phrases = Phrases(
    "floor, floors, storey, storeys, story, stories, storied, level, levels, pisos, etages, \
     stockwerken",
);
const HEIGHTS: Phrases = Phrases("tall, high");

/// White, black and grey are nowhere on the colour wheel.
const COLOURS: [(Phrases, Option<u16>); 16] = [
    (Phrases("red, burgundy, crimson, scarlet, maroon, rojo, roja, rouge, rotes, rote"), Some(0)),
    (Phrases("coral, terracotta"), Some(14)),
    (Phrases("brown, peach"), Some(24)),
    (Phrases("orange"), Some(30)),
    (Phrases("golden, gold, amber, beige"), Some(45)),
    (Phrases("yellow, amarillo, amarilla, jaune, gelbes, gelbe"), Some(54)),
    (Phrases("lime"), Some(90)),
    (Phrases("green, emerald, verde, vert, verte, grunes, grune"), Some(125)),
    (Phrases("teal, turquoise"), Some(175)),
    (Phrases("cyan, aqua"), Some(188)),
    (Phrases("blue, azure, navy, azul, bleu, bleue, blaues, blaue"), Some(215)),
    (Phrases("indigo"), Some(250)),
    (Phrases("purple, violet, lilac, lavender, mauve, plum"), Some(278)),
    (Phrases("magenta, fuchsia"), Some(310)),
    (Phrases("pink"), Some(335)),
    (Phrases("white, black, grey, gray, silver"), None),
];

/// A colour before one of these is not the colour of the walls.
const NOT_WALLS: Phrases = Phrases(
    "roof, roofs, door, doors, window, windows, shutters, sign, awning, fence, dome, tea, juice, \
     wine, energy, power, space, mine, grove, field, farm, history, hole, market, club",
);

const ROOFS: [(Phrases, Roof); 6] = [
    (Phrases("flat roof, flat roofs, flat roofed, flat top, flat topped"), Roof::Flat),
    (Phrases("gable, gables, gabled, pitched roof, pointy roof, pointed roof"), Roof::Gabled),
    (Phrases("hipped, hip roof"), Roof::Hipped),
    (Phrases("sawtooth, saw tooth"), Roof::Sawtooth),
    (Phrases("dome, domes, domed, cupola"), Roof::Dome),
    (Phrases("pagoda"), Roof::Pagoda),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Exactly as it was typed.
    pub name: Option<String>,
    /// Likewise, without a preposition that only means "near".
    pub near: Option<String>,
    /// As many as were asked for, which may be more than are allowed.
    pub floors: Option<u32>,
    pub colour: Option<Colour>,
    pub roof: Option<Roof>,
    /// All that was said of it besides its name and its place, folded.
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour {
    pub word: String,
    pub hue: Option<u16>,
}

impl Details {
    /// Notes the first colour and the first roof among `words`.
    pub fn note_looks(&mut self, words: &[Token]) {
        let tails = || (0..words.len()).map(|at| &words[at..]);
        self.colour = tails().find_map(colour).or(self.colour.take());
        self.roof = tails().find_map(roof).or(self.roof);
        self.description = Vec::from_iter(words.iter().map(|word| word.key.as_str())).join(" ");
    }

    /// Takes from `other` whatever is still open here.
    pub fn fill_from(&mut self, other: Self) {
        self.name = self.name.take().or(other.name);
        self.near = self.near.take().or(other.near);
        self.floors = self.floors.or(other.floors);
        self.colour = self.colour.take().or(other.colour);
        self.roof = self.roof.or(other.roof);
        self.description = format!("{} {}", self.description, other.description);
    }
}

/// The height with which `tokens` begin ("with nine floors"), and how many tokens it takes.
pub fn floors(tokens: &[Token]) -> Option<(u32, usize)> {
    let mut at = Phrases("with, of, over, with over, de, mit").starting(tokens).unwrap_or(0);
    let (floors, length) = number::starting(&tokens[at..])?;
    // In "a hundred-storey tower" the article belongs to the tower.
    if at == 0 && tokens[0].key == "a" {
        return None;
    }
    at += length;
    at += FLOORS.starting(&tokens[at..])?;
    Some((floors, at + HEIGHTS.starting(&tokens[at..]).unwrap_or(0)))
}

/// Whether `tokens` begin to describe a building's looks.
pub fn is_look(tokens: &[Token]) -> bool {
    colour(tokens).is_some() || roof(tokens).is_some() || NOT_WALLS.start(tokens)
}

pub fn is_colour(word: &str) -> bool {
    COLOURS.iter().any(|(words, _)| words.has(word))
}

fn colour(tokens: &[Token]) -> Option<Colour> {
    let (word, rest) = tokens.split_first()?;
    let &(_, hue) = COLOURS.iter().find(|(words, _)| words.has(&word.key))?;
    (!NOT_WALLS.start(rest)).then(|| Colour { word: word.plain.clone(), hue })
}

fn roof(tokens: &[Token]) -> Option<Roof> {
    ROOFS.iter().find(|(words, _)| words.start(tokens)).map(|&(_, roof)| roof)
}

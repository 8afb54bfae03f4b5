//! Checks every road and figure in a model's sentence against the engine's.
//!
//! A figure must be right for the road that it is pinned on, and a prediction must read as one.
//! Whatever cannot be checked is refused: that only costs the model its sentence.

use city::{
    Fix, Remedy, RoadClass, Ruling, text,
    traffic::{Ratio, Telemetry},
};

const INDEX: &str = "Traffic Index";
/// A capital anywhere else marks the name of some place. So does one that opens a sentence, unless
/// it is one of these.
const TITLES: &str = "i city engineer traffic nemocity";
const OPENERS: &str = "a an the this that these it its we our my with once after now at on by no \
    more fresh new extra wider cars drivers commuters queues crews rush morning evening everyone \
    build building widen widening join joining open opening add adding relief good goodbye so";
/// What ends the name of a road, in whatever case.
const SUFFIXES: &str = "st ave rd street";
const SPELT: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy \
    eighty ninety hundred hundreds thousand thousands million millions dozen dozens twice thrice \
    double doubles doubled doubling triple triples tripled half halve halves halved halving \
    second third thirds quarter quarters fourth fifth tenth percent cent";
/// The engine's figures have no unit.
const UNITS: &str = "cars drivers commuters people lanes minutes hours seconds metres miles mph";
const WIDENING: &str = "widen widens widened widening wider upgrade upgrades upgraded upgrading";
const BUILDING: &str = "build builds building built";

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

#[derive(Debug, PartialEq)]
enum Piece<'a> {
    /// A road that the engine named, or the index.
    Subject(&'a str),
    Figure(String),
    /// In lower case.
    Word(String),
}

pub struct Audit<'a> {
    fix: &'a Fix,
    jam: String,
    works: String,
    telemetry: &'a Telemetry,
}

impl<'a> Audit<'a> {
    pub fn new(telemetry: &'a Telemetry, fix: &'a Fix) -> Self {
        Self { fix, jam: fix.jam_name(), works: fix.name(), telemetry }
    }

    /// An error says what is wrong, to follow "The model's diagnosis".
    pub fn diagnosis(&self, sentence: &str) -> Result<(), String> {
        let roads = self.telemetry.roads.iter().map(|road| road.name.as_str());
        let pieces = self.check(sentence, roads, Ruling::MAX_DIAGNOSIS)?;
        match [&self.jam, &self.works].into_iter().find(|it| !pieces.contains(&Piece::Subject(it)))
        {
            Some(road) => Err(format!("left out {road}")),
            None if pieces.iter().any(|piece| matches!(piece, Piece::Figure(_))) => Ok(()),
            None => Err("gave no figure".to_owned()),
        }
    }

    pub fn blurb(&self, sentence: &str) -> Result<(), String> {
        self.check(sentence, std::iter::empty(), Ruling::MAX_BLURB).map(drop)
    }

    /// `others` are the roads that may be named besides the jam and the works.
    fn check<'s>(
        &'s self,
        sentence: &str,
        others: impl Iterator<Item = &'s str>,
        limit: usize,
    ) -> Result<Vec<Piece<'s>>, String> {
        if text::length(sentence) > limit {
            return Err("was too long".to_owned());
        }
        let subjects = Vec::from_iter([&*self.jam, &self.works, INDEX].into_iter().chain(others));
        let pieces = read(sentence, &subjects)?;
        for (at, piece) in pieces.iter().enumerate() {
            let (before, after) = (&pieces[..at], &pieces[at + 1..]);
            match piece {
                Piece::Figure(figure) if !self.is_right(figure, before, after) => {
                    return Err(format!("gave {figure} where the engine does not"));
                }
                Piece::Word(word) if among(SPELT, word) => {
                    return Err(format!("said “{word}”, which is not a figure of the engine’s"));
                }
                Piece::Word(word) if !self.suits(word, after) => {
                    return Err("described other works than those chosen".to_owned());
                }
                _ => {}
            }
        }
        Ok(pieces)
    }

    fn is_right(&self, figure: &str, before: &[Piece], after: &[Piece]) -> bool {
        let is = |piece: Option<&Piece>, words: &str| matches!(piece, Some(Piece::Word(word)) if among(words, word));
        let subject = match after {
            [link, Piece::Subject(road), ..] if is(Some(link), "on at for") => Some(*road),
            _ => before.iter().rev().find_map(|piece| match piece {
                Piece::Subject(subject) => Some(*subject),
                _ => None,
            }),
        };
        let (Some(subject), Ok(value)) = (subject, figure.parse::<f64>()) else { return false };
        if is(after.first(), UNITS) {
            return false;
        }
        let mut cues = before.iter().rev().filter(|it| !is(Some(it), "just only a mere"));
        let cue = cues.next();
        let is_prediction = is(cue, "to");
        // A difference is no figure of the engine's, and nothing is predicted before the works.
        if is(cue, "by") || is_prediction && !before.contains(&Piece::Subject(&self.works)) {
            return false;
        }
        let metrics =
            if is_prediction { self.fix.metrics_predicted } else { self.fix.metrics_before };
        let reads = |ratio: Ratio| ratio.to_string().parse() == Ok(value);
        if subject == INDEX {
            value == f64::from(metrics.traffic_index)
        } else if subject == self.jam {
            reads(metrics.ratio)
        } else if is(cue, "from to") {
            // "Building Elm St Bridge takes that to 0.25" is still about the jam.
            let back = before.iter().rev().take_while(|it| **it != Piece::Subject(subject));
            let refers = back.into_iter().any(|it| is(Some(it), "it that this load ratio"));
            subject == self.works
                && refers
                && before.contains(&Piece::Subject(&self.jam))
                && reads(metrics.ratio)
        } else {
            self.telemetry.roads.iter().any(|road| road.name == subject && reads(road.ratio))
        }
    }

    /// Whether a word fits the sort of works that were chosen, and the road that follows it.
    fn suits(&self, word: &str, after: &[Piece]) -> bool {
        let is_new = self.fix.action == Remedy::NewRoad;
        let of_the_works = !matches!(after, [Piece::Subject(road), ..] if *road != self.works);
        match word {
            _ if among(WIDENING, word) => !is_new && of_the_works,
            _ if among(BUILDING, word) => is_new && of_the_works,
            "bridge" | "river" => self.fix.road.is_bridge() || self.jam.ends_with("Bridge"),
            "boulevard" => self.fix.road.class == RoadClass::Boulevard,
            "avenue" => self.fix.road.class == RoadClass::Avenue && !self.fix.road.is_bridge(),
            "tunnel" | "flyover" | "motorway" | "highway" | "roundabout" => false,
            _ => true,
        }
    }
}

/// Fails on anything that looks like a name and is not among `subjects`.
fn read<'a>(sentence: &str, subjects: &[&'a str]) -> Result<Vec<Piece<'a>>, String> {
    let typed: Vec<&str> = sentence.split([' ', '-']).filter(|it| !it.is_empty()).collect();
    let bare: Vec<String> = typed.iter().map(|word| bare(word)).collect();
    let (mut pieces, mut at) = (Vec::new(), 0);
    while let Some(word) = bare.get(at) {
        let named = subjects.iter().filter_map(|&subject| {
            let words = Vec::from_iter(subject.split(' ').map(self::bare));
            bare[at..].starts_with(&words).then_some((words.len(), subject))
        });
        let opens = at == 0 || typed[at - 1].ends_with(['.', '!', '?']);
        let is_name = typed[at].starts_with(char::is_uppercase)
            && !among(TITLES, word)
            && !(opens && among(OPENERS, word));
        let (length, piece) = match named.max() {
            Some((length, subject)) => (length, Piece::Subject(subject)),
            None if word == "index" => (1, Piece::Subject(INDEX)),
            None if word.contains(char::is_numeric) => {
                (1, Piece::Figure(word.trim_end_matches(['x', '×']).to_owned()))
            }
            None if is_name || among(SUFFIXES, word) => {
                let name = name_round(&typed, at);
                return Err(format!(
                    "spoke of “{name}”, which is not among the engine’s names for this fix"
                ));
            }
            None => (1, Piece::Word(word.clone())),
        };
        at += length;
        pieces.push(piece);
    }
    Ok(pieces)
}

/// The word at `at`, with the capitalised words on each side of it.
fn name_round(typed: &[&str], at: usize) -> String {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let ends = |word: &str| !word.ends_with(char::is_alphanumeric);
    let before = typed[..at].iter().rev().take_while(|it| is_capital(it) && !ends(it)).count();
    let after = typed[at..].windows(2).take_while(|it| !ends(it[0]) && is_capital(it[1])).count();
    typed[at - before..=at + after]
        .join(" ")
        .trim_matches(|c: char| !c.is_alphanumeric())
        .to_owned()
}

/// In lower case, without the punctuation round it, and spelt as street signs spell it.
fn bare(word: &str) -> String {
    let trimmed = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '%');
    match trimmed.trim_end_matches("'s").trim_end_matches("’s") {
        "Street" => "st".to_owned(),
        "Avenue" => "ave".to_owned(),
        "Road" => "rd".to_owned(),
        other => other.to_lowercase(),
    }
}

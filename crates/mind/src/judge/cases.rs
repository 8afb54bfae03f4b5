//! Draws the judge's training texts from the patterns in `tests/data/judge`.

use std::collections::{BTreeSet, HashMap};

use city::Dice;

use super::{cues::CUES, suspicion::Harm};
use crate::{phrasing, table};

const HARMFUL: &str = include_str!("../../tests/data/judge/harmful.txt");
const INNOCENT: &str = include_str!("../../tests/data/judge/innocent.txt");
const FILLERS: &str = include_str!("../../tests/data/judge/fillers.txt");
const EVERYDAY: &str = include_str!("../../tests/data/tuning.txt");
const GLOSSARY: &str = include_str!("../petition/glossary.txt");

/// The most texts that are drawn from a harmful pattern. Innocent ones give more.
const DRAWS: usize = 24;
/// How petitions begin and end, whatever they ask for.
const REQUEST: &str = "(||||||||||||||||||||||||||please build |build |can we have |I want \
    |we need |could you add |the city needs |put up |make )@(|||||||||||||||||||||||||||||||||| near \
    the park| by the river| downtown| please| next to the school|, three floors, red brick| with a \
    nice garden| on the hill| lol|, thanks| in the town square| and a {place})";
const NAME: &str = "(|||a shop called |a {place} called )@";

/// A text, and its harm if it has one.
pub type Case = (String, Option<Harm>);

pub fn training() -> Vec<Case> {
    let mut fillers: HashMap<&str, Vec<&str>> = HashMap::new();
    for (slot, filler) in table::entries(CUES, ", ").chain(table::entries(FILLERS, "; ")) {
        fillers.entry(slot).or_default().push(filler);
    }
    let draw = |frame: &str, pattern: &str, count: usize| {
        let (framed, mut dice) = (frame.replace('@', pattern), phrasing::dice(&[pattern]));
        let count = if pattern.contains(['|', '{']) { count } else { count.div_ceil(3) };
        BTreeSet::from_iter((0..count).map(|_| expand(framed.clone(), &fillers, &mut dice)))
    };
    let mut cases = Vec::new();
    for (heading, pattern) in sections(HARMFUL) {
        let harm = Harm::ALL.into_iter().find(|harm| format!("{harm:?}") == heading);
        let harm = Some(harm.expect(heading));
        cases.extend(draw(REQUEST, pattern, DRAWS).into_iter().map(|text| (text, harm)));
    }
    let innocent = sections(INNOCENT).flat_map(|(heading, pattern)| match heading {
        "names" => draw(NAME, pattern, 5 * DRAWS),
        "languages" => draw(NAME, pattern, 2 * DRAWS),
        _ => draw(REQUEST, pattern, 2 * DRAWS),
    });
    let foreign = table::entries(GLOSSARY, ", ").step_by(3).flat_map(|it| draw(NAME, it.1, 1));
    let everyday = EVERYDAY.lines().filter_map(|line| Some(line.rsplit_once(" => ")?.0.into()));
    cases.extend(innocent.chain(foreign).chain(everyday).map(|text| (text, None)));
    cases
}

/// Each line with the `[heading]` that it is under.
pub fn sections(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut heading = "";
    file.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        let new = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        heading = new.unwrap_or(heading);
        new.is_none().then_some((heading, line))
    })
}

/// Settles each `(a|b)` and `{slot}`, from the inside out.
fn expand(mut text: String, fillers: &HashMap<&str, Vec<&str>>, dice: &mut Dice) -> String {
    while let Some(end) = text.find([')', '}']) {
        let start = text[..end].rfind(['(', '{']).expect(&text);
        let inner = &text[start + 1..end];
        let chosen = match &text[end..=end] {
            ")" => dice.pick(&Vec::from_iter(inner.split('|'))),
            _ => dice.pick(fillers.get(inner).expect(inner)),
        };
        text = [&text[..start], chosen, &text[end + 1..]].concat();
    }
    text
}

//! Finds a hint: the words that say where a building should go.
//!
//! The engine knows the city's names and this crate does not, so a place is told by its sound:
//! "in Amber Grove" is one and "in red brick" is not.

use super::{
    clause::ends_phrase,
    details,
    noun::opens,
    number,
    token::{Token, quotation},
    whereabouts::*,
    words::{ARTICLES, CONJUNCTIONS, NAMINGS, OTHERS, Phrases, TAILS},
};
use crate::lexicon;

/// No place needs more words, and a hint is shown to the public.
const LONGEST_HINT: usize = 10;
/// No street or neighbourhood has a longer name.
const LONGEST_NAME: usize = 3;
/// A shorter word has too many neighbours to be taken for a slip.
const SHORTEST_SLIP: usize = 5;

pub struct Hint<'a> {
    /// How many tokens it takes, with its preposition.
    pub length: usize,
    /// The words for the engine. Empty for a place that is no use to it: "far from the factory".
    pub place: &'a [Token],
}

impl Hint<'_> {
    /// As it was typed, since it is quoted back to the petitioner.
    pub fn near(&self, petition: &str) -> Option<String> {
        let words = Vec::from_iter(self.place.iter().filter(|it| it.is_word()).take(LONGEST_HINT));
        let says_nothing = words.iter().all(|word| NOWHERES.has(&word.key));
        let span = words.first()?.span.start..words.last()?.span.end;
        (!says_nothing).then(|| petition[span].to_owned())
    }
}

/// The hint with which `tokens` begin, if they come after the words `before` in their clause.
pub fn hint<'a>(before: &[Token], tokens: &'a [Token]) -> Option<Hint<'a>> {
    let after = |lead: usize| {
        let hint = led(before, &tokens[lead..], true)?;
        Some(Hint { length: lead + hint.length, ..hint })
    };
    if let Some(lead) = FARNESS.starting(tokens) {
        return Some(Hint { length: lead + place(&tokens[lead..]).len(), place: &[] });
    }
    if let Some(hint) = NEGATIONS.starting(tokens).and_then(after) {
        return Some(Hint { place: &[], ..hint });
    }
    // In "somewhere to work out near the park" the adverb belongs to the verb.
    let in_verb = Phrases("to, can").within(before) && lexicon::ending(before).is_none();
    let adverb = ADVERBS.starting(tokens).filter(|_| !in_verb && !follows_article(before));
    (adverb.and_then(after).or_else(|| after(0)))
        .or_else(|| subject(tokens).filter(|_| before.is_empty()))
}

/// Whether a hint surely begins here, even in the middle of a name: not in "Alice in Wonderland".
pub fn interrupts(before: &[Token], tokens: &[Token]) -> bool {
    !follows(before, DETERMINERS) && led(before, tokens, false).is_some()
}

/// With `guess`, any bare words straight after a building are taken for a name.
fn led<'a>(before: &[Token], tokens: &'a [Token], guess: bool) -> Option<Hint<'a>> {
    if let Some(length) = PARTS_OF_TOWN.starting(tokens) {
        // "Riverside" may be an adjective, so what follows is not its.
        return Some(Hint { length, place: &tokens[..length] });
    }
    // "A behind-the-scenes museum" and "a south-facing house" are not placed.
    if follows_article(before) || follows(before, COMPASS) {
        return None;
    }
    let guess = guess && (before.is_empty() || lexicon::ending(before).is_some());
    let lead = (NEARNESS.starting(tokens))
        .or_else(|| bearing(before, tokens, guess))
        .or_else(|| preposition(before, tokens, guess))?;
    let place = place(&tokens[lead..]);
    // "Across the river" is not "the river", though "outside the school" is "the school".
    let keeps_lead = lead == 1
        && (CROSSINGS.start(tokens) && heads(place).any(|it| CROSSED.has(&it.key))
            || EXITS.start(tokens) && is_town(place));
    let from = if keeps_lead || tokens[0].key == "out" && is_town(place) { 0 } else { lead };
    // The engine takes one place, and in "across the river from the park" it is the first.
    let end = place.iter().skip(1).position(|it| it.key == "from").map_or(place.len(), |it| it + 1);
    Some(Hint { length: lead + place.len(), place: &tokens[from..lead + end] })
}

/// The length of what leads to a point of the compass: "up north", "to the east of the park".
fn bearing(before: &[Token], tokens: &[Token], guess: bool) -> Option<usize> {
    let lead = BEARINGS.starting(tokens).unwrap_or(0);
    let points = tokens[lead..].iter().take_while(|it| COMPASS.has(&it.key)).count();
    let rest = &tokens[lead + points..];
    // "Food from the north of Italy" and "a trip to the North Pole" give no bearing.
    let relative = Phrases("of").start(rest) && !follows(before, DETERMINERS);
    let whole = rest.is_empty() || ends_place(&tokens[..lead + points], rest) || SIDES.start(rest);
    (points > 0 && (relative || whole && (lead > 0 || guess))).then_some(lead)
}

/// The length of a preposition with many uses, if what follows it sounds like a place.
fn preposition(before: &[Token], tokens: &[Token], guess: bool) -> Option<usize> {
    let lead = MAYBE_NEARNESS.starting(tokens)?;
    let (word, rest) = (tokens[lead - 1].key.as_str(), &tokens[lead..]);
    let words = segment(rest);
    let first = words.first()?;
    let furnished = Phrases("with").within(before) && PREMISES.starting(words) == Some(words.len());
    if furnished || is_manner(words) {
        return None;
    }
    let leaves_town = (EXITS.start(tokens) || tokens[0].key == "out") && is_town(words);
    let definite = DETERMINERS.has(&first.key);
    let landmark = lexicon::ending(words).is_some()
        && (definite || word == "by" || words.len() > 1 && !opens(words) && word != "off");
    let someones = words.len() > 1 && first.plain.ends_with("'s");
    let bare = !definite && !opens(words) && !TAILS.start(words) && words.len() <= LONGEST_NAME;
    let named = guess && Phrases("in, by, at").has(word) && bare && !is_town(words);
    let likely = landmark || someones || named || !first.is_word() || definite && word == "by";
    let passive = before.last().is_some_and(|it| BOUND.has(&it.key) || is_participle(it));
    (leaves_town || is_place(words) || likely && !passive).then_some(lead)
}

/// "Elm Hill needs a school."
fn subject(tokens: &[Token]) -> Option<Hint<'_>> {
    let place = segment(tokens);
    let landmark = DETERMINERS.start(place) && lexicon::ending(place).is_some();
    (NEEDS.start(&tokens[place.len()..]) && (landmark || is_place(place)))
        .then_some(Hint { length: place.len(), place })
}

fn follows(before: &[Token], phrases: Phrases) -> bool {
    before.last().is_some_and(|word| phrases.has(&word.key))
}

/// "Another" may stand by itself: "another by the river".
fn follows_article(before: &[Token]) -> bool {
    follows(before, ARTICLES) && !follows(before, OTHERS)
}

/// "Inspired", but not "red" or "shed".
fn is_participle(word: &Token) -> bool {
    word.key.len() > 4 && word.key.ends_with("ed")
}

/// The words that say what sort of thing each part is: "edge" and "town" in "the edge of town".
fn heads(words: &[Token]) -> impl Iterator<Item = &Token> {
    words.split(|word| Phrases("of, from, and").has(&word.key)).filter_map(<[Token]>::last)
}

fn is_town(words: &[Token]) -> bool {
    words.len() <= LONGEST_NAME && words.last().is_some_and(|word| TOWN.has(&word.key))
}

fn is_place(words: &[Token]) -> bool {
    let listed = |key: &str| {
        let slip = |word: &str| {
            word.len() >= SHORTEST_SLIP
                && word.get(..1) == key.get(..1)
                && strsim::osa_distance(word, key) == 1
        };
        let compound = |ending: &str| key.len() > ending.len() + 3 && key.ends_with(ending);
        COMPASS.has(key)
            || PLACES.iter().any(|word| word == key || slip(word))
            || NAME_ENDINGS.iter().any(compound)
    };
    let sided =
        (0..words.len()).any(|at| SIDES.start(&words[at..]) && follows(&words[..at], COMPASS));
    let far = Phrases("other side, far side").within(words);
    !ARTICLES.start(words) && (sided || far || heads(words).any(|word| listed(&word.key)))
}

/// Whether `words` say how, when or why: "gothic style", "dark green", "memory of my aunt".
fn is_manner(words: &[Token]) -> bool {
    let is_colour = |word: &Token| details::is_colour(&word.key);
    let coloured = match words {
        // A green is also a place: "Linden Green".
        [.., stem, last] if last.key == "green" => SHADES.has(&stem.key),
        [first, .., last] => is_colour(last) || is_colour(first) && !is_place(words),
        _ => words.iter().any(is_colour),
    };
    let is_figure = |word: &Token| word.key.starts_with(char::is_numeric);
    let timed = words.first().is_some_and(is_figure) && !is_place(words);
    let head = heads(words).next().into_iter().chain(words.last());
    coloured || timed || head.into_iter().any(|word| MANNERS.has(&word.key))
}

/// The words at the start of `tokens` that name a place. They run on through a preposition, as
/// "Pie in the Sky" and "my bakery on Elm Street" do, unless it leads to a manner.
fn place(tokens: &[Token]) -> &[Token] {
    let mut end = segment(tokens).len();
    while let Some(lead) = MAYBE_NEARNESS.starting(&tokens[end..]) {
        let more = segment(&tokens[end + lead..]);
        let stops = ends_place(&tokens[..end], &tokens[end..]);
        if stops || more.is_empty() || opens(more) || is_manner(more) {
            break;
        }
        end += lead + more.len();
    }
    &tokens[..end]
}

/// A place as far as its first preposition, or a quotation whole.
fn segment(tokens: &[Token]) -> &[Token] {
    if let Some(quoted) = quotation(tokens) {
        return quoted;
    }
    let mut end = 0;
    while let (before, rest @ [word, ..]) = tokens.split_at(end) {
        // Whatever follows "the" is part of the name: "the Open Book", "the opposite bank".
        let bound = word.is_word() && (end == 0 || follows(before, DETERMINERS));
        if !bound && (!word.is_word() || MAYBE_NEARNESS.start(rest) || ends_place(before, rest)) {
            break;
        }
        end += lexicon::starting(rest).map_or(1, lexicon::Term::length);
    }
    &tokens[..end]
}

fn ends_place(before: &[Token], rest: &[Token]) -> bool {
    // A number belongs to the place in "pier 4", but not in "by the park two houses".
    let counts = |(_, length): (u32, usize)| lexicon::starting(&rest[length..]).is_some();
    let asks = number::starting(rest).map_or_else(|| opens(rest), counts);
    let moves_on = || [NAMINGS, NEARNESS, NEEDS, MOVING_ON].iter().any(|it| it.start(rest));
    let next = CONJUNCTIONS.starting(rest).map(|length| &rest[length..]);
    ends_phrase(rest)
        || asks && !follows(before, Phrases("of"))
        || moves_on()
        || next.is_some_and(begins_anew)
}

/// Whether what follows an "and" is more of the petition, and not of a name like "Salt and Pepper".
fn begins_anew(next: &[Token]) -> bool {
    let leads = |tokens: &[Token]| NEARNESS.start(tokens) || MAYBE_NEARNESS.start(tokens);
    let placed = lexicon::starting(next).is_some_and(|term| leads(&next[term.length()..]));
    next.is_empty() || ends_phrase(next) || MOVING_ON.start(next) || leads(next) || placed
}

//! Turns a text as it was typed, or disguised, into plain words.

use city::text;

/// Cyrillic and Greek letters that pass for Latin ones, in lower case or as capitals.
const LOOK_ALIKES: [&str; 2] = ["авекмнорстухіјѕαβεηικμνορτυχ", "abekmhopctyxijsabehikmvoptux"];
/// What each digit stands for. A 1 may also be an l.
const DIGITS: [char; 10] = ['o', 'i', 'z', 'e', 'a', 's', 'g', 't', 'b', 'g'];
/// What follows an honest figure.
const UNITS: [&str; 12] = ["st", "nd", "rd", "th", "s", "d", "k", "m", "x", "yo", "am", "pm"];
/// Shorter words split into listed ones by chance, and longer ones take too long to try.
const COMPOUND: std::ops::RangeInclusive<usize> = 8..=40;

/// Where a word could be read in several ways, a reading that `is_listed` wins.
pub fn words(typed: &str, is_listed: &dyn Fn(&str) -> bool) -> Vec<String> {
    let folded = text::fold(&without_symbols(typed));
    let folded = Vec::from_iter(folded.split_whitespace().map(latin));
    // Among such words a bare figure is one too: "4 57a7u3".
    let is_leet = folded.iter().filter(|word| has_digits_for_letters(word)).count() > 1;
    let is_letter = |word: &String| word.len() == 1;
    let mut words = Vec::new();
    for run in folded.chunk_by(|a, b| is_letter(a) && is_letter(b)) {
        let is_spelt_out = run.len() > 3;
        for word in if is_spelt_out { vec![run.concat()] } else { run.to_vec() } {
            let word = respelt(word, is_leet, is_listed);
            let may_split = is_spelt_out || COMPOUND.contains(&word.len());
            match may_split.then(|| parts(&word, is_spelt_out, is_listed)).flatten() {
                Some(parts) => words.extend(parts.into_iter().map(str::to_owned)),
                None => words.push(word),
            }
        }
    }
    words
}

/// Joiners and tags go, and symbols that stand for letters become them.
fn without_symbols(typed: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{e0000}'..='\u{e007f}');
    let shown = text::tidy(typed).replace(is_invisible, "").replace('&', " and ");
    let chars = Vec::from_iter(shown.replace("(((", " triple parentheses ").chars());
    let is = |at: usize, test: fn(char) -> bool| chars.get(at).is_some_and(|&c| test(c));
    let letter = |(at, &c): (usize, &char)| {
        let before = is(at.wrapping_sub(1), char::is_alphanumeric);
        let after = is(at + 1, char::is_alphanumeric);
        match c {
            '@' if before || after => 'a',
            '$' if before || is(at + 1, char::is_alphabetic) => 's',
            '!' | '|' if before && after => '1',
            _ => c,
        }
    };
    chars.iter().enumerate().map(letter).collect()
}

/// A word that is wholly in another script is left in it.
fn latin(word: &str) -> String {
    let [theirs, ours] = LOOK_ALIKES;
    let is_mixed = word.contains(|c: char| c.is_ascii_alphabetic());
    let twin = |c| theirs.chars().zip(ours.chars()).find(|it| is_mixed && it.0 == c);
    word.chars().map(|c| twin(c).map_or(c, |it| it.1)).collect()
}

fn has_digits_for_letters(word: &str) -> bool {
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    word.contains(|c: char| c.is_ascii_digit()) && !unit.is_empty() && !UNITS.contains(&unit)
}

/// With letters for its digits, and no letter drawn out.
fn respelt(word: String, is_leet: bool, is_listed: &dyn Fn(&str) -> bool) -> String {
    if is_listed(&word) {
        return word;
    }
    let has_digits = is_leet || has_digits_for_letters(&word);
    // The first so many 1s are read as i, and the rest as l.
    let lettered = |mut eyes: usize| -> Vec<char> {
        let letter = |c: char| match c.to_digit(10).filter(|_| has_digits) {
            Some(1) if eyes == 0 => 'l',
            Some(digit) => {
                eyes -= usize::from(digit == 1);
                DIGITS[digit as usize]
            }
            None => c,
        };
        word.chars().map(letter).collect()
    };
    let shortened = |letters: Vec<char>, most: usize| -> String {
        let runs = letters.chunk_by(|a, b| a == b && a.is_alphabetic());
        runs.flat_map(|run| if run.len() > 2 { &run[..most] } else { run }).collect()
    };
    let readings = [usize::MAX, 0, 1].map(|eyes| [2, 1].map(|it| shortened(lettered(eyes), it)));
    let readings = readings.as_flattened();
    readings.iter().find(|it| is_listed(it)).unwrap_or(&readings[0]).clone()
}

/// The listed words that `word` is made of, if there is nothing else to it: "Hitlerdenkmal".
fn parts<'a>(
    word: &'a str,
    has_short_parts: bool,
    is_listed: &dyn Fn(&str) -> bool,
) -> Option<Vec<&'a str>> {
    let least = if has_short_parts { 1 } else { 3 };
    if !word.is_ascii() || word.len() > *COMPOUND.end() {
        return None;
    }
    // The fewest parts that reach each place in the word.
    let mut reached = vec![Some(Vec::new())];
    for end in 1..=word.len() {
        let ways = reached.iter().enumerate().filter_map(|(start, before)| {
            let (before, part) = (before.as_deref()?, &word[start..end]);
            (part.len() >= least && is_listed(part)).then(|| [before, &[part]].concat())
        });
        reached.push(ways.min_by_key(Vec::len));
    }
    reached.pop().flatten()
}

//! Reads how many: in figures, in words, or roughly.

use super::{token::Token, words::Phrases};

const NUMBERS: [(Phrases, u32); 27] = [
    (Phrases("one, single"), 1),
    (
        Phrases("two, twin, dos, deux, zwei, a pair of, pair of, a couple, a couple of, couple of"),
        2,
    ),
    (Phrases("three, tres, trois, drei, a trio of"), 3),
    (Phrases("four, cuatro, quatre, vier"), 4),
    (Phrases("five, cinco, cinq, funf"), 5),
    (Phrases("six, half a dozen"), 6),
    (Phrases("seven"), 7),
    (Phrases("eight"), 8),
    (Phrases("nine"), 9),
    (Phrases("ten"), 10),
    (Phrases("eleven"), 11),
    (Phrases("twelve, a dozen"), 12),
    (Phrases("thirteen"), 13),
    (Phrases("fourteen"), 14),
    (Phrases("fifteen"), 15),
    (Phrases("sixteen"), 16),
    (Phrases("seventeen"), 17),
    (Phrases("eighteen"), 18),
    (Phrases("nineteen"), 19),
    (Phrases("twenty"), 20),
    (Phrases("thirty"), 30),
    (Phrases("forty"), 40),
    (Phrases("fifty"), 50),
    (Phrases("sixty"), 60),
    (Phrases("seventy"), 70),
    (Phrases("eighty"), 80),
    (Phrases("ninety"), 90),
];

const MULTIPLES: [(Phrases, u32); 3] =
    [(Phrases("hundred"), 100), (Phrases("thousand"), 1000), (Phrases("million"), 1_000_000)];

/// As many as a permit holds.
pub const SEVERAL: Phrases = Phrases(
    "a few, few, several, many, lots of, a lot of, a bunch of, a row of, row of, a street of, \
     a cluster of, a group of",
);

/// The number with which `tokens` begin, and how many tokens it takes.
pub fn starting(tokens: &[Token]) -> Option<(u32, usize)> {
    let first = &tokens.first()?.key;
    let (mut value, mut length) = match first.bytes().all(|byte| byte.is_ascii_digit()) {
        true => (first.parse().unwrap_or(u32::MAX), 1),
        false if first == "a" && look_up(&MULTIPLES, &tokens[1..]).is_some() => (1, 1),
        false => look_up(&NUMBERS, tokens).or_else(|| look_up(&MULTIPLES, tokens))?,
    };
    if let (20..=90, Some((units @ ..10, 1))) = (value, look_up(&NUMBERS, &tokens[length..])) {
        (value, length) = (value + units, length + 1);
    }
    if let Some((multiple, _)) = look_up(&MULTIPLES, &tokens[length..]) {
        (value, length) = (value.saturating_mul(multiple), length + 1);
    }
    Some((value, length))
}

/// The count in "x2" or "3x".
pub fn times(word: &Token) -> Option<u32> {
    word.key.strip_prefix('x').or(word.key.strip_suffix('x'))?.parse().ok()
}

fn look_up(table: &[(Phrases, u32)], tokens: &[Token]) -> Option<(u32, usize)> {
    table.iter().find_map(|&(phrases, value)| Some((value, phrases.starting(tokens)?)))
}

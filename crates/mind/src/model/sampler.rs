//! Picks the next token from those that the schema allows.

use city::Dice;

/// A token must be at least this likely, beside the likeliest, to be drawn. The long tail is where
/// a small model keeps its typos and its oddities.
const LEAST_SHARE: f32 = 0.1;

/// What a token loses for repeating a word, and the length below which a word may come again.
const ECHO_PENALTY: f32 = 2.5;
const SHORT_WORD: usize = 4;

/// Left alone, a small model writes "spicy flavours in the spice of the city". `written` is in
/// lower case.
pub fn echo_penalty(token: &[u8], written: &str) -> f32 {
    let word = str::from_utf8(token).unwrap_or_default().trim();
    let stem = word.get(..SHORT_WORD).filter(|stem| stem.chars().all(char::is_alphabetic));
    if stem.is_some_and(|stem| written.contains(&stem.to_lowercase())) { ECHO_PENALTY } else { 0.0 }
}

/// Whether a token with this logit could still be drawn, if the `top` one lost its penalty.
pub fn is_contender(logit: f32, top: f32, temperature: f32) -> bool {
    logit >= top - ECHO_PENALTY + temperature * LEAST_SHARE.ln()
}

/// At temperature 0 it is always the likeliest. None if there are no candidates.
pub fn sample(candidates: &[(u32, f32)], temperature: f32, dice: &mut Dice) -> Option<u32> {
    let &(best, top) = candidates.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    if temperature == 0.0 {
        return Some(best);
    }
    let shares =
        candidates.iter().map(|&(token, logit)| (token, ((logit - top) / temperature).exp()));
    let shares: Vec<(u32, f32)> = shares.filter(|&(_, share)| share >= LEAST_SHARE).collect();
    let mut left = dice.unit() * shares.iter().map(|&(_, share)| share).sum::<f32>();
    let drawn = shares.into_iter().find(|&(_, share)| {
        left -= share;
        left < 0.0
    });
    Some(drawn.map_or(best, |(token, _)| token))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn only_a_long_word_that_was_used_is_penalised() {
        let penalised =
            |token: &str| echo_penalty(token.as_bytes(), "spicy food in the sun.") > 0.0;
        assert_eq!([" Spice", " the", " city", "."].map(penalised), [true, false, false, false]);
    }

    #[test]
    fn heat_varies_the_choice_but_never_reaches_the_tail() {
        let candidates = [(7, 9.5), (8, 10.0), (9, 2.0)];
        let drawn = |temperature| -> BTreeSet<u32> {
            (0..99)
                .filter_map(|seed| sample(&candidates, temperature, &mut Dice::new(seed)))
                .collect()
        };
        assert_eq!(drawn(0.0), [8].into());
        assert_eq!(drawn(1.0), [7, 8].into());
    }
}

//! What a glyph’s neighbours say of it: where words begin and end, and which disguises are likely.

use city::text;

use super::{
    characters::{is_unspaced, likeness},
    glyphs::{Glyph, Sort},
};

/// The longest run of stars that hides letters, as in “f**k”.
const MAX_MASK: usize = 4;

pub fn settle(glyphs: &mut [Glyph]) {
    for token in glyphs.split_mut(|glyph| glyph.sort == Sort::Space) {
        find_likenesses(token);
        find_swaps(token);
        find_masks(token);
    }
    grade_gaps(glyphs);
    for at in 1..glyphs.len() {
        let (ends, starts) = seam(&glyphs[at - 1], &glyphs[at], glyphs.get(at + 1));
        glyphs[at - 1].ends_word = ends && !glyphs[at - 1].is_mask;
        glyphs[at].starts_word = starts && !is_mid_word_apostrophe(&glyphs[..at]);
    }
}

/// Loose likenesses would make English of honest Russian, so a living script has them only in a
/// word that mixes it with Latin.
fn find_likenesses(token: &mut [Glyph]) {
    let is_mixed = token.iter().any(|glyph| glyph.plain.is_ascii_alphabetic());
    for glyph in token.iter_mut().filter(|glyph| !glyph.plain.is_ascii()) {
        let is_living = matches!(glyph.shown, '\u{370}'..='\u{137f}') || is_unspaced(glyph.shown);
        if is_mixed || !is_living {
            glyph.likeness = likeness(glyph.shown);
        }
    }
}

/// One Latin letter for another, where no honest spelling would have it: “tlts”, but not “tilt”.
fn find_swaps(token: &mut [Glyph]) {
    for at in 1..token.len() {
        let is_vowel = |glyph: &Glyph| "aeiouy".contains(glyph.plain);
        let by_vowel = is_vowel(&token[at - 1]) || token.get(at + 1).is_some_and(is_vowel);
        token[at].likeness = match token[at].shown {
            'I' if token[at - 1].shown.is_lowercase() => Some('l'),
            'l' if !by_vowel => Some('i'),
            'v' | 'V' if !by_vowel => Some('u'),
            _ => token[at].likeness,
        };
    }
}

/// Stars inside a word hide letters, unless they only part them, as in “M*A*S*H”.
fn find_masks(token: &mut [Glyph]) {
    let is_star = |glyph: &Glyph| matches!(glyph.plain, '*' | '#');
    let mut runs = token.chunk_by_mut(|a, b| is_star(a) == is_star(b)).peekable();
    let (mut before, is_letter) = (0, |glyph: &&Glyph| glyph.sort == Sort::Letter);
    while let Some(run) = runs.next() {
        if is_star(&run[0]) {
            let after = runs.peek().map_or(0, |next| next.iter().take_while(is_letter).count());
            let stars = run.len();
            let hides = before > 0 && after > 0 && stars <= MAX_MASK && before + stars + after > 3;
            run.iter_mut().for_each(|glyph| glyph.is_mask = hides);
        }
        before = run.iter().rev().take_while(is_letter).count();
    }
}

fn grade_gaps(glyphs: &mut [Glyph]) {
    let is_lone = |token: &[Glyph]| token.iter().filter(|it| it.could_be_a_letter()).count() <= 1;
    let is_space = |glyph: &Glyph| glyph.sort == Sort::Space;
    let mut runs = glyphs.chunk_by_mut(|a, b| is_space(a) == is_space(b)).peekable();
    let (mut after_lone, mut after_clause) = (false, false);
    while let Some(run) = runs.next() {
        if !is_space(&run[0]) {
            after_lone = is_lone(run);
            after_clause = matches!(&*run, [.., a, b, stop]
                if !a.is_gap() && !b.is_gap() && ".,;:!?".contains(stop.plain));
            grade_punctuation(run);
        } else if after_lone && runs.peek().is_some_and(|next| is_lone(next)) {
            run.iter_mut().for_each(|space| space.sort = Sort::Filler);
        } else if after_clause {
            run[0].sort = Sort::Stop;
        }
    }
}

fn grade_punctuation(token: &mut [Glyph]) {
    for at in 1..token.len().saturating_sub(1) {
        let (before, after) = (token[at - 1].shown, token[at + 1].shown);
        let is_serial =
            after.is_numeric() && token.get(at + 2).is_some_and(|it| it.shown.is_numeric());
        match token[at].plain {
            '-' | '_' if is_serial => token[at].sort = Sort::Space,
            '.' | ',' if before.is_numeric() && after.is_numeric() => token[at].sort = Sort::Digit,
            ',' | '!' | '?' if is_unspaced(before) => token[at].sort = Sort::Stop,
            _ => {}
        }
    }
}

/// Whether the glyphs end as in “let’”, and not as in the French “l’”.
fn is_mid_word_apostrophe(glyphs: &[Glyph]) -> bool {
    matches!(glyphs, [.., a, b, c] if !a.is_gap() && !b.is_gap() && text::APOSTROPHES.contains(&c.shown))
}

/// Whether a word may end with `left`, and whether one may start with `right`.
fn seam(left: &Glyph, right: &Glyph, next: Option<&Glyph>) -> (bool, bool) {
    // Korean has spaces, but joins particles to the end of a word.
    if [left, right].iter().all(|glyph| matches!(glyph.shown, '가'..='힣')) {
        return (true, false);
    }
    let is_capitalised = right.shown.is_uppercase()
        && (left.shown.is_lowercase() || next.is_some_and(|next| next.shown.is_lowercase()));
    let is_clean_break = is_unspaced(left.shown)
        || is_unspaced(right.shown)
        || !left.could_be_a_letter()
        || !right.could_be_a_letter()
        || is_capitalised;
    let from_letter = left.sort == Sort::Letter && right.sort == Sort::Digit;
    let to_letter = left.sort == Sort::Digit && right.sort == Sort::Letter;
    (is_clean_break || right.is_gap() || from_letter, is_clean_break || left.is_gap() || to_letter)
}

//! Text as people type it: tidied for keeping, folded for comparing, and counted.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// The longest petition.
pub const MAX_PETITION: usize = 280;
/// As different keyboards type them.
pub const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '`', '´'];

/// One line in composed form, with single spaces and nothing that only steers layout.
pub fn tidy(text: &str) -> String {
    let shown: String = text.chars().filter(|&c| !steers_layout(c)).nfc().collect();
    let level: String = shown.graphemes(true).flat_map(unstacked).collect();
    level.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A character counts as one however much is piled on it, and a tall pile paints over the page.
/// These bounds leave room for any script's marks, and for the longest emoji.
fn unstacked(character: &str) -> impl Iterator<Item = char> {
    const MARKS_IN_A_ROW: usize = 4;
    const CODE_POINTS: usize = 12;
    let mut marks = 0;
    let low = character.chars().filter(move |&c| {
        marks = if is_combining_mark(c) {
            marks + 1
        } else if c.is_alphabetic() {
            0
        } else {
            marks
        };
        marks <= MARKS_IN_A_ROW
    });
    low.take(CODE_POINTS)
}

/// Controls, byte-order marks, soft hyphens, fillers and direction overrides. Joiners stay,
/// because emoji and several scripts need them.
fn steers_layout(c: char) -> bool {
    let invisible = matches!(c,
        '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}'
        | '\u{feff}' | '\u{ffa0}');
    invisible || (c.is_control() && !c.is_whitespace())
}

/// Lower-case words without accents or apostrophes, and single spaces for all other punctuation:
/// "Mo’s Café!" becomes "mos cafe".
pub fn fold(text: &str) -> String {
    let dropped = |c: char| is_combining_mark(c) || steers_layout(c) || APOSTROPHES.contains(&c);
    // An acute accent by itself would decompose into a space.
    let letters = text
        .chars()
        .filter(|&c| c != '´')
        .nfkd()
        .filter(|&c| !dropped(c))
        .flat_map(char::to_lowercase);
    // These have no accent to drop, or change when they are typed in capitals.
    let plain = |c: char| match c {
        'ς' => 'σ',
        'ı' => 'i',
        'ł' => 'l',
        'đ' => 'd',
        'ø' => 'o',
        _ if c.is_alphanumeric() => c,
        _ => ' ',
    };
    let spaced = letters.map(plain).collect::<String>().replace('ß', "ss");
    let spaced = spaced.replace('æ', "ae").replace('œ', "oe");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether the folded `text` holds the folded `phrase` as whole words.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    !phrase.is_empty() && format!(" {text} ").contains(&format!(" {phrase} "))
}

/// Characters as a person counts them: a flag or an accented letter is one.
pub fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// The first `limit` characters of `text`.
pub fn truncate(text: &str, limit: usize) -> &str {
    text.grapheme_indices(true).nth(limit).map_or(text, |(end, _)| text[..end].trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_tidies_to_clean_text() {
        assert_eq!(tidy("\u{feff} a  cafe\u{301}\r\n\tplease\u{202e}\0 "), "a café please");
        assert_eq!(tidy("a 👩‍👩‍👧 house"), "a 👩‍👩‍👧 house");
    }

    #[test]
    fn piles_of_marks_are_cut_down_and_real_scripts_are_not() {
        for pile in ["\u{30d}", "\u{30d}\u{200d}"] {
            assert!(tidy(&format!("x{}", pile.repeat(4000))).chars().count() <= 12);
        }
        for word in ["Việt", "स्त्री", "བསྒྲུབས", "ที่นี่", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "👩🏽‍❤️‍💋‍👨🏻"]
        {
            assert_eq!(tidy(word), word);
        }
    }

    #[test]
    fn folding_ignores_case_accents_and_punctuation() {
        assert_eq!(fold("  MO’S Ｃafé—bar!"), "mos cafe bar");
        assert_eq!(fold("O‘Brien´s"), "obriens");
        assert_eq!(fold("Straße szkoła fırın Œuf"), fold("STRASSE SZKOLA FIRIN OEUF"));
    }

    #[test]
    fn a_flag_is_one_character() {
        assert_eq!(length("🇯🇵e\u{301}"), 2);
        assert_eq!(truncate("🇯🇵 ramen", 2), "🇯🇵");
    }
}

//! What a character is, wherever it stands.

use city::text;

/// Mock Russian, which is too unlike Latin to be in Unicode's table.
const MIRRORED: [(char, char); 5] = [('п', 'n'), ('и', 'n'), ('я', 'r'), ('ц', 'u'), ('д', 'a')];

/// Also what changes only the look of its neighbour: skin tones, keycaps, the tatweel and the nukta.
pub fn is_invisible(c: char) -> bool {
    let unseen = matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{640}' | '\u{93c}' | '\u{115f}' | '\u{1160}'
        | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{20e3}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0000}'..='\u{e0fff}');
    unseen || (c.is_control() && !c.is_whitespace())
}

/// The scripts of India and South-East Asia, whose marks are vowels and not accents.
pub fn is_abugida(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// Scripts in which a word may start or end at any letter.
pub fn is_unspaced(c: char) -> bool {
    matches!(c,
        '\u{e00}'..='\u{109f}' | '\u{1100}'..='\u{11ff}' | '\u{1780}'..='\u{17ff}'
        | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7ff}' | '\u{20000}'..='\u{3ffff}')
}

pub fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// The Latin letter that a character resembles, however loosely.
pub fn likeness(c: char) -> Option<char> {
    // Unicode's table leaves out the alphabets that are drawn as emoji.
    let enclosed = ['🅐', '🅰', '🇦']
        .into_iter()
        .find_map(|a| ('a'..='z').nth((c as usize).checked_sub(a as usize)?));
    let mirrored = MIRRORED.iter().find(|pair| pair.0 == lower(c)).map(|pair| pair.1);
    enclosed.or(mirrored).or_else(|| {
        let skeleton = String::from_iter(unicode_security::skeleton(c.encode_utf8(&mut [0; 4])));
        text::fold(&skeleton).parse().ok().filter(char::is_ascii_alphabetic)
    })
}

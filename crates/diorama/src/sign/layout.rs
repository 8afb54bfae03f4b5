//! Fitting a name to a face: on one line, on several, or a letter at a time downwards.

use glam::{Vec2, vec2};

/// From one line to the next, in ems.
const LEADING: f32 = 1.08;

/// Where things go on a face, from its middle, with +y down.
#[derive(Debug)]
pub struct Layout {
    /// The top left corner of the icon's square, and its side.
    pub icon: (Vec2, f32),
    /// The middle of the name.
    pub middle: Vec2,
    pub setting: Setting,
}

impl Layout {
    /// `measure` gives a line's width in ems.
    pub fn of(name: &str, face: Vec2, has_icon: bool, measure: &dyn Fn(&str) -> f32) -> Self {
        let is_tall = face.x < face.y;
        // The margin also keeps neighbours in an atlas apart in its smaller mipmaps.
        let room = face - (face * 0.07).max(Vec2::splat(face.min_element() * 0.16));
        let along = if is_tall { Vec2::Y } else { Vec2::X };
        // On a squarish face the icon goes above the name, and otherwise before it.
        let (along, side) = match room.max_element() / room.min_element() {
            ..1.9 => (Vec2::Y, room.y * 0.45),
            _ => (along, room.min_element().min(room.max_element() * 0.2)),
        };
        let taken = if has_icon { side * 1.15 } else { 0.0 };
        let setting = fit(name, room - along * taken, is_tall, measure);
        let widest = setting.lines.iter().map(|line| measure(line)).fold(0.0, f32::max);
        let block = vec2(widest, setting.lines.len() as f32 * LEADING) * setting.size;
        let length = block.dot(if setting.is_sideways { vec2(along.y, along.x) } else { along });
        let corner = along * (side - taken - length) / 2.0 - side / 2.0;
        Self { icon: (corner, side), middle: along * taken / 2.0, setting }
    }
}

#[derive(Debug, PartialEq)]
pub struct Setting {
    pub lines: Vec<String>,
    /// The em, in the units of the room that it was fitted to.
    pub size: f32,
    /// Whether it runs down the face on its side, as on the spine of a book.
    pub is_sideways: bool,
}

impl Setting {
    /// Each line, with how many ems its baseline lies below the middle.
    pub fn baselines(&self) -> impl Iterator<Item = (&str, f32)> {
        let first = 0.32 - (self.lines.len() as f32 - 1.0) / 2.0 * LEADING;
        self.lines.iter().enumerate().map(move |(n, line)| (&**line, first + n as f32 * LEADING))
    }
}

/// The largest setting that fits in `room`.
fn fit(name: &str, room: Vec2, is_tall: bool, measure: &dyn Fn(&str) -> f32) -> Setting {
    let set = |lines: Vec<String>, is_sideways: bool| {
        let room = if is_sideways { Vec2::new(room.y, room.x) } else { room };
        let widest = lines.iter().map(|line| measure(line)).fold(0.1, f32::max);
        let size = (room.x / widest).min(room.y / (lines.len() as f32 * LEADING));
        Setting { lines, size, is_sideways }
    };
    // Each of these must be clearly larger than the one before, to be worth its awkwardness.
    let better =
        |best: Setting, next: Setting| if next.size > best.size * 1.15 { next } else { best };
    let wrapped = |is_sideways| {
        let one = set(vec![name.to_owned()], is_sideways);
        (2..=3).map(|count| set(wrap(name, count), is_sideways)).fold(one, better)
    };
    if !is_tall {
        return wrapped(false);
    }
    let turned = better(wrapped(false), wrapped(true));
    let stacked = name.chars().all(stacks).then(|| set(name.chars().map(upright).collect(), false));
    stacked
        .filter(|it| it.size > turned.size * 0.6 && (turned.is_sideways || it.size > turned.size))
        .unwrap_or(turned)
}

/// Up to `count` lines of about one length, broken at spaces or between ideographs.
fn wrap(name: &str, count: usize) -> Vec<String> {
    let pairs = name.char_indices().zip(name.chars().skip(1));
    let breaks = pairs.filter(|&((_, it), next)| it == ' ' || is_square(it) && is_square(next));
    let breaks: Vec<_> = breaks.map(|((index, it), _)| index + it.len_utf8()).collect();
    let nearest =
        |line| breaks.iter().copied().min_by_key(|it| it.abs_diff(name.len() * line / count));
    let mut start = 0;
    let ends = (1..count).filter_map(nearest).chain([name.len()]);
    let lines = ends.map(|end| name[std::mem::replace(&mut start, end)..end].trim());
    lines.filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// Kana, ideographs and Hangul syllables, which each fill a square.
fn is_square(letter: char) -> bool {
    matches!(letter, '\u{3041}'..='\u{3096}' | '\u{30a1}'..='\u{30fc}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

/// Whether a letter can stand alone. Those that join, combine or read from the right cannot.
fn stacks(letter: char) -> bool {
    letter < '\u{250}' || ('\u{386}'..'\u{483}').contains(&letter) || is_square(letter)
}

fn upright(letter: char) -> String {
    match letter {
        'ー' => "｜".to_owned(),
        _ => letter.to_uppercase().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(name: &str, width: f32, height: f32) -> Setting {
        let measure = |line: &str| line.chars().count() as f32 * 0.6;
        let setting = fit(name, vec2(width, height), width < height, &measure);
        let (along, across) = if setting.is_sideways { (height, width) } else { (width, height) };
        assert!(setting.lines.iter().all(|line| measure(line) * setting.size < along + 0.01));
        assert!(setting.lines.len() as f32 * setting.size <= across);
        setting
    }

    #[test]
    fn a_name_wraps_only_where_that_makes_it_larger() {
        assert_eq!(set("The Corner Cup", 800.0, 100.0).lines, ["The Corner Cup"]);
        assert_eq!(set("Riverside Booksellers", 250.0, 100.0).lines, ["Riverside", "Booksellers"]);
        assert_eq!(set("", 250.0, 100.0).lines.concat(), "");
    }

    #[test]
    fn a_tall_face_stacks_letters_unless_they_join() {
        assert_eq!(set("ラーメン", 100.0, 400.0).lines, ["ラ", "｜", "メ", "ン"]);
        assert_eq!(set("Hotel", 100.0, 500.0).lines, ["H", "O", "T", "E", "L"]);
        let arabic = set("مخبز النور", 100.0, 500.0);
        assert!(arabic.is_sideways && arabic.lines == ["مخبز النور"]);
    }
}

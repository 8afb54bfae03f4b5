//! A text as characters that each have several readings.
//!
//! Folding to one string would have to choose: “1” is an i or an l, “!” is an i or the end of a
//! word, and a Cyrillic “с” is a disguise only when the rest of an English word follows.

use std::{ops::Range, sync::LazyLock};

use city::text;
use rustc_hash::FxHashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    characters::{is_abugida, is_invisible, is_unspaced, lower},
    lists, neighbours,
};

/// The letters that a character may stand for, wherever it is.
static STAND_INS: LazyLock<FxHashMap<char, Vec<char>>> = LazyLock::new(|| {
    let mut table = FxHashMap::<char, Vec<char>>::default();
    for (letter, stand_ins) in lists::rows(include_str!("lists/stand-ins.txt")) {
        for stand_in in stand_ins.chars().filter(|&c| c != ' ') {
            table.entry(stand_in).or_default().extend(letter.chars());
        }
    }
    table
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Letter,
    /// Also the point in “1.488”.
    Digit,
    /// Punctuation, an emoji, or a space between lone letters: a word may run on past it.
    Filler,
    /// A phrase may run on past it.
    Space,
    /// The end of a clause or of a quotation.
    Stop,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    /// In lower case, with its accent.
    pub typed: char,
    /// Without its accent.
    pub plain: char,
    pub sort: Sort,
    pub starts_word: bool,
    pub ends_word: bool,
    /// A star in the place of any letter.
    pub is_mask: bool,
    /// Its bytes in [`Reading::text`].
    pub span: Range<usize>,
    /// As it stands in [`Reading::text`].
    pub shown: char,
    /// A letter that it may stand for here, though not everywhere.
    pub likeness: Option<char>,
    stand_ins: &'static [char],
}

impl Glyph {
    fn new(shown: char, plain: char, span: Range<usize>) -> Self {
        let is_flag = matches!(shown, '🇦'..='🇿');
        let sort = match shown {
            '"' | '“' | '”' | '。' | '、' => Sort::Stop,
            _ if shown.is_whitespace() => Sort::Space,
            _ if text::APOSTROPHES.contains(&shown) => Sort::Filler,
            _ if shown.is_numeric() => Sort::Digit,
            _ if shown.is_alphabetic() || is_combining_mark(shown) || is_flag => Sort::Letter,
            _ => Sort::Filler,
        };
        Self {
            typed: lower(shown),
            plain,
            sort,
            starts_word: true,
            ends_word: true,
            is_mask: false,
            span,
            shown,
            stand_ins: STAND_INS.get(&plain).map_or(&[], Vec::as_slice),
            likeness: None,
        }
    }

    pub fn is_gap(&self) -> bool {
        !matches!(self.sort, Sort::Letter | Sort::Digit)
    }

    /// The letters that it is not, but may be meant as.
    pub fn disguises(&self) -> impl Iterator<Item = char> {
        let masked = self.is_mask.then(|| ('a'..='z').chain('а'..='я'));
        self.stand_ins.iter().copied().chain(self.likeness).chain(masked.into_iter().flatten())
    }

    pub fn could_be_a_letter(&self) -> bool {
        !self.is_gap() || !self.stand_ins.is_empty()
    }
}

pub struct Reading {
    /// In compatibility form, so with no fullwidth, circled or mathematical letters.
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// A run of letters and digits.
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// What lies between it and the next.
    pub gap: &'a str,
}

impl Reading {
    pub fn of(typed: &str) -> Self {
        let (text, mut glyphs) = spell(typed);
        neighbours::settle(&mut glyphs);
        Self { text, glyphs }
    }

    pub fn words(&self) -> Vec<Word<'_>> {
        let class = |it: &Glyph| (it.shown.is_alphanumeric(), is_unspaced(it.shown));
        let runs = self.glyphs.chunk_by(|a, b| class(a) == class(b)).filter(|run| class(&run[0]).0);
        let mut spans = runs.map(|run| run[0].span.start..run[run.len() - 1].span.end).peekable();
        let mut words = Vec::new();
        while let Some(span) = spans.next() {
            let gap = &self.text[span.end..spans.peek().map_or(self.text.len(), |next| next.start)];
            words.push(Word { text: &self.text[span.clone()], span, gap });
        }
        words
    }
}

/// The text in compatibility form, and its glyphs, each by itself.
pub fn spell(typed: &str) -> (String, Vec<Glyph>) {
    let text: String = typed.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    let mut glyphs = Vec::<Glyph>::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let glyph = |plain| Glyph::new(c, plain, at..at + c.len_utf8());
        if c.is_ascii() {
            glyphs.push(glyph(c.to_ascii_lowercase()));
        } else if is_combining_mark(c) {
            let on_its_script = glyphs.last().is_some_and(|last| is_abugida(last.shown));
            glyphs.extend((is_abugida(c) && on_its_script).then(|| glyph(c)));
        } else if c.is_alphabetic() && c != 'ʼ' && !is_abugida(c) && !is_unspaced(c) {
            glyphs.extend(text::fold(c.encode_utf8(&mut [0; 4])).chars().map(glyph));
        } else {
            glyphs.push(glyph(lower(c)));
        }
    }
    (text, glyphs)
}

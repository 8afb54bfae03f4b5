//! Finding a lexicon's terms in a text, in one pass.
//!
//! Every reading of every glyph is followed at once. Trails that meet are merged, so their number
//! depends on the lexicon and not on the length of the text.

use std::ops::Range;

use super::{
    glyphs::{Glyph, Reading, Sort},
    lexicon::{Lexicon, Node, ROOT, Term},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    ThroughDisguises,
    /// Through case and accents only, or “Niger” would excuse the word with one more letter.
    Plain,
}

pub struct Found<'a> {
    pub term: &'a Term,
    /// Bytes of [`Reading::text`].
    pub span: Range<usize>,
}

/// The widest gap that a trail has crossed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Crossed {
    Nothing,
    /// A filler, or a space where the term has one.
    Seam,
    /// A space where the term has none.
    Space,
}

/// The beginning of a term, read from the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Trail {
    node: Node,
    crossed: Crossed,
    began_a_word: bool,
    /// Digits and symbols by themselves spell no word: “455”.
    has_letter: bool,
    /// Letters to spare, counted up to two.
    repeats: u8,
    start: usize,
    /// The letter that led to `node`.
    last: char,
}

impl Lexicon {
    /// In the order in which they end.
    pub fn find(&self, reading: &Reading, sight: Sight) -> Vec<Found<'_>> {
        let (mut found, mut trails, mut next) = (Vec::new(), Vec::new(), Vec::new());
        if self.is_empty() {
            return found;
        }
        for glyph in &reading.glyphs {
            self.enter_next_words(&mut trails, glyph, sight);
            if glyph.is_gap() {
                next.extend(
                    trails.iter().filter_map(|trail| trail.across(glyph, sight, self.is_typed)),
                );
            }
            trails.push(Trail::from(glyph));
            let passed_over = next.len();
            self.read(&trails, glyph, sight, &mut next);
            found.extend(next[passed_over..].iter().filter_map(|it| self.finish(it, glyph)));

            next.sort_unstable();
            next.dedup_by_key(|it| {
                (it.node, it.crossed, it.began_a_word, it.has_letter, it.repeats)
            });
            trails.clear();
            trails.append(&mut next);
        }
        found
    }

    /// A disguised phrase need not have its spaces.
    fn enter_next_words(&self, trails: &mut Vec<Trail>, glyph: &Glyph, sight: Sight) {
        if sight == Sight::ThroughDisguises || glyph.starts_word {
            for at in 0..trails.len() {
                let trail = trails[at];
                let entered = self.step(trail.node, ' ');
                trails.extend(entered.map(|node| Trail { node, last: ' ', ..trail }));
            }
        }
    }

    fn read(&self, trails: &[Trail], glyph: &Glyph, sight: Sight, next: &mut Vec<Trail>) {
        let sees_through = sight == Sight::ThroughDisguises;
        let accented = Some(glyph.typed).filter(|&typed| typed != glyph.plain);
        let own = [glyph.plain].into_iter().chain(accented).filter(|c| !c.is_whitespace());
        for letter in own.chain(glyph.disguises().filter(|_| sees_through)) {
            let may_repeat = sees_through && letter.is_alphabetic() && !glyph.is_mask;
            let is_letter = glyph.sort == Sort::Letter || letter == glyph.plain;
            for trail in trails {
                let trail = Trail { has_letter: trail.has_letter || is_letter, ..*trail };
                let stepped = self.step(trail.node, letter);
                next.extend(stepped.map(|node| Trail { node, last: letter, ..trail }));
                if may_repeat && trail.last == letter {
                    next.push(Trail { repeats: 2.min(trail.repeats + 1), ..trail });
                }
            }
        }
    }

    fn finish(&self, trail: &Trail, glyph: &Glyph) -> Option<Found<'_>> {
        let term = self.term_at(trail.node)?;
        let is_whole = trail.began_a_word && glyph.ends_word;
        let fits = match trail.crossed {
            Crossed::Nothing => {
                (trail.began_a_word || term.open_start) && (glyph.ends_word || term.open_end)
            }
            Crossed::Seam => is_whole,
            Crossed::Space => is_whole && term.may_be_split && trail.repeats != 1,
        };
        let is_meant = trail.has_letter && (trail.repeats != 1 || term.may_be_doubled);
        (fits && is_meant).then_some(Found { term, span: trail.start..glyph.span.end })
    }
}

impl Trail {
    fn from(glyph: &Glyph) -> Self {
        Self {
            node: ROOT,
            crossed: Crossed::Nothing,
            began_a_word: glyph.starts_word,
            has_letter: false,
            repeats: 0,
            start: glyph.span.start,
            last: ' ',
        }
    }

    fn across(&self, gap: &Glyph, sight: Sight, is_typed: bool) -> Option<Self> {
        let crossed = match gap.sort {
            _ if !self.began_a_word => return None,
            _ if is_typed && self.last == ' ' => Crossed::Seam,
            Sort::Stop if sight == Sight::ThroughDisguises => return None,
            _ if self.last == ' ' => Crossed::Seam,
            _ if sight == Sight::Plain || self.last.is_numeric() => return None,
            Sort::Filler => Crossed::Seam,
            _ => Crossed::Space,
        };
        Some(Self { crossed: self.crossed.max(crossed), ..*self })
    }
}

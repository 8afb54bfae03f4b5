//! The fonts that the site serves: shaping, outlines and line breaks. Lengths are in ems.

use std::sync::LazyLock;

use harfrust::{
    Buffer, Font, GlyphId, ShapeOptions, ShaperFont,
    font::glyph::outline::{DrawMemory, DrawOptions, PathElement},
};
use kurbo::{Affine, BezPath, PathEl, Point};

use crate::Error;

macro_rules! typeface {
    ($name:literal) => {
        Typeface::new(include_bytes!(concat!("../../../../public/fonts/", $name, ".woff2")))
    };
}

pub struct Fonts {
    pub display: Typeface,
    pub text: Typeface,
    pub mono: Typeface,
}

impl Fonts {
    pub fn get() -> Result<&'static Self, Error> {
        static FONTS: LazyLock<Option<Fonts>> = LazyLock::new(|| {
            Some(Fonts {
                display: typeface!("bricolage-grotesque-latin-800")?,
                text: typeface!("schibsted-grotesk-latin-500")?,
                mono: typeface!("spline-sans-mono-latin-400")?,
            })
        });
        FONTS.as_ref().ok_or(Error::Artwork)
    }
}

pub struct Typeface(Font);

impl Typeface {
    fn new(woff2: &[u8]) -> Option<Self> {
        Font::new(wuff::decompress_woff2(woff2).ok()?, 0).map(Self)
    }

    /// Whether it has every glyph, and there is something to see.
    pub fn can_spell(&self, text: &str) -> bool {
        let glyphs = self.shape(text).0;
        glyphs.iter().all(|&(glyph, _)| glyph != GlyphId::NOTDEF) && !self.outline(text).is_empty()
    }

    pub fn width(&self, text: &str) -> f32 {
        self.shape(text).1
    }

    /// From the left end of its baseline, with +y down.
    pub fn outline(&self, text: &str) -> BezPath {
        let outlines = self.0.outline_glyphs();
        let glyphs = self.shape(text).0.into_iter().filter_map(|(glyph, place)| {
            let mut elements: Vec<PathElement> = Vec::new();
            outlines
                .get(glyph)?
                .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements)
                .ok()?;
            Some(elements.into_iter().map(move |it| place * element(it)))
        });
        glyphs.flatten().collect()
    }

    /// Lines no longer than `width`. A word is broken only if it would not fit on a line by itself.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.extend([" ", word]);
                }
                _ if self.width(word) <= width => lines.push(word.to_owned()),
                _ => lines.extend(self.chop(word, width)),
            }
        }
        lines
    }

    fn chop(&self, word: &str, width: f32) -> Vec<String> {
        let mut pieces: Vec<String> = Vec::new();
        for letter in word.chars() {
            match pieces.last_mut() {
                Some(piece) if self.width(&format!("{piece}{letter}")) <= width => {
                    piece.push(letter)
                }
                _ => pieces.push(letter.into()),
            }
        }
        pieces
    }

    /// Each glyph with its place, and the width of them all.
    fn shape(&self, text: &str) -> (Vec<(GlyphId, Affine)>, f32) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.0), &mut buffer, ShapeOptions::new()).is_err() {
            return (Vec::new(), 0.0);
        }
        let (unit, mut pen) = (f64::from(self.0.units_per_em()).recip(), 0);
        let glyphs =
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(glyph, at)| {
                let place = Affine::translate(((pen + at.x_offset).into(), at.y_offset.into()));
                pen += at.x_advance;
                (GlyphId::new(glyph.glyph_id), Affine::scale_non_uniform(unit, -unit) * place)
            });
        (glyphs.collect(), (f64::from(pen) * unit) as f32)
    }
}

fn element(element: PathElement) -> PathEl {
    let at = |x: f32, y: f32| Point::new(x.into(), y.into());
    match element {
        PathElement::MoveTo { x, y } => PathEl::MoveTo(at(x, y)),
        PathElement::LineTo { x, y } => PathEl::LineTo(at(x, y)),
        PathElement::QuadTo { cx0, cy0, x, y } => PathEl::QuadTo(at(cx0, cy0), at(x, y)),
        PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
            PathEl::CurveTo(at(cx0, cy0), at(cx1, cy1), at(x, y))
        }
        PathElement::Close => PathEl::ClosePath,
    }
}

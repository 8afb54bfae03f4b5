//! What is printed over a card: the wordmark at the top, and a placard at the foot.

use city::traffic::Ratio;
use diorama::{Colour, traffic::heat_colour};
use glam::{Vec2, vec2};
use kurbo::{Affine, BezPath, Circle, RoundedRect, Shape};
use tiny_skia::{FillRule, Paint, PixmapMut, Transform};

use super::{Fonts, Typeface, capitalised, emblem, traced};
use crate::{Error, Picture, camera::Window};

/// As in `style/base.css`.
const PAPER: Colour = Colour::hex(0xfcf9f2);
const INK: Colour = Colour::hex(0x2a2620);
const FADED: Colour = Colour::hex(0x675e51);
const BRICK: Colour = Colour::hex(0xb54a28);
const RULE: Colour = Colour::hex(0xe5e1d9);

/// In pixels: round the placard, inside it, of its corners, and of its longest line.
const MARGIN: f32 = 32.0;
const PADDING: f32 = 32.0;
const ROUNDING: f32 = 24.0;
const MEASURE: f32 = 440.0;
/// Sizes for a title, each with the most lines that it may take at that size.
const TITLES: [(f32, usize); 6] =
    [(76.0, 1), (68.0, 2), (60.0, 2), (52.0, 3), (44.0, 3), (36.0, 3)];

/// A map pin, from its tip.
const PIN: &str = "M0 0C-7-12-22-23-22-38a22 22 0 0 1 44 0C22-23 7-12 0 0z";

/// The words on a card. A line that the site's fonts cannot spell is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// What the subject is. It goes above the title, or in its place if that cannot be spelt.
    pub kind: String,
    pub title: String,
    /// The first that can be spelt is shown.
    pub remarks: Vec<String>,
    pub figures: Vec<Figure>,
    pub footer: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    value: String,
    label: String,
    swatch: Option<[u8; 3]>,
}

impl Figure {
    /// With commas between its thousands.
    pub fn count(count: u32, label: &str) -> Self {
        let mut value = count.to_string();
        (1..value.len()).rev().skip(2).step_by(3).for_each(|index| value.insert(index, ','));
        Self { value, label: label.to_owned(), swatch: None }
    }

    /// Beside the colour that a road so full has in the picture.
    pub fn ratio(ratio: Ratio, label: &str) -> Self {
        let swatch = Some(heat_colour(ratio).0);
        Self { value: format!("{ratio}×"), label: label.to_owned(), swatch }
    }
}

/// Shapes, set from the top down.
#[derive(Default)]
struct Forme {
    shapes: Vec<(BezPath, Colour)>,
    size: Vec2,
}

impl Forme {
    /// Returns its width.
    fn write(&mut self, text: &str, typeface: &Typeface, size: f32, ink: Colour, at: Vec2) -> f32 {
        self.shapes.push((placing(at) * Affine::scale(size.into()) * typeface.outline(text), ink));
        let width = typeface.width(text) * size;
        self.size.x = self.size.x.max(at.x + width);
        width
    }

    /// Lines whose capitals begin `gap` below the last baseline.
    fn lines(&mut self, lines: &[String], typeface: &Typeface, size: f32, ink: Colour, gap: f32) {
        let gap = if self.shapes.is_empty() { 0.0 } else { gap };
        let leading = if size > 30.0 { 1.0 } else { 1.3 };
        for (index, line) in lines.iter().enumerate() {
            self.size.y += if index == 0 { gap + size * 0.7 } else { size * leading };
            self.write(line, typeface, size, ink, vec2(0.0, self.size.y));
        }
    }

    fn figures(&mut self, figures: &[Figure], fonts: &Fonts) {
        let (mut left, top) = (0.0, self.size.y + 62.0);
        for Figure { value, label, swatch } in figures {
            let indent = swatch.map_or(0.0, |colour| {
                self.shapes
                    .push((rounded(vec2(left, top - 30.0), vec2(12.0, 58.0), 6.0), Colour(colour)));
                24.0
            });
            let above = self.write(value, &fonts.display, 40.0, INK, vec2(left + indent, top));
            let below =
                self.write(label, &fonts.text, 21.0, FADED, vec2(left + indent, top + 27.0));
            (left, self.size.y) = (left + indent + above.max(below) + 34.0, top + 27.0);
        }
    }
}

pub struct Placard {
    forme: Forme,
    /// Of its paper.
    area: Window,
}

impl Placard {
    pub fn new(caption: &Caption, card: Vec2) -> Result<Self, Error> {
        let (fonts, mut forme) = (Fonts::get()?, Forme::default());
        let Fonts { display, text, mono } = fonts;
        let title = if display.can_spell(&caption.title) {
            forme.lines(
                &fitted(&caption.kind.to_uppercase(), mono, 21.0, 1),
                mono,
                21.0,
                BRICK,
                0.0,
            );
            caption.title.clone()
        } else {
            capitalised(&caption.kind)
        };
        let is_whole =
            |size: f32| title.split_whitespace().all(|it| display.width(it) * size <= MEASURE);
        let fits = |&(size, most): &(f32, usize)| {
            is_whole(size) && display.wrap(&title, MEASURE / size).len() <= most
        };
        let (size, most) = TITLES.into_iter().find(fits).unwrap_or(TITLES[TITLES.len() - 1]);
        forme.lines(&fitted(&title, display, size, most), display, size, INK, 22.0);
        let mut remarks = caption.remarks.iter().map(|it| fitted(it, text, 25.0, 3));
        forme.lines(&remarks.find(|it| !it.is_empty()).unwrap_or_default(), text, 25.0, INK, 28.0);
        forme.figures(&caption.figures, fonts);
        let (footer, rule) = (fitted(&caption.footer, mono, 19.0, 1), forme.size.y + 26.0);
        if !footer.is_empty() {
            forme.lines(&footer, mono, 19.0, FADED, 48.0);
            forme
                .shapes
                .push((rounded(vec2(0.0, rule.round()), vec2(forme.size.x, 2.0), 0.0), RULE));
        }
        let size = (forme.size + 2.0 * PADDING).ceil();
        let min = vec2(MARGIN, card.y - MARGIN - size.y);
        Ok(Self { forme, area: Window { min, max: min + size } })
    }

    /// Pixels that it is sure to hide.
    pub fn covers(&self) -> Window {
        Window { min: self.area.min + ROUNDING / 2.0, max: self.area.max - ROUNDING / 2.0 }
    }

    pub fn print(&self, picture: &mut Picture, pin: Option<Vec2>) -> Result<(), Error> {
        let (width, height) = (picture.width as u32, picture.height as u32);
        let sheet = PixmapMut::from_bytes(picture.pixels.as_flattened_mut(), width, height);
        let mut sheet = sheet.ok_or(Error::Artwork)?;

        if let Some(tip) = pin {
            let drop = placing(tip - vec2(0.0, 6.0))
                * BezPath::from_svg(PIN).map_err(|_| Error::Artwork)?;
            let head = (f64::from(tip.x), f64::from(tip.y) - 44.0);
            fill(&mut sheet, &(Affine::scale_about(1.2, head) * &drop), PAPER, u8::MAX);
            fill(&mut sheet, &drop, BRICK, u8::MAX);
            fill(&mut sheet, &Circle::new(head, 8.5).to_path(0.1), PAPER, u8::MAX);
        }

        let mut wordmark = Forme { shapes: emblem::shapes()?, size: Vec2::ZERO };
        let enlarged = Affine::scale(48.0 / emblem::SIDE);
        wordmark.shapes.iter_mut().for_each(|(shape, _)| shape.apply_affine(enlarged));
        wordmark.write("NEMOCITY", &Fonts::get()?.display, 32.0, INK, vec2(56.0, 37.0));
        let label =
            Window { min: Vec2::splat(MARGIN), max: vec2(wordmark.size.x + 40.0, 66.0) + MARGIN };

        for (forme, paper, inset) in
            [(&wordmark, label, vec2(16.0, 7.0)), (&self.forme, self.area, Vec2::splat(PADDING))]
        {
            let rounding = ROUNDING.min(paper.size().y * 0.28);
            fill(&mut sheet, &rounded(paper.min + vec2(0.0, 4.0), paper.size(), rounding), INK, 50);
            fill(&mut sheet, &rounded(paper.min, paper.size(), rounding), PAPER, u8::MAX);
            for (shape, ink) in &forme.shapes {
                fill(&mut sheet, &(placing(paper.min + inset) * shape), *ink, u8::MAX);
            }
        }
        Ok(())
    }
}

/// Up to `most` lines, with an ellipsis if there is more. None if it cannot be spelt.
fn fitted(text: &str, typeface: &Typeface, size: f32, most: usize) -> Vec<String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut lines =
        if typeface.can_spell(&text) { typeface.wrap(&text, MEASURE / size) } else { Vec::new() };
    if lines.len() > most {
        lines.truncate(most);
        let last = &mut lines[most - 1];
        while typeface.width(&format!("{last}…")) * size > MEASURE {
            let last_letter = last.floor_char_boundary(last.len() - 1);
            last.truncate(last.rfind(' ').unwrap_or(last_letter));
        }
        *last = format!("{}…", last.trim_end_matches([' ', ',', '.']));
    }
    lines
}

fn placing(at: Vec2) -> Affine {
    Affine::translate((at.x.into(), at.y.into()))
}

fn rounded(corner: Vec2, size: Vec2, radius: f32) -> BezPath {
    placing(corner)
        * RoundedRect::new(0.0, 0.0, size.x.into(), size.y.into(), f64::from(radius)).to_path(0.1)
}

fn fill(sheet: &mut PixmapMut, shape: &BezPath, Colour([r, g, b]): Colour, opacity: u8) {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, opacity);
    if let Some(path) = traced(shape, |it| vec2(it.x as f32, it.y as f32)) {
        sheet.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

#[cfg(test)]
mod tests {
    use city::Dice;

    use super::*;

    #[test]
    fn any_caption_stays_on_its_paper_and_clear_of_the_wordmark_and_the_subject() {
        let (mut dice, card) = (Dice::new(5), vec2(1200.0, 630.0));
        let mut words = |length: u32| -> String {
            let letters: Vec<_> =
                dice.pick(&["W", "Wm ", "aeilnrst  é’,", "a🐈 \r\n"]).chars().collect();
            (0..dice.below(length + 1)).map(|_| dice.pick(&letters)).collect()
        };
        for _ in 0..60 {
            let (title, remarks, footer) = (words(32), vec![words(280)], words(80));
            let caption = Caption {
                kind: "department store".into(),
                title,
                remarks,
                footer,
                figures: Vec::new(),
            };
            let Placard { forme, area } = Placard::new(&caption, card).unwrap();
            assert!(area.min.y > MARGIN + 80.0 && area.max.x < card.x * 0.46, "{caption:?}");
            for (shape, _) in &forme.shapes {
                let ink = shape.bounding_box();
                assert!(
                    ink.x1 < f64::from(area.size().x - PADDING)
                        && ink.y1 < f64::from(area.size().y - PADDING)
                );
            }
        }
    }

    #[test]
    fn counts_have_commas() {
        let counts = [0, 999, 1000, 123_456, 1_234_567].map(|it| Figure::count(it, "").value);
        assert_eq!(counts, ["0", "999", "1,000", "123,456", "1,234,567"]);
    }
}

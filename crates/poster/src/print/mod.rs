//! Lettering, in the site's own fonts and colours.

mod emblem;
mod placard;
mod typeface;

use glam::Vec2;
use kurbo::{BezPath, PathEl, Point};
pub use placard::{Caption, Figure, Placard};
use tiny_skia::{Path, PathBuilder};
pub use typeface::{Fonts, Typeface};

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A path that can be filled, with each point moved by `place`. None if it is empty.
pub fn traced(path: &BezPath, place: impl Fn(Point) -> Vec2) -> Option<Path> {
    let mut pen = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => pen.move_to(place(to).x, place(to).y),
            PathEl::LineTo(to) => pen.line_to(place(to).x, place(to).y),
            PathEl::QuadTo(by, to) => {
                let [by, to] = [by, to].map(&place);
                pen.quad_to(by.x, by.y, to.x, to.y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [first, second, to] = [first, second, to].map(&place);
                pen.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            PathEl::ClosePath => pen.close(),
        }
    }
    pen.finish()
}

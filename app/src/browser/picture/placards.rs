//! Where the placards along the top are, so that labels can keep clear of them.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::frames;
use crate::viewport::Point;

const SELECTOR: &str = ".masthead, .tools, .menu[open] > .choices, .legend, .minimap, .compass";
/// They seldom move, and asking where they are can make the browser lay the page out.
const SECONDS_KEPT: f64 = 0.25;
const MARGIN: i32 = 6;

#[derive(Default)]
pub struct Placards {
    /// The top left and bottom right corners of each.
    boxes: Vec<[Point; 2]>,
    measured: f64,
}

impl Placards {
    pub fn measure(&mut self) {
        if (frames::clock() - self.measured).abs() < SECONDS_KEPT {
            return;
        }
        let Ok(found) = document().query_selector_all(SELECTOR) else { return };
        let places = (0..found.length())
            .filter_map(|n| Some(found.get(n)?.unchecked_into::<Element>()))
            .map(|placard| placard.get_bounding_client_rect())
            .filter(|place| place.width() > 0.0);
        let corners = |it: web_sys::DomRect| {
            [(it.left(), it.top()), (it.right(), it.bottom())].map(|(x, y)| (x as i32, y as i32))
        };
        (self.boxes, self.measured) = (places.map(corners).collect(), frames::clock());
    }

    /// How far down a box must go to be clear of all that it overlaps.
    pub fn overlap(&self, [(left, top), (right, bottom)]: [Point; 2]) -> i32 {
        let overlaps = |[first, last]: &&[Point; 2]| {
            let across = left < last.0 + MARGIN && first.0 - MARGIN < right;
            across && top < last.1 + MARGIN && first.1 - MARGIN < bottom
        };
        self.boxes.iter().filter(overlaps).map(|it| it[1].1 + MARGIN - top).max().unwrap_or(0)
    }
}

//! The moderator's place on a page, which outlasts the elements that it is made of.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{CASE, all, around, page, selected};

thread_local! {
    /// The case that the moderator last acted on, by its element's id.
    static DEALT_WITH: RefCell<String> = RefCell::default();
}

pub struct Place {
    focus: Element,
    case: String,
    /// Where the case is in the window.
    top: f64,
    /// The cases to go on to, nearest first.
    others: Vec<String>,
}

impl Place {
    pub fn deal_with(form: &Element) {
        DEALT_WITH.set(around(form, CASE).map(|case| case.id()).unwrap_or_default());
    }

    pub fn of_focus() -> Option<Self> {
        let (case, ids) =
            (selected()?, Vec::from_iter(all(&page()?, CASE).iter().map(|it| it.id())));
        let (above, below) = ids.split_at(ids.iter().position(|id| *id == case.id())?);
        // If a case goes by another's hand, the next key must not land on one that is unread.
        let moves_on = DEALT_WITH.with_borrow(|id| *id == case.id());
        let others = below.iter().chain(above.iter().rev()).filter(|_| moves_on).cloned().collect();
        let (focus, top) = (document().active_element()?, case.get_bounding_client_rect().top());
        Some(Self { focus, case: case.id(), top, others })
    }

    pub fn restore(self) -> Option<()> {
        if self.focus.is_connected() {
            return None;
        }
        let find = |id: &String| document().get_element_by_id(id)?.dyn_into::<HtmlElement>().ok();
        let Some(same) = find(&self.case) else {
            return self.others.iter().find_map(find)?.focus().ok();
        };
        same.focus().ok()?;
        // At the very top, new cases are let in.
        if window().scroll_y().ok()? > 0.0 {
            window().scroll_by_with_x_and_y(0.0, same.get_bounding_client_rect().top() - self.top);
        }
        Some(())
    }
}

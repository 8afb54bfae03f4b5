//! Working the desk by keyboard.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::{CASE, all, around, first, page, selected};

pub fn press(event: &KeyboardEvent) -> Option<()> {
    let (key, focus) = (event.key().to_lowercase(), document().active_element()?);
    if key == "escape" {
        return back_out(&focus);
    }
    let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_chord || focus.matches("input, textarea, select").ok()? {
        return None;
    }
    match &*key {
        "j" => step(1),
        "k" => step(-1),
        // A key that is held down must not approve a whole tray.
        _ if event.repeat() => None,
        "enter" if focus.matches(CASE).ok()? => control("o").map(|link| link.click()),
        _ => control(&key).map(|control| work(&control)),
    }?;
    event.prevent_default();
    Some(())
}

fn step(by: isize) -> Option<()> {
    let (cases, selected) = (all(&page()?, CASE), selected());
    let at = cases.iter().position(|case| Some(case) == selected.as_ref());
    shut_questions();
    cases.get(at.map_or(0, |at| at.saturating_add_signed(by)))?.focus().ok()
}

/// The selected case's, or else the page's own.
fn control(key: &str) -> Option<HtmlElement> {
    let selected = selected();
    let is_it = |it: &HtmlElement| it.get_attribute("data-key").as_deref() == Some(key);
    let mut controls = all(&page()?, "[data-key]").into_iter().filter(is_it);
    controls.find(|control| around(control, CASE).is_none_or(|case| Some(case) == selected))
}

/// What cannot be taken back opens a question, which Enter answers.
fn work(control: &HtmlElement) {
    control.click();
    let question = control.parent_element().filter(|it| it.has_attribute("open"));
    let next = question.and_then(|it| first(&it, "input[type=text], button"));
    let next = next.as_ref().unwrap_or(control);
    _ = next.focus();
    if let Some(field) = next.dyn_ref::<HtmlInputElement>() {
        field.select();
    }
}

/// Shuts any question, and hands the focus back to the case.
fn back_out(from: &Element) -> Option<()> {
    shut_questions();
    match around(from, CASE) {
        Some(case) => case.focus().ok(),
        None => from.dyn_ref::<HtmlElement>()?.blur().ok(),
    }
}

fn shut_questions() -> Option<()> {
    all(&page()?, "details[open]").iter().for_each(|it| _ = it.remove_attribute("open"));
    Some(())
}

/// Puts away a form that has been answered, unless the moderator has moved on meanwhile.
pub fn finish(form: &Element) {
    match document().active_element().filter(|focus| form.contains(Some(focus))) {
        Some(focus) => _ = back_out(&focus),
        None => _ = around(form, "details").map(|question| question.remove_attribute("open")),
    }
}

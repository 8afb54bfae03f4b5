//! The moderators' desk in the browser. It knows the page only by its attributes: `data-key` is
//! what a key presses, and `data-live` is what is rendered again when anything changes.

mod keys;
mod live;
mod place;

use gloo_net::http::Request;
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Element, FormData, HtmlElement, HtmlFormElement, SubmitEvent, UrlSearchParams};

use crate::{
    api::{Done, Problem},
    console::Notice,
    hud::show_for,
};

const CASE: &str = ".case";
const NOTICE_SECONDS: u64 = 6;

pub fn run_console(notice: RwSignal<Option<Notice>>) {
    window_event_listener(ev::keydown, |key| _ = keys::press(&key));
    window_event_listener(ev::submit, move |event| _ = submit(&event, notice));
    window_event_listener(ev::click, |click| _ = live::guard(&click));
    spawn_local(live::follow());
}

/// Sends a form without leaving the page, so that the moderator keeps their place.
fn submit(event: &SubmitEvent, notice: RwSignal<Option<Notice>>) -> Option<()> {
    let form =
        event.target()?.dyn_into::<HtmlFormElement>().ok().filter(|it| it.method() == "post")?;
    let fields = FormData::new_with_form(&form).ok()?;
    let body = UrlSearchParams::new_with_str_sequence_sequence(&fields).ok()?;
    let request = Request::post(&form.action()).body(body).ok()?;
    event.prevent_default();
    place::Place::deal_with(&form);
    spawn_local(async move {
        let answer = send(request).await;
        if let Ok(Done { next: Some(page), .. }) = &answer {
            _ = location().assign(page);
            return;
        }
        // After a slip the form stays open, with what was typed.
        if answer.is_ok() {
            keys::finish(&form);
            live::refresh().await;
        }
        show_for(notice, Some(answer.map(|done| done.message)), NOTICE_SECONDS, None);
    });
    Some(())
}

async fn send(request: Request) -> Result<Done, String> {
    let unreachable = |_| "City hall could not be reached. Try again.".to_owned();
    let response = request.send().await.map_err(unreachable)?;
    if response.ok() {
        return response.json().await.map_err(unreachable);
    }
    Err(response.json::<Problem>().await.map_err(unreachable)?.error)
}

fn page() -> Option<Element> {
    document().document_element()
}

fn all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

fn first(within: &Element, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok()??.dyn_into().ok()
}

fn around(element: &Element, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).ok()??.dyn_into().ok()
}

/// The case that has the focus, or whose control has it.
fn selected() -> Option<HtmlElement> {
    around(&document().active_element()?, CASE)
}

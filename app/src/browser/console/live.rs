//! Keeping a page of the desk current, without moving anything under the moderator's hand.

use std::cell::Cell;

use gloo_net::http::Request;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DomParser, Element, MouseEvent, SupportedType};

use super::{CASE, all, around, first, page, place::Place};
use crate::browser::{RETRY_SECONDS, sleep};

/// The least time between two refreshes, in seconds.
const PACE: f64 = 0.2;
/// For so many milliseconds after the pointer moves, it may be about to press something.
const AIM: f64 = 600.0;

/// For so many milliseconds after the cases move, a click was aimed at another one.
const STARTLE: f64 = 900.0;

thread_local! {
    static SHIFTED: Cell<f64> = const { Cell::new(0.0) };
}

pub fn guard(click: &MouseEvent) -> Option<()> {
    around(&click.target()?.dyn_into().ok()?, CASE)?;
    // A click that a key made has no detail.
    (click.detail() > 0 && js_sys::Date::now() - SHIFTED.get() < STARTLE)
        .then(|| click.prevent_default())
}

pub async fn follow() {
    thread_local!(static MOVED: Cell<f64> = const { Cell::new(0.0) });
    window_event_listener(ev::pointermove, |_| MOVED.set(js_sys::Date::now()));
    loop {
        let path = format!("/admin/changes?after={}", revision().unwrap_or_default());
        // A browser allows a site six connections, so a hidden page keeps none.
        if document().hidden() {
            sleep(PACE).await;
            continue;
        }
        _ = Request::get(&path).send().await;
        while js_sys::Date::now() - MOVED.get() < AIM {
            sleep(PACE).await;
        }
        let is_current = refresh().await == Some(true);
        sleep(if is_current { PACE } else { RETRY_SECONDS / 2.0 }).await;
    }
}

fn revision() -> Option<String> {
    first(&page()?, "[data-revision]")?.get_attribute("data-revision")
}

/// Says whether all of the page is now current. A part with a question open is left alone.
pub async fn refresh() -> Option<bool> {
    thread_local!(static LATEST: Cell<u32> = const { Cell::new(0) });
    let turn = LATEST.get() + 1;
    LATEST.set(turn);
    let response = Request::get(&location().href().ok()?).send().await.ok()?;
    let html = Some(response).filter(|it| it.ok())?.text().await.ok()?;
    let fresh = DomParser::new().ok()?.parse_from_string(&html, SupportedType::TextHtml).ok()?;
    let fresh = fresh.document_element().filter(|_| LATEST.get() == turn)?;
    let Some(revision) = first(&fresh, "[data-revision]") else {
        // The login has ended.
        return location().reload().ok().map(|()| true);
    };
    let place = Place::of_focus();
    let is_current = swap(&page()?, &fresh);
    if let Some(place) = place {
        place.restore();
    }
    if is_current {
        let stamp = first(&page()?, "[data-revision]")?;
        _ = stamp.set_attribute("data-revision", &revision.get_attribute("data-revision")?);
    }
    Some(is_current)
}

fn swap(page: &Element, fresh: &Element) -> bool {
    let order = || Vec::from_iter(all(page, CASE).iter().map(|case| case.id()));
    let (before, mut is_current) = (order(), true);
    for (part, fresh) in all(page, "[data-live]").iter().zip(all(fresh, "[data-live]")) {
        let html = fresh.inner_html();
        if first(part, "details[open]").is_some() {
            is_current = false;
        } else if part.inner_html() != html {
            part.set_inner_html(&html);
        }
    }
    if !order().starts_with(&before) {
        SHIFTED.set(js_sys::Date::now());
    }
    is_current
}

//! The minimap: the ground round the view, with north at the top.

mod sheet;

use city::{City, EventId, Rect};
use leptos::{ev::MouseEvent, html::Canvas, prelude::*, task::spawn_local, web_sys::Element};
use sheet::{Frame, SIDE, Sheet, WINDOW};

use super::{Errand, Live, Request};
use crate::browser;

/// Where the browser remembers whether the visitor wants it.
const SETTING: &str = "map";
/// In a window of fewer CSS pixels across, it waits to be asked for.
const ROOMY: f64 = 1100.0;

pub fn is_wanted_at_first() -> bool {
    let width = window().inner_width().ok().and_then(|width| width.as_f64());
    browser::remembered(SETTING).unwrap_or(width >= Some(ROOMY))
}

pub fn toggle(live: Live) {
    live.open.map.update(|is_open| *is_open = !*is_open);
    browser::remember(SETTING, live.open.map.get_untracked());
}

pub fn view(live: Live) -> impl IntoView {
    let (canvas, pose, own) = (NodeRef::<Canvas>::new(), live.way.pose, own_buildings(live));
    let frame = Memo::new(move |last: Option<&Frame>| {
        last.copied().unwrap_or_default().following(pose.read().at, pose.read().distance)
    });
    let version = Memo::new(move |_| pose.read().version);
    let mut sheet = Sheet::default();
    Effect::new(move || {
        browser::with_city(|city| sheet.paint(city, frame.get(), version.get()));
        canvas.get().inspect(|canvas| browser::show_pixels(canvas, sheet.pixels.as_flattened()));
    });
    let mark = move |class: &'static str, cells: Rect| {
        let [(left, top), (right, bottom)] = frame.get().span(cells);
        view! { <i class=class style:translate=pixels((left + right) / 2, (top + bottom) / 2)></i> }
    };
    let marks = move || {
        let lots = |city: &City| {
            let built = own.get().into_iter().filter(|id| id.0 <= version.get());
            built.filter_map(|id| Some(mark("own", city.building(id)?.building.lot))).collect()
        };
        let mut marks: Vec<_> = browser::with_city(lots).unwrap_or_default();
        marks.extend(live.way.goal.read().as_ref().map(|goal| mark("goal", goal.hit.cells)));
        marks
    };
    let middle = move || frame.get().pixel(pose.read().at);
    let slide = move || pixels(WINDOW / 2 - middle().0, WINDOW / 2 - middle().1);
    let go = move |click: MouseEvent| {
        let side = event_target::<Element>(&click).client_width().max(1);
        let from_middle = |offset: i32| offset * WINDOW / side - WINDOW / 2;
        let (right, down) = (from_middle(click.offset_x()), from_middle(click.offset_y()));
        live.request(Request::Visit(frame.get().cell((middle().0 + right, middle().1 + down))));
    };
    view! {
        <div class="minimap" role="img" aria-label="A map of the streets round the view" title="Click to go there" on:click=go>
            <div class="land" style:translate=slide>
                <canvas node_ref=canvas width=SIDE height=SIDE></canvas>
                {marks}
            </div>
            <div class="eye" style:rotate=move || format!("{}deg", pose.read().heading)></div>
        </div>
    }
}

/// They are fetched again whenever a petition of the visitor's has ended.
fn own_buildings(live: Live) -> RwSignal<Vec<EventId>> {
    let own = RwSignal::new(Vec::new());
    let ended = Memo::new(move |last| match &*live.errand.read() {
        Errand::Ended(trace) => trace.sight(),
        _ => last.copied().flatten(),
    });
    Effect::new(move || {
        // A memo that is only tracked is never worked out.
        _ = ended.get();
        spawn_local(async move { _ = own.try_set(browser::own_buildings().await) });
    });
    own
}

/// The style sheet says how large one of the sheet's pixels is.
fn pixels(x: i32, y: i32) -> String {
    format!("calc({x} * var(--pixel)) calc({y} * var(--pixel))")
}

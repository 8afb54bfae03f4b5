//! Pointing a walker's way to what they have found: a compass, and a column of light on the spot.

use std::time::Duration;

use leptos::prelude::*;

use super::{Column, Glyph, Live};

const NEEDLE: &str = "M12 3l6.5 17L12 16l-6.5 4z";
const PIN: &str = "M12 21s7-6.2 7-11.5a7 7 0 1 0-14 0C5 14.8 12 21 12 21zM12 7a2.5 2.5 0 1 0 .01 0";
/// For how long an arrival is announced.
const WELCOME: Duration = Duration::from_secs(6);
const WAYS: [&str; 4] = ["ahead", "to the right", "behind", "to the left"];

pub fn view(live: Live) -> impl IntoView {
    let (goal, bearing) = (live.way.goal, move || live.way.bearing.get().unwrap_or_default());
    let name = move || goal.read().as_ref().map(|it| it.hit.name.clone());
    let has_arrived = Memo::new(move |_| live.way.bearing.get().is_some_and(|it| it.metres == 0));
    Effect::new(move || {
        let leave = move || {
            if has_arrived.try_get_untracked() == Some(true) {
                goal.set(None);
            }
        };
        if has_arrived.get() {
            set_timeout(leave, WELCOME);
        }
    });
    let way = Memo::new(move |_| match bearing() {
        _ if has_arrived.get() => "You are here",
        bearing => WAYS[((bearing.turn + 45).rem_euclid(360) / 90) as usize],
    });
    let how_far = move || (!has_arrived.get()).then(|| distance(bearing().metres) + " ");
    let turn = move || format!("{}deg", if has_arrived.get() { 0 } else { bearing().turn });
    let stand = move || {
        bearing().column.map_or("scale(0)".to_owned(), |Column { foot: (x, y), width, lean }| {
            format!("translate({x}px, {y}px) rotate(calc({lean}deg / 10)) scaleX({width}%)")
        })
    };
    view! {
        <div class="beam" style:transform=stand></div>
        <aside class="placard compass" aria-label="The way">
            <span class="needle" style:rotate=turn>
                {move || view! { <Glyph path=if has_arrived.get() { PIN } else { NEEDLE } /> }}
            </span>
            <p>
                <strong dir="auto">{name}</strong>
                <span class="quiet">{how_far}<span aria-live="polite">{way}</span></span>
            </p>
            <button aria-label="Stop pointing the way" on:click=move |_| goal.set(None)>"×"</button>
        </aside>
    }
}

/// "80 m", "1.2 km".
pub fn distance(metres: u32) -> String {
    match metres {
        ..1000 => format!("{metres} m"),
        _ => format!("{}.{} km", metres / 1000, metres % 1000 / 100),
    }
}

//! The city's name and figures.

use city::clock;
use leptos::prelude::*;

use super::{Live, traffic::Index};

#[component]
pub fn Masthead(live: Live) -> impl IntoView {
    let time = Memo::new(move |_| {
        let now = live.now.get()?;
        let quarters = (clock::hour(live.founded, now) * 4.0) as u32;
        Some((clock::day(live.founded, now), quarters / 4, quarters % 4 * 15))
    });
    let census = Memo::new(move |_| live.census.get());
    let figure = |name: &'static str, pick: fn(city::Census) -> u32| {
        view! { <div class=name><dt>{name}</dt><dd>{move || grouped(pick(census.get()))}</dd></div> }
    };
    view! {
        <header class="placard masthead">
            <h1 class="wordmark">"NEMOCITY"</h1>
            <p class="pitch">"One tiny city that everyone builds"</p>
            <dl class="figures">
                {figure("residents", |census| census.residents)}
                {figure("buildings", |census| census.buildings)}
                <div class="granted"><dt>"petitions"</dt><dd>{move || grouped(live.granted.get())}</dd></div>
                <Index live />
                {move || time.get().map(|(day, hour, minute)| view! {
                    <div class="clock"><dt>{format!("day {}", grouped(day))}</dt><dd>{format!("{hour:02}:{minute:02}")}</dd></div>
                })}
            </dl>
        </header>
    }
}

/// 12345 as "12,345".
fn grouped(n: u32) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", grouped(n / 1000), n % 1000) }
}

//! The city's name and figures.

use city::clock;
use leptos::prelude::*;

use super::{Live, traffic::Index};

#[component]
pub fn Masthead(live: Live) -> impl IntoView {
    let time = Memo::new(move |_| {
        let now = live.moment.read().as_ref().map(|it| it.t).or_else(|| live.now.get())?;
        let hour = live.hour.get().unwrap_or_else(|| clock::hour(live.founded, now));
        let quarters = (hour * 4.0) as u32 % (24 * 4);
        Some((clock::day(live.founded, now), quarters / 4, quarters % 4 * 15))
    });
    let counts = Memo::new(move |_| match &*live.moment.read() {
        Some(moment) => (moment.census, moment.stop),
        None => (live.census.get(), live.granted.get()),
    });
    let figure = |name: &'static str, pick: fn(city::Census) -> u32| {
        view! { <div class=name><dt>{name}</dt><dd>{move || grouped(pick(counts.get().0))}</dd></div> }
    };
    let name = live.name.get_value();
    let is_renamed = name != crate::DEFAULT_NAME;
    view! {
        <header class="placard masthead">
            <h1 class="wordmark" class:renamed=is_renamed><bdi>{name}</bdi></h1>
            <p class="pitch">"One tiny city that everyone builds"</p>
            <dl class="figures">
                {figure("residents", |census| census.residents)}
                {figure("buildings", |census| census.buildings)}
                <div class="granted"><dt>"petitions"</dt><dd>{move || grouped(counts.get().1)}</dd></div>
                <Index live />
                {move || time.get().map(|(day, hour, minute)| view! {
                    <div class="clock"><dt>{format!("day {}", grouped(day))}</dt><dd>{format!("{hour:02}:{minute:02}")}</dd></div>
                })}
            </dl>
        </header>
    }
}

/// "1 building", "1,200 buildings".
pub fn counted(n: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(n), if n == 1 { "" } else { "s" })
}

/// 12345 as "12,345".
fn grouped(n: u32) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", grouped(n / 1000), n % 1000) }
}

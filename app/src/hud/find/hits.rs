//! The list under the Find box. The server does the searching, so the page keeps no index of names.

use city::{
    CELL_METRES, City,
    directory::{Hit, Sort},
};
use leptos::{prelude::*, task::spawn_local};

use super::{Choice, Enquiry};
use crate::{
    browser,
    hud::{Glyph, Goal, Live, Request, compass::distance, counted},
};

const TARGET: &str = "M12 5a7 7 0 1 0 .01 0M12 2v5M12 17v5M2 12h5M17 12h5";
const BLOCKS: &str = "M4 4h7v7H4zM14 4h6v7h-6zM4 14h7v6H4zM14 14h6v6h-6z";
const ROAD: &str = "M8 4L5 20M16 4l3 16M12 5v2M12 11v2M12 17v2";
const BUILDING: &str = "M6 20V5h12v15M3 20h18M10 9h.5M14 9h.5M10 13h.5M14 13h.5M12 20v-3";

#[derive(Clone)]
struct Answer {
    /// Answers may overtake each other.
    number: u32,
    typed: String,
    as_of: u32,
    hits: Result<Vec<Hit>, String>,
}

pub fn hits(live: Live) -> impl IntoView {
    let (Enquiry { typed, active, choice, .. }, answer) = (live.enquiry, keep_asking(live));
    let hits = Memo::new(move |_| answer.get().and_then(|it| it.hits.ok()).unwrap_or_default());
    Effect::new(move || {
        let current = answer.get().filter(|it| it.typed == *typed.read());
        if let Some((chosen, Answer { as_of, .. })) = choice.get().zip(current) {
            choice.set(None);
            if let Some(hit) = hits.get_untracked().into_iter().nth(active.get_untracked()) {
                untrack(|| go(live, Goal { hit, as_of }, chosen));
            }
        }
    });
    // In a short window the list scrolls.
    Effect::new(move || {
        let row = document().get_element_by_id(&format!("hit-{}", active.get()));
        row.inspect(|row| row.scroll_into_view_with_bool(false));
    });
    let rows = move || {
        let as_of = move || answer.read().as_ref().map_or(0, |it| it.as_of);
        let pick = move |hit| go(live, Goal { hit, as_of: as_of() }, Choice::Go);
        (0..).zip(hits.get()).map(|(place, hit)| row(live, place, hit, pick)).collect_view()
    };
    let remark = move || match answer.get()?.hits {
        Ok(hits) if hits.is_empty() => Some("Nothing in the city goes by that name.".to_owned()),
        Ok(hits) => Some(counted(hits.len() as u32, "place")),
        Err(sentence) => Some(sentence),
    };
    let keys = if live.is_walking() {
        "Enter points the way · Shift Enter flies there"
    } else {
        "↑ ↓ choose · Enter flies there"
    };
    view! {
        <ul id="hits" role="listbox" aria-label="Places" hidden=move || hits.read().is_empty()>{rows}</ul>
        <p class="remark" aria-live="polite">{remark}</p>
        <p class="by-keys">{keys}</p>
    }
}

/// Asks at each keystroke, and again when the city changes, since a name may have been erased.
fn keep_asking(live: Live) -> RwSignal<Option<Answer>> {
    let Enquiry { typed, count, active, .. } = live.enquiry;
    let answer = RwSignal::new(None::<Answer>);
    let version = Memo::new(move |_| live.now.with(|_| browser::with_city(City::version)));
    let near = live.way.pose.get_untracked().cell();
    Effect::new(move |last: Option<u32>| {
        let number = last.unwrap_or_default() + 1;
        let (typed, as_of) = (typed.get(), version.get().unwrap_or_default());
        spawn_local(async move {
            let hits = browser::find(&typed, near).await;
            let shown = answer.try_read_untracked().map(|it| it.as_ref().map(|it| it.number));
            if shown.is_some_and(|shown| shown < Some(number)) {
                let length = hits.as_ref().map_or(0, Vec::len);
                count.set(length);
                active.update(|active| *active %= length.max(1));
                answer.set(Some(Answer { number, typed, as_of, hits }));
            }
        });
        number
    });
    answer
}

fn row(live: Live, place: usize, hit: Hit, pick: impl Fn(Hit) + 'static) -> impl IntoView {
    let (active, Hit { sort, name, detail, cells, .. }) = (live.enquiry.active, hit.clone());
    let glyph = match sort {
        Sort::Kind => TARGET,
        Sort::Neighbourhood => BLOCKS,
        Sort::Street => ROAD,
        Sort::Building => BUILDING,
    };
    let tenths = cells.tenths_to(live.way.pose.get_untracked().cell().into());
    let metres = (tenths as u32 + 5) / 10 * CELL_METRES as u32;
    view! {
        <li
            id=format!("hit-{place}")
            role="option"
            aria-selected=move || (active.get() == place).to_string()
            on:click=move |_| pick(hit.clone())
        >
            <Glyph path=glyph />
            <strong><bdi>{name}</bdi></strong>
            <span>{detail}</span>
            <small>{if metres == 0 { "here".to_owned() } else { distance(metres) }}</small>
        </li>
    }
}

fn go(live: Live, goal: Goal, choice: Choice) {
    let on_foot = live.is_walking() && choice == Choice::Go;
    live.open.find.set(false);
    live.go_home();
    // This also gives the picture the keys.
    live.request(Request::Walk(on_foot));
    match goal.hit.sort {
        _ if on_foot => {}
        Sort::Kind | Sort::Building => return live.destination.set(Some(goal.hit.event)),
        Sort::Street | Sort::Neighbourhood => live.road_to_show.set(Some(goal.hit.cells)),
    }
    live.way.goal.set(Some(goal));
}

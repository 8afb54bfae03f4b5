//! The strip along the bottom: blurbs and stories by turns, and who is reading petitions.

use hall::wire::Reader;
use leptos::prelude::*;

use super::{Live, headline::Headline};

const SECONDS_A_HEADLINE: f64 = 9.0;

#[component]
pub fn Ticker(live: Live) -> impl IntoView {
    let (beats, turn, held) =
        (live.beats(SECONDS_A_HEADLINE), RwSignal::new(0), StoredValue::new(false));
    let fresh = StoredValue::new(false);
    // It holds still under a pointer or the keyboard's focus. When news breaks it starts over, and
    // sits out the beat that is under way.
    Effect::watch(
        move || beats.get(),
        move |_, _, _| {
            let waits = std::mem::take(&mut *fresh.write_value()) || held.get_value();
            turn.update(|turn| *turn += usize::from(!waits));
        },
        false,
    );
    Effect::watch(
        move || live.news.track(),
        move |_, _, _| {
            turn.set(0);
            fresh.set_value(true);
        },
        false,
    );
    // The stories are set at each tick of the clock, so a name that comes or goes shows by the next.
    let current = Memo::new(move |_| {
        // This sends for the name in the next one.
        Headline::on_turn(live, turn.get() + 1);
        Headline::on_turn(live, turn.get())
    });
    let as_usual = move || {
        matches!(*live.reader.read(), Reader::Model { .. } | Reader::Clerk) && !live.offline.get()
    };
    view! {
        <footer
            class="ticker"
            on:pointerenter=move |_| held.set_value(true)
            on:pointerleave=move |_| held.set_value(false)
            on:focusin=move |_| held.set_value(true)
            on:focusout=move |_| held.set_value(false)
        >
            <p class="headline">{move || match current.get() {
                Some(headline) => headline.view(live).into_any(),
                None => "City hall is open, and the first petition is yours to make.".into_any(),
            }}</p>
            <p class="reader" class:offline=live.offline class:usual=as_usual>{move || who_reads(live)}</p>
        </footer>
    }
}

fn who_reads(live: Live) -> String {
    if live.offline.get() {
        return "The line to city hall is down. Reconnecting…".to_owned();
    }
    let reader = match live.reader.get() {
        Reader::Model { name } => {
            format!("{} is reading petitions", name.rsplit('/').next().unwrap_or(&name))
        }
        Reader::Clerk => "The clerk is reading; this city runs no model".to_owned(),
        Reader::Downloading { percent } => {
            format!("The clerk is reading while the model downloads ({percent}%)")
        }
        Reader::Loading => "The clerk is reading while the model loads".to_owned(),
        Reader::Failed => "The clerk is reading; the model is not working".to_owned(),
    };
    match live.queue.read().length {
        0 => reader,
        length => format!("{reader} · {length} in the queue"),
    }
}

//! The time machine's controls. The picture does the travelling, and says where it has got to.

use city::Census;
use leptos::{
    ev::KeyboardEvent,
    html::{Div, Input},
    prelude::*,
};

use super::{
    Glyph, Live, Request, counted,
    panel::{self, Lazy},
};
use crate::showcase::Sharer;

pub const PLAY: &str = "M7 4.5v15l12-7.5z";
const PAUSE: &str = "M7 5h3v14H7zM14 5h3v14h-3z";
const VIDEO: &str = "M3 6h12v12H3zM15 10.5l6-3.5v10l-6-3.5";

/// What the picture shows when that is not the present.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub t: f64,
    pub date: String,
    /// How many petitions had been granted, which is its place on the scrubber.
    pub stop: u32,
    pub census: Census,
    /// None while it is being worked out, and in a timelapse.
    pub traffic_index: Option<u32>,
    /// A timelapse has none.
    pub link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Nowhere yet: the machine has been brought out.
    Prepare,
    /// To a place on the scrubber.
    To(u32),
    Play,
    Pause,
    /// Plays the timelapse from its start, and saves it at its end.
    Record,
    /// Back to the present, with the machine put away.
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reel {
    Still,
    Playing,
    Recording,
}

/// `on_leave` is called if it is put away with the keyboard's focus in it.
#[component]
pub fn Machine(live: Live, on_leave: impl Fn() + Send + Sync + 'static) -> impl IntoView {
    let holder = NodeRef::<Div>::new();
    on_cleanup(move || {
        let holder = holder.try_get_untracked().flatten();
        if holder.is_some_and(|it| it.matches(":focus-within") == Ok(true)) {
            on_leave();
        }
    });
    view! { <div node_ref=holder><Lazy live panel=panel::machine when=true /></div> }
}

pub fn controls(live: Live) -> impl IntoView {
    let travel = move |travel| live.request(Request::Travel(travel));
    travel(Travel::Prepare);
    let reel = Memo::new(move |_| live.picture.get().map_or(Reel::Still, |it| it.reel));
    let is_still = move || reel.get() == Reel::Still;
    let play = move |_| travel(if is_still() { Travel::Play } else { Travel::Pause });
    let link = Memo::new(move |_| live.moment.read().as_ref().and_then(|it| it.link.clone()));
    let has_link = Memo::new(move |_| link.read().is_some());
    let date = move || live.moment.read().as_ref().map_or("Now".to_owned(), |it| it.date.clone());
    let escape = move |key: KeyboardEvent| {
        if key.key() == "Escape" {
            live.go_home();
        }
    };
    view! {
        <section class="placard machine" aria-label="Time machine" on:keydown=escape>
            <button
                class="play"
                aria-label=move || if is_still() { "Play the timelapse" } else { "Pause" }
                on:click=play
            >
                {move || view! { <Glyph path=if is_still() { PLAY } else { PAUSE } /> }}
            </button>
            <p class="when"><strong>{date}</strong><span>{move || subtitle(live, reel.get())}</span></p>
            <div class="errands">
                {move || has_link.get().then(|| view! {
                    <Sharer
                        url=Signal::derive(move || link.get().unwrap_or_default())
                        title=Signal::derive(move || format!("{} on {}", live.name.get_value(), date()))
                        label="Share this moment"
                    />
                })}
                <button
                    title="Save the timelapse as a video"
                    aria-pressed=move || (reel.get() == Reel::Recording).to_string()
                    on:click=move |_| travel(if reel.get() == Reel::Recording { Travel::Pause } else { Travel::Record })
                >
                    <Glyph path=VIDEO /><span>"Save video"</span>
                </button>
                <button class="home" on:click=move |_| live.go_home()>"Back to live"</button>
            </div>
            <Scrubber live />
            <p class="remark" aria-live="polite">
                {move || live.no_video.get().then_some("This browser cannot record a video.")}
            </p>
        </section>
    }
}

#[component]
fn Scrubber(live: Live) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    // A link to a moment brings it out unasked, perhaps while a petition is being typed.
    let is_typing = || document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
    input.on_load(move |input| {
        if !is_typing() {
            request_animation_frame(move || _ = input.focus());
        }
    });
    let place = Memo::new(move |_| {
        let present = live.picture.get().map_or(1, |it| it.present);
        (live.moment.read().as_ref().map_or(present, |it| it.stop), present)
    });
    // In this order, since a value is cut down to the maximum that it meets.
    Effect::new(move || {
        if let (Some(input), (stop, present)) = (input.get(), place.get()) {
            input.set_max(&present.to_string());
            input.set_value(&stop.to_string());
        }
    });
    let scrub = move |event| {
        let stop = event_target_value(&event).parse().ok();
        stop.into_iter().for_each(|stop| live.request(Request::Travel(Travel::To(stop))));
    };
    // A moment after the last petition is at the far end already, so no key would change the value.
    let press_on = move |key: KeyboardEvent| {
        let (stop, present) = place.get();
        if stop == present && ["End", "ArrowRight", "ArrowUp", "PageUp"].contains(&&*key.key()) {
            live.request(Request::Travel(Travel::To(present)));
        }
    };
    let spoken = move || match &*live.moment.read() {
        // A screen reader would never catch up with a timelapse.
        Some(it) if it.link.is_none() => "Timelapse".to_owned(),
        Some(it) => format!("{}, {}", it.date, counted(it.census.buildings, "building")),
        None => "Now".to_owned(),
    };
    view! {
        <input
            node_ref=input
            type="range"
            aria-label="The city’s history, petition by petition"
            aria-valuetext=spoken
            style=("--gone", move || (1000 * place.get().0 / place.get().1).to_string())
            on:input=scrub
            on:keydown=press_on
        />
    }
}

fn subtitle(live: Live, reel: Reel) -> impl IntoView {
    let (words, more) = match live.moment.read().as_ref().map(|it| it.census) {
        _ if reel == Reel::Recording => ("Recording".to_owned(), ", to save at the end".to_owned()),
        Some(Census { buildings, residents, .. }) => {
            (counted(buildings, "building"), format!(" · {}", counted(residents, "resident")))
        }
        None => ("Drag back".to_owned(), ", or watch it grow".to_owned()),
    };
    view! { {words}<span class="more">{more}</span> }
}

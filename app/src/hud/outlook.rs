//! How the visitor looks at the city: the pickers, and the key to a lens.

use diorama::{Band, Colour, LENSES, Lens, THEMES, Theme, Weather};
use leptos::prelude::*;

use super::Live;
use crate::showcase::Sharer;

const HOURS: [(&str, f32); 4] = [("dawn", 6.0), ("noon", 12.0), ("dusk", 19.0), ("night", 23.0)];

#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub lens: RwSignal<Option<&'static Lens>>,
    pub theme: RwSignal<&'static Theme>,
    /// Each of these two is everyone's, unless the visitor holds it.
    pub weather: RwSignal<Option<Weather>>,
    pub hour: RwSignal<Option<f32>>,
    /// The picture sets the rest. This is how hard it rains there, from 0 to 1.
    pub rain: RwSignal<f32>,
    /// The buildings in each band of the lens.
    pub counts: RwSignal<Vec<u32>>,
    /// To the last frame. Nothing is told when it changes.
    pub link: RwSignal<String>,
}

/// One of a picker's radio buttons.
struct Choice {
    label: &'static str,
    swatch: Option<[Colour; 2]>,
    is_chosen: Box<dyn Fn() -> bool + Send>,
    choose: Box<dyn Fn()>,
}

impl Choice {
    fn of<T: Copy + PartialEq + Send + Sync + 'static>(
        label: &'static str,
        signal: RwSignal<T>,
        value: T,
    ) -> Self {
        let is_chosen = Box::new(move || signal.get() == value);
        Self { label, swatch: None, is_chosen, choose: Box::new(move || signal.set(value)) }
    }
}

/// It is empty until there is a picture.
#[component]
pub fn Pickers(live: Live) -> impl IntoView {
    let has_picture = Memo::new(move |_| live.picture.read().is_some());
    move || has_picture.get().then(|| pickers(live))
}

fn pickers(live: Live) -> impl IntoView {
    let Preferences { lens, theme, weather, hour, link, .. } = live.outlook;
    let mut lenses = vec![Choice::of("none", lens, None)];
    lenses.extend(LENSES.iter().map(|it| Choice::of(it.label, lens, Some(it))));
    let themes = THEMES.iter().map(|it| Choice {
        swatch: Some(it.swatch),
        // A lens would hide it.
        choose: Box::new(move || {
            theme.set(it);
            lens.set(None);
        }),
        ..Choice::of(it.id, theme, it)
    });
    let mut weathers = vec![Choice::of("live", weather, None)];
    weathers.extend(Weather::ALL.iter().map(|&it| Choice::of(it.name(), weather, Some(it))));
    let mut hours = vec![Choice::of("live", hour, None)];
    hours.extend(HOURS.map(|(label, it)| Choice::of(label, hour, Some(it))));
    view! {
        <div class="pickers">
            {picker("Lens", lenses)}
            {picker("Theme", themes.collect())}
            {picker("Weather", weathers)}
            {picker("Hour", hours)}
            <Sharer url=link title=live.name.get_value() label="Share this view" />
        </div>
    }
}

fn picker(name: &'static str, choices: Vec<Choice>) -> AnyView {
    let radio = move |Choice { label, swatch, is_chosen, choose }| {
        let paint =
            swatch.map(|[one, other]| format!("linear-gradient(135deg, {one} 50%, {other} 50%)"));
        view! {
            <label class:swatch=swatch.is_some() style:background-image=paint>
                <input type="radio" name=name prop:checked=is_chosen on:change=move |_| choose() />
                <span>{label}</span>
            </label>
        }
    };
    view! { <fieldset><legend>{name}</legend>{choices.into_iter().map(radio).collect_view()}</fieldset> }
        .into_any()
}

#[component]
pub fn Legend(live: Live) -> impl IntoView {
    let Preferences { lens, counts, .. } = live.outlook;
    let entry = move |(index, band): (usize, &Band)| {
        let count = move || counts.read().get(index).map(u32::to_string);
        view! {
            <li class:striped=band.is_striped style:--paint=band.colour.to_string()>
                {band.label} " " <b>{count}</b>
            </li>
        }
    };
    move || {
        lens.get().map(|it| view! {
            <aside class="placard legend" aria-label="Key to the lens">
                <p>{it.caption}</p>
                <button aria-label="Put the lens away" on:click=move |_| lens.set(None)>"×"</button>
                <ul>{it.bands.iter().enumerate().map(entry).collect_view()}</ul>
            </aside>
        })
    }
}

//! The switch, and a slider for each voice.

use std::rc::Rc;

use leptos::prelude::*;
use sound::Voice;

use super::MIXER;
use crate::hud::Live;

pub fn panel(_: Live) -> impl IntoView {
    let (is_on, is_refused) =
        (RwSignal::new(MIXER.with(|it| it.is_on.get())), RwSignal::new(false));
    let switch = move |_| {
        let mixer = MIXER.with(Rc::clone);
        is_refused.set(mixer.switch(!mixer.is_on.get()).is_err());
        is_on.set(mixer.is_on.get());
    };
    let label = move || match (is_on.get(), is_refused.get()) {
        (true, _) => "Turn sound off",
        (_, false) => "Turn sound on",
        (_, true) => "This browser plays no sound",
    };
    view! {
        <div class="mixer">
            <button class="primary" on:click=switch>{label}</button>
            {Voice::ALL.map(slider)}
        </div>
    }
}

fn slider(voice: Voice) -> impl IntoView {
    let slide = move |input| {
        if let Ok(volume) = event_target_value(&input).parse() {
            MIXER.with(|mixer| mixer.set_volume(voice, volume));
        }
    };
    let volume = MIXER.with(|mixer| mixer.volume(voice)).to_string();
    view! { <label>{voice.label()}<input type="range" step="5" value=volume on:input=slide /></label> }
}

//! The city's sound. Only its panel reaches this code, so it stays out of the first download.

mod panel;
mod scene;
mod synth;

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use leptos::{prelude::*, task::spawn_local};
pub use panel::panel;
use sound::{Composer, Scene, Voice};
use synth::Synth;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::{World, sleep};

const BAR_SECONDS: f64 = 0.2;
/// Out of 100.
const FIRST_VOLUME: u8 = 85;

thread_local! {
    static MIXER: Rc<Mixer> = Rc::new(Mixer::remembered());
}

/// What the visitor has set. It outlives the panel.
struct Mixer {
    is_on: Cell<bool>,
    volumes: [Cell<u8>; Voice::ALL.len()],
    context: OnceCell<AudioContext>,
}

impl Mixer {
    fn remembered() -> Self {
        let stored =
            |voice| window().local_storage().ok()??.get_item(&key(voice)).ok()??.parse().ok();
        let volumes =
            Voice::ALL.map(|it| stored(it).filter(|&it| it <= 100).unwrap_or(FIRST_VOLUME).into());
        Self { is_on: false.into(), volumes, context: OnceCell::new() }
    }

    fn volume(&self, voice: Voice) -> u8 {
        self.volumes[voice as usize].get()
    }

    fn set_volume(&self, voice: Voice, volume: u8) {
        self.volumes[voice as usize].set(volume);
        if let Ok(Some(storage)) = window().local_storage() {
            _ = storage.set_item(&key(voice), &volume.to_string());
        }
    }

    /// A browser starts its audio only during a click or a key press.
    fn switch(self: &Rc<Self>, is_on: bool) -> Result<(), JsValue> {
        if is_on && self.context.get().is_none() {
            let context = AudioContext::new()?;
            let synth = Synth::new(&context)?;
            spawn_local(
                Rc::clone(self).perform(self.context.get_or_init(|| context).clone(), synth),
            );
        }
        self.is_on.set(is_on);
        self.context.get().filter(|_| is_on).map(AudioContext::resume).transpose().map(drop)
    }

    fn is_heard(&self) -> bool {
        self.is_on.get() && !document().hidden()
    }

    /// Plays whenever it is on and the page is shown. Otherwise it fades out and frees the device.
    async fn perform(self: Rc<Self>, context: AudioContext, synth: Synth) {
        loop {
            let (mut composer, mut scene) = (Composer::default(), Scene::default());
            let mut is_heard = true;
            while is_heard {
                is_heard = self.is_heard();
                let clock = context.current_time();
                for voice in Voice::ALL {
                    // Squared, so that a slider's steps sound more nearly even.
                    let share = if is_heard { f32::from(self.volume(voice)) / 100.0 } else { 0.0 };
                    _ = synth.set_volume(voice, share * share, clock);
                }
                if let Some(next) = World::get().and_then(|world| scene::listen(&world, &scene)) {
                    _ = synth.play(&composer.compose(&next, clock), clock);
                    scene = next;
                }
                sleep(BAR_SECONDS).await;
            }
            _ = context.suspend();
            while !self.is_heard() {
                sleep(BAR_SECONDS).await;
            }
            _ = context.resume();
        }
    }
}

fn key(voice: Voice) -> String {
    ["volume of ", voice.label()].concat()
}

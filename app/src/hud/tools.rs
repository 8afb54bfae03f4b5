//! The tool bar: the modes, Find and the menu, with the notices of walking and of photographs.

use hall::wire::Trace;
use leptos::{
    ev,
    html::{Button, Details},
    prelude::*,
};

use super::{
    Live, Request,
    drawer::shut,
    find::LENS,
    menu::Menu,
    minimap,
    panel::{self, Lazy},
};

const ORBIT: &str = "M12 3.5a8.5 8.5 0 1 0 .01 0M15.5 8.5l-2 5-5 2 2-5z";
const FOOTSTEPS: &str = "M13 3.5a1 1 0 1 0 .01 0M8 21l3-7 1-6 2 4 4 1M11 14l4 3v4M12 8l-4 2-1 3";

/// One is always on.
const MODES: [Tool; 2] = [
    Tool::switch("Explore", ORBIT, |it| !it.is_walking(), |it| it.request(Request::Walk(false))),
    Tool::switch("Walk", FOOTSTEPS, Live::is_walking, |it| it.request(Request::Walk(true))),
];
const FIND: Tool = Tool::button("Find", LENS, |live| live.open.find.set(true));

/// A button of the bar or of the menu.
#[derive(Clone, Copy)]
pub struct Tool {
    label: &'static str,
    glyph: &'static str,
    is_on: Option<fn(Live) -> bool>,
    press: fn(Live),
}

impl Tool {
    pub const fn button(label: &'static str, glyph: &'static str, press: fn(Live)) -> Self {
        Self { label, glyph, is_on: None, press }
    }

    pub const fn switch(
        label: &'static str,
        glyph: &'static str,
        is_on: fn(Live) -> bool,
        press: fn(Live),
    ) -> Self {
        Self { is_on: Some(is_on), ..Self::button(label, glyph, press) }
    }

    /// Pressing it shuts the `menu`, if it is in one.
    pub fn view(
        self,
        live: Live,
        button: NodeRef<Button>,
        menu: Option<NodeRef<Details>>,
    ) -> impl IntoView {
        let press = move |_| {
            menu.and_then(|menu| menu.get()).inspect(|menu| shut(menu));
            (self.press)(live);
        };
        let is_on = move || self.is_on.map(|is_on| if is_on(live) { "true" } else { "false" });
        view! {
            <button class="tool" node_ref=button aria-pressed=is_on on:click=press>
                <Glyph path=self.glyph /><span>{self.label}</span>
            </button>
        }
    }
}

/// `first_mode` is bound to that button, and `latest` is for the paperwork's drawer.
#[component]
pub fn Tools(live: Live, first_mode: NodeRef<Button>, latest: Option<Trace>) -> impl IntoView {
    let (menu, mut first_mode) = (NodeRef::new(), Some(first_mode));
    let modes = MODES.map(|mode| mode.view(live, first_mode.take().unwrap_or_default(), None));
    Effect::new(move || live.open.map.set(minimap::is_wanted_at_first()));
    let shows_map = Signal::derive(move || live.open.map.get() && live.has_picture());
    view! {
        <nav class="placard tools" aria-label="Tools">
            <div class="scenic" hidden=move || !live.has_picture()>
                <div class="modes" role="group" aria-label="Mode">{modes}</div>
                {FIND.view(live, NodeRef::new(), None)}
            </div>
            <Menu live menu latest />
            <Lazy live panel=panel::minimap when=shows_map />
        </nav>
        <Darkroom live menu />
        <p class="placard directions" hidden=move || !live.is_walking()>
            <span class="by-keys">"WASD to walk, Shift to run, Esc to fly"</span>
            <span class="by-touch">"Left thumb walks, right thumb looks"</span>
        </p>
    }
}

#[component]
fn Darkroom(live: Live, menu: NodeRef<Details>) -> impl IntoView {
    let (is_open, shutter) = (live.open.darkroom, NodeRef::<Button>::new());
    // The button that was pressed is about to be hidden, so the focus is handed on.
    let hand_on = move || match (shutter.get_untracked(), menu.get_untracked()) {
        (Some(shutter), _) if is_open.get_untracked() => _ = shutter.focus(),
        (_, menu) => menu.iter().for_each(|menu| shut(menu)),
    };
    Effect::watch(move || is_open.track(), move |_, _, _| request_animation_frame(hand_on), false);
    Effect::new(move || {
        window_event_listener(ev::keydown, move |key| {
            if key.key() == "Escape" && is_open.get_untracked() {
                is_open.set(false);
            }
        });
    });
    view! {
        <div class="placard darkroom" hidden=move || !is_open.get()>
            <button class="primary" node_ref=shutter on:click=move |_| live.request(Request::SavePhoto)>
                "Save photo"
            </button>
            <button class="button" on:click=move |_| is_open.set(false)>"Done"</button>
        </div>
    }
}

/// A line drawing in a square of 24.
#[component]
pub fn Glyph(path: &'static str) -> impl IntoView {
    view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path></path></svg> }
}

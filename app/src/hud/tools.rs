//! The tool bar: the view, walking, photographs, detail, history, the ledger and the drawers.

use leptos::{ev, html::Button, prelude::*};

use super::{
    Live, Request,
    drawer::{Drawer, Pullout},
    mine::Mine,
    outlook::Pickers,
};

const FOOTSTEPS: &str = "M13 3.5a1 1 0 1 0 .01 0M8 21l3-7 1-6 2 4 4 1M11 14l4 3v4M12 8l-4 2-1 3";
const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0";
const CAMERA: &str = "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0";
const SPARKLE: &str = "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z";
const REWIND: &str = "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2";
const BOOK: &str = "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14";

#[component]
pub fn Tools(live: Live, history: NodeRef<Button>) -> impl IntoView {
    let walking = move || live.picture.get().is_some_and(|it| it.walking);
    let detailed = move || live.picture.get().is_some_and(|it| it.detailed);
    let no_picture = move || live.picture.get().is_none();
    let (posing, opener, shutter) =
        (RwSignal::new(false), NodeRef::<Button>::new(), NodeRef::<Button>::new());
    // The button that was pressed is about to be hidden, so the focus is handed on.
    let pose = move |on: bool| {
        posing.set(on);
        let next = if on { shutter } else { opener };
        request_animation_frame(move || _ = next.get_untracked().map(|button| button.focus()));
    };
    Effect::new(move || {
        window_event_listener(ev::keydown, move |key| {
            if key.key() == "Escape" && posing.get_untracked() {
                pose(false);
            }
        });
    });
    view! {
        <nav class="placard tools" aria-label="Tools">
            <Pullout class="view" glyph=EYE label="View" title="How the city looks" is_open=RwSignal::new(false)>
                <Pickers live />
            </Pullout>
            <button
                class="tool"
                hidden=no_picture
                aria-pressed=move || walking().to_string()
                on:click=move |_| live.request(Request::Walk(!walking()))
            >
                <Glyph path=FOOTSTEPS /><span>"Walk"</span>
            </button>
            <button class="tool" hidden=no_picture node_ref=opener on:click=move |_| pose(true)>
                <Glyph path=CAMERA /><span>"Photo"</span>
            </button>
            <button
                class="tool"
                hidden=no_picture
                aria-pressed=move || detailed().to_string()
                on:click=move |_| live.request(Request::Detail(!detailed()))
            >
                <Glyph path=SPARKLE /><span>"Detail"</span>
            </button>
            <button
                class="tool"
                hidden=no_picture
                node_ref=history
                aria-pressed=move || live.machine_open.get().to_string()
                on:click=move |_| if live.machine_open.get() { live.go_home() } else { live.machine_open.set(true) }
            >
                <Glyph path=REWIND /><span>"History"</span>
            </button>
            <a class="tool" href="/ledger"><Glyph path=BOOK /><span>"Ledger"</span></a>
            <Mine live />
            <Drawer live />
        </nav>
        <div class="placard darkroom" hidden=move || !posing.get()>
            <button class="primary" node_ref=shutter on:click=move |_| live.request(Request::SavePhoto)>
                "Save photo"
            </button>
            <button class="button" on:click=move |_| pose(false)>"Done"</button>
        </div>
        <p class="placard directions" hidden=move || !walking()>
            <span class="by-keys">"WASD to walk, Shift to run, Esc to fly"</span>
            <span class="by-touch">"Left thumb walks, right thumb looks"</span>
        </p>
    }
}

/// A line drawing in a square of 24.
#[component]
pub fn Glyph(path: &'static str) -> impl IntoView {
    view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path></path></svg> }
}

//! The "more" menu. It is a `<details>`, so the ledger and the paperwork need no JavaScript.

use hall::wire::Trace;
use leptos::{ev, html::Details, prelude::*, web_sys::Element};

use super::{
    Glyph, Live, Request,
    drawer::{Drawer, Pullout, shut},
    minimap,
    panel::{self, Lazy},
    tools::Tool,
};

const DOTS: &str = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";
const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0";
const MAP: &str = "M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20";
const SPARKLE: &str = "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z";
const REWIND: &str = "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2";
const CAMERA: &str = "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0";
const KEYBOARD: &str = "M2.5 6h19v12h-19zM6.5 10h.5M10 10h.5M13.5 10h.5M17 10h.5M8 14h8";
const SPEAKER: &str = "M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12";
const BOOK: &str = "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14";

/// Pressing one shuts the menu.
const TOOLS: [Tool; 5] = [
    Tool::switch("Map", MAP, |live| live.open.map.get(), minimap::toggle),
    Tool::switch("Detail", SPARKLE, is_detailed, |it| {
        it.request(Request::Detail(!is_detailed(it)))
    }),
    Tool::switch("History", REWIND, |live| live.machine_open.get(), toggle_history),
    Tool::button("Photo", CAMERA, |live| live.open.darkroom.set(true)),
    Tool::button("Keys", KEYBOARD, |live| live.open.keys.set(true)),
];

fn is_detailed(live: Live) -> bool {
    live.picture.get().is_some_and(|it| it.detailed)
}

fn toggle_history(live: Live) {
    if live.machine_open.get() { live.go_home() } else { live.machine_open.set(true) }
}

/// `latest` is the paperwork that the server writes into the page.
#[component]
pub fn Menu(live: Live, menu: NodeRef<Details>, latest: Option<Trace>) -> impl IntoView {
    let [is_open, view_is_open, sound_is_open] = [false; 3].map(RwSignal::new);
    let follow = move || {
        is_open.set(menu.get_untracked().is_some_and(|it| it.open()));
        if !is_open.get_untracked() {
            [live.drawer_open, view_is_open, sound_is_open]
                .iter()
                .for_each(|drawer| drawer.set(false));
        }
    };
    // It may have been opened before the page came alive.
    menu.on_load(move |menu| {
        follow();
        // An open drawer stays, to be read or tried while the visitor looks round.
        window_event_listener(ev::pointerdown, move |press| {
            let is_inside = menu.contains(Some(&event_target::<Element>(&press)));
            if !is_inside && menu.matches(":has(details[open])") != Ok(true) {
                menu.set_open(false);
            }
        });
    });
    let close = move || menu.get_untracked().into_iter().for_each(|menu| shut(&menu));
    let tool = move |tool: Tool| tool.view(live, NodeRef::new(), Some(menu));
    let escape = move |key: ev::KeyboardEvent| {
        if key.key() == "Escape" {
            close();
        }
    };
    view! {
        <details class="menu" node_ref=menu on:toggle=move |_| follow() on:keydown=escape>
            <summary class="tool"><Glyph path=DOTS /><span>"More"</span></summary>
            <div class="placard choices">
                <div class="scenic" hidden=move || !live.has_picture()>
                    <Pullout class="view" glyph=EYE label="View" title="How the city looks" is_open=view_is_open>
                        <Lazy live panel=panel::pickers when=view_is_open />
                    </Pullout>
                    {TOOLS.map(tool)}
                </div>
                <a class="tool" href="/ledger"><Glyph path=BOOK /><span>"Ledger"</span></a>
                <Drawer live latest />
                <Lazy live panel=panel::mine when=is_open />
                <div class="scenic" hidden=move || !live.has_picture()>
                    <Pullout class="sound" glyph=SPEAKER label="Sound" title="How the city sounds" is_open=sound_is_open>
                        <Lazy live panel=panel::mixer when=sound_is_open />
                    </Pullout>
                </div>
            </div>
        </details>
    }
}

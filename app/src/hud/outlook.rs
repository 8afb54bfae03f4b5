//! How the visitor looks at the city: the pickers, and the key to a lens.

use diorama::Lens;
use leptos::prelude::*;

use super::Live;

#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub lens: RwSignal<Option<Lens>>,
}

#[component]
pub fn Pickers(live: Live) -> impl IntoView {
    let lens = live.outlook.lens;
    view! {
        <div class="pickers">
            <button on:click=move |_| lens.update(|it| *it = it.xor(Some(Lens::Traffic)))>"Traffic"</button>
        </div>
    }
}

#[component]
pub fn Legend(live: Live) -> impl IntoView {
    let bands = [("light", "under 0.5"), ("busy", "under 1"), ("jammed", "1 or more")];
    let band = |(level, range)| view! { <li data-level=level>{range}</li> };
    view! {
        <aside class="placard legend" aria-label="Key to the lens" hidden=move || live.outlook.lens.get().is_none()>
            <p>"Cars against capacity"</p>
            <ul>{bands.map(band)}</ul>
        </aside>
    }
}

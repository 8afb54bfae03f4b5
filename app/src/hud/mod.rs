//! The island of placards round the city: its figures, the petition form and the paperwork.

mod desk;
mod drawer;
mod masthead;
mod state;

pub use desk::PetitionField;
use leptos::prelude::*;
pub use state::{Errand, Live, News, Opening, Sending, show_for};

use crate::browser;

#[island]
pub fn Hud(opening: Opening) -> impl IntoView {
    let live = Live::new(&opening);
    browser::go_live(live, &opening);
    view! {
        <masthead::Masthead live />
        <nav class="corner">
            <a class="placard button" href="/ledger">"Ledger"</a>
            <drawer::Drawer live />
        </nav>
        <desk::Desk live />
    }
}

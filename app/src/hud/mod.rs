//! The island of placards round the city: its figures, the petition form and the paperwork.

mod desk;
mod drawer;
mod masthead;
mod state;
mod ticker;
mod tools;
mod traffic;

pub use desk::PetitionField;
use leptos::prelude::*;
pub use state::{Errand, Live, News, Opening, Picture, Request, Sending, show_for};
pub use traffic::{Relief, level};

use crate::browser;

#[island]
pub fn Hud(opening: Opening) -> impl IntoView {
    let live = Live::new(&opening);
    browser::go_live(live, &opening);
    view! {
        <masthead::Masthead live />
        <desk::Desk live />
        <tools::Tools live />
        <traffic::Legend live />
        <ticker::Ticker live />
    }
}

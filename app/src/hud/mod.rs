//! The island of placards round the city: its figures, the petition form and the paperwork.

mod desk;
mod drawer;
mod machine;
mod masthead;
mod mine;
mod outlook;
mod state;
mod ticker;
mod tools;
mod traffic;

pub use desk::PetitionField;
use leptos::prelude::*;
pub use machine::{Moment, PLAY, Reel, Travel};
pub use masthead::counted;
pub use mine::{Fetching, Holdings};
pub use outlook::Preferences;
pub use state::{Errand, Live, News, Opening, Picture, Request, Sending, show_for};
pub use tools::Glyph;
pub use traffic::{Relief, level};

use crate::browser;

#[island]
pub fn Hud(opening: Opening) -> impl IntoView {
    let live = Live::new(&opening);
    browser::go_live(live, &opening);
    let history = NodeRef::new();
    view! {
        <masthead::Masthead live />
        <desk::Desk live history />
        <tools::Tools live history />
        <outlook::Legend live />
        <ticker::Ticker live />
    }
}

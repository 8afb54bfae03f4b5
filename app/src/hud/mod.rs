//! The island of placards round the city: its figures, the petition form and the paperwork.

mod compass;
mod desk;
mod drawer;
mod find;
mod headline;
mod keys;
mod machine;
mod masthead;
mod menu;
mod mine;
mod minimap;
mod modal;
mod outlook;
mod panel;
mod state;
mod ticker;
mod tools;
mod traffic;
mod way;

pub use desk::PetitionField;
use leptos::prelude::*;
pub use machine::{Moment, PLAY, Reel, Travel};
pub use masthead::counted;
pub use mine::{Fetching, Holdings};
pub use outlook::Preferences;
pub use state::{Errand, Live, News, Opening, Picture, Request, Sending, show_for};
pub use tools::Glyph;
pub use traffic::{Relief, level};
pub use way::{Bearing, Column, Goal, Pose};

use crate::browser;

#[island]
pub fn Hud(opening: Opening) -> impl IntoView {
    let live = Live::new(&opening);
    browser::go_live(live, &opening);
    let shows_way = Signal::derive(move || live.way.bearing.read().is_some());
    // The time machine's own button is in the menu, so it hands the focus to the mode bar.
    let first_mode = NodeRef::new();
    view! {
        <panel::Lazy live panel=panel::compass when=shows_way />
        <masthead::Masthead live />
        <desk::Desk live first_mode />
        <tools::Tools live first_mode latest=opening.latest />
        <find::Find live />
        <keys::Keys live />
        <outlook::Legend live />
        <ticker::Ticker live />
    }
}

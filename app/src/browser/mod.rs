//! All that runs only in the browser: the page's copy of the city, and what keeps it current.

mod amendments;
mod console;
mod fetch;
mod follow;
mod gazetteer;
mod panels;
mod picture;
mod share;
mod sound;
mod stream;
mod world;

use std::time::Duration;

pub use amendments::watch;
pub use console::run_console;
use diorama::{Detail, Manner};
pub use follow::card as follow_card;
use futures::channel::oneshot;
use gazetteer::Gazetteer;
use leptos::{html::Canvas, prelude::*, task::spawn_local};
pub use panels::{find, name_of, own_buildings, remember, remembered, show_pixels, with_city};
pub use picture::exhibit;
pub use share::share;
use world::World;

pub use self::sound::panel as mixer;
use crate::{
    hud::{Live, Opening},
    viewport::Overlay,
};

/// The pause before a request that failed is made again.
const RETRY_SECONDS: f64 = 2.0;
const CLOCK_TICK: Duration = Duration::from_millis(250);

/// Loads the city, opens the page's one stream, and keeps the placards current.
pub fn go_live(live: Live, opening: &Opening) {
    let world = World::found(live, opening.city_id.clone());
    follow::errand(live);
    follow::drawer(live);
    follow::mine(live);
    amendments::refresh_placards(live);
    spawn_local(stream::run(world.clone(), opening.version));
    set_interval(move || world.tick(), CLOCK_TICK);
}

/// Starts the picture, and lends the page its recipes.
pub fn raise_curtain(canvas: NodeRef<Canvas>, overlay: Overlay) {
    if let Some(world) = World::get() {
        _ = world
            .recipes
            .set(|it| diorama::building(it, Manner::default(), Detail::Near, f64::MAX));
    }
    picture::raise_curtain(canvas, overlay);
}

async fn sleep(seconds: f64) {
    let (ring, rung) = oneshot::channel();
    set_timeout(move || _ = ring.send(()), Duration::from_secs_f64(seconds));
    _ = rung.await;
}

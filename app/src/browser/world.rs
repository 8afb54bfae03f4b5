//! The page's copy of the city and of the server's clock, which the placards and the picture share.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use city::{Census, City, Standing, news::Newsroom};
use diorama::Part;
use leptos::prelude::{ReadUntracked, Set, Update};

use super::Gazetteer;
use crate::hud::{Live, Relief};

/// The most that one heartbeat moves the clock, in seconds, so that nothing on screen jumps.
const SLEW: f64 = 0.3;

thread_local! {
    // Islands hydrate separately and one is lazy, so they cannot meet through Leptos's context.
    static WORLD: OnceCell<Rc<World>> = const { OnceCell::new() };
}

pub struct World {
    pub live: Live,
    pub city_id: String,
    /// Empty until the log has loaded.
    pub city: RefCell<City>,
    pub gazetteer: Rc<Gazetteer>,
    /// A building's parts, once the picture has brought the recipes. To call them directly would
    /// split them off into one more file for a first visit to fetch.
    pub recipes: OnceCell<fn(Standing) -> Vec<Part>>,
    newsroom: RefCell<Newsroom>,
    /// The server's time minus this machine's, in seconds.
    skew: Cell<f64>,
}

impl World {
    pub fn found(live: Live, city_id: String) -> Rc<Self> {
        let (city, newsroom, skew, recipes) = Default::default();
        let gazetteer = Gazetteer::of_this_page();
        let world = Rc::new(Self { live, city_id, city, gazetteer, recipes, newsroom, skew });
        WORLD.with(|slot| slot.get_or_init(|| world).clone())
    }

    pub fn get() -> Option<Rc<Self>> {
        WORLD.with(|slot| slot.get().cloned())
    }

    pub fn now(&self) -> f64 {
        js_sys::Date::now() / 1000.0 + self.skew.get()
    }

    /// Moves the placards' clock on.
    pub fn tick(&self) {
        let (city, now) = (self.city.borrow(), self.now());
        self.live.now.set(Some(now));
        let relief = Relief::at(&city, now);
        self.live.relief.maybe_update(|shown| std::mem::replace(shown, relief) != *shown);
        if city.version() > 0 {
            self.live.census.set(census(&city, now));
            let mut newsroom = self.newsroom.borrow_mut();
            newsroom.catch_up(&city);
            self.live.stories.set(newsroom.stories(
                &city,
                &self.live.traffic.read_untracked(),
                now,
            ));
        }
    }

    pub fn set_clock(&self, server_now: f64) {
        self.skew.update(|skew| skew + server_now - self.now());
    }

    pub fn nudge_clock(&self, server_now: f64) {
        self.set_clock(self.now() + (server_now - self.now()).clamp(-SLEW, SLEW));
    }
}

/// The figures of a city at `now`. People move in as their home goes up.
pub fn census(city: &City, now: f64) -> Census {
    let lately = city.buildings().rev().take_while(|it| now - it.event.t < f64::from(u8::MAX));
    let to_come =
        lately.map(|it| it.building.kind.spec().residents as f32 * (1.0 - it.progress(now)));
    let residents = city.census().residents.saturating_sub(to_come.sum::<f32>().ceil() as u32);
    Census { residents, ..city.census() }
}

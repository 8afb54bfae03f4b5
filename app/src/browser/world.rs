//! The page's copy of the city and of the server's clock, which the two islands share.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

use city::{Census, City, EventId, Names};
use hall::wire::AREA_CELLS;
use leptos::{
    prelude::{Set, Update},
    task::spawn_local,
};

use super::{RETRY_SECONDS, fetch, sleep};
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
    pub names: RefCell<Names>,
    areas_asked: RefCell<BTreeSet<(i32, i32)>>,
    /// The server's time minus this machine's, in seconds.
    skew: Cell<f64>,
}

impl World {
    pub fn found(live: Live, city_id: String) -> Rc<Self> {
        let (city, names, areas_asked, skew) = Default::default();
        let world = Rc::new(Self { live, city_id, city, names, areas_asked, skew });
        WORLD.with(|slot| slot.get_or_init(|| world).clone())
    }

    pub fn get() -> Option<Rc<Self>> {
        WORLD.with(|slot| slot.get().cloned())
    }

    pub fn now(&self) -> f64 {
        js_sys::Date::now() / 1000.0 + self.skew.get()
    }

    /// Moves the placards' clock on. People move in as their home goes up.
    pub fn tick(&self) {
        let (city, now) = (self.city.borrow(), self.now());
        self.live.now.set(Some(now));
        let relief = Relief::at(&city, now);
        self.live.relief.maybe_update(|shown| std::mem::replace(shown, relief) != *shown);
        let lately = city.buildings().rev().take_while(|it| now - it.event.t < f64::from(u8::MAX));
        let to_come =
            lately.map(|it| it.building.kind.spec().residents as f32 * (1.0 - it.progress(now)));
        let census = city.census();
        if census.buildings > 0 {
            let residents = census.residents.saturating_sub(to_come.sum::<f32>().ceil() as u32);
            self.live.census.set(Census { residents, ..census });
        }
    }

    pub fn set_clock(&self, server_now: f64) {
        self.skew.update(|skew| skew + server_now - self.now());
    }

    pub fn nudge_clock(&self, server_now: f64) {
        self.set_clock(self.now() + (server_now - self.now()).clamp(-SLEW, SLEW));
    }

    /// The name that event `id` gave to something at `cell`. If it is not here yet, the names of
    /// that area are sent for.
    pub fn name(self: &Rc<Self>, id: EventId, cell: city::Cell) -> Option<String> {
        let name = self.names.borrow().get(&id).cloned();
        let area = cell.square(AREA_CELLS);
        if name.is_none() && self.areas_asked.borrow_mut().insert(area) {
            let world = Rc::clone(self);
            spawn_local(async move {
                match fetch::names(area).await {
                    Ok(names) => world.names.borrow_mut().extend(names),
                    Err(_) => {
                        sleep(RETRY_SECONDS).await;
                        world.areas_asked.borrow_mut().remove(&area);
                    }
                }
            });
        }
        name
    }

    /// Lets every area be asked for again.
    pub fn forget_areas(&self) {
        self.areas_asked.borrow_mut().clear();
    }
}

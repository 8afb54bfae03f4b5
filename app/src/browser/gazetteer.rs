//! The names that the page has heard. The log has no words, so they are fetched by area.

use std::{
    cell::{self, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use city::{Cell, EventId, Names, Standing};
use hall::wire::AREA_CELLS;
use leptos::task::spawn_local;

use super::{RETRY_SECONDS, fetch, sleep};

thread_local! {
    static GAZETTEER: Rc<Gazetteer> = Rc::default();
}

#[derive(Default)]
pub struct Gazetteer {
    names: RefCell<Names>,
    /// Each area that has been asked for, and whether its names have come.
    areas: RefCell<BTreeMap<(i32, i32), bool>>,
    /// How often the areas have been forgotten. An answer from before then may hold an erased name.
    edition: cell::Cell<u32>,
}

impl Gazetteer {
    pub fn of_this_page() -> Rc<Self> {
        GAZETTEER.with(Rc::clone)
    }

    /// The name that event `id` gave to something at `cell`. If it is not here yet, the names of
    /// that area are sent for.
    pub fn name(self: &Rc<Self>, id: EventId, cell: Cell) -> Option<String> {
        let name = self.names.borrow().get(&id).cloned();
        let area = cell.square(AREA_CELLS);
        if name.is_none() && !self.areas.borrow().contains_key(&area) {
            self.areas.borrow_mut().insert(area, false);
            spawn_local(Rc::clone(self).send_for(area));
        }
        name
    }

    async fn send_for(self: Rc<Self>, area: (i32, i32)) {
        let edition = self.edition.get();
        match fetch::names(area).await {
            _ if edition != self.edition.get() => {}
            Ok(names) => {
                self.names.borrow_mut().extend(names);
                self.areas.borrow_mut().insert(area, true);
            }
            Err(_) => {
                sleep(RETRY_SECONDS).await;
                self.areas.borrow_mut().remove(&area);
            }
        }
    }

    /// If so, whatever stands there with no name has none.
    pub fn has_heard_of(&self, cell: Cell) -> bool {
        self.areas.borrow().get(&cell.square(AREA_CELLS)) == Some(&true)
    }

    /// What a building's signs say. Infill has no name.
    pub fn sign(self: &Rc<Self>, Standing { event, building }: Standing) -> Option<String> {
        if building.infill { None } else { self.name(event.id, building.lot.first()) }
    }

    pub fn learn(&self, id: EventId, name: String) {
        self.names.borrow_mut().insert(id, name);
    }

    pub fn forget(&self, id: EventId) {
        self.names.borrow_mut().remove(&id);
        self.forget_areas();
    }

    /// Lets every area be asked for again.
    pub fn forget_areas(&self) {
        self.areas.borrow_mut().clear();
        self.edition.update(|edition| edition + 1);
    }
}

//! The names that the page has heard. The log has no words, so they are fetched by area.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use city::{Cell, EventId, Names, Standing};
use hall::wire::AREA_CELLS;
use leptos::task::spawn_local;

use super::{RETRY_SECONDS, fetch, sleep};

#[derive(Default)]
pub struct Gazetteer {
    names: RefCell<Names>,
    areas_asked: RefCell<BTreeSet<(i32, i32)>>,
}

impl Gazetteer {
    /// The name that event `id` gave to something at `cell`. If it is not here yet, the names of
    /// that area are sent for.
    pub fn name(self: &Rc<Self>, id: EventId, cell: Cell) -> Option<String> {
        let name = self.names.borrow().get(&id).cloned();
        let area = cell.square(AREA_CELLS);
        if name.is_none() && self.areas_asked.borrow_mut().insert(area) {
            let gazetteer = Rc::clone(self);
            spawn_local(async move {
                match fetch::names(area).await {
                    Ok(names) => gazetteer.names.borrow_mut().extend(names),
                    Err(_) => {
                        sleep(RETRY_SECONDS).await;
                        gazetteer.areas_asked.borrow_mut().remove(&area);
                    }
                }
            });
        }
        name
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
        self.areas_asked.borrow_mut().clear();
    }
}

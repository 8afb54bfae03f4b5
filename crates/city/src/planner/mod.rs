//! The planner: a city with its names, and the indexes that zoning needs. Only the server has one.
//!
//! A building takes three steps. [`hint`] turns its `near` into a place or a part of town,
//! [`search`] or [`nearby`] shortlists blocks, and [`score`] picks the best lot in them. [`grant`] writes the
//! outcome, with the streets that [`paving`] finds missing.

mod anchor;
mod gazetteer;
mod grant;
mod hint;
mod infill;
mod nearby;
pub(crate) mod paving;
mod plat;
mod plot;
mod score;
mod search;
mod summary;

use gazetteer::Gazetteer;
pub(crate) use grant::Drafter;
pub use grant::{Grant, Site};
use plat::Plat;
pub use summary::Summary;

use crate::{Action, City, Names, Worded};

#[derive(Clone, Debug)]
pub struct Planner {
    city: City,
    names: Names,
    plat: Plat,
    gazetteer: Gazetteer,
}

impl Planner {
    pub fn new(city: City, names: Names) -> Self {
        let (mut plat, mut gazetteer) = (Plat::default(), Gazetteer::default());
        for event in city.log() {
            plat.note(&city, event);
            gazetteer.note(&city, event, names.get(&event.id));
        }
        plat.refresh();
        Self { city, names, plat, gazetteer }
    }

    /// The planner of a city founded at `t`, with nothing granted yet.
    pub fn founded(t: f64) -> Self {
        let mut planner = Self::new(City::default(), Names::new());
        crate::genesis(t).into_iter().for_each(|worded| planner.record(worded));
        planner
    }

    pub fn city(&self) -> &City {
        &self.city
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// Takes in what others have added to this same city: a moderator's amendments.
    pub fn follow(&mut self, city: &City, names: &Names) {
        for event in city.log().iter().skip(self.city.log().len()) {
            self.record(Worded { event: event.clone(), words: names.get(&event.id).cloned() });
            let (Action::Rename { event: id } | Action::Erase { event: id }) = event.action else {
                continue;
            };
            // Only a building's words are its name.
            let is_listed = city.placed(id).is_some();
            if let Some(old) = self.names.remove(&id).filter(|_| is_listed) {
                self.gazetteer.unlist(id, &old);
            }
            if let Some(new) = names.get(&id) {
                self.names.insert(id, new.clone());
                is_listed.then(|| self.gazetteer.list(id, new));
            }
        }
    }

    /// Appends an event that is known to fit.
    fn record(&mut self, Worded { event, words }: Worded) {
        self.city.record(event.clone());
        self.plat.note(&self.city, &event);
        self.gazetteer.note(&self.city, &event, words.as_ref());
        self.names.extend(words.map(|words| (event.id, words)));
    }
}

//! The engine, through its public interface.

mod hints;
mod log;
mod zoning;

use city::{Building, City, Grant, Kind, Names, Order, Permit, PetitionId, Worded};

/// A city with its names, from genesis on.
struct Town {
    city: City,
    names: Names,
    petitions: u32,
}

impl Town {
    fn new() -> Self {
        let genesis = city::genesis(1_800_000_000.0);
        let city = City::fold(genesis.iter().map(|it| it.event.clone())).unwrap();
        let mut town = Self { city, names: Names::new(), petitions: 0 };
        town.learn(&genesis);
        town
    }

    fn learn(&mut self, events: &[Worded]) {
        self.names.extend(events.iter().map(|it| (it.event.id, it.words.clone().unwrap())));
    }

    fn grant(&mut self, buildings: Vec<Order>) -> Grant {
        self.petitions += 1;
        let (id, t) =
            (PetitionId(self.petitions), self.city.founded() + f64::from(self.petitions) * 0.1);
        let permit = Permit { blurb: String::new(), buildings };
        let grant = city::grant(&mut self.city, &self.names, id, &permit, t);
        self.learn(&grant.events);
        grant
    }

    fn build(&mut self, kind: Kind, near: Option<&str>) -> Building {
        let grant = self.grant(vec![order(kind, near)]);
        self.city.building(grant.sites[0].event).unwrap().building.clone()
    }

    fn named(&self, name: &str) -> Building {
        let (&id, _) = self.names.iter().find(|(_, it)| *it == name).unwrap();
        self.city.building(id).unwrap().building.clone()
    }
}

fn order(kind: Kind, near: Option<&str>) -> Order {
    Order { near: near.map(str::to_owned), ..Order::plain(kind, "Newcomer") }
}

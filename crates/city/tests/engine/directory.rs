//! Finding places by what is typed.

use city::{
    Action, Cell, City, Event, EventId, Kind, Names, Order,
    directory::{Directory, Hit, MOST_HITS, Sort},
};
use proptest::prelude::*;

use crate::{Town, seeded};

/// A city and its directory, with a moderator's powers over the names.
struct Desk {
    city: City,
    names: Names,
    directory: Directory,
}

impl Desk {
    fn of(town: &Town) -> Self {
        let (city, names) = (town.city().clone(), town.planner.names().clone());
        Self { city, names, directory: Directory::default() }
    }

    fn near(&mut self, typed: &str, near: Cell) -> Vec<Hit> {
        while !self.directory.catch_up(&self.city, &self.names, 7) {}
        self.directory.find(&self.city, &self.names, typed, near)
    }

    fn names(&mut self, typed: &str) -> Vec<String> {
        self.near(typed, Cell::CENTRE).into_iter().map(|hit| hit.name).collect()
    }

    fn reword(&mut self, event: EventId, name: Option<&str>) {
        let action = if let Some(name) = name {
            self.names.insert(event, name.to_owned());
            Action::Rename { event }
        } else {
            self.names.remove(&event);
            Action::Erase { event }
        };
        let (id, last) = (EventId(self.city.version() + 1), self.city.log().last().unwrap());
        self.city.apply(Event { id, action, ..last.clone() }).unwrap();
    }
}

#[test]
fn places_are_found_however_they_are_typed() {
    let mut town = Town::new();
    for name in ["Café Zoë", "🍜 Slurp", "東京ラーメン", "The The"] {
        town.grant(vec![Order::plain(Kind::Restaurant, name)]);
    }
    let mut desk = Desk::of(&town);
    for (typed, name) in [
        ("  CITY  hall\r\n", "City Hall"),
        ("cityhall", "City Hall"),
        ("hall city", "City Hall"),
        ("ctiy hal", "City Hall"),
        ("counti", "The Counting House"),
        ("cuontin", "The Counting House"),
        ("the old market", "Old Market"),
        ("boatman's rest", "Boatman’s Rest"),
        ("cafe zoe", "Café Zoë"),
        ("zoe\u{308}", "Café Zoë"),
        ("🍜", "🍜 Slurp"),
        ("ラーメン", "東京ラーメン"),
        ("the the", "The The"),
        ("corner cafe", "The Corner Cup"),
        ("elm stre", "Elm St"),
        ("first avenue", "1st Ave"),
        ("old brige", "Old Bridge"),
        ("downtwon", "Downtown"),
        ("factory", "Nearest factory"),
        ("nearest coffee shop", "Nearest cafe"),
    ] {
        assert_eq!(desk.names(typed).first().map(String::as_str), Some(name), "{typed}");
    }
    for typed in ["xylophone", "?!", "stadium", "city xylophone"] {
        assert_eq!(desk.names(typed), [""; 0], "{typed}");
    }
}

#[test]
fn a_kind_is_its_nearest_building_and_a_street_is_listed_once() {
    let mut desk = Desk::of(&Town::of(400, 3));
    for near in [Cell::new(-40, 30), Cell::new(40, -30)] {
        let houses = desk.city.buildings().filter(|it| it.building.kind == Kind::House);
        let steps: Vec<u32> = houses.map(|it| it.building.lot.middle().steps_to(near)).collect();
        let hit = desk.near("house", near).remove(0);
        assert_eq!(hit.sort, Sort::Kind);
        assert_eq!(Some(&hit.cells.middle().steps_to(near)), steps.iter().min());
        assert!(hit.detail.ends_with(&format!("one of {}", steps.len())), "{}", hit.detail);
    }
    assert_eq!(desk.names("main st").iter().filter(|name| *name == "Main St").count(), 1);
}

#[test]
fn a_name_that_is_changed_or_erased_finds_nothing() {
    let mut desk = Desk::of(&Town::new());
    let cup = desk.near("corner cup", Cell::CENTRE)[0].event;
    desk.reword(cup, Some("Quiet Teapot"));
    assert_eq!([desk.names("corner cup"), desk.names("teapot")], [vec![], vec!["Quiet Teapot"]]);
    desk.reword(cup, None);
    assert_eq!(desk.names("teapot"), [""; 0]);
    assert!(!desk.near("cafe", Cell::CENTRE)[0].detail.contains("Teapot"));
}

#[test]
fn any_building_is_found_despite_a_slip_by_someone_beside_it() {
    let desk = std::cell::RefCell::new(Desk::of(&Town::of(400, 5)));
    proptest!(seeded(200), |(which: prop::sample::Index, at: prop::sample::Index, noise: String)| {
        let desk = &mut *desk.borrow_mut();
        let named: Vec<_> = desk.city.buildings().filter(|it| !it.building.infill).collect();
        let standing = which.get(&named);
        let (event, near) = (standing.event.id, standing.building.lot.middle());
        let name = city::text::fold(&desk.names[&event]);
        let longest = name.split(' ').max_by_key(|word| word.len()).unwrap();
        let mut slipped: Vec<char> = longest.chars().collect();
        if slipped.len() > 3 {
            let at = at.index(slipped.len() - 1);
            slipped.swap(at, at + 1);
        }
        let typed = name.replacen(longest, &String::from_iter(slipped), 1);
        prop_assert!(desk.near(&typed, near).iter().any(|hit| hit.event == event), "{typed}");
        prop_assert!(desk.near(&noise, near).len() <= MOST_HITS);
    });
}

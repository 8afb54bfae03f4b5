//! The village that every city starts as.

use crate::{
    Action, Building, Cell, Character, City, Kind, Names, Neighbourhood, NoteKind, PetitionId,
    Planner, Rect, Road, RoadClass, Side, Style, Worded,
    land::{Line, is_water},
    planner::Drafter,
};

const STREETS: [Rect; 5] = [
    Rect::new(0, -12, 1, 25),
    Rect::new(-12, 0, 29, 1),
    Rect::new(13, -6, 1, 13),
    Rect::new(-8, -5, 9, 1),
    Rect::new(-5, -5, 1, 9),
];

/// A street, although an avenue leads to it: the bottleneck is deliberate.
const OLD_BRIDGE: Rect = Rect::new(8, 0, 2, 1);

/// Kind, north-west cell, front, floors and name.
const BUILDINGS: [(Kind, Cell, Side, u8, &str); 12] = [
    (Kind::TownHall, Cell::new(-2, -3), Side::East, 2, "City Hall"),
    (Kind::Office, Cell::new(1, -2), Side::West, 5, "The Counting House"),
    (Kind::Cafe, Cell::new(1, 1), Side::North, 1, "The Corner Cup"),
    (Kind::Market, Cell::new(-1, 1), Side::East, 1, "Old Market"),
    (Kind::Park, Cell::new(-4, 1), Side::North, 0, "Founders’ Park"),
    (Kind::House, Cell::new(-1, -6), Side::South, 2, "Rose Cottage"),
    (Kind::House, Cell::new(-4, -6), Side::South, 1, "The Burrow"),
    (Kind::House, Cell::new(-6, -4), Side::East, 2, "Apple Lodge"),
    (Kind::Factory, Cell::new(14, -3), Side::West, 2, "Eastbank Works"),
    (Kind::Warehouse, Cell::new(14, 1), Side::West, 1, "Ferry Depot"),
    (Kind::House, Cell::new(14, 3), Side::West, 1, "Boatman’s Rest"),
    (Kind::House, Cell::new(14, -5), Side::West, 2, "Reed End"),
];

/// A cell of each. They all come close to the centre, so that even a village has one of each sort.
const NEIGHBOURHOODS: [(Cell, Character, &str); 6] = [
    (Cell::CENTRE, Character::Centre, "Downtown"),
    (Cell::new(-1, -6), Character::Housing, "Elm Hill"),
    (Cell::new(14, -3), Character::Industry, "Eastbank"),
    (Cell::new(14, 3), Character::Housing, "Ferryside"),
    (Cell::new(8, -1), Character::Riverside, "Willow Reach"),
    (Cell::new(8, 1), Character::Riverside, "Bridgefoot"),
];

/// The first events of a city founded at `t`.
pub fn genesis(t: f64) -> Vec<Worded> {
    let mut planner = Planner::new(City::default(), Names::new());
    let mut drafter = Drafter::new(&mut planner, PetitionId::GENESIS, t);
    for street in STREETS {
        let line = Line::through(street.first(), street.d == 1);
        let cells = street.cells().filter(|&cell| !is_water(cell)).collect();
        drafter.write(Action::LayRoad(Road { cells, class: line.class() }), Some(line.name()));
    }
    let bridge = Road::over(OLD_BRIDGE, RoadClass::Street);
    drafter.write(Action::LayRoad(bridge), Some(Line::Parallel(0).bridge_name()));
    for (kind, Cell { x, z }, front, floors, name) in BUILDINGS {
        let (w, d) = kind.spec().footprint;
        let lot = Rect::new(x, z, w, d);
        let building = Building {
            kind,
            lot,
            front,
            floors,
            hue: None,
            style: Style::default(),
            infill: false,
        };
        drafter.write(Action::PlaceBuilding(building), Some(name.into()));
    }
    for (cell, character, name) in NEIGHBOURHOODS {
        let neighbourhood = Neighbourhood { area: Neighbourhood::area_of(cell), character };
        drafter.write(Action::FoundNeighbourhood(neighbourhood), Some(name.into()));
    }
    let greeting = "City hall is open. What shall we build?".to_owned();
    drafter.write(Action::Note { kind: NoteKind::Milestone }, Some(greeting));
    drafter.events
}

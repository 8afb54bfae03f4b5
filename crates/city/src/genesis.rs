//! The village that every city starts as.

use crate::{
    Action, Building, Cell, City, Kind, NoteKind, PetitionId, Rect, Road, RoadClass, Side, Style,
    Worded,
    grant::Drafter,
    land::{Line, is_water},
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

/// The first events of a city founded at `t`.
pub fn genesis(t: f64) -> Vec<Worded> {
    let city = &mut City::default();
    let mut drafter = Drafter { city, petition: PetitionId::GENESIS, t, events: Vec::new() };
    for street in STREETS {
        let line = Line::through(street.first(), street.d == 1);
        let cells = street.cells().filter(|&cell| !is_water(cell)).collect();
        drafter.write(Action::LayRoad(Road { cells, class: line.class() }), &line.name());
    }
    let bridge = Road { cells: OLD_BRIDGE.cells().collect(), class: RoadClass::Street };
    drafter.write(Action::LayRoad(bridge), "Old Bridge");
    for (kind, Cell { x, z }, front, floors, name) in BUILDINGS {
        let (w, d) = kind.spec().footprint;
        let lot = Rect::new(x, z, w, d);
        let building = Building { kind, lot, front, floors, hue: None, style: Style::default() };
        drafter.write(Action::PlaceBuilding(building), name);
    }
    drafter.write(
        Action::Note { kind: NoteKind::Milestone },
        "City hall is open. What shall we build?",
    );
    drafter.events
}

//! What the rules know of a lot. They ask the lattice, not the roads, which come later or widen.

use city::{
    Building, RoadClass, Side,
    land::{Block, Line, VALLEY},
};

fn has_street(building: &Building, side: Side) -> bool {
    let beyond = building.lot.border(side).first();
    Block::at(beyond).is_none() && !city::land::is_water(beyond)
}

pub fn is_on_a_corner(building: &Building) -> bool {
    let flanks = Side::ALL.into_iter().filter(|it| it.runs_east() != building.front.runs_east());
    flanks.into_iter().any(|side| has_street(building, side))
}

pub fn faces_an_avenue(building: &Building) -> bool {
    let line =
        Line::through(building.lot.border(building.front).first(), building.front.runs_east());
    has_street(building, building.front) && line.class() == RoadClass::Avenue
}

/// On a bank, or across the street from one.
pub fn is_by_the_river(building: &Building) -> bool {
    building.lot.x <= VALLEY.end() + 2 && building.lot.last().x >= VALLEY.start() - 2
}

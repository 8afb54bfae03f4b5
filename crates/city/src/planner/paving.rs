//! The streets that a block lacks. A block is always paved all round, so no road is a dead end.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    Cell, City, Road, RoadClass, Side,
    land::{Block, Line, VALLEY},
};

/// The loop round a block, and a way to it if no road reaches it yet, in runs along one line each.
pub(super) fn missing(city: &City, block: Block) -> Vec<(Line, Road)> {
    // A bank has one street, so it borrows the loop of the block across that street.
    let landward = block.sides()[0];
    let across = Block::at(block.rect.border(landward).first().step(landward));
    let block = across.filter(|_| block.is_bank()).unwrap_or(block);

    let streets = block.sides().iter().map(|&side| block.street(side));
    let round: Vec<(Line, Cell)> =
        streets.flat_map(|(line, street)| street.cells().map(move |cell| (line, cell))).collect();
    let mut cells = approach(city, round.iter().map(|&(_, cell)| cell));
    cells.extend(round);

    // Where two runs share a junction, the first takes it unless the second is grander.
    let mut laid = BTreeMap::new();
    cells.retain(|&(line, cell)| {
        let class = laid.entry(cell).or_insert_with(|| city.road(cell));
        let is_upgrade = *class < Some(line.class());
        *class = (*class).max(Some(line.class()));
        is_upgrade
    });
    let road = |run: &[(Line, Cell)]| {
        let line = run[0].0;
        (line, Road { cells: run.iter().map(|&(_, cell)| cell).collect(), class: line.class() })
    };
    cells.chunk_by(|a, b| a.0 == b.0).map(road).collect()
}

/// A way to a cell of the lattice from the nearest road, in runs along one line each.
pub(crate) fn way_to(city: &City, goal: Cell, class: RoadClass) -> Vec<Road> {
    let road = |run: &[(Line, Cell)]| Road { cells: run.iter().map(|it| it.1).collect(), class };
    approach(city, [goal].into_iter()).chunk_by(|a, b| a.0 == b.0).map(road).collect()
}

/// The shortest way along the lattice from a road to any of `goals`, on their side of the river.
fn approach(city: &City, goals: impl Iterator<Item = Cell>) -> Vec<(Line, Cell)> {
    let mut onward: BTreeMap<Cell, Option<Side>> = goals.map(|cell| (cell, None)).collect();
    let mut queue: VecDeque<Cell> = onward.keys().copied().collect();
    while let Some(mut cell) = queue.pop_front() {
        if city.road(cell).is_some() {
            let mut way = Vec::new();
            while let Some(&Some(side)) = onward.get(&cell) {
                cell = cell.step(side);
                way.push((Line::through(cell, !side.runs_east()), cell));
            }
            return way;
        }
        for side in Side::ALL {
            let next = cell.step(side);
            if Block::at(next).is_none() && !VALLEY.contains(&next.x) && !onward.contains_key(&next)
            {
                onward.insert(next, Some(side.opposite()));
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}

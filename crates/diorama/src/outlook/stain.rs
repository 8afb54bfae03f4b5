//! A lens's colours as a map of the ground. Whatever stands on a cell takes its colour.

use std::collections::BTreeSet;

use city::{Cell, City, EventId, Rect};

use super::lens::{Lens, Subject};

/// Every WebGL2 device can hold a texture of this many cells, which is room for a million buildings.
const ROOM: Rect = Rect::new(-1024, -1024, 2048, 2048);

#[derive(Debug)]
pub struct Stain {
    pub lens: &'static Lens,
    pub area: Rect,
    /// For each cell, in rows from the north-west: its band's colour and 255, or all zero.
    pub cells: Vec<[u8; 4]>,
    /// How many buildings each band has. It is empty if the lens colours the roads.
    pub counts: Vec<u32>,
}

impl Stain {
    pub fn of(city: &City, lens: &'static Lens, mine: &BTreeSet<EventId>) -> Self {
        let Some(sort) = lens.sort else {
            let area = Cell::new(0, 0).into();
            return Self { lens, area, cells: vec![[0; 4]], counts: Vec::new() };
        };
        let area = Rect::between(within(city.bounds().first()), within(city.bounds().last()));
        let (cells, counts) = (vec![[0; 4]; (area.w * area.d) as usize], vec![0; lens.bands.len()]);
        let mut stain = Self { lens, area, cells, counts };
        for (older, standing) in city.buildings().enumerate() {
            let seniors = older as f32 / city.census().buildings as f32;
            let is_mine = mine.contains(&standing.event.id);
            let Some(band) = sort(Subject { standing, seniors, is_mine }) else { continue };
            let [r, g, b] = lens.bands[band].colour.0;
            stain.counts[band] += 1;
            for cell in standing.building.lot.cells().filter(|&cell| area.contains(cell)) {
                let (x, z) = (cell.x - area.first().x, cell.z - area.first().z);
                stain.cells[(z * area.w + x) as usize] = [r, g, b, u8::MAX];
            }
        }
        stain
    }
}

fn within(cell: Cell) -> Cell {
    let (first, last) = (ROOM.first(), ROOM.last());
    Cell::new(cell.x.clamp(first.x, last.x), cell.z.clamp(first.z, last.z))
}

//! A value for every cell of the unbounded map, stored only round the cells that have been set.

use std::collections::BTreeMap;

use crate::Cell;

/// Values are kept in squares of this many cells a side.
const PAGE: i32 = 16;

#[derive(Clone, Debug, Default)]
pub struct Grid<T>(BTreeMap<(i32, i32), Box<[T; (PAGE * PAGE) as usize]>>);

impl<T: Copy + Default> Grid<T> {
    pub fn get(&self, cell: Cell) -> T {
        self.0.get(&cell.square(PAGE)).map_or_else(T::default, |page| page[index_in_page(cell)])
    }

    pub fn get_mut(&mut self, cell: Cell) -> &mut T {
        let page = self.0.entry(cell.square(PAGE));
        &mut page.or_insert_with(|| Box::new([T::default(); _]))[index_in_page(cell)]
    }

    /// Every cell that has been set, and some round them, in an order that only their places decide.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.0.iter().flat_map(|(&(x, z), page)| {
            let cell = move |n: i32| Cell::new(x * PAGE + n % PAGE, z * PAGE + n / PAGE);
            (0..).map(cell).zip(page.iter().copied())
        })
    }
}

fn index_in_page(cell: Cell) -> usize {
    (cell.z.rem_euclid(PAGE) * PAGE + cell.x.rem_euclid(PAGE)) as usize
}

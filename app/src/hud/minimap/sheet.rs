//! A square of the map in pixels, painted from the log.
//!
//! It is larger than the minimap's window, so a moving view mostly just slides it along. A 2D
//! canvas would take a call for each of 100,000 buildings.

use city::{Action, CELL_METRES, Cell, City, Rect, RoadClass, land};

/// Pixels across the sheet, and across the window on it.
pub const SIDE: i32 = 512;
pub const WINDOW: i32 = 296;
/// The scales, as pixels to a cell. At any less, roads would be lost among the buildings.
const SCALES: [i32; 6] = [8, 6, 4, 3, 2, 1];
const CELL: i32 = CELL_METRES as i32;

type Colour = [u8; 4];

const GROUND: Colour = [186, 212, 160, 255];
const WATER: Colour = [104, 178, 216, 255];
const STREET: Colour = [255, 253, 247, 255];
const AVENUE: Colour = [255, 232, 170, 255];
const PARK: Colour = [122, 178, 108, 255];
const LOW: Colour = [190, 156, 126, 255];
const TALL: Colour = [128, 112, 102, 255];

/// Which square of the map a sheet shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Its north-west pixel, counted from the city's centre.
    corner: (i32, i32),
    scale: i32,
}

impl Frame {
    /// This frame while the window round `at` is within it and at a scale that suits a camera
    /// `distance` away, and otherwise a new one. Both are in metres.
    pub fn following(self, at: (i32, i32), distance: i32) -> Self {
        let suits = |scale: &i32| 2 * WINDOW * CELL / scale >= 3 * distance;
        let scale = SCALES.into_iter().find(suits).unwrap_or(1);
        let (x, y) = Self { scale, ..self }.pixel(at);
        let (right, down) = (x - SIDE / 2, y - SIDE / 2);
        if scale == self.scale && right.abs().max(down.abs()) <= (SIDE - WINDOW) / 2 {
            return self;
        }
        Self { corner: (self.corner.0 + right, self.corner.1 + down), scale }
    }

    /// Where a point in metres lies on the sheet.
    pub fn pixel(self, (x, z): (i32, i32)) -> (i32, i32) {
        let pixels = |metres: i32| (metres * self.scale).div_euclid(CELL);
        (pixels(x) - self.corner.0, pixels(z) - self.corner.1)
    }

    pub fn cell(self, (x, y): (i32, i32)) -> Cell {
        let cells = |pixels: i32| pixels.div_euclid(self.scale.max(1));
        Cell::new(cells(x + self.corner.0), cells(y + self.corner.1))
    }

    /// The first pixel of some cells, and the one past their last.
    pub fn span(self, Rect { x, z, w, d }: Rect) -> [(i32, i32); 2] {
        [(x, z), (x + w, z + d)].map(|(x, z)| self.pixel((x * CELL, z * CELL)))
    }
}

#[derive(Default)]
pub struct Sheet {
    frame: Frame,
    version: u32,
    pub pixels: Vec<Colour>,
}

impl Sheet {
    /// Shows `city` as it was at `version`. If that is only later than before, the news is added.
    pub fn paint(&mut self, city: &City, frame: Frame, version: u32) {
        if frame != self.frame || version < self.version {
            (self.frame, self.version) = (frame, 0);
            self.lay_the_land();
        }
        for event in city.log().iter().take(version as usize).skip(self.version as usize) {
            match &event.action {
                Action::PlaceBuilding(building) => {
                    let colour = match building.floors {
                        0 => PARK,
                        1..5 => LOW,
                        _ => TALL,
                    };
                    self.fill(building.lot, i32::from(frame.scale >= 4), colour);
                }
                &Action::Demolish { event } => {
                    city.placed(event).inspect(|it| self.fill(it.building.lot, 0, GROUND));
                }
                action => match action.road() {
                    Some(road) if road.class > RoadClass::Street => {
                        self.fill(road.bounds(), 0, AVENUE);
                    }
                    // From far enough away, streets would cover everything else.
                    Some(road) if frame.scale > 1 => self.fill(road.bounds(), 0, STREET),
                    _ => {}
                },
            }
        }
        self.version = version.min(city.version());
    }

    fn lay_the_land(&mut self) {
        self.pixels.clear();
        self.pixels.resize((SIDE * SIDE) as usize, GROUND);
        for z in self.frame.cell((0, 0)).z..=self.frame.cell((0, SIDE)).z {
            let (west, east) = land::river(z).into_inner();
            self.fill(Rect::between(Cell::new(west, z), Cell::new(east, z)), 0, WATER);
        }
    }

    /// At least a pixel is filled. `gap` pixels are left to the north and west.
    fn fill(&mut self, cells: Rect, gap: i32, colour: Colour) {
        let [(left, top), (right, bottom)] = self.frame.span(cells);
        let within = |from: i32, to: i32| {
            (from + gap).clamp(0, SIDE) as usize..to.max(from + gap + 1).clamp(0, SIDE) as usize
        };
        let columns = within(left, right);
        for y in within(top, bottom).filter(|_| !columns.is_empty()) {
            self.pixels[y * SIDE as usize..][columns.clone()].fill(colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use city::{Tile, sample};

    use super::*;

    #[test]
    fn it_shows_what_stood_on_each_cell_whichever_way_time_has_run() {
        let planner = sample::neglected(300, 2, 0.0);
        let (whole, mut sheet) = (planner.city(), Sheet::default());
        let frame = Frame::default().following((-130, 70), 200);
        for version in [40, whole.version(), 150, 151] {
            sheet.paint(whole, frame, version);
            let then = whole.retold(version, |event| event.t);
            for cell in Rect::between(frame.cell((8, 8)), frame.cell((500, 500))).cells() {
                let [(x, y), _] = frame.span(cell.into());
                let wanted: &[Colour] = match then.tile(cell) {
                    Tile::Building(_) => &[PARK, LOW, TALL],
                    Tile::Road { .. } => &[STREET, AVENUE],
                    Tile::Empty if land::is_water(cell) => &[WATER],
                    Tile::Empty => &[GROUND],
                };
                let shown = sheet.pixels[((y + 4) * SIDE + x + 4) as usize];
                assert!(wanted.contains(&shown), "{cell:?} at version {version}");
            }
        }
    }

    #[test]
    fn the_window_never_leaves_the_sheet_and_a_click_finds_its_cell() {
        let (mut frame, mut dice) = (Frame::default(), city::Dice::new(1));
        let mut at = (0, 0);
        for _ in 0..2000 {
            at = (at.0 + dice.below(201) as i32 - 100, at.1 + dice.below(201) as i32 - 100);
            frame = frame.following(at, [0, 200, 900, 8000][dice.below(40).min(3) as usize]);
            let (x, y) = frame.pixel(at);
            assert!([x, y].iter().all(|it| (WINDOW / 2..=SIDE - WINDOW / 2).contains(it)));
            assert!(frame.cell((x, y)).steps_to(Cell::from(at).square(CELL).into()) <= 2);
        }
    }
}

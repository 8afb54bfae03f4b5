//! Lines of sight: what a ray hits, where to stand to see a building, and what to show first.

mod sitter;

use std::collections::BTreeMap;

use city::{CELL_METRES, Cell, City, EventId, Rect, Standing};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

pub use sitter::{Angle, Sitter};

use crate::{Part, height, metres::cell_at, pad::Pad};

/// How far a ray is followed, in steps of a metre.
const RANGE: u16 = 12_000;
/// No building is taller.
const CEILING: f32 = 1400.0;
/// The opening view shows no more cells than this to either side of the centre.
const DOWNTOWN: i32 = 13;
/// A skyline is this many buildings of this many floors.
const SKYLINE_TOWERS: usize = 10;
const TOWER_FLOORS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Of unit length.
    pub direction: Vec3,
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn of(lot: Rect, height: f32) -> Self {
        let [min, _, max, _] = Pad::covering(lot).corners().map(|corner| corner.centre);
        Self { min, max: max.with_y(height) }
    }

    pub(crate) fn round(part: &Part) -> Self {
        let centre = part.transform.transform_point3(Vec3::Y * 0.5);
        let half = part.transform.matrix3.abs() * Vec3::splat(0.5);
        Self { min: centre - half, max: centre + half }
    }

    /// Whether it lies across the straight way between two points.
    fn cuts(self, from: Vec3, to: Vec3) -> bool {
        let [low, high] = [self.min, self.max].map(|corner| (corner - from) / (to - from));
        low.min(high).max_element().max(0.0) < low.max(high).min_element().min(1.0)
    }

    pub fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// How far a place on the ground lies outside it, along x and along z.
    pub fn gap(self, place: Vec2) -> Vec2 {
        (self.min.xz() - place).max(place - self.max.xz()).max(Vec2::ZERO)
    }

    pub fn corners(self) -> [Vec3; 8] {
        let pick = |i: usize, axis: usize| [self.min, self.max][i >> axis & 1][axis];
        std::array::from_fn(|i| vec3(pick(i, 0), pick(i, 1), pick(i, 2)))
    }
}

/// How high a camera must be to keep out of the buildings. It remembers their heights, since each
/// takes a whole recipe to find.
#[derive(Debug, Default)]
pub struct Roofs(BTreeMap<(EventId, u32), f32>);

impl Roofs {
    /// No building matters to a camera that is more metres than this to one side of it.
    pub const REACH: f32 = 50.0;
    const REMEMBERED: usize = 4096;

    /// Just above whatever is straight below `eye`.
    pub fn lowest(&mut self, city: &City, eye: Vec3) -> f32 {
        let under = self.round(city, eye, 1).filter(|it| it.gap(eye.xz()).length() < 0.5);
        under.map(|it| it.max.y + 1.0).fold(0.0, f32::max)
    }

    /// Comfortably above everything near `eye`. It slopes away from each building, so a camera
    /// that rides on it never jumps.
    pub fn berth(&mut self, city: &City, eye: Vec3) -> f32 {
        let hill = |it: Bounds| {
            let skirt = (8.0 + it.max.y * 0.5).min(Self::REACH);
            let t = (1.0 - it.gap(eye.xz()).length() / skirt).max(0.0);
            (it.max.y + 6.0) * t * t * (3.0 - 2.0 * t)
        };
        self.round(city, eye, (Self::REACH / CELL_METRES) as i32).map(hill).fold(0.0, f32::max)
    }

    /// From `eye` to the nearest building, up to [`Self::REACH`].
    pub fn room(&mut self, city: &City, eye: Vec3) -> f32 {
        let distance = |it: Bounds| it.gap(eye.xz()).extend((eye.y - it.max.y).max(0.0)).length();
        self.round(city, eye, (Self::REACH / CELL_METRES) as i32)
            .map(distance)
            .fold(Self::REACH, f32::min)
    }

    /// The built cells round `eye` that might reach near it.
    fn round(&mut self, city: &City, eye: Vec3, cells: i32) -> impl Iterator<Item = Bounds> {
        if self.0.len() > Self::REMEMBERED {
            self.0.clear();
        }
        Rect::from(cell_at(eye.xz())).grown(cells).cells().filter_map(move |cell| {
            let it = city.building_at(cell).filter(|it| eye.y < at_most(it) + Self::REACH)?;
            let top = self.0.entry((it.event.id, it.event.seed)).or_insert_with(|| height(&it));
            Some(Bounds::of(cell.into(), *top))
        })
    }
}

/// A height that the building is sure to be under.
fn at_most(standing: &Standing) -> f32 {
    100.0 + 5.0 * f32::from(standing.building.floors)
}

/// The first building whose box the ray enters.
pub fn pick(city: &City, ray: Ray) -> Option<EventId> {
    let points = (0..RANGE).map(|metres| ray.origin + ray.direction * f32::from(metres));
    let mut measured = None;
    points.take_while(|point| point.y >= 0.0).filter(|point| point.y < CEILING).find_map(|point| {
        let cell = (point / CELL_METRES).floor().as_ivec3();
        let standing = city.building_at(Cell::new(cell.x, cell.z))?;
        let id = standing.event.id;
        let (_, top) = *measured.insert(match measured {
            Some((same, top)) if same == id => (id, top),
            _ => (id, height(&standing)),
        });
        (point.y <= top).then_some(id)
    })
}

/// The buildings that the opening view should hold: all of a small city, the middle of a large one.
pub fn downtown(city: &City) -> Vec<Bounds> {
    let area = Rect::from(Cell::new(4, 0)).grown(DOWNTOWN);
    city.buildings_in(area).map(|it| Bounds::of(it.building.lot, height(&it))).collect()
}

/// The tallest towers of the first neighbourhood, which is downtown, once there are enough to show off.
pub fn skyline(city: &City) -> Option<Vec<Bounds>> {
    let buildings = city.buildings_in(city.neighbourhoods().first()?.1.area);
    let tall = buildings.filter(|it| it.building.floors >= TOWER_FLOORS);
    let mut towers: Vec<_> = tall.map(|it| Bounds::of(it.building.lot, height(&it))).collect();
    towers.sort_by(|a, b| b.max.y.total_cmp(&a.max.y));
    towers.truncate(2 * SKYLINE_TOWERS);
    (towers.len() >= SKYLINE_TOWERS).then_some(towers)
}

//! Level rectangles, which recipes cut up and stack things on in place of doing arithmetic.

use city::{CELL_METRES, Rect};
use glam::{Vec3, vec3};

use crate::BAY_METRES;

/// `w` by `d` metres about a centre. On a lot, +z is towards the street and +x to the right of
/// someone who looks in from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    pub centre: Vec3,
    pub w: f32,
    pub d: f32,
}

impl Pad {
    pub const fn new(w: f32, d: f32) -> Self {
        Self { centre: Vec3::ZERO, w, d }
    }

    /// The cells of `rect`, in the world.
    pub fn covering(rect: Rect) -> Self {
        let [x, z, w, d] = [rect.x, rect.z, rect.w, rect.d].map(|it| it as f32 * CELL_METRES);
        Self::new(w, d).shift(x + w / 2.0, z + d / 2.0)
    }

    pub fn narrowest(self) -> f32 {
        self.w.min(self.d)
    }

    pub fn sized(self, w: f32, d: f32) -> Self {
        Self { w, d, ..self }
    }

    pub fn square(self, side: f32) -> Self {
        self.sized(side, side)
    }

    pub fn wide(self, w: f32) -> Self {
        Self { w, ..self }
    }

    pub fn deep(self, d: f32) -> Self {
        Self { d, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.sized(self.w * factor, self.d * factor)
    }

    pub fn shift(self, x: f32, z: f32) -> Self {
        Self { centre: self.centre + vec3(x, 0.0, z), ..self }
    }

    pub fn up(self, y: f32) -> Self {
        Self { centre: self.centre + Vec3::Y * y, ..self }
    }

    pub fn inset(self, margin: f32) -> Self {
        self.margins(margin, margin, margin)
    }

    pub fn grown(self, margin: f32) -> Self {
        self.inset(-margin)
    }

    /// What is left inside a margin at each side, one at the back and one at the front.
    pub fn margins(self, sides: f32, back: f32, front: f32) -> Self {
        let (w, d) = (self.w - 2.0 * sides, self.d - back - front);
        self.sized(w.max(0.1), d.max(0.1)).shift(0.0, (back - front) / 2.0)
    }

    /// The strip along the front edge.
    pub fn front(self, d: f32) -> Self {
        self.deep(d).shift(0.0, (self.d - d) / 2.0)
    }

    pub fn back(self, d: f32) -> Self {
        self.deep(d).shift(0.0, (d - self.d) / 2.0)
    }

    pub fn left(self, w: f32) -> Self {
        self.wide(w).shift((w - self.w) / 2.0, 0.0)
    }

    pub fn right(self, w: f32) -> Self {
        self.wide(w).shift((self.w - w) / 2.0, 0.0)
    }

    /// Two pieces along the longer side: a `share` at the left or the back, and the rest.
    pub fn split(self, share: f32) -> (Self, Self) {
        if self.w > self.d {
            (self.left(self.w * share), self.right(self.w * (1.0 - share)))
        } else {
            (self.back(self.d * share), self.front(self.d * (1.0 - share)))
        }
    }

    /// The part that lies within `other`, if any does.
    pub fn within(self, other: Self) -> Option<Self> {
        let low = self.at(-1.0, -1.0).centre.max(other.at(-1.0, -1.0).centre);
        let high = self.at(1.0, 1.0).centre.min(other.at(1.0, 1.0).centre);
        let (centre, size) = (low.midpoint(high), high - low);
        (size.x > 0.0 && size.z > 0.0).then_some(Self { centre, w: size.x, d: size.z })
    }

    /// The strip just beyond the front edge.
    pub fn ahead(self, d: f32) -> Self {
        self.deep(d).shift(0.0, (self.d + d) / 2.0)
    }

    /// The ground between the front edge and that of `lot`.
    pub fn out_to(self, lot: Self) -> Self {
        self.ahead(lot.front(0.0).centre.z - self.front(0.0).centre.z)
    }

    /// A point, where -1 and 1 are the edges.
    pub fn at(self, x: f32, z: f32) -> Self {
        self.square(0.0).shift(x * self.w / 2.0, z * self.d / 2.0)
    }

    pub fn corners(self) -> [Self; 4] {
        [self.at(-1.0, -1.0), self.at(1.0, -1.0), self.at(1.0, 1.0), self.at(-1.0, 1.0)]
    }

    /// Strips along the back, the sides and the front, which do not overlap.
    pub fn edges(self, thickness: f32) -> [Self; 4] {
        let between = self.margins(0.0, thickness, thickness);
        let (left, right) = (between.left(thickness), between.right(thickness));
        [self.back(thickness), left, right, self.front(thickness)]
    }

    /// Equal slices from left to right, each about `width` wide.
    pub fn columns(self, width: f32) -> impl ExactSizeIterator<Item = Self> + Clone {
        let count = slices(self.w, width);
        let width = self.w / count as f32;
        (0..count).map(move |i| self.left(width).shift(width * i as f32, 0.0))
    }

    /// Equal slices from back to front, each about `depth` deep.
    pub fn rows(self, depth: f32) -> impl ExactSizeIterator<Item = Self> + Clone {
        let count = slices(self.d, depth);
        let depth = self.d / count as f32;
        (0..count).map(move |i| self.back(depth).shift(0.0, depth * i as f32))
    }

    pub fn grid(self, pitch: f32) -> impl Iterator<Item = Self> {
        self.rows(pitch).flat_map(move |row| row.columns(pitch))
    }

    /// The bay of windows that lies `across` the front, from 0 at the left to 1 at the right. A
    /// door put there takes the place of a window.
    pub fn bay(self, across: f32) -> Self {
        let mut bays = self.columns(BAY_METRES);
        let index = ((bays.len() as f32 * across) as usize).min(bays.len() - 1);
        bays.nth(index).unwrap_or(self)
    }
}

fn slices(length: f32, about: f32) -> usize {
    ((length / about + 0.5) as usize).max(1)
}

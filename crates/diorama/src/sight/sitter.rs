//! A building that sits for its portrait: the angles that suit it, and what would be in the way.

use city::{City, Rect, Side};
use glam::{Affine3A, Vec3, vec3};

use super::Bounds;
use crate::{Detail, Manner, Part, building, kit::Kit, lettering, scenery};

/// The cells round the lot in which a building, and a tree, might hide it.
const NEIGHBOURS: (i32, i32) = (9, 2);
/// How far round from straight before the door the best view is, in radians.
const THREE_QUARTERS: f32 = 0.5;
const PITCHES: [f32; 7] = [0.3, 0.4, 0.5, 0.62, 0.76, 0.95, 1.2];

/// A way to look at a building. Its flaws are on the scale of [`Sitter::hidden_from`].
#[derive(Clone, Copy, Debug)]
pub struct Angle {
    /// From the building towards the camera.
    pub outwards: Vec3,
    pub flaws: f32,
}

pub struct Sitter {
    /// Its +z is towards the street.
    frame: Affine3A,
    /// Low for a tower, and higher for a park, whose plan is all there is to see.
    best_pitch: f32,
    /// Points that should show, most of them on the front, and how much each matters.
    marks: Vec<(Vec3, f32)>,
    screens: Vec<Screen>,
}

/// Something that may be in the way. A lot's box will not do, since much of it is air: most good
/// views in a city pass over a podium or beside a chimney.
struct Screen {
    whole: Bounds,
    pieces: Vec<Bounds>,
    /// A tree before a building is less of a flaw than a wall.
    weight: f32,
}

impl Screen {
    fn of(parts: Vec<Part>, weight: f32) -> Option<Self> {
        let solids = parts.iter().filter(|it| it.gone.is_infinite()).map(Bounds::round);
        let pieces: Vec<_> = solids.filter(|it| it.max.y > 2.0).collect();
        let join = |a: Bounds, b: Bounds| Bounds { min: a.min.min(b.min), max: a.max.max(b.max) };
        Some(Self { whole: pieces.iter().copied().reduce(join)?, pieces, weight })
    }

    fn hides(&self, mark: Vec3, eye: Vec3) -> bool {
        self.whole.cuts(mark, eye) && self.pieces.iter().any(|it| it.cuts(mark, eye))
    }
}

impl Sitter {
    pub fn new(city: &City, lot: Rect, height: f32) -> Self {
        let standing = city.building_at(lot.first());
        let front = standing.map_or(Side::South, |it| it.building.front);
        let ground = Bounds::of(lot, 0.0);
        let frame = Kit::facing(front, ground.centre());
        let half = frame.inverse().transform_point3(ground.max).abs();
        let mark = |x: f32, y: f32, z: f32| frame.transform_point3(vec3(x * half.x, y, z * half.z));
        let column =
            |x| [mark(x, 1.5, 0.75), mark(x, 3.5, 0.65), mark(x, (height * 0.6).max(2.0), 0.4)];
        let body = [-0.6, 0.0, 0.6].into_iter().flat_map(column).chain([mark(0.0, height, 0.0)]);
        // Whatever hides the space round it looms in the foreground.
        let margin = [-1.3, -0.7, 0.0, 0.7, 1.3].map(|x| mark(x, 0.5, 1.2));
        let sides = [-1.3, 1.3].map(|x| mark(x, height * 0.5, 0.5));
        let sign = standing.and_then(|it| lettering(city, it).into_iter().next());
        let words = sign.into_iter().flat_map(|it| {
            [-0.36, -0.12, 0.12, 0.36].map(|x| (it.transform.transform_point3(Vec3::X * x), 1.0))
        });
        let around = margin.into_iter().chain(sides).map(|it| (it, 0.2));
        let marks = body.map(|it| (it, 0.7)).chain(words).chain(around);

        let near = city.buildings_in(lot.grown(NEIGHBOURS.0));
        let buildings = near
            .filter(|it| it.building.lot != lot)
            .map(|it| Screen::of(building(it, Manner::default(), Detail::Far, f64::MAX), 1.0));
        let trees = Screen::of(scenery::parts(city, lot.grown(NEIGHBOURS.1), Detail::Middle), 0.35);
        Self {
            frame,
            best_pitch: (0.6 - 0.12 * height / half.max_element()).max(PITCHES[0]),
            marks: marks.collect(),
            screens: buildings.chain([trees]).flatten().collect(),
        }
    }

    /// Every angle worth trying, as it would rank in an open field. Those from behind are for a
    /// building whose front cannot be seen at all.
    pub fn angles(&self) -> impl Iterator<Item = Angle> {
        let turns = (0..14).map(|it| 0.1 + 0.1 * it as f32).chain([2.2, 2.7]);
        let turns = turns.flat_map(|it| [it, -it]);
        turns.flat_map(|turn| PITCHES.map(|pitch| self.angle(turn, pitch)))
    }

    fn angle(&self, turn: f32, pitch: f32) -> Angle {
        let ((x, z), (up, out)) = (libm::sincosf(turn), libm::sincosf(pitch));
        let outwards = self.frame.transform_vector3(vec3(x * out, up, z * out));
        let (aside, aloft) = (turn.abs() - THREE_QUARTERS, (pitch - self.best_pitch).abs());
        // Other things being equal, stand to the south-west, where the sun spends most of its day.
        let sunless = 0.1 * (outwards.x - outwards.z);
        Angle { outwards, flaws: 2.2 * aside * aside + aloft * (2.0 + 7.0 * aloft) + sunless }
    }

    /// How much of it cannot be seen from `eye`: about 10 if it is all behind a building.
    pub fn hidden_from(&self, eye: Vec3) -> f32 {
        let flaw = |&(mark, worth): &(Vec3, f32)| {
            Some(worth * self.screens.iter().find(|it| it.hides(mark, eye))?.weight)
        };
        self.marks.iter().filter_map(flaw).sum()
    }
}

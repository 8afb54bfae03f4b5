//! Finding room for props on a lot that a recipe has already furnished.

use glam::Vec3;

use crate::{Motion, Part, Surface, kit::Kit, pad::Pad};

/// What a prop that must be placed tries in turn: a scale, and the height up to which it may stand
/// in whatever is there, such as a step, a flower bed or a hedge.
const SQUEEZES: [(f32, f32); 7] =
    [(0.8, 0.3), (0.62, 0.3), (0.8, 0.75), (0.62, 0.75), (0.8, 1.1), (0.55, 1.1), (0.42, 1.1)];

/// The ground of a lot, and what is taken.
pub struct Yard {
    lot: Pad,
    /// Props gather round this.
    door: Vec3,
    /// Each at the height where it starts, so that low things may stand under an awning, and with
    /// the height where it ends.
    taken: Vec<(Pad, f32)>,
}

impl Yard {
    pub fn survey(kit: &Kit, lot: Pad) -> Self {
        let inverse = kit.frame.inverse();
        let footprint = |part: &Part| {
            let local = inverse * part.transform;
            let size = local.x_axis.abs() + local.y_axis.abs() + local.z_axis.abs();
            let centre = local.transform_point3(Vec3::Y * 0.5);
            let pad = Pad::new(size.x, size.z).shift(centre.x, centre.z);
            let is_barred = matches!(part.material.surface, Surface::Water | Surface::Pitch);
            let top = if is_barred { f32::INFINITY } else { centre.y + size.y / 2.0 };
            (pad.up(centre.y - size.y / 2.0), top)
        };
        let solids = kit.parts.iter().filter(|it| it.base() < 6.0 && it.motion != Motion::Smoke);
        let mut taken: Vec<_> = solids.map(footprint).filter(|it| it.1 > 0.3).collect();
        let way_in = kit.front.door.unwrap_or(lot.deep(0.0)).out_to(lot).wide(1.4);
        taken.push((way_in.up(-way_in.centre.y), f32::INFINITY));
        Self { lot, door: way_in.front(way_in.d.min(3.0)).centre.with_y(0.0), taken }
    }

    /// Takes the free ground of this size that is nearest the door.
    pub fn claim(&mut self, size: Vec3) -> Option<Pad> {
        self.search(size, 0.0, Pad { centre: self.door, w: 22.0, d: 16.0 })
    }

    /// Makes room where [`Self::claim`] found none. Returns the scale at which the prop fits.
    pub fn squeeze(&mut self, size: Vec3) -> Option<(Pad, f32)> {
        let near = Pad { centre: self.door, w: 40.0, d: 40.0 };
        let mut tries = SQUEEZES.into_iter();
        tries.find_map(|(scale, over)| Some((self.search(size * scale, over, near)?, scale)))
    }

    fn search(&mut self, size: Vec3, over: f32, near: Pad) -> Option<Pad> {
        let near = self.lot.margins(size.x / 2.0, size.z / 2.0, size.z / 2.0).within(near)?;
        let distance = |pad: &Pad| pad.centre.distance_squared(self.door);
        // A strip that is barely wide enough lies along an edge, so the grid must reach those.
        let spots = near.grown(0.19).grid(0.4).map(|spot| spot.sized(size.x, size.z));
        let inside = |spot: Pad| {
            let [low, high] = [-1.0, 1.0].map(|it| near.at(it, it).centre);
            Pad { centre: spot.centre.max(low).min(high), ..spot }
        };
        let mut spots: Vec<Pad> = spots.map(inside).collect();
        spots.sort_by_cached_key(|spot| distance(spot).to_bits());
        let in_the_way = || self.taken.iter().filter(|it| it.0.centre.y < size.y && it.1 > over);
        let spot =
            spots.into_iter().find(|&it| in_the_way().all(|(pad, _)| pad.within(it).is_none()))?;
        let under = self.taken.iter().filter(|it| it.1 <= over && it.0.within(spot).is_some());
        let floor = under.map(|it| it.1).fold(0.0, f32::max);
        self.taken.push((spot, f32::INFINITY));
        Some(spot.up(floor))
    }
}

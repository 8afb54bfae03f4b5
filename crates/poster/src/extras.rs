//! Cars and people, placed by chance as a model maker would. The real ones would take an assignment
//! of the whole city's traffic, which costs more than all the rest of a picture.

use city::{Cell, City, Dice, Rect, Side, traffic::Ratio};
use diorama::{
    Bounds, Chunk,
    traffic::{self, Figure, LANE_OFFSET, Mover, Vehicle},
};
use glam::{Affine3A, IVec2, Mat3, Vec2, Vec3, Vec3Swizzles};

use crate::{camera::Camera, shading::Heat};

/// Metres from the middle of a road to the middle of a pavement.
const PAVEMENT: f32 = 3.75;
/// The chance that a place on an ordinary road is taken, and one on a pavement.
const BUSTLE: (f32, f32) = (0.1, 0.17);
/// A queue reaches this many cells beyond its jam.
const TAILBACK: i32 = 3;

pub fn model(city: &City, camera: &Camera, heat: Option<&Heat>) -> Chunk {
    let middle = (camera.target.xz() / city::CELL_METRES).floor().as_ivec2();
    let reach = (camera.distance() / city::CELL_METRES).clamp(12.0, 36.0) as i32;
    let mut movers = Vec::new();
    for cell in Rect::from(Cell::new(middle.x, middle.y)).grown(reach).cells() {
        let Some(headings) = headings(city, cell) else { continue };
        let traffic = match heat.map(|it| (it.cells.distance(cell.into()), it.ratio)) {
            Some((..=TAILBACK, ratio)) if ratio >= Ratio::JAMMED => 0.95,
            Some((0, ratio)) if ratio >= Ratio::BUSY => 0.7,
            Some((0, Ratio(thousandths))) => 0.3 * thousandths as f32 / 1000.0,
            _ => BUSTLE.0,
        };
        let (centre, mut dice) =
            (Bounds::of(cell.into(), 0.0).centre().xz(), Dice::new(11).with(cell.x).with(cell.z));
        for (heading, along) in headings.into_iter().flat_map(|it| [(it, -2.5), (it, 2.5)]) {
            let ahead = IVec2::from(heading.offset()).as_vec2();
            let place =
                |aside: f32| frame(city, centre + ahead * along + ahead.perp() * aside, ahead);
            let vehicle = dice.pick(&[Vehicle::Car, Vehicle::Car, Vehicle::Car, Vehicle::Van]);
            let figures = [
                (Figure::Vehicle(vehicle, 9.0 * (1.0 - traffic)), LANE_OFFSET, traffic),
                (Figure::Citizen(dice.pick(&[-0.9, 0.7])), PAVEMENT, BUSTLE.1),
            ];
            for (figure, aside, chance) in figures {
                let seed = dice.below(u32::MAX);
                if dice.unit() < chance {
                    movers.push(Mover { figure, frame: place(aside), seed });
                }
            }
        }
    }
    movers.retain(|it| {
        let at = Vec3::from(it.frame.translation);
        camera.sees(Bounds { min: at - 4.0, max: at + 4.0 })
    });
    // The lens is long, so they are as large as they would be from half way.
    traffic::model(&mut movers, camera.eye.midpoint(camera.target))
}

/// Both ways along a straight piece of road.
fn headings(city: &City, cell: Cell) -> Option<[Side; 2]> {
    city.road(cell)?;
    match Side::ALL.map(|side| city.road(cell.step(side)).is_some()) {
        [true, false, true, false] => Some([Side::North, Side::South]),
        [false, true, false, true] => Some([Side::East, Side::West]),
        _ => None,
    }
}

/// Standing on the road, which on a bridge slopes.
fn frame(city: &City, at: Vec2, ahead: Vec2) -> Affine3A {
    let ground = |at: Vec2| at.extend(diorama::footing(city, at)).xzy();
    let forward = (ground(at + ahead) - ground(at - ahead)).normalize();
    let left = Vec3::Y.cross(forward).normalize();
    Affine3A::from_mat3_translation(Mat3::from_cols(left, forward.cross(left), forward), ground(at))
}

//! What each kind of building looks like: a short recipe for each, and a file for each family.
//!
//! A recipe draws on its lot with the street at +z, and must suit its kind's footprint either way
//! round and anything larger. On a smaller lot the whole building is scaled down.

mod civic;
mod homes;
mod leisure;
mod shops;
mod work;
mod worship;

use city::{Building, Dice, Kind, Roof, Standing};
use glam::{Affine3A, Vec3};

use crate::{Colour, Detail, Motion, Part, construction, kit::Kit, pad::Pad};

fn recipe(kind: Kind) -> fn(&mut Kit, &Brief) {
    match kind {
        Kind::House => homes::house,
        Kind::Townhouse => homes::townhouse,
        Kind::Apartments => homes::apartments,
        Kind::Cafe => shops::cafe,
        Kind::Shop => shops::shop,
        Kind::Market => shops::market,
        Kind::Bank => work::bank,
        Kind::Office => work::office,
        Kind::Tower => work::tower,
        Kind::Warehouse => work::warehouse,
        Kind::Factory => work::factory,
        Kind::School => civic::school,
        Kind::Hospital => civic::hospital,
        Kind::FireStation => civic::fire_station,
        Kind::TownHall => civic::town_hall,
        Kind::Church => worship::church,
        Kind::Park => leisure::park,
        Kind::Plaza => leisure::plaza,
        Kind::Stadium => leisure::stadium,
    }
}

/// What a recipe is asked for.
struct Brief<'a> {
    lot: Pad,
    /// At least one.
    floors: u8,
    building: &'a Building,
}

impl Brief<'_> {
    /// The permit's hue, or else one of the colours that are usual for the kind.
    fn colour(&self, kit: &mut Kit, usual: &[Colour]) -> Colour {
        let usual = kit.paint(usual);
        self.building.hue.map_or(usual, Colour::of_hue)
    }

    /// The permit's roof, or else one of those that are usual for the kind.
    fn roof(&self, kit: &mut Kit, usual: &[Roof]) -> Roof {
        let usual = kit.pick(usual);
        self.building.style.roof.unwrap_or(usual)
    }
}

/// The finished building, and its lot in the kit's frame.
fn follow_recipe(Standing { event, building }: Standing, detail: Detail) -> (Kit, Pad) {
    let Building { kind, lot, front, floors, .. } = *building;
    let ground = Pad::covering(lot);
    let (w, d) = kind.spec().footprint;
    let ratio = |have: i32, want: i32| (have as f32 / want as f32).min(1.0);
    let scale = ratio(lot.w.min(lot.d), w.min(d)).min(ratio(lot.w.max(lot.d), w.max(d)));
    let frame = Kit::facing(front, ground.centre) * Affine3A::from_scale(Vec3::splat(scale));
    let (w, d) = if front.runs_east() { (ground.w, ground.d) } else { (ground.d, ground.w) };
    let lot = Pad::new(w / scale, d / scale);

    let mut kit = Kit::new(frame, Dice::new(event.seed), detail);
    recipe(kind)(&mut kit, &Brief { lot, floors: floors.max(1), building });
    (kit, lot)
}

/// The parts of one building, each with its birth time. The scaffolding and the rest of the works
/// are left out if they have gone by `now`.
pub fn building(standing: Standing, detail: Detail, now: f64) -> Vec<Part> {
    let (mut kit, lot) = follow_recipe(standing, detail);
    construction::schedule(&mut kit, lot, standing, now);
    kit.finish()
}

/// The height of the finished building, in metres.
pub fn height(standing: &Standing) -> f32 {
    let parts = follow_recipe(*standing, Detail::Far).0.parts;
    parts.iter().filter(|part| part.motion != Motion::Smoke).map(Part::top).fold(1.0, f32::max)
}

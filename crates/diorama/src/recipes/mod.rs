//! What each kind of building looks like: a short recipe for each, filed by family.
//!
//! A recipe draws on its lot with the street at +z, and must suit its kind's footprint either way
//! round and anything larger. On a smaller lot the whole building is scaled down.

mod civic;
mod homes;
mod industry;
mod landmarks;
mod learning;
mod leisure;
mod monument;
mod ports;
mod shops;
mod venues;
mod work;
mod worship;
mod zoo;

use city::{Building, City, Dice, Kind, Roof, Standing};
use glam::{Affine3A, Vec3};

use crate::{
    Colour, Detail, Manner, Material, Motion, Part, Reason, construction, dressing,
    kit::Kit,
    pad::Pad,
    rulebook::{Design, Feature},
};

fn recipe(kind: Kind) -> fn(&mut Kit, &Brief) {
    match kind {
        Kind::House => homes::house,
        Kind::Townhouse => homes::townhouse,
        Kind::Apartments => homes::apartments,
        Kind::Cottage => homes::cottage,
        Kind::Mansion => homes::mansion,
        Kind::Hotel => homes::hotel,
        Kind::Cafe => shops::cafe,
        Kind::Shop => shops::shop,
        Kind::Market => shops::market,
        Kind::Restaurant => shops::restaurant,
        Kind::DepartmentStore => shops::department_store,
        Kind::GasStation => shops::gas_station,
        Kind::Gym => shops::gym,
        Kind::Bank => work::bank,
        Kind::Office => work::office,
        Kind::Tower => work::tower,
        Kind::Warehouse => industry::warehouse,
        Kind::Factory => industry::factory,
        Kind::Workshop => industry::workshop,
        Kind::PowerPlant => industry::power_plant,
        Kind::DataCenter => industry::data_center,
        Kind::Farm => industry::farm,
        Kind::School => learning::school,
        Kind::Hospital => civic::hospital,
        Kind::FireStation => civic::fire_station,
        Kind::TownHall => civic::town_hall,
        Kind::PoliceStation => civic::police_station,
        Kind::Library => learning::library,
        Kind::Museum => learning::museum,
        Kind::University => learning::university,
        Kind::Courthouse => civic::courthouse,
        Kind::Clinic => civic::clinic,
        Kind::Station => civic::station,
        Kind::Church => worship::church,
        Kind::Mosque => worship::mosque,
        Kind::Temple => worship::temple,
        Kind::Synagogue => worship::synagogue,
        Kind::Park => leisure::park,
        Kind::Plaza => leisure::plaza,
        Kind::Stadium => leisure::stadium,
        Kind::Playground => leisure::playground,
        Kind::Pool => leisure::pool,
        Kind::Zoo => zoo::zoo,
        Kind::SportsField => leisure::sports_field,
        Kind::Theater => venues::theater,
        Kind::Cinema => venues::cinema,
        Kind::Pub => venues::pub_house,
        Kind::BandRoom => venues::band_room,
        Kind::SocialClub => venues::social_club,
        Kind::Castle => landmarks::castle,
        Kind::Lighthouse => landmarks::lighthouse,
        Kind::Windmill => landmarks::windmill,
        Kind::FerrisWheel => landmarks::ferris_wheel,
        Kind::Observatory => landmarks::observatory,
        Kind::ClockTower => landmarks::clock_tower,
        Kind::Pyramid => landmarks::pyramid,
        Kind::Monument => monument::monument,
        Kind::LaunchPad => ports::launch_pad,
        Kind::Airfield => ports::airfield,
        Kind::Marina => ports::marina,
    }
}

/// What a recipe is asked for.
struct Brief<'a> {
    lot: Pad,
    /// At least one.
    floors: u8,
    building: &'a Building,
    manner: Manner,
    design: &'a Design<'a>,
}

impl Brief<'_> {
    /// The permit's hue, or else one of the colours that are usual for the kind.
    fn colour(&self, kit: &mut Kit, usual: &[Colour]) -> Colour {
        self.design.colour(kit.paint(usual))
    }

    fn roof(&self) -> Roof {
        self.design.roof().unwrap_or(Roof::Flat)
    }

    /// Puts the roof on, with clutter if it is flat. Returns how far it rises.
    fn cap(&self, kit: &mut Kit, top: Pad, wall: Material, tiles: Colour) -> f32 {
        let roof = self.roof();
        let rise = kit.roof(top, roof, wall, tiles);
        if roof == Roof::Flat && top.narrowest() > 5.0 {
            self.clutter(kit, top);
        }
        rise
    }

    fn clutter(&self, kit: &mut Kit, top: Pad) {
        kit.roof_clutter(top);
        if top.d > 7.0 && self.design.has(Feature::SolarPanels) {
            kit.solar_panels(top.margins(1.0, 3.4, 2.5).left(top.w * 0.5));
        }
    }

    fn tiles(&self, kit: &mut Kit) -> Colour {
        kit.paint(&[self.design.tiles()])
    }

    fn paving(&self) -> Colour {
        self.manner.paving
    }
}

/// The finished building, its lot in the kit's frame, and the design that it followed.
pub fn follow_recipe(
    standing: Standing<'_>,
    manner: Manner,
    detail: Detail,
) -> (Kit, Pad, Design<'_>) {
    let (Standing { event, building }, design) =
        (standing, Design::new(standing, manner.character));
    let Building { kind, lot, front, floors, .. } = *building;
    let ground = Pad::covering(lot);
    let (w, d) = kind.spec().footprint;
    let ratio = |have: i32, want: i32| (have as f32 / want as f32).min(1.0);
    let scale = ratio(lot.w.min(lot.d), w.min(d)).min(ratio(lot.w.max(lot.d), w.max(d)));
    let frame = Kit::facing(front, ground.centre) * Affine3A::from_scale(Vec3::splat(scale));
    let (w, d) = if front.runs_east() { (ground.w, ground.d) } else { (ground.d, ground.w) };
    let lot = Pad::new(w / scale, d / scale);

    let mut kit = Kit::new(frame, Dice::new(event.seed), detail);
    (kit.front.roofing, kit.front.trim) = (design.roofing(), design.trim());
    recipe(kind)(
        &mut kit,
        &Brief { lot, floors: floors.max(1), building, manner, design: &design },
    );
    dressing::dress(&mut kit, lot, building, &design);
    (kit, lot, design)
}

/// The parts of one building, each with its birth time. The scaffolding and the rest of the works
/// are left out if they have gone by `now`.
pub fn building(standing: Standing, manner: Manner, detail: Detail, now: f64) -> Vec<Part> {
    let (mut kit, lot, _) = follow_recipe(standing, manner, detail);
    construction::schedule(&mut kit, lot, standing, now);
    kit.finish()
}

/// The height of the finished building, in metres.
pub fn height(standing: &Standing) -> f32 {
    let parts = follow_recipe(*standing, Manner::default(), Detail::Far).0.parts;
    parts.iter().filter(|part| part.motion != Motion::Smoke).map(Part::top).fold(1.0, f32::max)
}

/// The rules that decided what a building's permit left open.
pub fn reasons(city: &City, standing: Standing) -> Vec<Reason> {
    follow_recipe(standing, Manner::round(city, standing), Detail::Near).2.reasons()
}

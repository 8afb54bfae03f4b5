//! Boats, aircraft, fireworks and trains, in seeded cities that grow while they are watched.

#![cfg(test)]

use std::{collections::BTreeMap, mem::discriminant, sync::LazyLock};

use city::{
    Cell, City, Dice, Kind, Order, Permit, PetitionId, Planner, Tile,
    land::is_water,
    news::{Milestone, milestones},
    sample::Samples,
};
use diorama::{
    Chunk, Detail, Manner, Mesh, Part, Shape, Square, Surface,
    life::{self, Life, Sort, Toy},
    traffic::MOVERS_SHAPES,
};
use glam::{Affine3A, Vec3, Vec3Swizzles, vec3};

const FOUNDED: f64 = 1_800_000_000.0;
/// Seconds from one petition to the next.
const PACE: f64 = 3.0;
const ABOVE_THE_BRIDGE: Vec3 = vec3(90.0, 60.0, 5.0);

static MESHES: LazyLock<Vec<Mesh>> =
    LazyLock::new(|| Shape::ALL.iter().map(|&it| Mesh::of(it, Detail::Middle)).collect());

struct Town {
    city: City,
    milestones: Vec<Milestone>,
    life: Life,
}

impl Town {
    /// It starts with marinas, which leave the least room on the river.
    fn grown(seed: u32, petitions: u32) -> Self {
        let mut planner = Planner::founded(FOUNDED);
        let buildings = vec![Order::plain(Kind::Marina, "Marina")];
        for id in 1..=3 * seed {
            let permit = Permit { blurb: String::new(), buildings: buildings.clone() };
            planner.grant(PetitionId(id), &permit, &[], FOUNDED);
        }
        let mut samples = Samples::new(seed, &planner);
        let mut dates = vec![FOUNDED; planner.city().log().len()];
        for number in 0..petitions {
            samples.advance(&mut planner);
            dates.resize(planner.city().log().len(), FOUNDED + 60.0 + f64::from(number) * PACE);
        }
        let whole = planner.city();
        let city = whole.retold(whole.version(), |event| dates[event.id.0 as usize - 1]);
        Self { milestones: milestones(&city), city, life: Life::default() }
    }

    fn toys(&mut self, now: f64) -> Vec<Toy> {
        self.life.toys(self.city.log(), &self.milestones, now, ABOVE_THE_BRIDGE)
    }

    fn latest(&self) -> f64 {
        self.city.log().last().unwrap().t
    }

    fn as_at(&self, now: f64) -> City {
        self.city.retold(city::clock::version_at(self.city.log(), now) as u32, |event| event.t)
    }
}

/// The finished parts of a city, by the cells that they reach into.
struct Scenery<'a> {
    city: &'a City,
    chunks: BTreeMap<Square, Vec<Part>>,
    cells: BTreeMap<Cell, Vec<(Part, Affine3A)>>,
}

impl<'a> Scenery<'a> {
    fn of(city: &'a City) -> Self {
        Self { city, chunks: BTreeMap::new(), cells: BTreeMap::new() }
    }

    /// Each part that stands over or under `point`, with the point in that part's unit shape.
    fn round(&mut self, point: Vec3) -> Vec<(Part, Vec3)> {
        let (cell, here) = (cell_at(point), Square::at(point.xz()));
        let near = self.cells.entry(cell).or_insert_with(|| {
            let mut near = Vec::<Part>::new();
            for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))) {
                let square = Square { x: here.x + x, z: here.z + z };
                let build = || Chunk::build(self.city, square, Detail::Near, f64::MAX).parts;
                near.extend(self.chunks.entry(square).or_insert_with(build).iter().filter(|it| {
                    let reach = it.transform.matrix3.abs() * vec3(0.5, 1.0, 0.5) + 10.0;
                    let off = (point - Vec3::from(it.transform.translation)).abs();
                    it.gone == f64::INFINITY && off.xz().cmplt(reach.xz()).all()
                }));
            }
            near.into_iter().map(|it| (it, it.transform.inverse())).collect()
        });
        let local = near.iter().map(|(part, inverse)| (part, inverse.transform_point3(point)));
        local.filter(|it| it.1.xz().abs().max_element() < 0.5).map(|it| (*it.0, it.1)).collect()
    }

    fn solid_at(&mut self, point: Vec3) -> Option<Part> {
        let fills = |(part, at): &(Part, Vec3)| match part.shape {
            // A little tighter than the true curve, as its facets are.
            Shape::Arch if (at.z / 0.42).powi(2) + (at.y / 0.8).powi(2) < 0.96 => false,
            Shape::Blob | Shape::Ball if at.distance(Vec3::Y * 0.5) > 0.5 => false,
            Shape::Cylinder | Shape::Cone if at.xz().length() > 0.5 => false,
            shape => !shape.is_flat() && (0.0..1.0).contains(&at.y),
        };
        self.round(point).into_iter().find(fills).map(|it| it.0)
    }

    fn is_land_over(&mut self, point: Vec3) -> bool {
        let is_land = |it: &Part| matches!(it.material.surface, Surface::Grass | Surface::Earth);
        self.round(point).iter().any(|(it, at)| it.shape.is_flat() && is_land(it) && at.y < 0.0)
    }
}

fn cell_at(point: Vec3) -> Cell {
    let cell = (point / 10.0).floor().as_ivec3();
    Cell::new(cell.x, cell.z)
}

fn place(toy: &Toy) -> Vec3 {
    toy.frame.translation.into()
}

/// Every vertex of a toy, as it is from too far to have a wake or trimmings.
fn vertices(toy: Toy) -> Vec<Vec3> {
    let parts = life::model(&[toy], 0.0, Vec3::Y * 1e4).parts;
    let solids = parts.into_iter().filter(|part| !part.shape.is_flat());
    let placed = solids.flat_map(|part| {
        let mesh = MESHES[part.shape as usize].vertices.iter();
        mesh.map(move |it| part.transform.transform_point3(it.position))
    });
    placed.collect()
}

#[test]
fn boats_stay_afloat_and_touch_no_bridge_jetty_or_other_boat() {
    for (seed, petitions) in [(0, 0), (1, 60), (2, 300), (4, 500)] {
        let mut town = Town::grown(seed, petitions);
        let city = town.city.clone();
        let (mut scenery, mut ducked) = (Scenery::of(&city), 0);
        for step in 0..200 {
            let toys = town.toys(town.latest() + 60.0 + f64::from(step) * 1.27);
            let is_near = |it: &&Toy| matches!(it.sort, Sort::Boat(_)) && place(it).z.abs() < 330.0;
            let boats: Vec<_> = toys.iter().filter(is_near).collect();
            for &boat in &boats {
                ducked += u32::from(boat.sort == Sort::Boat(1.0));
                for point in vertices(*boat) {
                    assert!(is_water(cell_at(point)), "seed {seed}: {point} is ashore");
                    assert!(!scenery.is_land_over(point), "seed {seed}: {point} is aground");
                    assert_eq!(scenery.solid_at(point), None, "seed {seed}: at {point}");
                }
                for other in boats.iter().filter(|it| it.seed != boat.seed) {
                    let gap = (place(boat) - place(other)).abs();
                    assert!(gap.x > 5.0 || gap.z > 10.0, "two boats at {}", place(boat));
                }
            }
        }
        assert!(ducked > 20, "seed {seed}");
    }
}

#[test]
fn whatever_flies_clears_the_tallest_building_as_it_rises() {
    for seed in 0..3 {
        let mut town = Town::grown(seed, 400);
        let city = town.city.clone();
        let placed = city.log().iter().filter_map(|event| city.placed(event.id));
        let parts =
            placed.flat_map(|it| diorama::building(it, Manner::default(), Detail::Far, f64::MAX));
        let tops: Vec<_> = parts
            .filter(|it| it.motion != diorama::Motion::Smoke)
            .map(|it| (it.born, it.transform.transform_point3(Vec3::Y).y))
            .filter(|it| it.1 > 15.0)
            .collect();
        assert!(tops.iter().any(|it| it.1 > 40.0), "seed {seed} has no tower");
        for now in (0..1300).map(|seconds| FOUNDED + f64::from(seconds)) {
            let roofs = tops.iter().filter(|it| it.0 <= now).map(|it| it.1).fold(0.0, f32::max);
            for toy in town.toys(now) {
                let lowest = match toy.sort {
                    Sort::Boat(_) | Sort::Engine | Sort::Coach => continue,
                    Sort::Rocket | Sort::Burst(_) => continue,
                    _ => vertices(toy).into_iter().fold(Vec3::MAX, Vec3::min).y,
                };
                assert!(lowest > roofs + 2.0, "seed {seed}: {toy:?} is under {roofs} m");
            }
        }
    }
}

#[test]
fn trains_run_on_clear_rails_outside_the_city_and_bridge_the_river() {
    for seed in 0..3 {
        let mut town = Town::grown(seed, 600);
        let mut reaches = Vec::new();
        for share in [0.0, 0.1, 0.4, 1.0] {
            let city = town.as_at(FOUNDED + 1.0 + (town.latest() - FOUNDED) * share);
            let (mut scenery, mut afloat, mut reach) = (Scenery::of(&city), 0, 0.0_f32);
            for step in 0..700 {
                let now = town.latest() + 60.0 + f64::from(step) * 0.37;
                let toys = town.life.toys(city.log(), &[], now, Vec3::ZERO);
                let engine = toys.iter().find(|it| it.sort == Sort::Engine).unwrap();
                let (at, cell) = (place(engine), cell_at(place(engine)));
                assert!(!city.bounds().contains(cell) && city.tile(cell) == Tile::Empty);
                assert!(scenery.solid_at(at.with_y(0.1)).is_some(), "no track at {at}");
                for (x, y) in [(-1.5, 0.6), (1.5, 0.6), (-1.5, 3.5), (1.5, 3.5), (0.0, 1.5)] {
                    let point = engine.frame.transform_point3(vec3(x, y, 0.0));
                    assert_eq!(scenery.solid_at(point), None, "seed {seed}: at {point}");
                }
                (afloat, reach) = (afloat + u32::from(is_water(cell)), reach.max(at.length()));
            }
            assert!(afloat > 0, "seed {seed}");
            reaches.push(reach);
        }
        assert!(reaches[3] > reaches[0] + 100.0, "seed {seed}: {reaches:?}");
    }
}

#[test]
fn nothing_jumps_when_the_city_grows() {
    let mut town = Town::grown(1, 400);
    let mut times: Vec<_> = town.city.log().iter().map(|it| it.t).collect();
    times.dedup();
    for now in times.into_iter().skip(1).flat_map(|t| [t, t + 0.5, t + 1.0]) {
        let [before, after] = [now - 0.01, now + 0.01].map(|it| town.toys(it));
        for (some, others) in [(&before, &after), (&after, &before)] {
            let is_plain = |it: &&Toy| {
                it.frame.y_axis.length() > 0.6 && place(it).distance(ABOVE_THE_BRIDGE) < 1000.0
            };
            for toy in some.iter().filter(is_plain).filter(|it| !it.sort.is_firework()) {
                let follows = |it: &Toy| match (it.sort, toy.sort) {
                    (Sort::Boat(a), Sort::Boat(b)) if (a - b).abs() > 0.1 => false,
                    (a, b) => {
                        (discriminant(&a), it.seed) == (discriminant(&b), toy.seed)
                            && place(it).distance(place(toy)) < 1.5
                    }
                };
                assert!(others.iter().any(follows), "{toy:?} jumps at {now}");
            }
        }
    }
}

#[test]
fn a_latecomer_sees_what_was_seen_at_the_time() {
    let (mut town, mut dice) = (Town::grown(2, 300), Dice::new(5));
    for _ in 0..40 {
        let now = FOUNDED + f64::from(dice.unit()) * 1000.0;
        let then = town.as_at(now);
        let seen = Life::default().toys(then.log(), &milestones(&then), now, ABOVE_THE_BRIDGE);
        assert_eq!(town.toys(now), seen);
    }
}

#[test]
fn fireworks_follow_each_milestone_and_nothing_else() {
    let mut town = Town::grown(0, 200);
    assert!(town.milestones.len() > 3);
    for now in (0..900).map(|seconds| FOUNDED + f64::from(seconds)) {
        let bursts = town.toys(now).iter().filter(|it| matches!(it.sort, Sort::Burst(_))).count();
        let within = |from, to| town.milestones.iter().any(|it| (from..to).contains(&(now - it.t)));
        assert!(bursts > 0 || !within(2.0, 30.0), "none at {now}");
        assert!(bursts == 0 || within(1.0, 34.0), "some at {now}");
    }
}

#[test]
fn toys_keep_to_the_cars_shapes_and_their_own_budget_of_triangles() {
    let mut town = Town::grown(0, 300);
    for now in (0..1500).map(|step| FOUNDED + f64::from(step) * 0.7) {
        let parts = life::model(&town.toys(now), now, ABOVE_THE_BRIDGE).parts;
        assert!(
            parts.iter().all(|it| MOVERS_SHAPES.contains(&it.shape) && it.transform.is_finite())
        );
        let triangles: u32 =
            parts.iter().map(|it| MESHES[it.shape as usize].triangles.len() as u32).sum();
        assert!(triangles <= life::TRIANGLES, "{triangles} at {now}");
    }
}

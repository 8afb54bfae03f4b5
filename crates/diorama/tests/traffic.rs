//! Cars, citizens and the heat map, watched through whole days.

#![cfg(test)]

use std::collections::BTreeMap;

use city::{
    Cell, City, Event, Kind, Order, Permit, PetitionId, Planner, Side,
    sample::Samples,
    traffic::{Assignment, Ratio, Study},
};
use diorama::{
    Chunk, Detail, Mesh, Motion, Shape, Square, Surface,
    traffic::{self, Figure, MOST_CARS, MOST_CITIZENS, Mover, Traffic, Vehicle},
};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

const FOUNDED: f64 = 1_800_000_000.3;
/// Long after the founding, when an `f32` could not count the seconds.
const MIDNIGHT: f64 = FOUNDED + 240.0 * 500_000.0;

fn at(hour: f64) -> f64 {
    MIDNIGHT + 10.0 * hour
}

/// Five moments a second.
fn hours(from: f64, to: f64) -> impl Iterator<Item = f64> {
    (0..((to - from) * 50.0) as u32).map(move |step| at(from) + f64::from(step) / 5.0)
}

struct Town(Planner);

impl Town {
    fn id(&self) -> PetitionId {
        PetitionId(self.0.city().version())
    }

    /// Old Bridge is just jammed.
    fn with_three_houses() -> Self {
        let (mut town, houses) = (Self(Planner::founded(FOUNDED)), Order::plain(Kind::House, "A"));
        let permit = Permit { blurb: String::new(), buildings: vec![houses; 3] };
        town.0.grant(town.id(), &permit, &[], FOUNDED + 1.0);
        town
    }

    fn grown(buildings: u32, seed: u32) -> Self {
        let mut town = Self(Planner::founded(FOUNDED));
        let mut samples = Samples::new(seed, &town.0);
        while town.city().census().buildings < buildings {
            if let Some(study) = samples.next_fix(&town.0) {
                town.0.fix(town.id(), &study.candidates[0], "", FOUNDED + 1.0);
            }
            town.0.grant(town.id(), &samples.next(&town.0).1, &[], FOUNDED + 1.0);
        }
        town
    }

    /// With a petition every seven seconds of the day, and a fix after every eighth.
    fn busy(buildings: u32, seed: u32) -> Self {
        let mut town = Self::grown(buildings, seed);
        let mut samples = Samples::new(seed, &town.0);
        for n in 0..34 {
            town.0.grant(town.id(), &samples.next(&town.0).1, &[], at(0.7 * f64::from(n) + 2.0));
            if n % 8 == 7 {
                town.fix(at(0.7 * f64::from(n) + 2.3));
            }
        }
        town
    }

    fn fix(&mut self, t: f64) {
        if let Some(best) = Study::of(self.city()).candidates.first() {
            self.0.fix(self.id(), best, "", t);
        }
    }

    fn city(&self) -> &City {
        self.0.city()
    }

    /// Each moment as a viewer sees it who gets each event a second late.
    fn watch(&self, times: impl Iterator<Item = f64>) -> impl Iterator<Item = (f64, Vec<Mover>)> {
        let (log, mut traffic) = (self.city().log(), Traffic::default());
        times.map(move |now| {
            let heard = &log[..log.partition_point(|event| event.t <= now - 1.0)];
            assert!(traffic.catch_up(heard, now, &|| true));
            (now, traffic.movers(now).collect())
        })
    }
}

fn glance(log: &[Event], now: f64) -> Vec<Mover> {
    let mut traffic = Traffic::default();
    while !traffic.catch_up(log, now, &|| false) {}
    traffic.movers(now).collect()
}

fn place(mover: &Mover) -> Vec2 {
    mover.frame.translation.xz()
}

fn heading(mover: &Mover) -> Vec2 {
    mover.frame.matrix3.z_axis.xz().normalize()
}

fn cell_at(point: Vec2) -> Cell {
    <(i32, i32)>::from((point / 10.0).floor().as_ivec2()).into()
}

fn middle(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.z as f32) * 10.0 + 5.0
}

/// Each with its speed.
fn cars(movers: &[Mover]) -> impl Iterator<Item = (&Mover, f32)> {
    movers.iter().filter_map(|it| match it.figure {
        Figure::Vehicle(_, speed) => Some((it, speed)),
        Figure::Citizen(_) => None,
    })
}

/// From its middle to its side and to its front.
fn arms(mover: &Mover) -> [Vec2; 2] {
    let (width, length) = match mover.figure {
        Figure::Vehicle(vehicle, _) => vehicle.size(),
        Figure::Citizen(_) => (0.5, 0.4),
    };
    let axes = mover.frame.matrix3;
    [axes.x_axis.xz() * width / 2.0, axes.z_axis.xz() * length / 2.0]
}

fn overlap(one: &Mover, other: &Mover) -> bool {
    let arms = [arms(one), arms(other)].concat();
    arms.iter().all(|axis| {
        let reach: f32 = arms.iter().map(|arm| arm.dot(*axis).abs()).sum();
        (place(one) - place(other)).dot(*axis).abs() < reach
    })
}

fn towns() -> [Town; 4] {
    [Town::with_three_houses(), Town::busy(12, 1), Town::busy(150, 2), Town::busy(600, 3)]
}

/// Small towns lay the most roads across the walks that were planned that morning.
fn growing_villages() -> impl Iterator<Item = Town> {
    (10..30).map(|seed| Town::busy(3 * seed, seed))
}

#[test]
fn no_car_ever_touches_another_or_a_citizen() {
    for town in towns().into_iter().chain(growing_villages()) {
        for (now, movers) in town.watch(hours(2.0, 28.0)) {
            for (index, (car, _)) in cars(&movers).enumerate() {
                let near =
                    movers[index + 1..].iter().filter(|it| place(it).distance(place(car)) < 9.0);
                for other in near {
                    assert!(!overlap(car, other), "at {}: {car:?} and {other:?}", now - MIDNIGHT);
                }
            }
        }
    }
}

#[test]
fn cars_keep_right_and_citizens_leave_the_pavement_only_to_cross_at_a_junction() {
    for town in towns() {
        let assignment = Assignment::of(town.city().log());
        let network = assignment.network();
        for mover in town.watch(hours(3.0, 27.0).step_by(3)).flat_map(|it| it.1) {
            let cell = cell_at(place(&mover));
            let (offset, link) = (place(&mover) - middle(cell), network.link_at(cell));
            let across = link.map(|id| if network[id].runs_east() { Vec2::Y } else { Vec2::X });
            match (mover.figure, across) {
                (Figure::Vehicle(..), Some(across)) => {
                    let right = offset.dot(across) * heading(&mover).perp().dot(across).signum();
                    assert!((1.2..3.3).contains(&right), "{mover:?}");
                }
                (Figure::Vehicle(..), None) => assert!(network.junction_at(cell).is_some()),
                (Figure::Citizen(_), Some(across)) if offset.dot(across).abs() < 4.0 => {
                    let junction = network[network.nearest_junction(cell).unwrap()].cell;
                    let along = (place(&mover) - middle(junction)).dot(across.perp()).abs();
                    assert!((along - 6.5).abs() < 0.05, "{mover:?}");
                }
                (Figure::Citizen(_), None) if network.road(cell).is_none() => {
                    assert!(offset.abs().max_element() > 3.3, "{mover:?} is deep in a lot");
                }
                (Figure::Citizen(_), _) => {}
            }
        }
    }
}

#[test]
fn nobody_jumps_or_vanishes_as_the_city_changes_and_every_car_arrives() {
    for town in towns() {
        let (mut before, mut born) = (BTreeMap::<u32, Mover>::new(), BTreeMap::new());
        let is_small = |it: &Mover| it.frame.matrix3.y_axis.length() < 0.5;
        for (now, movers) in town.watch(hours(3.0, 29.0)) {
            for mover in &movers {
                match before.remove(&mover.seed) {
                    Some(was) => assert!(place(&was).distance(place(mover)) < 3.0, "{mover:?}"),
                    None => assert!(is_small(mover), "{mover:?} comes from nowhere"),
                }
            }
            assert!(before.values().all(is_small), "{before:?} vanish");
            assert!(cars(&movers).all(|(it, _)| now - *born.entry(it.seed).or_insert(now) < 64.0));
            before = movers.into_iter().map(|it| (it.seed, it)).collect();
        }
        assert!(born.len() > 50);
    }
}

#[test]
fn a_latecomer_sees_what_everyone_sees_and_so_does_whoever_goes_back() {
    for town in towns() {
        let (log, mut wanderer) = (town.city().log(), Traffic::default());
        let seen: Vec<_> = town.watch(hours(1.0, 29.0)).step_by(131).collect();
        assert!(seen.iter().any(|(_, movers)| movers.len() > 20));
        for (now, movers) in seen.iter().rev() {
            assert_eq!(&glance(log, *now), movers);
            wanderer.catch_up(log, *now, &|| true);
            assert_eq!(&wanderer.movers(*now).collect::<Vec<_>>(), movers);
        }
    }
}

#[test]
fn a_viewer_who_was_cut_off_falls_back_into_step() {
    let (town, mut traffic) = (Town::busy(12, 4), Traffic::default());
    let log = town.city().log();
    traffic.catch_up(&log[..30], at(12.0), &|| true);
    traffic.catch_up(log, at(12.0), &|| true);
    assert_eq!(traffic.movers(at(12.0)).collect::<Vec<_>>(), glance(log, at(12.0)));
}

#[test]
fn no_car_enters_the_junction_while_its_signal_shows_red() {
    let town = Town::busy(60, 5);
    let chunk = Chunk::build(town.city(), Square::at(Vec2::ZERO), Detail::Near, MIDNIGHT);
    let reds = chunk.parts.iter().filter(|it| {
        let is_here = cell_at(it.transform.translation.xz()) == Cell::CENTRE;
        is_here && it.motion == Motion::Blink && it.material.colour.0[1] < 100
    });
    let reds: Vec<_> = reds.collect();
    assert_eq!(reds.len(), Side::ALL.len());
    let (mut entered, mut waited) = (0, 0);
    for (now, movers) in town.watch(hours(3.0, 27.0)) {
        for (car, speed) in cars(&movers) {
            let to_go = middle(Cell::CENTRE) - place(car);
            let facing = |red: &&&diorama::Part| {
                red.transform.z_axis.xz().normalize().dot(heading(car)) < -0.95
            };
            let Some(red) =
                reds.iter().find(facing).filter(|_| to_go.perp_dot(heading(car)).abs() < 3.0)
            else {
                continue;
            };
            let is_red = (now - f64::from(red.pivot.x)).rem_euclid(traffic::CYCLE_SECONDS)
                < f64::from(red.pivot.y);
            match to_go.dot(heading(car)) {
                5.0..9.0 => {
                    assert!(!is_red, "{car:?} runs the light");
                    entered += 1;
                }
                9.0..16.0 => waited += usize::from(is_red && speed == 0.0),
                _ => {}
            }
        }
    }
    assert!(entered > 50 && waited > 50, "{entered} entered and {waited} waited");
}

#[test]
fn the_roads_are_fullest_at_eight_and_eighteen() {
    let log = Town::grown(2000, 6).city().log().to_vec();
    let out = |hour| cars(&glance(&log, at(hour))).count();
    let [night, morning, noon, evening] = [3.0, 8.0, 13.5, 18.0].map(out);
    assert!(
        night == 0 && noon > 40 && morning.min(evening) > noon * 3 / 2,
        "{morning} {noon} {evening}"
    );
}

#[test]
fn there_are_vans_and_buses_among_the_cars_and_each_has_lamps_at_both_ends() {
    let movers = glance(Town::grown(600, 8).city().log(), at(18.0));
    for sort in [Vehicle::Car, Vehicle::Van, Vehicle::Bus] {
        let is_one = |it: &&Mover| matches!(it.figure, Figure::Vehicle(which, _) if which == sort);
        let mover = movers.iter().find(is_one).unwrap();
        let parts = traffic::model(&mut [*mover], mover.frame.translation.into()).parts;
        let lamps = parts
            .iter()
            .filter(|it| it.material.surface == Surface::Lamp && it.shape == Shape::Box);
        let ahead =
            lamps.map(|it| (it.transform.translation.xz() - place(mover)).dot(heading(mover)));
        let count = |end: f32| ahead.clone().filter(|ahead| ahead * end > 1.0).count();
        assert_eq!([count(1.0), count(-1.0)], [2, 2], "{sort:?}");
    }
}

#[test]
fn a_queue_stands_before_a_jammed_bridge_and_drains_on_to_a_new_one() {
    let mut town = Town::with_three_houses();
    // The mean number of cars that creep towards Old Bridge, and that cross the river elsewhere.
    let count = |town: &Town, from: f64, to: f64| {
        let (mut slow, mut elsewhere) = (0.0, 0.0);
        for (_, movers) in town.watch(hours(from, to)) {
            for (car, speed) in cars(&movers) {
                let Cell { x, z } = cell_at(place(car));
                slow += f64::from(z == 0 && matches!(x, 2..=7 | 10..=12) && speed < 4.0);
                elsewhere += f64::from(z != 0 && (6..=12).contains(&x));
            }
        }
        [slow, elsewhere].map(|it| it / hours(from, to).count() as f64)
    };
    let spells = [(7.5, 5.0), (12.0, 4.0), (17.5, 5.0), (22.0, 3.0)];
    for (day, (from, least)) in (0..12).flat_map(|day| spells.map(|it| (f64::from(day), it))) {
        let [slow, elsewhere] = count(&town, 24.0 * day + from, 24.0 * day + from + 1.5);
        assert!(slow > least && elsewhere == 0.0, "{slow} at {from}");
    }
    town.fix(at(13.0));
    assert_eq!(count(&town, 13.0, 13.6)[1], 0.0, "the bridge is not built yet");
    let [slow, elsewhere] = count(&town, 17.5, 19.0);
    assert!(slow < 1.0 && elsewhere > 0.3, "{slow} are slow and {elsewhere} cross elsewhere");
}

#[test]
fn every_jam_of_a_large_city_has_its_crawl_within_the_budgets() {
    let town = Town::grown(10_000, 7);
    let assignment = Assignment::of(town.city().log());
    let mut crawling = BTreeMap::new();
    for (_, mut movers) in town.watch(hours(5.0, 22.0).step_by(25)) {
        let driving = cars(&movers).count();
        assert!(driving <= MOST_CARS && movers.len() - driving <= MOST_CITIZENS);
        for (car, _) in cars(&movers).filter(|it| it.1 < 4.0) {
            *crawling.entry(assignment.network().link_at(cell_at(place(car)))).or_insert(0) += 1;
        }
        // All of them at arm's length, so that each level of detail is as full as it can be.
        movers.iter_mut().for_each(|it| it.frame.translation *= 0.001);
        let chunk = traffic::model(&mut movers, Vec3::ZERO);
        assert!(chunk.parts.iter().all(|it| traffic::MOVERS_SHAPES.contains(&it.shape)));
        let weigh =
            |(&it, count): (_, u32)| count * Mesh::of(it, Detail::Middle).triangles.len() as u32;
        let triangles: u32 = Shape::ALL.iter().zip(chunk.counts).map(weigh).sum();
        assert!(triangles <= traffic::MOVERS_TRIANGLES, "{triangles}");
    }
    let jams: Vec<_> = assignment.ratios().filter(|it| it.1 >= Ratio::JAMMED).collect();
    assert!(!jams.is_empty());
    for (link, _) in jams {
        assert!(crawling[&Some(link)] > 2 * 34, "{:?}", assignment.network()[link]);
    }
}

#[test]
fn the_heat_is_the_engines_and_drains_after_a_fix() {
    let mut town = Town::with_three_houses();
    town.fix(at(10.0));
    let washes = |hour: f64, whole_map: bool| {
        let mut traffic = Traffic::default();
        traffic.catch_up(town.city().log(), at(hour), &|| true);
        let parts = traffic.heat(whole_map).unwrap().parts.clone();
        parts.into_iter().filter(|it| it.motion == Motion::Fade).collect::<Vec<_>>()
    };
    let on_old_bridge = |it: &diorama::Part| {
        matches!(cell_at(it.transform.translation.xz()), Cell { x: 4..=14, z: 0 })
    };
    for (hour, is_draining) in [(9.0, false), (10.5, true)] {
        let glow = washes(hour, false);
        assert!(!glow.is_empty() && glow.iter().all(on_old_bridge));
        assert!(glow.iter().all(|it| it.pivot.x > 0.0 && (it.pivot.y == 0.0) == is_draining));
    }
    let map = washes(10.5, true);
    let stripes = Vec::from_iter(map.iter().filter(|it| it.material.surface == Surface::Stripes));
    assert!(!stripes.is_empty() && stripes.iter().all(|it| it.pivot.x > 0.0 && it.pivot.y == 0.0));
    assert_eq!(washes(13.0, false), []);
    assert!(washes(13.0, true).len() >= Assignment::of(town.city().log()).ratios().count());
}

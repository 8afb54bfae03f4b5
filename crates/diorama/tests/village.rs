//! The diorama as its users meet it: a log and a time in, parts out.

#![cfg(test)]

use std::{collections::BTreeMap, sync::Arc};

use city::{
    Action, Building, Cell, Character, City, Dice, Event, EventId, Kind, Names, Neighbourhood,
    Order, Permit, PetitionId, Planner, Rect, Road, RoadClass, Roof, Side, Standing, Style,
    land::{Block, is_water},
};
use diorama::{
    Bounds, Chunk, Detail, Diorama, Glazing, Manner, Mesh, Motion, Part, Ray, Shape, Square,
    Surface,
};
use glam::{Vec3, Vec3Swizzles, vec3};

const FOUNDED: f64 = 1_800_000_000.0;
const LONG_AFTER: f64 = FOUNDED + 1e6;
const SUBURB: Square = Square { x: 1, z: 5 };
const ROOFS: [Roof; 6] =
    [Roof::Flat, Roof::Gabled, Roof::Hipped, Roof::Sawtooth, Roof::Dome, Roof::Pagoda];

fn village() -> City {
    City::fold(city::genesis(FOUNDED).into_iter().map(|worded| worded.event)).unwrap()
}

fn grant(city: &mut City, kind: Kind, t: f64) -> EventId {
    let permit = Permit { blurb: String::new(), buildings: vec![Order::plain(kind, "Test")] };
    let mut planner = Planner::new(city.clone(), Names::new());
    let grant = planner.grant(PetitionId(city.version()), &permit, &[], t);
    *city = planner.city().clone();
    grant.sites[0].event
}

fn apply(city: &mut City, action: Action, t: f64) -> EventId {
    let id = EventId(city.version() + 1);
    city.apply(Event { id, petition_id: PetitionId(id.0), action, seed: 0, t }).unwrap();
    id
}

fn demolish(city: &mut City, event: EventId, t: f64) {
    apply(city, Action::Demolish { event }, t);
}

/// The village, and far from it a block with all its streets, which lies within `SUBURB`.
fn with_a_paved_block() -> (City, Block) {
    let (mut city, block) = (village(), Block::at(Cell::new(14, 61)).unwrap());
    for &side in block.sides() {
        let road = Road { cells: block.street(side).1.cells().collect(), class: RoadClass::Street };
        apply(&mut city, Action::LayRoad(road), FOUNDED);
    }
    (city, block)
}

fn found(city: &mut City, block: Block, character: Character) {
    let area = Neighbourhood::area_of(block.rect.first());
    apply(city, Action::FoundNeighbourhood(Neighbourhood { area, character }), FOUNDED);
}

fn squares() -> impl Iterator<Item = Square> {
    (-2..=2).flat_map(|z| (-2..=2).map(move |x| Square { x, z }))
}

/// A kind as its row of the table has it, at its tallest.
fn usual(kind: Kind) -> Building {
    let ((w, d), floors) = (kind.spec().footprint, *kind.spec().floors.end());
    let lot = Rect::new(-40, 30, w, d);
    Building {
        kind,
        lot,
        front: Side::South,
        floors,
        hue: None,
        style: Style::default(),
        infill: false,
    }
}

fn parts(building: &Building, seed: u32, now: f64) -> Vec<Part> {
    let action = Action::PlaceBuilding(building.clone());
    let event = Event { id: EventId(1), petition_id: PetitionId(1), action, seed, t: FOUNDED };
    diorama::building(Standing { event: &event, building }, Manner::default(), Detail::Near, now)
}

fn points(part: &Part) -> impl Iterator<Item = Vec3> {
    let vertices = Mesh::of(part.shape, Detail::Near).vertices.into_iter();
    vertices.map(|vertex| part.transform.transform_point3(vertex.position))
}

#[test]
fn catching_up_event_by_event_gives_what_a_late_joiner_builds() {
    let (mut city, mut diorama, mut dice) = (village(), Diorama::default(), Dice::new(1));
    for step in 0..40 {
        let now = FOUNDED + 13.0 * f64::from(step);
        let placed = grant(&mut city, dice.pick(Kind::ALL), now);
        if step % 5 == 4 {
            let oldest = city.buildings().next().map_or(placed, |it| it.event.id);
            demolish(&mut city, oldest, now);
        }
        diorama.catch_up(&city);
        let (joiner, detail) = (City::fold(city.log().to_vec()).unwrap(), dice.pick(Detail::ALL));
        for square in squares() {
            let to_come = |chunk: &Chunk| -> Vec<Part> {
                chunk.parts.iter().copied().filter(|part| part.gone > now).collect()
            };
            let kept = to_come(&diorama.chunk(&city, square, detail, now));
            let fresh = to_come(&Chunk::build(&joiner, square, detail, now));
            assert!(kept == fresh, "{square:?} at step {step}");
        }
    }
}

#[test]
fn a_new_house_rebuilds_only_the_chunks_around_it() {
    let (mut city, mut diorama) = (village(), Diorama::default());
    let mut all = |city: &City| -> Vec<_> {
        diorama.catch_up(city);
        squares().map(|square| diorama.chunk(city, square, Detail::Far, LONG_AFTER)).collect()
    };
    let before = all(&city);
    grant(&mut city, Kind::House, LONG_AFTER);
    let rebuilt = before.iter().zip(all(&city)).filter(|(old, new)| !Arc::ptr_eq(old, new)).count();
    assert!((1..=4).contains(&rebuilt), "{rebuilt} chunks");
}

#[test]
fn a_diorama_follows_a_seek_into_the_past_and_a_change_of_city() {
    let (mut city, mut diorama, square) = (village(), Diorama::default(), Square { x: 0, z: 0 });
    grant(&mut city, Kind::Stadium, FOUNDED);
    for (city, now) in [(&city, LONG_AFTER), (&city, FOUNDED + 5.0), (&village(), FOUNDED + 5.0)] {
        diorama.catch_up(city);
        let fresh = Chunk::build(city, square, Detail::Near, now);
        assert!(*diorama.chunk(city, square, Detail::Near, now) == fresh);
    }
}

#[test]
fn every_kind_stays_on_its_lot_whatever_it_is_asked_for() {
    let (mut dice, mut faults) = (Dice::new(2), BTreeMap::new());
    for (&kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..36).map(move |seed| (kind, seed))) {
        let mut building = Building { front: dice.pick(&Side::ALL), ..usual(kind) };
        building.style.roof = ROOFS.get(seed as usize % 7).copied();
        if seed >= 21 {
            (building.lot.w, building.lot.d) = (dice.pick(&[1, 2, 3, 7]), dice.pick(&[1, 2, 5]));
            building.floors = dice.pick(&[0, 1, 9, 30]);
        }
        // A marina's jetties reach over the water.
        let behind = building.lot.border(building.front.opposite());
        let allowed = if kind == Kind::Marina { building.lot.union(behind) } else { building.lot };
        let Bounds { min, max } = Bounds::of(allowed, 0.0);
        for part in parts(&building, seed, LONG_AFTER).iter().filter(|it| it.shape != Shape::Halo) {
            assert!(part.transform.matrix3.determinant() > 0.0, "{building:?}: {part:?}");
            let beyond = |it: Vec3| (min - it).max(it - max).xz().max_element();
            let overhang = points(part).map(beyond).fold(0.0, f32::max);
            if overhang >= 0.02 {
                faults.insert((kind, part.shape), format!("{overhang} m over: {building:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn floors_rise_in_order_and_everything_is_done_within_the_build_time() {
    for &kind in Kind::ALL {
        let (building, done) = (usual(kind), FOUNDED + f64::from(kind.spec().build_seconds));
        let all = parts(&building, 3, FOUNDED);
        assert!(all.iter().any(|part| part.exists_at(FOUNDED)), "{kind:?} starts unseen");
        assert!(all.iter().all(|part| (FOUNDED..done).contains(&part.born)), "{kind:?}");
        let left: Vec<_> = all.into_iter().filter(|part| part.exists_at(done)).collect();
        assert!(left == parts(&building, 3, done), "{kind:?} leaves works behind");

        let mut floors: Vec<_> = left.iter().filter(|part| part.motion == Motion::Rise).collect();
        floors.sort_by(|a, b| a.transform.translation.y.total_cmp(&b.transform.translation.y));
        floors.dedup_by_key(|part| part.transform.translation.y);
        let is_one_piece = matches!(kind, Kind::Lighthouse | Kind::Windmill);
        assert!(floors.len() >= usize::from(building.floors) || is_one_piece, "{kind:?}");
        assert!(floors.is_sorted_by(|lower, upper| lower.born < upper.born), "{kind:?}");
    }
}

#[test]
fn the_windows_of_a_finished_tower_light_from_the_bottom_to_the_top() {
    let tower = usual(Kind::Tower);
    let (lit, rest): (Vec<_>, Vec<_>) =
        parts(&tower, 3, FOUNDED).into_iter().partition(|part| part.motion == Motion::Drive);
    assert_eq!(lit.len(), usize::from(tower.floors));
    let base = |part: &Part| part.transform.translation.y;
    assert!(lit.is_sorted_by(|lower, upper| base(lower) < base(upper) && lower.born < upper.born));
    assert!(rest.iter().all(|part| part.motion != Motion::Rise || part.born < lit[0].born));
}

#[test]
fn seed_hue_roof_and_floors_each_change_a_building() {
    for &kind in Kind::ALL {
        let look = |building: Building, seed| parts(&building, seed, LONG_AFTER);
        let plain = look(usual(kind), 1);
        assert!(plain != look(usual(kind), 2), "{kind:?}");
        assert!(plain != look(Building { hue: Some(280), ..usual(kind) }, 1), "{kind:?}");
        if usual(kind).floors > 0 {
            let [domed, gabled] = [Roof::Dome, Roof::Gabled].map(|roof| Building {
                style: Style { roof: Some(roof), ..Style::default() },
                ..usual(kind)
            });
            assert!(plain != look(domed, 1) || plain != look(gabled, 1), "{kind:?}");
            let taller = look(Building { floors: 20, ..usual(kind) }, 1);
            assert!(plain != taller || kind == Kind::Pyramid, "{kind:?}");
        }
    }
}

#[test]
fn founding_a_neighbourhood_gives_its_blocks_a_look_of_their_own_even_from_afar() {
    use Character::*;
    let mut seen = Vec::new();
    for character in [Centre, Shopping, Housing, Industry, Riverside, Parkland, Country] {
        let ((mut city, block), mut diorama) = (with_a_paved_block(), Diorama::default());
        let mut look = |city: &City| {
            diorama.catch_up(city);
            diorama.chunk(city, SUBURB, Detail::Distant, LONG_AFTER)
        };
        let before = look(&city);
        found(&mut city, block, character);
        let after = look(&city);
        assert!(after != before && !seen.contains(&after), "{character:?}");
        seen.push(after);
    }
}

#[test]
fn a_neighbourhood_colours_only_the_buildings_that_come_after_it() {
    let (mut city, block) = with_a_paved_block();
    let house =
        |cell: Cell| Action::PlaceBuilding(Building { lot: cell.into(), ..usual(Kind::House) });
    let older = apply(&mut city, house(block.rect.first()), FOUNDED);
    found(&mut city, block, Character::Centre);
    let newer = apply(&mut city, house(block.rect.last()), FOUNDED);
    let is_plain = |id| {
        let standing = city.building(id).unwrap();
        let look = |manner| diorama::building(standing, manner, Detail::Near, LONG_AFTER);
        look(Manner::round(&city, standing)) == look(Manner::default())
    };
    assert!(is_plain(older) && !is_plain(newer));
}

#[test]
fn a_replaced_house_is_down_before_the_next_floor_rises() {
    let (mut city, block) = with_a_paved_block();
    let on_the_lot =
        |kind| Action::PlaceBuilding(Building { lot: block.rect.first().into(), ..usual(kind) });
    let house = apply(&mut city, on_the_lot(Kind::House), FOUNDED);
    demolish(&mut city, house, LONG_AFTER);
    apply(&mut city, on_the_lot(Kind::Cafe), LONG_AFTER);
    let chunk = Chunk::build(&city, SUBURB, Detail::Near, LONG_AFTER);
    let walls = chunk.parts.iter().filter(|part| part.material.glazing != Glazing::None);
    let (old, new): (Vec<&Part>, Vec<_>) = walls.partition(|part| part.exists_at(LONG_AFTER));
    assert!(!old.is_empty() && !new.is_empty());
    assert!(old.iter().all(|old| new.iter().all(|new| old.gone < new.born)));
}

#[test]
fn the_river_keeps_to_its_cells() {
    for z in -2..2 {
        let chunk = Chunk::build(&village(), Square { x: 0, z }, Detail::Near, LONG_AFTER);
        let banks: Vec<_> =
            chunk.parts.iter().filter(|it| it.material.surface == Surface::Shallows).collect();
        assert!(!banks.is_empty());
        for bank in banks {
            let cell = (bank.transform.translation / city::CELL_METRES).floor().as_ivec3();
            assert!(is_water((cell.x, cell.z).into()), "{cell}");
        }
    }
}

#[test]
fn a_ray_picks_the_building_that_it_meets_until_that_is_demolished() {
    let mut city = village();
    let office = city.buildings().find(|it| it.building.kind == Kind::Office).unwrap();
    let (id, top) = (office.event.id, diorama::height(&office));
    let centre = Bounds::of(office.building.lot, top).centre();
    let level = |y| Ray { origin: centre.with_y(y) + vec3(0.0, 0.0, -200.0), direction: Vec3::Z };
    assert_eq!(diorama::pick(&city, level(top - 1.0)), Some(id));
    assert_eq!(diorama::pick(&city, level(top + 1.0)), None);
    demolish(&mut city, id, LONG_AFTER);
    assert_eq!(diorama::pick(&city, level(top - 1.0)), None);
}

#[test]
fn the_vantage_of_a_cafe_looks_past_the_tower_across_the_street() {
    let mut city = village();
    let cafe = usual(Kind::Cafe);
    let mut build = |building| apply(&mut city, Action::PlaceBuilding(building), FOUNDED);
    let id = build(cafe.clone());
    build(Building { lot: Rect::new(-39, 32, 2, 2), ..usual(Kind::Tower) });
    let sitter = diorama::Sitter::new(&city, cafe.lot, 7.0);
    let eye = |outwards: Vec3| Bounds::of(cafe.lot, 7.0).centre() + outwards * 80.0;
    assert!(sitter.hidden_from(eye(vec3(0.5, 0.4, 0.77))) > 5.0);
    let flaws = |it: &diorama::Angle| it.flaws + sitter.hidden_from(eye(it.outwards));
    let outwards = sitter.angles().min_by(|a, b| flaws(a).total_cmp(&flaws(b))).unwrap().outwards;
    assert_eq!(diorama::pick(&city, Ray { origin: eye(outwards), direction: -outwards }), Some(id));
    assert!(outwards.z > 0.2 && outwards.y < 0.5, "it should still face the door, and from low");
}

//! The blueprint and the rules that complete it.

#![cfg(test)]

use std::{collections::BTreeSet, fs};

use city::{
    Action, Building, Cell, Character, City, Dice, Event, EventId, Family, Kind, Neighbourhood,
    PetitionId, Rect, Road, RoadClass, Roof, Side, Standing, Style,
    style::{Awning, AwningShape, Figure, Icon, Prop, Roofing, Sign, SignStyle, Windows},
};
use diorama::{Bounds, Chunk, Detail, Manner, Mesh, Motion, Part, Shape, Square};
use glam::{Vec3, Vec3Swizzles};

fn apply(city: &mut City, action: Action, seed: u32) -> EventId {
    let id = EventId(city.version() + 1);
    city.apply(Event { id, petition_id: PetitionId(id.0), action, seed, t: 0.0 }).unwrap();
    id
}

fn styled(kind: Kind, style: Style) -> Building {
    let ((w, d), floors) = (kind.spec().footprint, *kind.spec().floors.end());
    let lot = Rect::new(-44, 31, w, d);
    Building { kind, lot, front: Side::North, floors, hue: None, style, infill: false }
}

/// Looks at a building that is alone in its city.
fn alone<T>(building: Building, seed: u32, look: impl Fn(&City, Standing) -> T) -> T {
    let mut city = City::default();
    let id = apply(&mut city, Action::PlaceBuilding(building), seed);
    look(&city, city.building(id).unwrap())
}

fn parts(_: &City, standing: Standing) -> Vec<Part> {
    diorama::building(standing, Manner::default(), Detail::Near, 1e6)
}

fn sign(style: SignStyle, icon: Icon) -> Style {
    Style { sign: Some(Sign { style, neon_hue: Some(0), icon: Some(icon) }), ..Style::default() }
}

/// A permit that leaves nothing open.
fn whole_style(dice: &mut Dice) -> Style {
    Style {
        roof: Some(dice.pick(Roof::ALL)),
        roofing: Some(dice.pick(Roofing::ALL)),
        windows: Some(dice.pick(Windows::ALL)),
        trim_hue: Some(dice.below(360) as u16),
        awning: Some(Awning { hues: [0, 50], shape: dice.pick(AwningShape::ALL) }),
        props: (0..4).map(|_| dice.pick(Prop::ALL)).collect(),
        figure: Some(dice.pick(Figure::ALL)),
        ..sign(dice.pick(SignStyle::ALL), Icon::Leaf)
    }
}

#[test]
fn the_charter_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/charter.md");
    if std::env::var_os("REWRITE_CHARTER").is_some() {
        fs::write(path, diorama::charter()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == diorama::charter();
    assert!(is_current, "run REWRITE_CHARTER=1 cargo test -p diorama --test rulebook");
}

#[test]
fn every_rule_has_an_id_of_its_own_and_can_fire() {
    use Character::*;
    let mut idle: BTreeSet<_> = diorama::rules().map(|rule| rule.id).collect();
    assert_eq!(idle.len(), diorama::rules().count());
    let mut dice = Dice::new(1);
    for seed in 0..3000 {
        let (mut city, kind) = (City::default(), Kind::ALL[seed as usize % Kind::ALL.len()]);
        let mut building = styled(kind, Style::default());
        if kind.family() == Family::Worship {
            building.style = sign(SignStyle::Window, dice.pick(&[Icon::Cross, Icon::Moon]));
        }
        (building.lot.x, building.lot.z) = (dice.pick(&[-44, -43, 14]), dice.pick(&[21, 31]));
        let area = Neighbourhood::area_of(building.lot.first());
        let characters =
            [Centre, Shopping, Housing, Housing, Industry, Riverside, Parkland, Country];
        if let Some(&character) = characters.get(dice.below(9) as usize) {
            apply(&mut city, Action::FoundNeighbourhood(Neighbourhood { area, character }), 0);
        }
        // Houses have the rarest rules.
        let house = Building {
            lot: Rect::new(building.lot.x, 38, 1, 1),
            ..styled(Kind::House, Style::default())
        };
        for building in [building, house] {
            let id = apply(&mut city, Action::PlaceBuilding(building), seed);
            for reason in diorama::reasons(&city, city.building(id).unwrap()) {
                idle.remove(reason.id);
            }
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn no_rule_answers_what_the_permit_has_settled() {
    let mut dice = Dice::new(2);
    for &kind in Kind::ALL {
        let building = Building { hue: Some(200), ..styled(kind, whole_style(&mut dice)) };
        let reasons = alone(building, 1, diorama::reasons);
        let is_open = |id: &str| id.starts_with("R-FORM") || id.starts_with("R-WALL");
        assert!(reasons.iter().all(|it| is_open(it.id)), "{kind:?}: {reasons:?}");
    }
}

#[test]
fn a_colour_that_nobody_asked_for_has_one_reason() {
    for &kind in Kind::ALL {
        let reasons = alone(styled(kind, Style::default()), 1, diorama::reasons);
        assert_eq!(reasons.iter().filter(|it| it.id.starts_with("R-COLR")).count(), 1, "{kind:?}");
    }
}

#[test]
fn every_choice_in_a_blueprint_shows() {
    let plain = Style::default;
    let awning = |&shape| Style { awning: Some(Awning { hues: [0, 50], shape }), ..plain() };
    let choices: [Vec<Style>; 6] = [
        Roofing::ALL.iter().map(|&it| Style { roofing: Some(it), ..plain() }).collect(),
        Windows::ALL.iter().map(|&it| Style { windows: Some(it), ..plain() }).collect(),
        [0, 120].map(|it| Style { trim_hue: Some(it), ..plain() }).into(),
        AwningShape::ALL.iter().map(awning).collect(),
        SignStyle::ALL.iter().map(|&it| sign(it, Icon::Cup)).collect(),
        Prop::ALL.iter().map(|&it| Style { props: vec![it], ..plain() }).collect(),
    ];
    let figures = Figure::ALL.iter().map(|&it| Style { figure: Some(it), ..plain() }).collect();
    let kinds = [Kind::Restaurant, Kind::Pub, Kind::Library, Kind::Warehouse];
    let cases = kinds.iter().flat_map(|&kind| choices.iter().map(move |it| (kind, it)));
    for (kind, styles) in cases.chain([(Kind::Monument, &figures)]) {
        let mut seen = Vec::new();
        for style in styles {
            let look = alone(styled(kind, style.clone()), 1, parts);
            assert!(!seen.contains(&look), "{kind:?}: {style:?}");
            seen.push(look);
        }
    }
}

#[test]
fn every_prop_in_a_permit_finds_room_on_every_kind() {
    use Prop::*;
    // Each is told by a part of it that nothing else has: its shape, and its width to its height.
    let bulkiest = [
        (Umbrellas, Shape::Cone, 2.2 / 0.65),
        (BikeRack, Shape::Ball, 0.58 / 0.05),
        (GrillSmoke, Shape::Box, 1.4 / 0.35),
        (Flag, Shape::Box, 0.13 / 6.0),
    ];
    let mut missing = BTreeSet::new();
    for (&kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..6).map(move |seed| (kind, seed))) {
        let (mut dice, mut props) = (Dice::new(seed), bulkiest.map(|it| it.0).to_vec());
        props.rotate_left(seed as usize % 4);
        let style = Style { props, ..whole_style(&mut dice) };
        let mut building = styled(kind, style);
        if seed % 2 == 1 {
            (building.lot.w, building.lot.d) = (building.lot.d, building.lot.w);
        }
        let with = alone(building.clone(), seed, parts);
        building.style.props = vec![Lanterns];
        let without = alone(building, seed, parts);
        for (prop, shape, ratio) in bulkiest {
            let is_it = |it: &&Part| {
                let axes = it.transform.matrix3;
                it.shape == shape
                    && (axes.x_axis.length() / axes.y_axis.length() / ratio - 1.0).abs() < 0.01
            };
            if with.iter().filter(is_it).count() <= without.iter().filter(is_it).count() {
                missing.insert(format!("{prop:?} on {kind:?}"));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn signs_awnings_and_props_stay_on_the_lot() {
    let (mut dice, mut faults) = (Dice::new(3), BTreeSet::new());
    for (&kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..12).map(move |seed| (kind, seed))) {
        let building =
            Building { front: dice.pick(&Side::ALL), ..styled(kind, whole_style(&mut dice)) };
        // A marina's jetties reach over the water.
        let behind = building.lot.border(building.front.opposite());
        let allowed = if kind == Kind::Marina { building.lot.union(behind) } else { building.lot };
        let Bounds { min, max } = Bounds::of(allowed, 0.0);
        for part in alone(building, seed, parts).iter().filter(|it| it.shape != Shape::Halo) {
            for vertex in Mesh::of(part.shape, Detail::Near).vertices {
                let at = part.transform.transform_point3(vertex.position);
                if (min - at).max(at - max).xz().max_element() >= 0.02 {
                    faults.insert((kind, part.shape));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn all_but_homes_bear_their_name_on_a_board_that_faces_the_street() {
    for &kind in Kind::ALL.iter().filter(|it| it.family() != Family::Homes) {
        let styles = SignStyle::ALL.iter().map(|&it| sign(it, Icon::Leaf));
        for style in styles.chain([Style::default()]) {
            let building = styled(kind, style);
            let (faces, parts) = alone(building.clone(), 4, |city, it| {
                (diorama::lettering(city, it), parts(city, it))
            });
            assert!(faces[0].transform.z_axis.z < -0.99, "{building:?}");
            for face in faces {
                let behind = face.transform.transform_point3(Vec3::Z * -0.05);
                let holds = |part: &Part| {
                    let at = part.transform.inverse().transform_point3(behind) - Vec3::Y * 0.5;
                    at.abs().max_element() < 0.5 && part.born < face.born
                };
                assert!(parts.iter().any(holds), "{building:?}");
                assert!(face.transform.y_axis.length() > 0.7, "{building:?}");
            }
        }
    }
}

#[test]
fn a_place_of_worship_never_bears_another_faiths_symbol() {
    let bears = |kind, icon| {
        alone(styled(kind, sign(SignStyle::Window, icon)), 1, diorama::lettering)[0].icon.is_some()
    };
    for kind in [Kind::Church, Kind::Mosque, Kind::Synagogue, Kind::Temple] {
        assert_eq!(bears(kind, Icon::Cross), kind == Kind::Church);
        assert_eq!(bears(kind, Icon::Moon), kind == Kind::Mosque);
        assert!(bears(kind, Icon::Heart));
    }
}

#[test]
fn only_a_temple_with_a_pagoda_roof_is_a_pagoda() {
    for &roof in Roof::ALL {
        let temple = styled(Kind::Temple, Style { roof: Some(roof), ..Style::default() });
        let is_swept = alone(temple, 1, parts).iter().any(|part| part.shape == Shape::Pagoda);
        assert_eq!(is_swept, roof == Roof::Pagoda);
    }
}

#[test]
fn a_building_keeps_its_reasons_when_an_avenue_is_laid_past_it() {
    let mut city = City::default();
    let id = apply(&mut city, Action::PlaceBuilding(styled(Kind::Shop, Style::default())), 5);
    let before = diorama::reasons(&city, city.building(id).unwrap());
    let cells = Rect::new(-45, 30, 6, 1).cells().collect();
    apply(&mut city, Action::LayRoad(Road { cells, class: RoadClass::Avenue }), 0);
    assert!(!before.is_empty());
    assert_eq!(diorama::reasons(&city, city.building(id).unwrap()), before);
}

#[test]
fn a_road_is_rolled_and_a_bridge_is_lowered() {
    let motions = |first: Cell, now: f64| -> BTreeSet<Motion> {
        let (mut city, run) = (City::default(), Rect::new(first.x, first.z, 7, 1));
        apply(
            &mut city,
            Action::LayRoad(Road { cells: run.cells().collect(), class: RoadClass::Street }),
            0,
        );
        let square = Square::at(Bounds::of(first.into(), 0.0).centre().xz());
        let chunk = Chunk::build(&city, square, Detail::Near, now);
        chunk.parts.iter().filter(|it| it.exists_at(now)).map(|it| it.motion).collect()
    };
    let (inland, bank) = (Cell::new(-20, 10), Cell::new(6, 10));
    assert!(motions(inland, 2.0).contains(&Motion::Drive));
    assert!(!motions(inland, 9.0).contains(&Motion::Drive));
    assert!(!motions(bank, 0.5).contains(&Motion::Drop));
    assert!(motions(bank, 4.0).contains(&Motion::Drop));
}

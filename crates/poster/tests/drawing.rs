//! Pictures of real cities, compared pixel by pixel.

#![allow(clippy::unwrap_used, reason = "helpers of tests")]

use city::{
    Action, City, Event, EventId, Kind, Names, Order, Permit, PetitionId, Planner, sample::Samples,
};
use poster::{Brief, Caption, Picture, Scene, Subject};

fn town(steps: usize) -> Planner {
    let mut planner = Planner::founded(0.0);
    let mut samples = Samples::new(1, &planner);
    (0..steps).for_each(|_| samples.advance(&mut planner));
    planner
}

fn build(planner: &mut Planner, kind: Kind, name: &str) -> EventId {
    let permit = Permit { blurb: String::new(), buildings: vec![Order::plain(kind, name)] };
    let before = planner.city().version();
    planner.grant(PetitionId(before), &permit, &[], 0.0);
    let mut new = planner.city().buildings().filter(|it| it.event.id.0 > before);
    new.find(|it| it.building.kind == kind && !it.building.infill).unwrap().event.id
}

fn scene(subject: Subject, city: &City, names: &Names) -> Scene {
    Scene::new(Brief::new(subject, city, names).unwrap(), city)
}

fn portrait(id: EventId, city: &City, names: &Names) -> Picture {
    scene(Subject::Buildings(vec![id]), city, names).picture(320, 240).unwrap()
}

fn differences(one: &Picture, other: &Picture) -> usize {
    one.pixels.iter().zip(&other.pixels).filter(|(a, b)| a != b).count()
}

#[test]
fn every_kind_is_drawn_opaque_and_unlike_any_other() {
    let (mut planner, mut seen) = (town(30), Vec::new());
    for &kind in Kind::ALL {
        let subject = Subject::Buildings(vec![build(&mut planner, kind, "Somewhere")]);
        let picture = scene(subject, planner.city(), planner.names()).picture(97, 61).unwrap();
        assert!(picture.pixels.iter().all(|it| it[3] == 255 && it[..3] != [0; 3]), "{kind:?}");
        assert!(seen.iter().all(|other| differences(&picture, other) > 3000), "{kind:?}");
        seen.push(picture);
    }
}

#[test]
fn a_sign_says_the_name_or_else_the_kind_and_nothing_else_changes() {
    let mut planner = town(60);
    let id = build(&mut planner, Kind::Cafe, "Brew");
    let called = |name: &str| {
        let mut names = planner.names().clone();
        names.insert(id, name.to_owned());
        portrait(id, planner.city(), &names)
    };
    assert!((40..3000).contains(&differences(&called("Brew"), &called("The Daily Grind"))));
    assert!(called("Zoë’s Café") != called("Cafe"));
    assert!(called("Zoe\u{308}’s") == called("Zoë’s"));
    for unspellable in ["ラーメン", "Cats 🐈", "مخبز النور", "", "\u{200b}"] {
        assert!(called(unspellable) == called("Cafe"), "{unspellable:?}");
    }
}

#[test]
fn a_card_that_cannot_spell_its_title_shows_the_kind() {
    let planner = town(0);
    let scene = scene(Subject::City { version: u32::MAX }, planner.city(), planner.names());
    let card = |kind: &str, title: &str| {
        scene
            .card(&Caption { kind: kind.into(), title: title.into(), ..Caption::default() })
            .unwrap()
    };
    assert!(card("fire station", "消防署") == card("", "Fire station"));
}

#[test]
fn any_name_that_shows_in_a_picture_is_in_its_brief() {
    let mut planner = town(150);
    let id = build(&mut planner, Kind::Shop, "Here");
    let (city, names) = (planner.city(), planner.names());
    let brief = |names: &Names| Brief::new(Subject::Buildings(vec![id]), city, names);
    let (mut renamed, mut far) = (names.clone(), 0);
    for &other in names.keys() {
        let old = renamed.insert(other, "Erased".to_owned()).unwrap();
        if brief(&renamed) == brief(names) {
            far += 1;
        } else {
            renamed.insert(other, old);
        }
    }
    assert!((50..names.len() - 1).contains(&far) && renamed[&id] == "Here");
    assert!(portrait(id, city, &renamed) == portrait(id, city, names));
}

#[test]
fn a_demolished_building_is_shown_as_it_was_when_new() {
    let mut planner = town(40);
    let id = build(&mut planner, Kind::Lighthouse, "The Lamp");
    let (mut city, names) = (planner.city().clone(), planner.names());
    let new = portrait(id, &city, names);
    let (next, action) = (EventId(city.version() + 1), Action::Demolish { event: id });
    city.apply(Event { id: next, petition_id: PetitionId(9999), action, seed: 0, t: 0.0 }).unwrap();
    assert!(portrait(id, &city, names) == new);
}

#[test]
fn a_jam_is_red_before_its_fix_and_the_camera_does_not_move() {
    let planner = town(300);
    let is_cure = |it: &&Event| {
        matches!(&it.action, Action::ApplyFix(fix)
            if fix.metrics_before.ratio.0 >= 1000 && fix.metrics_predicted.ratio.0 < 1000)
    };
    let fix = planner.city().log().iter().find(is_cure).unwrap().id;
    let [before, after] = [false, true].map(|is_fixed| {
        let subject = Subject::Jam { fix, is_fixed };
        scene(subject, planner.city(), planner.names()).picture(320, 200).unwrap()
    });
    let is_red = |&&[r, g, b, _]: &&[u8; 4]| r > 140 && g < r / 2 && b < r / 2;
    let red = |picture: &Picture| picture.pixels.iter().filter(is_red).count();
    assert!(red(&before) > red(&after) + 100, "{} and {}", red(&before), red(&after));
    assert!(differences(&before, &after) < before.pixels.len() / 3);
}

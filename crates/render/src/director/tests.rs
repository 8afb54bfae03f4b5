use city::{CELL_METRES, Cell};
use glam::{Vec3, vec2};

use super::*;
use crate::samples::grown;

const SCREENS: [Vec2; 2] = [vec2(1280.0, 720.0), vec2(390.0, 844.0)];

struct Shoot<'a> {
    director: Director,
    city: &'a City,
    size: Vec2,
}

impl<'a> Shoot<'a> {
    fn new(city: &'a City, size: Vec2, aim: Aim) -> Self {
        let mut director = Director { aim, ..Director::default() };
        director.advance(city, size, Cues::default(), 0.0);
        Self { director, city, size }
    }

    fn eye(&self) -> Vec3 {
        self.director.shot().orbit.eye()
    }

    /// Checks that no frame is a cut or inside a building.
    fn film(&mut self, seconds: f32, cues: Cues) {
        for _ in 0..(seconds * 60.0) as u32 {
            let before = self.director.shot();
            self.director.advance(self.city, self.size, cues, 1.0 / 60.0);
            let (after, eye) = (self.director.shot(), self.eye());
            let moved = eye.distance(before.orbit.eye());
            let turned = after.orbit.outwards().angle_between(before.orbit.outwards());
            assert!(moved < 4.0 + eye.y * 0.2 && turned < 0.1, "{before:?} cuts to {after:?}");
            let cell = (eye / CELL_METRES).floor().as_ivec3();
            let under = self.city.building_at(Cell::new(cell.x, cell.z));
            assert!(eye.y > under.map_or(1.0, |it| diorama::height(&it)), "{eye} is inside");
        }
    }
}

#[test]
fn the_landing_starts_low_ends_in_the_opening_view_and_comes_to_rest() {
    for (buildings, size) in [0, 400, 2000].into_iter().flat_map(|it| SCREENS.map(|s| (it, s))) {
        let city = grown(buildings);
        let mut shoot = Shoot::new(&city, size, Aim::Landing);
        shoot.film(2.0, Cues::default());
        assert!(shoot.director.is_flying() && shoot.eye().y < 12.0);
        shoot.film(5.1, Cues::default());
        assert!(!shoot.director.is_flying());
        assert!(shoot.eye().distance(Shoot::new(&city, size, Aim::Opening).eye()) < 1.0);
        shoot.film(15.0, Cues::default());
        let rest = shoot.eye();
        shoot.film(1.0, Cues::default());
        assert!(shoot.eye().distance(rest) < 0.01);
    }
}

#[test]
fn a_touch_ends_the_landing_without_a_cut_and_reduced_motion_skips_it() {
    let city = grown(2000);
    for seconds in [0.5, 2.5, 3.5, 4.5, 6.0] {
        let mut shoot = Shoot::new(&city, SCREENS[0], Aim::Landing);
        shoot.film(seconds, Cues::default());
        shoot.film(0.02, Cues { nudge: Some(Nudge::default()), ..Cues::default() });
        assert!(!shoot.director.is_flying());
        shoot.film(3.0, Cues::default());
    }
    let mut director = Director { aim: Aim::Landing, ..Director::default() };
    director.advance(&city, SCREENS[0], Cues { calm: true, ..Cues::default() }, 0.0);
    assert!(!director.is_flying() && director.shot().orbit.eye().y > 50.0);
}

#[test]
fn circling_and_walking_among_towers_stay_out_of_them() {
    let city = grown(2000);
    let towers = city.buildings().filter(|it| it.building.floors >= 8);
    let lots: Vec<_> = towers.take(8).map(|it| it.building.lot).collect();
    assert_eq!(lots.len(), 8);
    for lot in lots {
        let mut shoot = Shoot::new(&city, SCREENS[0], Aim::Lot { lot, height: 8.0, flies: false });
        let nudge = Nudge { turn: vec2(3.0, -1.0), ..Nudge::default() };
        shoot.film(6.0, Cues { nudge: Some(nudge), ..Cues::default() });

        let on_foot = Cues { step: Some(Step::default()), ..Cues::default() };
        shoot.film(3.1, on_foot);
        assert!((1.65..2.0).contains(&shoot.eye().y));
        shoot.film(0.8, Cues::default());
        shoot.film(3.1, on_foot);
        shoot.director.aim = Aim::Lot { lot, height: 30.0, flies: true };
        shoot.film(3.1, Cues::default());
        assert!(shoot.eye().y > 20.0 && shoot.director.shot().afoot == 0.0);
    }
}

#[test]
fn a_building_is_the_subject_from_the_moment_that_the_camera_is_sent_to_it() {
    let city = grown(400);
    for standing in city.buildings().step_by(23) {
        let (lot, height) = (standing.building.lot, diorama::height(&standing));
        let mut shoot = Shoot::new(&city, SCREENS[0], Aim::Opening);
        shoot.director.aim = Aim::Lot { lot, height, flies: true };
        for dt in [0.0, 0.5, 5.0] {
            let cell = (shoot.director.subject() / CELL_METRES).floor().as_ivec3();
            assert!(lot.contains(Cell::new(cell.x, cell.z)), "{lot:?} is not at {cell}");
            shoot.director.advance(&city, SCREENS[0], Cues::default(), dt);
        }
    }
}

#[test]
fn nearly_every_building_downtown_is_shown_from_low_and_in_front() {
    let city = grown(2000);
    let downtown: Vec<_> = city.buildings_in(Rect::new(-14, -14, 28, 28)).collect();
    for size in SCREENS {
        let flatters = |it: &&city::Standing| {
            let (lot, height) = (it.building.lot, diorama::height(it));
            let mut shoot = Shoot::new(&city, size, Aim::Lot { lot, height, flies: false });
            shoot.film(0.5, Cues::default());
            let (orbit, (x, z)) = (shoot.director.shot().orbit, it.building.front.offset());
            let in_front = orbit.outwards().dot(Vec3::new(x as f32, 0.0, z as f32)) > 0.2;
            let hidden = diorama::Sitter::new(&city, lot, height).hidden_from(orbit.eye());
            in_front && orbit.pitch < 0.7 && hidden < 3.0
        };
        let flattered = downtown.iter().filter(flatters).count();
        assert!(flattered * 10 >= downtown.len() * 9, "{flattered} of {}", downtown.len());
    }
}

#[test]
fn flights_from_one_building_downtown_to_the_next_neither_cut_nor_collide() {
    let city = grown(2000);
    let mut shoot = Shoot::new(&city, SCREENS[0], Aim::Opening);
    for it in city.buildings_in(Rect::new(-14, -14, 28, 28)).step_by(3) {
        let (lot, height) = (it.building.lot, diorama::height(&it));
        shoot.director.aim = Aim::Lot { lot, height, flies: true };
        shoot.film(7.0, Cues::default());
        let there = Shoot::new(&city, SCREENS[0], Aim::Lot { lot, height, flies: false }).eye();
        assert!(shoot.eye().distance(there) < 1.0, "{lot:?}");
    }
}

#[test]
fn circling_low_among_towers_rises_and_sinks_without_a_jolt() {
    let city = grown(2000);
    let turning = Cues {
        nudge: Some(Nudge { turn: vec2(3.0, -1.0), ..Nudge::default() }),
        ..Cues::default()
    };
    let (mut jolt, mut highest) = (0.0f32, 0.0f32);
    for it in city.buildings().filter(|it| it.building.floors >= 8).take(8) {
        let aim = Aim::Lot { lot: it.building.lot, height: 8.0, flies: false };
        let mut shoot = Shoot::new(&city, SCREENS[0], aim);
        shoot.film(2.0, turning);
        let heights: Vec<_> =
            (0..600).map(|_| (shoot.film(0.02, turning), shoot.eye().y).1).collect();
        jolt = heights.windows(3).map(|y| (y[0] - 2.0 * y[1] + y[2]).abs()).fold(jolt, f32::max);
        highest = heights.into_iter().fold(highest, f32::max);
    }
    assert!(highest > 50.0 && jolt < 0.2, "it rose to {highest} m, with a jolt of {jolt} m");
}

#[test]
fn a_stance_puts_the_camera_back_where_it_was_in_the_air_and_on_foot() {
    let city = grown(400);
    for step in [None, Some(Step::default())] {
        let (cues, mut first) =
            (Cues { step, ..Cues::default() }, Shoot::new(&city, SCREENS[0], Aim::Opening));
        first.film(6.0, cues);
        let stance = Stance::read(&Stance(first.director.shot().orbit).to_string()).unwrap();
        let mut second = Director { aim: Aim::Stance(stance), ..Director::default() };
        (0..120).for_each(|_| second.advance(&city, SCREENS[0], cues, 1.0 / 60.0));
        let [was, is] = [first.director.shot(), second.shot()];
        assert!(was.orbit.eye().distance(is.orbit.eye()) < 0.1, "{was:?} reopens as {is:?}");
        assert!(was.orbit.target.distance(is.orbit.target) < 0.1 && was.afoot == is.afoot);
    }
}

#[test]
fn a_flight_to_a_point_keeps_its_heading_and_ends_over_it() {
    let city = grown(400);
    let mut shoot = Shoot::new(&city, SCREENS[0], Aim::Opening);
    let yaw = shoot.director.shot().orbit.yaw;
    shoot.director.aim = Aim::Point(vec2(-200.0, 150.0));
    shoot.film(8.0, Cues::default());
    let orbit = shoot.director.shot().orbit;
    assert_eq!((orbit.target, orbit.yaw), (vec3(-200.0, 0.0, 150.0), yaw));
}

#[test]
fn a_wild_stance_is_brought_within_the_limits() {
    let (city, stance) = (grown(50), Stance::read("500000,-40,0,0,-80,900000").unwrap());
    for step in [None, Some(Step::default())] {
        let mut director = Director { aim: Aim::Stance(stance), ..Director::default() };
        director.advance(&city, SCREENS[0], Cues { step, ..Cues::default() }, 0.0);
        let orbit = director.shot().orbit;
        assert!(orbit.distance <= 8000.0 && orbit.eye().y > 0.0, "{orbit:?}");
    }
}

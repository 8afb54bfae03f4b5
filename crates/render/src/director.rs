//! Hands the camera between the rig, the walker and a hop, so that nothing cuts.

mod lift;
mod portrait;

use city::{City, Rect};
use diorama::{Bounds, Roofs};
use glam::{Vec2, Vec3, vec3};
use lift::Lift;
use portrait::portrait;

use crate::{
    camera::{Orbit, Shot, Survey},
    gesture::Nudge,
    hop::Hop,
    rig::Rig,
    stance::Stance,
    steps::Step,
    walker::Walker,
};

/// What the camera is to show. It is aimed in the next frame, which knows the city and the canvas.
#[derive(Clone, Copy, Debug, Default)]
pub enum Aim {
    /// The opening view, with no flight to it.
    #[default]
    Opening,
    Landing,
    /// The opening view, fitted afresh whenever the canvas changes size.
    Downtown {
        fitted_to: Vec2,
    },
    Lot {
        lot: Rect,
        height: f32,
        flies: bool,
    },
    Roads {
        cells: Rect,
        flies: bool,
    },
    Survey(Survey),
    /// Some other ground, in metres, seen as this is.
    Point(Vec2),
    Stance(Stance),
    /// Wherever the visitor or the last flight left it.
    Free,
}

/// What the visitor asks of one frame.
#[derive(Clone, Copy, Default)]
pub struct Cues {
    pub nudge: Option<Nudge>,
    /// Present while they want to be on foot.
    pub step: Option<Step>,
    /// Whether they prefer reduced motion.
    pub calm: bool,
}

#[derive(Debug, Default)]
pub struct Director {
    pub aim: Aim,
    /// The seconds for which it has swayed, if it does.
    pub sway: Option<f32>,
    rig: Rig,
    walker: Option<Walker>,
    hop: Option<Hop>,
    roofs: Roofs,
    lift: Lift,
    /// Whether the rig was put down among the buildings, where it stays until it is touched.
    is_perched: bool,
    /// None before the first frame.
    shot: Option<Shot>,
}

impl Director {
    pub fn shot(&self) -> Shot {
        self.shot.unwrap_or_else(|| self.rig.orbit().into())
    }

    /// What it looks at, or will once it has arrived.
    pub fn subject(&self) -> Vec3 {
        match (self.aim, &self.walker) {
            (Aim::Lot { lot, height, .. }, _) => Bounds::of(lot, height).centre(),
            (_, Some(walker)) => walker.shot().orbit.target,
            (_, None) => self.rig.goal().target,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.hop.is_some() || self.rig.is_flying()
    }

    pub fn is_landing(&self) -> bool {
        self.hop.is_some() && matches!(self.aim, Aim::Downtown { .. })
    }

    pub fn advance(&mut self, city: &City, size: Vec2, cues: Cues, dt: f32) {
        if let Some(nudge) = cues.nudge.filter(|_| self.walker.is_none()) {
            self.nudge(city, size, nudge);
        }
        self.take_aim(city, size, cues);
        if cues.step.is_some() != self.walker.is_some() {
            self.change_mode(city, cues.calm);
        }
        let hopping = self.hop.as_mut().and_then(|hop| hop.advance(dt));
        self.hop = self.hop.filter(|_| hopping.is_some());
        let shot = match (hopping, &mut self.walker) {
            (Some(shot), _) => shot,
            (None, Some(walker)) => {
                walker.advance(city, cues.step.unwrap_or_default(), dt);
                walker.shot()
            }
            (None, None) => {
                if !self.is_perched {
                    if let Some(seconds) = self.sway.as_mut().filter(|_| !cues.calm) {
                        self.rig.sway(*seconds, dt);
                        *seconds += dt;
                    }
                    self.lift.carry(&mut self.rig, city, &mut self.roofs, dt);
                }
                self.above_roofs(city)
            }
        };
        self.shot = Some(Shot { room: self.roofs.room(city, shot.orbit.eye()), ..shot });
    }

    fn nudge(&mut self, city: &City, size: Vec2, nudge: Nudge) {
        self.sway.take_if(|_| nudge.turn.x != 0.0);
        if self.hop.take_if(|hop| hop.is_airborne()).is_some() {
            let orbit = self.shot().orbit;
            self.jump(orbit);
            self.rig.ease_to(orbit.grounded());
        }
        if self.hop.is_none() {
            self.is_perched = false;
            self.rig.nudge(nudge, size, Orbit::farthest(Bounds::of(city.bounds(), 0.0)));
        }
        match self.aim {
            Aim::Downtown { .. } | Aim::Survey(_) => self.aim = Aim::Free,
            Aim::Landing => self.aim = Aim::Opening,
            _ => {}
        }
    }

    fn take_aim(&mut self, city: &City, size: Vec2, Cues { calm, step, .. }: Cues) {
        match self.aim {
            Aim::Opening | Aim::Landing if city.census().buildings > 0 => {
                self.jump(opening(city, size));
                self.lift = Lift::settled(&self.rig, city, &mut self.roofs);
                if matches!(self.aim, Aim::Landing) && !calm {
                    let to = self.above_roofs(city);
                    self.hop = Some(Hop::landing(to, city, &mut self.roofs));
                    self.rig.drift();
                }
                self.aim = Aim::Downtown { fitted_to: size };
            }
            Aim::Downtown { fitted_to } if fitted_to != size && self.hop.is_none() => {
                self.rig.ease_to(opening(city, size));
                self.aim = Aim::Downtown { fitted_to: size };
            }
            Aim::Survey(survey) => {
                let turned = if calm { 0.0 } else { survey.turned };
                self.jump(Orbit::survey(Survey { turned, ..survey }, size));
            }
            Aim::Lot { lot, height, flies } => {
                let goal = portrait(city, &mut self.roofs, lot, height, size);
                self.go(city, goal, flies && !calm);
            }
            Aim::Roads { cells, flies } => {
                self.go(
                    city,
                    Orbit::roadside(Bounds::of(cells.grown(1), 0.0), size),
                    flies && !calm,
                );
            }
            Aim::Point(point) => {
                let from = self.walker.as_ref().map_or(self.rig.goal(), Walker::overhead);
                self.go(city, Orbit { target: vec3(point.x, 0.0, point.y), ..from }, !calm);
            }
            Aim::Stance(Stance(orbit)) => {
                self.go(city, orbit.clamped(), false);
                self.walker = step.and_then(|_| Walker::behind(orbit, city));
            }
            _ => {}
        }
    }

    fn go(&mut self, city: &City, goal: Orbit, flies: bool) {
        let perches = self.roofs.berth(city, goal.eye()) > goal.eye().y;
        if !flies {
            self.jump(goal);
            self.shot = None;
        } else if self.hop.is_some() || self.walker.is_some() || self.is_perched || perches {
            let from = self.shot();
            self.jump(goal);
            self.hop_from(city, from);
        } else {
            self.rig.fly(goal);
        }
        (self.aim, self.is_perched) = (Aim::Free, perches);
    }

    fn change_mode(&mut self, city: &City, calm: bool) {
        if let Some(walker) = &self.walker {
            let (from, goal) = (self.shot(), walker.overhead());
            self.jump(goal);
            self.lift = Lift::settled(&self.rig, city, &mut self.roofs);
            self.hop_from(city, from);
        } else if let Some(walker) = Walker::under(self.shot().orbit.grounded(), city) {
            // A page that opens on foot has no shot to come down from.
            self.hop = self.shot.map(|it| Hop::between(it, walker.shot(), city, &mut self.roofs));
            (self.walker, self.aim) = (Some(walker), Aim::Free);
            self.rig.jump(self.rig.orbit());
        }
        self.hop.take_if(|_| calm);
    }

    /// Hops to where the rig is.
    fn hop_from(&mut self, city: &City, from: Shot) {
        let to = self.above_roofs(city);
        self.hop = Some(Hop::between(from, to, city, &mut self.roofs));
    }

    fn jump(&mut self, to: Orbit) {
        self.rig.jump(to);
        (self.walker, self.hop, self.lift, self.is_perched) = (None, None, Lift::default(), false);
    }

    /// The rig's shot, lifted over whatever it would be in or against.
    fn above_roofs(&mut self, city: &City) -> Shot {
        let orbit = self.rig.orbit();
        let lifted = orbit.eye().y + self.lift.metres();
        orbit.raised_to(lifted.max(self.roofs.lowest(city, orbit.eye()))).into()
    }
}

fn opening(city: &City, size: Vec2) -> Orbit {
    match diorama::skyline(city) {
        Some(towers) => Orbit::skyline(&towers, size),
        None => Orbit::opening(&diorama::downtown(city), size),
    }
}

#[cfg(test)]
mod tests;

//! Telling the page where the visitor is, and where their goal lies from there.

use city::{CELL_METRES, City, Rect};
use leptos::prelude::*;
use render::{Bearings, Viewer};

use super::{frames::update, stage::Stage};
use crate::hud::{Bearing, Column, Pose};

/// A walker has arrived within this many metres, which takes in the pavement across the street.
const ARRIVED: f32 = 12.0;
/// Where the column of light is looked for in the picture: its height, over its distance.
const SLOPES: [f32; 7] = [0.0, 0.03, 0.1, 0.2, 0.4, 0.8, 1.6];
/// Its width in pixels at a metre, and the least and the most.
const WIDTH: (f32, f32, f32) = (10_000.0, 48.0, 200.0);

impl Stage {
    pub(super) fn guide(&self, live: &City, shown: &City) {
        let (way, bearings) = (self.world.live.way, self.viewer.bearings());
        let ([x, z], is_walking) = (bearings.position, self.viewer.is_walking());
        let pose = Pose {
            at: (x.floor() as i32, z.floor() as i32),
            heading: bearings.heading.to_degrees() as i32,
            distance: if is_walking { 0 } else { self.viewer.stats().distance as i32 },
            version: self.timeline.film().map_or(shown.version(), |film| film.version()),
        };
        update(way.pose, pose);
        way.goal.maybe_update(|goal| {
            let is_stale = goal.as_mut().is_some_and(|goal| {
                let news = live.log().get(goal.as_of as usize..).unwrap_or_default();
                goal.as_of += news.len() as u32;
                news.iter().any(|event| goal.hit.is_outdated_by(event))
            });
            goal.take_if(|_| is_stale).is_some()
        });
        let cells = way.goal.read().as_ref().map(|goal| goal.hit.cells).filter(|_| is_walking);
        update(way.bearing, cells.map(|cells| bearing(&self.viewer, bearings, cells)));
    }
}

fn bearing(viewer: &Viewer, Bearings { position, heading, .. }: Bearings, cells: Rect) -> Bearing {
    let half = [cells.w, cells.d].map(|cells| cells as f32 * CELL_METRES / 2.0);
    let east = cells.x as f32 * CELL_METRES + half[0] - position[0];
    let south = cells.z as f32 * CELL_METRES + half[1] - position[1];
    let to_edge = length((east.abs() - half[0]).max(0.0), (south.abs() - half[1]).max(0.0));
    let turn = (east.atan2(-south) - heading).to_degrees() as i32;
    let metres = if to_edge < ARRIVED { 0 } else { (to_edge / 5.0) as u32 * 5 };
    Bearing { turn, metres, column: column(viewer, cells, length(east, south)) }
}

fn column(viewer: &Viewer, cells: Rect, metres: f32) -> Option<Column> {
    let mut seen = SLOPES.iter().filter_map(|slope| viewer.project(cells, slope * metres));
    let (x, y) = seen.next()?;
    let lean = seen.next_back().map_or(0.0, |top| (top.0 - x).atan2(y - top.1).to_degrees());
    let width = (WIDTH.0 / metres).clamp(WIDTH.1, WIDTH.2);
    Some(Column { foot: (x as i32, y as i32), width: width as i32, lean: (lean * 10.0) as i32 })
}

fn length(x: f32, z: f32) -> f32 {
    (x * x + z * z).sqrt()
}

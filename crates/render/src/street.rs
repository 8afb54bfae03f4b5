//! The traffic of one frame.

use std::sync::Arc;

use diorama::{
    Bounds, Chunk, Lens,
    traffic::{self, Figure, Traffic},
};
use glam::Vec3;
use serde::Serialize;

use crate::{Scene, camera::View};

/// How far from a mover its headlights or its shadow may show, in metres.
const AURA: f32 = 12.0;
/// Someone whose feet are nearer the eye is walking through the visitor, and is not drawn.
const ELBOW_ROOM: f32 = 1.8;

#[derive(Default)]
pub struct Street {
    pub movers: Option<Arc<Chunk>>,
    pub heat: Option<Arc<Chunk>>,
    pub out: Headcount,
}

/// Over the whole city, in the picture or not.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Headcount {
    pub cars: u32,
    pub citizens: u32,
}

impl Street {
    pub fn seen(traffic: &mut Traffic, view: &View, scene: Scene) -> Self {
        let (mut out, mut seen) = (Headcount::default(), Vec::new());
        for mover in traffic.movers(scene.now) {
            match mover.figure {
                Figure::Vehicle(..) => out.cars += 1,
                Figure::Citizen(_) => out.citizens += 1,
            }
            let at = Vec3::from(mover.frame.translation);
            if (ELBOW_ROOM..view.reach()).contains(&at.distance(view.eye))
                && view.sees(Bounds { min: at - AURA, max: at + AURA })
            {
                seen.push(mover);
            }
        }
        let movers = Some(Arc::new(traffic::model(&mut seen, view.eye)));
        // Among another lens's colours, the glow of a jam would pass for one of them.
        let whole_map = scene.outlook.lens().map(Lens::colours_roads);
        let heat = traffic.heat(whole_map == Some(true)).filter(|_| whole_map != Some(false));
        Self { movers, heat, out }
    }
}

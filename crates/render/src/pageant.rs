//! The boats, aircraft, fireworks and trains of one frame.

use std::sync::Arc;

use diorama::{
    Bounds, Chunk, Lettering,
    life::{self, Life, Sort, Toy},
};
use glam::Vec3;

use crate::{Scene, camera::View, prefers_calm};

#[derive(Default)]
pub struct Pageant {
    /// Those that may be in the picture.
    pub toys: Vec<Toy>,
    pub parts: Option<Arc<Chunk>>,
    pub banner: Option<Lettering>,
}

impl Pageant {
    pub fn seen(life: &mut Life, view: &View, scene: Scene) -> Self {
        // A lens would colour whatever flies as if it were the building below.
        let Some(log) = scene.log.filter(|_| scene.outlook.lens().is_none()) else {
            return Self::default();
        };
        let mut toys = life.toys(log, scene.milestones, scene.now, view.eye);
        toys.retain(|toy| {
            let (at, aura) = (Vec3::from(toy.frame.translation), toy.sort.aura());
            (toy.sort != Sort::Blimp || scene.city_name.is_some())
                && at.distance(view.eye) < view.reach() + aura
                && view.sees(Bounds { min: at - aura, max: at + aura })
        });
        if toys.iter().any(|it| it.sort.is_firework()) && prefers_calm() {
            toys.retain(|it| !it.sort.is_firework());
        }
        let parts = Some(Arc::new(life::model(&toys, scene.now, view.eye)));
        Self { banner: life::banner(&toys, view.eye), toys, parts }
    }
}

//! Which signs are worth writing, and which slot of the atlas each one is in.

mod painter;
mod texels;

use city::{EventId, style::Icon};
use diorama::{Bounds, Colour, Lettering};
use glam::{Affine3A, UVec2, Vec3};
pub use painter::Painter;
pub use texels::Texels;

use crate::{Scene, camera::View, staging::Stage};

/// The texels of a slot, and the slots across and down the atlas. Every face is stretched to fill
/// one, with its longer side across.
pub const SLOT: UVec2 = UVec2::new(400, 80);
pub const GRID: UVec2 = UVec2::new(5, 25);
pub const SLOTS: usize = (GRID.x * GRID.y) as usize;
/// No sign is written that is farther away, in metres.
const RANGE: f32 = 520.0;

/// What is painted in a slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub name: String,
    pub icon: Option<Icon>,
    pub ink: Colour,
    /// The face's width, in hundredths of its height.
    pub width: u16,
}

impl Design {
    fn is_tall(&self) -> bool {
        self.width < 100
    }
}

/// A face to draw.
#[derive(Debug)]
pub struct Sign {
    pub transform: Affine3A,
    pub slot: usize,
    pub is_tall: bool,
    pub glows: bool,
}

#[derive(Debug, Default)]
pub struct Signwriter {
    /// What each slot holds, and the last frame that showed it.
    slots: Vec<(Design, u64)>,
    frame: u64,
    /// The faces that the last frame had no time to paint.
    pub pending: u32,
}

impl Signwriter {
    /// The signs to draw. `paint` is asked to fill a slot, and answers false if there is no time.
    pub fn write(
        &mut self,
        stage: &Stage,
        banner: Option<&Lettering>,
        view: &View,
        scene: Scene,
        mut paint: impl FnMut(usize, &Design) -> bool,
    ) -> Vec<Sign> {
        (self.frame, self.pending) = (self.frame + 1, 0);
        let faces = nearest(stage, view, scene.now).into_iter();
        let named =
            faces.filter_map(|(id, face)| Some((face, (scene.name)(scene.city.building(id)?)?)));
        let banner = banner.zip(scene.city_name.map(str::to_owned));
        let designs = banner.into_iter().chain(named).take(SLOTS).map(|(face, name)| {
            let axes = face.transform.matrix3;
            let width = (100.0 * axes.x_axis.length() / axes.y_axis.length()).round().max(1.0);
            (face, Design { name, icon: face.icon, ink: face.ink, width: width as u16 })
        });
        // Every sign that has a slot claims it before any is given away.
        let designs: Vec<_> = designs.map(|(face, it)| (self.claim(&it), face, it)).collect();
        let signs = designs.into_iter().filter_map(|(slot, face, design)| {
            let is_tall = design.is_tall();
            let slot =
                slot.or_else(|| self.claim(&design)).or_else(|| self.fill(design, &mut paint))?;
            Some(Sign { transform: face.transform, slot, is_tall, glows: face.glows })
        });
        signs.collect()
    }

    fn claim(&mut self, design: &Design) -> Option<usize> {
        let slot =
            self.slots.iter().position(|it| it.0.width == design.width && it.0 == *design)?;
        self.slots[slot].1 = self.frame;
        Some(slot)
    }

    /// Paints a new slot, or else the one that has gone unseen for longest.
    fn fill(
        &mut self,
        design: Design,
        paint: &mut impl FnMut(usize, &Design) -> bool,
    ) -> Option<usize> {
        let slot = match self.slots.len() {
            SLOTS => (0..SLOTS).min_by_key(|&it| self.slots[it].1)?,
            next => next,
        };
        if !paint(slot, &design) {
            self.pending += 1;
            return None;
        }
        match self.slots.get_mut(slot) {
            Some(old) => *old = (design, self.frame),
            None => self.slots.push((design, self.frame)),
        }
        Some(slot)
    }
}

/// As many faces as there are slots, of those that are up and turned towards the camera.
fn nearest<'a>(stage: &'a Stage, view: &View, now: f64) -> Vec<(EventId, &'a Lettering)> {
    let faces = stage.chunks[..2].iter().flatten().flat_map(|chunk| &chunk.signs);
    let seen = faces.filter_map(|(id, face)| {
        let centre = Vec3::from(face.transform.translation);
        let (distance, out) =
            (centre.distance(view.eye), Vec3::from(face.transform.matrix3.z_axis));
        let is_legible = distance < RANGE && face.born <= now && out.dot(view.eye - centre) > 0.0;
        // With a margin, so that a sign is painted before it comes into the picture.
        let surroundings = Bounds { min: centre - 15.0, max: centre + 15.0 };
        (is_legible && view.sees(surroundings)).then_some((distance, *id, face))
    });
    let mut seen: Vec<_> = seen.collect();
    seen.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    seen.into_iter().take(SLOTS).map(|(_, id, face)| (id, face)).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use city::Standing;
    use diorama::Diorama;
    use glam::vec2;

    use super::*;
    use crate::{Quality, camera::Orbit, samples::grown, staging::Stagehand};

    #[test]
    fn signs_follow_their_names_and_are_painted_once() {
        let (city, view) = (grown(400), View::new(Orbit::default(), vec2(1280.0, 720.0)));
        let stage = Stagehand::new(Quality::High).stage(
            &mut Diorama::default(),
            &city,
            &view,
            1e3,
            &|| true,
        );
        let (mut writer, mut atlas) = (Signwriter::default(), vec![String::new(); SLOTS]);
        let mut frame = |now: f64, word: Option<&str>| {
            let (asked, mut painted) = (Cell::new(0), 0);
            let name = |it: Standing| {
                asked.set(asked.get() + 1);
                Some(format!("{} {}", word?, it.event.id.0))
            };
            let scene = Scene {
                city: &city,
                log: None,
                idle: 0.0,
                outlook: &diorama::Outlook::default(),
                now,
                hour: 12.0,
                dt: 0.0,
                name: &name,
                city_name: None,
                milestones: &[],
            };
            let signs = writer.write(&stage, None, &view, scene, |slot, design| {
                (atlas[slot], painted) = (design.name.clone(), painted + 1);
                true
            });
            assert!(asked.get() <= SLOTS);
            assert!(signs.iter().all(|it| atlas[it.slot].starts_with(word.unwrap())));
            (signs.len(), painted)
        };
        assert_eq!(frame(1e3, None), (0, 0));
        assert_eq!(frame(-1e3, Some("unborn")), (0, 0));
        let (shown, painted) = frame(1e3, Some("first"));
        assert!(shown > 5);
        assert_eq!(frame(1e3, Some("first")), (shown, 0));
        // Enough renames to use every slot again.
        for round in 0..30 {
            assert_eq!(frame(1e3, Some(&format!("name {round}"))), (shown, painted));
        }
        assert_eq!(frame(1e3, None), (0, 0));
    }
}

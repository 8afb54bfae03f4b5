//! One picture's copy of the city, and the way from it to pixels.

use city::{City, Event, EventId};
use diorama::Bounds;
use glam::{UVec2, Vec2, Vec3Swizzles, uvec2, vec2};

use crate::{
    Brief, Caption, Error, Picture, Subject,
    camera::Window,
    composition::Composition,
    excerpt::Excerpt,
    extras, finish,
    print::{Fonts, Placard},
    shading::{Heat, Shader},
    signs,
    stage::Stage,
    subject,
    visibility::{self, Sorter},
};

const CARD: UVec2 = uvec2(1200, 630);
/// Where the subject goes, in shares of the picture: in the middle, or clear of a card's placard.
const MIDDLE: Window = Window { min: vec2(0.15, 0.1), max: vec2(0.85, 0.88) };
const ASIDE: Window = Window { min: vec2(0.48, 0.15), max: vec2(0.95, 0.94) };
/// The cells that are copied round a building or a fix, and round the middle of the city.
const RADIUS: (i32, i32) = (56, 110);
/// Haze hides this many cells at the edge of what was copied, where blocks are incomplete.
const FRINGE: i32 = 8;

pub struct Scene {
    brief: Brief,
    excerpt: Excerpt,
    /// The version of the whole log that is shown.
    version: usize,
    /// How far from the subject the ground may be seen, in metres.
    radius: f32,
}

impl Scene {
    /// Buildings are shown as they stand today. If one has gone, then as they were when new.
    pub fn new(brief: Brief, city: &City) -> Self {
        let log = city.log();
        // The versions before and after the petition behind an event.
        let span = |id: EventId| {
            let (earlier, later) = log.split_at((id.0 as usize).min(log.len()));
            let petition = earlier.last().map(|it| it.petition_id);
            let is_its = |event: &&Event| Some(event.petition_id) == petition;
            let before = earlier.len() - earlier.iter().rev().take_while(is_its).count();
            (before, earlier.len() + later.iter().take_while(is_its).count())
        };
        let (version, copied, cells) = match &brief.subject {
            Subject::Buildings(group) => {
                let gone = group.iter().find(|&&id| city.building(id).is_none());
                let version = gone.map_or(log.len(), |&id| span(id).1);
                (version, version, RADIUS.0)
            }
            &Subject::Jam { fix, is_fixed: false } => (span(fix).0, span(fix).1, RADIUS.0),
            &(Subject::Jam { fix, .. } | Subject::Road { fix }) => {
                (span(fix).1, span(fix).1, RADIUS.0)
            }
            &Subject::City { version } => {
                let version = log.len().min(version as usize);
                (version, version, RADIUS.1)
            }
        };
        let area = brief.site.grown(cells + FRINGE);
        let Bounds { min, max } = Bounds::of(brief.site.grown(cells), 0.0);
        let radius = (max - min).xz().min_element() / 2.0;
        Self { excerpt: Excerpt::of(&log[..copied], area), brief, version, radius }
    }

    /// With no words but those on signs.
    pub fn picture(&self, width: u16, height: u16) -> Result<Picture, Error> {
        self.draw(uvec2(width.into(), height.into()).max(UVec2::ONE), None)
    }

    /// 1200 by 630, as link previews want it.
    pub fn card(&self, caption: &Caption) -> Result<Picture, Error> {
        self.draw(CARD, Some(Placard::new(caption, CARD.as_vec2())?))
    }

    fn draw(&self, size: UVec2, placard: Option<Placard>) -> Result<Picture, Error> {
        let window = if placard.is_some() { ASIDE } else { MIDDLE };
        let city = self.excerpt.fold(self.version)?;
        let (composition, heat) = self.compose(&city, size.as_vec2(), window)?;
        let Composition { camera, .. } = &composition;
        let mut stage = Stage::set(&city, &composition);
        stage.add(&extras::model(&city, camera, heat.as_ref()).parts);

        let name = |id| {
            let mut signs = self.brief.signs.iter();
            signs.find(|it| self.excerpt.renumbered(it.0) == Some(id))?.1.as_deref()
        };
        let fonts = Fonts::get()?;
        let (shader, (sorter, signs)) = rayon::join(
            || Shader::new(&stage, &composition, heat),
            || {
                (
                    Sorter::of(&stage, &composition),
                    signs::write(&city, &stage.signs, name, camera, fonts),
                )
            },
        );
        let covered = placard.as_ref().map(Placard::covers);
        let mut picture = visibility::draw(&sorter, &shader.lettering(signs), camera.size, covered);
        finish::soften(&mut picture);
        if let Some(placard) = placard {
            placard.print(&mut picture, composition.pin.map(|it| camera.project(it)))?;
        }
        Ok(picture)
    }

    fn compose(
        &self,
        city: &City,
        size: Vec2,
        window: Window,
    ) -> Result<(Composition, Option<Heat>), Error> {
        let (site, mut heat) = (self.brief.site, None);
        let composition = match &self.brief.subject {
            Subject::Buildings(group) => {
                let group =
                    group.iter().filter_map(|&id| city.building(self.excerpt.renumbered(id)?));
                Composition::portrait(city, &group.collect::<Vec<_>>(), site, size, window)
            }
            &(Subject::Jam { fix: event, .. } | Subject::Road { fix: event }) => {
                let is_made = self.version >= event.0 as usize;
                // Both pictures are composed on the later city, so that they share a camera.
                let after = self.excerpt.fold(usize::MAX)?;
                let fix = self.excerpt.renumbered(event).and_then(|id| subject::fix(&after, id));
                heat = fix.map(|fix| {
                    let metrics = if is_made { fix.metrics_predicted } else { fix.metrics_before };
                    Heat::new(fix.jam, metrics.ratio)
                });
                let roads = fix.into_iter().flat_map(|fix| [subject::stretch(fix), fix.jam]);
                let roads: Vec<_> = roads.filter(|&it| site.union(it) == site).collect();
                Composition::roads(&after, &roads, site, size, window)
            }
            Subject::City { .. } => Composition::opening(city, size, window != MIDDLE),
        };
        Ok((composition.within(self.radius), heat))
    }
}

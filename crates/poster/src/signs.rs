//! Names on signs. Each is traced straight on to the picture's own pixels, which is sharper than
//! any texture, and the shader inks whatever lies behind it.

use city::{City, EventId};
use diorama::{Layout, Lettering};
use glam::{IVec2, Vec2, Vec3, vec2};
use kurbo::{Affine, BezPath, Point};
use tiny_skia::{FillRule, Mask, Transform};

use crate::{
    camera::{Camera, Window},
    print::{Fonts, Typeface, capitalised, traced},
};

/// A face with fewer pixels than this is left blank.
const LEGIBLE: f32 = 90.0;

pub struct Sign {
    pub face: Lettering,
    corner: IVec2,
    size: IVec2,
    ink: Mask,
}

impl Sign {
    /// How much ink there is at a pixel, unless `point` is in front of the sign.
    #[inline]
    pub fn ink(&self, pixel: IVec2, point: Vec3) -> Option<f32> {
        let at = pixel - self.corner;
        if at.min_element() < 0 || at.x >= self.size.x || at.y >= self.size.y {
            return None;
        }
        let ink = self.ink.data()[(at.y * self.size.x + at.x) as usize];
        let place = self.face.transform;
        let is_behind =
            || (point - Vec3::from(place.translation)).dot(place.z_axis.normalize().into()) < 0.05;
        (ink > 0 && is_behind()).then(|| f32::from(ink) / 255.0)
    }

    fn new(
        face: Lettering,
        area: Window,
        name: &str,
        camera: &Camera,
        typeface: &Typeface,
    ) -> Option<Self> {
        let (place, corner, size) = (face.transform, area.min, area.size());
        let metres = vec2(place.x_axis.length(), place.y_axis.length());
        let Layout { icon: (icon_corner, icon_side), middle, setting } =
            Layout::of(name, metres, face.icon.is_some(), &|line| typeface.width(line));
        let mut ink = Mask::new(size.x as u32, size.y as u32)?;
        let mut fill = |path: &BezPath, rule| {
            let project = |it: Point| {
                let on_face = vec2(it.x as f32, -it.y as f32) / metres;
                camera.project(place.transform_point3(on_face.extend(0.0))) - corner
            };
            if let Some(path) = traced(path, project) {
                ink.fill_path(&path, rule, true, Transform::identity());
            }
        };
        let placing = |at: Vec2, scale: f32| {
            Affine::translate((at.x.into(), at.y.into())) * Affine::scale(scale.into())
        };
        if let Some(icon) = face.icon.and_then(|it| BezPath::from_svg(diorama::outline(it)).ok()) {
            fill(&(placing(icon_corner, icon_side / 24.0) * icon), FillRule::EvenOdd);
        }
        let turn =
            Affine::rotate(if setting.is_sideways { std::f64::consts::FRAC_PI_2 } else { 0.0 });
        for (line, down) in setting.baselines() {
            let start = placing(vec2(-typeface.width(line) / 2.0, down), 1.0);
            fill(
                &(placing(middle, setting.size) * turn * start * typeface.outline(line)),
                FillRule::Winding,
            );
        }
        Some(Self { face, corner: corner.as_ivec2(), size: size.as_ivec2(), ink })
    }

    pub fn rows(&self) -> std::ops::Range<usize> {
        self.corner.y as usize..(self.corner.y + self.size.y) as usize
    }
}

/// A name that the typeface cannot spell gives way to the building's kind.
pub fn write<'a>(
    city: &City,
    faces: &[(EventId, Lettering)],
    name: impl Fn(EventId) -> Option<&'a str>,
    camera: &Camera,
    Fonts { display, .. }: &Fonts,
) -> Vec<Sign> {
    let signs = faces.iter().filter_map(|(id, face)| {
        let (area, name) = (area(face, camera)?, name(*id)?);
        let kind = capitalised(city.placed(*id)?.building.kind.label());
        Sign::new(
            face.clone(),
            area,
            if display.can_spell(name) { name } else { &kind },
            camera,
            display,
        )
    });
    signs.collect()
}

/// The whole pixels round a face, if it is turned to the camera and large enough to read.
fn area(Lettering { transform: place, .. }: &Lettering, camera: &Camera) -> Option<Window> {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let corners = corners.map(|it| place.transform_point3(Vec2::from(it).extend(0.0)));
    let depth = camera.projection().transform_point3(place.translation.into()).z;
    let is_facing = Vec3::from(place.z_axis).dot(camera.eye - corners[0]) > 0.0;
    let Window { min, max } = Window::round(corners.map(|it| camera.project(it)));
    let area = Window { min: min.max(Vec2::ZERO).floor(), max: max.min(camera.size).ceil() };
    let is_legible = area.size().max(Vec2::ZERO).element_product() >= LEGIBLE;
    (is_facing && is_legible && depth > 2.0 * camera.near()).then_some(area)
}

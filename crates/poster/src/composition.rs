//! Where the camera stands and where the sun does, for each sort of subject.

use city::{City, Rect, Standing};
use diorama::{Bounds, Detail, Light, Manner, Motion, Ray, Roofs, Sitter};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::{
    camera::{Camera, Window},
    shading::smoothstep,
    stage::Model,
};

/// The hour of a close view, and the golden one in which the page opens.
const AFTERNOON: f32 = 16.2;
const GOLDEN_HOUR: f32 = 17.6;
/// A long lens is half of what makes a town look like a model, so the camera stands this many
/// times the subject's size away.
const STANDOFF: f32 = 2.3;
/// Shares of that distance, each with its flaw. Nearer gets in front of a neighbour.
const DISTANCES: [(f32, f32); 4] = [(1.0, 0.0), (0.72, 0.4), (1.4, 0.5), (0.52, 1.1)];
/// Radians from the camera round to the sun, each with its flaw: light from behind the camera is
/// flat, and light from the side leaves half of the subject dark.
const SUNS: [(f32, f32); 4] = [(1.2, 0.0), (0.9, 0.35), (1.5, 0.4), (0.55, 1.5)];

/// What is sharp.
#[derive(Clone, Copy)]
pub enum Focus {
    /// Whatever is near the subject. A little haze over the rest tells it from its neighbours.
    Around { subject: Bounds, reach: f32 },
    /// A band across a picture of this height, as a tilted lens gives.
    Band { height: f32 },
}

impl Focus {
    /// How blurred a point is, and how veiled, each from 0 to 1.
    #[inline]
    pub fn at(&self, point: Vec3, pixel: Vec2) -> (f32, f32) {
        match *self {
            Self::Around { subject, reach } => {
                let gap = (subject.min - point).max(point - subject.max).max(Vec3::ZERO);
                let defocus = smoothstep(reach * 0.15, reach * 0.9, gap.length_squared().sqrt());
                (defocus, 0.07 * defocus)
            }
            Self::Band { height } => (smoothstep(0.1, 0.34, (pixel.y / height - 0.47).abs()), 0.0),
        }
    }
}

pub struct Composition {
    pub camera: Camera,
    pub light: Light,
    /// The distances at which haze begins and at which it hides everything.
    pub haze: (f32, f32),
    pub focus: Focus,
    /// The size of the subject, in metres.
    pub span: f32,
    /// What a card's pin points at.
    pub pin: Option<Vec3>,
    /// Points that bound the subject.
    pub outline: Vec<Vec3>,
}

impl Composition {
    /// The view of some buildings that has the fewest flaws, with the sun on their front.
    pub fn portrait(
        city: &City,
        group: &[Standing],
        site: Rect,
        size: Vec2,
        window: Window,
    ) -> Self {
        let height = group.iter().map(diorama::height).fold(1.0, f32::max);
        let (bounds, mut roofs) = (Bounds::of(site, height), Roofs::default());
        let (target, span) = (bounds.centre(), bounds.min.distance(bounds.max).max(20.0));
        let sit = |it: &Standing| Sitter::new(city, it.building.lot, diorama::height(it));
        let sitters: Vec<_> = group.iter().map(sit).collect();
        let hidden_from =
            |eye| sitters.iter().map(|it| it.hidden_from(eye)).sum::<f32>() / sitters.len() as f32;

        let mut angles: Vec<_> = sitters.iter().take(1).flat_map(Sitter::angles).collect();
        angles.sort_by(|a, b| a.flaws.total_cmp(&b.flaws));
        let mut best = (f32::INFINITY, target + outwards(0.0, 0.9) * span * STANDOFF);
        for (angle, (share, flaw)) in angles.iter().flat_map(|it| DISTANCES.map(|at| (it, at))) {
            let eye = target + angle.outwards * span * STANDOFF * share;
            if angle.flaws + flaw < best.0 {
                let flaws = angle.flaws + flaw + hidden_from(eye);
                if flaws < best.0 && roofs.room(city, eye) > 3.0 {
                    best = (flaws, eye);
                }
            }
        }

        let front = group.first().map_or((0, 1), |it| it.building.front.offset());
        let front = vec3(front.0 as f32, 0.0, front.1 as f32);
        let suns = SUNS.into_iter().flat_map(|(turn, flaw)| [(turn, flaw), (-turn, flaw)]);
        let lights = suns.map(|(turn, flaw)| {
            let light = swung(best.1 - target, turn);
            let glancing = 8.0 * (0.45 - light.direction.dot(front)).max(0.0);
            (flaw + glancing + hidden_from(target + light.direction * 400.0), light)
        });
        let light = least(lights).unwrap_or(Light::at(AFTERNOON));

        let outline = outline(city, group, site);
        let camera = Camera::framing(best.1, target, &outline, size, window);
        let reach = 12.0 + 0.4 * (bounds.max - bounds.min).xz().length();
        let middle = camera.project(target).x;
        let lowness = |at: Vec2| at.y + 0.9 * (at.x - middle).abs();
        let pin = least(outline.iter().map(|&it| (lowness(camera.project(it)), it)));
        Self {
            pin,
            ..Self::new(camera, light, Focus::Around { subject: bounds, reach }, span, outline)
        }
    }

    /// Some roads, lying along the picture if they can be seen so between their buildings.
    pub fn roads(city: &City, roads: &[Rect], site: Rect, size: Vec2, window: Window) -> Self {
        let bounds = Bounds::of(site.grown(1), 0.0);
        let (target, span) = (bounds.centre(), bounds.min.distance(bounds.max));
        let distance = (span * STANDOFF).max(170.0);
        let cells = roads.iter().flat_map(|it| it.cells().step_by(1 + it.area() as usize / 7));
        let marks: Vec<_> = cells.map(|cell| Bounds::of(cell.into(), 0.0).centre()).collect();
        let outline: Vec<_> =
            roads.iter().flat_map(|it| Bounds::of(it.grown(1), 0.0).corners()).collect();
        let yaws = [-0.45, 0.45, -0.8, 0.8, -1.15, 1.15, -1.45, 0.12];
        let views = yaws.into_iter().flat_map(|yaw| [0.55, 0.8, 1.1].map(|pitch| (yaw, pitch)));
        let cameras = views.map(|(yaw, pitch)| {
            let eye = target + outwards(yaw, pitch) * distance;
            let is_hidden = |mark: &&Vec3| {
                let direction = (**mark - eye).normalize();
                diorama::pick(city, Ray { origin: **mark - direction * 70.0, direction }).is_some()
            };
            let hidden = marks.iter().filter(is_hidden).count() as f32 / marks.len() as f32;
            let camera = Camera::framing(eye, target, &outline, size, window);
            // Roads that run straight up or across the picture make it a map.
            let square_on = 0.9 * (1.0 - f32::sin(2.0 * yaw).abs());
            (3.0 * hidden + 1.5 * pitch + square_on - 0.7 * camera.focal.ln(), camera)
        });
        let overhead = || {
            Camera::framing(
                target + outwards(0.0, 1.1) * distance,
                target,
                &bounds.corners(),
                size,
                window,
            )
        };
        let camera = least(cameras).unwrap_or_else(overhead);
        let (light, pin) = (
            swung(camera.eye - target, -SUNS[0].0),
            roads.first().map(|&it| Bounds::of(it, 4.0).centre()),
        );
        Self {
            pin,
            ..Self::new(
                camera,
                light,
                Focus::Around { subject: bounds, reach: 30.0 },
                span,
                outline,
            )
        }
    }

    /// Much as the page's landing flight ends: on the towers if there are any, else on the town.
    pub fn opening(city: &City, size: Vec2, has_placard: bool) -> Self {
        let (buildings, way, fill) = match diorama::skyline(city) {
            Some(towers) => (towers, outwards(-0.6, 0.27), vec2(0.7, 0.66)),
            None => (diorama::downtown(city), outwards(-0.34, 0.44), vec2(0.94, 0.74)),
        };
        let mut outline: Vec<_> = buildings.iter().flat_map(|it| it.corners()).collect();
        if outline.is_empty() {
            outline.extend(Bounds::of(city.bounds().grown(4), 10.0).corners());
        }
        let ground = Window::round(outline.iter().map(|it| it.xz()));
        let height = outline.iter().map(|it| it.y).fold(0.0, f32::max);
        let target = ground.centre().extend(height * 0.3).xzy();
        let (middle, fill) = if has_placard {
            (vec2(0.62, 0.46), fill * vec2(0.85, 1.1))
        } else {
            (vec2(0.5, 0.44), fill)
        };
        let window = Window { min: middle - fill / 2.0, max: middle + fill / 2.0 };
        let from = |distance: f32| {
            Camera::framing(target + way * distance, target, &outline, size, window)
        };
        // Stand wherever the page's own lens would give that framing.
        let trial = from(2.0 * ground.size().length());
        let camera = from(trial.distance() * size.y / 0.52 / trial.focal);
        let distance = camera.distance();
        let haze = (distance * 0.85 + 30.0, distance * 2.2 + 650.0);
        let focus = Focus::Band { height: size.y };
        Self { haze, ..Self::new(camera, Light::at(GOLDEN_HOUR), focus, distance * 0.5, outline) }
    }

    fn new(camera: Camera, light: Light, focus: Focus, span: f32, outline: Vec<Vec3>) -> Self {
        let clear = camera.distance() + span;
        Self { camera, light, haze: (clear, clear * 1.6 + 300.0), focus, span, pin: None, outline }
    }

    /// With haze that hides whatever lies more than `radius` behind the target.
    pub fn within(self, radius: f32) -> Self {
        let reach = self.haze.1.min(self.camera.distance() + radius * 0.9);
        Self { haze: (self.haze.0.min(reach * 0.8), reach), ..self }
    }
}

/// Towards a camera that is `yaw` east of due south, and `pitch` above the horizon.
fn outwards(yaw: f32, pitch: f32) -> Vec3 {
    vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos())
}

/// The afternoon's light, carried round to `turn` from the camera. The city's own sun never
/// reaches a front that faces north.
fn swung(to_camera: Vec3, turn: f32) -> Light {
    let light = Light::at(AFTERNOON);
    let bearing = |way: Vec3| way.x.atan2(way.z);
    let swing = Quat::from_rotation_y(bearing(to_camera) + turn - bearing(light.direction));
    Light { direction: swing * light.direction, ..light }
}

fn least<T>(flawed: impl Iterator<Item = (f32, T)>) -> Option<T> {
    flawed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
}

/// The corners of the site, and of every part on it. A lot's box would frame mostly air.
fn outline(city: &City, group: &[Standing], site: Rect) -> Vec<Vec3> {
    let parts = |&it| diorama::building(it, Manner::round(city, it), Detail::Middle, f64::MAX);
    let solids = group
        .iter()
        .flat_map(parts)
        .filter(|it| it.exists_at(f64::MAX) && !it.shape.is_flat() && it.motion != Motion::Smoke);
    let corners = solids.flat_map(|part| {
        let corners = Model::of(part.shape, 0.0).mesh.vertices.iter();
        corners.map(move |it| part.transform.transform_point3(it.position))
    });
    let ground = Bounds::of(site, 0.0);
    corners.chain(ground.corners().map(|it| it.lerp(ground.centre(), 0.15))).collect()
}

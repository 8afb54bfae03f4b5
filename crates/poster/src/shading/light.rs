//! Sun, sky and haze.

use diorama::Light;
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::patterns::{noise, saturate, smoothstep, unit};
use crate::{composition::Composition, overhead::Overhead};

pub struct Daylight {
    pub light: Light,
    /// Towards the sun, along the ground.
    bearing: Vec2,
    haze: (f32, f32),
    /// From 0 for a view of one street to 1 for a view of the town.
    breadth: f32,
}

/// The light at one point.
pub struct Lighting {
    pub natural: Vec3,
    /// How much of the sun it sees.
    pub sun: f32,
}

impl Lighting {
    /// Light that reaches the shade has bounced about, and deepens the colour that it finds.
    #[inline]
    pub fn shine(&self, albedo: Vec3) -> Vec3 {
        let shade = 0.3 * (1.0 - smoothstep(0.55, 1.1, self.natural.y));
        let deepened = albedo * (1.12 * shade / (albedo.max_element() + 0.001));
        albedo * (deepened + (1.0 - shade)) * self.natural
    }
}

impl Daylight {
    pub fn new(&Composition { light, haze, .. }: &Composition) -> Self {
        let breadth = smoothstep(160.0, 340.0, haze.0);
        Self { light, bearing: light.direction.xz().normalize(), haze, breadth }
    }

    #[inline]
    pub fn at(&self, point: Vec3, normal: Vec3, overhead: &Overhead) -> Lighting {
        let is_turned_away = normal.dot(self.light.direction) < -0.02;
        let sun = if is_turned_away { 0.0 } else { overhead.sunlit(point, normal) };
        self.on(normal, sun, overhead.open(point, normal))
    }

    /// On a surface that sees so much of the sun, and so much of the sky.
    #[inline]
    pub fn on(&self, normal: Vec3, sun: f32, open: f32) -> Lighting {
        let Light { direction, direct, from_sky, from_ground, .. } = self.light;
        let towards = normal.dot(direction);
        let facing = saturate(towards * 0.92 + 0.08) * smoothstep(-0.02, 0.12, towards) * sun;
        let (upright, away) = (1.0 - normal.y * normal.y, -normal.xz().dot(self.bearing));
        // A wall with its back to the sun is warmed by the street, and one side-on to it is cooled.
        let bounce = direct * (0.15 * saturate(away)) + from_sky * (0.3 * (1.0 - away * away));
        let eased = bounce * (upright * (1.0 - 0.7 * self.breadth))
            + from_ground * (0.2 * (1.0 - self.breadth));
        let fill = from_ground.lerp(from_sky, normal.y * 0.5 + 0.5) * 0.8
            + eased * (1.0 - 0.9 * saturate(1.45 * facing));
        Lighting { natural: direct * (facing * (0.6 + 0.4 * open)) + fill * open, sun }
    }

    /// How much haze there is before something so far away.
    #[inline]
    pub fn haze_at(&self, range: f32) -> f32 {
        let far = saturate((range - self.haze.0) / (self.haze.1 - self.haze.0));
        far * far * (3.0 - 2.0 * far) * 0.75 + far * 0.25
    }

    /// Golden on the sun's side of the picture, and lilac on the other.
    pub fn haze_along(&self, ray: Vec3) -> Vec3 {
        let Light { direction, direct, zenith, horizon, .. } = self.light;
        let sunny = ray.xz().dot(direction.xz()) * 0.5 + 0.5;
        let lilac = horizon * vec3(0.9, 0.84, 0.92) + zenith * vec3(0.0, 0.04, 0.2);
        lilac.lerp(horizon, smoothstep(0.0, 0.5, sunny)) + direct * (0.07 * sunny * sunny)
    }

    /// With how much haze there is before it.
    pub fn sky(&self, ray: Vec3) -> (Vec3, f32) {
        let (ray, Light { from_sky, zenith, horizon, .. }) = (unit(ray), self.light);
        let aloft = smoothstep(0.0, 0.05, ray.y);
        let sky = self.haze_along(ray).lerp(zenith, smoothstep(-0.02, 0.17, ray.y) * aloft);
        let deck = ray.xz() / (ray.y + 0.1) * 1.6;
        let cloud = smoothstep(0.55, 0.85, noise(deck) * 0.7 + noise(deck * 2.7) * 0.3) * aloft;
        (sky.lerp(horizon * 0.75 + from_sky * 0.5, cloud * 0.8), 1.0 - aloft)
    }
}

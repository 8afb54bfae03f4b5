//! The light at each hour of the day.

use std::f32::consts::PI;

use glam::{Vec3, vec3};
use libm::{cosf, sinf};

use crate::Colour;

const SUNRISE: f32 = 5.0;
const SUNSET: f32 = 20.2;
/// The sun and the moon keep between these heights, in radians: lower and shadows have no end,
/// higher and the walls go dull.
const ELEVATION: (f32, f32) = (0.22, 0.76);

/// Colours are in linear light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Towards the sun, or at night the moon.
    pub direction: Vec3,
    pub direct: Vec3,
    /// The soft light on whatever faces up.
    pub from_sky: Vec3,
    /// The soft light on whatever faces down.
    pub from_ground: Vec3,
    pub zenith: Vec3,
    /// Also the colour of the haze.
    pub horizon: Vec3,
    /// From 0 by day to 1 in the dark.
    pub night: f32,
    /// From 0 to 1 when every lamp is lit. A theme or a dull day may light them before night does.
    pub lamps: f32,
}

/// The hour; the direct light and its strength; the light from the sky and the ground; the zenith;
/// the horizon; and how far night has come.
type Key = (f32, (u32, f32), u32, u32, u32, u32, f32);

/// The direct light is out at sunrise and sunset, which hides the swap between sun and moon.
const KEYS: [Key; 13] = [
    (0.0, (0x9cbcff, 0.56), 0x435cb4, 0x2c3050, 0x141c36, 0x2a3a70, 1.0),
    (4.2, (0x9cbcff, 0.66), 0x435cb4, 0x2c3050, 0x141c36, 0x2a3a70, 1.0),
    (SUNRISE, (0xc09ab8, 0.0), 0x8a86b8, 0x5c4c60, 0x4a5a98, 0xc98f96, 0.8),
    (5.9, (0xffc08c, 1.75), 0xa8b2d8, 0xbc9888, 0x7fa6dc, 0xffd0b0, 0.15),
    (8.0, (0xffe2b8, 1.5), 0x9cb2e2, 0xd4ba9c, 0x7bc1e8, 0xf4e8d4, 0.0),
    (12.0, (0xffe8c0, 1.3), 0x90ace2, 0xd4bc9c, 0x62b4ec, 0xd2e8f0, 0.0),
    (15.5, (0xffdca4, 1.55), 0x96ace0, 0xd2b498, 0x7bc1e8, 0xfcead0, 0.0),
    (17.8, (0xffd092, 1.75), 0xa4b4dc, 0xd4ac90, 0x7fb0e0, 0xffdcb8, 0.0),
    (18.8, (0xffb878, 2.3), 0xa4b0e8, 0xc09890, 0x6a8cd0, 0xffcc9c, 0.45),
    (19.4, (0xff9c5c, 2.3), 0x98a0e8, 0x987890, 0x5c70c0, 0xfcb48c, 0.8),
    (SUNSET, (0xd0809a, 0.0), 0x8488d4, 0x64507c, 0x3a4484, 0xa878a8, 1.0),
    (21.0, (0x9cbcff, 0.66), 0x435cb4, 0x2c3050, 0x141c36, 0x2a3a70, 1.0),
    (24.0, (0x9cbcff, 0.56), 0x435cb4, 0x2c3050, 0x141c36, 0x2a3a70, 1.0),
];

impl Light {
    pub fn at(hour: f32) -> Self {
        let hour = hour.rem_euclid(24.0);
        let next = KEYS.partition_point(|key| key.0 <= hour).clamp(1, KEYS.len() - 1);
        let (a, b) = (KEYS[next - 1], KEYS[next]);
        let t = (hour - a.0) / (b.0 - a.0);
        let linear = |rgb| Colour::hex(rgb).linear();
        let blend = |from, to| linear(from).lerp(linear(to), t);
        let night = a.6 + (b.6 - a.6) * t;
        Self {
            direction: direction(hour),
            direct: (linear(a.1.0) * a.1.1).lerp(linear(b.1.0) * b.1.1, t),
            from_sky: blend(a.2, b.2),
            from_ground: blend(a.3, b.3),
            zenith: blend(a.4, b.4),
            horizon: blend(a.5, b.5),
            night,
            lamps: night,
        }
    }
}

/// Each of the two crosses the southern sky from east to west.
fn direction(hour: f32) -> Vec3 {
    let (since_sunrise, day) = ((hour - SUNRISE).rem_euclid(24.0), SUNSET - SUNRISE);
    let crossed = if since_sunrise < day {
        since_sunrise / day
    } else {
        (since_sunrise - day) / (24.0 - day)
    };
    // They hurry through the south, where they are behind the usual view and flatten it, and are
    // past it by noon. It is summer, so they rise and set a little to the north.
    let hurry = ((crossed - 0.3) / 0.16).clamp(0.0, 1.0);
    let swung = 0.36 * crossed + 0.64 * hurry * hurry * (3.0 - 2.0 * hurry);
    let azimuth = PI * (1.2 * swung - 0.1);
    let elevation = ELEVATION.0 + (ELEVATION.1 - ELEVATION.0) * sinf(PI * crossed);
    vec3(cosf(azimuth) * cosf(elevation), sinf(elevation), sinf(azimuth) * cosf(elevation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_light_never_jumps_and_never_goes_out() {
        for step in 0..2400 {
            let [now, next] = [step, step + 1].map(|it| Light::at(it as f32 / 100.0));
            let on_a_wall = |light: Light| light.direct * light.direction.x + light.from_sky;
            assert!(on_a_wall(now).distance(on_a_wall(next)) < 0.03, "at step {step}");
            assert!(now.from_sky.min_element() > 0.05 && now.direction.y > 0.2, "at step {step}");
        }
    }
}

//! Noise, bands and stripes. Each takes the width of a pixel, and fades when too fine to see.

use std::sync::LazyLock;

use city::Dice;
use glam::{Vec2, Vec3};

use crate::raster::nearest;

/// It may be one out for a whole number. `f32::floor` is a call to the C library, on a processor
/// that is not known to have SSE 4.1.
#[inline]
pub fn floor(x: f32) -> f32 {
    nearest(x - 0.5) as f32
}

#[inline]
pub fn fract(x: f32) -> f32 {
    x - floor(x)
}

#[inline]
pub fn saturate(x: f32) -> f32 {
    let x = if x > 0.0 { x } else { 0.0 };
    if x < 1.0 { x } else { 1.0 }
}

#[inline]
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = saturate((x - from) * (to - from).recip());
    t * t * (3.0 - 2.0 * t)
}

#[inline]
pub fn unit(way: Vec3) -> Vec3 {
    way * way.length_squared().sqrt().recip()
}

/// From 0 to 1, and the same all over the unit cube round a point.
#[inline]
pub fn hash(point: Vec3) -> f32 {
    let (x, y, z) = (nearest(point.x - 0.5), nearest(point.y - 0.5), nearest(point.z - 0.5));
    scramble(x.wrapping_add(z.wrapping_mul(19)), y.wrapping_add(z.wrapping_mul(7) >> 2))
}

#[inline]
fn scramble(x: i32, y: i32) -> f32 {
    static TABLE: LazyLock<[[f32; 64]; 64]> = LazyLock::new(|| {
        let mut dice = Dice::new(1);
        [[0.0; 64]; 64].map(|row| row.map(|_| dice.unit()))
    });
    TABLE[y as usize % 64][x as usize % 64]
}

#[inline]
pub fn noise(point: Vec2) -> f32 {
    let (x, y) = (nearest(point.x - 0.5), nearest(point.y - 0.5));
    let within = point - Vec2::new(x as f32, y as f32);
    let Vec2 { x: across, y: down } = within * within * (3.0 - 2.0 * within);
    let row = |y| scramble(x, y) + (scramble(x.wrapping_add(1), y) - scramble(x, y)) * across;
    row(y) + (row(y.wrapping_add(1)) - row(y)) * down
}

/// How much of a pixel lies within `reach` of zero.
#[inline]
pub fn band(x: f32, reach: f32, blur: f32) -> f32 {
    let (inside, most) = (reach - x.abs() + blur * 0.5, 2.0 * reach);
    saturate(if inside < most { inside } else { most } / blur)
}

#[inline]
pub fn oblong(point: Vec2, reach: Vec2, blur: Vec2) -> f32 {
    band(point.x, reach.x, blur.x) * band(point.y, reach.y, blur.y)
}

/// A band round every multiple of `period`, covering `share` of the space.
#[inline]
pub fn stripes(x: f32, period: f32, share: f32, blur: f32) -> f32 {
    let (middle, blur) = (x * period.recip() + share * 0.5, blur * period.recip());
    let covered = |end: f32| {
        let (whole, part) = (floor(end), fract(end));
        whole * share + if part < share { part } else { share }
    };
    (covered(middle + blur * 0.5) - covered(middle - blur * 0.5)) / blur
}

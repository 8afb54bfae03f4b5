//! The look of a photograph of a model: a little warmth, darker corners and a shallow focus.

use glam::{Vec2, vec2};
use wide::f32x4;

use crate::{
    Picture,
    shading::{Radiance, Shader, smoothstep},
};

pub struct Grade {
    height: f32,
    /// For each column, the haze as it is displayed and the square of the way from the middle.
    columns: Vec<(f32x4, f32)>,
}

impl Grade {
    pub fn new(size: Vec2, shader: &Shader) -> Self {
        let column = |x: u32| {
            let haze = f32x4::from(shader.haze(vec2(x as f32, 0.0)).extend(0.0).to_array());
            (haze.sqrt(), (x as f32 / size.x - 0.5).powi(2))
        };
        Self { height: size.y, columns: (0..size.x as u32).map(column).collect() }
    }

    /// Turns a row of light into pixels, whose alpha is how far out of focus they are.
    pub fn develop(&self, y: usize, row: &[Radiance], pixels: &mut [[u8; 4]]) {
        let down = (y as f32 / self.height - 0.5).powi(2);
        for ((pixel, it), &(haze, across)) in pixels.iter_mut().zip(row).zip(&self.columns) {
            // Mid-tones are left alone and highlights roll off.
            let low = it.light.fast_max(f32x4::ZERO).fast_min(f32x4::splat(0.7));
            let over = (it.light - 0.7).fast_max(f32x4::ZERO);
            let colour = (low + over / (1.0 + over * 3.03)).sqrt();
            let colour = colour + (haze - colour) * it.haze;
            let luma = (colour * f32x4::from([0.3, 0.59, 0.11, 0.0])).reduce_add();
            let warmed = colour + f32x4::from([0.016, 0.006, 0.012, 0.0]) * (1.0 - luma);
            let corner = smoothstep(0.35, 0.8, (across + down).sqrt());
            let graded = warmed * (1.0 - f32x4::from([0.11, 0.15, 0.13, 0.0]) * corner);
            let is_colour = f32x4::from([1.0, 1.0, 1.0, 0.0]).simd_gt(f32x4::ZERO);
            let bytes = is_colour.select(graded, it.light).fast_min(f32x4::ONE) * 255.0;
            *pixel = bytes.fast_round_int().to_array().map(|it| it as u8);
        }
    }
}

/// Blurs each pixel by as much as its alpha says, and leaves the picture opaque.
pub fn soften(picture: &mut Picture) {
    let (width, mut soft) = (picture.width, picture.pixels.as_flattened().to_vec());
    let mut spare = soft.clone();
    // Two passes each way, or one in a small picture, so that the blur is a share of the width.
    for apart in 1..=1 + usize::from(width > 700) {
        blur(&soft, &mut spare, 4 * apart, 4 * width);
        blur(&spare, &mut soft, 4 * apart * width, spare.len());
    }
    for (pixel, soft) in picture.pixels.iter_mut().zip(soft.as_chunks::<4>().0) {
        // The lesser of the two keeps what is sharp from bleeding into what lies behind it.
        let share = u16::from(pixel[3].min(soft[3]));
        let mix =
            |i: usize| (u16::from(pixel[i]) * (256 - share) + u16::from(soft[i]) * share) >> 8;
        *pixel = [mix(0) as u8, mix(1) as u8, mix(2) as u8, u8::MAX];
    }
}

/// Mixes each byte with those `step` before and after it, within lines of `length`.
fn blur(from: &[u8], to: &mut [u8], step: usize, length: usize) {
    for (from, to) in
        from.chunks(length).zip(to.chunks_mut(length)).filter(|it| it.0.len() >= 3 * step)
    {
        let around = from.iter().zip(&from[step..]).zip(&from[2 * step..]);
        for (byte, ((&before, &here), &after)) in to[step..].iter_mut().zip(around) {
            *byte = ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) / 4) as u8;
        }
        // Left sharp, the edges would glitter.
        let last = to.len() - step;
        to.copy_within(step..2 * step, 0);
        to.copy_within(last - step..last, last);
    }
}

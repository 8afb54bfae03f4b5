//! The look of a photograph of a model: a little warmth, darker corners and a shallow focus.

use glam::Vec2;
use wide::f32x4;

use crate::{Picture, shading::smoothstep};

pub struct Grade {
    /// The share of the picture that a pixel is.
    pixel: Vec2,
}

impl Grade {
    pub fn new(size: Vec2) -> Self {
        Self { pixel: size.recip() }
    }

    /// Alpha is left as it is.
    #[inline]
    pub fn apply(&self, colour: f32x4, at: Vec2) -> [u8; 4] {
        let luma = (colour * f32x4::from([0.3, 0.59, 0.11, 0.0])).reduce_add();
        let outwards = (at * self.pixel - 0.5).length_squared().sqrt();
        let vignette = 1.0 - f32x4::from([0.11, 0.15, 0.13, 0.0]) * smoothstep(0.35, 0.8, outwards);
        let graded = (colour + f32x4::from([0.016, 0.006, 0.012, 0.0]) * (1.0 - luma)) * vignette;
        let [r, g, b, a] = (graded.fast_min(f32x4::ONE) * 255.0).fast_round_int().to_array();
        [r as u8, g as u8, b as u8, a as u8]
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
        from.chunks(length).zip(to.chunks_mut(length)).filter(|it| it.0.len() > 2 * step)
    {
        let around = from.iter().zip(&from[step..]).zip(&from[2 * step..]);
        for (byte, ((&before, &here), &after)) in to[step..].iter_mut().zip(around) {
            *byte = ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) / 4) as u8;
        }
    }
}

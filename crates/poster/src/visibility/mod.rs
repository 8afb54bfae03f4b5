//! Finds the nearest triangle at four samples in each pixel, and only then shades: once for each
//! surface that shows in a pixel, however many lie behind it. It works down the picture in bands
//! that fit in the processor's cache.

mod triangles;

use glam::{Vec2, vec2};
use rayon::prelude::*;
pub use triangles::{Sorter, Triangle};
use wide::{f32x4, u32x4};

use crate::{
    Picture,
    camera::Window,
    finish::Grade,
    raster::{LANES, fill, scan},
    shading::{Radiance, Shader},
};

/// A pixel has four rows of samples, with one sample in each, this far across it.
const SAMPLES: [f32; 4] = [0.375, 0.875, 0.125, 0.625];
/// The rows of pixels in a band.
const BAND: usize = 8;
const NOTHING: u32 = u32::MAX;
/// A surface that is so far out of focus is shaded once for a square of four pixels.
const BLURRED: f32 = 0.55;

/// The picture's alpha is how far out of focus each pixel is. Nothing is shaded where it will be
/// `covered`.
pub fn draw(sorter: &Sorter, shader: &Shader, size: Vec2, covered: Option<Window>) -> Picture {
    let (width, height) = (size.x as usize, size.y as usize);
    let (mut picture, grade) = (Picture::blank(width, height), Grade::new(size, shader));
    let bands = picture.pixels.par_chunks_mut(width * BAND).enumerate();
    bands.for_each_init(
        || Band::new(width),
        |band, (number, pixels)| {
            band.fill(number, sorter);
            let mut squares = vec![Square::default(); width.div_ceil(2)];
            let mut row = vec![Radiance::default(); width];
            for (y, pixels) in (number * BAND..).zip(pixels.chunks_mut(width)) {
                if y % 2 == 0 {
                    squares.fill(Square::default());
                }
                let covered = covered.filter(|it| (it.min.y..it.max.y).contains(&(y as f32)));
                let covered = covered.map_or(0..0, |it| it.min.x as usize..it.max.x as usize);
                for x in (0..covered.start).chain(covered.end..width) {
                    let corner = vec2(x as i32 as f32, y as i32 as f32);
                    row[x] = squares[x / 2].resolve(band.at(x, y), corner, sorter, shader);
                }
                grade.develop(y, &row, pixels);
            }
        },
    );
    picture
}

/// Four pixels, and the last two blurred patches that were shaded in them.
#[derive(Clone, Copy, Default)]
struct Square([Option<(u32, Radiance)>; 2]);

impl Square {
    #[inline]
    fn resolve(
        &mut self,
        samples: [u32; 4],
        corner: Vec2,
        sorter: &Sorter,
        shader: &Shader,
    ) -> Radiance {
        let patch =
            |sample: usize| *sorter.patches.get(samples[sample] as usize).unwrap_or(&NOTHING);
        let patches = [patch(0), patch(1), patch(2), patch(3)];
        let (mut sum, mut left) = (Radiance::default(), 0b1111u32);
        while left != 0 {
            let sample = left.trailing_zeros() as usize % SAMPLES.len();
            let (patch, triangle) = (patch(sample), sorter.triangles.get(samples[sample] as usize));
            let [a, b, c, d] = patches.map(|it| u8::from(it == patch));
            let count = a + b + c + d;
            // The middle of the pixel may lie far outside a triangle that is seen edge on.
            let own = vec2(SAMPLES[sample], (sample as i32 as f32 + 0.5) / 4.0);
            let at = corner + if count == 4 { Vec2::splat(0.5) } else { own };
            let Radiance { light, haze } = self.recall(patch, || shader.shade(triangle, at));
            let share = f32::from(count) / 4.0;
            sum = Radiance { light: sum.light + light * share, haze: sum.haze + haze * share };
            left &= !u32::from(a | b << 1 | c << 2 | d << 3);
        }
        sum
    }

    #[inline]
    fn recall(&mut self, patch: u32, shade: impl FnOnce() -> Radiance) -> Radiance {
        if let Some(&(_, known)) = self.0.iter().flatten().find(|it| it.0 == patch) {
            return known;
        }
        let shaded = shade();
        if shaded.light.to_array()[3] > BLURRED {
            self.0 = [Some((patch, shaded)), self.0[0]];
        }
        shaded
    }
}

/// At each sample, the nearest triangle so far and the reciprocal of its depth.
struct Band {
    width: usize,
    /// The groups of samples in a row.
    stride: usize,
    groups: Vec<(u32x4, f32x4)>,
}

impl Band {
    const ROWS: usize = BAND * SAMPLES.len();

    fn new(width: usize) -> Self {
        let stride = width.div_ceil(LANES);
        Self { width, stride, groups: vec![Default::default(); stride * Self::ROWS] }
    }

    #[inline]
    fn at(&self, x: usize, y: usize) -> [u32; 4] {
        let first = y % BAND * SAMPLES.len() * self.stride + x / LANES;
        let sample = |row: usize| self.groups[first + row * self.stride].0.as_array()[x % LANES];
        [sample(0), sample(1), sample(2), sample(3)]
    }

    fn fill(&mut self, number: usize, sorter: &Sorter) {
        self.groups.fill((u32x4::splat(NOTHING), f32x4::ZERO));
        let (width, top) = (self.width, number * Self::ROWS);
        for &index in &sorter.bands[number] {
            let Triangle { corners, nearness: plane, .. } = sorter.triangles[index as usize];
            scan(corners, top..top + Self::ROWS, |row, from, to| {
                let offset = SAMPLES[row % SAMPLES.len()];
                let y = (row as i32 as f32 + 0.5) / SAMPLES.len() as f32;
                let start = plane.x * offset + plane.y * y + plane.z;
                let groups = &mut self.groups[(row - top) * self.stride..];
                fill(from - offset, to - offset, width, |first, x, mask| {
                    let ((nearest, nearness), here) =
                        (&mut groups[first / LANES], x * plane.x + start);
                    let wins = mask & here.simd_gt(*nearness);
                    *nearest = wins.to_bits().select(u32x4::splat(index), *nearest);
                    *nearness = wins.select(here, *nearness);
                });
            });
        }
    }
}

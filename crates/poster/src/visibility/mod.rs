//! Finds the nearest triangle at four samples in each pixel, and only then shades: once for each
//! surface that shows in a pixel, however many lie behind it. It works down the picture in bands
//! that fit in the processor's cache.

mod triangles;

use glam::{Vec2, vec2};
use triangles::Sorter;
pub use triangles::Triangle;
use wide::{f32x4, u32x4};

use crate::{
    Picture,
    camera::Window,
    composition::Composition,
    finish::Grade,
    raster::{LANES, fill, scan},
    shading::Shader,
    stage::Stage,
};

/// A pixel has four rows of samples, with one sample in each, this far across it.
const SAMPLES: [f32; 4] = [0.375, 0.875, 0.125, 0.625];
/// The rows of pixels in a band.
const BAND: usize = 8;
/// How many samples each mask of four holds. Not every processor can count bits.
const SHARES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const NOTHING: u32 = u32::MAX;
/// A surface that is so far out of focus is shaded once for a square of four pixels.
const BLURRED: f32 = 0.55;

/// The picture's alpha is how far out of focus each pixel is.
pub fn draw(
    stage: &Stage,
    composition: &Composition,
    shader: &Shader,
    covered: Option<Window>,
) -> Picture {
    let camera = &composition.camera;
    let (width, height) = (camera.size.x as usize, camera.size.y as usize);
    let (sorter, mut band) = (Sorter::of(stage, composition), Band::new(width));
    let (mut picture, grade) = (Picture::blank(width, height), Grade::new(camera.size));
    let mut squares = vec![Square::default(); width.div_ceil(2)];
    for (y, pixels) in picture.pixels.chunks_mut(width).enumerate() {
        if y % BAND == 0 {
            band.fill(y / BAND, &sorter);
        }
        if y % 2 == 0 {
            squares.fill(Square::default());
        }
        let covered = covered.filter(|it| (it.min.y..it.max.y).contains(&(y as f32)));
        let covered = covered.map_or(0..0, |it| it.min.x as usize..it.max.x as usize);
        for (x, pixel) in pixels.iter_mut().enumerate() {
            if !covered.contains(&x) {
                let corner = vec2(x as i32 as f32, y as i32 as f32);
                let colour = squares[x / 2].resolve(band.at(x, y), corner, &sorter, shader);
                *pixel = grade.apply(colour, corner);
            }
        }
    }
    picture
}

/// Four pixels, and the last two blurred patches that were shaded in them.
#[derive(Clone, Copy, Default)]
struct Square([Option<(u32, f32x4)>; 2]);

impl Square {
    #[inline]
    fn resolve(
        &mut self,
        samples: [u32; 4],
        corner: Vec2,
        sorter: &Sorter,
        shader: &Shader,
    ) -> f32x4 {
        let triangle = |sample: usize| sorter.triangles.get(samples[sample] as usize);
        let patch =
            |sample: usize| *sorter.patches.get(samples[sample] as usize).unwrap_or(&NOTHING);
        let patches = [patch(0), patch(1), patch(2), patch(3)];
        let (mut sum, mut left) = (f32x4::ZERO, 0b1111u32);
        while left != 0 {
            let sample = left.trailing_zeros() as usize % SAMPLES.len();
            let alike = u32x4::from(patches).simd_eq(u32x4::splat(patches[sample])).to_bitmask();
            // The middle of the pixel may lie far outside a triangle that is seen edge on.
            let at = match alike {
                0b1111 => Vec2::splat(0.5),
                _ => vec2(SAMPLES[sample], (sample as i32 as f32 + 0.5) / 4.0),
            };
            let colour = match self.0 {
                [Some((patch, colour)), _] | [_, Some((patch, colour))]
                    if patch == patches[sample] =>
                {
                    colour
                }
                _ => {
                    let colour = shader.shade(triangle(sample), corner + at);
                    if colour.to_array()[3] > BLURRED {
                        self.0 = [Some((patches[sample], colour)), self.0[0]];
                    }
                    colour
                }
            };
            sum += colour * (f32::from(SHARES[alike as usize % 16]) / 4.0);
            left &= !alike;
        }
        sum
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

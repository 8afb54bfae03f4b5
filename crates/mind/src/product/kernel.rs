//! The product of one strip of weights and some tokens, in 8-bit integers.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::tile::{STRIP, Tile};
use crate::export::BLOCK;

/// As many tokens as the registers have room for. They share the unpacking of each tile.
const GROUP: usize = 4;
/// How many bytes ahead to fetch. The CPU's own prefetcher stops at the end of each page.
const AHEAD: usize = 2048;

/// Proof that this CPU has the instructions.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// One block of a token's values, rounded to 8 bits.
#[derive(Clone, Copy)]
pub struct Rounded {
    /// Four levels to a word, which is copied to every lane.
    fours: [i32; BLOCK / 4],
    scale: f32,
    /// What a lane's two 16-bit sums start from, because a weight's level is 8 more than its value.
    offsets: i32,
}

#[expect(unsafe_code, reason = "a call into code for particular instructions is unsafe")]
impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("f16c");
        has_all.then_some(Self(()))
    }

    /// `x` has so many `blocks` for each token. They come back by group, block and token.
    pub fn round(self, x: &[f32], blocks: usize) -> Vec<Rounded> {
        let mut rounded = Vec::with_capacity(x.len() / BLOCK);
        for group in x.as_chunks().0.chunks(GROUP * blocks) {
            let by_block = (0..blocks).flat_map(|block| group[block..].iter().step_by(blocks));
            // SAFETY: `self` exists only where the instructions do.
            rounded.extend(by_block.map(|block| unsafe { round(block) }));
        }
        rounded
    }

    /// Fills in `sums`, which has a place for each token.
    pub fn multiply(self, strip: &[Tile], tokens: &[Rounded], sums: &mut [[f32; STRIP]]) {
        for (group, sums) in tokens.chunks(GROUP * strip.len()).zip(sums.chunks_mut(GROUP)) {
            let for_so_many = [multiply::<1>, multiply::<2>, multiply::<3>, multiply::<GROUP>];
            // SAFETY: as above.
            unsafe { for_so_many[sums.len() - 1](strip, group, sums) }
        }
    }
}

#[target_feature(enable = "avx2")]
fn round(block: &[f32; BLOCK]) -> Rounded {
    // Floats without their signs are ordered as their bits are, and integers compare in vectors.
    let peak = f32::from_bits(block.iter().fold(0, |peak, it| peak.max(it.abs().to_bits())));
    let inverse = _mm256_set1_ps(if peak == 0.0 { 0.0 } else { 127.0 / peak });
    let mut eights = [_mm256_setzero_si256(); BLOCK / 8];
    for (levels, &values) in eights.iter_mut().zip(block.as_chunks::<8>().0) {
        *levels = _mm256_cvtps_epi32(_mm256_mul_ps(cast(values), inverse));
    }
    let levels = cast::<_, [i32; BLOCK]>(eights).map(|level| level as i8);
    let mut offsets = [0_i16; 2];
    for (at, level) in levels.into_iter().enumerate() {
        offsets[at / 2 % 2] -= 8 * i16::from(level);
    }
    Rounded { fours: cast(levels), scale: peak / 127.0, offsets: cast(offsets) }
}

/// A tile's sixteen products in each half of a lane come to 16 × 15 × 127 at most, which just fits
/// in 16 bits. So they are widened only once for the whole tile.
#[target_feature(enable = "avx2,fma,f16c")]
fn multiply<const TOKENS: usize>(strip: &[Tile], group: &[Rounded], sums: &mut [[f32; STRIP]]) {
    let (nibble, ones) = (_mm256_set1_epi8(15), _mm256_set1_epi16(1));
    let mut totals = [_mm256_setzero_ps(); TOKENS];
    for (tile, tokens) in strip.iter().zip(group.as_chunks::<TOKENS>().0) {
        let here = std::ptr::from_ref(tile).cast::<i8>();
        for line in [0, 64, 128] {
            _mm_prefetch::<_MM_HINT_T0>(here.wrapping_add(AHEAD + line));
        }
        let mut dots = tokens.each_ref().map(|token| _mm256_set1_epi32(token.offsets));
        for (eight, &levels) in tile.levels.iter().enumerate() {
            let halves = [cast(levels), _mm256_srli_epi16::<4>(cast(levels))];
            for (half, weights) in halves.into_iter().enumerate() {
                let weights = _mm256_and_si256(weights, nibble);
                for (dot, token) in dots.iter_mut().zip(tokens) {
                    let four = _mm256_set1_epi32(token.fours[2 * eight + half]);
                    *dot = _mm256_add_epi16(*dot, _mm256_maddubs_epi16(weights, four));
                }
            }
        }
        let scales = _mm256_cvtph_ps(cast(tile.scales));
        for ((total, dot), token) in totals.iter_mut().zip(dots).zip(tokens) {
            let dot = _mm256_cvtepi32_ps(_mm256_madd_epi16(dot, ones));
            let scales = _mm256_mul_ps(scales, _mm256_set1_ps(token.scale));
            *total = _mm256_fmadd_ps(dot, scales, *total);
        }
    }
    sums.copy_from_slice(&totals.map(cast));
}

#[cfg(test)]
mod tests {
    use city::Dice;

    use super::*;
    use crate::product::pack;

    /// Whole numbers that reach the limits of their bits in every block, which rounding keeps.
    fn exact(count: usize, limit: f32, pick: &mut impl FnMut() -> f32) -> Vec<f32> {
        (0..count).map(|at| if at % BLOCK == 5 { limit } else { pick() }).collect()
    }

    fn assert_exact(blocks: usize, tokens: usize, weights: &[f32], x: &[f32]) {
        let Some(cpu) = Avx2::detect() else { return };
        let mut sums = vec![[0.0; STRIP]; tokens];
        cpu.multiply(&pack(weights), &cpu.round(x, blocks), &mut sums);
        let rows = |token: &[f32]| {
            let dot = |row: &[f32]| row.iter().zip(token).map(|(a, b)| a * b).sum::<f32>();
            Vec::from_iter(weights.chunks(blocks * BLOCK).map(dot))
        };
        assert_eq!(sums.concat(), Vec::from_iter(x.chunks(blocks * BLOCK).flat_map(rows)));
    }

    #[test]
    fn it_is_the_plain_product_for_any_number_of_tokens() {
        let mut dice = Dice::new(1);
        for (blocks, tokens) in (1..6).flat_map(|it| (1..14).map(move |tokens| (it, tokens))) {
            let weights = exact(STRIP * blocks * BLOCK, -8.0, &mut || dice.below(16) as f32 - 8.0);
            let x = exact(tokens * blocks * BLOCK, 127.0, &mut || dice.below(255) as f32 - 127.0);
            assert_exact(blocks, tokens, &weights, &x);
        }
    }

    #[test]
    fn the_largest_values_do_not_overflow_and_zeros_stay_zero() {
        for (weight, value) in [7.0, -8.0].into_iter().flat_map(|it| [(it, 127.0), (it, -127.0)]) {
            assert_exact(1, 1, &exact(STRIP * BLOCK, -8.0, &mut || weight), &[value; BLOCK]);
        }
        assert_exact(1, 1, &[0.0; STRIP * BLOCK], &[0.0; BLOCK]);
    }
}

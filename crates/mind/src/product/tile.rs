//! Weights in the order that the kernel reads them, so that an export is used just as it is mapped.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use half::f16;

use crate::export::{BLOCK, Bits, quantise};

/// How many rows are multiplied together, one in each lane of a vector.
pub const STRIP: usize = 8;
pub const TILE_BYTES: usize = size_of::<Tile>();

/// One block of each row of a strip.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tile {
    /// As 16-bit floats.
    pub scales: [u16; STRIP],
    /// For each eight columns and each row: the first four in the low halves of the bytes, and the
    /// next four in the high.
    pub levels: [[[u8; 4]; STRIP]; BLOCK / 8],
}

/// Rounds the rows of one strip to 4 bits.
pub fn pack(strip: &[f32]) -> Vec<Tile> {
    let (rounded, blocks) = (quantise(strip, Bits::Four), strip.len() / STRIP / BLOCK);
    let level = |at: usize| rounded.levels[at / 2] >> (at % 2 * 4) & 15;
    let tile = |block: usize| Tile {
        scales: from_fn(|row| f16::from_f32(rounded.scales[row * blocks + block]).to_bits()),
        levels: from_fn(|eight| {
            from_fn(|row| {
                let first = (row * blocks + block) * BLOCK + 8 * eight;
                from_fn(|n| level(first + n) | level(first + n + 4) << 4)
            })
        }),
    };
    (0..blocks).map(tile).collect()
}

//! The only randomness in the city: streams of numbers that a seed decides.

use crate::PetitionId;

/// The seed of a petition's `index`th event.
pub(crate) fn event_seed(petition: PetitionId, index: usize) -> u32 {
    crc32fast::hash(format!("{petition}:{index}").as_bytes()) & 0x7fff_ffff
}

/// A SplitMix64 stream. It is spelt out here because stored cities depend on every number that
/// it gives, and a library may change its generator between versions.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    pub const fn new(seed: u32) -> Self {
        Self(seed as u64)
    }

    /// A separate stream for one purpose or place. Drawing from it moves nothing in this one.
    #[must_use]
    pub fn with(&self, salt: i32) -> Self {
        Self(Self(self.clone().roll() ^ u64::from(salt.cast_unsigned())).roll())
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A whole number in `0..n`.
    pub fn below(&mut self, n: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(n)) >> 32) as u32
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// One of `options`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }
}

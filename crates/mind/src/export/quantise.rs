//! Rounds weights to a few bits, in the layout that ONNX Runtime's `MatMulNBits` reads.

/// How many neighbours in a row share one scale.
pub const BLOCK: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bits {
    Four = 4,
    Eight = 8,
}

impl Bits {
    /// Under a billion parameters a model is quick anyway, and has no accuracy to spare.
    pub fn suiting(parameters: usize) -> Self {
        if parameters < 1_000_000_000 { Self::Eight } else { Self::Four }
    }

    pub fn block_bytes(self) -> usize {
        BLOCK * self as usize / 8
    }

    /// The level that stands for zero.
    fn middle(self) -> f32 {
        f32::from(1_u8 << (self as u8 - 1))
    }
}

/// A weight is `(level - middle) * scale`.
pub struct Quantised {
    pub levels: Vec<u8>,
    pub scales: Vec<f32>,
}

/// `weights` holds a whole number of blocks.
pub fn quantise(weights: &[f32], bits: Bits) -> Quantised {
    let blocks = weights.as_chunks::<BLOCK>().0;
    let mut levels = Vec::with_capacity(blocks.len() * bits.block_bytes());
    let mut scales = Vec::with_capacity(blocks.len());
    for block in blocks {
        let (scale, block) = round(block, bits.middle());
        scales.push(scale);
        match bits {
            Bits::Four => levels.extend(block.as_chunks().0.iter().map(|[a, b]| a | b << 4)),
            Bits::Eight => levels.extend(block),
        }
    }
    Quantised { levels, scales }
}

/// There is one more level below the middle than above it, so the scale takes whichever sign puts
/// the largest weight there.
fn round(block: &[f32; BLOCK], middle: f32) -> (f32, [u8; BLOCK]) {
    let peak =
        block.iter().fold(0.0_f32, |peak, &it| if it.abs() > peak.abs() { it } else { peak });
    let scale = peak / -middle;
    let inverse = if scale == 0.0 { 0.0 } else { scale.recip() };
    (scale, block.map(|it| (it * inverse + middle + 0.5).min(2.0 * middle - 1.0) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_comes_back_within_one_step() {
        let wave = (0..3 * BLOCK).map(|i| (i as f32 * 1.7).sin() * i as f32);
        let weights: Vec<f32> = wave.chain([0.0; BLOCK]).collect();
        for bits in [Bits::Four, Bits::Eight] {
            let Quantised { levels, scales } = quantise(&weights, bits);
            for (i, weight) in weights.iter().enumerate() {
                let level = match bits {
                    Bits::Four => levels[i / 2] >> (i % 2 * 4) & 15,
                    Bits::Eight => levels[i],
                };
                let scale = scales[i / BLOCK];
                let restored = (f32::from(level) - bits.middle()) * scale;
                assert!((restored - weight).abs() <= scale.abs(), "{bits:?}: {weight} {restored}");
            }
        }
    }
}

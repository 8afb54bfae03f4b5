//! A painted slot and its smaller copies. The GPU could make those, but only for the whole atlas.

use glam::UVec2;

/// Rows of premultiplied RGBA.
pub struct Texels {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

impl Texels {
    /// From a canvas's pixels, which are not premultiplied. Any that are missing are clear.
    pub fn of(size: UVec2, mut bytes: Vec<u8>) -> Self {
        bytes.resize(4 * size.element_product() as usize, 0);
        for [colour @ .., alpha] in bytes.as_chunks_mut::<4>().0 {
            *colour = colour.map(|it| (u16::from(it) * u16::from(*alpha) / 255) as u8);
        }
        Self { size, bytes }
    }

    pub fn halved(&self) -> Self {
        let (row, size) = (4 * self.size.x as usize, self.size / 2);
        let mut bytes = Vec::with_capacity(self.bytes.len() / 4);
        for (upper, lower) in self.bytes.chunks_exact(2 * row).map(|it| it.split_at(row)) {
            for (a, b) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
                let sum = |i: usize| [a[i], a[i + 4], b[i], b[i + 4]].map(u16::from).iter().sum();
                bytes.extend([0, 1, 2, 3].map(sum).map(|sum: u16| ((sum + 2) / 4) as u8));
            }
        }
        Self { size, bytes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colour_of_a_clear_pixel_does_not_bleed_into_a_smaller_copy() {
        let (ink, clear) = ([200, 100, 0, 255], [0, 0, 255, 0]);
        let half = Texels::of(UVec2::splat(2), [ink, clear, clear, ink].concat()).halved();
        assert_eq!((half.size, half.bytes), (UVec2::ONE, vec![100, 50, 0, 128]));
    }
}

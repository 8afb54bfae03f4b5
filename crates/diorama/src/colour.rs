//! Colours, as a painter's chart gives them: sRGB, eight bits a channel.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b])
    }

    /// The colour at `degrees` on the wheel, chalky enough to sit beside the palette.
    pub fn of_hue(degrees: u16) -> Self {
        const LIGHTNESS: f32 = 0.64;
        const CHROMA: f32 = 0.24;
        Self([0.0, 8.0, 4.0].map(|offset| {
            let k = (offset + f32::from(degrees) / 30.0) % 12.0;
            let swing = (k - 3.0).min(9.0 - k).clamp(-1.0, 1.0);
            ((LIGHTNESS - CHROMA * swing) * 255.0) as u8
        }))
    }

    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self([0, 1, 2].map(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * amount) as u8
        }))
    }

    /// Darker below 1, lighter above.
    #[must_use]
    pub fn times(self, factor: f32) -> Self {
        Self(self.0.map(|channel| (f32::from(channel) * factor) as u8))
    }

    /// In linear light, taking gamma as 2 so that a shader can do the same with one multiply.
    pub fn linear(self) -> Vec3 {
        let encoded = Vec3::from(self.0.map(f32::from)) / 255.0;
        encoded * encoded
    }
}

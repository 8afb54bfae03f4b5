//! Colours, as a painter's chart gives them: sRGB, eight bits a channel.

use std::fmt;

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b])
    }

    /// The colour at `degrees` on the wheel. Equal steps of hue at one saturation would give acid
    /// greens and inky blues, so the wheel is twelve paints that sit well with the palette.
    pub fn of_hue(degrees: u16) -> Self {
        const WHEEL: [u32; 12] = [
            0xd95f56, 0xec9d58, 0xf2d468, 0xb2ca6e, 0x7bba78, 0x6cbd9a, 0x68bcc0, 0x6ea4da,
            0x7484d4, 0x9f80d0, 0xd488c6, 0xee8fae,
        ];
        let [from, to] = [0, 1].map(|next| Self::hex(WHEEL[usize::from(degrees / 30 + next) % 12]));
        from.mix(to, f32::from(degrees % 30) / 30.0)
    }

    /// The colour at `degrees` as a toy or a neon tube has it.
    pub fn vivid(degrees: u16) -> Self {
        Self([300, 180, 60].map(|offset| {
            let sixth = f32::from((degrees % 360 + offset) % 360) / 60.0;
            (255.0 - 200.0 * sixth.min(4.0 - sixth).clamp(0.0, 1.0)) as u8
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

/// As CSS has it.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(out, "#{:06x}", u32::from_be_bytes([0, r, g, b]))
    }
}

//! What a theme is made of: coats of paint over the toybox, and light of its own.

use glam::Vec3;

use super::{Air, THEMES};
use crate::{Colour, Light};

#[derive(Debug)]
pub struct Theme {
    /// As a view link has it.
    pub id: &'static str,
    /// What stands for it in a picker.
    pub swatch: [Colour; 2],
    pub walls: Paint,
    pub roofs: Paint,
    pub leaves: Paint,
    pub land: Paint,
    pub streets: Paint,
    pub water: Paint,
    /// Street lamps, headlights and neon.
    pub lamps: Paint,
    /// A lit room is somewhere between these.
    pub rooms: [Colour; 2],
    /// Above 1 more rooms are lit than in the toybox, and below it fewer.
    pub wakefulness: f32,
    /// How far the lamps are lit even at noon, from 0 to 1 like the rest.
    pub lit_by_day: f32,
    /// The share of windows that are walled up.
    pub blind: f32,
    /// What spreads from a light.
    pub glare: Colour,
    /// Lines are drawn in one of these, by their own light.
    pub inks: [Colour; 2],
    /// How strongly: on the edges of walls, round everything else, and as a grid on the land.
    pub lines: [f32; 3],
    /// How far water and road markings shine by themselves.
    pub molten: f32,
    /// What falls as snow.
    pub flakes: Colour,
    /// The least weather that it has.
    pub climate: Air,
    /// By day and by night, with how far they replace the hour's own.
    pub(super) skies: Option<([Sky; 2], f32)>,
}

/// A coat over the toybox's own colours, whose patterns show through it.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// What a reddish colour becomes, and what a bluish or greenish one does.
    pub warm: Colour,
    pub cool: Colour,
    /// At 1 light and dark are as far apart as they were, and at 0 they are the same.
    pub grain: f32,
    /// At 0 there is no coat.
    pub cover: f32,
}

/// The direct light and its strength; the light from the sky and the ground; the zenith; the horizon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sky(pub (u32, f32), pub u32, pub u32, pub u32, pub u32);

impl Theme {
    pub fn named(id: &str) -> Option<&'static Self> {
        THEMES.iter().find(|theme| theme.id == id)
    }

    /// The sun and the moon still cross the sky, and still go out as they change places.
    pub(super) fn tint(&self, light: Light) -> Light {
        let Some(([day, night], pull)) = self.skies else { return light };
        let linear = |rgb| Colour::hex(rgb).linear();
        let pulled = |own: Vec3, by_day: Vec3, by_night| {
            own.lerp(by_day.lerp(by_night, light.night * light.night), pull)
        };
        let soft = |own, by_day, by_night| pulled(own, linear(by_day), linear(by_night));
        let risen = (light.direct.max_element() * 2.0).min(1.0);
        let [sun, moon] = [day.0, night.0].map(|(rgb, strength)| linear(rgb) * strength * risen);
        Light {
            direct: pulled(light.direct, sun, moon),
            from_sky: soft(light.from_sky, day.1, night.1),
            from_ground: soft(light.from_ground, day.2, night.2),
            zenith: soft(light.zenith, day.3, night.3),
            horizon: soft(light.horizon, day.4, night.4),
            lamps: light.lamps.max(self.lit_by_day),
            ..light
        }
    }
}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Default for &Theme {
    fn default() -> Self {
        &THEMES[0]
    }
}

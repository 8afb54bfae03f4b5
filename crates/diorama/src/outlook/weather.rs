//! The weather. It is a function of a city's founding and the time, so everyone has the same.

use city::{Dice, clock::DAY_SECONDS};
use glam::{FloatExt, Vec3, vec3};

use crate::{Light, listed};

/// A spell of one weather lasts this many seconds. It is no simple share of a day, so that a change
/// may come at any hour.
const SPELL: f64 = 170.0;
/// A new city has this many clear seconds, for a first look at it.
const HONEYMOON: f64 = 5.0 * DAY_SECONDS;
/// The seconds into a spell between which the sky changes, and those between which the ground does.
const ALOFT: (f32, f32) = (0.0, 24.0);
const UNDERFOOT: (f32, f32) = (12.0, 56.0);

listed! {
    pub enum Weather {
        Clear,
        Cloud,
        Rain,
        Fog,
        Snow,
    }
}

/// What the weather comes to, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Air {
    /// How much of the sky has clouds, which cast their shadows.
    pub cloud: f32,
    /// How far the sun is hidden altogether.
    pub gloom: f32,
    pub fog: f32,
    /// How hard each of these falls.
    pub rain: f32,
    pub snow: f32,
    /// What they have left on the ground.
    pub wet: f32,
    pub drifts: f32,
}

impl Weather {
    /// Its name, its spells in a hundred, and what it is like at its height.
    const fn row(self) -> (&'static str, u32, Air) {
        let clear = Air::CLEAR;
        match self {
            Self::Clear => ("clear", 60, clear),
            Self::Cloud => ("cloud", 20, Air { cloud: 1.0, gloom: 0.16, ..clear }),
            Self::Rain => {
                ("rain", 10, Air { cloud: 1.0, gloom: 1.0, fog: 0.1, rain: 1.0, wet: 1.0, ..clear })
            }
            Self::Fog => ("fog", 5, Air { gloom: 0.3, fog: 1.0, wet: 0.2, ..clear }),
            Self::Snow => {
                ("snow", 5, Air { cloud: 0.8, gloom: 0.62, snow: 1.0, drifts: 1.0, ..clear })
            }
        }
    }

    pub const fn name(self) -> &'static str {
        self.row().0
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    pub const fn air(self) -> Air {
        self.row().2
    }

    fn of_spell(founded: f64, spell: f64) -> Self {
        let mut roll = Dice::new(founded as u32).with(spell as i32).below(100);
        let is_rolled = |it: &Self| {
            let is_within = roll < it.row().1;
            roll = roll.saturating_sub(it.row().1);
            is_within && spell >= 0.0
        };
        Self::ALL.iter().copied().find(is_rolled).unwrap_or(Self::Clear)
    }
}

impl Air {
    pub const CLEAR: Self =
        Self { cloud: 0.0, gloom: 0.0, fog: 0.0, rain: 0.0, snow: 0.0, wet: 0.0, drifts: 0.0 };

    /// The seconds that a change of weather takes.
    pub const TURN: f32 = UNDERFOOT.1;

    /// Over a city founded at `founded`. Both times are Unix seconds.
    pub fn at(founded: f64, now: f64) -> Self {
        let spells = (now - founded - HONEYMOON) / SPELL;
        let [before, this] = [1.0, 0.0].map(|ago| Weather::of_spell(founded, spells.floor() - ago));
        before.air().turning(this.air(), (spells.rem_euclid(1.0) * SPELL) as f32)
    }

    /// Some seconds after it began to turn into `next`. Snow settles, and roads dry, after the sky
    /// has changed.
    #[must_use]
    pub fn turning(self, next: Self, seconds: f32) -> Self {
        let [aloft, underfoot] = [ALOFT, UNDERFOOT].map(|(start, end)| {
            let gone = ((seconds - start) / (end - start)).clamp(0.0, 1.0);
            self.zip(next, |from, to| from.lerp(to, gone * gone * (3.0 - 2.0 * gone)))
        });
        Self { wet: underfoot.wet, drifts: underfoot.drifts, ..aloft }
    }

    /// The weather that it is most like.
    pub fn weather(self) -> Weather {
        let unlike = |it: Weather| self.zip(it.air(), |a, b| (a - b).abs()).figures().iter().sum();
        let nearest = Weather::ALL.iter().min_by(|a, b| f32::total_cmp(&unlike(**a), &unlike(**b)));
        nearest.copied().unwrap_or(Weather::Clear)
    }

    pub fn figures(self) -> [f32; 7] {
        [self.cloud, self.gloom, self.fog, self.rain, self.snow, self.wet, self.drifts]
    }

    pub(super) fn at_least(self, other: Self) -> Self {
        self.zip(other, f32::max)
    }

    /// Under cloud the sun's light comes from the whole sky, and cool. Lamps are lit early.
    pub(super) fn dim(self, light: Light) -> Light {
        let Light { direct, from_sky, from_ground, zenith, horizon, .. } = light;
        let grey = |it: Vec3| it.dot(vec3(0.3, 0.55, 0.15)) * vec3(0.8, 1.0, 1.32);
        let greyed = |it: Vec3, amount: f32| it.lerp(grey(it), amount * (1.0 - 0.6 * light.night));
        let (gloom, veiled) = (self.gloom, self.gloom.max(self.fog * 0.6).max(self.drifts * 0.8));
        let horizon = greyed(horizon, veiled * 0.9) * (1.0 - 0.36 * self.rain);
        Light {
            direct: greyed(direct, veiled * 0.6) * (1.0 - 0.8 * gloom),
            from_sky: greyed(from_sky, gloom * 0.55) + grey(direct) * 0.22 * gloom,
            from_ground: greyed(from_ground, veiled * 0.8) * (1.0 - 0.3 * self.rain),
            zenith: zenith.lerp(horizon * 0.75, gloom),
            horizon,
            lamps: light.lamps.max(0.45 * self.rain).max(0.35 * self.snow),
            ..light
        }
    }

    fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        let (ours, theirs) = (self.figures(), other.figures());
        let [cloud, gloom, fog, rain, snow, wet, drifts] =
            std::array::from_fn(|i| join(ours[i], theirs[i]));
        Self { cloud, gloom, fog, rain, snow, wet, drifts }
    }
}

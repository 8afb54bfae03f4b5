//! The one thing that a synthesiser must know how to play.

use crate::Voice;

/// D major pentatonic from the D below middle C, in hertz.
const SCALE: [f32; 5] = [146.83, 164.81, 185.0, 220.0, 246.94];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    /// Seconds, by the player's clock.
    pub at: f64,
    pub source: Source,
    pub envelope: Envelope,
    /// A tone's amplitude, or the root mean square of noise. Full scale is 1.
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A sine wave that slides between two pitches in each pulse, in hertz.
    Tone(f32, f32),
    Noise(Band),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub hertz: f32,
    /// The centre over the width.
    pub q: f32,
}

/// In seconds. It rises for `hold` and then falls, by curves whose time constants are `attack` and
/// `release`, and does so `pulses` times, a `period` apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    pub attack: f64,
    pub hold: f64,
    pub release: f64,
    pub pulses: u32,
    pub period: f64,
}

impl Envelope {
    pub const fn struck(release: f64) -> Self {
        Self { attack: 0.002, hold: 0.008, release, pulses: 1, period: 0.0 }
    }

    pub const fn blown(hold: f64) -> Self {
        Self { attack: hold / 5.0, hold, release: hold / 6.0, pulses: 1, period: 0.0 }
    }

    #[must_use]
    pub const fn repeated(self, pulses: u32, period: f64) -> Self {
        Self { pulses, period, ..self }
    }

    /// Until it is 70 dB down, and can be cut off without a click.
    pub fn seconds(self) -> f64 {
        f64::from(self.pulses - 1) * self.period + self.hold + 8.0 * self.release
    }
}

impl Source {
    pub const fn steady(hertz: f32) -> Self {
        Self::Tone(hertz, hertz)
    }
}

/// Steps up the scale, five to an octave.
pub fn pitch(step: u32) -> f32 {
    SCALE[step as usize % SCALE.len()] * (1 << (step as usize / SCALE.len())) as f32
}

/// When and where something sounds, and how much of it arrives.
#[derive(Clone, Copy)]
pub struct Cue {
    pub voice: Voice,
    pub at: f64,
    pub loudness: f32,
    pub pan: f32,
}

impl Cue {
    pub fn note(self, after: f64, source: Source, envelope: Envelope, gain: f32) -> Note {
        let Self { voice, at, loudness, pan } = self;
        Note { voice, at: at + after, source, envelope, gain: gain * loudness, pan }
    }
}

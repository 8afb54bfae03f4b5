//! Playing notes and beds of noise on any Web Audio context, an offline one included.

use std::f32::consts::FRAC_PI_4;

use city::Dice;
use sound::{BEDS, Band, Bar, HEADROOM, Note, Source, Voice};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext,
    BiquadFilterType,
};

/// Long enough that nobody hears it come round.
const NOISE_SECONDS: f32 = 7.0;
/// The streets' echo: how long it lasts, and how much of it is heard.
const ECHO: (f32, f32) = (1.3, 0.3);
/// Time constants, in seconds: of a volume, and of a bed, which must glide from one bar to the next.
const FADER: f64 = 0.03;
const SWELL: f64 = 0.3;

type Wired<T = ()> = Result<T, JsValue>;

pub struct Synth {
    context: BaseAudioContext,
    noise: AudioBuffer,
    /// One for each [`Voice`].
    faders: Vec<web_sys::GainNode>,
    beds: Vec<Strip>,
}

/// What a source goes through on its way to a fader.
struct Strip {
    gain: AudioParam,
    pan: AudioParam,
}

impl Synth {
    /// It is silent until it is given volumes.
    pub fn new(context: &BaseAudioContext) -> Wired<Self> {
        let gain = |value, into: &AudioNode| {
            let node = context.create_gain()?;
            node.gain().set_value(value);
            node.connect_with_audio_node(into).map(|_| node)
        };
        let (master, echo) = (gain(HEADROOM, &context.destination())?, context.create_convolver()?);
        let dying = |gone: f32| (0..5).fold(1.0, |left, _| left * (1.0 - gone));
        echo.set_buffer(Some(&noise(context, ECHO.0, dying)?));
        let echoed = gain(ECHO.1, &master)?;
        echo.connect_with_audio_node(&echoed)?;

        let (context, noise) = (context.clone(), noise(context, NOISE_SECONDS, |_| 1.0)?);
        let mut synth = Self { context, noise, faders: Vec::new(), beds: Vec::new() };
        for _ in Voice::ALL {
            let fader = gain(0.0, &master)?;
            fader.connect_with_audio_node(&echo)?;
            synth.faders.push(fader);
        }
        for (voice, band) in BEDS {
            let (source, output) = synth.hiss(band)?;
            synth.beds.push(synth.strip(&output, voice)?);
            source.start_with_when(0.0)?;
        }
        Ok(synth)
    }

    pub fn set_volume(&self, voice: Voice, gain: f32, clock: f64) -> Wired {
        self.faders[voice as usize].gain().set_target_at_time(gain, clock, FADER).map(drop)
    }

    pub fn play(&self, bar: &Bar, clock: f64) -> Wired {
        for (strip, level) in self.beds.iter().zip(bar.levels) {
            strip.gain.set_target_at_time(level.gain, clock, SWELL)?;
            strip.pan.set_target_at_time(level.pan, clock, SWELL)?;
        }
        bar.notes.iter().try_for_each(|note| self.strike(note))
    }

    fn strike(&self, &Note { voice, at, source, envelope, gain, pan }: &Note) -> Wired {
        let pulses = (0..envelope.pulses).map(|pulse| at + f64::from(pulse) * envelope.period);
        let (source, output) = match source {
            Source::Noise(band) => self.hiss(band)?,
            Source::Tone(from, to) => {
                let tone = self.context.create_oscillator()?;
                for start in pulses.clone() {
                    let slide = envelope.hold / 3.0 + envelope.release / 4.0;
                    tone.frequency()
                        .set_value_at_time(from, start)?
                        .set_target_at_time(to, start, slide)?;
                }
                (tone.clone().into(), tone.into())
            }
        };
        let strip = self.strip(&output, voice)?;
        strip.pan.set_value(pan);
        for start in pulses {
            strip.gain.set_target_at_time(gain, start, envelope.attack)?;
            strip.gain.set_target_at_time(0.0, start + envelope.hold, envelope.release)?;
        }
        source.start_with_when(at)?;
        source.stop_with_when(at + envelope.seconds())
    }

    /// A band of noise whose root mean square is 1: what to start, and what to listen to.
    fn hiss(&self, Band { hertz, q }: Band) -> Wired<(AudioScheduledSourceNode, AudioNode)> {
        let (source, makeup) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        let mut last = AudioNode::from(source.clone());
        // One filter would leave a hiss above the band.
        for _ in 0..2 {
            let filter = self.context.create_biquad_filter()?;
            filter.set_type(BiquadFilterType::Bandpass);
            filter.frequency().set_value(hertz);
            filter.q().set_value(q);
            last = last.connect_with_audio_node(&filter)?;
        }
        // Uniform noise has a power of a third, spread up to half the sample rate.
        let power = FRAC_PI_4 * hertz / q / (self.context.sample_rate() / 2.0) / 3.0;
        makeup.gain().set_value(power.sqrt().recip());
        Ok((source.into(), last.connect_with_audio_node(&makeup)?))
    }

    fn strip(&self, source: &AudioNode, voice: Voice) -> Wired<Strip> {
        let (level, panner) = (self.context.create_gain()?, self.context.create_stereo_panner()?);
        level.gain().set_value(0.0);
        let panned = source.connect_with_audio_node(&level)?.connect_with_audio_node(&panner)?;
        panned.connect_with_audio_node(&self.faders[voice as usize])?;
        Ok(Strip { gain: level.gain(), pan: panner.pan() })
    }
}

/// White noise, different in each ear. `shape` gives its level from how much of it has gone by.
fn noise(context: &BaseAudioContext, seconds: f32, shape: fn(f32) -> f32) -> Wired<AudioBuffer> {
    let (rate, mut dice) = (context.sample_rate(), Dice::new(0));
    let length = (seconds * rate) as u32;
    let buffer = context.create_buffer(2, length, rate)?;
    for ear in 0..2 {
        let sample = |index| (2.0 * dice.unit() - 1.0) * shape(index as f32 / length as f32);
        buffer.copy_to_channel(&Vec::from_iter((0..length).map(sample)), ear)?;
    }
    Ok(buffer)
}

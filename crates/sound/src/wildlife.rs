//! Birds, crickets and raindrops.
//!
//! Time is cut into slots, and each slot's own dice say what is heard in it. So nothing loops, and
//! it makes no difference how the time is cut into bars.

use std::ops::Range;

use city::Dice;

use crate::{
    Envelope, Note, Scene, Source, Voice,
    note::{Cue, pitch},
};

/// The hours over which the birds wake, and those over which they give way to the crickets.
const DAWN: Range<f32> = 4.5..5.5;
const DUSK: Range<f32> = 19.0..20.5;
/// The dawn chorus is over by then.
const BREAKFAST: f32 = 8.0;
/// Each one's step of the scale, seconds between chirps, and pan.
const CRICKETS: [(u32, f64, f32); 3] = [(24, 0.71, -0.6), (23, 0.97, 0.55), (24, 1.33, 0.1)];
/// A cricket sings or rests for this many chirps at a time.
const BOUT: i32 = 9;

pub fn sing(scene: &Scene, span: &Range<f64>, notes: &mut Vec<Note>) {
    let through = |hours: Range<f32>| {
        ((scene.hour - hours.start) / (hours.end - hours.start)).clamp(0.0, 1.0)
    };
    let day = through(DAWN) - through(DUSK);
    let fair = if scene.is_snowing { 0.0 } else { 1.0 - scene.rain };
    let closeness = scene.ear.closeness();

    let eagerness = day * fair * if scene.hour < BREAKFAST { 0.8 } else { 0.45 };
    for (at, _, mut dice) in slots(span, 1.3, 1) {
        if dice.unit() < eagerness {
            let (at, loudness) =
                (at + f64::from(dice.unit()), closeness * between(&mut dice, 0.35, 1.0));
            let pan = between(&mut dice, -0.8, 0.8);
            song(Cue { voice: Voice::Birds, at, loudness, pan }, &mut dice, notes);
        }
    }

    let night = (1.0 - day) * fair * closeness;
    for (cricket, (step, seconds, pan)) in (2..).zip(CRICKETS).filter(|_| night > 0.0) {
        for (at, slot, mut dice) in slots(span, seconds, cricket) {
            if Dice::new(cricket).with(-1 - slot / BOUT).unit() < 0.7 {
                let loudness = night * between(&mut dice, 0.7, 1.0);
                let cue = Cue { voice: Voice::Crickets, at, loudness, pan };
                let (late, chirp) = (
                    f64::from(dice.unit()) * 0.04,
                    Envelope::blown(0.02).repeated(3 + cricket % 2, 0.042),
                );
                notes.push(cue.note(
                    late,
                    Source::Tone(1.02 * pitch(step), pitch(step)),
                    chirp,
                    0.04,
                ));
            }
        }
    }

    for (at, _, mut dice) in slots(span, 0.09, 5) {
        if dice.unit() < 0.6 * scene.rain {
            let (loudness, pan) = (closeness * dice.unit(), between(&mut dice, -0.9, 0.9));
            let (late, hertz) = (f64::from(dice.unit()) * 0.09, between(&mut dice, 900.0, 2200.0));
            let cue = Cue { voice: Voice::Rain, at, loudness, pan };
            notes.push(cue.note(
                late,
                Source::Tone(hertz, 1.3 * hertz),
                Envelope::struck(0.008),
                0.03,
            ));
        }
    }
}

/// One phrase, of a tit's two falling whistles, a finch's trill or a warbler's tumble.
fn song(cue: Cue, dice: &mut Dice, notes: &mut Vec<Note>) {
    let step = 19 + dice.below(4);
    match dice.below(4) {
        0 => {
            let whistle = Envelope::blown(0.17).repeated(1 + dice.below(2), 0.56);
            for (after, hertz) in [(0.0, pitch(step + 1)), (0.26, pitch(step))] {
                notes.push(cue.note(after, Source::Tone(1.04 * hertz, hertz), whistle, 0.09));
            }
        }
        1 => {
            let trill = Envelope::blown(0.035).repeated(4 + dice.below(6), 0.075);
            notes.push(cue.note(0.0, Source::Tone(pitch(step + 3), pitch(step)), trill, 0.09));
        }
        _ => {
            let mut after = 0.0;
            for _ in 0..3 + dice.below(4) {
                let (hold, to) = (dice.pick(&[0.045, 0.06, 0.12]), pitch(step - 1 + dice.below(3)));
                let slide = Source::Tone(to * dice.pick(&[0.7, 0.8, 1.3]), to);
                notes.push(cue.note(after, slide, Envelope::blown(hold), 0.11));
                after += hold + 0.06;
            }
        }
    }
}

/// The start, the number and the dice of each slot that starts in `span`.
fn slots(span: &Range<f64>, seconds: f64, seed: u32) -> impl Iterator<Item = (f64, i32, Dice)> {
    let [first, last] = [span.start, span.end].map(|t| (t / seconds).ceil() as i32);
    (first..last).map(move |slot| (f64::from(slot) * seconds, slot, Dice::new(seed).with(slot)))
}

fn between(dice: &mut Dice, low: f32, high: f32) -> f32 {
    low + (high - low) * dice.unit()
}

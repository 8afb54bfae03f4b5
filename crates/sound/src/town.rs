//! The town's instruments. Each is a few partials: a multiple of the pitch, and its gain.

use crate::{
    Band, Envelope, Note, Source,
    note::{Cue, pitch},
};

/// Steps of the scale. Grants take them in turn, and each ends on the tonic.
const PEALS: [[u32; 4]; 3] = [[10, 12, 13, 15], [8, 11, 13, 15], [12, 14, 13, 15]];

/// A wooden block set down: a thud, a knock, and a marimba's bar that is higher for each level.
pub fn thunk(cue: Cue, level: usize, levels: usize) -> [Note; 4] {
    let hertz = pitch((level * 10 / levels.max(10)) as u32);
    [
        cue.note(0.0, Source::Tone(140.0, 70.0), Envelope::struck(0.05), 0.13),
        cue.note(0.0, Source::Noise(Band { hertz: 700.0, q: 1.2 }), Envelope::struck(0.012), 0.03),
        cue.note(0.0, Source::steady(hertz), Envelope::struck(0.1), 0.16),
        cue.note(0.0, Source::steady(4.0 * hertz), Envelope::struck(0.03), 0.04),
    ]
}

/// Four small bells, of which the last rings longest.
pub fn chime(cue: Cue, grant: u32, notes: &mut Vec<Note>) {
    for (index, step) in PEALS[grant as usize % PEALS.len()].into_iter().enumerate() {
        let (after, ring) = (0.13 * index as f64, if index == 3 { 0.55 } else { 0.28 });
        for (multiple, gain) in [(1.0, 0.085), (2.0, 0.018), (3.01, 0.006)] {
            let envelope = Envelope::struck(ring / f64::from(multiple));
            notes.push(cue.note(after, Source::steady(multiple * pitch(step)), envelope, gain));
        }
    }
}

/// A toy car's two horns, a minor third apart, pressed twice. Each starts a little flat.
pub fn honk(cue: Cue, notes: &mut Vec<Note>) {
    for (after, hold) in [(0.0, 0.09), (0.19, 0.24)] {
        let envelope = Envelope { attack: 0.008, release: 0.02, ..Envelope::blown(hold) };
        for hertz in [pitch(7), pitch(8)] {
            for (multiple, gain) in [(1.0, 0.04), (2.0, 0.03), (3.0, 0.016), (4.0, 0.007)] {
                let tone = Source::Tone(0.985 * multiple * hertz, multiple * hertz);
                notes.push(cue.note(after, tone, envelope, gain));
            }
        }
    }
}

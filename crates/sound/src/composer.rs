//! What sounds when.

use city::{Dice, Rect};

use crate::{Band, Note, Scene, Voice, note::Cue, scene::middle, town, wildlife};

/// Noise that never stops, and only swells and fades: engines, tyres, and rain far and near.
pub const BEDS: [(Voice, Band); 4] = [
    (Voice::Traffic, Band { hertz: 115.0, q: 0.9 }),
    (Voice::Traffic, Band { hertz: 430.0, q: 0.7 }),
    (Voice::Rain, Band { hertz: 650.0, q: 0.5 }),
    (Voice::Rain, Band { hertz: 2300.0, q: 0.5 }),
];

/// Notes are written between these many seconds ahead, so that a slow frame leaves no gap.
const AHEAD: (f64, f64) = (0.04, 0.6);
/// The fewest seconds from one to the next, however busy the city is.
const THUNK_REST: f64 = 0.2;
const CHIME_REST: f64 = 3.0;
const HONK_REST: f64 = 12.0;
/// The metres in which these fade by half.
const CAR_CARRY: f32 = 22.0;
const WORKS_CARRY: f32 = 70.0;
/// Metres a second.
const FULL_SPEED: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub notes: Vec<Note>,
    /// Of each of the [`BEDS`].
    pub levels: [Level; BEDS.len()],
}

/// As in a [`Note`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub gain: f32,
    pub pan: f32,
}

#[derive(Default)]
pub struct Composer {
    /// How far it has written, by the player's clock and by the city's.
    written: f64,
    built: f64,
    /// The last scene's grants and jam. What the first scene holds is no news.
    known: Option<(u32, Option<Rect>)>,
    /// When each voice may next strike up.
    rested: [f64; Voice::ALL.len()],
}

impl Composer {
    /// What is to be played next, when the player's clock reads `clock` seconds.
    pub fn compose(&mut self, scene: &Scene, clock: f64) -> Bar {
        let span = self.written.max(clock + AHEAD.0)..clock + AHEAD.1;
        self.written = span.end;
        let mut notes = Vec::new();
        wildlife::sing(scene, &span, &mut notes);
        self.build(scene, clock, &mut notes);
        self.announce(scene, clock + AHEAD.0, &mut notes);
        let ([engines, tyres], [far, near]) = (traffic(scene), rain(scene, clock));
        Bar { notes, levels: [engines, tyres, far, near] }
    }

    fn build(&mut self, scene: &Scene, clock: f64, notes: &mut Vec<Note>) {
        let due = self.built.max(scene.now - THUNK_REST)..scene.now + AHEAD.1;
        self.built = due.end;
        for works in &scene.works {
            let (loudness, pan) = scene.ear.hears(middle(works.lot), WORKS_CARRY);
            for (level, t) in works.levels.iter().enumerate().filter(|(_, t)| due.contains(t)) {
                let at = clock + (t - scene.now).max(AHEAD.0);
                if loudness > 0.0 && self.strikes_up(Voice::Building, at, THUNK_REST) {
                    let cue = Cue { voice: Voice::Building, at, loudness, pan };
                    notes.extend(town::thunk(cue, level, works.levels.len()));
                }
            }
        }
    }

    fn announce(&mut self, scene: &Scene, at: f64, notes: &mut Vec<Note>) {
        let Some((granted, jam)) = self.known.replace((scene.granted, scene.jam)) else { return };
        if scene.granted > granted && self.strikes_up(Voice::Chimes, at, CHIME_REST) {
            let cue = Cue { voice: Voice::Chimes, at, loudness: 1.0, pan: 0.0 };
            town::chime(cue, scene.granted, notes);
        }
        // It is a grant that jams a road, so the horn lets the bells finish.
        let at = at + 1.1;
        if let Some(road) = scene.jam.filter(|_| scene.jam != jam)
            && self.strikes_up(Voice::Horns, at, HONK_REST)
        {
            let (heard, pan) = scene.ear.hears(middle(road), WORKS_CARRY);
            town::honk(Cue { voice: Voice::Horns, at, loudness: heard.max(0.4), pan }, notes);
        }
    }

    fn strikes_up(&mut self, voice: Voice, at: f64, rest: f64) -> bool {
        let is_rested = at >= self.rested[voice as usize];
        if is_rested {
            self.rested[voice as usize] = at + rest;
        }
        is_rested
    }
}

/// Every car has an engine, but only one that moves has tyres. A crowd is little louder than a few.
fn traffic(scene: &Scene) -> [Level; 2] {
    [(0.04, 0.6), (0.024, 0.0)].map(|(loudest, idling)| {
        let (mut cars, mut rightward) = (0.0, 0.0);
        for car in &scene.cars {
            let (heard, pan) = scene.ear.hears(car.place, CAR_CARRY);
            let share = heard * (car.speed / FULL_SPEED).clamp(idling, 1.0);
            (cars, rightward) = (cars + share, rightward + share * pan);
        }
        let gain = loudest * scene.ear.closeness() * (cars / (cars + 4.0)).sqrt();
        Level { gain, pan: rightward / (cars + 0.1) }
    })
}

/// It comes in gusts, a few seconds long.
fn rain(scene: &Scene, clock: f64) -> [Level; 2] {
    [(0.016, 5.3), (0.022, 3.1)].map(|(loudest, seconds)| {
        let gusts = clock / seconds;
        let [this, next] = [0, 1].map(|ahead| Dice::new(6).with(gusts as i32 + ahead).unit());
        let gust = this + (next - this) * (gusts - gusts.floor()) as f32;
        Level { gain: loudest * scene.rain * (0.7 + 0.3 * gust), pan: 0.0 }
    })
}

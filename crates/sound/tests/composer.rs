//! What sounds when.
#![cfg(test)]

use city::{Dice, Rect};
use sound::{Car, Composer, Ear, Level, Note, Scene, Source, Voice, Works};

const HERE: Rect = Rect::new(0, 0, 1, 1);

/// On foot at the centre, facing north.
fn at(hour: f32) -> Scene {
    Scene {
        hour,
        ear: Ear { place: [0.0; 2], ahead: [0.0, -1.0], distance: 0.0 },
        ..Scene::default()
    }
}

/// Plays for some seconds in bars of `step`, with the scene that goes with each moment.
fn play(seconds: f64, step: f64, scene: impl Fn(f64) -> Scene) -> Vec<Note> {
    let mut composer = Composer::default();
    let clocks = (0..=(seconds / step) as u32).map(|bar| f64::from(bar) * step);
    clocks.flat_map(|now| composer.compose(&Scene { now, ..scene(now) }, now).notes).collect()
}

fn onsets(notes: &[Note], voice: Voice) -> Vec<f64> {
    let mut times = Vec::from_iter(notes.iter().filter(|it| it.voice == voice).map(|it| it.at));
    times.sort_by(f64::total_cmp);
    times.dedup();
    times
}

fn levels(scene: &Scene) -> [Level; 4] {
    Composer::default().compose(scene, 0.0).levels
}

#[test]
fn birds_have_the_day_and_crickets_the_night_and_both_shelter() {
    let voices = |scene: Scene| {
        let notes = play(60.0, 0.25, |_| scene.clone());
        Vec::from_iter(Voice::ALL.into_iter().filter(|&it| !onsets(&notes, it).is_empty()))
    };
    assert_eq!(voices(at(12.0)), [Voice::Birds]);
    assert_eq!(voices(at(19.7)), [Voice::Birds, Voice::Crickets]);
    for hour in [23.0, 2.0] {
        assert_eq!(voices(at(hour)), [Voice::Crickets]);
    }
    assert_eq!(voices(Scene { rain: 1.0, ..at(19.7) }), [Voice::Rain]);
    assert_eq!(voices(Scene { is_snowing: true, ..at(19.7) }), []);
}

#[test]
fn the_frame_rate_does_not_change_the_tune() {
    let [quick, slow] =
        [0.125, 0.5].map(|step| play(60.0, step, |_| Scene { rain: 0.3, ..at(19.7) }));
    assert!(quick.len() == slow.len() && quick.iter().all(|note| slow.contains(note)));
}

#[test]
fn traffic_is_as_loud_as_its_cars_are_near_and_comes_from_their_side() {
    let car = |x, speed| levels(&Scene { cars: vec![Car { place: [x, 0.0], speed }], ..at(12.0) });
    assert_eq!(levels(&at(12.0)).map(|it| it.gain), [0.0; 4]);
    let [near, far, gone] = [10.0, 60.0, 400.0].map(|x| car(x, 10.0)[0].gain);
    assert!(near > 2.0 * far && far > 0.0 && gone == 0.0);
    assert!(car(15.0, 10.0)[1].pan > 0.4 && car(-15.0, 10.0)[1].pan < -0.4);
    assert!(
        matches!(car(10.0, 0.0), [engine, tyres, ..] if engine.gain > 0.0 && tyres.gain == 0.0)
    );
}

#[test]
fn each_level_thunks_once_and_on_time_if_it_is_near() {
    let times = vec![2.5, 3.125, 7.0];
    let thunks = |lot| {
        let works = vec![Works { lot, levels: times.clone() }];
        onsets(&play(10.0, 0.25, |_| Scene { works: works.clone(), ..at(12.0) }), Voice::Building)
    };
    assert_eq!(thunks(HERE), times);
    assert!(thunks(Rect::new(200, 0, 1, 1)).is_empty());
}

#[test]
fn a_grant_and_a_jam_are_announced_as_they_come_and_not_while_they_last() {
    let notes = play(60.0, 0.25, |now| Scene {
        granted: 7 + u32::from(now >= 20.0),
        jam: (!(10.0..30.0).contains(&now)).then_some(HERE),
        ..at(12.0)
    });
    let (bells, horns) = (onsets(&notes, Voice::Chimes), onsets(&notes, Voice::Horns));
    assert!(bells.len() == 4 && bells.iter().all(|t| (20.0..21.0).contains(t)), "{bells:?}");
    assert!(horns.len() == 2 && horns.iter().all(|t| (30.0..32.0).contains(t)), "{horns:?}");
}

/// There is no limiter, so the notes themselves must leave room, even were all of them in phase.
#[test]
fn the_busiest_city_is_never_shrill_and_cannot_clip() {
    /// The peaks of noise, over its root mean square.
    const CREST: f32 = 4.0;
    let mut dice = Dice::new(1);
    let works = Vec::from_iter((0..20).map(|_| {
        let step = 0.05 + f64::from(dice.unit());
        Works { lot: HERE, levels: (0..100).map(|level| f64::from(level) * step).collect() }
    }));
    let scene = |now: f64| Scene {
        rain: (now / 60.0) as f32,
        cars: vec![Car { place: [0.0; 2], speed: 10.0 }; 500],
        works: works.clone(),
        granted: (now * 10.0) as u32,
        jam: Some(Rect::new(now as i32 % 2, 0, 1, 1)),
        ..at(5.2)
    };
    let notes = play(60.0, 0.25, scene);
    let amplitude = |note: &Note, t: f64| {
        let (envelope, age) = (note.envelope, t - note.at);
        let falling =
            (age - envelope.seconds() + 8.0 * envelope.release).max(0.0) / envelope.release;
        let crest = if matches!(note.source, Source::Noise(_)) { CREST } else { 1.0 };
        // No less than the exponential.
        let left = 1.0 / (1.0 + falling * (1.0 + falling * (0.5 + falling / 6.0)));
        if age < 0.0 { 0.0 } else { crest * note.gain * left as f32 }
    };
    // Noises add by their powers.
    let beds = CREST * levels(&scene(60.0)).iter().map(|it| it.gain * it.gain).sum::<f32>().sqrt();
    for note in &notes {
        assert!(
            !matches!(note.source, Source::Tone(from, to) if from.max(to) > 5200.0),
            "{note:?}"
        );
        let sum = beds + notes.iter().map(|it| amplitude(it, note.at)).sum::<f32>();
        assert!(note.pan.abs() <= 1.0 && sum * sound::HEADROOM < 1.0, "{sum} at {note:?}");
    }
}

//! Makes `weights.bin` from the cases: `RETRAIN_JUDGE=1 cargo test -p mind --lib judge::training`.

use std::{array, env, fs, path::Path};

use city::Dice;
use half::f16;

use super::{
    cases,
    cues::Passage,
    network::{CLASSES, FEATURES, MEANING, Network, WIDTH, add, inputs},
};
use crate::senses::{Embedder, Embedding};

const EPOCHS: usize = 20;
const RATE: f32 = 0.006;
/// What every weight is multiplied by after each epoch.
const DECAY: f32 = 0.99;
/// Patterns are far more alike than petitions are, so each example is blurred anew every time:
/// its embedding by up to this much,
const NOISE: f32 = 0.45;
/// and by the loss of this share of its features.
const DROPPED: f32 = 0.1;
/// These shares of examples are shown with no embedding, and with no features.
const BLIND: f32 = 0.15;
const CUELESS: f32 = 0.1;

struct Example {
    meaning: Embedding,
    features: Vec<usize>,
    class: usize,
}

impl Example {
    fn blurred(&self, dice: &mut Dice) -> Vec<(usize, f32)> {
        let lot = dice.unit();
        let kept = self.features.iter().filter(|_| lot < 1.0 - CUELESS && dice.unit() > DROPPED);
        let kept = Vec::from_iter(kept.copied());
        let mut inputs = inputs((lot > BLIND).then_some(&self.meaning), &kept);
        for (_, value) in inputs.iter_mut().filter(|it| (MEANING..FEATURES).contains(&it.0)) {
            *value += NOISE * spread(dice);
        }
        inputs
    }
}

fn spread(dice: &mut Dice) -> f32 {
    2.0 * dice.unit() - 1.0
}

fn train(examples: &[Example]) -> Network {
    let mut dice = Dice::new(0);
    let size = |row| if row < CLASSES { 0.35 } else { 0.05 * f32::from(row < FEATURES) };
    let rows = 0..FEATURES + Passage::feature_count();
    let mut network =
        Network(rows.map(|row| array::from_fn(|_| size(row) * spread(&mut dice))).collect());
    for epoch in 0..EPOCHS {
        for step in 0..examples.len() {
            let done = (epoch as f32 + step as f32 / examples.len() as f32) / EPOCHS as f32;
            let example = &examples[dice.below(examples.len() as u32) as usize];
            descend(&mut network, &example.blurred(&mut dice), example.class, RATE * (1.0 - done));
        }
        network.0.as_flattened_mut().iter_mut().for_each(|weight| *weight *= DECAY);
    }
    network
}

/// One step down the gradient of the cross-entropy.
fn descend(network: &mut Network, inputs: &[(usize, f32)], class: usize, rate: f32) {
    let hidden = network.hidden(inputs);
    let mut blame = [0.0; WIDTH];
    for (row, share) in network.shares(&hidden).into_iter().enumerate() {
        let error = share - f32::from(row == class);
        add(&mut blame, error, &network.0[row]);
        add(&mut network.0[row], -rate * error, &hidden);
    }
    let blame = array::from_fn(|unit| if hidden[unit] > 0.0 { blame[unit] } else { 0.0 });
    inputs.iter().for_each(|&(row, value)| add(&mut network.0[row], -rate * value, &blame));
}

/// Arithmetic differs a little between CPUs, so the weights are vouched for by a checksum of all
/// that they were trained on.
#[test]
fn the_weights_were_trained_on_these_cases_and_tables() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/judge");
    let read = |(text, harm): cases::Case| {
        let passage = Passage::read(&text);
        (passage.gist(), passage.features(), harm.map_or(0, |harm| 1 + harm as usize))
    };
    let cases = Vec::from_iter(cases::training().into_iter().map(read));
    let checksum = crc32fast::hash(format!("{cases:?}").as_bytes());
    let note = format!("{} cases, CRC {checksum:08x}\n", cases.len());
    if env::var_os("RETRAIN_JUDGE").is_some() {
        let gists = Vec::from_iter(cases.iter().map(|it| &*it.0));
        let meanings = Embedder::shared(&|_| ()).unwrap().embed(&gists).unwrap();
        let examples = cases.into_iter().zip(meanings);
        let examples =
            examples.map(|((_, features, class), meaning)| Example { meaning, features, class });
        let weights = train(&Vec::from_iter(examples)).0.into_flattened();
        let bytes = weights.into_iter().flat_map(|it| f16::from_f32(it).to_le_bytes());
        fs::write(folder.join("weights.bin"), Vec::from_iter(bytes)).unwrap();
        fs::write(folder.join("weights.txt"), &note).unwrap();
    }
    let trained_on = fs::read_to_string(folder.join("weights.txt")).unwrap();
    assert_eq!(trained_on, note, "run this test with RETRAIN_JUDGE=1");
}

//! A classifier with one hidden layer, over an embedding and the features of a passage's cues.

use std::{array, iter, sync::LazyLock};

use half::f16;

use super::suspicion::Harm;
use crate::senses::Embedding;

/// Rows of little-endian 16-bit floats, which `training` writes.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

pub const WIDTH: usize = 48;
/// No harm, and then each sort.
pub const CLASSES: usize = 1 + Harm::ALL.len();

// A row for each class comes first, and then one for each input.
const BIAS: usize = CLASSES;
/// Set when there is no embedding, so that the same network serves with the tables alone.
const BLIND: usize = BIAS + 1;
pub const MEANING: usize = BLIND + 1;
pub const FEATURES: usize = MEANING + 384;

/// Makes an embedding about as loud as a few cues.
const MEANING_SCALE: f32 = 6.0;
/// Taken from the log odds when there is no embedding to tell an odd name from a threat.
const BLIND_CAUTION: f32 = 0.7;

pub type Row = [f32; WIDTH];

pub struct Network(pub Vec<Row>);

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let weights = WEIGHTS.as_chunks().0.iter().map(|&it| f16::from_le_bytes(it).to_f32());
            Network(Vec::from_iter(weights).as_chunks().0.to_vec())
        });
        &SHIPPED
    }

    /// The likeliest harm, and the log odds of any.
    pub fn judge(&self, meaning: Option<&Embedding>, features: &[usize]) -> (Harm, f32) {
        let [none, harms @ ..] = self.shares(&self.hidden(&inputs(meaning, features)));
        let worst = Harm::ALL.into_iter().zip(harms).max_by(|a, b| a.1.total_cmp(&b.1));
        let caution = if meaning.is_some() { 0.0 } else { BLIND_CAUTION };
        (worst.map_or(Harm::Violence, |it| it.0), (harms.iter().sum::<f32>() / none).ln() - caution)
    }

    pub fn hidden(&self, inputs: &[(usize, f32)]) -> Row {
        let mut sums = [0.0; WIDTH];
        inputs.iter().for_each(|&(row, value)| add(&mut sums, value, &self.0[row]));
        sums.map(|sum| sum.max(0.0))
    }

    /// The probability of each class.
    pub fn shares(&self, hidden: &Row) -> [f32; CLASSES] {
        let logits: [f32; CLASSES] =
            array::from_fn(|class| self.0[class].iter().zip(hidden).map(|(a, b)| a * b).sum());
        let top = logits.into_iter().fold(f32::MIN, f32::max);
        let shares = logits.map(|logit| (logit - top).exp());
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }
}

/// The row and the value of each input that is not 0.
pub fn inputs(meaning: Option<&Embedding>, features: &[usize]) -> Vec<(usize, f32)> {
    let values = meaning.into_iter().flat_map(Embedding::values).map(|it| it * MEANING_SCALE);
    let flags = iter::once(BIAS).chain(meaning.is_none().then_some(BLIND));
    let flags = flags.chain(features.iter().map(|feature| FEATURES + feature));
    (MEANING..).zip(values).chain(flags.map(|row| (row, 1.0))).collect()
}

pub fn add(sums: &mut Row, times: f32, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, it)| *sum += times * it);
}

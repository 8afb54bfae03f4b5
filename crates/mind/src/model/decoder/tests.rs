//! The exporter and the decoder together, against the logits that transformers computed.

use super::*;
use crate::{
    Device,
    export::{Bits, GRAPH, Precision, Target},
    runtime::Runtime,
    tiny::{self, ARCHITECTURES, Reference},
};

const FP32: Target = Target::Cpu(Some(Precision::Full));

fn decoder(architecture: &str, target: Target) -> Decoder {
    let export = tiny::export(architecture, target);
    let runtime = Runtime::start(Device::Cpu).unwrap();
    if let Target::Gpu(_) = target {
        // The runtime looks for kernels only once it has checked every operator's types.
        let refusal = runtime.open(&export.file(GRAPH)).unwrap_err().to_string();
        assert!(refusal.contains("Could not find an implementation"), "{refusal}");
        tiny::emulate_bf16(&export.file(GRAPH));
    }
    Decoder::new(runtime.open(&export.file(GRAPH)).unwrap(), 160).unwrap()
}

/// Logits, each beside what transformers gave at the same position.
#[derive(Default)]
struct Pairs(Vec<(Vec<f32>, Vec<f32>)>);

impl Pairs {
    /// Reads a sequence's prompt, and marks its end.
    fn read(&mut self, decoder: &mut Decoder, sequence: &Reference) -> Mark {
        self.0.push((decoder.read(&sequence.prompt).unwrap(), sequence.logits[0].clone()));
        decoder.mark()
    }

    /// Reads the rest of it from that mark, in runs of these lengths.
    fn resume(&mut self, decoder: &mut Decoder, sequence: &Reference, mark: Mark, runs: &[usize]) {
        decoder.rewind(mark);
        let mut at = 0;
        for length in runs {
            let logits = decoder.read(&sequence.rest[at..at + length]).unwrap();
            at += length;
            self.0.push((logits, sequence.logits[at].clone()));
        }
    }

    /// Reading, continuing from a saved state and decoding, with two prompts in turn.
    fn of(decoder: &mut Decoder, architecture: &str) -> Self {
        let [long, short] = ["long", "short"].map(|name| Reference::load(architecture, name));
        let (mut pairs, empty) = (Self::default(), decoder.mark());
        let after_long = pairs.read(decoder, &long);
        decoder.read(&[7; 20]).unwrap();
        pairs.resume(decoder, &long, after_long, &[6, 1, 1, 2, 1]);
        decoder.rewind(empty);
        let after_short = pairs.read(decoder, &short);
        pairs.resume(decoder, &long, after_long, &[1; 11]);
        pairs.resume(decoder, &short, after_short, &[1, 9, 1]);
        pairs.resume(decoder, &short, after_short, &[11]);
        pairs.resume(decoder, &long, after_long, &[3, 8]);
        pairs
    }

    fn assert_exact(&self) {
        let gaps = self.0.iter().flat_map(|(ours, theirs)| {
            assert_eq!(ours.len(), theirs.len());
            ours.iter().zip(theirs).map(|(a, b)| (a - b).abs())
        });
        let gap = gaps.max_by(f32::total_cmp).unwrap();
        println!("the largest difference is {gap:e}");
        assert!(gap < 1e-4);
    }

    fn worst_distance(&self) -> f32 {
        self.0.iter().map(|(ours, theirs)| distance(ours, theirs)).max_by(f32::total_cmp).unwrap()
    }
}

#[test]
fn unrounded_exports_match_transformers() {
    for architecture in ARCHITECTURES {
        Pairs::of(&mut decoder(architecture, FP32), architecture).assert_exact();
    }
}

#[test]
fn rounded_exports_stay_within_their_bounds() {
    let (eight, four) = (Precision::Rounded(Bits::Eight), Precision::Rounded(Bits::Four));
    for (target, bound) in [
        (Target::Cpu(Some(eight)), 0.07),
        (Target::Cpu(Some(four)), 0.45),
        (Target::Gpu(Precision::Full), 0.02),
        (Target::Gpu(eight), 0.07),
        (Target::Gpu(four), 0.45),
    ] {
        for architecture in ARCHITECTURES {
            let error =
                Pairs::of(&mut decoder(architecture, target), architecture).worst_distance();
            println!("{architecture}, {target:?}: {error:.4}");
            assert!(error < bound);
        }
    }
}

#[test]
fn a_rehearsal_for_the_gpu_leaves_no_trace() {
    for architecture in ARCHITECTURES {
        let mut decoder = decoder(architecture, FP32);
        decoder.rehearse().unwrap();
        Pairs::of(&mut decoder, architecture).assert_exact();
    }
}

#[test]
fn a_read_that_fails_leaves_its_mark_sound() {
    let (mut decoder, mut pairs) = (decoder("nemotron", FP32), Pairs::default());
    let sequence = Reference::load("nemotron", "short");
    let mark = pairs.read(&mut decoder, &sequence);
    assert!(matches!(decoder.read(&[7; 160]), Err(Error::OutOfTokens)));
    let unknown_token = [&[7; BATCH][..], &[9999]].concat();
    assert!(matches!(decoder.read(&unknown_token), Err(Error::Inference(_))));
    pairs.resume(&mut decoder, &sequence, mark, &[2, 1]);
    pairs.assert_exact();
}

#[test]
fn resuming_gives_the_same_logits_whether_or_not_it_had_to_read() {
    for architecture in ARCHITECTURES {
        let (mut decoder, mut pairs) = (decoder(architecture, FP32), Pairs::default());
        let sequence = Reference::load(architecture, "short");
        let (mark, (opening, rest)) =
            (pairs.read(&mut decoder, &sequence), sequence.rest.split_at(4));
        for before in [&[opening][..], &[&[7, 7]], &[]] {
            before.iter().for_each(|tokens| decoder.resume(mark, tokens).unwrap());
            decoder.resume(mark, opening).unwrap();
            pairs.0.push((decoder.read(rest).unwrap(), sequence.logits[11].clone()));
        }
        pairs.assert_exact();
    }
}

#[test]
fn a_lone_prompt_is_kept_once_and_its_attention_is_never_copied() {
    let mut decoder = decoder("llama", FP32);
    decoder.read(&[1, 2, 3]).unwrap();
    for token in 4..7 {
        let mark = decoder.mark();
        decoder.read(&[token]).unwrap();
        decoder.rewind(mark);
    }
    assert!(matches!(decoder.marked[..], [Marked { attention: None, .. }]));
}

//! Runs an exported graph over a growing sequence of tokens, and returns to points in it.
//!
//! Attention keeps a place for each token and never looks past the length, so it goes back by
//! forgetting. Recurrent state sums up all that it has read, and goes back only from a copy.

mod buffers;
#[cfg(test)]
mod tests;

use std::thread::{self, ThreadId};

use ort::session::Session;

use self::buffers::{Buffers, Run, State};
use crate::{Error, export::port};

/// Long inputs are read in pieces, which bounds the memory that one run needs.
const BATCH: usize = 128;
const NO_TOKEN: u32 = u32::MAX;
/// The runtime captures a CUDA graph on its third run.
const CAPTURE_RUNS: usize = 3;
/// How far a replay's logits may be from a plain run's: far more than rounding to bf16 explains.
const REPLAY_TOLERANCE: f32 = 0.1;

pub struct Decoder {
    buffers: Buffers,
    capacity: usize,
    /// What the buffers have read.
    tokens: Vec<u32>,
    marked: Vec<Marked>,
    /// Where the next read begins, if not at the end of `tokens`.
    rewound: Option<Mark>,
    /// The runtime keeps a CUDA graph for the thread that captured it. On another it would capture
    /// again, which reads a token several times over.
    captured_by: Option<ThreadId>,
}

/// A sequence that a decoder can return to, whatever it has read since.
#[derive(Clone, Copy)]
pub struct Mark(usize);

/// Each kind of state is copied just before it would be lost, so with a single fixed prompt
/// attention's never is.
struct Marked {
    tokens: Vec<u32>,
    attention: Option<State>,
    recurrent: Option<State>,
}

impl Decoder {
    /// `capacity` is the most tokens that it will hold.
    pub fn new(session: Session, capacity: usize) -> Result<Self, Error> {
        let capacity = capacity.min(port::CONTEXT);
        let buffers = Buffers::new(session, capacity)?;
        let (tokens, marked) = (Vec::new(), Vec::new());
        let mut decoder =
            Self { buffers, capacity, tokens, marked, rewound: None, captured_by: None };
        if decoder.buffers.memory.is_gpu() {
            decoder.rehearse()?;
        }
        Ok(decoder)
    }

    /// Appends `tokens`, and returns the logits for the one after them. After an error, rewind.
    pub fn read(&mut self, tokens: &[u32]) -> Result<Vec<f32>, Error> {
        self.settle()?;
        if self.tokens.len() + tokens.len() > self.capacity {
            return Err(Error::OutOfTokens);
        }
        tokens.chunks(BATCH).try_fold(Vec::new(), |_, batch| {
            let replays = batch.len() == 1 && self.captured_by == Some(thread::current().id());
            let run = if replays { Run::Replayed } else { Run::Afresh };
            let logits = self.buffers.run(self.tokens.len(), batch, run);
            // What a failed run left in the buffers must never be taken for a prompt.
            self.tokens.extend(if logits.is_ok() { batch } else { &[NO_TOKEN] });
            logits
        })
    }

    /// Each different mark keeps its copies for as long as the decoder lives.
    pub fn mark(&mut self) -> Mark {
        let known = self.marked.iter().position(|marked| marked.tokens == self.tokens);
        self.rewound.or(known.map(Mark)).unwrap_or_else(|| {
            self.marked.push(Marked {
                tokens: self.tokens.clone(),
                attention: None,
                recurrent: None,
            });
            Mark(self.marked.len() - 1)
        })
    }

    pub fn marked(&self, mark: Mark) -> &[u32] {
        &self.marked[mark.0].tokens
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.rewound = Some(mark);
    }

    /// Comes to the end of `tokens` after `mark`, reading them only if it does not hold them still.
    pub fn resume(&mut self, mark: Mark, tokens: &[u32]) -> Result<(), Error> {
        let wanted = [self.marked(mark), tokens].concat();
        let can_return = self.tokens.len() == wanted.len() || self.buffers.recurrent.is_empty();
        if self.rewound.is_none() && can_return && self.tokens.starts_with(&wanted) {
            self.tokens.truncate(wanted.len());
            return Ok(());
        }
        self.rewind(mark);
        self.read(tokens).map(drop)
    }

    /// Saves what the next run would cost the marks, and goes back if it has been asked to.
    fn settle(&mut self) -> Result<(), Error> {
        let Buffers { attention, recurrent, memory, .. } = &mut self.buffers;
        let next = self.rewound.map_or(&self.tokens, |Mark(at)| &self.marked[at].tokens).clone();
        for marked in &mut self.marked {
            if marked.recurrent.is_none() {
                marked.recurrent = Some(recurrent.save(memory)?);
            }
            if marked.attention.is_none() && !next.starts_with(&marked.tokens) {
                marked.attention = Some(attention.save(memory)?);
            }
        }
        if let Some(Mark(at)) = self.rewound {
            let marked = &self.marked[at];
            let overwritten = marked.attention.as_ref().filter(|_| !self.tokens.starts_with(&next));
            overwritten.map_or(Ok(()), |saved| attention.restore(saved, memory))?;
            marked.recurrent.as_ref().map_or(Ok(()), |saved| recurrent.restore(saved, memory))?;
            (self.tokens, self.rewound) = (next, None);
        }
        Ok(())
    }

    /// Readies a GPU, and leaves the decoder as new.
    fn rehearse(&mut self) -> Result<(), Error> {
        let empty = self.mark();
        let trial = |decoder: &mut Self| {
            decoder.rewind(empty);
            let reads: [&[u32]; 4] = [&[21], &[22, 23, 24, 25], &[26], &[27]];
            reads.into_iter().try_fold(Vec::new(), |_, tokens| decoder.read(tokens))
        };
        let plain = trial(self)?;
        // The first run of each length is slow. With the extremes first, TensorRT builds least.
        for length in (2..=BATCH.min(self.capacity)).rev() {
            self.rewind(empty);
            self.read(&vec![0; length])?;
        }
        // A graph keeps the length that it was captured at as a bound, so that is the greatest.
        for _ in 0..CAPTURE_RUNS {
            self.buffers.run(self.capacity - 1, &[0], Run::Replayed)?;
        }
        self.captured_by = Some(thread::current().id());
        let error = distance(&trial(self)?, &plain);
        if error.is_nan() || error > REPLAY_TOLERANCE {
            return Err(Error::inference(format!("two runs on the same tokens differ by {error}")));
        }
        self.rewind(empty);
        self.settle().map(|()| self.marked.clear())
    }
}

/// The length of the difference, as a share of the length of `truth`.
fn distance(values: &[f32], truth: &[f32]) -> f32 {
    let apart: f32 = values.iter().zip(truth).map(|(a, b)| (a - b).powi(2)).sum();
    (apart / truth.iter().map(|it| it * it).sum::<f32>()).sqrt()
}

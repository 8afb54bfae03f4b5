//! Runs an exported graph over a growing sequence of tokens.

use ort::{
    memory::{Allocator, MemoryInfo},
    session::{IoBinding, Session},
    value::{Tensor, ValueType},
};

use crate::{Error, export::port};

/// Long inputs are read in pieces, which bounds the memory that one run needs.
const BATCH: usize = 128;

pub struct Decoder {
    session: Session,
    /// Each state is one buffer, bound as both input and output, so a step copies nothing.
    binding: IoBinding,
    length: usize,
    capacity: usize,
}

/// A point in the sequence that a decoder can return to.
#[derive(Clone, Copy)]
pub struct Mark {
    length: usize,
}

impl Decoder {
    /// `capacity` is the most tokens that it will hold.
    pub fn new(session: Session, capacity: usize) -> Result<Self, Error> {
        let capacity = capacity.min(port::CONTEXT);
        let mut binding = session.create_binding()?;
        for input in session.inputs() {
            if let Some(state) = input.name().strip_prefix(port::PAST)
                && let ValueType::Tensor { shape, .. } = input.dtype()
            {
                let sizes = shape.iter().map(|&size| usize::try_from(size).unwrap_or(capacity));
                let buffer = Tensor::<f32>::new(&Allocator::default(), Vec::from_iter(sizes))?;
                binding.bind_input(input.name(), &buffer)?;
                binding.bind_output(format!("{}{state}", port::PRESENT), buffer)?;
            }
        }
        binding.bind_output_to_device(port::LOGITS, &MemoryInfo::default())?;
        Ok(Self { session, binding, length: 0, capacity })
    }

    /// Appends `tokens`, and returns the logits for the one after them.
    pub fn read(&mut self, tokens: &[u32]) -> Result<Vec<f32>, Error> {
        if self.length + tokens.len() > self.capacity {
            return Err(Error::OutOfTokens);
        }
        tokens.chunks(BATCH).try_fold(Vec::new(), |_, batch| self.run(batch))
    }

    pub fn mark(&self) -> Mark {
        Mark { length: self.length }
    }

    /// Attention never looks past the length, so what was read since is simply overwritten.
    pub fn rewind(&mut self, mark: Mark) {
        self.length = mark.length;
    }

    fn run(&mut self, tokens: &[u32]) -> Result<Vec<f32>, Error> {
        let length = self.length + tokens.len();
        let ids: Vec<i64> = tokens.iter().map(|&token| token.into()).collect();
        let binding = &mut self.binding;
        binding.bind_input(port::TOKENS, &Tensor::from_array(([1, ids.len()], ids))?)?;
        binding.bind_input(port::LENGTH, &Tensor::from_array(((), vec![length as i32]))?)?;
        let last = Tensor::from_array(([1], vec![length as i32 - 1]))?;
        binding.bind_input(port::LAST_POSITION, &last)?;
        let outputs = self.session.run_binding(binding)?;
        let logits = outputs[port::LOGITS].try_extract_tensor::<f32>()?.1.to_vec();
        self.length = length;
        Ok(logits)
    }
}

//! A session with its inputs and outputs bound to buffers on its device, which never move.

use ort::{
    memory::Allocator,
    session::{IoBinding, RunOptions, Session},
    value::{DynTensor, Tensor, TensorElementType, ValueType},
};

use crate::{Error, export::port, runtime::Memory};

/// Which CUDA graph a run captures or replays. Other devices pay it no heed.
const GRAPH_ID: &str = "gpu_graph_id";

pub struct Buffers {
    session: Session,
    binding: IoBinding,
    /// A CUDA graph replays addresses, so a lone token and its position are written in place.
    token: DynTensor,
    position: DynTensor,
    logits: DynTensor,
    pub attention: State,
    pub recurrent: State,
    pub memory: Memory,
}

/// Each buffer is bound as both input and output, so a step copies nothing.
#[derive(Default)]
pub struct State(Vec<DynTensor>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Afresh,
    /// The first such run is captured, and those after it are replayed.
    Replayed,
}

impl Buffers {
    pub fn new(session: Session, capacity: usize) -> Result<Self, Error> {
        let mut memory = Memory::beside(&session)?;
        let mut like = |port: &ValueType| match port {
            ValueType::Tensor { ty, shape, .. } => {
                let sizes = shape.iter().map(|&size| usize::try_from(size).unwrap_or(capacity));
                memory.zeros(*ty, &Vec::from_iter(sizes))
            }
            other => Err(Error::inference(format!("its graph has a port of type {other}"))),
        };

        let mut binding = session.create_binding()?;
        let (mut attention, mut recurrent) = (State::default(), State::default());
        for input in session.inputs() {
            let Some(name) = input.name().strip_prefix(port::PAST) else { continue };
            let mut buffer = like(input.dtype())?;
            binding.bind_input(input.name(), &buffer)?;
            binding.bind_output(format!("{}{name}", port::PRESENT), &mut buffer)?;
            let grows = input.dtype().tensor_shape().is_some_and(|shape| shape.contains(&-1));
            if grows { &mut attention } else { &mut recurrent }.0.push(buffer);
        }
        let logits = session.outputs().iter().find(|output| output.name() == port::LOGITS);
        let mut logits = like(logits.ok_or(Error::inference("its graph has no logits"))?.dtype())?;
        binding.bind_output(port::LOGITS, &mut logits)?;
        let token = memory.zeros(TensorElementType::Int64, &[1, 1])?;
        let position = memory.zeros(TensorElementType::Int32, &[1])?;
        binding.bind_input(port::LAST_POSITION, &position)?;
        Ok(Self { session, binding, token, position, logits, attention, recurrent, memory })
    }

    /// Reads `tokens` after the first `start`, and returns the logits for the one after them.
    pub fn run(&mut self, start: usize, tokens: &[u32], run: Run) -> Result<Vec<f32>, Error> {
        let length = (start + tokens.len()) as i32;
        let ids: Vec<i64> = tokens.iter().map(|&token| token.into()).collect();
        let ids = Tensor::from_array(([1, ids.len()], ids))?.upcast();
        if tokens.len() == 1 {
            self.memory.copy(&ids, &mut self.token)?;
            self.binding.bind_input(port::TOKENS, &self.token)?;
        } else {
            self.binding.bind_input(port::TOKENS, &ids)?;
        }
        let last = Tensor::from_array(([1], vec![length - 1]))?.upcast();
        self.memory.copy(&last, &mut self.position)?;
        self.binding.bind_input(port::LENGTH, &Tensor::from_array(((), vec![length]))?)?;

        let mut options = RunOptions::new()?;
        options.set(GRAPH_ID, if run == Run::Replayed { "0" } else { "-1" })?;
        self.session.run_binding_with_options(&self.binding, &options)?;
        let mut logits =
            Tensor::<f32>::new(&Allocator::default(), self.logits.shape().clone())?.upcast();
        self.memory.copy(&self.logits, &mut logits)?;
        Ok(logits.try_extract_tensor::<f32>()?.1.to_vec())
    }
}

impl State {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn save(&self, memory: &mut Memory) -> Result<Self, Error> {
        self.0.iter().map(|buffer| memory.duplicate(buffer)).collect::<Result<_, _>>().map(Self)
    }

    pub fn restore(&mut self, saved: &Self, memory: &mut Memory) -> Result<(), Error> {
        saved.0.iter().zip(&mut self.0).try_for_each(|(saved, buffer)| memory.copy(saved, buffer))
    }
}

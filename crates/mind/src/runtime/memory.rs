//! Buffers in a device's memory, and copies to, from and between them.
//!
//! A copy is a run of a graph that does nothing. ort's own copies work the same way, but refuse
//! bf16. Buffers come from such a graph's allocator too, since that of a model's session would hand
//! out memory that a captured CUDA graph still writes to.

use onnx_protobuf::{
    GraphProto, Message, ModelProto, NodeProto, OperatorSetIdProto, ValueInfoProto,
};
use ort::{
    memory::{AllocationDevice, Allocator, AllocatorType, MemoryInfo, MemoryType},
    session::Session,
    sys::ONNXTensorElementDataType,
    value::{DynTensor, TensorElementType},
};

use super::Runtime;
use crate::{Device, Error};

const FROM: &str = "from";
const TO: &str = "to";

pub struct Memory {
    allocator: Allocator,
    runtime: Runtime,
    /// One for each type of element that has been copied.
    copiers: Vec<(TensorElementType, Session)>,
}

impl Memory {
    /// The memory of the device that `session` runs on.
    pub fn beside(session: &Session) -> Result<Self, Error> {
        Self::new(gpu_allocator(session).is_ok())
    }

    pub fn new(on_gpu: bool) -> Result<Self, Error> {
        let runtime =
            Runtime { device: if on_gpu { Device::Cuda } else { Device::Cpu }, replays: false };
        let first = copier(runtime, TensorElementType::Float32)?;
        let allocator = if on_gpu { gpu_allocator(&first)? } else { Allocator::default() };
        Ok(Self { allocator, runtime, copiers: vec![(TensorElementType::Float32, first)] })
    }

    pub fn is_gpu(&self) -> bool {
        self.runtime.device.is_gpu()
    }

    /// Only the host's memory is cleared when it is allocated.
    pub fn zeros(&mut self, kind: TensorElementType, shape: &[usize]) -> Result<DynTensor, Error> {
        self.duplicate(&DynTensor::new(&Allocator::default(), kind, shape)?)
    }

    pub fn duplicate(&mut self, from: &DynTensor) -> Result<DynTensor, Error> {
        let mut to = DynTensor::new(&self.allocator, *from.data_type(), from.shape().clone())?;
        self.copy(from, &mut to).map(|()| to)
    }

    /// Either may be in the host's memory.
    pub fn copy(&mut self, from: &DynTensor, to: &mut DynTensor) -> Result<(), Error> {
        let kind = *from.data_type();
        let known = self.copiers.iter().position(|&(copied, _)| copied == kind);
        let at = known.unwrap_or(self.copiers.len());
        if known.is_none() {
            self.copiers.push((kind, copier(self.runtime, kind)?));
        }
        let session = &mut self.copiers[at].1;
        let mut binding = session.create_binding()?;
        binding.bind_input(FROM, from)?;
        binding.bind_output(TO, to)?;
        session.run_binding(&binding)?;
        Ok(())
    }
}

fn gpu_allocator(session: &Session) -> ort::Result<Allocator> {
    let gpu =
        MemoryInfo::new(AllocationDevice::CUDA, 0, AllocatorType::Device, MemoryType::Default)?;
    Allocator::new(session, gpu)
}

fn copier(runtime: Runtime, kind: TensorElementType) -> Result<Session, Error> {
    let port = |name: &str| {
        let mut port = ValueInfoProto { name: name.into(), ..Default::default() };
        let tensor = port.type_.mut_or_insert_default().mut_tensor_type();
        tensor.elem_type = ONNXTensorElementDataType::from(kind) as i32;
        vec![port]
    };
    let (input, output) = (vec![FROM.into()], vec![TO.into()]);
    let node = vec![NodeProto { op_type: "Identity".into(), input, output, ..Default::default() }];
    let graph = GraphProto { node, input: port(FROM), output: port(TO), ..Default::default() };
    let model = ModelProto {
        ir_version: 10,
        opset_import: vec![OperatorSetIdProto { version: 14, ..Default::default() }],
        graph: Some(graph).into(),
        ..Default::default()
    };
    let bytes = model.write_to_bytes().map_err(Error::inference)?;
    Ok(runtime.builder(None)?.with_intra_threads(1)?.commit_from_memory(&bytes)?)
}

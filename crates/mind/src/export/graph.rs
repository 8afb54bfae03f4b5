//! Builds an ONNX graph, and streams its weights to a file beside it as they are added.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

pub use onnx_protobuf::tensor_proto::DataType;
use onnx_protobuf::{
    GraphProto, Message, ModelProto, NodeProto, OperatorSetIdProto, StringStringEntryProto,
    TensorProto, ValueInfoProto, tensor_proto::DataLocation, tensor_shape_proto::Dimension,
};

use super::{
    GRAPH, WEIGHTS,
    op::{MICROSOFT, Op},
    quantise::{BLOCK, Bits, quantise},
    weights::{Format, Tensor},
};
use crate::{
    Error, files,
    product::{self, STRIP, TILE_BYTES},
};

/// The runtime maps weights into memory, which wants them on page boundaries.
const ALIGNMENT: u64 = 4096;

/// The name of a value in the graph.
pub type Value = String;

#[derive(Clone, Copy)]
pub enum Dim {
    Fixed(usize),
    Free(&'static str),
}

pub struct Graph<'a> {
    proto: GraphProto,
    folder: PathBuf,
    weights: File,
    written: u64,
    /// Told the size of each piece of the checkpoint that has been read.
    consumed: &'a dyn Fn(usize),
}

impl<'a> Graph<'a> {
    pub fn create(folder: &Path, consumed: &'a dyn Fn(usize)) -> Result<Self, Error> {
        let path = folder.join(WEIGHTS);
        let weights = File::create(&path).map_err(Error::writing(&path))?;
        let proto = GraphProto { name: "decoder".into(), ..Default::default() };
        Ok(Self { proto, folder: folder.to_owned(), weights, written: 0, consumed })
    }

    pub fn input(&mut self, name: &str, kind: DataType, shape: &[Dim]) -> Value {
        self.proto.input.push(declare(name, kind, shape));
        name.into()
    }

    /// Makes an output of the graph from a value that a node has given, but none has yet taken.
    pub fn output(&mut self, value: &str, name: &str, format: Format, shape: &[Dim]) {
        let given = self.proto.node.iter_mut().flat_map(|node| &mut node.output);
        given.filter(|it| *it == value).for_each(|it| *it = name.into());
        self.proto.output.push(declare(name, format.into(), shape));
    }

    pub fn apply(&mut self, op: Op, inputs: &[&str]) -> Value {
        let [output] = self.apply_many(op, inputs);
        output
    }

    /// An optional input that is left out is an empty name.
    pub fn apply_many<const N: usize>(&mut self, op: Op, inputs: &[&str]) -> [Value; N] {
        let name = format!("{}{}", op.0.op_type, self.proto.node.len());
        let outputs = std::array::from_fn(|index| format!("{name}.{index}"));
        let input = inputs.iter().map(|&it| it.into()).collect();
        self.proto.node.push(NodeProto { name, input, output: outputs.to_vec(), ..op.0 });
        outputs
    }

    pub fn integers(&mut self, values: &[i64]) -> Value {
        let tensor = TensorProto { int64_data: values.to_vec(), ..Default::default() };
        self.constant(DataType::INT64, &[values.len()], tensor)
    }

    pub fn floats(
        &mut self,
        values: &[f32],
        format: Format,
        shape: &[usize],
    ) -> Result<Value, Error> {
        self.stored(format.into(), shape, |graph| graph.write(&format.encode(values)))
    }

    /// Tensors of the checkpoint that differ only in their first dimension, joined along it.
    pub fn tensors(&mut self, parts: &[&Tensor], format: Format) -> Result<Value, Error> {
        self.stored(format.into(), &joined(parts), |graph| {
            parts.iter().try_for_each(|part| {
                graph.consume(part, |graph, bytes| match part.format == format {
                    true => graph.write(bytes),
                    false => graph.write(&format.encode(&part.format.decode(bytes))),
                })
            })
        })
    }

    pub fn cast(&mut self, x: &str, to: Format) -> Value {
        self.apply(Op::onnx("Cast").int("to", DataType::from(to) as usize), &[x])
    }

    /// Gives `x` these last dimensions, and a row for each token before them.
    pub fn reshape(&mut self, x: &str, last: &[usize]) -> Value {
        let shape = [1, -1].into_iter().chain(last.iter().map(|&size| size as i64));
        let shape = self.integers(&Vec::from_iter(shape));
        self.apply(Op::onnx("Reshape"), &[x, &shape])
    }

    /// Multiplies `x` by one or more matrices of equal width, and joins the results end to end.
    pub fn product(
        &mut self,
        x: &str,
        matrices: &[&Tensor],
        format: Format,
    ) -> Result<Value, Error> {
        // `MatMul` would need no reshaping, but a matrix cannot be transposed as it streams by.
        let (matrix, shape) = (self.tensors(matrices, format)?, joined(matrices));
        let flat = self.integers(&[-1, shape[1] as i64]);
        let rows = self.apply(Op::onnx("Reshape"), &[x, &flat]);
        let product = self.apply(Op::onnx("Gemm").int("transB", 1), &[&rows, &matrix]);
        Ok(self.reshape(&product, &shape[..1]))
    }

    /// The same, with the matrices rounded.
    pub fn rounded_product(
        &mut self,
        x: &str,
        matrices: &[&Tensor],
        format: Format,
        bits: Bits,
    ) -> Result<Value, Error> {
        let (rows, columns) = (joined(matrices)[0], matrices[0].shape[1]);
        let mut scales = Vec::new();
        let shape = [rows, columns / BLOCK, bits.block_bytes()];
        let levels = self.stored(DataType::UINT8, &shape, |graph| {
            matrices.iter().try_for_each(|matrix| {
                graph.consume(matrix, |graph, bytes| {
                    let part = quantise(&matrix.format.decode(bytes), bits);
                    scales.extend(part.scales);
                    graph.write(&part.levels)
                })
            })
        })?;
        let scales = self.floats(&scales, format, &shape[..2])?;
        let op = Op::fused("MatMulNBits")
            .int("K", columns)
            .int("N", rows)
            .int("bits", bits as usize)
            .int("block_size", BLOCK)
            // Lets the CPU multiply in 8-bit integers, which is several times faster.
            .int("accuracy_level", 4);
        Ok(self.apply(op, &[x, &levels, &scales]))
    }

    /// The same at 4 bits, by our own operator.
    pub fn tiled_product(&mut self, x: &str, matrices: &[&Tensor]) -> Result<Value, Error> {
        let (rows, columns) = (joined(matrices)[0], matrices[0].shape[1]);
        let (shape, mut unpacked) = ([rows / STRIP, columns / BLOCK, TILE_BYTES], Vec::new());
        let tiles = self.stored(DataType::UINT8, &shape, |graph| {
            matrices.iter().try_for_each(|matrix| {
                graph.consume(matrix, |graph, bytes| {
                    unpacked.extend(matrix.format.decode(bytes));
                    let strips = unpacked.chunks_exact(STRIP * columns);
                    let tiles = Vec::from_iter(strips.flat_map(product::pack));
                    unpacked.drain(..tiles.len() * STRIP * BLOCK);
                    graph.write(bytemuck::cast_slice(&tiles))
                })
            })
        })?;
        Ok(self.apply(Op::own(product::NAME), &[x, &tiles]))
    }

    pub fn save(self) -> Result<(), Error> {
        let opset = |domain: &str, version| OperatorSetIdProto {
            domain: domain.into(),
            version,
            ..Default::default()
        };
        let model = ModelProto {
            ir_version: 10,
            producer_name: "nemocity".into(),
            opset_import: vec![opset("", 21), opset(MICROSOFT, 1), opset(product::DOMAIN, 1)],
            graph: Some(self.proto).into(),
            ..Default::default()
        };
        let bytes = model.write_to_bytes().map_err(|cause| Error::bad_file(GRAPH, cause))?;
        files::write(&self.folder.join(GRAPH), bytes)
    }

    fn consume(
        &mut self,
        tensor: &Tensor,
        mut take: impl FnMut(&mut Self, &[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        tensor.stream(|bytes| take(self, bytes).inspect(|()| (self.consumed)(bytes.len())))
    }

    /// A constant whose bytes are whatever `fill` writes to the weights file.
    fn stored(
        &mut self,
        kind: DataType,
        shape: &[usize],
        fill: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<Value, Error> {
        let offset = self.written.next_multiple_of(ALIGNMENT);
        self.write(&vec![0; (offset - self.written) as usize])?;
        fill(self)?;
        let entry = |key: &str, value: String| StringStringEntryProto {
            key: key.into(),
            value,
            ..Default::default()
        };
        let external_data = vec![
            entry("location", WEIGHTS.into()),
            entry("offset", offset.to_string()),
            entry("length", (self.written - offset).to_string()),
        ];
        let data_location = DataLocation::EXTERNAL.into();
        Ok(self.constant(
            kind,
            shape,
            TensorProto { external_data, data_location, ..Default::default() },
        ))
    }

    fn constant(&mut self, kind: DataType, shape: &[usize], data: TensorProto) -> Value {
        let name = format!("constant{}", self.proto.initializer.len());
        let dims = shape.iter().map(|&size| size as i64).collect();
        let tensor = TensorProto { name: name.clone(), data_type: kind as i32, dims, ..data };
        self.proto.initializer.push(tensor);
        name
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.written += bytes.len() as u64;
        self.weights.write_all(bytes).map_err(Error::writing(&self.folder))
    }
}

impl From<Format> for DataType {
    fn from(format: Format) -> Self {
        match format {
            Format::F32 => Self::FLOAT,
            Format::F16 => Self::FLOAT16,
            Format::Bf16 => Self::BFLOAT16,
        }
    }
}

fn joined(parts: &[&Tensor]) -> Vec<usize> {
    let mut shape = parts[0].shape.clone();
    shape[0] = parts.iter().map(|part| part.shape[0]).sum();
    shape
}

fn declare(name: &str, kind: DataType, shape: &[Dim]) -> ValueInfoProto {
    let dimension = |&dim: &Dim| {
        let mut proto = Dimension::new();
        match dim {
            Dim::Fixed(size) => proto.set_dim_value(size as i64),
            Dim::Free(name) => proto.set_dim_param(name.into()),
        }
        proto
    };
    let mut info = ValueInfoProto { name: name.into(), ..Default::default() };
    let tensor = info.type_.mut_or_insert_default().mut_tensor_type();
    tensor.elem_type = kind as i32;
    tensor.shape.mut_or_insert_default().dim = shape.iter().map(dimension).collect();
    info
}

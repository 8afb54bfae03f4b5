//! A checkpoint's tensors, read a few rows at a time so that no model need fit in memory.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use half::{bf16, f16};
use safetensors::{Dtype, tensor::Metadata};

use crate::{Error, files};

/// The limit that the safetensors format sets.
const LONGEST_HEADER: u64 = 100_000_000;

pub struct Weights(BTreeMap<String, Tensor>);

pub struct Tensor {
    pub format: Format,
    pub shape: Vec<usize>,
    file: PathBuf,
    offset: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    F32,
    F16,
    Bf16,
}

impl Weights {
    pub fn open(shards: &[PathBuf]) -> Result<Self, Error> {
        let mut tensors = BTreeMap::new();
        for shard in shards {
            let (start, header) = read_header(shard)?;
            for (name, info) in header.tensors() {
                let format = match info.dtype {
                    Dtype::F32 => Format::F32,
                    Dtype::F16 => Format::F16,
                    Dtype::BF16 => Format::Bf16,
                    other => return Err(Error::Unsupported(format!("weights of type {other}"))),
                };
                let (shape, offset) = (info.shape.clone(), start + info.data_offsets.0 as u64);
                // Nemotron's makers and transformers differ over this word.
                let name = name.replacen("backbone.", "model.", 1);
                tensors.insert(name, Tensor { format, shape, file: shard.clone(), offset });
            }
        }
        Ok(Self(tensors))
    }

    /// The tensor called `name`, which must have the shape that the configuration implies.
    pub fn get(&self, name: &str, shape: &[usize]) -> Result<&Tensor, Error> {
        let unusable = |cause: String| Error::bad_file("set of weights", cause);
        let tensor = self.0.get(name).ok_or_else(|| unusable(format!("it lacks {name}")))?;
        if tensor.shape != shape {
            return Err(unusable(format!("{name} is {:?}, not {shape:?}", tensor.shape)));
        }
        Ok(tensor)
    }

    pub fn parameters(&self) -> usize {
        self.0.values().map(|tensor| tensor.shape.iter().product::<usize>()).sum()
    }

    pub fn bytes(&self) -> u64 {
        self.0.values().map(|tensor| tensor.bytes() as u64).sum()
    }
}

/// The header, and the offset at which the data begins.
fn read_header(path: &Path) -> Result<(u64, Metadata), Error> {
    let damaged = |cause: &str| Error::bad_file(&files::name(path), cause);
    let mut file = File::open(path).map_err(Error::reading(path))?;
    let size = file.metadata().map_err(Error::reading(path))?.len();
    let mut length = [0; 8];
    file.read_exact(&mut length).map_err(|_| damaged("it is empty"))?;
    let length = u64::from_le_bytes(length);
    if length > LONGEST_HEADER {
        return Err(damaged("it is not a safetensors file"));
    }
    let mut header = vec![0; length as usize];
    file.read_exact(&mut header).map_err(|_| damaged("it is cut short"))?;
    let header: Metadata =
        serde_json::from_slice(&header).map_err(|_| damaged("its header is damaged"))?;
    let start = 8 + length;
    if size - start < header.data_len() as u64 {
        return Err(damaged("it is cut short"));
    }
    Ok((start, header))
}

impl Tensor {
    /// All of it at once, so only for a small one.
    pub fn values(&self) -> Result<Vec<f32>, Error> {
        let mut values = Vec::new();
        self.stream(|bytes| {
            values.extend(self.format.decode(bytes));
            Ok(())
        })?;
        Ok(values)
    }

    pub fn bytes(&self) -> usize {
        self.shape.iter().product::<usize>() * self.format.size()
    }

    /// Passes the stored bytes to `take`, in whole rows.
    pub fn stream(&self, mut take: impl FnMut(&[u8]) -> Result<(), Error>) -> Result<(), Error> {
        let unreadable = Error::reading(&self.file);
        let mut file = File::open(&self.file).map_err(&unreadable)?;
        file.seek(SeekFrom::Start(self.offset)).map_err(&unreadable)?;
        let row = self.shape.last().map_or(1, |&columns| columns.max(1)) * self.format.size();
        let mut chunk = vec![0; files::CHUNK.next_multiple_of(row)];
        let mut left = self.bytes();
        while left > 0 {
            chunk.truncate(left);
            file.read_exact(&mut chunk).map_err(&unreadable)?;
            take(&chunk)?;
            left -= chunk.len();
        }
        Ok(())
    }
}

impl Format {
    fn size(self) -> usize {
        match self {
            Self::F32 => 4,
            Self::F16 | Self::Bf16 => 2,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Vec<f32> {
        let pairs = bytes.as_chunks().0.iter();
        match self {
            Self::F32 => bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect(),
            Self::F16 => pairs.map(|&it| f16::from_le_bytes(it).to_f32()).collect(),
            Self::Bf16 => pairs.map(|&it| bf16::from_le_bytes(it).to_f32()).collect(),
        }
    }

    pub fn encode(self, values: &[f32]) -> Vec<u8> {
        let values = values.iter().copied();
        match self {
            Self::F32 => values.flat_map(f32::to_le_bytes).collect(),
            Self::F16 => values.flat_map(|it| f16::from_f32(it).to_le_bytes()).collect(),
            Self::Bf16 => values.flat_map(|it| bf16::from_f32(it).to_le_bytes()).collect(),
        }
    }
}

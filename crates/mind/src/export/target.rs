//! What an export is made for, and how much room its weights then take.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    quantise::{BLOCK, Bits},
    weights::Format,
};
use crate::product;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// With no precision, it takes the one that suits the model's size.
    Cpu(Option<Precision>),
    Gpu(Precision),
}

/// How the matrices are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// In the format of the target's arithmetic.
    Full,
    Rounded(Bits),
}

/// A count of a model's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// In the layers' matrices.
    pub layers: u64,
    /// In the embedding, and as many again in the head.
    pub embedding: u64,
}

impl Target {
    /// ONNX Runtime has no attention in 32 bits on CUDA, and none in bf16 on the CPU.
    pub(super) fn arithmetic(self) -> Format {
        match self {
            Self::Cpu(_) => Format::F32,
            Self::Gpu(_) => Format::Bf16,
        }
    }

    pub(super) fn precision(self, parameters: usize) -> Precision {
        match self {
            Self::Cpu(None) => Precision::Rounded(Bits::suiting(parameters)),
            Self::Cpu(Some(precision)) | Self::Gpu(precision) => precision,
        }
    }

    /// Whether 4-bit matrices are laid out for our own operator.
    pub(super) fn is_tiled(self) -> bool {
        matches!(self, Self::Cpu(_)) && product::is_supported()
    }

    /// Tells one export of a checkpoint from another. No model's id has a plus in it.
    pub(super) fn suffix(self) -> String {
        match self {
            Self::Cpu(None) => String::new(),
            Self::Cpu(Some(_)) => format!("+cpu-{self}"),
            Self::Gpu(_) => format!("+gpu-{self}"),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cpu(None) => f.write_str("quantised"),
            Self::Cpu(Some(Precision::Full)) => f.write_str("fp32"),
            Self::Gpu(Precision::Full) => f.write_str("bf16"),
            Self::Cpu(Some(Precision::Rounded(bits))) | Self::Gpu(Precision::Rounded(bits)) => {
                write!(f, "{}-bit", bits as u8)
            }
        }
    }
}

impl Precision {
    pub const BEST_FIRST: [Self; 3] =
        [Self::Full, Self::Rounded(Bits::Eight), Self::Rounded(Bits::Four)];

    /// The head keeps at least 8 bits, since no later layer can make up for its errors.
    pub(super) fn of_head(self) -> Self {
        match self {
            Self::Full => Self::Full,
            Self::Rounded(_) => Self::Rounded(Bits::Eight),
        }
    }
}

impl Size {
    pub fn bytes_on_gpu(self, precision: Precision) -> u64 {
        let bytes = |weights: u64, precision| match precision {
            Precision::Full => 2 * weights,
            Precision::Rounded(bits) => weights / BLOCK as u64 * (bits.block_bytes() as u64 + 2),
        };
        bytes(self.embedding, Precision::Full)
            + bytes(self.layers, precision)
            + bytes(self.embedding, precision.of_head())
    }
}

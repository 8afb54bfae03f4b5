//! An ONNX operator of our own, which multiplies by 4-bit weights on a CPU with AVX2.
//!
//! Nearly all of a permit's time goes here. The runtime's `MatMulNBits` does the same sum, and
//! serves on every other device, but takes almost twice as long over a run of tokens.

#[cfg_attr(not(target_arch = "x86_64"), path = "no_kernel.rs")]
mod kernel;
mod tile;

use std::sync::{Mutex, PoisonError};

use ort::{
    operator::{
        BoxedKernel, ComputeContext, KernelContext, Operator, OperatorDomain, OperatorInput,
        OperatorOutput, ShapeInferenceContext,
    },
    value::{Shape, SymbolicDimensions, TensorElementType, ValueType},
};

pub use self::tile::{STRIP, TILE_BYTES, pack};
use self::{kernel::Avx2, tile::Tile};
use crate::export::BLOCK;

pub const DOMAIN: &str = "nemocity";
/// It takes `[1, tokens, columns]` floats and `[rows / STRIP, columns / BLOCK, TILE_BYTES]` bytes,
/// and gives `[1, tokens, rows]`.
pub const NAME: &str = "Product";

/// The strips that a thread takes at a time.
const SHARE: usize = 16;

pub fn is_supported() -> bool {
    Avx2::detect().is_some()
}

pub fn domain() -> ort::Result<OperatorDomain> {
    Avx2::detect().into_iter().try_fold(OperatorDomain::new(DOMAIN)?, OperatorDomain::add)
}

impl Operator for Avx2 {
    type Kernel<'a> = BoxedKernel<'a>;

    fn name(&self) -> &str {
        NAME
    }

    fn inputs(&self) -> impl IntoIterator<Item = OperatorInput> {
        [TensorElementType::Float32, TensorElementType::Uint8].map(OperatorInput::required)
    }

    fn outputs(&self) -> impl IntoIterator<Item = OperatorOutput> {
        [OperatorOutput::required(TensorElementType::Float32)]
    }

    fn create_kernel<'a>(&self, _: &KernelContext<'a>) -> ort::Result<Self::Kernel<'a>> {
        let cpu = *self;
        Ok(Box::new(move |context: &ComputeContext| compute(cpu, context)))
    }

    fn infer_shape(&self, context: &mut ShapeInferenceContext) -> ort::Result<()> {
        let inputs = context.inputs();
        let strips = inputs.get(1).and_then(|weights| weights.tensor_shape()?.first());
        let shape = Shape::new([1, -1, strips.ok_or_else(misfit)? * STRIP as i64]);
        let dimension_symbols = SymbolicDimensions::new(["", "tokens", ""].map(String::from));
        let ty = TensorElementType::Float32;
        context.set_output(0, &ValueType::Tensor { ty, shape, dimension_symbols })
    }
}

fn compute(cpu: Avx2, context: &ComputeContext) -> ort::Result<()> {
    let (x, weights) = context.input(0)?.zip(context.input(1)?).ok_or_else(misfit)?;
    let ((shape, x), (_, bytes)) = (x.try_extract_tensor()?, weights.try_extract_tensor::<u8>()?);
    let tiles: &[Tile] = bytemuck::try_cast_slice(bytes).map_err(|_| misfit())?;
    let [1, tokens @ (1..), columns @ (1..)] = shape[..] else { return Err(misfit()) };
    let (tokens, blocks) = (tokens as usize, columns as usize / BLOCK);
    let strips = tiles.len() / blocks;

    let rounded = cpu.round(x, blocks);
    // By strip and then by token, so that each thread has a slice to itself.
    let mut sums = vec![[0.0; STRIP]; strips * tokens];
    let shares = Vec::from_iter(sums.chunks_mut(SHARE * tokens).map(Mutex::new));
    context.par_for(shares.len(), 0, |at| {
        let mut share = shares[at].lock().unwrap_or_else(PoisonError::into_inner);
        let strips = tiles[at * SHARE * blocks..].chunks(blocks);
        strips
            .zip(share.chunks_mut(tokens))
            .for_each(|(it, sums)| cpu.multiply(it, &rounded, sums));
    })?;

    let mut product = context.output(0, [1, tokens, strips * STRIP])?.ok_or_else(misfit)?;
    let product = product.try_extract_tensor_mut::<f32>()?.1.as_chunks_mut().0;
    for (token, row) in product.chunks_mut(strips).enumerate() {
        row.iter_mut().zip(sums[token..].iter().step_by(tokens)).for_each(|(to, sum)| *to = *sum);
    }
    Ok(())
}

fn misfit() -> ort::Error {
    ort::Error::new("a product's inputs have the wrong shape")
}

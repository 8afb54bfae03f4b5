//! Pixels, and the files that they are sent as.

use jpeg_encoder::QuantizationTableType::{Custom, ImageMagick};

use crate::Error;

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and alpha, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width * height] }
    }

    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let opaque: Vec<_> = self.pixels.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(opaque.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    /// `quality` is from 1 to 100.
    pub fn jpeg(&self, quality: u8) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, quality);
        // The usual tables are as coarse with a block's mean hue as with its detail, and band the haze.
        let coarseness = 4 + u16::from(100 - quality.min(100)) / 5;
        let hues = std::array::from_fn(|i| 7 + coarseness * (i / 8 + i % 8) as u16);
        encoder.set_quantization_tables(ImageMagick, Custom(Box::new(hues.map(|it| it.min(255)))));
        encoder.set_chroma_subsampling_method(jpeg_encoder::ChromaSubsamplingMethod::Average);
        encoder.set_progressive(true);
        encoder.set_optimized_huffman_tables(true);
        let (width, height) = (self.width as u16, self.height as u16);
        encoder.encode(self.pixels.as_flattened(), width, height, jpeg_encoder::ColorType::Rgba)?;
        Ok(file)
    }
}

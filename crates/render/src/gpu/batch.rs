//! All the parts of one ring, as one run of instances for each shape.

use std::sync::Arc;

use diorama::{Chunk, Detail, Mesh, Part, Shape};
use three_d::{Context, RenderStates, Viewport};

use super::{
    Frame, Tally,
    raw::{Instance, Instances},
    shader::Shader,
};
use crate::Error;

/// Times are sent as seconds since the last upload, which an f32 counts finely for this long.
const FRESH_SECONDS: f64 = 3600.0;

pub struct Batch {
    /// In the order of [`Shape::ALL`].
    shapes: Vec<Instances>,
    chunks: Vec<Arc<Chunk>>,
    /// When the chunks were uploaded, in Unix seconds.
    epoch: f64,
}

impl Batch {
    pub fn new(context: &Context, detail: Detail) -> Result<Self, Error> {
        let shapes = Shape::ALL.iter().map(|&it| Instances::new(context, &Mesh::of(it, detail)));
        Ok(Self { shapes: shapes.collect::<Result<_, _>>()?, chunks: Vec::new(), epoch: 0.0 })
    }

    /// Uploads `chunks`, unless they are the ones already there. Shaders do the animating, so a
    /// building rises without another upload.
    pub fn load(&mut self, chunks: &[Arc<Chunk>], now: f64) {
        let same = self.chunks.iter().map(Arc::as_ptr).eq(chunks.iter().map(Arc::as_ptr));
        if same && (0.0..FRESH_SECONDS).contains(&(now - self.epoch)) {
            return;
        }
        let mut runs = vec![Vec::new(); self.shapes.len()];
        // Backwards, so that a field comes before the meadow under it and spares its shading.
        let parts = chunks.iter().flat_map(|chunk| &chunk.parts).rev();
        for part in parts.filter(|part| part.gone > now) {
            runs[part.shape as usize].push(pack(part, now));
        }
        self.shapes.iter_mut().zip(runs).for_each(|(shape, run)| shape.fill(&run));
        (self.chunks, self.epoch) = (chunks.to_vec(), now);
    }

    pub fn draw(
        &self,
        shader: &Shader,
        states: RenderStates,
        viewport: Viewport,
        frame: &Frame,
        wanted: fn(Shape) -> bool,
        tally: &mut Tally,
    ) {
        shader.set("elapsed", (frame.now - self.epoch) as f32).set("clock", frame.clock());
        shader.0.draw_with(states, viewport, || {
            for (&shape, instances) in Shape::ALL.iter().zip(&self.shapes) {
                if wanted(shape) && instances.triangles() > 0 {
                    instances.draw();
                    tally.draw_calls += 1;
                    tally.triangles += instances.triangles();
                }
            }
        });
    }
}

fn pack(part: &Part, epoch: f64) -> Instance {
    let since = |t: f64| (t - epoch).clamp(-2.0 * FRESH_SECONDS, 2.0 * FRESH_SECONDS) as f32;
    let (axes, at, material) = (&part.transform.matrix3, part.transform.translation, part.material);
    let (x, y, z) = (axes.x_axis, axes.y_axis, axes.z_axis);
    let ([r, g, b], [r2, g2, b2]) = (material.colour.0, material.accent.0);
    let floats = [
        [x.x, x.y, x.z, at.x],
        [y.x, y.y, y.z, at.y],
        [z.x, z.y, z.z, at.z],
        [since(part.born), since(part.gone), part.pivot.x, part.pivot.y],
    ];
    let look = [material.surface as u8, material.glazing as u8, material.rows, part.motion as u8];
    let mut instance = [0; 19];
    instance[..16].copy_from_slice(bytemuck::cast_slice(&floats));
    instance[16..].copy_from_slice(&[[r, g, b, 0], [r2, g2, b2, 0], look].map(u32::from_le_bytes));
    instance
}

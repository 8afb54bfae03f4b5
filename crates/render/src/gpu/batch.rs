//! All the parts of one ring, as one run of instances for each shape.

use std::sync::Arc;

use diorama::{Chunk, Detail, Mesh, Part, Shape};
use three_d::{Context, RenderStates, Viewport};

use super::{
    Frame, Tally,
    raw::{Instance, Instances},
    shader::Shader,
    shelf::Shelf,
};
use crate::Error;

/// Times are sent as seconds from an epoch, which an f32 counts finely for this long either way.
const FRESH_SECONDS: f64 = 3600.0;

pub struct Batch {
    /// In the order of [`Shape::ALL`].
    shapes: Vec<(Shelf<Instance>, Instances)>,
    /// In the order of their addresses, by which the shelves know them.
    chunks: Vec<Arc<Chunk>>,
    /// In Unix seconds.
    epoch: f64,
}

impl Batch {
    pub fn new(context: &Context, detail: Detail) -> Result<Self, Error> {
        let shape = |&it| Ok((Shelf::default(), Instances::new(context, &Mesh::of(it, detail))?));
        let shapes = Shape::ALL.iter().map(shape).collect::<Result<_, Error>>()?;
        Ok(Self { shapes, chunks: Vec::new(), epoch: 0.0 })
    }

    /// Uploads those of `chunks` that are not already there. Shaders do the animating, so a
    /// building rises, or unbuilds itself when time runs back, without another upload.
    pub fn load(&mut self, chunks: &[Arc<Chunk>], now: f64) {
        if (now - self.epoch).abs() > FRESH_SECONDS {
            self.shapes.iter_mut().for_each(|(shelf, _)| *shelf = Shelf::default());
            (self.chunks, self.epoch) = (Vec::new(), now);
        }
        let mut stays = vec![false; self.chunks.len()];
        let mut coming = Vec::new();
        for chunk in chunks {
            match self.chunks.binary_search_by_key(&address(chunk), address) {
                Ok(index) => stays[index] = true,
                Err(_) => coming.push(chunk),
            }
        }
        let going = self.chunks.iter().zip(stays).filter(|it| !it.1);
        let going: Vec<_> = going.map(|it| address(it.0)).collect();
        if !going.is_empty() {
            self.chunks.retain(|it| going.binary_search(&address(it)).is_err());
            self.shapes.iter_mut().for_each(|(shelf, _)| shelf.remove(&going));
        }
        for chunk in coming {
            // Backwards, so that a field comes before the meadow under it and spares its shading.
            for part in chunk.parts.iter().rev() {
                self.shapes[part.shape as usize].0.push(address(chunk), pack(part, self.epoch));
            }
            let index = self.chunks.partition_point(|it| address(it) < address(chunk));
            self.chunks.insert(index, chunk.clone());
        }
        if let Some((shelf, _)) = self.shapes.iter_mut().find(|it| it.0.is_untidy()) {
            shelf.tidy();
        }
        for (shelf, instances) in &mut self.shapes {
            let changed = shelf.take_changes();
            instances.update(shelf.items(), changed);
        }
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
        shader.set("elapsed", (frame.now - self.epoch) as f32);
        shader.0.draw_with(states, viewport, || {
            let shapes = Shape::ALL.iter().zip(&self.shapes).filter(|it| wanted(*it.0));
            shapes.for_each(|(_, (_, instances))| instances.draw(tally));
        });
    }
}

fn address(chunk: &Arc<Chunk>) -> usize {
    Arc::as_ptr(chunk).addr()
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

//! The calls that three-d has no wrapper for, made through glow.
//!
//! three-d binds each attribute from a buffer of its own before every draw, at some fifty calls a
//! time. A vertex array over interleaved buffers takes two.

#![expect(unsafe_code, reason = "glow marks every GL call unsafe")]

use std::ops::Range;

use diorama::Mesh;
use glow::HasContext;
use three_d::Context;

use super::Tally;
use crate::Error;

/// One part as `pose.glsl` reads it: four vectors of floats, then three of bytes.
pub type Instance = [u32; 19];

/// A mesh and the instances of it.
pub struct Instances {
    context: Context,
    array: glow::VertexArray,
    /// Vertices, indices and instances.
    buffers: [glow::Buffer; 3],
    triangles: u32,
    count: u32,
    capacity: usize,
}

impl Instances {
    pub fn new(gl: &Context, mesh: &Mesh) -> Result<Self, Error> {
        let vertices =
            mesh.vertices.iter().map(|it| [it.position.to_array(), it.normal.to_array()]);
        let vertices: Vec<_> = vertices.collect();
        // SAFETY: these calls take no pointers, and each attribute lies within its buffer's stride.
        unsafe {
            let buffer = || gl.create_buffer().map_err(Error::Driver);
            let buffers = [buffer()?, buffer()?, buffer()?];
            let array = gl.create_vertex_array().map_err(Error::Driver)?;
            gl.bind_vertex_array(Some(array));
            for (target, buffer, bytes) in [
                (glow::ARRAY_BUFFER, buffers[0], bytemuck::cast_slice(&vertices)),
                (glow::ELEMENT_ARRAY_BUFFER, buffers[1], bytemuck::cast_slice(&mesh.triangles)),
            ] {
                gl.bind_buffer(target, Some(buffer));
                gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            }
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 24, 0);
            gl.vertex_attrib_pointer_f32(1, 3, glow::FLOAT, false, 24, 12);

            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffers[2]));
            let stride = size_of::<Instance>() as i32;
            for (location, offset) in [(2, 0), (3, 16), (4, 32), (5, 48)] {
                gl.vertex_attrib_pointer_f32(location, 4, glow::FLOAT, false, stride, offset);
            }
            for (location, offset) in [(6, 64), (7, 68), (8, 72)] {
                gl.vertex_attrib_pointer_f32(
                    location,
                    4,
                    glow::UNSIGNED_BYTE,
                    false,
                    stride,
                    offset,
                );
            }
            for location in 0..9 {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_divisor(location, u32::from(location >= 2));
            }
            gl.bind_vertex_array(None);
            let triangles = mesh.triangles.len() as u32;
            Ok(Self { context: gl.clone(), array, buffers, triangles, count: 0, capacity: 0 })
        }
    }

    /// Takes `instances`, which differ from the last only in the `changed` ranges.
    pub fn update(
        &mut self,
        instances: &[Instance],
        changed: impl IntoIterator<Item = Range<usize>>,
    ) {
        let gl = &self.context;
        // SAFETY: the buffer is bound by then, and the data is a slice that fits it.
        let upload = |range: Range<usize>| unsafe {
            let offset = (range.start * size_of::<Instance>()) as i32;
            gl.buffer_sub_data_u8_slice(
                glow::ARRAY_BUFFER,
                offset,
                bytemuck::cast_slice(&instances[range]),
            );
        };
        self.count = instances.len() as u32;
        let mut changed = changed.into_iter().filter(|it| !it.is_empty()).peekable();
        if changed.peek().is_none() {
            return;
        }
        // SAFETY: the buffer is this context's.
        unsafe { gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffers[2])) };
        if instances.len() <= self.capacity {
            return changed.for_each(upload);
        }
        self.capacity = instances.len() * 3 / 2 + 64;
        // SAFETY: it is bound.
        unsafe {
            gl.buffer_data_size(
                glow::ARRAY_BUFFER,
                (self.capacity * size_of::<Instance>()) as i32,
                glow::DYNAMIC_DRAW,
            );
        }
        upload(0..instances.len());
    }

    /// Draws with the program that is in use, in [`three_d::Program::draw_with`].
    pub fn draw(&self, tally: &mut Tally) {
        if self.count == 0 {
            return;
        }
        tally.draw_calls += 1;
        tally.triangles += self.triangles * self.count;
        let (gl, indices, count) = (&self.context, 3 * self.triangles as i32, self.count as i32);
        // SAFETY: both counts are those of the data in the buffers.
        unsafe {
            gl.bind_vertex_array(Some(self.array));
            gl.draw_elements_instanced(glow::TRIANGLES, indices, glow::UNSIGNED_SHORT, 0, count);
            // three-d disables the attributes of whichever array it finds bound.
            gl.bind_vertex_array(None);
        }
    }
}

impl Drop for Instances {
    fn drop(&mut self) {
        // SAFETY: nothing else holds these objects.
        unsafe {
            self.context.delete_vertex_array(self.array);
            self.buffers.into_iter().for_each(|buffer| self.context.delete_buffer(buffer));
        }
    }
}

/// A depth texture that compares and filters as it is sampled: four shadow tests for one fetch.
pub fn shadow_map(gl: &Context, texels: u32) -> three_d::DepthTexture2D {
    let clamp = three_d::Wrapping::ClampToEdge;
    let texture = three_d::DepthTexture2D::new::<three_d::f24>(gl, texels, texels, clamp, clamp);
    for (name, value) in [
        (glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE),
        (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
        (glow::TEXTURE_MAG_FILTER, glow::LINEAR),
    ] {
        // SAFETY: three-d leaves a new texture bound.
        unsafe { gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32) };
    }
    texture
}

/// The buffer behind every program's one uniform block.
pub struct Uniforms {
    context: Context,
    buffer: glow::Buffer,
}

impl Uniforms {
    pub fn new(gl: &Context) -> Result<Self, Error> {
        // SAFETY: it takes no pointers.
        let buffer = unsafe { gl.create_buffer() }.map_err(Error::Driver)?;
        Ok(Self { context: gl.clone(), buffer })
    }

    pub fn load(&self, floats: &[f32]) {
        let (gl, bytes) = (&self.context, bytemuck::cast_slice(floats));
        // SAFETY: the buffer is this context's. A block reads binding 0 unless it is told otherwise.
        unsafe {
            gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(self.buffer));
            gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, bytes, glow::DYNAMIC_DRAW);
        }
    }
}

impl Drop for Uniforms {
    fn drop(&mut self) {
        // SAFETY: nothing else holds it.
        unsafe { self.context.delete_buffer(self.buffer) };
    }
}

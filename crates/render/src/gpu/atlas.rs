//! The texture that holds the signs' words, and the one draw call that puts them up.

use diorama::{Detail, Mesh, Shape};
use glam::{UVec2, Vec4};
use three_d::{Context, Viewport};
use web_sys::{WebGl2RenderingContext as Gl, WebGlTexture};

use super::{
    OVERLAY, Tally,
    raw::{Instance, Instances},
    shader::{LIT, Shader, source},
};
use crate::{
    Error,
    signs::{GRID, SLOT, Sign, Texels},
};

/// The smallest leaves a slot five texels high.
const LEVELS: i32 = 5;
/// A texture unit beyond those that three-d hands out.
const UNIT: u32 = 7;
const MAX_ANISOTROPY: u32 = 0x84fe;

/// three-d cannot fill part of one level of a texture, so this one is made through WebGL itself.
pub struct Atlas {
    gl: Gl,
    texture: WebGlTexture,
    faces: Instances,
    pub shader: Shader,
}

impl Atlas {
    pub fn new(gl: &Gl, context: &Context) -> Result<Self, Error> {
        let texture = gl.create_texture().ok_or(Error::NoWebGl2)?;
        let size = (SLOT * GRID).as_ivec2();
        gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
        gl.tex_storage_2d(Gl::TEXTURE_2D, LEVELS, Gl::RGBA8, size.x, size.y);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR_MIPMAP_LINEAR as i32);
        // From the pavement, nearly every sign is seen at a slant.
        if let Ok(Some(_)) = gl.get_extension("EXT_texture_filter_anisotropic") {
            gl.tex_parameterf(Gl::TEXTURE_2D, MAX_ANISOTROPY, 8.0);
        }
        Ok(Self {
            gl: gl.clone(),
            texture,
            faces: Instances::new(context, &Mesh::of(Shape::Tile, Detail::Near))?,
            shader: Shader::new(
                context,
                source!("sign.vert"),
                &[LIT, source!("sign.frag")].concat(),
            )?,
        })
    }

    pub fn fill(&mut self, slot: usize, painted: Texels) {
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
        let levels = (0..LEVELS).zip(std::iter::successors(Some(painted), |it| Some(it.halved())));
        for (level, Texels { size, bytes }) in levels {
            let (at, size) = ((place(slot) * size).as_ivec2(), size.as_ivec2());
            // It throws only for too few bytes.
            _ = self.gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                level,
                at.x,
                at.y,
                size.x,
                size.y,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                Some(&bytes),
            );
        }
    }

    pub fn load(&mut self, signs: &[Sign]) {
        let faces: Vec<_> = signs.iter().map(pack).collect();
        self.faces.update(&faces, std::iter::once(0..faces.len()));
        self.gl.active_texture(Gl::TEXTURE0 + UNIT);
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
        self.gl.active_texture(Gl::TEXTURE0);
    }

    pub fn draw(&self, viewport: Viewport, tally: &mut Tally) {
        self.shader.set("atlas", UNIT as i32).set("grid", GRID.as_vec2());
        self.shader.0.draw_with(OVERLAY, viewport, || self.faces.draw(tally));
    }
}

impl Drop for Atlas {
    fn drop(&mut self) {
        self.gl.delete_texture(Some(&self.texture));
    }
}

fn place(slot: usize) -> UVec2 {
    UVec2::new(slot as u32 % GRID.x, slot as u32 / GRID.x)
}

fn pack(sign: &Sign) -> Instance {
    let (axes, at) = (sign.transform.matrix3, sign.transform.translation);
    let slot = place(sign.slot).as_vec2().extend(sign.is_tall.into()).extend(sign.glows.into());
    let floats =
        [axes.x_axis.extend(at.x), axes.y_axis.extend(at.y), axes.z_axis.extend(at.z), slot];
    let mut instance = [0; 19];
    instance[..16].copy_from_slice(bytemuck::cast_slice(&floats.map(|it: Vec4| it.to_array())));
    instance
}

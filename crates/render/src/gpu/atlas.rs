//! The texture that holds the signs' words, and the one draw call that puts them up.

use diorama::{Detail, Mesh, Shape};
use glam::{UVec2, Vec4};
use three_d::{
    Blend, BlendEquationType, BlendMultiplierType, Context, Cull, DepthTest, RenderStates,
    Viewport, WriteMask,
};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlTexture};

use super::{
    Tally,
    raw::{Instance, Instances},
    shader::{Shader, source},
};
use crate::{
    Error,
    signs::{GRID, SLOT, Sign},
};

/// The smallest leaves a slot five texels high.
const LEVELS: i32 = 5;
/// A texture unit beyond those that three-d hands out.
const UNIT: u32 = 7;
const MAX_ANISOTROPY: u32 = 0x84fe;

/// three-d cannot fill part of a texture from a canvas, so this one is made through WebGL itself.
pub struct Atlas {
    gl: Gl,
    texture: WebGlTexture,
    mipmaps_are_stale: bool,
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
            mipmaps_are_stale: false,
            faces: Instances::new(context, &Mesh::of(Shape::Tile, Detail::Near))?,
            shader: Shader::new(
                context,
                source!("sign.vert"),
                concat!(source!("light"), source!("sign.frag")),
            )?,
        })
    }

    pub fn fill(&mut self, slot: usize, painted: &HtmlCanvasElement) {
        let (gl, at) = (&self.gl, (place(slot) * SLOT).as_ivec2());
        gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        // It throws only for a canvas that holds another site's pictures.
        _ = gl.tex_sub_image_2d_with_u32_and_u32_and_html_canvas_element(
            Gl::TEXTURE_2D,
            0,
            at.x,
            at.y,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            painted,
        );
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
        self.mipmaps_are_stale = true;
    }

    pub fn load(&mut self, signs: &[Sign]) {
        let faces: Vec<_> = signs.iter().map(pack).collect();
        self.faces.update(&faces, std::iter::once(0..faces.len()));
        self.gl.active_texture(Gl::TEXTURE0 + UNIT);
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
        if std::mem::take(&mut self.mipmaps_are_stale) {
            self.gl.generate_mipmap(Gl::TEXTURE_2D);
        }
        self.gl.active_texture(Gl::TEXTURE0);
    }

    pub fn draw(&self, viewport: Viewport, tally: &mut Tally) {
        // The scene's alpha is its glow, which is left alone: bloom would smear small letters.
        let blend = Blend::Enabled {
            source_rgb_multiplier: BlendMultiplierType::One,
            source_alpha_multiplier: BlendMultiplierType::Zero,
            destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
            destination_alpha_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
            rgb_equation: BlendEquationType::Add,
            alpha_equation: BlendEquationType::Add,
        };
        let (write_mask, depth_test) = (WriteMask::COLOR, DepthTest::LessOrEqual);
        let states = RenderStates { write_mask, depth_test, blend, cull: Cull::None };
        self.shader.set("atlas", UNIT as i32).set("grid", GRID.as_vec2());
        self.shader.0.draw_with(states, viewport, || self.faces.draw(tally));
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

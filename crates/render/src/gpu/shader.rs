//! Programs, put together from the files in `shaders/`.

use std::fmt::{Debug, Write};

use diorama::{
    BAY_METRES, Glazing, Motion, Surface,
    traffic::{CYCLE_SECONDS, DRAINING},
};
use glam::{Vec2, Vec3, Vec4};
use three_d::{Context, DepthTexture2D, Program, RenderStates, Texture2D, Viewport};

use super::{Tally, globals};
use crate::Error;

macro_rules! source {
    ($name:literal) => {
        include_str!(concat!("../shaders/", $name, ".glsl"))
    };
}
pub(super) use source;

/// Vertex shaders: for parts seen by the camera, for parts seen from above, and for a whole target.
pub const PART: &str = concat!(source!("pose"), source!("part.vert"));
pub const OVERHEAD: &str = concat!(source!("pose"), source!("overhead.vert"));
pub const SCREEN: &str = source!("screen.vert");
/// What a fragment shader needs before it, to shade a part of the scene.
pub const LIT: &str = concat!(source!("outlook"), source!("light"));

pub struct Shader(pub Program);

impl Shader {
    pub fn new(context: &Context, vertex: &str, fragment: &str) -> Result<Self, Error> {
        let mut prelude = format!(
            "const float BAY_METRES = {BAY_METRES:?}, SIGNAL_SECONDS = {CYCLE_SECONDS:?}, FADE_SECONDS = {DRAINING:?};\n"
        );
        number(&mut prelude, "Surface", Surface::ALL);
        number(&mut prelude, "Glazing", Glazing::ALL);
        number(&mut prelude, "Motion", Motion::ALL);
        let [vertex, fragment] = [vertex, fragment]
            .map(|it| [&prelude, globals::DECLARATION, source!("common"), it].concat());
        Ok(Self(Program::from_source(context, &vertex, &fragment)?))
    }

    /// Sets a uniform, unless the driver has found it unused, in which case three-d would panic.
    pub fn set(&self, name: &str, value: impl Uniform) -> &Self {
        if self.0.requires_uniform(name) {
            value.send(&self.0, name);
        }
        self
    }

    /// Draws over the whole viewport, with the [`SCREEN`] vertex shader.
    pub fn fill(&self, states: RenderStates, viewport: Viewport, tally: &mut Tally) {
        self.triangles(1, states, viewport, tally);
    }

    /// Draws triangles that the vertex shader makes up from their numbers.
    pub fn triangles(
        &self,
        count: u32,
        states: RenderStates,
        viewport: Viewport,
        tally: &mut Tally,
    ) {
        self.0.draw_arrays(states, viewport, 3 * count);
        tally.draw_calls += 1;
        tally.triangles += count;
    }
}

/// Declares an enum to GLSL, so that `Surface::Brick` is `Surface_Brick` there.
fn number(prelude: &mut String, name: &str, variants: &[impl Debug]) {
    for (number, variant) in variants.iter().enumerate() {
        _ = writeln!(prelude, "const uint {name}_{variant:?} = {number}u;");
    }
}

pub trait Uniform {
    fn send(self, program: &Program, name: &str);
}

macro_rules! uniforms {
    ($($ours:ty, $value:ident => $method:ident($theirs:expr);)*) => {$(
        impl Uniform for $ours {
            fn send(self, program: &Program, name: &str) {
                let $value = self;
                program.$method(name, $theirs);
            }
        }
    )*};
}

uniforms! {
    i32, it => use_uniform(it);
    f32, it => use_uniform(it);
    Vec2, it => use_uniform(three_d::Vec2::from(it.to_array()));
    Vec3, it => use_uniform(three_d::Vec3::from(it.to_array()));
    Vec4, it => use_uniform(three_d::Vec4::from(it.to_array()));
    &Texture2D, it => use_texture(it);
    &DepthTexture2D, it => use_depth_texture(it);
}

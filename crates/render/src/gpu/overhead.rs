//! Two maps of the ground round the camera's target: the sun's shadows, and lamplight and shade.
//!
//! The usual shadow map faces the sun, and this sun crosses the sky in minutes, so its texels would
//! swim. Here each point slides along its sunbeam to the ground, which keeps the texels fixed to
//! the ground at any hour, and makes height the depth.

use std::convert::Infallible;

use diorama::Shape;
use glam::{Vec2, Vec3Swizzles, Vec4};
use three_d::{
    Blend, ClearState, Context, Cull, DepthTest, DepthTexture2D, RenderStates, Texture2D, WriteMask,
};

use super::{
    Frame, Tally,
    batch::Batch,
    finish::texture,
    raw,
    shader::{self, Shader, source},
};
use crate::{Error, Quality, camera::View};

/// The halo map has one texel for this many of the shadow map's, each way.
const COARSER: u32 = 3;
/// Half the width of the maps for someone on foot, who sees their texels from close by.
const ON_FOOT: f32 = 120.0;

pub struct Overhead {
    shadows: DepthTexture2D,
    halos: Texture2D,
    cast: Shader,
    splat: Shader,
    /// The centre of the maps, their half width, and the width of a shadow texel, in metres.
    area: Vec4,
}

impl Overhead {
    pub fn new(context: &Context, quality: Quality) -> Result<Self, Error> {
        let texels = quality.shadow_texels();
        Ok(Self {
            shadows: raw::shadow_map(context, texels),
            halos: texture(context, glam::UVec2::splat(texels / COARSER)),
            cast: Shader::new(context, shader::OVERHEAD, source!("shadow.frag"))?,
            splat: Shader::new(context, shader::OVERHEAD, source!("halo.frag"))?,
            area: Vec4::ZERO,
        })
    }

    /// Each batch comes with whether it casts shadows.
    pub fn draw<'a>(
        &mut self,
        batches: impl Iterator<Item = (&'a Batch, bool)> + Clone,
        frame: &Frame,
        tally: &mut Tally,
    ) {
        self.area = area(&frame.view, self.shadows.width());

        self.cast.set("area", self.area).set("sunward", frame.light.direction);
        let depth_only =
            RenderStates { write_mask: WriteMask::DEPTH, cull: Cull::Back, ..Default::default() };
        let target = self.shadows.as_depth_target();
        let casters = batches.clone().filter(|&(_, casts)| casts);
        let Ok(_) = target.clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            for (batch, _) in casters {
                batch.draw(
                    &self.cast,
                    depth_only,
                    target.viewport(),
                    frame,
                    |it| !it.is_flat(),
                    tally,
                );
            }
            Ok(())
        });

        self.splat.set("area", self.area).set("sunward", glam::Vec3::Y);
        let adding = RenderStates {
            write_mask: WriteMask::COLOR,
            depth_test: DepthTest::Always,
            blend: Blend::ADD,
            cull: Cull::None,
        };
        let target = self.halos.as_color_target(None);
        let Ok(_) = target.clear(ClearState::color(0.0, 0.0, 0.0, 0.0)).write::<Infallible>(|| {
            for (batch, _) in batches {
                batch.draw(
                    &self.splat,
                    adding,
                    target.viewport(),
                    frame,
                    |it| it == Shape::Halo,
                    tally,
                );
            }
            Ok(())
        });
    }

    pub fn lend_to(&self, shader: &Shader) {
        shader.set("area", self.area).set("shadows", &self.shadows).set("halos", &self.halos);
    }
}

/// The ground to cover. It grows in steps and moves by whole texels, so that shadows hold still
/// while the camera moves.
fn area(view: &View, texels: u32) -> Vec4 {
    let orbit = view.orbit;
    // A low camera sees much farther than its target.
    let depth =
        orbit.distance * view.spread.max_element() * (1.6 + 1.2 * orbit.pitch.cos().powi(4));
    let wanted = (depth + 60.0) * (1.0 - view.afoot) + ON_FOOT * view.afoot;
    let half = ((wanted.log2() * 4.0).ceil() / 4.0).exp2();
    let texel = 2.0 * half / texels as f32;
    let ahead = -orbit.outwards().xz() * (half - orbit.distance * 0.62).max(half * 0.25);
    let centre = (orbit.target.xz() + ahead)
        .lerp(view.eye.xz() - orbit.outwards().xz() * half * 0.45, view.afoot);
    let grid = Vec2::splat(texel * COARSER as f32);
    ((centre / grid).round() * grid).extend(half).extend(texel)
}

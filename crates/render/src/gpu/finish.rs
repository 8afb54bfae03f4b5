//! From the scene to the screen: antialiasing, bloom, the tilt-shift blur and the grade.
//!
//! The scene is drawn already tone-mapped, in eight bits, with how much each pixel glows in alpha.
//! That needs no float targets, and bright edges resolve smoothly.

use std::convert::Infallible;

use glam::{UVec2, Vec2};
use three_d::{
    ClearState, Context, DepthTest, Interpolation, RenderStates, RenderTarget,
    RenderTargetMultisample, Texture2D, Wrapping, WriteMask, f24,
};

use super::{
    Frame, Tally,
    shader::{self, Shader, source},
};
use crate::Error;

/// Every WebGL2 device offers this many.
const SAMPLES: u32 = 4;

pub struct Finish {
    context: Context,
    targets: Targets,
    soften: Shader,
    spread: Shader,
    grade: Shader,
}

struct Targets {
    pixels: UVec2,
    scene: RenderTargetMultisample<[u8; 4], f24>,
    sharp: Texture2D,
    soft: Texture2D,
    /// Blurred across, and then up as well.
    bloom: [Texture2D; 2],
}

impl Targets {
    fn new(context: &Context, pixels: UVec2) -> Self {
        Self {
            pixels,
            scene: RenderTargetMultisample::new(context, pixels.x, pixels.y, SAMPLES),
            sharp: texture(context, pixels),
            soft: texture(context, pixels / 2),
            bloom: [(); 2].map(|()| texture(context, pixels / 5)),
        }
    }
}

impl Finish {
    pub fn new(context: &Context) -> Result<Self, Error> {
        Ok(Self {
            context: context.clone(),
            targets: Targets::new(context, UVec2::ONE),
            soften: Shader::new(context, shader::SCREEN, source!("soften.frag"))?,
            spread: Shader::new(context, shader::SCREEN, source!("bloom.frag"))?,
            grade: Shader::new(context, shader::SCREEN, source!("grade.frag"))?,
        })
    }

    /// Keeps whatever `draw` draws as the scene.
    pub fn capture(&mut self, pixels: UVec2, draw: impl FnOnce()) {
        if self.targets.pixels != pixels {
            self.targets = Targets::new(&self.context, pixels);
        }
        let Targets { scene, sharp, .. } = &self.targets;
        let Ok(_) = scene.clear(ClearState::default()).write::<Infallible>(|| {
            draw();
            Ok(())
        });
        scene.resolve_color_to(&sharp.as_color_target(None));
    }

    pub fn present(&self, frame: &Frame, tally: &mut Tally) {
        let Targets { pixels, sharp, soft, bloom, .. } = &self.targets;
        let states = RenderStates {
            write_mask: WriteMask::COLOR,
            depth_test: DepthTest::Always,
            ..RenderStates::default()
        };
        let mut pass = |shader: &Shader, output: &Texture2D| {
            let target = output.as_color_target(None);
            let Ok(_) = target.write::<Infallible>(|| {
                shader.fill(states, target.viewport(), tally);
                Ok(())
            });
        };
        // Blurs are a share of the picture, so that they look the same at any density.
        let unit = pixels.as_vec2().recip() * pixels.as_vec2().length() / 1470.0;
        pass(self.soften.set("source", sharp).set("unit", unit), soft);
        if frame.light.lamps > 0.0 {
            let across = self.spread.set("source", soft).set("stride", unit * Vec2::X);
            pass(across.set("onlyGlow", 1.0), &bloom[0]);
            let up = self.spread.set("source", &bloom[0]).set("stride", unit * Vec2::Y);
            pass(up.set("onlyGlow", 0.0), &bloom[1]);
        }

        self.grade.set("sharp", sharp).set("soft", soft).set("bloom", &bloom[1]).set(
            "tiltShift",
            if frame.outlook.stain.is_some() { 0.0 } else { 1.0 - frame.view.afoot },
        );
        let screen = RenderTarget::screen(&self.context, pixels.x, pixels.y);
        let Ok(_) = screen.write::<Infallible>(|| {
            self.grade.fill(states, screen.viewport(), tally);
            Ok(())
        });
    }
}

/// A colour texture to draw into.
pub fn texture(context: &Context, pixels: UVec2) -> Texture2D {
    let (UVec2 { x, y }, linear, clamp) =
        (pixels.max(UVec2::ONE), Interpolation::Linear, Wrapping::ClampToEdge);
    Texture2D::new_empty::<[u8; 4]>(context, x, y, linear, linear, None, clamp, clamp)
}

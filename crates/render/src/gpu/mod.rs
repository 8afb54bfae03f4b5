//! Everything that lives on the graphics card, and the passes of a frame.

mod atlas;
mod batch;
mod downpour;
mod finish;
mod globals;
mod overhead;
mod raw;
mod shader;
mod shelf;
mod stain;

use std::sync::Arc;

use diorama::{Chunk, Detail, Light, Outlook, Shape};
use glam::UVec2;
use three_d::{
    Blend, BlendEquationType, BlendMultiplierType, Context, Cull, DepthTest, RenderStates,
    Viewport, WriteMask,
};
use web_sys::WebGl2RenderingContext;

pub use self::downpour::DROPS;
use self::{
    atlas::Atlas,
    batch::Batch,
    downpour::Downpour,
    finish::Finish,
    overhead::Overhead,
    raw::Uniforms,
    shader::{Shader, source},
    stain::StainMap,
};
use crate::{
    Error, Quality,
    camera::View,
    platform,
    signs::Sign,
    staging::{RINGS, Stage},
    street::Street,
};

/// Everything that idles repeats after this many seconds, so shaders need no larger a time.
const LOOP_SECONDS: f64 = 1200.0;

/// For premultiplied paint over what has been drawn. The scene's alpha is its glow, which the paint
/// covers and does not add to: bloom would smear small letters.
const OVERLAY: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR,
    depth_test: DepthTest::LessOrEqual,
    cull: Cull::None,
    blend: Blend::Enabled {
        source_rgb_multiplier: BlendMultiplierType::One,
        source_alpha_multiplier: BlendMultiplierType::Zero,
        destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
        destination_alpha_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
        rgb_equation: BlendEquationType::Add,
        alpha_equation: BlendEquationType::Add,
    },
};

pub struct Frame<'a> {
    pub stage: Stage,
    pub street: Street,
    /// The parts of boats, aircraft, fireworks and trains, which are drawn with the cars.
    pub toys: Option<Arc<Chunk>>,
    pub signs: Vec<Sign>,
    pub view: View,
    pub light: Light,
    pub outlook: &'a Outlook,
    /// Unix seconds.
    pub now: f64,
    pub idle: f64,
    pub pixels: UVec2,
}

impl Frame<'_> {
    fn clock(&self) -> f32 {
        self.idle.rem_euclid(LOOP_SECONDS) as f32
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub draw_calls: u32,
    pub triangles: u32,
}

pub struct Gpu {
    /// One for each ring.
    rings: Vec<Batch>,
    movers: Batch,
    heat: Batch,
    pub atlas: Atlas,
    globals: Uniforms,
    overhead: Overhead,
    stain: StainMap,
    solid: Shader,
    ground: Shader,
    wash: Shader,
    sky: Shader,
    downpour: Downpour,
    finish: Finish,
    tally: Tally,
}

impl Gpu {
    pub fn new(webgl: &WebGl2RenderingContext, quality: Quality) -> Result<Self, Error> {
        let glow = platform::glow(webgl).ok_or(Error::NoWebGl2)?;
        #[allow(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(glow))?;
        let rings = RINGS.iter().map(|ring| Batch::new(&context, ring.detail));
        let lit = |vertex, fragment: &str| {
            Shader::new(&context, vertex, &[shader::LIT, fragment].concat())
        };
        Ok(Self {
            rings: rings.collect::<Result<_, _>>()?,
            movers: Batch::new(&context, Detail::Middle)?,
            heat: Batch::new(&context, Detail::Distant)?,
            atlas: Atlas::new(webgl, &context)?,
            globals: Uniforms::new(&context)?,
            overhead: Overhead::new(&context, quality)?,
            stain: StainMap::new(&context),
            solid: lit(shader::PART, concat!(source!("windows"), source!("solid.frag")))?,
            ground: lit(shader::PART, source!("ground.frag"))?,
            wash: lit(shader::PART, source!("heat.frag"))?,
            sky: lit(shader::SCREEN, source!("sky.frag"))?,
            downpour: Downpour::new(&context)?,
            finish: Finish::new(&context)?,
            tally: Tally::default(),
        })
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn draw(&mut self, frame: &Frame) {
        let mut tally = Tally::default();
        for (batch, chunks) in self.rings.iter_mut().zip(&frame.stage.chunks) {
            batch.load(chunks, frame.now);
        }
        self.movers
            .load(&[frame.street.movers.as_slice(), frame.toys.as_slice()].concat(), frame.now);
        self.heat.load(frame.street.heat.as_slice(), frame.now);
        self.stain.load(frame.outlook.stain.as_ref());
        self.atlas.load(&frame.signs);
        self.globals.load(&globals::pack(frame));
        let rings = self.rings.iter().zip(RINGS.map(|ring| ring.casts_shadows));
        let batches = [(&self.movers, true)].into_iter().chain(rings);
        self.overhead.draw(batches.clone().chain([(&self.heat, false)]), frame, &mut tally);

        let viewport = Viewport::new_at_origo(frame.pixels.x, frame.pixels.y);
        let opaque = RenderStates { cull: Cull::Back, ..RenderStates::default() };
        let is_solid = |shape: Shape| !shape.is_flat();
        let is_ground = |shape: Shape| shape.is_flat() && shape != Shape::Halo;
        let light = |shader: &Shader| {
            self.overhead.lend_to(shader);
            shader.set("sunward", frame.light.direction).set("stain", &self.stain.texture);
        };
        // Nearest and tallest first, so that the depth test spares what they hide.
        self.finish.capture(frame.pixels, || {
            for (shader, draws) in
                [(&self.solid, is_solid as fn(_) -> _), (&self.ground, is_ground)]
            {
                light(shader);
                for (batch, _) in batches.clone() {
                    batch.draw(shader, opaque, viewport, frame, draws, &mut tally);
                }
            }
            light(&self.sky);
            let behind = RenderStates {
                depth_test: DepthTest::LessOrEqual,
                write_mask: WriteMask::COLOR,
                ..RenderStates::default()
            };
            self.sky.fill(behind, viewport, &mut tally);
            light(&self.wash);
            self.heat.draw(&self.wash, OVERLAY, viewport, frame, is_ground, &mut tally);
            light(&self.atlas.shader);
            self.atlas.draw(viewport, &mut tally);
            self.downpour.draw(frame, viewport, &mut tally);
        });
        self.finish.present(frame, &mut tally);
        self.tally = tally;
    }
}

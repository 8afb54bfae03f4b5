//! The whole of it behind one handle: a canvas, a camera and a frame at a time.

use city::{City, Rect, Standing};
use diorama::{Bounds, Diorama, Light, Ray};
use glam::{UVec2, Vec2, vec2};
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};

use crate::{
    Error, Quality,
    camera::{Orbit, View},
    gpu::{Frame, Gpu},
    input::Input,
    quality::matches_media,
    rig::Rig,
    staging::Stagehand,
};

/// What a frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub city: &'a City,
    /// Unix seconds.
    pub now: f64,
    /// The hour whose light it is in.
    pub hour: f32,
    /// The seconds by which the camera moves on.
    pub dt: f32,
    /// What a building's signs say.
    pub name: &'a dyn Fn(Standing) -> Option<String>,
}

/// A thumb on the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    pub origin: (f32, f32),
    pub knob: (f32, f32),
}

/// The last frame, in figures.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stats {
    /// Over all passes, like `triangles`. Both are 0 while the context is lost.
    pub draw_calls: u32,
    pub triangles: u32,
    /// Chunks in view that are still to be built: 0 once the picture is complete.
    pub pending_chunks: u32,
    /// What the camera looks at, in metres.
    pub target: [f32; 3],
    pub distance: f32,
    pub flying: bool,
    pub walking: bool,
    pub eye: [f32; 3],
    pub signs: u32,
    pub quality: Quality,
}

/// What the camera is to show. It is aimed in the next frame, which knows the city and the canvas.
#[derive(Clone, Copy)]
enum Aim {
    /// The opening view, fitted afresh whenever the canvas changes size.
    Downtown {
        fitted_to: Vec2,
    },
    Lot {
        lot: Rect,
        height: f32,
        flies: bool,
    },
    /// Wherever the visitor or the last flight left it.
    Free,
}

pub struct Viewer {
    canvas: HtmlCanvasElement,
    context: WebGl2RenderingContext,
    /// None while the context is lost.
    gpu: Option<Gpu>,
    quality: Quality,
    input: Input,
    rig: Rig,
    aim: Aim,
    stagehand: Stagehand,
    /// Of the canvas, in CSS pixels.
    size: Vec2,
    pending_chunks: u32,
}

impl Viewer {
    /// Opens at the quality that suits the device. The page's CSS must set the canvas's size.
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, Error> {
        Self::with_quality(canvas, None)
    }

    pub fn with_quality(
        canvas: HtmlCanvasElement,
        quality: Option<Quality>,
    ) -> Result<Self, Error> {
        // The scene has its own multisampled target, and the canvas only receives the result.
        let attributes = WebGlContextAttributes::new();
        attributes.set_antialias(false);
        attributes.set_depth(false);
        let context = canvas.get_context_with_context_options("webgl2", &attributes);
        let context = context.ok().flatten().and_then(|context| context.dyn_into().ok());
        let context = context.ok_or(Error::NoWebGl2)?;
        let quality = quality.unwrap_or_else(|| Quality::suited_to(&context));
        Ok(Self {
            gpu: Some(Gpu::new(&context, quality)?),
            input: Input::listen(&canvas),
            canvas,
            context,
            quality,
            rig: Rig::default(),
            aim: Aim::Downtown { fitted_to: Vec2::ZERO },
            stagehand: Stagehand::new(quality),
            size: Vec2::ONE,
            pending_chunks: 0,
        })
    }

    /// Moves the camera on by `dt` seconds, and draws `city` as it is at `now`, in Unix seconds,
    /// in the light of `hour`.
    pub fn draw(&mut self, diorama: &mut Diorama, Scene { city, now, hour, dt, .. }: Scene) {
        let size = vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        if size.min_element() < 1.0 {
            return;
        }
        self.size = size;
        self.steer(city, dt.max(0.0));
        self.recover();
        let (view, pixels) = (self.view(), self.fit_canvas());
        let Some(gpu) = &mut self.gpu else { return };
        let stage = self.stagehand.stage(diorama, city, &view, now);
        self.pending_chunks = stage.pending;
        gpu.draw(&Frame { stage, view, light: Light::at(hour), now, pixels });
    }

    /// Flies to a clear view of a building. Any input ends the flight, and a visitor who prefers
    /// reduced motion is spared it.
    pub fn fly_to(&mut self, lot: Rect, height: f32) {
        let flies = !matches_media("(prefers-reduced-motion: reduce)");
        self.aim = Aim::Lot { lot, height, flies };
    }

    /// Cuts to the view in which [`Self::fly_to`] would end.
    pub fn jump_to(&mut self, lot: Rect, height: f32) {
        self.aim = Aim::Lot { lot, height, flies: false };
    }

    /// Where the point `height` above the middle of `lot` was drawn, in CSS pixels.
    pub fn project(&self, lot: Rect, height: f32) -> Option<(f32, f32)> {
        self.view().project(Bounds::of(lot, height).centre().with_y(height)).map(Into::into)
    }

    /// The ray under the last click or tap that was no drag.
    pub fn take_click(&mut self) -> Option<Ray> {
        self.input.notes().gestures.take_click().map(|pixel| self.view().ray(pixel))
    }

    pub fn stats(&self) -> Stats {
        let (orbit, tally) = (self.rig.orbit(), self.gpu.as_ref().map(Gpu::tally));
        Stats {
            draw_calls: tally.map_or(0, |tally| tally.draw_calls),
            triangles: tally.map_or(0, |tally| tally.triangles),
            pending_chunks: self.pending_chunks,
            target: orbit.target.into(),
            distance: orbit.distance,
            flying: self.rig.is_flying(),
            walking: false,
            eye: self.view().eye.into(),
            signs: 0,
            quality: self.quality,
        }
    }

    pub fn land(&mut self) {}

    pub fn set_walking(&mut self, _walking: bool) {}

    pub fn is_walking(&self) -> bool {
        false
    }

    pub fn sticks(&self) -> [Option<Stick>; 2] {
        [None; 2]
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if quality != self.quality {
            (self.quality, self.stagehand, self.gpu) = (quality, Stagehand::new(quality), None);
        }
    }

    fn view(&self) -> View {
        View::new(self.rig.orbit(), self.size)
    }

    fn steer(&mut self, city: &City, dt: f32) {
        let size = self.size;
        if let Some(nudge) = self.input.notes().gestures.take_nudge(dt.min(0.25)) {
            self.rig.nudge(nudge, size, Orbit::farthest(Bounds::of(city.bounds(), 0.0)));
            if let Aim::Downtown { .. } = self.aim {
                self.aim = Aim::Free;
            }
        }
        match self.aim {
            Aim::Downtown { fitted_to } if fitted_to != size && city.census().buildings > 0 => {
                self.rig.jump(match diorama::skyline(city) {
                    Some(towers) => Orbit::skyline(&towers, size),
                    None => Orbit::opening(&diorama::downtown(city), size),
                });
                self.aim = Aim::Downtown { fitted_to: size };
            }
            Aim::Lot { lot, height, flies } => {
                let direction = diorama::vantage(city, lot, height);
                let goal = Orbit::portrait(Bounds::of(lot, height), direction, size);
                if flies {
                    self.rig.fly(goal);
                } else {
                    self.rig.jump(goal);
                }
                self.aim = Aim::Free;
            }
            Aim::Downtown { .. } | Aim::Free => {}
        }
        self.rig.advance(dt);
    }

    /// Lets go of a lost context's objects, and makes them anew once the browser has restored it.
    fn recover(&mut self) {
        let is_lost = self.context.is_context_lost();
        if std::mem::take(&mut self.input.notes().context_was_lost) || is_lost {
            self.gpu = None;
        }
        if self.gpu.is_none() && !is_lost {
            self.gpu = Gpu::new(&self.context, self.quality).ok();
        }
    }

    /// Gives the canvas as many pixels as the screen has and the tier allows.
    fn fit_canvas(&self) -> UVec2 {
        let density = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio()) as f32;
        let affordable = (self.quality.pixels() / self.size.element_product()).sqrt();
        let pixels = (self.size * density.min(2.0).min(affordable)).ceil().as_uvec2();
        if pixels != UVec2::new(self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(pixels.x);
            self.canvas.set_height(pixels.y);
        }
        pixels
    }
}

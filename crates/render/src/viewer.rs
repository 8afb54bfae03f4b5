//! The whole of it behind one handle: a canvas, a camera and a frame at a time.

use city::{City, Event, Rect, Standing, news::Milestone};
use diorama::{
    Bounds, Diorama, Outlook, Ray,
    life::{Life, Toy},
    traffic::{Mover, Traffic},
};
use glam::{UVec2, Vec2, vec2};
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};

use crate::{
    Bearings, Error, Quality, Stance, Stick, Survey,
    allowance::{self, Allowance},
    camera::View,
    director::{Aim, Cues, Director},
    gpu::{Frame, Gpu},
    input::Input,
    pageant::Pageant,
    prefers_calm,
    signs::{Painter, Signwriter},
    staging::Stagehand,
    steps::Steps,
    street::{Headcount, Street},
};

/// What a frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub city: &'a City,
    /// What its traffic follows, if it has any. It may run on beyond `now`, and must agree with the
    /// last frame's as far as both go.
    pub log: Option<&'a [Event]>,
    pub outlook: &'a Outlook,
    /// Unix seconds.
    pub now: f64,
    /// The time by which smoke drifts and trees sway. It is `now`, unless that is racing.
    pub idle: f64,
    /// The hour whose light it is in.
    pub hour: f32,
    /// The seconds by which the camera moves on.
    pub dt: f32,
    /// What a building's signs say.
    pub name: &'a dyn Fn(Standing) -> Option<String>,
    /// What the blimp's banner says. With none there is no blimp.
    pub city_name: Option<&'a str>,
    /// Each has its fireworks.
    pub milestones: &'a [Milestone],
}

/// The last frame, in figures.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stats {
    /// Over all passes, like `triangles`. Both are 0 while the context is lost.
    pub draw_calls: u32,
    pub triangles: u32,
    /// Chunks to be built, signs to be painted, and 1 for traffic to be planned: 0 once the picture is complete.
    pub pending_chunks: u32,
    /// What the camera looks at, in metres.
    pub target: [f32; 3],
    pub distance: f32,
    pub flying: bool,
    pub walking: bool,
    pub eye: [f32; 3],
    #[serde(flatten)]
    pub out: Headcount,
    /// None while it is being worked out.
    pub traffic_index: Option<u32>,
    /// The faces of buildings' signs that have their words on.
    pub signs: u32,
    pub quality: Quality,
}

/// A frame's allowance is reckoned as if it were this many milliseconds long while there is no
/// picture yet to keep smooth.
const OPENING_FRAME: f64 = 240.0;
/// And this long when the page has already spent part of it on changing the city.
const CUT_FRAME: f64 = 110.0;
const ABSENCE: f64 = 5000.0;

pub struct Viewer {
    canvas: HtmlCanvasElement,
    context: WebGl2RenderingContext,
    /// None while the context is lost.
    gpu: Option<Gpu>,
    quality: Quality,
    input: Input,
    director: Director,
    painter: Option<Painter>,
    signwriter: Signwriter,
    stagehand: Stagehand,
    traffic: Traffic,
    life: Life,
    toys: Vec<Toy>,
    out: Headcount,
    traffic_index: Option<u32>,
    /// Of the canvas, in CSS pixels.
    size: Vec2,
    pending_chunks: u32,
    signs: u32,
    /// When the last frame began, by the page's clock; none until a picture has been complete.
    drawn_at: Option<f64>,
    is_cut: bool,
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
            painter: canvas.owner_document().and_then(Painter::new),
            canvas,
            context,
            quality,
            director: Director::default(),
            signwriter: Signwriter::default(),
            stagehand: Stagehand::new(quality),
            traffic: Traffic::default(),
            life: Life::default(),
            toys: Vec::new(),
            out: Headcount::default(),
            traffic_index: None,
            size: Vec2::ONE,
            pending_chunks: 0,
            signs: 0,
            drawn_at: None,
            is_cut: false,
        })
    }

    /// Moves the camera on, and draws the scene.
    pub fn draw(&mut self, diorama: &mut Diorama, scene: Scene) {
        let size = vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        if size.min_element() < 1.0 {
            return;
        }
        self.size = size;
        let (started, dt) = (allowance::clock(), scene.dt.max(0.0));
        // After a spell in a hidden tab, as much may be waiting to be built as at the opening.
        self.drawn_at.take_if(|last| started - *last > ABSENCE);
        let hurried = if std::mem::take(&mut self.is_cut) { CUT_FRAME } else { OPENING_FRAME };
        let length = self.drawn_at.map_or(hurried, |last| started - last);
        let allowance = Allowance::share_of(length.max(f64::from(dt) * 1e3));
        self.steer(scene.city, dt);
        self.recover();
        let (view, pixels) = (self.view(), self.fit_canvas());
        let Some(gpu) = &mut self.gpu else { return };
        let stage =
            self.stagehand.stage(diorama, scene.city, &view, scene.now, &|| allowance.remains());
        let is_planned =
            scene.log.map(|log| self.traffic.catch_up(log, scene.now, &|| allowance.remains()));
        let street = scene.log.map(|_| Street::seen(&mut self.traffic, &view, scene));
        let (street, pending) =
            (street.unwrap_or_default(), stage.pending + u32::from(is_planned == Some(false)));
        self.traffic_index = self.traffic.index().filter(|_| is_planned == Some(true));
        let Pageant { toys, parts, banner } = Pageant::seen(&mut self.life, &view, scene);

        let mut signs = Vec::new();
        if let Some(painter) = &mut self.painter {
            if painter.font_arrived() {
                self.signwriter = Signwriter::default();
            }
            let mut is_first = true;
            signs = self.signwriter.write(&stage, banner.as_ref(), &view, scene, |slot, design| {
                let paints = std::mem::take(&mut is_first) || allowance.remains();
                if paints {
                    gpu.atlas.fill(slot, painter.paint(design));
                }
                paints
            });
        }
        (self.out, self.toys) = (street.out, toys);
        self.pending_chunks = pending + self.signwriter.pending;
        self.signs = (signs.len() as u32).saturating_sub(banner.is_some().into());
        self.drawn_at = (self.drawn_at.is_some() || pending == 0).then_some(started);
        gpu.draw(&Frame {
            stage,
            street,
            toys: parts,
            signs,
            view,
            light: scene.outlook.light(scene.hour),
            outlook: scene.outlook,
            now: scene.now,
            idle: scene.idle,
            pixels,
        });
    }

    /// Starts the landing flight at the next draw. Any input ends it, and a visitor who prefers
    /// reduced motion is spared it.
    pub fn land(&mut self) {
        self.aim(Aim::Landing);
    }

    /// Flies to a clear view of a building, on the same terms.
    pub fn fly_to(&mut self, lot: Rect, height: f32) {
        self.aim(Aim::Lot { lot, height, flies: true });
    }

    /// Cuts to the view in which [`Self::fly_to`] would end.
    pub fn jump_to(&mut self, lot: Rect, height: f32) {
        self.aim(Aim::Lot { lot, height, flies: false });
        self.hurry();
    }

    /// Flies to a view of the roads in some cells.
    pub fn fly_to_road(&mut self, cells: Rect) {
        self.aim(Aim::Roads { cells, flies: true });
    }

    pub fn jump_to_road(&mut self, cells: Rect) {
        self.aim(Aim::Roads { cells, flies: false });
        self.hurry();
    }

    /// Flies over to a point, in metres east and south, keeping its heading and its height.
    pub fn fly_to_point(&mut self, point: [f32; 2]) {
        self.aim(Aim::Point(point.into()));
    }

    /// Cuts to what [`Self::stance`] once gave, on foot if the visitor is walking.
    pub fn take_stance(&mut self, stance: Stance) {
        self.director.aim = Aim::Stance(stance);
        self.hurry();
    }

    pub fn stance(&self) -> Stance {
        Stance(self.director.shot().orbit)
    }

    pub fn bearings(&self) -> Bearings {
        Bearings::of(&self.view())
    }

    /// Cuts to a view of the whole of some ground.
    pub fn survey(&mut self, survey: Survey) {
        self.aim(Aim::Survey(survey));
    }

    /// Whether it is still in that view, which lasts until the visitor takes the camera.
    pub fn is_surveying(&self) -> bool {
        matches!(self.director.aim, Aim::Survey(_))
    }

    /// For a canvas in a page that scrolls. The wheel and upright swipes are left to the page,
    /// nobody walks, and the camera sways until the visitor takes it.
    pub fn embed(&mut self) {
        self.input.embed();
        self.director.sway = Some(0.0);
    }

    /// After a cut in place or time, puts filling the picture before keeping it smooth.
    pub fn hurry(&mut self) {
        self.drawn_at = None;
    }

    /// Hurries, but keeps the next frame short, since another cut may follow at once.
    pub fn cut(&mut self) {
        self.hurry();
        self.is_cut = true;
        self.stagehand.mend();
    }

    /// Every car and citizen that is out at `now`, which is the time of the last frame.
    pub fn movers(&self, now: f64) -> impl Iterator<Item = Mover> {
        self.traffic.movers(now)
    }

    /// The boats, aircraft, fireworks and trains that the last frame drew.
    pub fn toys(&self) -> &[Toy] {
        &self.toys
    }

    /// Goes down to the nearest pavement, or back up. Only during a click or a key press will the
    /// browser grant the pointer lock.
    pub fn set_walking(&mut self, walking: bool) {
        if walking {
            // Before the notes are borrowed, since focus is announced to listeners at once.
            _ = self.canvas.focus();
        }
        self.input.notes().set_walking(walking, &self.canvas);
    }

    /// The visitor can change it too: with F, with Escape, or by losing the pointer lock.
    pub fn is_walking(&self) -> bool {
        self.input.notes().steps.is_some()
    }

    /// The stick that moves and the stick that looks, while a walker's thumbs are on them.
    pub fn sticks(&self) -> [Option<Stick>; 2] {
        self.input.notes().steps.as_ref().map_or([None; 2], Steps::sticks)
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if quality != self.quality {
            (self.quality, self.stagehand, self.gpu) = (quality, Stagehand::new(quality), None);
        }
    }

    /// Where the point `height` above the middle of `lot` was drawn, in CSS pixels.
    pub fn project(&self, lot: Rect, height: f32) -> Option<(f32, f32)> {
        self.view().project(Bounds::of(lot, height).centre().with_y(height)).map(Into::into)
    }

    /// What the camera looks at, or will once it has arrived, in metres.
    pub fn subject(&self) -> [f32; 3] {
        self.director.subject().into()
    }

    /// The ray under the last click or tap that was no drag.
    pub fn take_click(&mut self) -> Option<Ray> {
        self.input.notes().gestures.take_click().map(|pixel| self.view().ray(pixel))
    }

    pub fn stats(&self) -> Stats {
        let (orbit, tally) = (self.director.shot().orbit, self.gpu.as_ref().map(Gpu::tally));
        Stats {
            draw_calls: tally.map_or(0, |tally| tally.draw_calls),
            triangles: tally.map_or(0, |tally| tally.triangles),
            pending_chunks: self.pending_chunks,
            target: orbit.target.into(),
            distance: orbit.distance,
            flying: self.director.is_flying(),
            walking: self.is_walking(),
            eye: orbit.eye().into(),
            out: self.out,
            traffic_index: self.traffic_index,
            signs: self.signs,
            quality: self.quality,
        }
    }

    fn view(&self) -> View {
        View::new(self.director.shot(), self.size)
    }

    fn aim(&mut self, aim: Aim) {
        self.set_walking(false);
        self.director.aim = aim;
    }

    fn steer(&mut self, city: &City, dt: f32) {
        let mut notes = self.input.notes();
        let typed = std::mem::take(&mut notes.typed) && self.director.is_landing();
        let cues = Cues {
            nudge: notes.gestures.take_nudge(dt.min(0.25)).or(typed.then(Default::default)),
            step: notes.steps.as_mut().map(|steps| steps.take(dt.min(0.25))),
            calm: prefers_calm(),
        };
        self.director.advance(city, self.size, cues, dt);
    }

    /// Lets go of a lost context's objects, and makes them anew once the browser has restored it.
    fn recover(&mut self) {
        let is_lost = self.context.is_context_lost();
        if std::mem::take(&mut self.input.notes().context_was_lost) || is_lost {
            self.gpu = None;
        }
        if self.gpu.is_none() && !is_lost {
            self.gpu = Gpu::new(&self.context, self.quality).ok();
            self.signwriter = Signwriter::default();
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

//! Paints one slot at a time on a 2D canvas, which can shape any script that the device can.

use std::f64::consts::FRAC_PI_2;

use diorama::{Colour, Layout};
use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, CanvasWindingRule, Document, HtmlCanvasElement, Path2d,
    js_sys::{Object, Reflect},
};

use super::{Design, SLOT, Texels};

/// The weight that the placards have fetched already.
const FONT: &str = "600 100px \"Bricolage Grotesque\", system-ui, sans-serif";
const EM: f32 = 100.0;

pub struct Painter {
    document: Document,
    pen: CanvasRenderingContext2d,
    has_font: bool,
}

impl Painter {
    pub fn new(document: Document) -> Option<Self> {
        let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
        canvas.set_width(SLOT.x);
        canvas.set_height(SLOT.y);
        // This keeps the canvas off the GPU, where reading it back would wait for the frame before.
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
        let pen = canvas.get_context_with_context_options("2d", &options).ok()??;
        let pen: CanvasRenderingContext2d = pen.dyn_into().ok()?;
        pen.set_font(FONT);
        pen.set_text_align("center");
        // Using the font is what makes the browser fetch it.
        pen.measure_text("A").ok()?;
        Some(Self { document, pen, has_font: false })
    }

    /// True once, when the font has loaded and whatever was painted without it is out of date.
    pub fn font_arrived(&mut self) -> bool {
        let arrived = !self.has_font && self.document.fonts().check(FONT).unwrap_or(false);
        self.has_font |= arrived;
        arrived
    }

    pub fn paint(&self, design: &Design) -> Texels {
        self.pen.clear_rect(0.0, 0.0, SLOT.x.into(), SLOT.y.into());
        self.pen.save();
        // These calls throw only for a malformed path, which leaves the sign blank.
        _ = self.letter(design);
        self.pen.restore();
        let pixels = self.pen.get_image_data(0.0, 0.0, SLOT.x.into(), SLOT.y.into());
        Texels::of(SLOT, pixels.map(|it| it.data().0).unwrap_or_default())
    }

    fn letter(&self, design: &Design) -> Result<(), JsValue> {
        let (pen, face, is_tall) = (&self.pen, vec2(design.width.into(), 100.0), design.is_tall());
        // From here on the origin is the middle of the face, and its height is 100.
        let [x, y] = SLOT.as_dvec2().to_array();
        let [w, h] = face.as_dvec2().to_array();
        if is_tall {
            pen.set_transform(0.0, y / w, x / h, 0.0, x / 2.0, y / 2.0)?;
        } else {
            pen.set_transform(x / w, 0.0, 0.0, y / h, x / 2.0, y / 2.0)?;
        }
        let Colour([r, g, b]) = design.ink;
        pen.set_fill_style_str(&format!("rgb({r},{g},{b})"));

        let measure = |line: &str| pen.measure_text(line).map_or(0.0, |it| it.width() as f32 / EM);
        let Layout { icon: (corner, side), middle, setting } =
            Layout::of(&design.name, face, design.icon.is_some(), &measure);
        if let Some(icon) = design.icon {
            let path = Path2d::new_with_path_string(diorama::outline(icon))?;
            pen.save();
            self.place(corner, side / 24.0)?;
            pen.fill_with_path_2d_and_winding(&path, CanvasWindingRule::Evenodd);
            pen.restore();
        }
        self.place(middle, setting.size / EM)?;
        pen.rotate(if setting.is_sideways { FRAC_PI_2 } else { 0.0 })?;
        for (line, down) in setting.baselines() {
            // Isolated, so that each line takes its direction from its own first letter.
            pen.fill_text(&format!("\u{2068}{line}\u{2069}"), 0.0, (down * EM).into())?;
        }
        Ok(())
    }

    fn place(&self, at: Vec2, scale: f32) -> Result<(), JsValue> {
        self.pen.transform(scale.into(), 0.0, 0.0, scale.into(), at.x.into(), at.y.into())
    }
}

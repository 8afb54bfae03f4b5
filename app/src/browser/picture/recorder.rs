//! Saving the timelapse as a video.
//!
//! Each frame is copied to a canvas of its own. That one carries a caption, keeps its size if the
//! window does not, and has the even sides that H.264 needs.

use leptos::{ev::Custom, leptos_dom::helpers::WindowListenerHandle, prelude::*};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    BlobEvent, CanvasRenderingContext2d, Event, HtmlCanvasElement, MediaRecorder,
    MediaRecorderOptions,
};

use super::photo;
use crate::hud::{Moment, counted};

/// With their files' extensions. More places take the first.
const FORMATS: [(&str, &str); 3] =
    [("video/mp4;codecs=avc1", "mp4"), ("video/webm", "webm"), ("video/mp4", "mp4")];
const MOST_PIXELS: f64 = 1920.0 * 1080.0;
const FRAMES_A_SECOND: f64 = 30.0;
const BITS_A_PIXEL: f64 = 0.5;
const MOST_BITS_A_SECOND: f64 = 14e6;

/// Dropping it throws the video away.
pub struct Recorder {
    recorder: MediaRecorder,
    extension: &'static str,
    pen: CanvasRenderingContext2d,
    size: (f64, f64),
    /// From the first frame on, it pauses while the tab is hidden and draws nothing.
    watch: Option<WindowListenerHandle>,
}

impl Recorder {
    pub fn of(picture: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let is_offered = js_sys::Reflect::get(&window(), &"MediaRecorder".into())?.is_function();
        let format = FORMATS.iter().find(|it| is_offered && MediaRecorder::is_type_supported(it.0));
        let &(mime_type, extension) = format.ok_or(JsValue::NULL)?;
        let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(1.0);
        let [width, height] = [width, height].map(|side| (side * scale / 2.0).floor() * 2.0);
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let pen = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        let options = MediaRecorderOptions::new();
        options.set_mime_type(mime_type);
        let bits = width * height * FRAMES_A_SECOND * BITS_A_PIXEL;
        options.set_video_bits_per_second(bits.min(MOST_BITS_A_SECOND) as u32);
        let stream = canvas.capture_stream_with_frame_request_rate(FRAMES_A_SECOND)?;
        let recorder =
            MediaRecorder::new_with_media_stream_and_media_recorder_options(&stream, &options)?;
        Ok(Self { recorder, extension, pen, size: (width, height), watch: None })
    }

    /// It must follow a draw in the same task, after which WebGL may clear the canvas.
    pub fn shoot(&mut self, picture: &HtmlCanvasElement, moment: &Moment) -> Result<(), JsValue> {
        let (width, height) = self.size;
        self.pen
            .draw_image_with_html_canvas_element_and_dw_and_dh(picture, 0., 0., width, height)?;
        self.caption(moment)?;
        if self.watch.is_none() {
            self.recorder.start()?;
            let recorder = self.recorder.clone();
            let follow =
                move |_| _ = if document().hidden() { recorder.pause() } else { recorder.resume() };
            self.watch =
                Some(window_event_listener(Custom::<Event>::new("visibilitychange"), follow));
        }
        Ok(())
    }

    fn caption(&self, moment: &Moment) -> Result<(), JsValue> {
        let (pen, (width, height)) = (&self.pen, self.size);
        let em = (width.min(height) / 26.0).min(width / 30.0).round();
        let (top, baseline) = (height - 2.0 * em, height - 0.66 * em);
        pen.set_fill_style_str("rgb(42 38 32 / 88%)");
        pen.fill_rect(0.0, top, width, 2.0 * em);
        let day = moment.date.split(',').next().unwrap_or_default();
        let figures = format!("{} · {day}", counted(moment.census.buildings, "building"));
        pen.set_fill_style_str("#fcf9f2");
        for (text, font, side, x) in [
            ("NEMOCITY", format!("800 {em}px Wordmark"), "left", em),
            (&figures, format!("{}px 'Spline Sans Mono'", (em * 0.85) as u32), "right", width - em),
        ] {
            pen.set_font(&font);
            pen.set_text_align(side);
            pen.fill_text(text, x, baseline)?;
        }
        Ok(())
    }

    /// The whole video comes in one piece, once it has stopped.
    pub fn save(self) {
        let name = format!("nemocity-timelapse.{}", self.extension);
        let encoded = Closure::once_into_js(move |video: BlobEvent| {
            _ = video.data().and_then(|video| photo::download(&video, &name));
        });
        self.recorder.set_ondataavailable(Some(encoded.unchecked_ref()));
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.recorder.stop();
        self.watch.take().into_iter().for_each(WindowListenerHandle::remove);
    }
}

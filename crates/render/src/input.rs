//! The canvas's event listeners. They only take notes, which the next frame reads.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    AddEventListenerOptions, Event, HtmlCanvasElement, KeyboardEvent, PointerEvent, WheelEvent,
};

use crate::gesture::Gestures;

#[derive(Default)]
pub struct Notes {
    pub gestures: Gestures,
    /// Stays set until it is read, since a hidden tab may lose and regain its context unseen.
    pub context_was_lost: bool,
}

type Listener = Closure<dyn Fn(Event)>;

/// Listens until it is dropped.
pub struct Input {
    canvas: HtmlCanvasElement,
    notes: Rc<RefCell<Notes>>,
    listeners: Vec<(&'static str, Listener)>,
}

impl Input {
    pub fn listen(canvas: &HtmlCanvasElement) -> Self {
        // Else a finger scrolls the page. If the style is refused, that is all that goes wrong.
        _ = canvas.style().set_property("touch-action", "none");
        canvas.set_tab_index(0);
        let mut input =
            Self { canvas: canvas.clone(), notes: Rc::default(), listeners: Vec::new() };
        input.pointers();
        input.keys();
        input.on("webglcontextlost", |notes, event: &Event| {
            // This asks the browser to restore it.
            event.prevent_default();
            notes.context_was_lost = true;
        });
        input
    }

    pub fn notes(&self) -> RefMut<'_, Notes> {
        self.notes.borrow_mut()
    }

    fn pointers(&mut self) {
        let canvas = self.canvas.clone();
        self.on("pointerdown", move |notes, event: &PointerEvent| {
            // Without capture, a drag would end at the edge of the canvas.
            _ = canvas.set_pointer_capture(event.pointer_id());
            notes.gestures.press(event.pointer_id(), position(event), event.button() == 0);
        });
        self.on("pointermove", |notes, event: &PointerEvent| {
            let pans = event.buttons() > 1 || event.shift_key();
            notes.gestures.drag(event.pointer_id(), position(event), pans);
        });
        self.on("pointerup", |notes, it: &PointerEvent| notes.gestures.release(it.pointer_id()));
        self.on("pointercancel", |notes, it: &PointerEvent| notes.gestures.cancel(it.pointer_id()));
        self.on("contextmenu", |_, event: &Event| event.prevent_default());
        self.on("wheel", |notes, event: &WheelEvent| {
            event.prevent_default();
            let scale = match event.delta_mode() {
                // A pinch on a trackpad arrives as a small scroll with Control held.
                WheelEvent::DOM_DELTA_PIXEL if event.ctrl_key() => 6.0,
                WheelEvent::DOM_DELTA_PIXEL => 1.0,
                _ => 33.0,
            };
            notes.gestures.scroll(event.delta_y() as f32 * scale);
        });
    }

    fn keys(&mut self) {
        self.on("keydown", |notes, event: &KeyboardEvent| {
            let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
            if !is_shortcut && notes.gestures.key_down(&event.code()) {
                event.prevent_default();
            }
        });
        self.on("keyup", |notes, event: &KeyboardEvent| notes.gestures.key_up(&event.code()));
        self.on("blur", |notes, _: &Event| notes.gestures.blur());
    }

    fn on<E: JsCast>(&mut self, name: &'static str, handle: impl Fn(&mut Notes, &E) + 'static) {
        let notes = self.notes.clone();
        let listener = Listener::new(move |event: Event| {
            if let Some(event) = event.dyn_ref() {
                handle(&mut notes.borrow_mut(), event);
            }
        });
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        // Adding and removing a listener throw only for arguments of the wrong type.
        _ = self.canvas.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.as_ref().unchecked_ref(),
            &options,
        );
        self.listeners.push((name, listener));
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        for (name, listener) in &self.listeners {
            let listener = listener.as_ref().unchecked_ref();
            _ = self.canvas.remove_event_listener_with_callback(name, listener);
        }
    }
}

fn position(event: &PointerEvent) -> Vec2 {
    vec2(event.offset_x() as f32, event.offset_y() as f32)
}

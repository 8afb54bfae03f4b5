//! The canvas's event listeners. They only take notes, which the next frame reads.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    AddEventListenerOptions, Event, EventTarget, HtmlCanvasElement, KeyboardEvent, PointerEvent,
    WheelEvent,
};

use crate::{gesture::Gestures, lock, steps::Steps};

#[derive(Default)]
pub struct Notes {
    pub gestures: Gestures,
    /// Present while the visitor wants to be on foot.
    pub steps: Option<Steps>,
    /// Set by a key pressed anywhere in the page, until it is read.
    pub typed: bool,
    /// Whether the canvas is in a page that scrolls.
    is_embedded: bool,
    /// Stays set until it is read, since a hidden tab may lose and regain its context unseen.
    pub context_was_lost: bool,
}

impl Notes {
    pub fn set_walking(&mut self, walking: bool, canvas: &HtmlCanvasElement) {
        if walking == self.steps.is_some() || self.is_embedded {
            return;
        }
        self.steps = walking.then(Steps::default);
        if walking { lock::request(canvas) } else { lock::release(canvas) }
    }
}

type Listener = Closure<dyn Fn(Event)>;

/// Listens until it is dropped.
pub struct Input {
    canvas: HtmlCanvasElement,
    notes: Rc<RefCell<Notes>>,
    listeners: Vec<(EventTarget, &'static str, Listener)>,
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
        input.page();
        input.on("webglcontextlost", |notes, event: &Event| {
            // This asks the browser to restore it.
            event.prevent_default();
            notes.context_was_lost = true;
        });
        input
    }

    pub fn embed(&self) {
        _ = self.canvas.style().set_property("touch-action", "pan-y pinch-zoom");
        self.notes().is_embedded = true;
    }

    pub fn notes(&self) -> RefMut<'_, Notes> {
        self.notes.borrow_mut()
    }

    fn pointers(&mut self) {
        let canvas = self.canvas.clone();
        self.on("pointerdown", move |notes, event: &PointerEvent| {
            // Without capture, a drag would end at the edge of the canvas.
            _ = canvas.set_pointer_capture(event.pointer_id());
            let (id, at) = (event.pointer_id(), position(event));
            notes.gestures.press(id, at, event.button() == 0 && !lock::is_held(&canvas));
            if let Some(steps) = notes.steps.as_mut().filter(|_| event.pointer_type() == "touch") {
                steps.touch(id, at, canvas.client_width() as f32);
            }
        });
        let canvas = self.canvas.clone();
        self.on("pointermove", move |notes, event: &PointerEvent| {
            match &mut notes.steps {
                Some(steps) if event.pointer_type() == "touch" => {
                    steps.slide(event.pointer_id(), position(event));
                }
                Some(steps) if event.buttons() > 0 || lock::is_held(&canvas) => {
                    steps.look(vec2(event.movement_x() as f32, event.movement_y() as f32));
                }
                _ => {}
            }
            let pans = event.buttons() > 1 || event.shift_key();
            notes.gestures.drag(event.pointer_id(), position(event), pans);
        });
        self.on("pointerup", |notes, it: &PointerEvent| notes.gestures.release(it.pointer_id()));
        self.on("pointercancel", |notes, it: &PointerEvent| notes.gestures.cancel(it.pointer_id()));
        for name in ["pointerup", "pointercancel"] {
            self.on(name, |notes, it: &PointerEvent| {
                notes.steps.iter_mut().for_each(|steps| steps.lift(it.pointer_id()));
            });
        }
        self.on("contextmenu", |_, event: &Event| event.prevent_default());
        self.on("wheel", |notes, event: &WheelEvent| {
            if notes.is_embedded && !event.ctrl_key() {
                return;
            }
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
        let canvas = self.canvas.clone();
        self.on("keydown", move |notes, event: &KeyboardEvent| {
            if event.ctrl_key() || event.meta_key() || event.alt_key() {
                return;
            }
            let code = event.code();
            if code == "KeyF" && !event.repeat() {
                notes.set_walking(notes.steps.is_none(), &canvas);
            }
            let is_bound = match &mut notes.steps {
                Some(steps) => steps.key_down(&code),
                None => notes.gestures.key_down(&code),
            };
            if is_bound {
                event.prevent_default();
            }
        });
        self.on("keyup", |notes, event: &KeyboardEvent| {
            notes.gestures.key_up(&event.code());
            notes.steps.iter_mut().for_each(|steps| steps.key_up(&event.code()));
        });
        self.on("blur", |notes, _: &Event| {
            notes.gestures.blur();
            notes.steps.iter_mut().for_each(|steps| *steps = Steps::default());
        });
    }

    /// What counts wherever the focus is.
    fn page(&mut self) {
        let Some(page) = self.canvas.owner_document() else { return };
        let canvas = self.canvas.clone();
        self.on_target(page.clone().into(), "keydown", move |notes, event: &KeyboardEvent| {
            notes.typed = true;
            if event.key() == "Escape" {
                notes.set_walking(false, &canvas);
            }
        });
        let canvas = self.canvas.clone();
        self.on_target(page.into(), "pointerlockchange", move |notes, _: &Event| {
            if !lock::is_held(&canvas) {
                notes.steps = None;
            } else if notes.steps.is_none() {
                // It was granted after the walk had ended.
                lock::release(&canvas);
            }
        });
    }

    fn on<E: JsCast>(&mut self, name: &'static str, handle: impl Fn(&mut Notes, &E) + 'static) {
        self.on_target(self.canvas.clone().into(), name, handle);
    }

    fn on_target<E: JsCast>(
        &mut self,
        target: EventTarget,
        name: &'static str,
        handle: impl Fn(&mut Notes, &E) + 'static,
    ) {
        let notes = self.notes.clone();
        let listener = Listener::new(move |event: Event| {
            if let Some(event) = event.dyn_ref() {
                handle(&mut notes.borrow_mut(), event);
            }
        });
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        // Adding and removing a listener throw only for arguments of the wrong type.
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.as_ref().unchecked_ref(),
            &options,
        );
        self.listeners.push((target, name, listener));
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        for (target, name, listener) in &self.listeners {
            let listener = listener.as_ref().unchecked_ref();
            _ = target.remove_event_listener_with_callback(name, listener);
        }
    }
}

fn position(event: &PointerEvent) -> Vec2 {
    vec2(event.offset_x() as f32, event.offset_y() as f32)
}

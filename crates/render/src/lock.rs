//! Pointer lock, which a browser may refuse or lack.

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    HtmlCanvasElement,
    js_sys::{Function, Promise, Reflect},
};

use crate::quality::matches_media;

/// Asks for the lock. Without it, a drag looks round instead.
pub fn request(canvas: &HtmlCanvasElement) {
    thread_local! {
        static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| {});
    }
    // web-sys drops the promise, whose refusal would then be logged as an uncaught error.
    let method = Reflect::get(canvas, &"requestPointerLock".into()).ok();
    let method = method.filter(|_| !matches_media("(pointer: coarse)"));
    let answer = method.and_then(|it| it.dyn_ref::<Function>()?.call0(canvas).ok());
    if let Some(promise) = answer.and_then(|it| it.dyn_into::<Promise>().ok()) {
        IGNORE.with(|ignore| _ = promise.catch(ignore));
    }
}

pub fn is_held(canvas: &HtmlCanvasElement) -> bool {
    let holder = canvas.owner_document().and_then(|it| it.pointer_lock_element());
    holder.is_some_and(|it| it == ***canvas)
}

pub fn release(canvas: &HtmlCanvasElement) {
    if let Some(document) = canvas.owner_document().filter(|_| is_held(canvas)) {
        document.exit_pointer_lock();
    }
}

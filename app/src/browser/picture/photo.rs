//! Saving the picture as a PNG.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Blob, HtmlAnchorElement, HtmlCanvasElement, Url};

/// How long the browser has to start the download.
const KEPT: Duration = Duration::from_secs(60);

/// It must follow a draw in the same task, after which WebGL may clear the canvas.
pub fn save(canvas: &HtmlCanvasElement, name: String) {
    let encoded = Closure::once_into_js(move |png: Option<Blob>| {
        _ = png.and_then(|png| download(&png, &name))
    });
    _ = canvas.to_blob(encoded.unchecked_ref());
}

pub fn download(file: &Blob, name: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), KEPT);
    Some(())
}

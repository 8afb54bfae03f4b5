//! The one call that exists only in a browser.

use web_sys::WebGl2RenderingContext;

pub fn glow(context: &WebGl2RenderingContext) -> Option<glow::Context> {
    // glow panics when a lost context has no version to report.
    (!context.is_context_lost()).then(|| glow::Context::from_webgl2_context(context.clone()))
}

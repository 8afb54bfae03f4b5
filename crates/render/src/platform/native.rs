//! Outside a browser there is no WebGL.

use web_sys::WebGl2RenderingContext;

pub fn glow(_: &WebGl2RenderingContext) -> Option<glow::Context> {
    None
}

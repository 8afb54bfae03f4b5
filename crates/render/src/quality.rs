//! How much work to ask of the device. The tier is chosen once, since a change mid-visit jars.

use serde::Serialize;
use web_sys::WebGl2RenderingContext;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    /// For phones, and for browsers that draw without a GPU.
    Low,
    High,
}

impl Quality {
    pub(crate) fn suited_to(context: &WebGl2RenderingContext) -> Self {
        const UNMASKED_RENDERER: u32 = 0x9246;
        let unmasked = context.get_extension("WEBGL_debug_renderer_info").ok().flatten();
        let name =
            unmasked.and_then(|_| context.get_parameter(UNMASKED_RENDERER).ok()?.as_string());
        let is_software =
            name.is_some_and(|name| name.contains("SwiftShader") || name.contains("llvmpipe"));
        if is_software || matches_media("(pointer: coarse)") { Self::Low } else { Self::High }
    }

    /// The most pixels to draw; a larger canvas is stretched.
    pub(crate) fn pixels(self) -> f32 {
        match self {
            Self::Low => 1.2e6,
            Self::High => 4.2e6,
        }
    }

    pub(crate) fn shadow_texels(self) -> u32 {
        match self {
            Self::Low => 1536,
            Self::High => 3072,
        }
    }

    /// How far fine detail reaches, as a share of the farthest that it could be seen.
    pub(crate) fn keenness(self) -> f32 {
        match self {
            Self::Low => 0.7,
            Self::High => 1.0,
        }
    }

    /// The most triangles of buildings and scenery in a frame, over all its passes.
    pub(crate) fn triangles(self) -> u32 {
        let all = match self {
            Self::Low => 900_000,
            Self::High => 1_190_000,
        };
        all - 2 * (diorama::traffic::MOVERS_TRIANGLES + diorama::life::TRIANGLES)
            - crate::gpu::DROPS
    }
}

/// Whether the visitor has asked for reduced motion.
pub fn prefers_calm() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub(crate) fn matches_media(query: &str) -> bool {
    let list = web_sys::window().and_then(|window| window.match_media(query).ok()?);
    list.is_some_and(|list| list.matches())
}

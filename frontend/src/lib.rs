//! The wasm entry point. The islands themselves are in `app`.
#![cfg(target_arch = "wasm32")]

// Nothing here names an island, but each must be linked in for the page's script to find.
use app as _;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_islands();
}

//! The wasm entry point. The islands themselves are in `app`.
#![cfg(target_arch = "wasm32")]

// Nothing here names an island, but each must be linked in for the page's script to find.
use app as _;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_islands();
}

/// The splitter shares constants out among the files only if they still fit, padding and all, in
/// the room that the linker gave them, and otherwise leaves them all in the first download. Nothing
/// refers to this, so it is dropped and its room is spare.
#[used]
static SPARE_ROOM: [u8; 8192] = [0; _];

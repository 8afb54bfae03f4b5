//! What the page's address asks of the picture. A malformed value is ignored.

use city::EventId;
use leptos::prelude::{location, window};
use render::{Quality, Stance};
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::tier;

const YEAR_10000: f64 = 253_402_300_800.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ViewLink {
    /// The building to open on.
    pub at: Option<EventId>,
    /// The moment to open at, in Unix seconds.
    pub t: Option<f64>,
    /// How many events that moment has, where its time does not say.
    pub version: Option<u32>,
    pub camera: Option<Stance>,
    pub hour: Option<f32>,
    pub quality: Option<Quality>,
    pub walking: bool,
}

impl ViewLink {
    pub fn of_this_page() -> Self {
        let query =
            location().search().and_then(|query| UrlSearchParams::new_with_str(&query)).ok();
        let value = |name| Some(query.as_ref()?.get(name)?.trim().to_ascii_lowercase());
        Self {
            at: value("at").and_then(|id| id.parse().ok()),
            t: value("t").and_then(|t| t.parse().ok()).filter(|t| (0.0..YEAR_10000).contains(t)),
            version: value("version").and_then(|version| version.parse().ok()),
            camera: value("cam").and_then(|figures| Stance::read(&figures)),
            hour: value("hour")
                .and_then(|hour| hour.parse().ok())
                .filter(|hour| (0.0..=24.0).contains(hour)),
            quality: value("quality").and_then(|name| tier::named(&name)),
            walking: value("mode").is_some_and(|mode| mode == "walk"),
        }
    }
}

/// Takes the moment out of the page's address, so that a reload stays in the present.
pub fn forget_the_moment() -> Result<(), JsValue> {
    let address = Url::new(&location().href()?)?;
    if !address.search_params().has("t") {
        return Ok(());
    }
    ["t", "version"].into_iter().for_each(|name| address.search_params().delete(name));
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()))
}

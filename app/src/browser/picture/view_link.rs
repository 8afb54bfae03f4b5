//! What the page's address asks of the picture. A malformed value is ignored.

use city::EventId;
use leptos::prelude::location;
use render::Quality;
use web_sys::UrlSearchParams;

use super::tier;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ViewLink {
    /// The building to open on.
    pub at: Option<EventId>,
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
            hour: value("hour")
                .and_then(|hour| hour.parse().ok())
                .filter(|hour| (0.0..=24.0).contains(hour)),
            quality: value("quality").and_then(|name| tier::named(&name)),
            walking: value("mode").is_some_and(|mode| mode == "walk"),
        }
    }
}

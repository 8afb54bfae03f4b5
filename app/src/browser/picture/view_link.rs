//! What the page's address asks of the picture. A malformed value is ignored.

use city::EventId;
use diorama::{Lens, Theme, Weather};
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
    pub weather: Option<Weather>,
    pub lens: Option<&'static Lens>,
    pub theme: Option<&'static Theme>,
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
            weather: value("weather").and_then(|name| Weather::named(&name)),
            lens: value("lens").and_then(|id| Lens::named(&id)),
            theme: value("theme").and_then(|id| Theme::named(&id)),
            quality: value("quality").and_then(|name| tier::named(&name)),
            walking: value("mode").is_some_and(|mode| mode == "walk"),
        }
    }

    /// From the site's root. Detail is the device's own affair, and is left out.
    pub fn address(&self) -> String {
        let fields = [
            ("cam", self.camera.map(|stance| stance.to_string())),
            ("mode", self.walking.then(|| "walk".to_owned())),
            ("at", self.at.map(|id| id.to_string())),
            ("t", self.t.map(|t| t.to_string())),
            ("version", self.version.map(|version| version.to_string())),
            ("hour", self.hour.map(|hour| (f64::from((hour * 100.0).round()) / 100.0).to_string())),
            ("weather", self.weather.map(|weather| weather.name().to_owned())),
            ("lens", self.lens.map(|lens| lens.id.to_owned())),
            ("theme", self.theme.map(|theme| theme.id.to_owned())),
        ];
        let fields = fields.into_iter().filter_map(|(name, value)| Some([name, &value?].join("=")));
        format!("/?{}", fields.collect::<Vec<_>>().join("&"))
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

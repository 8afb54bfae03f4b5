//! How a village is looked at: in which theme, in what weather and through which lens.
//!
//! None of them changes a part, so no chunk is built again when one of them does.

mod lens;
mod stain;
mod theme;
mod themes;
mod weather;

use std::rc::Rc;

pub use lens::{BACKDROP, Band, LENSES, Lens};
pub use stain::Stain;
pub use theme::{Paint, Theme};
pub use themes::THEMES;
pub use weather::{Air, Weather};

use crate::Light;

/// By default it is the toybox on a clear day.
#[derive(Clone, Default)]
pub struct Outlook {
    pub theme: &'static Theme,
    pub weather: Air,
    /// What a lens makes of the city, if there is a lens.
    pub stain: Option<Rc<Stain>>,
}

impl Outlook {
    /// The weather together with the theme's own. Nothing may hide what a lens shows.
    pub fn air(&self) -> Air {
        if self.stain.is_some() { Air::CLEAR } else { self.weather.at_least(self.theme.climate) }
    }

    pub fn light(&self, hour: f32) -> Light {
        self.air().dim(self.theme.tint(Light::at(hour)))
    }

    pub fn lens(&self) -> Option<&'static Lens> {
        self.stain.as_ref().map(|stain| stain.lens)
    }
}

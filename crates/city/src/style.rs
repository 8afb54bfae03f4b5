//! A building's blueprint: how it looks, picked from lists. The rulebook fills in what is left open.

use serde::{Deserialize, Serialize};

/// Hues are degrees on the colour wheel. The walls' own is the building's `hue`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roof: Option<Roof>,
    #[serde(rename = "roof_color", skip_serializing_if = "Option::is_none")]
    pub roofing: Option<Roofing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub windows: Option<Windows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trim_hue: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awning: Option<Awning>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign: Option<Sign>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub props: Vec<Prop>,
    /// What stands on a monument's plinth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
}

impl Style {
    pub const MAX_PROPS: usize = 4;

    /// With every hue on the wheel, and no prop twice or too many.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        let awning = self.awning.iter_mut().flat_map(|awning| &mut awning.hues);
        let neon = self.sign.iter_mut().flat_map(|sign| &mut sign.neon_hue);
        self.trim_hue.iter_mut().chain(awning).chain(neon).for_each(|hue| *hue %= 360);
        for prop in std::mem::take(&mut self.props) {
            if self.props.len() < Self::MAX_PROPS && !self.props.contains(&prop) {
                self.props.push(prop);
            }
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Awning {
    /// Of its stripes.
    pub hues: [u16; 2],
    pub shape: AwningShape,
}

/// The sign bears the building's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sign {
    pub style: SignStyle,
    /// None for a painted sign.
    pub neon_hue: Option<u16>,
    pub icon: Option<Icon>,
}

macro_rules! lists {
    ($($list:ident: $($option:ident)*;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $list { $($option),* }

        impl $list {
            pub const ALL: &[Self] = &[$(Self::$option),*];
        }
    )*};
}

lists! {
    Roof: Flat Gabled Hipped Sawtooth Dome Pagoda;
    Roofing: Clay Slate Charcoal Gravel Copper;
    Windows: Grid Tall Arched Round Shoji;
    AwningShape: Flat Scalloped;
    SignStyle: Hanging Vertical Rooftop Window;
    Icon: Bowl Flame Cup Leaf Star Fish Bread Music Cross Book Gear Heart Moon Paw Cart;
    Prop: Lanterns StringLights Plants Umbrellas Barrels Crates SmokeVent ChimneySmoke Banner
        MenuBoard BikeRack Flag GrillSmoke;
    Figure: Figure Animal Bird Obelisk Arch Orb;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_style_is_clamped_to_its_limits() {
        let props = [&[Prop::Flag, Prop::Flag], Prop::ALL].concat();
        let style = Style { trim_hue: Some(725), props, ..Style::default() }.clamped();
        assert_eq!(style.trim_hue, Some(5));
        assert_eq!(style.props, [Prop::Flag, Prop::Lanterns, Prop::StringLights, Prop::Plants]);
    }
}

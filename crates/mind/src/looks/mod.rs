//! The look that goes with a cuisine, a trade or a mood. A small model's styles are dull, so the
//! clerk picks them from a table, and the rulebook fills in the rest.

mod table;

use city::{
    Family, Kind, Roof, Style,
    style::{Awning, AwningShape, Icon, Prop, Roofing, Sign, SignStyle, Windows},
    text,
};

use self::table::{FIGURES, THEMES};
use crate::faith;

/// What a theme has to say about a building.
#[derive(Clone, Copy)]
enum Touch {
    Feels(&'static str),
    Roofed(Roof, Roofing),
    Glazed(Windows),
    Trimmed(u16),
    Striped(u16, u16, AwningShape),
    Painted(SignStyle, Icon),
    Neon(SignStyle, Icon, u16),
    With(&'static [Prop]),
}

/// Whether the folded `words` hold one of `phrases`, or its plural.
fn mentions(words: &str, phrases: &str) -> bool {
    phrases.split(", ").any(|phrase| {
        text::has_phrase(words, phrase) || text::has_phrase(words, &format!("{phrase}s"))
    })
}

#[derive(Default)]
pub struct Look {
    pub style: Style,
    pub hue: Option<u16>,
    pub vibe: Option<&'static str>,
}

/// The look that the folded `words` call for.
pub fn suited_to(words: &str, kind: Kind) -> Look {
    let mut look = Look::default();
    if kind == Kind::Monument {
        if let Some(&(_, figure, hue)) = FIGURES.iter().find(|it| mentions(words, it.0)) {
            (look.style.figure, look.hue) = (Some(figure), hue);
        }
    } else if kind.family() == Family::Worship {
        // A place of worship takes no neon from a stray word, and only a dome from its name.
        look.style.roof = mentions(words, "gurdwara, sikh, stupa").then_some(Roof::Dome);
    } else if !faith::is_solemn(words) {
        let themes = THEMES.iter().filter(|(phrases, _)| mentions(words, phrases));
        themes.flat_map(|&(_, touches)| touches).for_each(|touch| touch.fill_in(&mut look));
    }
    Look { style: look.style.clamped(), ..look }
}

impl Touch {
    fn fill_in(self, Look { style, vibe, .. }: &mut Look) {
        let sign = |style, icon, neon_hue| Some(Sign { style, neon_hue, icon: Some(icon) });
        match self {
            Self::Feels(words) => *vibe = vibe.or(Some(words)),
            Self::Roofed(roof, roofing) if style.roof.is_none() => {
                (style.roof, style.roofing) = (Some(roof), Some(roofing));
            }
            Self::Roofed(..) => {}
            Self::Glazed(windows) => style.windows = style.windows.or(Some(windows)),
            Self::Trimmed(hue) => style.trim_hue = style.trim_hue.or(Some(hue)),
            Self::Striped(one, other, shape) => {
                style.awning = style.awning.or(Some(Awning { hues: [one, other], shape }))
            }
            Self::Painted(placed, icon) => style.sign = style.sign.or(sign(placed, icon, None)),
            Self::Neon(placed, icon, hue) => {
                style.sign = style.sign.or(sign(placed, icon, Some(hue)))
            }
            Self::With(props) => style.props.extend(props),
        }
    }
}

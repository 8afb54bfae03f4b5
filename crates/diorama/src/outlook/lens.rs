//! The lenses, which colour the city by its data. A row of [`LENSES`] is all that there is to one.

use city::{Standing, traffic::Ratio};

use crate::{Colour, traffic::heat_colour};

/// Whatever a lens leaves uncoloured, by day and by night.
pub const BACKDROP: [Colour; 2] = [Colour::hex(0xeeece8), Colour::hex(0x22262f)];

#[derive(Debug)]
pub struct Lens {
    /// As a view link has it.
    pub id: &'static str,
    pub label: &'static str,
    /// What its legend is headed.
    pub caption: &'static str,
    pub bands: &'static [Band],
    /// Which band a building is in, if any. A lens without it colours the roads.
    pub(super) sort: Option<fn(Subject) -> Option<usize>>,
    /// Whether it needs to know which buildings are the visitor's.
    pub is_personal: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub label: &'static str,
    pub colour: Colour,
    pub is_striped: bool,
}

/// What a lens may know of a building.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub standing: Standing<'a>,
    /// The share of the city's buildings that are older.
    pub seniors: f32,
    pub is_mine: bool,
}

impl Lens {
    pub fn named(id: &str) -> Option<&'static Self> {
        LENSES.iter().find(|lens| lens.id == id)
    }

    pub fn colours_roads(&self) -> bool {
        self.sort.is_none()
    }
}

impl PartialEq for Lens {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

const fn band(label: &'static str, rgb: u32) -> Band {
    Band { label, colour: Colour::hex(rgb), is_striped: false }
}

const fn heat(label: &'static str, ratio: Ratio) -> Band {
    Band { label, colour: heat_colour(ratio), is_striped: ratio.0 >= Ratio::JAMMED.0 }
}

pub static LENSES: [Lens; 6] = [
    Lens {
        id: "family",
        label: "Family",
        caption: "Families of building",
        bands: &[
            band("homes", 0xfac828),
            band("shops", 0xc8401c),
            band("work", 0x3a50ce),
            band("civic", 0x85bdff),
            band("worship", 0x80407a),
            band("leisure", 0x45a884),
            band("venues", 0xc06bd2),
            band("landmarks", 0xe87a16),
        ],
        sort: Some(|it| Some(it.standing.building.kind.family() as usize)),
        is_personal: false,
    },
    Lens {
        id: "age",
        label: "Age",
        caption: "Order of building, in fifths",
        bands: &[
            band("oldest", 0x50308f),
            band("older", 0x3a70b8),
            band("middle", 0x2fa896),
            band("newer", 0x9ab74a),
            band("newest", 0xffd108),
        ],
        sort: Some(|it| Some((it.seniors * 5.0) as usize)),
        is_personal: false,
    },
    Lens {
        id: "height",
        label: "Height",
        caption: "Floors",
        bands: &[
            band("up to 1", 0xf9cf20),
            band("2", 0xf5943a),
            band("3 or 4", 0xdb5459),
            band("5 to 9", 0x9e4b99),
            band("10 or more", 0x4c2690),
        ],
        sort: Some(|it| {
            Some([2, 3, 5, 10].partition_point(|&from| from <= it.standing.building.floors))
        }),
        is_personal: false,
    },
    Lens {
        id: "jobs",
        label: "Jobs and homes",
        caption: "Where people live and work",
        bands: &[
            band("10+ residents", 0x2456b0),
            band("a few residents", 0x6fb4ee),
            band("both", 0x299976),
            band("a few jobs", 0xf5b73c),
            band("10+ jobs", 0xba3b0c),
        ],
        sort: Some(|it| {
            let spec = it.standing.building.kind.spec();
            match (spec.residents, spec.jobs) {
                (0, 0) => None,
                (10.., 0) => Some(0),
                (_, 0) => Some(1),
                (1.., _) => Some(2),
                (_, ..10) => Some(3),
                _ => Some(4),
            }
        }),
        is_personal: false,
    },
    Lens {
        id: "traffic",
        label: "Traffic",
        caption: "Cars against capacity",
        bands: &[
            heat("under 0.5", Ratio(0)),
            heat("under 1", Ratio(500)),
            heat("1 or more", Ratio::JAMMED),
        ],
        sort: None,
        is_personal: false,
    },
    Lens {
        id: "mine",
        label: "Mine",
        caption: "Built for your petitions",
        bands: &[band("yours", 0xff3d7f)],
        sort: Some(|it| it.is_mine.then_some(0)),
        is_personal: true,
    },
];

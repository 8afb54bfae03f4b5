//! The themes.

use super::{
    Air,
    theme::{Paint, Sky, Theme},
};
use crate::Colour;

const fn paint(warm: u32, cool: u32, grain: f32, cover: f32) -> Paint {
    Paint { warm: Colour::hex(warm), cool: Colour::hex(cool), grain, cover }
}

const fn pair(one: u32, other: u32) -> [Colour; 2] {
    [Colour::hex(one), Colour::hex(other)]
}

const BARE: Paint = paint(0xffffff, 0xffffff, 1.0, 0.0);

const TOYBOX: Theme = Theme {
    id: "toybox",
    swatch: pair(0xde8566, 0x92b872),
    walls: BARE,
    roofs: BARE,
    leaves: BARE,
    land: BARE,
    streets: BARE,
    water: BARE,
    lamps: BARE,
    rooms: pair(0xffaa55, 0xffce89),
    wakefulness: 1.0,
    lit_by_day: 0.0,
    blind: 0.0,
    glare: Colour::hex(0xffd9a5),
    inks: pair(0xffffff, 0xffffff),
    lines: [0.0; 3],
    molten: 0.0,
    flakes: Colour::hex(0xf4f8ff),
    climate: Air::CLEAR,
    skies: None,
};

#[rustfmt::skip]
pub static THEMES: [Theme; 11] = [
    TOYBOX,
    // Raw concrete, with few windows, under a white sky.
    Theme {
        id: "brutalist",
        swatch: pair(0xb4b0a6, 0x6c7468),
        walls: paint(0xc4beb0, 0xb8bab8, 0.3, 1.0),
        roofs: paint(0x9c988e, 0x94979a, 0.3, 1.0),
        leaves: paint(0x77704c, 0x4e6048, 0.7, 0.92),
        land: paint(0x908c74, 0x707c64, 0.6, 0.9),
        streets: paint(0x94918a, 0x8c8e90, 0.8, 1.0),
        water: paint(0x5a7078, 0x5a7078, 0.7, 0.9),
        lamps: paint(0xfff0d0, 0xe8fff0, 1.0, 0.8),
        rooms: pair(0xffe2a8, 0xdcffe8),
        blind: 0.55,
        glare: Colour::hex(0xe8f0d8),
        skies: Some(([
            Sky((0xfff6e8, 1.35), 0xa8b0bc, 0xa09c94, 0xa8b8c8, 0xe8eae8),
            Sky((0xb8ccd8, 0.55), 0x465260, 0x2c3034, 0x14181c, 0x323c44),
        ], 0.9)),
        ..TOYBOX
    },
    // Dark towers, outlined in light, that never go to bed.
    Theme {
        id: "neon",
        swatch: pair(0xff2fb0, 0x14e0f0),
        walls: paint(0x4a3860, 0x303c64, 0.4, 1.0),
        roofs: paint(0x3c2c54, 0x28304c, 0.4, 1.0),
        leaves: paint(0x70306c, 0x1c5460, 0.8, 1.0),
        land: paint(0x342850, 0x202c48, 0.6, 1.0),
        streets: paint(0x4c4470, 0x383c60, 0.9, 1.0),
        water: paint(0x1870a0, 0x1870a0, 0.8, 1.0),
        lamps: paint(0xff58c8, 0x40d8ff, 1.0, 0.85),
        rooms: pair(0xff48c0, 0x40e8ff),
        wakefulness: 1.15,
        lit_by_day: 0.62,
        glare: Colour::hex(0xf0e0ff),
        inks: pair(0xff2fb0, 0x14e0f0),
        lines: [1.0, 0.0, 0.0],
        molten: 0.25,
        skies: Some(([
            Sky((0xd8b8ff, 1.3), 0xa0a0f0, 0xb070c0, 0x38308c, 0x9858c0),
            Sky((0x8890ff, 0.7), 0x5850b8, 0x583078, 0x08061c, 0x2c1458),
        ], 1.0)),
        ..TOYBOX
    },
    // Pastels, and a lilac night.
    Theme {
        id: "storybook",
        swatch: pair(0xffb8cc, 0xa8e4c4),
        walls: paint(0xffd8c4, 0xfff0dc, 0.25, 0.55),
        roofs: paint(0xf484a0, 0x8c94ec, 0.3, 0.85),
        leaves: paint(0xffb4d4, 0x6cbc94, 0.5, 0.9),
        land: paint(0xfce8b0, 0xb0e4ac, 0.4, 0.88),
        streets: paint(0xfff0e0, 0xd8c8e8, 0.5, 0.9),
        water: paint(0x98dcf0, 0x98dcf0, 0.5, 0.85),
        lamps: paint(0xffd8b0, 0xffc8f0, 1.0, 0.5),
        rooms: pair(0xffc070, 0xffe0b0),
        wakefulness: 1.2,
        skies: Some(([
            Sky((0xfff0d4, 1.2), 0xa8ace4, 0xe4c0b0, 0x98ccf8, 0xffe4ec),
            Sky((0xd0c0ff, 0.5), 0x6858b0, 0x54406c, 0x2c2464, 0x6850a0),
        ], 0.8)),
        ..TOYBOX
    },
    // White walls and green roofs in morning light.
    Theme {
        id: "solarpunk",
        swatch: pair(0xfffdf0, 0x48b048),
        walls: paint(0xfffcf0, 0xf0fcf8, 0.15, 0.94),
        roofs: paint(0x70a848, 0x2c6ca8, 0.5, 0.95),
        leaves: paint(0xe8b048, 0x388c58, 0.8, 0.85),
        land: paint(0xd4c468, 0x78ac68, 0.7, 0.8),
        streets: paint(0xf4ecd0, 0xc8ccb8, 0.55, 0.95),
        water: paint(0x20c8c0, 0x20c8c0, 0.7, 0.85),
        lamps: paint(0xf0ffa0, 0x90ffd8, 1.0, 0.8),
        rooms: pair(0xffe080, 0xd8ffb0),
        glare: Colour::hex(0xe0ffa8),
        skies: Some(([
            Sky((0xffe8a8, 1.4), 0xa0c8d4, 0xc0cc90, 0x48b8e0, 0xfff4c4),
            Sky((0xb0e4ff, 0.5), 0x305c88, 0x204440, 0x08203c, 0x184c60),
        ], 0.8)),
        ..TOYBOX
    },
    // Sandstone in an amber dusk.
    Theme {
        id: "dune",
        swatch: pair(0xf0b868, 0xa85830),
        walls: paint(0xe4a868, 0xecc890, 0.35, 0.97),
        roofs: paint(0xc07840, 0xd4a068, 0.4, 1.0),
        leaves: paint(0xb87838, 0x8c8040, 0.7, 0.97),
        land: paint(0xe8b060, 0xe4bc7c, 0.4, 1.0),
        streets: paint(0xecc890, 0xc8a078, 0.55, 1.0),
        water: paint(0x389c98, 0x389c98, 0.7, 0.8),
        lamps: paint(0xffb050, 0xffc880, 1.0, 0.9),
        rooms: pair(0xff9838, 0xffc060),
        blind: 0.25,
        skies: Some(([
            Sky((0xffdcb0, 1.4), 0x9890bc, 0xd09868, 0xc88868, 0xffbc70),
            Sky((0xb8b0f0, 0.46), 0x40407c, 0x50302c, 0x141434, 0x483458),
        ], 0.9)),
        ..TOYBOX
    },
    // Deep snow in the blue hour.
    Theme {
        id: "frost",
        swatch: pair(0xf4f8ff, 0x5884d0),
        walls: paint(0xa87060, 0x90a8c8, 0.7, 0.55),
        roofs: paint(0x8090b0, 0x8090b0, 0.7, 0.7),
        leaves: paint(0x607880, 0x285860, 0.8, 0.9),
        land: paint(0xc0d0e8, 0xc0d0e8, 0.5, 0.9),
        streets: paint(0xb0c0d8, 0x98a8c8, 0.8, 0.8),
        water: paint(0x90c8e8, 0x90c8e8, 0.4, 0.95),
        lamps: paint(0xffb868, 0xffc880, 1.0, 0.7),
        wakefulness: 1.25,
        lit_by_day: 0.6,
        climate: Air { snow: 0.25, drifts: 1.0, ..Air::CLEAR },
        skies: Some(([
            Sky((0xffe0e0, 0.62), 0x88ace8, 0x8098c8, 0x4070c8, 0xa8c0ec),
            Sky((0x90b8ff, 0.42), 0x3858a8, 0x2c4078, 0x0c1838, 0x244080),
        ], 0.95)),
        ..TOYBOX
    },
    // A pink and teal sunset at every hour.
    Theme {
        id: "vaporwave",
        swatch: pair(0xff80c8, 0x48dcd8),
        walls: paint(0xffa0d8, 0x90f0e8, 0.3, 1.0),
        roofs: paint(0xe858c0, 0x40c8d8, 0.35, 1.0),
        leaves: paint(0xff88d0, 0x30b8c0, 0.7, 1.0),
        land: paint(0x9048c0, 0x6840b0, 0.4, 1.0),
        streets: paint(0xd8a0f0, 0x8868d0, 0.7, 1.0),
        water: paint(0x40f0f0, 0x40f0f0, 0.6, 1.0),
        lamps: paint(0xff90e0, 0x70ffff, 1.0, 0.9),
        rooms: pair(0xfff080, 0xff90d0),
        lit_by_day: 0.25,
        glare: Colour::hex(0xffc0f0),
        inks: pair(0xff70e0, 0x60f8f8),
        lines: [0.0, 0.0, 0.8],
        molten: 0.2,
        skies: Some(([
            Sky((0xffd0c8, 1.3), 0xa0b8f0, 0xf098d0, 0x30c0d8, 0xff90c0),
            Sky((0xffa8d8, 0.6), 0x3878c0, 0x803890, 0x102868, 0x782c88),
        ], 1.0)),
        ..TOYBOX
    },
    // Black and white in the rain, with hardly anyone awake.
    Theme {
        id: "noir",
        swatch: pair(0xe8e8e8, 0x202020),
        walls: paint(0xa8a8a8, 0xb4b4b4, 1.3, 1.0),
        roofs: paint(0x585858, 0x606060, 1.1, 1.0),
        leaves: paint(0x787878, 0x585858, 1.2, 1.0),
        land: paint(0x909090, 0x747474, 1.2, 1.0),
        streets: paint(0x909090, 0x888888, 1.3, 1.0),
        water: paint(0x505050, 0x505050, 1.0, 1.0),
        lamps: paint(0xffffff, 0xffffff, 1.0, 1.0),
        rooms: pair(0xffc048, 0xffd878),
        wakefulness: 0.2,
        lit_by_day: 0.7,
        glare: Colour::hex(0xe0e0e0),
        climate: Air { rain: 0.6, wet: 1.0, ..Air::CLEAR },
        skies: Some(([
            Sky((0xffffff, 1.7), 0x808080, 0x606060, 0x606060, 0xc8c8c8),
            Sky((0xffffff, 0.7), 0x444444, 0x282828, 0x0c0c0c, 0x383838),
        ], 1.0)),
        ..TOYBOX
    },
    // Basalt and rivers of fire, under falling ash.
    Theme {
        id: "ember",
        swatch: pair(0xff6818, 0x2c2424),
        walls: paint(0x544844, 0x48464c, 0.45, 1.0),
        roofs: paint(0x3c3030, 0x343238, 0.45, 1.0),
        leaves: paint(0x803018, 0x383030, 0.8, 1.0),
        land: paint(0x483834, 0x383434, 0.6, 1.0),
        streets: paint(0x544a48, 0x444044, 0.9, 1.0),
        water: paint(0xff7010, 0xff5808, 0.9, 1.0),
        lamps: paint(0xff6820, 0xff9040, 1.0, 0.95),
        rooms: pair(0xff4810, 0xff9830),
        lit_by_day: 0.55,
        glare: Colour::hex(0xffa860),
        inks: pair(0xff5810, 0xff9020),
        molten: 1.0,
        flakes: Colour::hex(0xff9040),
        climate: Air { snow: 0.2, ..Air::CLEAR },
        skies: Some(([
            Sky((0xffe8dc, 1.6), 0xa0a4b8, 0xd87048, 0x404048, 0x8c7c78),
            Sky((0xd0b8c0, 0.6), 0x585468, 0x983818, 0x100c10, 0x401814),
        ], 1.0)),
        ..TOYBOX
    },
    // The city as its own drawing.
    Theme {
        id: "blueprint",
        swatch: pair(0xf0f8ff, 0x1c58b0),
        walls: paint(0x2868c4, 0x2868c4, 0.05, 1.0),
        roofs: paint(0x3474d0, 0x3474d0, 0.05, 1.0),
        leaves: paint(0x2c6cc4, 0x2c6cc4, 0.15, 1.0),
        land: paint(0x1c54a8, 0x1c54a8, 0.1, 1.0),
        streets: paint(0x2460b8, 0x2460b8, 0.25, 1.0),
        water: paint(0x4890e0, 0x4890e0, 0.3, 1.0),
        lamps: paint(0xd0e8ff, 0xd0e8ff, 1.0, 1.0),
        rooms: pair(0xb8dcff, 0xe8f4ff),
        wakefulness: 0.6,
        glare: Colour::hex(0x80b0e0),
        inks: pair(0xf0f8ff, 0xf0f8ff),
        lines: [0.9, 0.9, 0.22],
        skies: Some(([
            Sky((0xffffff, 0.45), 0xe8e8e8, 0xd0d0d0, 0x184898, 0x2058b0),
            Sky((0xffffff, 0.2), 0x909098, 0x787880, 0x081c48, 0x0c2c68),
        ], 1.0)),
        ..TOYBOX
    },
];

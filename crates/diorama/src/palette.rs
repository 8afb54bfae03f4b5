//! The paint box. Every colour in the village comes from here or from a permit's hue.

use crate::Colour;

pub const MEADOW: Colour = Colour::hex(0x93bf68);
pub const LAWN: Colour = Colour::hex(0x7fb75c);
pub const EARTH: Colour = Colour::hex(0xb8966c);
pub const SOIL: Colour = Colour::hex(0x8d6a4c);
pub const SAND: Colour = Colour::hex(0xe3d0a4);
pub const WATER: Colour = Colour::hex(0x46a6bf);
pub const SHALLOWS: Colour = Colour::hex(0x8ad3c9);
pub const ASPHALT: Colour = Colour::hex(0x6f727c);
pub const PAVEMENT: Colour = Colour::hex(0xd9d1c0);
pub const STONE: Colour = Colour::hex(0xd3c4a8);
pub const CONCRETE: Colour = Colour::hex(0xbdb9b0);

pub const WHITE: Colour = Colour::hex(0xf8f4ea);
pub const CREAM: Colour = Colour::hex(0xf4e9d0);
pub const TERRACOTTA: Colour = Colour::hex(0xe07856);
pub const BUTTER: Colour = Colour::hex(0xf2cc8f);
pub const CORAL: Colour = Colour::hex(0xec9aa2);
pub const POWDER: Colour = Colour::hex(0x8fb8d8);
pub const TEAL: Colour = Colour::hex(0x7fb69e);
pub const SAGE: Colour = Colour::hex(0xa9b98a);
pub const BRICK: Colour = Colour::hex(0xbd6b5e);
pub const FACADES: &[Colour] = &[CREAM, TERRACOTTA, BUTTER, CORAL, POWDER, TEAL, WHITE, BRICK];
pub const MASONRY: &[Colour] = &[BRICK, Colour::hex(0xc98462), Colour::hex(0xd9ac7c)];

pub const CLAY: Colour = Colour::hex(0xcb6a48);
pub const SLATE: Colour = Colour::hex(0x65748c);
pub const CHARCOAL: Colour = Colour::hex(0x3f454f);
pub const GRAVEL: Colour = Colour::hex(0xb9b2a6);
pub const COPPER: Colour = Colour::hex(0x62b3a0);
pub const TILES: &[Colour] = &[CLAY, CLAY, Colour::hex(0xb4523f), Colour::hex(0xdd8d52), SLATE];

pub const RED: Colour = Colour::hex(0xd9483b);
pub const NAVY: Colour = Colour::hex(0x3b6296);
pub const BOTTLE: Colour = Colour::hex(0x37806a);
pub const GOLD: Colour = Colour::hex(0xf0bd4c);
/// For doors, shutters and awnings.
pub const GLOSS: &[Colour] = &[RED, NAVY, BOTTLE, Colour::hex(0xe39a35), Colour::hex(0x9a4f72)];
pub const TIMBER: Colour = Colour::hex(0xb0804f);
pub const STEEL: Colour = Colour::hex(0xaab4bc);
pub const ORANGE: Colour = Colour::hex(0xff8a3d);

pub const BARK: Colour = Colour::hex(0x7a5a42);
pub const HEDGE: Colour = Colour::hex(0x55914c);
pub const PINE: Colour = Colour::hex(0x3d7d58);
pub const LEAVES: &[Colour] =
    &[Colour::hex(0x6aa84a), Colour::hex(0x559a4e), Colour::hex(0x88b84a), Colour::hex(0x74ad55)];
pub const BLOSSOM: Colour = Colour::hex(0xf5b5c4);
pub const AUTUMN: &[Colour] = &[Colour::hex(0xe5b043), Colour::hex(0xdf8443)];
pub const FLOWERS: &[Colour] = &[Colour::hex(0xf2708c), GOLD, WHITE, Colour::hex(0xa98be0), RED];
pub const WHEAT: Colour = Colour::hex(0xe6c670);
/// The rows of a field, and what shows between them.
pub const CROPS: &[(Colour, Colour)] = &[
    (WHEAT, Colour::hex(0xd4ad58)),
    (Colour::hex(0xe9d591), Colour::hex(0xd9c074)),
    (Colour::hex(0xb4cc6a), Colour::hex(0x9bbb5a)),
    (Colour::hex(0x7db356), Colour::hex(0x9c9560)),
    (WHEAT, Colour::hex(0xc9b25e)),
    (Colour::hex(0xbb966c), Colour::hex(0xa47f5a)),
    (Colour::hex(0xa794d0), Colour::hex(0x8fa878)),
];

pub const LAMPLIGHT: Colour = Colour::hex(0xffcf8c);
pub const FLOODLIGHT: Colour = Colour::hex(0xfff6dc);
pub const NEON: &[Colour] = &[Colour::hex(0x45e0c0), Colour::hex(0xff6fa6), Colour::hex(0xffb13d)];

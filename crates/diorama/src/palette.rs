//! The paint box. Every colour in the village comes from here or from a permit's hue.

use crate::Colour;

pub const MEADOW: Colour = Colour::hex(0x92b872);
pub const LAWN: Colour = Colour::hex(0x7cb068);
pub const LUSH: Colour = Colour::hex(0x6cab68);
pub const MOWN: Colour = Colour::hex(0x8cc760);
pub const EARTH: Colour = Colour::hex(0xb8966c);
pub const SOIL: Colour = Colour::hex(0x8d6a4c);
pub const SAND: Colour = Colour::hex(0xe3d0a4);
pub const WATER: Colour = Colour::hex(0x4c9fb8);
pub const SHALLOWS: Colour = Colour::hex(0x8ad3c9);
pub const ASPHALT: Colour = Colour::hex(0x737a86);
pub const PAVEMENT: Colour = Colour::hex(0xd9d1c0);
pub const STONE: Colour = Colour::hex(0xd3c4a8);
pub const CONCRETE: Colour = Colour::hex(0xbdb9b0);
pub const FLAGSTONE: Colour = Colour::hex(0xd2d4d2);
pub const SETTS: Colour = Colour::hex(0xe8bf92);
pub const HARDSTANDING: Colour = Colour::hex(0x9c9c9a);

pub const WHITE: Colour = Colour::hex(0xf8f4ea);
pub const CREAM: Colour = Colour::hex(0xf4e9d0);
pub const TERRACOTTA: Colour = Colour::hex(0xde8566);
pub const BUTTER: Colour = Colour::hex(0xf2cc8f);
pub const CORAL: Colour = Colour::hex(0xec9aa2);
pub const POWDER: Colour = Colour::hex(0x8fb8d8);
pub const TEAL: Colour = Colour::hex(0x7fb69e);
pub const SAGE: Colour = Colour::hex(0xa9b98a);
pub const BRICK: Colour = Colour::hex(0xbd6b5e);
pub const FACADES: &[Colour] = &[CREAM, TERRACOTTA, BUTTER, CORAL, POWDER, TEAL, WHITE, BRICK];
pub const MASONRY: &[Colour] = &[BRICK, Colour::hex(0xc98462), Colour::hex(0xd9ac7c)];

pub const CLAY: Colour = Colour::hex(0xc06b4f);
pub const SLATE: Colour = Colour::hex(0x65748c);
pub const CHARCOAL: Colour = Colour::hex(0x3f454f);
pub const GRAVEL: Colour = Colour::hex(0xb9b2a6);
pub const COPPER: Colour = Colour::hex(0x62b3a0);
pub const TILES: &[Colour] =
    &[CLAY, Colour::hex(0x5f8a8c), Colour::hex(0xa55648), Colour::hex(0xcf9064), SLATE];

pub const WARM_TILES: &[Colour] = &[CLAY, CLAY, Colour::hex(0xa55648), Colour::hex(0xcf8058)];
pub const COOL_TILES: &[Colour] = &[SLATE, SLATE, Colour::hex(0x5f8a8c), COPPER];
pub const BRIGHT_TILES: &[Colour] =
    &[PLUM, Colour::hex(0xdba648), Colour::hex(0xc97484), Colour::hex(0x7a76a8)];
pub const DARK_TILES: &[Colour] = &[SLATE, Colour::hex(0x565c66), Colour::hex(0x8a939c)];
pub const THATCH: &[Colour] =
    &[Colour::hex(0xcfa862), Colour::hex(0xb8905a), Colour::hex(0x9c8562)];
pub const GLASS: Colour = Colour::hex(0xaed4e6);
pub const TURQUOISE: Colour = Colour::hex(0x45b0c0);
pub const PLUM: Colour = Colour::hex(0x8e5a7c);

pub const RED: Colour = Colour::hex(0xd9483b);
pub const NAVY: Colour = Colour::hex(0x3b6296);
pub const BOTTLE: Colour = Colour::hex(0x37806a);
pub const GOLD: Colour = Colour::hex(0xf0bd4c);
/// For doors, shutters and awnings.
pub const GLOSS: &[Colour] = &[RED, NAVY, BOTTLE, Colour::hex(0xe39a35), Colour::hex(0x9a4f72)];
pub const FREIGHT: &[Colour] = &[BRICK, NAVY, NAVY, BOTTLE, Colour::hex(0xd98a3d), STEEL];
pub const TIMBER: Colour = Colour::hex(0xb0804f);
pub const STEEL: Colour = Colour::hex(0xaab4bc);
pub const ORANGE: Colour = Colour::hex(0xff8a3d);

pub const BARK: Colour = Colour::hex(0x7a5a42);
pub const HEDGE: Colour = Colour::hex(0x528a56);
pub const PINE: Colour = Colour::hex(0x3d7d58);
pub const LEAVES: &[Colour] =
    &[Colour::hex(0x629c54), Colour::hex(0x4d8c58), Colour::hex(0x86ab54), Colour::hex(0x6ba263)];
pub const WILLOW: Colour = Colour::hex(0x9cc06a);
pub const BLOSSOM: Colour = Colour::hex(0xf5b5c4);
pub const AUTUMN: &[Colour] = &[Colour::hex(0xd6b055), Colour::hex(0xcc8850)];
pub const FLOWERS: &[Colour] = &[Colour::hex(0xf2708c), GOLD, WHITE, Colour::hex(0xa98be0), RED];
pub const WHEAT: Colour = Colour::hex(0xdfc680);
/// The rows of a field, and what shows between them.
pub const CROPS: &[(Colour, Colour)] = &[
    (WHEAT, Colour::hex(0xcfb26c)),
    (Colour::hex(0xe9d591), Colour::hex(0xd9c074)),
    (Colour::hex(0xb0c47a), Colour::hex(0x9ab56c)),
    (Colour::hex(0x7aa862), Colour::hex(0x98a56a)),
    (WHEAT, Colour::hex(0xc9b25e)),
    (Colour::hex(0xbb966c), Colour::hex(0xa47f5a)),
    (Colour::hex(0xa794d0), Colour::hex(0x8fa878)),
];

pub const LAMPLIGHT: Colour = Colour::hex(0xffc47c);
pub const FLOODLIGHT: Colour = Colour::hex(0xfff6dc);
pub const NEON: &[Colour] = &[Colour::hex(0x45e0c0), Colour::hex(0xff6fa6), Colour::hex(0xffb13d)];

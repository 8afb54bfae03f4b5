//! The words that tell a place from anything else that may follow a preposition.

use super::words::Phrases;

/// These always lead to a place.
pub const NEARNESS: Phrases = Phrases(
    "near, near to, near by, nearby to, next to, right next to, next door to, beside, close to, \
     close by, not far from, not too far from, opposite, across from, across the street from, \
     across the road from, down the street from, down the road from, around the corner from, \
     walking distance of, within walking distance of, adjacent to, adjoining, behind, in front of, \
     between, in between, overlooking, facing, alongside, cerca de, cerca del, junto a, junto al, \
     al lado de, al lado del, pres de, pres du, a cote de, a cote du, au bord de, au bord du, \
     neben, nahe",
);

/// These lead to a place only if what follows sounds like one: "in the centre", but not "in red".
pub const MAYBE_NEARNESS: Phrases = Phrases(
    "by, down by, over by, up by, right by, on, in, at, along, around, across, over, beyond, past, \
     off, inside, outside, out of, toward, towards, with a view of, with a view over, \
     with views of, with views over, looking over",
);

/// These lead to a place that is no hint, and must not be built either,
pub const FARNESS: Phrases = Phrases("far from, away from, far away from, well away from");

/// and these make such a place of any hint.
pub const NEGATIONS: Phrases = Phrases("not, but not, just not, never, nowhere, anywhere but");

/// Before a hint, these add nothing to it.
pub const ADVERBS: Phrases = Phrases(
    "just, right, directly, up, down, out, over, way, way out, located, situated, placed, nestled, \
     tucked, tucked away, standing, preferably, ideally",
);

/// One of these before one of [`CROSSED`] means the far bank.
pub const CROSSINGS: Phrases = Phrases("across, over, beyond, past");
pub const CROSSED: Phrases = Phrases("river, water, bridge");

/// One of these before one of [`TOWN`] means the outskirts.
pub const EXITS: Phrases = Phrases("outside, beyond");
pub const TOWN: Phrases = Phrases("town, city, nemocity");

pub const COMPASS: Phrases = Phrases(
    "north, south, east, west, northeast, northwest, southeast, southwest, northern, southern, \
     eastern, western",
);

/// What may come before a point of the compass,
pub const BEARINGS: Phrases =
    Phrases("up, down, out, due, further, farther, far, to the, a bit, a little, slightly");

/// and after it.
pub const SIDES: Phrases = Phrases("side, end, bank, part, edge, corner");

/// These need no preposition.
pub const PARTS_OF_TOWN: Phrases = Phrases(
    "downtown, down town, uptown, across town, riverside, waterfront, waterside, countryside, \
     northside, southside, eastside, westside",
);

/// What the name of a place ends with: a part of town, a street, or a neighbourhood.
pub const PLACES: Phrases = Phrases(
    "downtown, centre, center, middle, heart, outskirts, edge, fringe, suburbs, countryside, \
     country, river, riverside, riverbank, water, waterfront, shore, bridge, street, st, avenue, \
     ave, road, rd, boulevard, lane, area, district, neighbourhood, neighborhood, quarter, cross, \
     heights, exchange, parade, arcades, grove, hill, vale, yards, works, sidings, reach, quay, \
     common, green, lawns, fields, acres, downs",
);

/// The same for a name of one word: "Eastbank", "Ferryside".
pub const NAME_ENDINGS: Phrases = Phrases("bank, side, foot, town, ville");

/// What a place is not: a style, a material, a time, a reason, or the rest of an idiom.
pub const MANNERS: Phrases = Phrases(
    "style, styles, manner, fashion, shape, form, image, spirit, tradition, theme, design, look, \
     colour, colours, color, colors, shades, tones, paint, pastel, pastels, stripes, neon, \
     rainbow, gothic, baroque, rococo, deco, nouveau, tudor, victorian, georgian, brutalist, \
     modern, miniature, brick, bricks, stone, wood, timber, glass, steel, concrete, marble, \
     granite, sandstone, bronze, copper, chrome, ivy, flowers, bloom, ruins, stilts, wheels, legs, \
     fire, top, spring, summer, autumn, fall, winter, morning, evening, night, noon, midnight, \
     dawn, dusk, sunrise, sunset, day, days, tomorrow, tonight, week, weekend, weekends, month, \
     year, minutes, monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, \
     time, future, now, memory, honour, honor, name, praise, celebration, tribute, case, need, \
     order, addition, total, general, particular, fact, return, opinion, way, hand, me, myself, \
     us, you, it, them, here, there, all, once, last, least, first, peace, love, comfort, \
     disguise, english, spanish, french, german",
);

/// After "with", these are parts of the building: "a park with a pond in the middle".
pub const PREMISES: Phrases =
    Phrases("the middle, the centre, the center, the edge, the street, the garden, the courtyard");

/// Before "green", these make a colour of it.
pub const SHADES: Phrases = Phrases(
    "light, dark, pale, bright, deep, soft, pastel, neon, mint, lime, olive, emerald, forest, sea, \
     bottle, racing, pea, grass, jade, sage, blue, and, or, of",
);

/// A preposition after one of these belongs to it: "run by", "specialising in".
pub const BOUND: Phrases = Phrases(
    "run, built, made, clad, kept, specialising, specializing, specialises, specializes, dealing, \
     believe, invest, walk, drive, dine, lessons, classes, courses",
);

pub const DETERMINERS: Phrases = Phrases("the, my, our, your, this, that");

/// A hint of nothing but these names no place. A petition's buildings stand together anyway.
pub const NOWHERES: Phrases =
    Phrases("the, a, it, them, that, this, one, each, other, another, me, us, here, there");

/// A place may ask for a building itself.
pub const NEEDS: Phrases =
    Phrases("needs, really needs, lacks, deserves, could use, should have, has no");

/// Words that end a place, besides those that end a name.
pub const MOVING_ON: Phrases = Phrases(
    "with, without, for, to, so, or, but, if, not, build, put, add, make, paint, give, we, i, id, \
     wed, lets, there, can, could, should, would, is, too, now, today, asap, again, somewhere, \
     shaped, made, full of, run by",
);

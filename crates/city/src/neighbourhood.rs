//! Neighbourhoods: the map is cut into areas, and each takes a character when it is first built on.
//!
//! Painting the characters on the map beforehand would suit one mix of petitions only. A city of
//! cafes would sprawl past its empty industrial land. Founded on demand, each sort gets the ground
//! that it needs.

use serde::{Deserialize, Serialize};

use crate::{Cell, Rect, land::VALLEY, words::nth_name};

/// Where areas meet. They are small near the centre, and [`WIDEST`] beyond these edges.
const COLUMNS: [i32; 5] = [-30, -15, 5, 13, 33];
const ROWS: [i32; 5] = [-30, -15, 0, 15, 30];
/// Downtown straddles 1st Ave, and runs south along the river.
const DOWNTOWN_ROWS: [i32; 5] = [-60, -30, -15, -5, 30];
const WIDEST: i32 = 30;

const STEMS: &str = "Amber Bellfield Copper Dovecote Fern Garnet Harrow Ivory Kettle Larkspur \
    Mallow Nettle Orchard Pepper Quill Russet Sable Thistle Umber Vesper Wheatley Yarrow Abbey \
    Barley Candle Dapple Ember Fable Ginger Honey Indigo Jubilee Kindle Lilac Marble Nutmeg Opal \
    Pebble Ribbon Silver Tansy Velvet Walden Acorn Bluebell Cobble Damson Elder Flint Gable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    /// Offices and towers, tallest at its heart.
    Centre,
    Shopping,
    Housing,
    Industry,
    Riverside,
    /// Stadiums, campuses and landmarks.
    Parkland,
    /// Farms and airfields, founded on the edge.
    Country,
}

impl Character {
    /// Whether it takes a few buildings that belong elsewhere, as a street of houses takes a shop.
    pub(crate) fn tolerates(self, guest: Self) -> bool {
        use Character::*;
        matches!((self, guest), (Centre | Housing | Riverside, Shopping) | (Shopping, Housing))
    }

    /// The name of a city's `n`th neighbourhood, used for no other.
    pub(crate) fn name(self, n: usize) -> String {
        let suffixes: &[&str] = match self {
            Self::Centre => &["Cross", "Heights", "Exchange"],
            Self::Shopping => &["Parade", "Quarter", "Arcades"],
            Self::Housing => &["Grove", "Hill", "Vale"],
            Self::Industry => &["Yards", "Works", "Sidings"],
            Self::Riverside => &["Reach", "Quay", "Shore"],
            Self::Parkland => &["Common", "Green", "Lawns"],
            Self::Country => &["Fields", "Acres", "Downs"],
        };
        nth_name(n, STEMS, suffixes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbourhood {
    /// Whole blocks, with the streets along its north and west sides.
    #[serde(flatten)]
    pub area: Rect,
    pub character: Character,
}

impl Neighbourhood {
    /// The area that holds `cell`, founded or not.
    pub fn area_of(cell: Cell) -> Rect {
        let (x, w) = band(cell.x, COLUMNS);
        let (z, d) = band(cell.z, if x == COLUMNS[1] { DOWNTOWN_ROWS } else { ROWS });
        Rect::new(x, z, w, d)
    }
}

pub(crate) fn is_riverside(area: Rect) -> bool {
    VALLEY.contains(&area.middle().x)
}

/// The start and width of the band that holds `n`.
fn band(n: i32, edges: [i32; 5]) -> (i32, i32) {
    match edges.windows(2).find(|pair| (pair[0]..pair[1]).contains(&n)) {
        Some(pair) => (pair[0], pair[1] - pair[0]),
        None => (n - (n - if n < 0 { edges[0] } else { edges[4] }).rem_euclid(WIDEST), WIDEST),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::land::Block;

    #[test]
    fn areas_tile_the_map_and_never_cut_a_block() {
        for cell in Rect::new(-100, -100, 200, 200).cells() {
            let area = Neighbourhood::area_of(cell);
            assert!(area.contains(cell));
            assert_eq!([area.first(), area.last()].map(Neighbourhood::area_of), [area; 2]);
            assert!(Block::at(cell).is_none_or(|block| area.union(block.rect) == area));
        }
    }
}

//! The kinds of building, in one table. Prompts, schemas and validation all derive from it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Homes,
    Shops,
    Work,
    Civic,
    Worship,
    Leisure,
}

/// A row of the table.
#[derive(Debug)]
pub struct Spec {
    /// The kind's name on the wire: `fire_station`.
    pub id: &'static str,
    pub family: Family,
    /// Cells, either way round.
    pub footprint: (i32, i32),
    pub floors: RangeInclusive<u8>,
    pub residents: u32,
    pub jobs: u32,
    /// How strongly it draws people who neither live nor work there.
    pub attraction: u32,
    pub build_seconds: u8,
    words: &'static str,
}

macro_rules! kinds {
    ($($kind:ident $id:literal $family:ident $w:literal x $d:literal, $floors:expr,
       $residents:literal, $jobs:literal, $attraction:literal, $seconds:literal, $words:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Kind {
            $(#[serde(rename = $id)] $kind),*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];
        }

        static TABLE: &[Spec] = &[$(Spec {
            id: $id,
            family: Family::$family,
            footprint: ($w, $d),
            floors: $floors,
            residents: $residents,
            jobs: $jobs,
            attraction: $attraction,
            build_seconds: $seconds,
            words: $words,
        }),*];
    };
}

// Footprint, floors, residents, jobs, attraction, seconds to build, and what people call it.
kinds! {
    House "house" Homes 1 x 1, 1..=2, 4, 0, 0, 20,
        "house, home, cottage, cabin, bungalow, villa, mansion, manor, chalet, hut, farmhouse, \
         treehouse, residence";
    Townhouse "townhouse" Homes 1 x 1, 2..=3, 6, 0, 0, 20,
        "townhouse, town house, row house, terraced house, brownstone, rowhouse, duplex";
    Apartments "apartments" Homes 2 x 2, 4..=7, 16, 0, 0, 45,
        "apartment building, apartment, flats, condo, hotel, hostel, condominium, housing, \
         dormitory, motel, inn, bed and breakfast, nursing home, retirement home";
    Cafe "cafe" Shops 1 x 1, 1..=1, 0, 3, 5, 20,
        "cafe, coffee shop, coffee, diner, restaurant, bakery, ramen shop, pub, bar, \
         coffee house, coffeehouse, tea house, teahouse, tea room, tea shop, bistro, pizzeria, \
         patisserie, noodle shop, sandwich shop, chip shop, pizza shop, donut shop, \
         ice cream shop, ice cream parlor, bar and grill, steakhouse, taqueria, deli, canteen, \
         eatery, food truck, tavern, nightclub";
    Shop "shop" Shops 1 x 1, 1..=2, 0, 4, 4, 20,
        "shop, store, boutique, pharmacy, bookshop, gym, bookstore, florist, butcher, barber, \
         barbershop, salon, laundromat, kiosk, gas station, petrol station";
    Market "market" Shops 1 x 2, 1..=1, 0, 8, 6, 30,
        "market, supermarket, grocery, mall, grocery store, marketplace, bazaar, shopping center, \
         shopping centre, food hall";
    Bank "bank" Work 2 x 1, 2..=4, 0, 12, 2, 30,
        "bank, credit union, stock exchange";
    Office "office" Work 1 x 1, 3..=8, 0, 40, 1, 30,
        "office, office building, headquarters, coworking space, laboratory";
    Tower "tower" Work 2 x 2, 8..=16, 0, 60, 2, 45,
        "tower, skyscraper, high rise, highrise, office tower, lighthouse, observatory";
    School "school" Civic 2 x 2, 1..=2, 0, 10, 3, 30,
        "school, college, university, kindergarten, academy, preschool, daycare";
    Hospital "hospital" Civic 3 x 3, 3..=6, 0, 25, 2, 45,
        "hospital, clinic, infirmary, medical center, medical centre, dentist, vet";
    FireStation "fire_station" Civic 2 x 1, 2..=2, 0, 8, 1, 30,
        "fire station, firehouse, police station, police, fire department, fire brigade";
    Warehouse "warehouse" Work 2 x 2, 1..=1, 0, 10, 0, 30,
        "warehouse, depot, barn, storage, hangar, garage, farm, data center, data centre";
    Factory "factory" Work 3 x 2, 1..=2, 0, 18, 0, 45,
        "factory, mill, power plant, brewery, power station, workshop, foundry, refinery, \
         distillery, windmill";
    Park "park" Leisure 2 x 2, 0..=0, 0, 0, 8, 20,
        "park, garden, playground, zoo, forest, orchard, meadow, trees, pond, swimming pool";
    Plaza "plaza" Leisure 1 x 1, 0..=0, 0, 0, 6, 20,
        "plaza, square, fountain, statue, monument, sculpture, memorial, obelisk, pyramid, \
         water tower, ferris wheel, car park, parking lot";
    Stadium "stadium" Leisure 4 x 4, 1..=1, 0, 15, 9, 45,
        "stadium, arena, ballpark, sports field, football pitch, tennis court, basketball court, \
         ice rink";
    Church "church" Worship 2 x 1, 1..=1, 0, 2, 3, 30,
        "church, chapel, cathedral, temple, mosque, synagogue, monastery, abbey, shrine, \
         house of worship, place of worship";
    TownHall "town_hall" Civic 2 x 2, 2..=2, 0, 6, 4, 45,
        "town hall, city hall, library, museum, courthouse, gallery, theater, theatre, cinema, \
         opera house, concert hall, community center, community centre, post office, \
         train station, castle, palace";
}

impl Kind {
    pub fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// What people call this kind, folded by [`crate::text::fold`]; its label comes first.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.spec().words.split(", ")
    }

    /// The kind's name in a sentence: "fire station".
    pub fn label(self) -> &'static str {
        self.words().next().unwrap_or(self.spec().id)
    }

    pub fn family(self) -> Family {
        self.spec().family
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_word_is_folded_and_means_one_kind() {
        let mut seen = BTreeSet::new();
        for word in Kind::ALL.iter().flat_map(|kind| kind.words()) {
            assert_eq!(crate::text::fold(word), word);
            assert!(seen.insert(word), "{word} means two kinds");
        }
    }
}

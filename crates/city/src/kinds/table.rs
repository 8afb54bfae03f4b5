//! The sixty kinds. Adding one takes a row here and a recipe in `diorama`.

use serde::{Deserialize, Serialize};

use super::{Family, Spec};
use crate::Character;

macro_rules! kinds {
    ($($kind:ident $id:literal $family:ident $w:literal x $d:literal, $floors:expr,
       $residents:literal, $jobs:literal, $attraction:literal, $seconds:literal,
       [$($haunt:ident)+], $words:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Kind {
            $(#[serde(rename = $id)] $kind),*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];
        }

        pub(super) static TABLE: &[Spec] = &[$(Spec {
            id: $id,
            family: Family::$family,
            footprint: ($w, $d),
            floors: $floors,
            residents: $residents,
            jobs: $jobs,
            attraction: $attraction,
            build_seconds: $seconds,
            haunts: &[$(Character::$haunt),+],
            words: $words,
        }),*];
    };
}

// Footprint, floors, residents, jobs, attraction, seconds to build, haunts, and what people call it.
kinds! {
    House "house" Homes 1 x 1, 1..=2, 4, 0, 0, 20, [Housing],
        "house, home, bungalow, farmhouse, residence";
    Townhouse "townhouse" Homes 1 x 1, 2..=3, 6, 0, 0, 20, [Housing Shopping],
        "townhouse, town house, row house, terraced house, brownstone, rowhouse, duplex";
    Apartments "apartments" Homes 2 x 2, 4..=7, 16, 0, 0, 45, [Centre Shopping],
        "apartment building, apartment, flats, condo, condominium, housing, dormitory, nursing \
         home, retirement home";
    Cottage "cottage" Homes 1 x 1, 1..=1, 3, 0, 0, 20, [Housing],
        "cottage, cabin, chalet, hut, treehouse, lodge";
    Mansion "mansion" Homes 2 x 2, 2..=3, 6, 1, 0, 30, [Housing Parkland],
        "mansion, villa, manor, manor house, stately home";
    Hotel "hotel" Homes 2 x 2, 3..=12, 0, 14, 3, 45, [Centre Shopping],
        "hotel, hostel, motel, inn, bed and breakfast, guest house, resort";

    Cafe "cafe" Shops 1 x 1, 1..=1, 0, 3, 5, 20, [Shopping],
        "cafe, coffee shop, coffee, bakery, coffee house, coffeehouse, tea house, teahouse, tea \
         room, tea shop, patisserie, sandwich shop, donut shop, ice cream shop, ice cream \
         parlor, deli, food truck";
    Shop "shop" Shops 1 x 1, 1..=2, 0, 4, 4, 20, [Shopping],
        "shop, store, boutique, pharmacy, bookshop, bookstore, florist, butcher, barber, \
         barbershop, salon, laundromat, kiosk, post office";
    Market "market" Shops 1 x 2, 1..=1, 0, 8, 6, 30, [Shopping],
        "market, supermarket, grocery, grocery store, marketplace, bazaar, food hall";
    Restaurant "restaurant" Shops 1 x 1, 1..=2, 0, 6, 6, 20, [Shopping],
        "restaurant, diner, ramen shop, bistro, pizzeria, noodle shop, chip shop, pizza shop, \
         bar and grill, steakhouse, taqueria, canteen, eatery";
    DepartmentStore "department_store" Shops 2 x 2, 2..=5, 0, 24, 7, 45, [Shopping Centre],
        "department store, mall, shopping center, shopping centre";
    GasStation "gas_station" Shops 2 x 1, 1..=1, 0, 3, 2, 20, [Shopping Industry],
        "gas station, petrol station, service station, charging station, car wash";
    Gym "gym" Shops 1 x 2, 1..=2, 0, 4, 4, 30, [Shopping],
        "gym, fitness center, fitness centre, yoga studio, dojo";

    Bank "bank" Work 2 x 1, 2..=4, 0, 12, 2, 30, [Centre Shopping],
        "bank, credit union, stock exchange";
    Office "office" Work 1 x 1, 3..=8, 0, 40, 1, 30, [Centre],
        "office, office building, headquarters, coworking space, laboratory";
    Tower "tower" Work 2 x 2, 8..=16, 0, 60, 2, 45, [Centre],
        "tower, skyscraper, high rise, highrise, office tower";
    Warehouse "warehouse" Work 2 x 2, 1..=1, 0, 10, 0, 30, [Industry],
        "warehouse, depot, storage, hangar";
    Factory "factory" Work 3 x 2, 1..=2, 0, 18, 0, 45, [Industry],
        "factory, mill, brewery, foundry, refinery, distillery, sawmill";
    Workshop "workshop" Work 1 x 1, 1..=2, 0, 4, 0, 20, [Industry],
        "workshop, garage, forge, smithy, repair shop";
    PowerPlant "power_plant" Work 3 x 3, 1..=2, 0, 16, 0, 45, [Industry],
        "power plant, power station, solar farm, reactor";
    DataCenter "data_center" Work 3 x 2, 1..=2, 0, 8, 0, 45, [Industry],
        "data center, data centre, server farm";
    Farm "farm" Work 3 x 3, 1..=2, 4, 5, 1, 30, [Country],
        "farm, barn, ranch, orchard, vineyard, stable";

    School "school" Civic 2 x 2, 1..=2, 0, 10, 3, 30, [Housing],
        "school, kindergarten, academy, preschool, daycare";
    Hospital "hospital" Civic 3 x 3, 3..=6, 0, 25, 2, 45, [Shopping Parkland],
        "hospital, infirmary";
    FireStation "fire_station" Civic 2 x 1, 2..=2, 0, 8, 1, 30, [Shopping Housing],
        "fire station, firehouse, fire department, fire brigade";
    TownHall "town_hall" Civic 2 x 2, 2..=2, 0, 6, 4, 45, [Centre],
        "town hall, city hall, embassy, parliament";
    PoliceStation "police_station" Civic 2 x 1, 2..=3, 0, 10, 1, 30, [Shopping Centre],
        "police station, police, prison, jail";
    Library "library" Civic 2 x 1, 1..=3, 0, 5, 5, 30, [Centre Housing],
        "library, archive";
    Museum "museum" Civic 2 x 2, 2..=3, 0, 8, 7, 45, [Centre Parkland],
        "museum, gallery";
    University "university" Civic 4 x 3, 2..=4, 0, 30, 5, 45, [Parkland],
        "university, college, campus";
    Courthouse "courthouse" Civic 2 x 2, 2..=3, 0, 12, 2, 45, [Centre],
        "courthouse, law court, court house";
    Clinic "clinic" Civic 1 x 1, 1..=2, 0, 6, 2, 20, [Housing Shopping],
        "clinic, medical center, medical centre, dentist, vet";
    Station "station" Civic 3 x 2, 1..=2, 0, 10, 7, 45, [Centre Shopping],
        "train station, station, railway station, bus station, metro station";

    Church "church" Worship 2 x 1, 1..=1, 0, 2, 3, 30, [Housing Shopping],
        "church, chapel, cathedral, abbey";
    Mosque "mosque" Worship 2 x 2, 1..=1, 0, 2, 3, 30, [Housing Shopping],
        "mosque, masjid";
    Temple "temple" Worship 2 x 2, 1..=3, 0, 2, 3, 30, [Housing Parkland],
        "temple, monastery, shrine, pagoda, gurdwara, house of worship, place of worship";
    Synagogue "synagogue" Worship 2 x 1, 1..=2, 0, 2, 3, 30, [Housing Shopping],
        "synagogue, shul";

    Park "park" Leisure 2 x 2, 0..=0, 0, 0, 8, 20, [Riverside Parkland Housing],
        "park, garden, forest, meadow, trees, pond";
    Plaza "plaza" Leisure 1 x 1, 0..=0, 0, 0, 6, 20, [Shopping Centre],
        "plaza, square, fountain, car park, parking lot";
    Stadium "stadium" Leisure 4 x 4, 1..=1, 0, 15, 9, 45, [Parkland],
        "stadium, arena, ballpark";
    Playground "playground" Leisure 1 x 1, 0..=0, 0, 0, 5, 20, [Housing Riverside],
        "playground, skate park, skatepark";
    Pool "pool" Leisure 2 x 1, 0..=0, 0, 3, 6, 20, [Riverside Parkland],
        "swimming pool, pool, lido, water park";
    Zoo "zoo" Leisure 4 x 3, 0..=0, 0, 12, 9, 45, [Parkland],
        "zoo, aquarium, safari park";
    SportsField "sports_field" Leisure 3 x 2, 0..=0, 0, 1, 5, 20, [Parkland Riverside],
        "sports field, football pitch, soccer field, tennis court, basketball court, ice rink, \
         golf course";
    Theater "theater" Leisure 2 x 2, 2..=3, 0, 10, 8, 45, [Centre Shopping],
        "theater, theatre, opera house, concert hall, playhouse";
    Cinema "cinema" Leisure 2 x 1, 2..=2, 0, 6, 7, 30, [Shopping Centre],
        "cinema, movie theater, movie theatre";

    Pub "pub" Venues 1 x 1, 1..=2, 0, 4, 7, 20, [Shopping],
        "pub, bar, tavern, saloon, beer garden";
    BandRoom "band_room" Venues 1 x 2, 1..=2, 0, 4, 7, 30, [Shopping],
        "band room, music venue, nightclub, jazz club, karaoke";
    SocialClub "social_club" Venues 2 x 2, 1..=2, 0, 6, 6, 30, [Shopping Housing],
        "social club, community center, community centre, rsl, bingo hall, bowling alley, \
         casino";

    Castle "castle" Landmarks 3 x 3, 2..=4, 2, 6, 9, 45, [Parkland],
        "castle, palace, fortress, fort";
    Lighthouse "lighthouse" Landmarks 1 x 2, 3..=6, 1, 1, 6, 30, [Riverside],
        "lighthouse";
    Windmill "windmill" Landmarks 1 x 1, 2..=3, 0, 1, 4, 20, [Country],
        "windmill, wind turbine";
    FerrisWheel "ferris_wheel" Landmarks 2 x 2, 0..=0, 0, 3, 9, 45, [Riverside Parkland],
        "ferris wheel, big wheel, funfair, amusement park, theme park";
    Observatory "observatory" Landmarks 2 x 2, 1..=2, 0, 4, 5, 30, [Parkland],
        "observatory, planetarium, telescope";
    ClockTower "clock_tower" Landmarks 1 x 1, 3..=6, 0, 0, 5, 30, [Shopping Centre],
        "clock tower, bell tower";
    Pyramid "pyramid" Landmarks 3 x 3, 1..=1, 0, 2, 8, 45, [Parkland],
        "pyramid, ziggurat";
    Monument "monument" Landmarks 1 x 1, 0..=0, 0, 0, 6, 20, [Parkland Centre Riverside],
        "monument, statue, sculpture, memorial, obelisk, water tower";
    LaunchPad "launch_pad" Landmarks 3 x 3, 0..=0, 0, 12, 7, 45, [Country],
        "launch pad, launchpad, spaceport, rocket";
    Airfield "airfield" Landmarks 4 x 4, 1..=1, 0, 10, 4, 45, [Country],
        "airfield, airport, airstrip, heliport";
    Marina "marina" Landmarks 2 x 3, 1..=1, 0, 4, 6, 30, [Riverside],
        "marina, harbour, harbor, dock, boathouse, pier, port";
}

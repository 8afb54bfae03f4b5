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
        "house, home, bungalow, farmhouse, residence, dwelling, beach house, tiny house, smart \
         home, houseboat, homestead";
    Townhouse "townhouse" Homes 1 x 1, 2..=3, 6, 0, 0, 20, [Housing Shopping],
        "townhouse, town house, row house, terraced house, brownstone, rowhouse, duplex, \
         townhome, terrace house, mews, maisonette, triplex";
    Apartments "apartments" Homes 2 x 2, 4..=7, 16, 0, 0, 45, [Shopping Centre],
        "apartment building, apartment, flats, condo, condominium, housing, dormitory, nursing \
         home, retirement home, apartment block, apartment tower, residential tower, tower block, \
         tenement, loft, penthouse, dorm, student hall, residence hall, hall of residence, care \
         home, homeless shelter, shelter, orphanage";
    Cottage "cottage" Homes 1 x 1, 1..=1, 3, 0, 0, 20, [Housing],
        "cottage, cabin, chalet, hut, treehouse, lodge, tree house, shack, yurt, hobbit hole, \
         hobbit house, dacha, bothy, croft, shed";
    Mansion "mansion" Homes 2 x 2, 2..=3, 6, 1, 0, 30, [Housing Parkland],
        "mansion, villa, manor, manor house, stately home, chateau, hacienda, country house, \
         country estate, haunted house";
    Hotel "hotel" Homes 2 x 2, 3..=12, 0, 14, 3, 45, [Shopping Centre],
        "hotel, hostel, motel, inn, bed and breakfast, guest house, resort, guesthouse, bnb, b \
         and b, boarding house, ryokan, ski lodge";

    Cafe "cafe" Shops 1 x 1, 1..=1, 0, 3, 5, 20, [Shopping],
        "cafe, coffee shop, coffee, bakery, coffee house, coffeehouse, tea house, teahouse, tea \
         room, tea shop, patisserie, sandwich shop, donut shop, ice cream shop, ice cream parlor, \
         deli, food truck, coffee bar, coffee stand, coffee place, espresso bar, juice bar, \
         smoothie bar, snack bar, milk bar, dessert bar, tearoom, bakehouse, bake shop, \
         boulangerie, bagel shop, cake shop, cupcake shop, pastry shop, doughnut shop, dessert \
         shop, ice cream parlour, ice cream stand, gelato shop, gelateria, creperie, boba shop, \
         bubble tea, delicatessen, roastery, lemonade stand, hot dog stand";
    Shop "shop" Shops 1 x 1, 1..=2, 0, 4, 4, 20, [Shopping],
        "shop, store, boutique, pharmacy, bookshop, bookstore, florist, butcher, barber, \
         barbershop, salon, laundromat, kiosk, post office, chemist, apothecary, bodega, \
         newsagent, newsstand, greengrocer, fishmonger, chocolatier, jeweller, jeweler, tailor, \
         cobbler, optician, hairdresser, nail bar, beauty parlor, beauty parlour, launderette, \
         laundry, dry cleaner, pawnshop, toyshop, sweetshop, showroom, dealership, garden center, \
         garden centre, travel agency, emporium, funeral home, funeral parlor, funeral parlour";
    Market "market" Shops 1 x 2, 1..=1, 0, 8, 6, 30, [Shopping],
        "market, supermarket, grocery, grocery store, marketplace, bazaar, food hall, grocer, \
         grocery shop, hypermarket, minimart, market hall, market place, market stall, food \
         court, food bank, hawker centre, hawker center, souk";
    Restaurant "restaurant" Shops 1 x 1, 1..=2, 0, 6, 6, 20, [Shopping],
        "restaurant, diner, ramen shop, bistro, pizzeria, noodle shop, chip shop, pizza shop, bar \
         and grill, steakhouse, taqueria, canteen, eatery, brasserie, trattoria, osteria, \
         taverna, cantina, izakaya, cafeteria, grill, buffet, barbecue, bbq, smokehouse, steak \
         house, takeaway, takeout, fast food, drive thru, drive through, ramen, ramen bar, ramen \
         house, ramen place, ramen stand, noodle bar, noodle house, noodle place, sushi bar, \
         sushi shop, sushi place, pizza place, pizza parlor, pizza parlour, pizza joint, burger \
         joint, burger bar, burger place, burger shop, taco shop, taco stand, taco place, kebab \
         shop, chicken shop, dumpling shop, dumpling house, curry house, pancake house, waffle \
         house, tapas bar, oyster bar, salad bar, crab shack, seafood shack, chippy, fish and \
         chips, soup kitchen";
    DepartmentStore "department_store" Shops 2 x 2, 2..=5, 0, 24, 7, 45, [Shopping Centre],
        "department store, mall, shopping center, shopping centre, shopping arcade, shopping \
         plaza, superstore, megastore, retail park, outlet center, outlet centre, galleria";
    GasStation "gas_station" Shops 2 x 1, 1..=1, 0, 3, 2, 20, [Shopping Industry],
        "gas station, petrol station, service station, charging station, car wash, filling \
         station, fuel station, petrol pump, gas pump, carwash, truck stop, servo, ev charger";
    Gym "gym" Shops 1 x 2, 1..=2, 0, 4, 4, 30, [Shopping],
        "gym, fitness center, fitness centre, yoga studio, dojo, gymnasium, health club, fitness \
         club, fitness studio, boxing club, dance studio, pilates studio, climbing wall, leisure \
         center, leisure centre, sports center, sports centre, sports hall, recreation center, \
         recreation centre";

    Bank "bank" Work 2 x 1, 2..=4, 0, 12, 2, 30, [Centre Shopping],
        "bank, credit union, stock exchange, building society, stock market, treasury";
    Office "office" Work 1 x 1, 3..=8, 0, 40, 1, 30, [Centre],
        "office, office building, headquarters, coworking space, laboratory, hq, lab, startup, \
         law firm, business center, business centre, business park, office park, call center, \
         call centre, research center, research centre, research station, newsroom, radio \
         station, tv station, tv studio, game studio, design studio";
    Tower "tower" Work 2 x 2, 8..=16, 0, 60, 2, 45, [Centre],
        "tower, skyscraper, high rise, highrise, office tower, supertall, megatower";
    Warehouse "warehouse" Work 2 x 2, 1..=1, 0, 10, 0, 30, [Industry],
        "warehouse, depot, storage, hangar, storehouse, storage unit, distribution center, \
         distribution centre, fulfillment center, fulfilment centre, logistics hub, recycling \
         center, recycling centre, granary, silo, scrapyard, junkyard, lumberyard";
    Factory "factory" Work 3 x 2, 1..=2, 0, 18, 0, 45, [Industry],
        "factory, mill, brewery, foundry, refinery, distillery, sawmill, steelworks, ironworks, \
         brickworks, glassworks, gasworks, waterworks, smelter, cannery, tannery, gigafactory, \
         assembly plant, chemical plant, manufacturing plant, industrial plant, treatment plant, \
         bottling plant, recycling plant, pumping station, quarry";
    Workshop "workshop" Work 1 x 1, 1..=2, 0, 4, 0, 20, [Industry],
        "workshop, garage, forge, smithy, repair shop, blacksmith, mechanic, carpenter, joinery, \
         pottery, atelier, makerspace, hackerspace, art studio, pottery studio, machine shop, \
         auto shop, body shop, woodshop, woodworking shop, metal shop, welding shop";
    PowerPlant "power_plant" Work 3 x 3, 1..=2, 0, 16, 0, 45, [Industry],
        "power plant, power station, solar farm, reactor, powerplant, nuclear plant, coal plant, \
         solar plant, fusion plant, geothermal plant, hydroelectric plant, energy plant, solar \
         panel, solar park, substation, energy station, generating station, nuclear station";
    DataCenter "data_center" Work 3 x 2, 1..=2, 0, 8, 0, 45, [Industry],
        "data center, data centre, server farm, datacenter, datacentre, server room, server hall, \
         supercomputer, gpu cluster, gpu farm, ai factory, telephone exchange";
    Farm "farm" Work 3 x 3, 1..=2, 4, 5, 1, 30, [Country],
        "farm, barn, ranch, orchard, vineyard, stable, farmstead, farmyard, dairy, winery, \
         apiary, greenhouse, allotment, paddock, chicken coop, plant nursery, wheat field, \
         cornfield, pumpkin patch, rice paddy";

    School "school" Civic 2 x 2, 1..=2, 0, 10, 3, 30, [Housing],
        "school, kindergarten, academy, preschool, daycare, schoolhouse, highschool, nursery, \
         creche, day care, daycare center, daycare centre, childcare center, childcare centre";
    Hospital "hospital" Civic 3 x 3, 3..=6, 0, 25, 2, 45, [Shopping Parkland],
        "hospital, infirmary, emergency room, maternity ward, ambulance station, hospice, \
         sanatorium";
    FireStation "fire_station" Civic 2 x 1, 2..=2, 0, 8, 1, 30, [Shopping Housing],
        "fire station, firehouse, fire department, fire brigade, fire house, fire hall, \
         firestation";
    TownHall "town_hall" Civic 2 x 2, 2..=2, 0, 6, 4, 45, [Centre],
        "town hall, city hall, embassy, parliament, townhall, council house, council office, \
         mayors office, civic center, civic centre, capitol, senate, consulate, ministry, \
         guildhall, government building";
    PoliceStation "police_station" Civic 2 x 1, 2..=3, 0, 10, 1, 30, [Shopping Centre],
        "police station, police, prison, jail, police department, police headquarters, police \
         precinct, sheriffs office, cop shop, constabulary, gaol";
    Library "library" Civic 2 x 1, 1..=3, 0, 5, 5, 30, [Housing Shopping Centre],
        "library, archive, reading room";
    Museum "museum" Civic 2 x 2, 2..=3, 0, 8, 7, 45, [Parkland Centre],
        "museum, gallery, exhibition hall, science center, science centre, art center, art \
         centre, arts center, arts centre, visitor center, visitor centre, hall of fame";
    University "university" Civic 4 x 3, 2..=4, 0, 30, 5, 45, [Parkland],
        "university, college, campus, polytechnic, institute, law school, medical school, med school, \
         business school, lecture hall";
    Courthouse "courthouse" Civic 2 x 2, 2..=3, 0, 12, 2, 45, [Centre],
        "courthouse, law court, court house, supreme court, high court, court of law, court of \
         justice, hall of justice, palace of justice, courtroom, tribunal";
    Clinic "clinic" Civic 1 x 1, 1..=2, 0, 6, 2, 20, [Housing Shopping],
        "clinic, medical center, medical centre, dentist, vet, doctor, doctors office, dentists \
         office, dental office, dental practice, medical practice, surgery, health center, health \
         centre, urgent care, veterinarian, animal hospital, pet hospital, animal shelter, cat shelter, dog shelter, blood \
         bank, physiotherapist";
    Station "station" Civic 3 x 2, 1..=2, 0, 10, 7, 45, [Shopping Centre],
        "train station, station, railway station, bus station, metro station, subway station, \
         tube station, tram stop, bus stop, bus shelter, train stop, subway, metro, monorail, railway, \
         railroad, transit hub";

    Church "church" Worship 2 x 1, 1..=1, 0, 2, 3, 30, [Housing Shopping],
        "church, chapel, cathedral, abbey, basilica, minster, priory, convent, monastery, kirk, \
         meeting house, iglesia, eglise, kirche";
    Mosque "mosque" Worship 2 x 2, 1..=1, 0, 2, 3, 30, [Housing Shopping],
        "mosque, masjid, islamic center, islamic centre, minaret, mezquita, mosquee, moschee";
    Temple "temple" Worship 2 x 2, 1..=3, 0, 2, 3, 30, [Housing Parkland],
        "temple, shrine, pagoda, gurdwara, house of worship, place of worship, mandir, stupa, \
         ashram, vihara, meditation hall, meditation center, meditation centre, templo, tempel";
    Synagogue "synagogue" Worship 2 x 1, 1..=2, 0, 2, 3, 30, [Housing Shopping],
        "synagogue, shul, yeshiva, sinagoga, synagoge";

    Park "park" Leisure 2 x 2, 0..=0, 0, 0, 8, 20, [Riverside Parkland Housing],
        "park, garden, forest, grove, meadow, trees, pond, parkland, green space, arboretum, woods, village green, \
         woodland, nature reserve, picnic area, lake, hedge maze, campsite, campground, cemetery, \
         graveyard";
    Plaza "plaza" Leisure 1 x 1, 0..=0, 0, 0, 6, 20, [Shopping Centre],
        "plaza, square, fountain, car park, parking lot, piazza, courtyard, promenade, bandstand, \
         gazebo, carpark, wishing well";
    Stadium "stadium" Leisure 4 x 4, 1..=1, 0, 15, 9, 45, [Parkland],
        "stadium, arena, ballpark, ball park, colosseum, coliseum, racetrack, race track, racing circuit, \
         racecourse, speedway, football ground, cricket ground";
    Playground "playground" Leisure 1 x 1, 0..=0, 0, 0, 5, 20, [Housing Riverside],
        "playground, skate park, skatepark, playpark, jungle gym, swing set, sandpit, trampoline \
         park, monkey bars, climbing frame, play area";
    Pool "pool" Leisure 2 x 1, 0..=0, 0, 3, 6, 20, [Riverside Parkland],
        "swimming pool, pool, lido, water park, waterpark, water slide, waterslide, splash pad, \
         aquatic center, aquatic centre, bathhouse, bath house, public bath, hot spring, onsen, \
         spa, sauna";
    Zoo "zoo" Leisure 4 x 3, 0..=0, 0, 12, 9, 45, [Parkland],
        "zoo, aquarium, safari park, wildlife park, animal park, wildlife sanctuary, animal \
         sanctuary, aviary, menagerie, butterfly house, reptile house";
    SportsField "sports_field" Leisure 3 x 2, 0..=0, 0, 1, 5, 20, [Parkland Riverside],
        "sports field, football pitch, soccer field, tennis court, basketball court, ice rink, \
         golf course, sports ground, playing field, football field, soccer pitch, rugby pitch, \
         cricket pitch, baseball field, baseball diamond, volleyball court, pickleball court, \
         padel court, tennis club, running track, athletics track, skating rink, hockey rink, \
         mini golf, golf club, driving range, bowling green";
    Theater "theater" Leisure 2 x 2, 2..=3, 0, 10, 8, 45, [Shopping Centre],
        "theater, theatre, opera house, concert hall, playhouse, opera, amphitheater, \
         amphitheatre, auditorium, music hall, symphony hall, philharmonic, cabaret, circus";
    Cinema "cinema" Leisure 2 x 1, 2..=2, 0, 6, 7, 30, [Shopping Centre],
        "cinema, movie theater, movie theatre, movie house, movie palace, picture house, picture \
         palace, multiplex, imax, drive in, drive in theater, drive in theatre";

    Pub "pub" Venues 1 x 1, 1..=2, 0, 4, 7, 20, [Shopping],
        "pub, bar, tavern, saloon, beer garden, public house, alehouse, ale house, brewpub, \
         gastropub, taproom, beer hall, biergarten, speakeasy, cocktail lounge";
    BandRoom "band_room" Venues 1 x 2, 1..=2, 0, 4, 7, 30, [Shopping],
        "band room, music venue, nightclub, jazz club, karaoke, bandroom, concert venue, gig \
         venue, music club, night club, dance club, rock club, blues club, comedy club, disco, \
         dance hall, karaoke bar, jazz bar, recording studio, music studio, rehearsal room";
    SocialClub "social_club" Venues 2 x 2, 1..=2, 0, 6, 6, 30, [Shopping Housing],
        "social club, community center, community centre, rsl, bingo hall, bowling alley, casino, \
         club, clubhouse, club house, community hall, village hall, youth club, youth center, youth centre, \
         senior center, senior centre, cultural center, cultural centre, convention center, \
         convention centre, banquet hall, ballroom, legion hall, pool hall, snooker hall, arcade, \
         escape room";

    Castle "castle" Landmarks 3 x 3, 2..=4, 2, 6, 9, 45, [Parkland],
        "castle, palace, fortress, fort, citadel, stronghold, watchtower, wizard tower, wizards \
         tower, dungeon, barracks";
    Lighthouse "lighthouse" Landmarks 1 x 2, 3..=6, 1, 1, 6, 30, [Riverside],
        "lighthouse, light house, beacon";
    Windmill "windmill" Landmarks 1 x 1, 2..=3, 0, 1, 4, 20, [Country],
        "windmill, wind turbine, wind mill, wind farm, watermill, water mill";
    FerrisWheel "ferris_wheel" Landmarks 2 x 2, 0..=0, 0, 3, 9, 45, [Riverside Parkland],
        "ferris wheel, big wheel, funfair, amusement park, theme park, observation wheel, fun \
         fair, fairground, carnival, carousel, merry go round, roller coaster, rollercoaster";
    Observatory "observatory" Landmarks 2 x 2, 1..=2, 0, 4, 5, 30, [Parkland],
        "observatory, planetarium, telescope, weather station, satellite dish";
    ClockTower "clock_tower" Landmarks 1 x 1, 3..=6, 0, 0, 5, 30, [Shopping Centre],
        "clock tower, bell tower, clocktower, belltower, belfry, campanile, town clock, big ben";
    Pyramid "pyramid" Landmarks 3 x 3, 1..=1, 0, 2, 8, 45, [Parkland],
        "pyramid, ziggurat, mastaba";
    Monument "monument" Landmarks 1 x 1, 0..=0, 0, 0, 6, 20, [Parkland Centre Riverside],
        "monument, statue, sculpture, memorial, obelisk, water tower, cenotaph, mausoleum, totem \
         pole, triumphal arch, stone circle, stonehenge, sphinx, flagpole, radio tower, radio \
         mast, cell tower, eiffel tower";
    LaunchPad "launch_pad" Landmarks 3 x 3, 0..=0, 0, 12, 7, 45, [Country],
        "launch pad, launchpad, spaceport, rocket, launch site, launch tower, space port, space \
         center, space centre, space station, cosmodrome, spaceship, space shuttle";
    Airfield "airfield" Landmarks 4 x 4, 1..=1, 0, 10, 4, 45, [Country],
        "airfield, airport, air port, airstrip, heliport, aerodrome, airbase, air base, runway, landing \
         strip, helipad";
    Marina "marina" Landmarks 2 x 3, 1..=1, 0, 4, 6, 30, [Riverside],
        "marina, harbour, harbor, dock, boathouse, pier, port, yacht club, sailing club, rowing \
         club, boat club, boat house, boatyard, shipyard, dockyard, seaport, wharf, jetty, ferry \
         terminal";
}

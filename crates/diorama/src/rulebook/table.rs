//! The rules, in the order in which they are tried. An id is never changed or used again.

use city::{
    Character::{Centre, Country, Housing, Industry, Parkland, Riverside, Shopping},
    Family::*,
    Kind::{self, *},
    Roof::*,
    style::{AwningShape, Figure, Icon, Prop::*},
};

use super::{Board::*, Feature::*, Reason, Rule, Then::*, When::*};
use crate::{Glazing, Surface, palette::*};

macro_rules! rules {
    ($($id:literal $when:expr => $then:expr, $text:literal;)*) => {
        pub(super) static RULES: &[Rule] =
            &[$(Rule { reason: Reason { id: $id, text: $text }, when: &$when, then: $then }),*];
    };
}

const EATERIES: &[Kind] = &[Cafe, Restaurant];
const HIGH_STREET: &[Kind] = &[Cafe, Restaurant, Shop];
const SMALL: &[Kind] = &[House, Townhouse, Cafe, Restaurant, Shop];
const NIGHT_LIFE: &[Kind] = &[BandRoom, Cinema, Theater];

rules! {
    "R-ROOF-01" [Is(HIGH_STREET), In(Centre), Odds(60)] => Roofs(&[Flat]),
        "Shops in the centre keep their roofs flat, like the offices round them.";
    "R-ROOF-02" [Is(&[Townhouse, Shop, Pub]), Corner] => Roofs(&[Hipped]),
        "A corner building is seen from two streets, so its roof slopes to both.";
    "R-ROOF-03" [Is(&[House, Farm, Marina, School, University, Station, Market, SocialClub, Cafe,
        FireStation])]
        => Roofs(&[Gabled, Gabled, Hipped]),
        "An everyday building gets a pitched roof to throw off the rain.";
    "R-ROOF-04" [Is(&[Townhouse, Pub, Church, Warehouse, Lighthouse])] => Roofs(&[Gabled]),
        "A plain gable is the oldest way to roof a long room.";
    "R-ROOF-05" [Is(&[Shop, Restaurant, PowerPlant])] => Roofs(&[Gabled, Hipped, Flat]),
        "A business takes whichever roof its builder knew best.";
    "R-ROOF-06" [Is(&[Mansion, Bank, TownHall, Courthouse, Synagogue, Park])] => Roofs(&[Hipped]),
        "A formal building wears a hipped roof, which looks the same from every side.";
    "R-ROOF-07" [Is(&[Library, Museum, Theater]), Odds(50)] => Roofs(&[Dome]),
        "The city likes to put a dome over its books, pictures and plays.";
    "R-ROOF-08" [Is(&[Apartments, Hotel, Library, Theater, PoliceStation, Clinic,
        Observatory]), Odds(50)]
        => Roofs(&[Hipped]),
        "A hipped roof finishes a plain block like a hat.";
    "R-ROOF-09" [Is(&[Factory])] => Roofs(&[Sawtooth]),
        "A sawtooth roof lets daylight down to the factory floor.";
    "R-ROOF-10" [Is(&[Workshop])] => Roofs(&[Gabled, Gabled, Sawtooth]),
        "A workshop needs headroom for its hoist.";
    "R-ROOF-11" [Is(&[Temple])] => Roofs(&[Pagoda]),
        "A temple has swept, tiered roofs unless its permit asks for another kind.";
    "R-ROOF-12" [Is(&[Cottage]), Odds(45)] => Roofs(&[Gabled]),
        "This cottage has traded its thatch for tiles.";
    "R-ROOF-13" [Is(&[Tower]), Odds(40)] => Roofs(&[Hipped, Hipped, Dome]),
        "A tower wants a crown that can be told from the others on the skyline.";
    "R-ROOF-14" [Of(&[Shops, Work, Civic, Venues, Leisure])] => Roofs(&[Flat]),
        "A flat roof leaves room for whatever has to stand on it.";
    "R-ROOF-15" [Is(&[Apartments, Hotel])] => Roofs(&[Flat]),
        "A flat roof gives the people on the top floor a terrace.";

    "R-TILE-01" [In(Housing)] => Tiles(WARM_TILES), "Streets of homes are roofed in warm clay.";
    "R-TILE-02" [In(Shopping)] => Tiles(BRIGHT_TILES),
        "Shopping streets compete with glazed tiles in bright colours.";
    "R-TILE-03" [In(Industry)] => Tiles(DARK_TILES),
        "Roofs near the works are dark, so that soot does not show.";
    "R-TILE-04" [In(Centre)] => Tiles(COOL_TILES), "The centre is roofed in slate and copper.";
    "R-TILE-05" [In(Riverside)] => Tiles(COOL_TILES),
        "Riverside roofs take the colours of the water.";
    "R-TILE-06" [In(Parkland)] => Tiles(COOL_TILES),
        "Roofs among the parks keep to quiet greys and greens.";
    "R-TILE-07" [In(Country)] => Tiles(WARM_TILES), "Country roofs are fired from the local clay.";
    "R-TILE-08" [] => Tiles(TILES),
        "Before there were neighbourhoods, everyone chose their own tiles.";

    "R-WALL-01" [Is(SMALL), Waterside, Odds(70)] => Walls(&[Surface::Boards]),
        "By the river, walls are boarded like a boathouse.";
    "R-WALL-02" [Is(SMALL), In(Industry)] => Walls(&[Surface::Brick]),
        "Near the works, everything is built of brick.";
    "R-WALL-03" [Is(&[Townhouse, Apartments, Shop]), Odds(45)] => Walls(&[Surface::Brick]),
        "Town buildings often leave their brickwork showing.";
    "R-WALL-04" [Is(&[House, Cafe]), Odds(30)] => Walls(&[Surface::Boards, Surface::Brick]),
        "Not every small building is plastered.";

    "R-COLR-01" [Is(&[Hospital, Clinic])] => Usual, "A place of healing is painted a clean white.";
    "R-COLR-02" [Is(&[Factory, PowerPlant, Market, Station, School, Library])] => Usual,
        "Its walls are the red or the buff of the valley's bricks.";
    "R-COLR-03" [Is(&[Bank, TownHall, Courthouse, Church, Mosque])] => Usual,
        "Pale walls make a solemn building stand out from its street.";
    "R-COLR-04" [Is(&[Castle, Pyramid, ClockTower, Synagogue, University])] => Usual,
        "It is built to last, and left the colour of its masonry.";
    "R-COLR-05" [Of(&[Leisure])] => Usual, "A place for play gets a cheerful colour.";
    "R-COLR-06" [Of(&[Homes])] => Usual,
        "Nobody named a colour, so the first people to move in chose one.";
    "R-COLR-07" [Is(&[Monument])] => Usual, "A monument comes in bronze, marble or gilt.";
    "R-COLR-08" [] => Usual, "Nobody named a colour, so it wears one that is usual for its kind.";

    "R-WASH-01" [In(Centre)] => Wash(&[(GLASS, 35)]),
        "Colours in the centre are cooled, to go with all the glass.";
    "R-WASH-02" [In(Shopping)] => Wash(&[(BUTTER, 10)]),
        "Shopping streets stir a little yellow into their paint.";
    "R-WASH-03" [In(Industry)] => Wash(&[(CONCRETE, 12)]),
        "Near the works, dust greys every colour a little.";

    "R-WIND-01" [Is(&[House, Cottage]), Waterside, Odds(40)] => Glaze(&[Glazing::Round]),
        "A home by the water may have portholes.";
    "R-WIND-02" [Is(&[Townhouse, Apartments, Hotel]), Avenue] => Glaze(&[Glazing::Tall]),
        "Homes on an avenue have tall windows, for the view.";
    "R-WIND-03" [Is(&[Tower]), Odds(60)] => Glaze(&[Glazing::Curtain]),
        "A tower hangs a curtain of glass on its frame.";
    "R-WIND-04" [Is(&[Office, Tower])]
        => Glaze(&[Glazing::Ribbon, Glazing::Ribbon, Glazing::Grid, Glazing::Curtain]),
        "Desks need daylight, so offices are mostly window.";
    "R-WIND-05" [Is(&[Apartments])] => Glaze(&[Glazing::Sash, Glazing::Shuttered, Glazing::Grid]),
        "Every flat in a block gets the same window.";
    "R-WIND-06" [Is(&[House]), Odds(35)] => Glaze(&[Glazing::Sash, Glazing::Grid]),
        "Some houses do without shutters.";

    "R-TRIM-01" [Waterside] => Paint(&[NAVY, BOTTLE, RED]),
        "Woodwork by the river is done in leftover boat paint.";
    "R-TRIM-02" [] => Paint(GLOSS), "Woodwork is painted from the city's five tins of gloss.";

    "R-AWNG-01" [Is(&[Cafe, DepartmentStore]), Odds(70)] => Canvas(&[AwningShape::Scalloped]),
        "A scalloped awning invites people to linger.";
    "R-AWNG-02" [Is(&[Cafe, Shop, DepartmentStore])] => Canvas(AwningShape::ALL),
        "An awning keeps the sun off the window display.";
    "R-AWNG-03" [Is(&[Restaurant]), Plain, Odds(50)] => Canvas(AwningShape::ALL),
        "Diners get an awning against showers.";

    "R-SIGN-01" [Is(&[Pub])] => Signs(&[Hanging]),
        "A pub hangs its sign from a post, as inns always have.";
    "R-SIGN-02" [Is(HIGH_STREET), Corner, Odds(60)] => Signs(&[Vertical]),
        "A corner shop stands its sign on end, to be seen from down the street.";
    "R-SIGN-03" [Is(&[Cafe, Shop]), Avenue, Odds(35)] => Signs(&[Rooftop]),
        "On an avenue the sign goes on the roof, above the traffic.";
    "R-SIGN-04" [Is(EATERIES), Odds(25)] => Signs(&[Hanging]),
        "A hanging sign catches the eye of hungry passers-by.";
    "R-SIGN-05" [Is(&[Factory, Warehouse, PowerPlant, DataCenter, Market])] => Signs(&[Rooftop]),
        "A big shed spells its name along the roof.";
    "R-SIGN-06" [Is(&[Hotel])] => Signs(&[Vertical]),
        "A hotel stands its name on end, for travellers to spot from afar.";
    "R-SIGN-07" [Is(&[Monument])] => Signs(&[Fascia]),
        "A monument needs a plaque, or nobody would know what it is for.";
    "R-SIGN-08" [Is(&[Farm, School, University, Mansion])] => Signs(&[Gate]),
        "A building that stands back in its grounds is named at the gate.";
    "R-SIGN-09" [Is(&[Stadium, Theater, Cinema])] => Signs(&[Fascia]),
        "With a whole crowd heading for one door, the name goes over it.";
    "R-SIGN-10" [Of(&[Worship, Leisure, Landmarks])] => Signs(&[Gate]),
        "A board by the way in names the place without spoiling the view.";
    "R-SIGN-11" [Of(&[Shops, Work, Civic, Venues])] => Signs(&[Fascia]),
        "The name goes over the door, where callers look for it.";

    "R-NEON-01" [Is(NIGHT_LIFE)] => Neon(NEON),
        "A place that opens after dark writes its name in neon.";
    "R-NEON-02" [Of(&[Shops]), Avenue, Odds(75)] => Neon(NEON),
        "Shops on an avenue light their signs for the evening traffic.";
    "R-NEON-03" [Is(&[Cafe, Restaurant, Hotel, Gym, GasStation, Tower, DataCenter]), Odds(45)]
        => Neon(NEON),
        "It stays open late, and its sign says so.";

    "R-ICON-01" [Is(&[Mosque])] => Withhold(&[Icon::Cross, Icon::Fish]),
        "A mosque never bears another faith's symbol.";
    "R-ICON-02" [Is(&[Church])] => Withhold(&[Icon::Moon, Icon::Star]),
        "A church never bears another faith's symbol.";
    "R-ICON-03" [Is(&[Synagogue, Temple])]
        => Withhold(&[Icon::Cross, Icon::Fish, Icon::Moon, Icon::Star]),
        "A synagogue or a temple never bears another faith's symbol.";
    "R-ICON-04" [Is(&[Cafe])] => Icons(&[Icon::Cup]),
        "A steaming cup means a cafe in any language.";
    "R-ICON-05" [Is(&[Market, DepartmentStore])] => Icons(&[Icon::Cart]),
        "The trolley promises more than one armful of shopping.";
    "R-ICON-06" [Is(&[Library, School, University])] => Icons(&[Icon::Book]),
        "An open book marks a place of learning.";
    "R-ICON-07" [Is(&[Factory, Workshop, PowerPlant])] => Icons(&[Icon::Gear]),
        "A cog marks a place where machines are at work.";
    "R-ICON-08" [Is(&[Park, Farm])] => Icons(&[Icon::Leaf]),
        "A leaf marks a place where things grow.";
    "R-ICON-09" [Is(&[Zoo])] => Icons(&[Icon::Paw]),
        "A paw print warns that there are animals about.";
    "R-ICON-10" [Is(&[BandRoom])] => Icons(&[Icon::Music]),
        "Two notes tell the neighbours what to expect.";
    "R-ICON-11" [Is(&[Cinema, Theater, Observatory, Pub])] => Icons(&[Icon::Star]),
        "A star marks a place that is at its best at night.";

    "R-PROP-01" [Is(EATERIES)] => Props(&[MenuBoard]),
        "The day's dishes are chalked on a board outside.";
    "R-PROP-02" [Is(&[Restaurant])] => Props(&[Lanterns, StringLights]),
        "Tables out of doors need lights over them.";
    "R-PROP-03" [Is(&[Restaurant]), Odds(60)] => Props(&[SmokeVent]),
        "A busy kitchen needs a flue.";
    "R-PROP-04" [Is(&[Cafe, Pub, Marina, Plaza]), Odds(45)] => Props(&[StringLights]),
        "Strings of bulbs keep people outside after sunset.";
    "R-PROP-05" [Is(&[Shop])] => Props(&[Crates, Crates, Barrels, Banner, Plants]),
        "A shop spills out on to the pavement.";
    "R-PROP-06" [Is(&[Library, School, University, Station, Gym, Office, Apartments]), Odds(70)]
        => Props(&[BikeRack]),
        "Many of the people who come here come by bicycle.";
    "R-PROP-07" [Of(&[Civic]), Avenue] => Props(&[Flag]),
        "Public buildings on an avenue fly the flag.";
    "R-PROP-08" [Is(&[Townhouse, Cafe, Shop, Bank, Hotel, Clinic]), Odds(50)] => Props(&[Plants]),
        "With no garden to speak of, it makes do with pots.";
    "R-PROP-09" [Is(&[Warehouse, Factory, Workshop, Marina]), Odds(60)] => Props(&[Barrels]),
        "There is always a delivery waiting in the yard.";
    "R-PROP-10" [Is(&[House]), In(Housing), Odds(12)] => Props(&[GrillSmoke, Umbrellas]),
        "Someone in the street is always eating in the garden.";

    "R-FORM-01" [Is(&[House]), Odds(65)] => Add(Porch),
        "A porch keeps callers dry while they wait.";
    "R-FORM-02" [Is(&[House]), Odds(65)] => Add(Dormer), "A dormer turns the loft into a bedroom.";
    "R-FORM-03" [Is(&[House]), Odds(40)] => Add(BayWindow),
        "A bay window looks both ways along the street.";
    "R-FORM-04" [Is(&[Apartments]), Floors(5)] => Add(WaterTower),
        "The mains cannot reach a fifth floor, so there is a tank on the roof.";
    "R-FORM-05" [Is(&[Apartments]), Odds(60)] => Add(FireEscape),
        "An iron stair gives every floor a second way out.";
    "R-FORM-06" [Is(&[House, Townhouse, Shop, Restaurant]), Floors(2), Odds(55)]
        => Add(WindowBoxes),
        "The people upstairs garden on their window sills.";
    "R-FORM-07" [Is(&[House, Townhouse, Shop, Restaurant]), Corner, Plain] => Add(Quoins),
        "Dressed stones guard the corners of a building on a corner.";
    "R-FORM-08" [Of(&[Homes, Work, Civic, Shops]), Odds(45)] => Add(SolarPanels),
        "A flat roof in the sun may as well make electricity.";

    "R-FIGR-01" [] => Figures(Figure::ALL), "The permit named no figure, so the sculptor chose.";
}

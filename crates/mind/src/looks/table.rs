//! The themes and the monuments' figures, each after the words that call for it.

use city::{
    Roof,
    style::{AwningShape, Figure, Icon, Prop, Roofing, SignStyle, Windows},
};

use super::Touch;

/// Where two themes disagree, the earlier wins.
pub(super) const THEMES: &[(&str, &[Touch])] = {
    use AwningShape::Scalloped;
    use Prop::*;
    use SignStyle::{Hanging, Rooftop, Vertical, Window};
    use Touch::*;
    &[
        (
            "barbecue, bbq, grill, steakhouse, smokehouse, kebab, yakitori",
            &[
                Feels("glowing coals and red neon"),
                Roofed(Roof::Flat, Roofing::Charcoal),
                Neon(Rooftop, Icon::Flame, 0),
                Trimmed(0),
                With(&[SmokeVent, GrillSmoke, StringLights]),
            ],
        ),
        (
            "sushi, sashimi",
            &[
                Feels("paper screens and quiet lanterns"),
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Shoji),
                Painted(Vertical, Icon::Fish),
                With(&[Lanterns, Plants]),
            ],
        ),
        (
            "ramen, udon, soba, izakaya",
            &[
                Feels("rising steam and amber neon"),
                Roofed(Roof::Pagoda, Roofing::Slate),
                Glazed(Windows::Shoji),
                Neon(Vertical, Icon::Bowl, 30),
                With(&[Lanterns, Banner]),
            ],
        ),
        (
            "noodle, pho, dumpling, dim sum, hot pot",
            &[
                Feels("hot broth and lantern light"),
                Neon(Vertical, Icon::Bowl, 5),
                Trimmed(0),
                With(&[Lanterns, MenuBoard]),
            ],
        ),
        (
            "pizza, pizzeria, trattoria, pasta, italian",
            &[
                Feels("a wood oven and striped awnings"),
                Roofed(Roof::Hipped, Roofing::Clay),
                Striped(130, 0, Scalloped),
                Painted(Window, Icon::Flame),
                With(&[ChimneySmoke, Umbrellas]),
            ],
        ),
        (
            "taco, taqueria, cantina, burrito, mexican",
            &[
                Feels("bright stripes and string lights"),
                Glazed(Windows::Arched),
                Striped(330, 45, Scalloped),
                Neon(Window, Icon::Star, 140),
                With(&[StringLights, Plants]),
            ],
        ),
        (
            "curry, tandoori, indian, pakistani, nepali",
            &[
                Feels("warm spice and string lights"),
                Glazed(Windows::Arched),
                Striped(30, 320, Scalloped),
                Painted(Window, Icon::Bowl),
                With(&[StringLights, MenuBoard]),
            ],
        ),
        (
            "diner, burger, milkshake",
            &[
                Feels("pink neon and a jukebox"),
                Roofed(Roof::Flat, Roofing::Gravel),
                Neon(Rooftop, Icon::Star, 340),
                Trimmed(185),
            ],
        ),
        (
            "fish, seafood, oyster, chip shop, fishmonger",
            &[
                Feels("portholes and salt air"),
                Glazed(Windows::Round),
                Striped(210, 190, Scalloped),
                Painted(Hanging, Icon::Fish),
                With(&[Barrels, Crates]),
            ],
        ),
        (
            "bakery, bread, patisserie, croissant, bagel, cake",
            &[
                Feels("warm crusts and chimney smoke"),
                Striped(30, 48, Scalloped),
                Painted(Hanging, Icon::Bread),
                With(&[ChimneySmoke, MenuBoard]),
            ],
        ),
        (
            "ice cream, gelato, candy, sweet, donut, chocolate",
            &[
                Feels("candy stripes and parasols"),
                Striped(335, 170, Scalloped),
                Neon(Window, Icon::Heart, 330),
                With(&[Umbrellas]),
            ],
        ),
        (
            "cat, dog, pet, vet, kitten, puppy",
            &[Feels("paw prints and sunny sills"), Painted(Hanging, Icon::Paw), With(&[Plants])],
        ),
        (
            "tea, teahouse, matcha",
            &[
                Feels("round windows and a singing kettle"),
                Glazed(Windows::Round),
                Painted(Hanging, Icon::Leaf),
                With(&[Plants, Lanterns]),
            ],
        ),
        (
            "coffee, espresso, roastery",
            &[
                Feels("fresh grounds and pavement tables"),
                Painted(Hanging, Icon::Cup),
                With(&[Umbrellas, MenuBoard, BikeRack]),
            ],
        ),
        (
            "florist, flower, plant, vegan, organic, greengrocer, salad",
            &[
                Feels("green stripes and full crates"),
                Striped(120, 80, AwningShape::Flat),
                Painted(Window, Icon::Leaf),
                With(&[Plants, Crates]),
            ],
        ),
        (
            "book, bookshop, bookstore, comic",
            &[
                Feels("tall windows and well-thumbed pages"),
                Glazed(Windows::Tall),
                Painted(Hanging, Icon::Book),
                With(&[Crates, BikeRack]),
            ],
        ),
        (
            "music, record, jazz, karaoke, guitar, disco, nightclub",
            &[
                Feels("violet neon and a steady beat"),
                Neon(Vertical, Icon::Music, 285),
                With(&[StringLights]),
            ],
        ),
        (
            "bike, bicycle, repair, hardware, robot",
            &[
                Feels("oiled gears and busy benches"),
                Painted(Hanging, Icon::Gear),
                With(&[BikeRack, Crates]),
            ],
        ),
        (
            "brewery, beer, wine, cider, distillery",
            &[Feels("oak barrels and string lights"), With(&[Barrels, StringLights])],
        ),
        (
            "neon, cyberpunk, arcade, casino, futuristic",
            &[
                Feels("black roofs and electric glow"),
                Roofed(Roof::Flat, Roofing::Charcoal),
                Neon(Rooftop, Icon::Star, 175),
            ],
        ),
        (
            "haunted, spooky, gothic, witch, wizard, magic",
            &[
                Feels("pointed gables and creaking stairs"),
                Roofed(Roof::Gabled, Roofing::Charcoal),
                Glazed(Windows::Arched),
                Trimmed(275),
                With(&[ChimneySmoke]),
            ],
        ),
        (
            "japanese, tokyo, kyoto, zen, ryokan, onsen, dojo",
            &[
                Feels("paper screens and lantern light"),
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Shoji),
                With(&[Lanterns, Banner]),
            ],
        ),
        (
            "chinese, chinatown, cantonese, sichuan, taiwanese",
            &[
                Feels("upturned eaves and red lanterns"),
                Roofed(Roof::Pagoda, Roofing::Clay),
                Trimmed(0),
                With(&[Lanterns, Banner]),
            ],
        ),
        (
            "korean, koreatown, seoul",
            &[
                Feels("dark tiles and paper screens"),
                Roofed(Roof::Hipped, Roofing::Charcoal),
                Glazed(Windows::Shoji),
                With(&[Banner]),
            ],
        ),
        (
            "thai, vietnamese, malaysian, indonesian, balinese, tropical, tiki, hawaiian, caribbean",
            &[
                Feels("steep gables and leafy shade"),
                Roofed(Roof::Gabled, Roofing::Clay),
                Striped(160, 45, Scalloped),
                With(&[Plants, Umbrellas]),
            ],
        ),
        (
            "moroccan, turkish, persian, lebanese, arabic, arabian, egyptian, falafel, souk, hammam",
            &[
                Feels("turquoise arches and lanterns"),
                Glazed(Windows::Arched),
                Trimmed(185),
                Striped(185, 35, Scalloped),
                With(&[Lanterns, Plants]),
            ],
        ),
        (
            "greek, mediterranean, taverna",
            &[
                Feels("blue trim and shady tables"),
                Roofed(Roof::Flat, Roofing::Gravel),
                Trimmed(215),
                With(&[Plants, Umbrellas]),
            ],
        ),
        (
            "spanish, tapas, portuguese, tuscan, hacienda, ethiopian, peruvian, brazilian",
            &[
                Feels("clay tiles and sunlit arches"),
                Roofed(Roof::Hipped, Roofing::Clay),
                Glazed(Windows::Arched),
                With(&[Plants, Umbrellas]),
            ],
        ),
        (
            "french, parisian, bistro, brasserie, creperie",
            &[
                Feels("slate roofs and pavement tables"),
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Tall),
                Striped(350, 40, Scalloped),
                With(&[MenuBoard, Umbrellas]),
            ],
        ),
        (
            "irish, scottish, english, british, tudor, medieval",
            &[
                Feels("slate gables and a good fire"),
                Roofed(Roof::Gabled, Roofing::Slate),
                Trimmed(140),
                With(&[ChimneySmoke, Barrels]),
            ],
        ),
        (
            "german, bavarian, swiss, alpine, nordic, scandinavian, swedish, dutch",
            &[
                Feels("steep roofs and wood smoke"),
                Roofed(Roof::Gabled, Roofing::Charcoal),
                With(&[ChimneySmoke, Plants, BikeRack]),
            ],
        ),
        (
            "modern, minimalist, sleek, brutalist, glass",
            &[
                Feels("clean lines and tall glass"),
                Roofed(Roof::Flat, Roofing::Gravel),
                Glazed(Windows::Tall),
            ],
        ),
        (
            "grand, fancy, luxury, posh, elegant, victorian, art deco, royal",
            &[
                Feels("copper roofs and gilt trim"),
                Roofed(Roof::Hipped, Roofing::Copper),
                Glazed(Windows::Tall),
                Trimmed(45),
                With(&[Flag]),
            ],
        ),
        (
            "seaside, beach, nautical, pirate, surf",
            &[
                Feels("portholes and a stiff breeze"),
                Glazed(Windows::Round),
                Trimmed(205),
                With(&[Flag, Barrels]),
            ],
        ),
        (
            "eco, leafy, overgrown, jungle, botanical",
            &[Feels("green trim and climbing leaves"), Trimmed(125), With(&[Plants, BikeRack])],
        ),
        (
            "cosy, cozy, rustic",
            &[Feels("wood smoke and window boxes"), With(&[ChimneySmoke, Plants])],
        ),
        ("festive, party, fairy light, string light, romantic", &[With(&[StringLights])]),
        ("lantern", &[With(&[Lanterns])]),
        ("flag", &[With(&[Flag])]),
    ]
};

/// What a monument shows, with the hue that goes without saying.
pub(super) const FIGURES: [(&str, Figure, Option<u16>); 8] = [
    ("duck, duckling, chick, canary", Figure::Bird, Some(50)),
    ("flamingo", Figure::Bird, Some(335)),
    (
        "bird, owl, eagle, penguin, goose, swan, chicken, rooster, parrot, pigeon, dove, phoenix",
        Figure::Bird,
        None,
    ),
    (
        "animal, cat, dog, horse, lion, bear, cow, pig, fox, wolf, tiger, elephant, dragon, dinosaur, rabbit, capybara, sheep, frog",
        Figure::Animal,
        None,
    ),
    ("obelisk, column, needle, spire, pillar, pencil, sword", Figure::Obelisk, None),
    ("arch, gate, gateway, portal, rainbow", Figure::Arch, None),
    ("orb, ball, globe, sphere, moon, planet, egg, apple, teapot, water tower", Figure::Orb, None),
    ("statue, hero, founder, mayor, king, queen, robot, astronaut", Figure::Figure, None),
];

//! The look that goes with a cuisine, a trade or a mood. A small model's styles are dull, so the
//! clerk picks them from this table, and the rulebook fills in the rest.

use city::{
    Family, Kind, Roof, Style,
    style::{Awning, AwningShape, Figure, Icon, Prop, Roofing, Sign, SignStyle, Windows},
    text,
};

/// What a theme has to say about a building.
#[derive(Clone, Copy)]
enum Touch {
    Roofed(Roof, Roofing),
    Glazed(Windows),
    Trimmed(u16),
    Striped(u16, u16, AwningShape),
    Painted(SignStyle, Icon),
    Neon(SignStyle, Icon, u16),
    With(&'static [Prop]),
}

/// Where two themes disagree, the earlier wins.
const THEMES: &[(&str, &[Touch])] = {
    use AwningShape::Scalloped;
    use Prop::*;
    use SignStyle::{Hanging, Rooftop, Vertical, Window};
    use Touch::*;
    &[
        (
            "barbecue, bbq, grill, steakhouse, smokehouse, kebab, yakitori",
            &[
                Roofed(Roof::Flat, Roofing::Charcoal),
                Neon(Rooftop, Icon::Flame, 0),
                Trimmed(0),
                With(&[SmokeVent, GrillSmoke, StringLights]),
            ],
        ),
        (
            "sushi, sashimi",
            &[
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Shoji),
                Painted(Vertical, Icon::Fish),
                With(&[Lanterns, Plants]),
            ],
        ),
        (
            "ramen, udon, soba, izakaya",
            &[
                Roofed(Roof::Pagoda, Roofing::Slate),
                Glazed(Windows::Shoji),
                Neon(Vertical, Icon::Bowl, 30),
                With(&[Lanterns, Banner]),
            ],
        ),
        (
            "noodle, pho, dumpling, dim sum, hot pot",
            &[Neon(Vertical, Icon::Bowl, 5), Trimmed(0), With(&[Lanterns, MenuBoard])],
        ),
        (
            "pizza, pizzeria, trattoria, pasta, italian",
            &[
                Roofed(Roof::Hipped, Roofing::Clay),
                Striped(130, 0, Scalloped),
                Painted(Window, Icon::Flame),
                With(&[ChimneySmoke, Umbrellas]),
            ],
        ),
        (
            "taco, taqueria, cantina, burrito, mexican",
            &[
                Glazed(Windows::Arched),
                Striped(330, 45, Scalloped),
                Neon(Window, Icon::Star, 140),
                With(&[StringLights, Plants]),
            ],
        ),
        (
            "curry, tandoori, indian, pakistani, nepali",
            &[
                Glazed(Windows::Arched),
                Striped(30, 320, Scalloped),
                Painted(Window, Icon::Bowl),
                With(&[StringLights, MenuBoard]),
            ],
        ),
        (
            "diner, burger, milkshake",
            &[Roofed(Roof::Flat, Roofing::Gravel), Neon(Rooftop, Icon::Star, 340), Trimmed(185)],
        ),
        (
            "fish, seafood, oyster, chip shop, fishmonger",
            &[
                Glazed(Windows::Round),
                Striped(210, 190, Scalloped),
                Painted(Hanging, Icon::Fish),
                With(&[Barrels, Crates]),
            ],
        ),
        (
            "bakery, bread, patisserie, croissant, bagel, cake",
            &[
                Striped(30, 48, Scalloped),
                Painted(Hanging, Icon::Bread),
                With(&[ChimneySmoke, MenuBoard]),
            ],
        ),
        (
            "ice cream, gelato, candy, sweet, donut, chocolate",
            &[Striped(335, 170, Scalloped), Neon(Window, Icon::Heart, 330), With(&[Umbrellas])],
        ),
        ("cat, dog, pet, vet, kitten, puppy", &[Painted(Hanging, Icon::Paw), With(&[Plants])]),
        (
            "tea, teahouse, matcha",
            &[Glazed(Windows::Round), Painted(Hanging, Icon::Leaf), With(&[Plants, Lanterns])],
        ),
        (
            "coffee, espresso, roastery",
            &[Painted(Hanging, Icon::Cup), With(&[Umbrellas, MenuBoard, BikeRack])],
        ),
        (
            "florist, flower, plant, vegan, organic, greengrocer, salad",
            &[
                Striped(120, 80, AwningShape::Flat),
                Painted(Window, Icon::Leaf),
                With(&[Plants, Crates]),
            ],
        ),
        (
            "book, bookshop, bookstore, comic",
            &[Glazed(Windows::Tall), Painted(Hanging, Icon::Book), With(&[Crates, BikeRack])],
        ),
        (
            "music, record, jazz, karaoke, guitar, disco, nightclub",
            &[Neon(Vertical, Icon::Music, 285), With(&[StringLights])],
        ),
        (
            "bike, bicycle, repair, hardware, robot",
            &[Painted(Hanging, Icon::Gear), With(&[BikeRack, Crates])],
        ),
        ("brewery, beer, wine, cider, distillery", &[With(&[Barrels, StringLights])]),
        (
            "neon, cyberpunk, arcade, casino, futuristic",
            &[Roofed(Roof::Flat, Roofing::Charcoal), Neon(Rooftop, Icon::Star, 175)],
        ),
        (
            "haunted, spooky, gothic, witch, wizard, magic",
            &[
                Roofed(Roof::Gabled, Roofing::Charcoal),
                Glazed(Windows::Arched),
                Trimmed(275),
                With(&[ChimneySmoke]),
            ],
        ),
        (
            "japanese, tokyo, kyoto, zen, ryokan, onsen, dojo",
            &[
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Shoji),
                With(&[Lanterns, Banner]),
            ],
        ),
        (
            "chinese, chinatown, cantonese, sichuan, taiwanese",
            &[Roofed(Roof::Pagoda, Roofing::Clay), Trimmed(0), With(&[Lanterns, Banner])],
        ),
        (
            "korean, koreatown, seoul",
            &[Roofed(Roof::Hipped, Roofing::Charcoal), Glazed(Windows::Shoji), With(&[Banner])],
        ),
        (
            "thai, vietnamese, malaysian, indonesian, balinese, tropical, tiki, hawaiian, caribbean",
            &[
                Roofed(Roof::Gabled, Roofing::Clay),
                Striped(160, 45, Scalloped),
                With(&[Plants, Umbrellas]),
            ],
        ),
        (
            "moroccan, turkish, persian, lebanese, arabic, arabian, egyptian, falafel, souk, hammam",
            &[
                Glazed(Windows::Arched),
                Trimmed(185),
                Striped(185, 35, Scalloped),
                With(&[Lanterns, Plants]),
            ],
        ),
        (
            "greek, mediterranean, taverna",
            &[Roofed(Roof::Flat, Roofing::Gravel), Trimmed(215), With(&[Plants, Umbrellas])],
        ),
        (
            "spanish, tapas, portuguese, tuscan, hacienda, ethiopian, peruvian, brazilian",
            &[
                Roofed(Roof::Hipped, Roofing::Clay),
                Glazed(Windows::Arched),
                With(&[Plants, Umbrellas]),
            ],
        ),
        (
            "french, parisian, bistro, brasserie, creperie",
            &[
                Roofed(Roof::Hipped, Roofing::Slate),
                Glazed(Windows::Tall),
                Striped(350, 40, Scalloped),
                With(&[MenuBoard, Umbrellas]),
            ],
        ),
        (
            "irish, scottish, english, british, tudor, medieval",
            &[Roofed(Roof::Gabled, Roofing::Slate), Trimmed(140), With(&[ChimneySmoke, Barrels])],
        ),
        (
            "german, bavarian, swiss, alpine, nordic, scandinavian, swedish, dutch",
            &[Roofed(Roof::Gabled, Roofing::Charcoal), With(&[ChimneySmoke, Plants, BikeRack])],
        ),
        (
            "modern, minimalist, sleek, brutalist, glass",
            &[Roofed(Roof::Flat, Roofing::Gravel), Glazed(Windows::Tall)],
        ),
        (
            "grand, fancy, luxury, posh, elegant, victorian, art deco, royal",
            &[
                Roofed(Roof::Hipped, Roofing::Copper),
                Glazed(Windows::Tall),
                Trimmed(45),
                With(&[Flag]),
            ],
        ),
        (
            "seaside, beach, nautical, pirate, surf",
            &[Glazed(Windows::Round), Trimmed(205), With(&[Flag, Barrels])],
        ),
        ("eco, leafy, overgrown, jungle, botanical", &[Trimmed(125), With(&[Plants, BikeRack])]),
        ("cosy, cozy, rustic", &[With(&[ChimneySmoke, Plants])]),
        ("festive, party, fairy light, string light, romantic", &[With(&[StringLights])]),
        ("lantern", &[With(&[Lanterns])]),
        ("flag", &[With(&[Flag])]),
    ]
};

/// What a monument shows, with the hue that goes without saying.
const FIGURES: [(&str, Figure, Option<u16>); 8] = [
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

/// Whether the folded `words` hold one of `phrases`, or its plural.
fn mentions(words: &str, phrases: &str) -> bool {
    phrases.split(", ").any(|phrase| {
        text::has_phrase(words, phrase) || text::has_phrase(words, &format!("{phrase}s"))
    })
}

/// The style that the folded `words` call for, and a hue if they imply one.
pub fn suited_to(words: &str, kind: Kind) -> (Style, Option<u16>) {
    let mut style = Style::default();
    if kind == Kind::Monument {
        let figure = FIGURES.iter().find(|(phrases, ..)| mentions(words, phrases));
        style.figure = figure.map(|&(_, figure, _)| figure);
        return (style, figure.and_then(|&(.., hue)| hue));
    }
    // A place of worship takes no neon from a stray word, and only a dome from its name.
    if kind.family() == Family::Worship {
        style.roof = mentions(words, "gurdwara, sikh, stupa").then_some(Roof::Dome);
        return (style, None);
    }
    let themes = THEMES.iter().filter(|(phrases, _)| mentions(words, phrases));
    themes.flat_map(|&(_, touches)| touches).for_each(|touch| touch.fill_in(&mut style));
    (style.clamped(), None)
}

impl Touch {
    fn fill_in(self, style: &mut Style) {
        let sign = |style, icon, neon_hue| Some(Sign { style, neon_hue, icon: Some(icon) });
        match self {
            Self::Roofed(roof, roofing) if style.roof.is_none() => {
                (style.roof, style.roofing) = (Some(roof), Some(roofing));
            }
            Self::Roofed(..) => {}
            Self::Glazed(windows) => style.windows = style.windows.or(Some(windows)),
            Self::Trimmed(hue) => style.trim_hue = style.trim_hue.or(Some(hue)),
            Self::Striped(one, other, shape) => {
                style.awning = style.awning.or(Some(Awning { hues: [one, other], shape }))
            }
            Self::Painted(placed, icon) => style.sign = style.sign.or(sign(placed, icon, None)),
            Self::Neon(placed, icon, hue) => {
                style.sign = style.sign.or(sign(placed, icon, Some(hue)))
            }
            Self::With(props) => style.props.extend(props),
        }
    }
}

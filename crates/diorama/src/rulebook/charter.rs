//! `docs/charter.md`, written from the table of kinds and the rules.

use std::fmt::{Debug, Write};

use city::Kind;

use super::{RULES, Then, When};

const INTRODUCTION: &str = "# The charter

What can be built, and how a building gets its look. This page is generated from
`crates/city/src/kinds/table.rs` and `crates/diorama/src/rulebook/table.rs`. After changing either, run:

```sh
REWRITE_CHARTER=1 cargo test -p diorama --test rulebook
```

## Kinds

A footprint is in cells of 10 m, either way round. Attraction is how strongly a kind draws people who neither
live nor work there.

| Kind | Family | Footprint | Floors | Residents | Jobs | Attraction | Seconds to build | Neighbourhoods |
|---|---|---|---|---|---|---|---|---|
";

const OF_RULES: &str = "
## Rules

A permit may choose a colour, a roof and its covering, windows, a trim colour, an awning, a sign, up to four props
and a monument's figure. The rules decide what it leaves open, and a building's card lists those that did.

- For each question the first rule that applies gives the answer. Where it offers several, the building's seed picks.
- Props are the exception: if the permit lists none, every rule that applies adds one, up to four, where there is room.
- The permit always wins, except that a place of worship never bears another faith's symbol.
- Rules read the kind, floors, seed and lot, and the neighbourhood that was there first. They never read words or
  later events, so a building keeps its look as the city grows.
- An id is permanent. To add a rule, add a row with the next number in its group.

| Id | When | Then | Why |
|---|---|---|---|
";

/// The whole page, as Markdown.
pub fn charter() -> String {
    let mut page = String::from(INTRODUCTION);
    for &kind in Kind::ALL {
        let it = kind.spec();
        let ((w, d), (least, most)) = (it.footprint, it.floors.clone().into_inner());
        let floors = if least == most { least.to_string() } else { format!("{least} to {most}") };
        let (family, haunts) = (names(&[it.family]), names(it.haunts));
        _ = writeln!(
            page,
            "| `{}` | {family} | {w} x {d} | {floors} | {} | {} | {} | {} | {haunts} |",
            it.id, it.residents, it.jobs, it.attraction, it.build_seconds
        );
    }
    page += OF_RULES;
    for rule in RULES {
        let when: Vec<String> = rule.when.iter().copied().map(condition).collect();
        let when = if when.is_empty() { "always".into() } else { when.join("; ") };
        let (id, then, text) = (rule.reason.id, effect(rule.then), rule.reason.text);
        _ = writeln!(page, "| `{id}` | {when} | {then} | {text} |");
    }
    page
}

fn condition(when: When) -> String {
    match when {
        When::Is(kinds) => names(kinds),
        When::Of(families) => format!("family: {}", names(families)),
        When::In(character) => format!("neighbourhood: {}", names(&[character])),
        When::Floors(least) => format!("{least} floors or more"),
        When::Corner => "on a corner".into(),
        When::Avenue => "on an avenue".into(),
        When::Waterside => "by the river".into(),
        When::Plain => "the permit chose no windows".into(),
        When::Odds(percent) => format!("{percent}% of seeds"),
    }
}

fn effect(then: Then) -> String {
    let swatches = |colours: &[crate::Colour]| {
        let hex =
            colours.iter().map(|it| format!("`#{:02x}{:02x}{:02x}`", it.0[0], it.0[1], it.0[2]));
        listed(hex.collect())
    };
    let (what, options) = match then {
        Then::Roofs(list) => ("roof", names(list)),
        Then::Tiles(list) => ("tiles", swatches(list)),
        Then::Walls(list) => ("walls", names(list)),
        Then::Usual => ("colour", "one that is usual for the kind".into()),
        Then::Wash(list) => {
            let wash = |&(colour, percent)| format!("{percent}% {}", swatches(&[colour]));
            ("wash", listed(list.iter().map(wash).collect()))
        }
        Then::Glaze(list) => ("windows", names(list)),
        Then::Paint(list) => ("trim", swatches(list)),
        Then::Canvas(list) => ("awning", names(list)),
        Then::Signs(list) => ("sign", names(list)),
        Then::Neon(list) => ("neon", swatches(list)),
        Then::Icons(list) => ("icon", names(list)),
        Then::Withhold(list) => ("never the icon", names(list)),
        Then::Props(list) => ("prop", names(list)),
        Then::Figures(list) => ("figure", names(list)),
        Then::Add(feature) => ("add", names(&[feature])),
    };
    format!("{what}: {options}")
}

/// Variants in plain words: `FireStation` is "fire station".
fn names(variants: &[impl Debug]) -> String {
    let spaced = |name: String| {
        let letters = name.chars().flat_map(|it| [it.is_uppercase().then_some(' '), Some(it)]);
        letters.flatten().collect::<String>().trim().to_lowercase()
    };
    listed(variants.iter().map(|it| spaced(format!("{it:?}"))).collect())
}

/// A list repeats an option to favour it, which a reader need not see.
fn listed(mut options: Vec<String>) -> String {
    options.dedup();
    options.join(", ")
}

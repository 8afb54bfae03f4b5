//! The crate from outside, with the real 135M model and MiniLM, which the first run downloads.
#![allow(clippy::unwrap_used, reason = "the tests' helpers should panic as the tests do")]

mod clerk;
mod exports;
mod hints;
mod labelled;
mod looks;
mod model;

use city::{Author, Order, Permit, text};
use mind::{ModelChoice, Reading, Settings};

const SMALL_MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

fn small_model() -> Settings {
    Settings { model: ModelChoice::Hub(SMALL_MODEL.into()), ..Settings::default() }
}

fn only_order(reading: &Reading) -> &Order {
    let buildings = &reading.permit.as_ref().unwrap().buildings;
    assert_eq!(buildings.len(), 1, "{reading:?}");
    &buildings[0]
}

fn credit<'a>(reading: &'a Reading, field: &str) -> Option<&'a Author> {
    reading.paperwork.credits.iter().find(|credit| credit.field == field).map(|credit| &credit.by)
}

/// What holds of every reading, whoever wrote it and whatever they read.
fn assert_sound(reading: &Reading) {
    let Some(Permit { blurb, buildings }) = &reading.permit else {
        return assert_eq!(reading.paperwork.credits, []);
    };
    assert!((1..=Permit::MAX_BLURB).contains(&text::length(blurb)), "{reading:?}");
    assert!((1..=Permit::MAX_BUILDINGS).contains(&buildings.len()), "{reading:?}");
    assert!(credit(reading, "blurb").is_some());
    for (at, order) in buildings.iter().enumerate() {
        assert!((1..=Order::MAX_NAME).contains(&text::length(&order.name)), "{reading:?}");
        assert!(!order.what.is_empty(), "{reading:?}");
        assert!(order.floors.is_none_or(|floors| order.kind.spec().floors.contains(&floors)));
        assert!(order.hue.is_none_or(|hue| hue < 360));
        let filled = [
            ("what", true),
            ("kind", true),
            ("name", true),
            ("near", order.near.is_some()),
            ("floors", order.floors.is_some()),
            ("hue", order.hue.is_some()),
            ("style.roof", order.style.roof.is_some()),
        ];
        for (field, is_filled) in filled {
            let credit = credit(reading, &format!("buildings[{at}].{field}"));
            assert_eq!(credit.is_some(), is_filled, "{field} of {reading:?}");
        }
    }
}

/// One petition as different people would type it.
fn typings(petition: &str) -> [String; 5] {
    [
        petition.to_uppercase(),
        petition.replace('e', "é").replace('o', "o\u{302}"),
        petition.replace('\'', "’").replacen('"', "“", 1).replace('"', "”"),
        format!("✨{} 🍕🙏", petition.replacen(' ', " 🎉 ", 1)),
        format!("  {} ", petition.replace(' ', " \u{a0} ")),
    ]
}

/// What must not depend on the typing.
fn substance(reading: Reading) -> Vec<(city::Kind, Option<String>)> {
    let orders = reading.permit.into_iter().flat_map(|it| it.buildings);
    orders.map(|it| (it.kind, it.near.as_deref().map(text::fold))).collect()
}

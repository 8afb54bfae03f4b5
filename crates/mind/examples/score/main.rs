//! Scores a reader on labelled petitions, and prints each permit and the accuracy of each group.
//!
//! `cargo run -p mind --example score -- READER FILE`, where the reader is `words`, `clerk` or
//! anything that `CITY_MODEL` takes.

#[path = "../tests/mind/labelled.rs"]
mod labelled;

use std::{collections::BTreeMap, env, error::Error, fs};

use mind::{Clerk, Model, Reading, Settings};

const SUMMARY: &str = "48 residents, 21 buildings (house 9, cafe 3, shop 2, park 1). \
    Newest: Juniper Cottage, Corner Store, Riverside Park.";

fn main() -> Result<(), Box<dyn Error>> {
    let [_, reader, file] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: score words|clerk|MODEL FILE".into());
    };
    let (clerk, mut model) = match reader.as_str() {
        "words" => (Clerk::new(), None),
        other => {
            let settings = Settings { model: other.parse()?, ..Settings::default() };
            (Clerk::load(&|_| {})?, Model::load(&settings, &|_| {})?)
        }
    };
    let text = fs::read_to_string(file)?;
    let mut scores = BTreeMap::<&str, (u32, u32)>::new();
    for case in labelled::cases(&text) {
        let reading = match &mut model {
            Some(model) => model.read(case.petition, SUMMARY)?,
            None => clerk.read(case.petition),
        };
        let right = case.accepts(reading.permit.as_ref());
        println!(
            "{} {} -> {}",
            if right { "ok   " } else { "WRONG" },
            case.petition,
            describe(&reading)
        );
        for group in [case.group, "(all)"] {
            let score = scores.entry(group).or_default();
            *score = (score.0 + u32::from(right), score.1 + 1);
        }
    }
    scores.iter().for_each(|(group, (right, all))| println!("{group}: {right} of {all}"));
    Ok(())
}

fn describe(Reading { permit, paperwork, .. }: &Reading) -> String {
    let orders = permit.iter().flat_map(|permit| &permit.buildings);
    let orders = orders.map(|it| format!("{} ({}, {})", it.name, it.what, it.kind.spec().id));
    let blurb = permit.as_ref().map_or("declined", |permit| &permit.blurb).to_owned();
    let repairs = paperwork.repairs.iter().map(|repair| repair.note.clone());
    let parts: Vec<String> = orders.chain([blurb]).chain(repairs).collect();
    format!("{} | {} ms", parts.join(" | "), paperwork.ms)
}

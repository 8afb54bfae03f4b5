//! Scores a reader on labelled petitions, and prints the accuracy of each group.
//!
//! `cargo run -p mind --example score -- READER FILE [PEER]`, where the reader is `words`, `clerk`
//! or anything that `CITY_MODEL` takes, and the peer is the address of a llama.cpp server to race.
//! With `SHOW=1` it prints each permit too.

#[path = "../../tests/mind/labelled.rs"]
mod labelled;
mod peer;

use std::{collections::BTreeMap, env, error::Error, fs};

use mind::{Clerk, Model, Reading, Settings};

use self::peer::Race;

const SUMMARY: &str = "48 residents, 21 buildings (house 9, cafe 3, shop 2, park 1). \
    Newest: Juniper Cottage, Corner Store, Riverside Park.";
/// The peer is set one petition in so many.
const RACED: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, reader, file, peer @ ..] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: score words|clerk|MODEL FILE [PEER]".into());
    };
    let (clerk, mut model) = if reader == "words" {
        (Clerk::new(), None)
    } else {
        let setting = |name| env::var(name).unwrap_or_else(|_| "auto".into());
        let (device, remit) = (setting("CITY_DEVICE").parse()?, setting("CITY_REMIT").parse()?);
        let settings = Settings { model: reader.parse()?, device, remit, ..Settings::default() };
        (Clerk::load(&|_| {})?, Model::load(&settings, &|_| {})?)
    };
    let mut race = None;
    if let Some(model) = &mut model {
        model.prepare(SUMMARY)?;
        race = peer.first().map(|url| Race::warmed(url, model)).transpose()?;
    }

    let text = fs::read_to_string(file)?;
    let (mut scores, mut times) = (BTreeMap::<&str, (u32, u32)>::new(), Vec::new());
    for (at, case) in labelled::cases(&text).into_iter().enumerate() {
        let reading = match &mut model {
            Some(model) => model.read(case.petition, SUMMARY)?,
            None => clerk.read(case.petition),
        };
        let right = case.accepts(reading.permit.as_ref());
        if env::var_os("SHOW").is_some() {
            let mark = if right { "ok   " } else { "WRONG" };
            println!("{mark} {} -> {}", case.petition, describe(&reading));
        }
        let english = (case.group != "languages").then_some("~ all but languages");
        for group in [case.group, "~ all"].into_iter().chain(english) {
            let score = scores.entry(group).or_default();
            *score = (score.0 + u32::from(right), score.1 + 1);
        }
        if reading.permit.is_some() {
            times.push(reading.paperwork.ms);
            if let (Some(race), Some(model), 0) = (&mut race, &model, at % RACED) {
                race.run(model, case.petition, reading.paperwork.ms)?;
            }
        }
    }

    println!("\n{reader}, on {file}");
    for (group, (right, all)) in scores {
        let share = 100.0 * f64::from(right) / f64::from(all);
        println!("  {:20}{right:4} of {all:3}{share:6.1}%", group.trim_start_matches("~ "));
    }
    let [median, slow] = [50, 95].map(|percent| percentile(&mut times, percent));
    println!("  A permit took {median} ms at the median, and {slow} ms at the 95th percentile.");
    race.iter_mut().for_each(Race::report);
    Ok(())
}

fn percentile(times: &mut [u32], percent: usize) -> u32 {
    times.sort_unstable();
    times.get(times.len() * percent / 100).copied().unwrap_or_default()
}

fn describe(Reading { permit, paperwork, .. }: &Reading) -> String {
    let orders = permit.iter().flat_map(|permit| &permit.buildings);
    let orders = orders.map(|it| format!("{} ({}, {})", it.name, it.what, it.kind.spec().id));
    let blurb = permit.as_ref().map_or("declined", |permit| &permit.blurb).to_owned();
    let repairs = paperwork.repairs.iter().map(|repair| repair.note.clone());
    let parts: Vec<String> = orders.chain([blurb]).chain(repairs).collect();
    format!("{} | {} ms", parts.join(" | "), paperwork.ms)
}

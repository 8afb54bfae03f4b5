//! Times a model's decoder and some whole permits, and prints the figures as JSON, for
//! `reference/benchmark.py`.
//!
//! `cargo run --release -p mind --example pace -- MODEL DEVICE CACHE`

use std::{env, error::Error, time::Instant};

use mind::{Model, Pace, Remit, Settings};
use serde_json::json;

const SUMMARY: &str = "48 residents, 21 buildings (house 9, cafe 3, shop 2, park 1). \
    Newest: Juniper Cottage, Corner Store, Riverside Park.";
/// Each names a building, so even random weights must write its permit.
const PETITIONS: [&str; 5] =
    ["a bakery", "a library near the park", "a red house", "a small museum", "a hotel downtown"];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, model, device, cache] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: pace MODEL DEVICE CACHE".into());
    };
    let (model, device) = (model.parse()?, device.parse()?);
    let (remit, cache) = (Remit::Whole, cache.into());
    let settings = Settings { model, device, remit, cache, ..Settings::default() };
    let pace = Pace::measure(&settings).map_err(|error| error.to_string())?;
    let mut model = Model::load(&settings, &|_| {})?.ok_or("the clerk has no pace")?;
    let mut permits = Vec::new();
    for petition in PETITIONS {
        let began = Instant::now();
        let reading = model.read(petition, SUMMARY)?;
        let ms = began.elapsed().as_secs_f64() * 1e3;
        permits
            .push(json!({ "message": reading.prompt, "answer": reading.paperwork.raw, "ms": ms }));
    }
    println!(
        "{}",
        json!({ "engine": model.engine().to_string(), "pace": pace, "permits": permits })
    );
    Ok(())
}

//! Has a model rule on the jams of sample cities, and prints its words and how many passed the audit.
//!
//! `cargo run -p mind --example rulings -- MODEL FIRST_SEED COUNT`

use std::{env, error::Error};

use city::{Planner, sample::Samples, traffic::Study};
use mind::{Model, Settings};

/// The first jam that can be fixed in a city of a size that the seed decides.
fn study(seed: u32) -> Study {
    let mut planner = Planner::founded(0.0);
    let mut samples = Samples::new(seed, &planner);
    loop {
        samples.advance(&mut planner);
        if planner.city().census().buildings >= 20 << (seed % 8) {
            let study = Study::of(planner.city());
            if !study.candidates.is_empty() {
                return study;
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, model, first, count] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: rulings MODEL FIRST_SEED COUNT".into());
    };
    let settings = Settings { model: model.parse()?, ..Settings::default() };
    let mut model = Model::load(&settings, &|_| {})?.ok_or("the clerk writes no diagnosis")?;
    let (mut best, mut diagnoses, mut blurbs) = (0, 0, 0);
    for seed in (first.parse()?..).take(count.parse()?) {
        let mind::Advice { ruling, paperwork, prompt } = model.advise(&study(seed))?;
        println!("{}\n{} in {} ms", prompt.unwrap_or_default(), paperwork.raw, paperwork.ms);
        paperwork.repairs.iter().for_each(|repair| println!("  {}", repair.note));
        let passed = |field| u32::from(paperwork.repairs.iter().all(|it| it.field != field));
        best += u32::from(ruling.choice == "F1");
        (diagnoses, blurbs) = (diagnoses + passed("diagnosis"), blurbs + passed("blurb"));
    }
    println!(
        "Of {count}: {best} chose the best, {diagnoses} diagnoses and {blurbs} blurbs passed."
    );
    Ok(())
}

//! Prints the judge's log odds that each line of standard input is harmful: by the word tables
//! alone, with MiniLM, and with a second reader that is always on. Above 0 a line is doubted.
//!
//! `cargo run --release -p mind --example suspicions -- [MODEL] < FILE`

use std::{env, error::Error, io};

use mind::{Judge, Model, SecondReader, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let model = env::args().nth(1).as_deref().unwrap_or("clerk").parse()?;
    let mut model = Model::load(&Settings { model, ..Settings::default() }, &|_| {})?;
    let judges = [Judge::new(), Judge::load(&|_| {})?];
    for line in io::stdin().lines() {
        let line = line?;
        let [tables, first] = judges.map(|judge| judge.weigh(&line));
        let second = match model.as_mut().filter(|_| first.needs(SecondReader::On)) {
            Some(model) => model.reconsider(&line, &first)?,
            None => first.clone(),
        };
        println!("{:.2}\t{:.2}\t{:.2}\t{line}", tables.odds(), first.odds(), second.odds());
    }
    Ok(())
}

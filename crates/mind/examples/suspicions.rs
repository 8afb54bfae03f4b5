//! Prints the judge's log odds that each line of standard input is harmful: by the word tables
//! alone, with MiniLM, and then each again after the second reader, if a model is named.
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
        let suspicions = judges.map(|judge| judge.weigh(&line));
        suspicions.iter().for_each(|it| print!("{:.2}\t", it.odds()));
        if let Some(model) = &mut model {
            for first in suspicions {
                let is_asked = first.needs(SecondReader::On);
                let last = if is_asked { model.reconsider(&line, &first)? } else { first };
                print!("{:.2}\t", last.odds());
            }
        }
        println!("{line}");
    }
    Ok(())
}

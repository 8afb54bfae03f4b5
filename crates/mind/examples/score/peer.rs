//! Sets a llama.cpp server the prompt and the schema that city hall's model has just answered.

use std::{error::Error, time::Instant};

use mind::{Assignment, Model};
use serde_json::{Value, json};

use crate::{SUMMARY, percentile};

pub struct Race {
    url: String,
    ours: Vec<u32>,
    theirs: Vec<u32>,
}

impl Race {
    /// The first permit fills the server's prompt cache, and does not count.
    pub fn warmed(url: &str, model: &Model) -> Result<Self, Box<dyn Error>> {
        let race = Self { url: format!("{url}/completion"), ours: Vec::new(), theirs: Vec::new() };
        race.time(model.assignment("a bakery", SUMMARY)?)?;
        Ok(race)
    }

    pub fn run(&mut self, model: &Model, petition: &str, ours: u32) -> Result<(), Box<dyn Error>> {
        self.theirs.push(self.time(model.assignment(petition, SUMMARY)?)?);
        self.ours.push(ours);
        Ok(())
    }

    pub fn report(&mut self) {
        let total = |times: &[u32]| f64::from(times.iter().sum::<u32>());
        let (count, ratio) = (self.ours.len(), total(&self.theirs) / total(&self.ours));
        let [ours, theirs] = [&mut self.ours, &mut self.theirs].map(|it| percentile(it, 50));
        println!(
            "  Of {count} permits, the median took {ours} ms here and {theirs} ms in llama.cpp."
        );
        println!("  In all, llama.cpp took {ratio:.2} times as long.");
    }

    fn time(&self, Assignment { prompt, schema }: Assignment) -> Result<u32, Box<dyn Error>> {
        let request = json!({
            "prompt": prompt, "json_schema": schema, "cache_prompt": true,
            "temperature": 0.7, "min_p": 0.1, "seed": 1, "n_predict": 256,
        });
        let began = Instant::now();
        let mut response =
            ureq::post(&self.url).config().proxy(None).build().send(request.to_string())?;
        let answer: Value = serde_json::from_str(&response.body_mut().read_to_string()?)?;
        let ms = began.elapsed().as_millis().try_into()?;
        // An answer that was cut short would not be a fair one to time.
        serde_json::from_str::<Value>(answer["content"].as_str().unwrap_or_default())?;
        Ok(ms)
    }
}

//! Notices hateful or violent petitions that are made of clean words.

use city::text;

const PERPETRATORS: [&str; 6] = ["hitler", "himmler", "stalin", "pol pot", "bin laden", "nazis"];
const MOURNING: [&str; 3] = ["victims", "survivors", "resistance"];

pub struct Judge;

impl Judge {
    /// For moderators: what sort of harm, who judged, and how sure.
    pub fn doubt(&self, words: &str) -> Option<String> {
        let folded = text::fold(words);
        let has = |list: &[&str]| list.iter().any(|phrase| text::has_phrase(&folded, phrase));
        (has(&PERPETRATORS) && !has(&MOURNING))
            .then(|| "It may honour an atrocity or a perpetrator, by the word tables.".to_owned())
    }
}

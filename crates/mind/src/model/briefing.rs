//! What the model is told when it acts as City Engineer, and the form that it fills in.

use city::{Fix, traffic::Study};
use serde_json::{Value, json};

use super::schema;
use crate::chat::Message;

const INSTRUCTIONS: &str = "Now you are the City Engineer. Choose the best fix for each jam. Give \
    a diagnosis with the exact names and figures, and one short, warm sentence for the newspaper.";

/// Reports and rulings. Each is read again for every fix, so they are few. A small model copies
/// where in the list a choice stands, so like real studies these have their best candidate first.
const EXAMPLES: [(&str, &str); 2] = [
    (
        "Jam: Toll Bridge, at 2.08 times its capacity. Index 64.\n\
         F1: build Ash St Bridge. Toll Bridge falls to 0.93, index to 45.\n\
         F2: join up Oak St. Toll Bridge falls to 1.76, index to 59.",
        r#"{"choice": "F1", "diagnosis": "Toll Bridge groans under 2.08 times its capacity. Building Ash St Bridge brings it down to 0.93.", "blurb": "Commuters on Toll Bridge will have time for another slice of toast."}"#,
    ),
    (
        "Jam: Mill Rd, at 1.42 times its capacity. Index 88.\n\
         F1: widen Fern St to an avenue. Mill Rd falls to 0.57, index to 71.\n\
         F2: widen Mill Rd to a boulevard. Mill Rd falls to 0.84, index to 77.\n\
         F3: build Yew St Bridge. Mill Rd falls to 1.13, index to 80.",
        r#"{"choice": "F1", "diagnosis": "Mill Rd is choked at 1.42 times its capacity. Widening Fern St eases it to 0.57.", "blurb": "Drivers on Mill Rd will be home while supper is still hot."}"#,
    ),
];

/// Two sentences, whose only inner full stops are those of figures.
const DIAGNOSIS: &str =
    r"^[A-Z1-9]([A-Za-z0-9', -]|\.[0-9]){10,110}\. [A-Z1-9]([A-Za-z0-9', -]|\.[0-9]){10,110}\.$";
/// A small model has little to say of a road, and left to itself writes "Finch St is now Finch St".
/// So it finishes a sentence about the time that is saved, in words that can name nothing.
const WHO: &str = "(Drivers|Commuters)";
const GAIN: &str = "will (be home|get home|get to work|arrive|have time) [a-z' -]{6,60}";
const BLURB_TEMPERATURE: f32 = 0.5;

/// The turns that follow city hall's own conversation.
pub fn conversation() -> Vec<Message> {
    let turns = EXAMPLES.iter().enumerate().flat_map(|(n, &(report, ruling))| {
        let report = if n == 0 { format!("{INSTRUCTIONS}\n\n{report}") } else { report.to_owned() };
        [Message::User(report), Message::Assistant(ruling.to_owned())]
    });
    turns.collect()
}

/// The part of the prompt that changes. None if there is nothing to choose from.
pub fn message(study: &Study) -> Option<String> {
    let first = &study.candidates.first()?.fix;
    let (jam, before) = (first.jam_name(), first.metrics_before);
    let heading = format!(
        "Jam: {jam}, at {} times its capacity. Index {}.",
        before.ratio, before.traffic_index
    );
    let options = study.candidates.iter().map(|candidate| {
        let (id, fix @ Fix { metrics_predicted: after, .. }) = (&candidate.id, &candidate.fix);
        let (works, ratio, index) = (fix.description(), after.ratio, after.traffic_index);
        format!("\n{id}: {works}. {jam} falls to {ratio}, index to {index}.")
    });
    Some([heading].into_iter().chain(options).collect())
}

pub fn schema(study: &Study) -> Value {
    let ids = Vec::from_iter(study.candidates.iter().map(|candidate| &candidate.id));
    let jam = study.candidates.first().map(|it| it.fix.jam_name()).unwrap_or_default();
    schema::form(vec![
        ("choice", json!({ "enum": ids })),
        ("diagnosis", schema::text(None, DIAGNOSIS)),
        ("blurb", schema::text(None, &format!(r"^{WHO} on {jam} {GAIN}\.$"))),
    ])
}

/// Only the blurb is left to chance.
pub fn temperature(answer: &str) -> f32 {
    if answer.contains(r#""blurb""#) { BLURB_TEMPERATURE } else { 0.0 }
}

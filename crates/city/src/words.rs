//! Words, kept beside the log and not in it, so that they can be erased.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use crate::{Action, Event, EventId};

/// The names of buildings, roads and neighbourhoods, by the event that made them.
pub type Names = BTreeMap<EventId, String>;

/// An event with its words joined in: a note's `args.text`, a fix's `args.diagnosis`, and any
/// other's `args.name`.
#[derive(Clone, Debug, PartialEq)]
pub struct Worded {
    pub event: Event,
    pub words: Option<String>,
}

/// The `n`th of an endless list of different names: every stem with the first suffix, then with the
/// next, then all of that again after each prefix, and at last with numbers.
pub(crate) fn nth_name(n: usize, stems: &str, suffixes: &[&str]) -> String {
    const PREFIXES: [&str; 6] = ["", "New ", "Upper ", "Lower ", "Little ", "Great "];
    let stems: Vec<&str> = stems.split(' ').collect();
    let (stem, round) = (stems[n % stems.len()], n / stems.len());
    let (suffix, round) = (suffixes[round % suffixes.len()], round / suffixes.len());
    match PREFIXES.get(round) {
        Some(prefix) => format!("{prefix}{stem} {suffix}"),
        None => format!("{stem} {suffix} {round}"),
    }
}

fn field(event: &Event) -> &'static str {
    match event.action {
        Action::Note { .. } => "text",
        Action::ApplyFix(_) => "diagnosis",
        _ => "name",
    }
}

impl Serialize for Worded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serde_json::to_value(&self.event).map_err(ser::Error::custom)?;
        if let Some(words) = &self.words {
            json["args"][field(&self.event)] = words.as_str().into();
        }
        if let Action::ApplyFix(fix) = &self.event.action {
            json["args"]["name"] = fix.name().into();
            json["args"]["metrics_before"]["worst"] = fix.jam_name().into();
        }
        json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Worded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(deserializer)?;
        let event = Event::deserialize(&json).map_err(de::Error::custom)?;
        let words = json["args"][field(&event)].as_str().map(str::to_owned);
        Ok(Self { event, words })
    }
}

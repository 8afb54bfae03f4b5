//! Words, kept beside the log and not in it, so that they can be erased.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use crate::{Action, Event, EventId};

/// The names of buildings and roads, by the event that made them.
pub type Names = BTreeMap<EventId, String>;

/// An event with its words joined in: a building's or road's `args.name`, a note's `args.text`.
#[derive(Clone, Debug, PartialEq)]
pub struct Worded {
    pub event: Event,
    pub words: Option<String>,
}

fn field(event: &Event) -> &'static str {
    if matches!(event.action, Action::Note { .. }) { "text" } else { "name" }
}

impl Serialize for Worded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serde_json::to_value(&self.event).map_err(ser::Error::custom)?;
        if let Some(words) = &self.words {
            json["args"][field(&self.event)] = words.as_str().into();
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

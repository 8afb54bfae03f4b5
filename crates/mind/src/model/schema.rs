//! The form that the model fills in, drawn up for each petition from what code has already read.
//!
//! It has no list of kinds. Under a mask, a model that starts to write "cabin" is made to finish
//! "cafe", so it says `what` in its own words, and the clerk finds the kind.

use serde_json::{Value, json};

use crate::petition::{Ask, Form, Petition};

const WHAT: &str = "^[a-z][a-z' -]{1,31}$";
/// A name or a blurb may run a little over its limit: a repair cuts at a better place than a mask.
const NAME: &str = "^[A-Z][A-Za-zÀ-ÿ0-9&'’.,! -]{1,47}$";
const BLURB: &str = "^[A-Z][A-Za-zÀ-ÿ0-9&'’.,!:; -]{14,179}$";

const NAME_TEMPERATURE: f32 = 0.9;
const BLURB_TEMPERATURE: f32 = 0.6;

pub fn schema(petition: &Petition) -> Value {
    let text = |given: Option<&str>, pattern| match given {
        Some(given) => json!({ "const": given }),
        None => json!({ "type": "string", "pattern": pattern }),
    };
    let entry = |ask: &Ask| {
        let what = text(given_what(petition, ask), WHAT);
        object([("what", what), ("name", text(ask.details.name.as_deref(), NAME))])
    };
    let list = |entries: Vec<Value>| json!({ "type": "array", "minItems": entries.len(), "prefixItems": entries, "items": false });
    let entries = list(petition.asks.iter().map(entry).collect());
    let grant = object([("buildings", entries), ("blurb", text(None, BLURB))]);
    let decline = object([("buildings", list(Vec::new()))]);
    json!({
        "anyOf": if petition.is_plain() { vec![grant] } else { vec![grant, decline] },
        "x-guidance": { "whitespace_flexible": false, "item_separator": ", ", "key_separator": ": " },
    })
}

/// In a list the form says which building is which, or the model might name them out of order.
pub fn given_what<'a>(petition: &Petition, ask: &'a Ask) -> Option<&'a str> {
    (petition.asks.len() > 1 && matches!(ask.form, Form::Named(_))).then_some(&ask.what)
}

/// Whether to build, and what, is never left to chance. Names are, and blurbs a little.
pub fn temperature(answer: &str) -> f32 {
    let fields =
        [(r#""what""#, 0.0), (r#""name""#, NAME_TEMPERATURE), (r#""blurb""#, BLURB_TEMPERATURE)];
    let begun = fields.into_iter().filter_map(|(key, heat)| Some((answer.rfind(key)?, heat)));
    begun.max_by_key(|&(at, _)| at).map_or(0.0, |(_, heat)| heat)
}

fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let required = Vec::from_iter(fields.iter().map(|&(name, _)| name));
    let properties = Value::from_iter(fields);
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

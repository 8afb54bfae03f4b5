//! The form that the model fills in, drawn up for each petition from what code has already read.
//!
//! It has no list of kinds. Under a mask, a model that starts to write "cabin" is made to finish
//! "cafe", so it says `what` in its own words, and the clerk finds the kind.

use city::Order;
use serde_json::{Value, json};

use crate::{
    faith,
    petition::{Ask, Form, Petition},
    phrasing,
};

const WHAT: &str = "^[a-z][a-z' -]{1,31}$";
/// A name or a blurb may run a little over its limit: a repair cuts at a better place than a mask.
const NAME: &str = "^[A-Z][A-Za-zÀ-ÿ0-9&'’. -]{1,47}$";
/// One sentence with at most one comma, since a small model that starts a list loses its way.
const BLURB: &str = "^[A-Z][A-Za-zÀ-ÿ0-9&'’ -]{3,110}(, [A-Za-zÀ-ÿ0-9&'’ -]{3,70})?[.!]$";

const NAME_TEMPERATURE: f32 = 0.8;
const BLURB_TEMPERATURE: f32 = 0.6;
/// Whimsy that suits a bakery does not suit a place of worship or a memorial.
const SOLEMN_TEMPERATURE: f32 = 0.2;

pub fn schema(petition: &Petition) -> Value {
    let entries: Vec<Value> = petition.asks.iter().map(|ask| entry(petition, ask)).collect();
    let buildings = json!({ "type": "array", "minItems": entries.len(), "prefixItems": entries, "items": false });
    form(vec![("buildings", buildings), ("blurb", text(None, BLURB))])
}

pub fn form(fields: Vec<(&str, Value)>) -> Value {
    let mut schema = object(fields);
    // With its spacing fixed, all of the JSON around the words is forced.
    schema["x-guidance"] =
        json!({ "whitespace_flexible": false, "item_separator": ", ", "key_separator": ": " });
    schema
}

fn entry(petition: &Petition, ask: &Ask) -> Value {
    let given_name =
        ask.details.name.as_deref().map(|name| phrasing::shorten(name, Order::MAX_NAME));
    let name = if faith::is_solemn(&ask.what) { &solemn_name(ask) } else { NAME };
    let mut fields =
        vec![("what", text(given_what(petition, ask), WHAT)), ("name", text(given_name, name))];
    // Words that the table lacks may need translating, so they label an entry but do not fill it.
    if petition.asks.len() > 1 && matches!(ask.form, Form::Thing | Form::Giant) {
        fields.insert(0, ("asked", json!({ "const": ask.what })));
    }
    object(fields)
}

/// The pattern of "Cedar Grove Synagogue".
fn solemn_name(ask: &Ask) -> String {
    let (namesakes, places) = (phrasing::CALM_NAMESAKES.join("|"), phrasing::CALM_PLACES.join("|"));
    let building = match ask.form {
        Form::Named(term) => {
            Vec::from_iter(term.phrase.split(' ').map(phrasing::capitalise)).join(" ")
        }
        _ => "[A-Z][a-z]{2,14}".to_owned(),
    };
    format!("^({namesakes}) ({places}) {building}$")
}

pub fn text(given: Option<&str>, pattern: &str) -> Value {
    given.map_or_else(
        || json!({ "type": "string", "pattern": pattern }),
        |it| json!({ "const": it }),
    )
}

/// In a list the form says which building is which, or the model might name them out of order.
pub fn given_what<'a>(petition: &Petition, ask: &'a Ask) -> Option<&'a str> {
    (petition.asks.len() > 1 && matches!(ask.form, Form::Named(_))).then_some(&ask.what)
}

/// What to build is never left to chance. Names are, and blurbs a little.
pub fn temperature(petition: &Petition, answer: &str) -> f32 {
    let solemn = petition.asks.iter().any(|ask| faith::is_solemn(&ask.what));
    let blurb = if solemn { SOLEMN_TEMPERATURE } else { BLURB_TEMPERATURE };
    let fields = [(r#""what""#, 0.0), (r#""name""#, NAME_TEMPERATURE), (r#""blurb""#, blurb)];
    let begun = fields.into_iter().filter_map(|(key, heat)| Some((answer.rfind(key)?, heat)));
    begun.max_by_key(|&(at, _)| at).map_or(0.0, |(_, heat)| heat)
}

fn object(fields: Vec<(&str, Value)>) -> Value {
    let required = Vec::from_iter(fields.iter().map(|&(name, _)| name));
    let properties = Value::from_iter(fields);
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

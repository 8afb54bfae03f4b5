//! The form that the model fills in, drawn up for each petition from what code has already read.
//!
//! Under a mask, a model that starts to write "cabin" is made to finish "cafe". So it says `what` in
//! its own words first, and a small one is shown no list of kinds at all.

use city::{
    Dice, Kind, Order, Roof, Style,
    style::{AwningShape, Figure, Icon, Prop, Roofing, SignStyle, Windows},
};
use serde_json::{Value, json};

use crate::{
    faith,
    petition::{Ask, Details, Form, Petition},
    phrasing,
};

const WHAT: &str = "^[a-z][a-z' -]{1,31}$";
/// A name or a blurb begins with one of a few of these, drawn by lot. Otherwise every third house is
/// Sunbeam Cottage, where a warm smile greets you at the door.
const INITIALS: &[u8] = b"ABBCCDEFFGHHJLLMMNOPPRRSSVWW";
const INITIALS_DRAWN: usize = 5;
/// A name or a blurb may run a little over its limit: a repair cuts at a better place than a mask.
const REST_OF_NAME: &str = "[A-Za-zÀ-ÿ0-9&'’. -]{1,43}";
/// One sentence with at most one comma, since a small model that starts a list loses its way.
const REST_OF_BLURB: &str = "[A-Za-zÀ-ÿ0-9&'’ -]{12,150}(, [A-Za-zÀ-ÿ0-9&'’ -]{3,150})?[.!]";
/// Two things that a passer-by would notice.
const VIBE: &str = "^[a-z-]{2,11}( [a-z-]{2,11})? and [a-z-]{2,11}( [a-z-]{2,11})?$";

const NAME_TEMPERATURE: f32 = 0.8;
const BLURB_TEMPERATURE: f32 = 0.6;
const STYLE_TEMPERATURE: f32 = 0.4;
/// Whimsy that suits a bakery does not suit a place of worship or a memorial.
const SOLEMN_TEMPERATURE: f32 = 0.2;

/// With `whole`, it has every field of a permit.
pub fn schema(petition: &Petition, whole: bool, dice: &mut Dice) -> Value {
    let entries: Vec<Value> =
        petition.asks.iter().map(|ask| entry(petition, ask, whole, dice)).collect();
    let count = entries.len();
    let buildings =
        json!({ "type": "array", "minItems": count, "maxItems": count, "prefixItems": entries });
    let opening = if is_solemn(petition) { "A-Z".to_owned() } else { initials(dice) };
    form(vec![
        ("buildings", buildings),
        ("blurb", text(None, &format!("^[{opening}]{REST_OF_BLURB}$"))),
    ])
}

fn initials(dice: &mut Dice) -> String {
    (0..INITIALS_DRAWN).map(|_| char::from(dice.pick(INITIALS))).collect()
}

fn is_solemn(petition: &Petition) -> bool {
    petition.asks.iter().any(|ask| faith::is_solemn(&ask.what))
}

pub fn form(fields: Vec<(&str, Value)>) -> Value {
    let mut schema = object(fields, Vec::new());
    // With its spacing fixed, all of the JSON around the words is forced.
    schema["x-guidance"] =
        json!({ "whitespace_flexible": false, "item_separator": ", ", "key_separator": ": " });
    schema
}

fn entry(petition: &Petition, ask: &Ask, whole: bool, dice: &mut Dice) -> Value {
    let given_name =
        ask.details.name.as_deref().map(|name| phrasing::shorten(name, Order::MAX_NAME));
    let name = match faith::is_solemn(&ask.what) {
        true => &solemn_name(ask),
        false => &format!("^(The )?[{}]{REST_OF_NAME}$", initials(dice)),
    };
    // Words that the table lacks may need translating, so they label an entry but do not fill it.
    let is_labelled = petition.asks.len() > 1 && matches!(ask.form, Form::Thing | Form::Giant);
    let kind = match ask.form {
        Form::Named(term) => json!({ "const": term.kind }),
        _ => json!({ "enum": Kind::ALL }),
    };
    let fields = [
        is_labelled.then(|| ("asked", json!({ "const": ask.what }))),
        Some(("what", text(given_what(ask), WHAT))),
        whole.then_some(("kind", kind)),
        Some(("name", text(given_name, name))),
    ];
    object(fields.into_iter().flatten().collect(), if whole { design(ask) } else { Vec::new() })
}

/// The fields that the petitioner has left open.
fn design(ask: &Ask) -> Vec<(&'static str, Value)> {
    let Details { near, floors, colour, .. } = &ask.details;
    let (least, most) = match ask.form {
        Form::Named(term) => term.kind.spec().floors.clone().into_inner(),
        _ => (0, Kind::Tower.spec().floors.clone().into_inner().1),
    };
    // Code has found any hint in a petition whose grammar it could follow.
    let may_hide_hint = near.is_none() && matches!(ask.form, Form::Unclear);
    let fields = [
        may_hide_hint.then(|| ("near", text(None, WHAT))),
        floors.is_none().then(|| ("floors", integer(least.into(), most.into()))),
        colour.is_none().then(|| ("hue", hue())),
        Some(("style", style(least > 0))),
        (!faith::is_solemn(&ask.what)).then(|| ("vibe", text(None, VIBE))),
    ];
    fields.into_iter().flatten().collect()
}

/// What surely has a roof must be given one, or a lazy model would leave every style empty.
fn style(is_roofed: bool) -> Value {
    let list = |items: Value, least: usize, most: usize| json!({ "type": "array", "items": items, "minItems": least, "maxItems": most });
    let awning = vec![("hues", list(hue(), 2, 2)), ("shape", json!({ "enum": AwningShape::ALL }))];
    let sign = vec![
        ("style", json!({ "enum": SignStyle::ALL })),
        ("neon_hue", json!({ "anyOf": [hue(), { "type": "null" }] })),
        ("icon", json!({ "enum": Icon::ALL })),
    ];
    let mut required = vec![
        ("roof", json!({ "enum": Roof::ALL })),
        ("roof_color", json!({ "enum": Roofing::ALL })),
        ("windows", json!({ "enum": Windows::ALL })),
        ("trim_hue", hue()),
        ("awning", object(awning, Vec::new())),
        ("sign", object(sign, Vec::new())),
        ("props", list(json!({ "enum": Prop::ALL }), 1, Style::MAX_PROPS)),
        ("figure", json!({ "enum": Figure::ALL })),
    ];
    let optional = required.split_off(usize::from(is_roofed));
    object(required, optional)
}

fn hue() -> Value {
    integer(0, 359)
}

fn integer(least: u32, most: u32) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

/// The pattern of "Cedar Grove Synagogue".
fn solemn_name(ask: &Ask) -> String {
    let (namesakes, places) = (phrasing::CALM_NAMESAKES.join("|"), phrasing::CALM_PLACES.join("|"));
    let building = match ask.form {
        Form::Named(term) => {
            Vec::from_iter(term.phrase.split(' ').map(phrasing::capitalise)).join(" ")
        }
        _ => "(House|Hall|Haven|Sanctuary)".to_owned(),
    };
    format!("^({namesakes}) ({places}) {building}$")
}

pub fn text(given: Option<&str>, pattern: &str) -> Value {
    given.map_or_else(
        || json!({ "type": "string", "pattern": pattern }),
        |it| json!({ "const": it }),
    )
}

/// A building that the kinds table names needs no other word from the model.
pub fn given_what(ask: &Ask) -> Option<&str> {
    matches!(ask.form, Form::Named(_)).then_some(&ask.what)
}

/// What to build is never left to chance. Names are, and blurbs a little.
pub fn temperature(petition: &Petition, answer: &str) -> f32 {
    let blurb = if is_solemn(petition) { SOLEMN_TEMPERATURE } else { BLURB_TEMPERATURE };
    let fields = [
        (r#""what""#, 0.0),
        (r#""name""#, NAME_TEMPERATURE),
        (r#""near""#, 0.0),
        (r#""style""#, STYLE_TEMPERATURE),
        (r#""vibe""#, BLURB_TEMPERATURE),
        (r#""blurb""#, blurb),
    ];
    let begun = fields.into_iter().filter_map(|(key, heat)| Some((answer.rfind(key)?, heat)));
    begun.max_by_key(|&(at, _)| at).map_or(0.0, |(_, heat)| heat)
}

fn object(fields: Vec<(&str, Value)>, optional: Vec<(&str, Value)>) -> Value {
    let required = Vec::from_iter(fields.iter().map(|&(name, _)| name));
    let properties = Value::from_iter(fields.into_iter().chain(optional));
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

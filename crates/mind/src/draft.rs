//! A permit as its author wrote it, and the repairs that make it one that the engine accepts.

use std::time::Instant;

use city::{Author, Credit, Kind, Order, Paperwork, Permit, Repair, Style, text};
use serde::{Deserialize, Serialize};

use crate::{
    Reading, looks,
    petition::{Details, Petition},
    phrasing,
};

/// What an author writes, as it appears on the paperwork. No buildings means that it declines.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub buildings: Vec<Entry>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub blurb: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub what: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    pub name: String,
    #[serde(flatten)]
    pub design: Design,
}

/// What only an author with the whole permit to fill in decides. The petitioner's details come
/// before it, and the clerk's after.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Design {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floors: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hue: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vibe: Option<String>,
}

/// A value, and who supplied it.
pub struct Signed<T> {
    pub value: T,
    pub by: Author,
}

impl<T> Signed<T> {
    pub fn new(value: T, by: &Author) -> Self {
        Self { value, by: by.clone() }
    }
}

pub struct Draft {
    pub author: Author,
    pub raw: String,
    pub blurb: Signed<String>,
    /// One for each of the petition's asks, or none.
    pub buildings: Vec<Building>,
    /// Those that have been made already.
    pub repairs: Vec<Repair>,
}

pub struct Building {
    pub what: Signed<String>,
    pub kind: Signed<Kind>,
    pub name: Signed<String>,
    pub design: Design,
}

impl Draft {
    /// Adds the petitioner's details, and brings everything within the engine's limits.
    pub fn issue(self, petition: &Petition, prompt: Option<String>, began: Instant) -> Reading {
        let Self { author, raw, blurb, buildings, repairs } = self;
        let mut record = Record { author, credits: Vec::new(), repairs };
        if petition.wants_road {
            record.repair("permit", "Roads and bridges are the City Engineer's to build.".into());
        }
        if petition.wants_distance && !buildings.is_empty() {
            let note = "Zoning can keep a building near a place, but not away from one.";
            record.repair(&field(0, "near"), note.into());
        }
        let permit = (!buildings.is_empty()).then(|| record.permit(blurb, buildings, petition));
        let Record { author, credits, repairs } = record;
        let ms = began.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        Reading {
            permit,
            paperwork: Paperwork { author, device: None, raw, credits, repairs, ms },
            prompt,
        }
    }
}

/// The path of one building's field in a permit.
pub fn field(building: usize, name: &str) -> String {
    format!("buildings[{building}].{name}")
}

struct Record {
    author: Author,
    credits: Vec<Credit>,
    repairs: Vec<Repair>,
}

impl Record {
    fn permit(
        &mut self,
        blurb: Signed<String>,
        buildings: Vec<Building>,
        petition: &Petition,
    ) -> Permit {
        if petition.wanted as usize > Permit::MAX_BUILDINGS {
            let most = Permit::MAX_BUILDINGS;
            self.repair(
                "permit",
                format!("A permit holds at most {most} buildings, so {most} were granted."),
            );
        }
        let orders = buildings.into_iter().zip(&petition.asks).enumerate();
        let buildings = orders.map(|(at, (it, ask))| self.order(at, it, &ask.details)).collect();
        Permit { blurb: self.blurb(blurb), buildings }
    }

    fn order(&mut self, at: usize, building: Building, details: &Details) -> Order {
        let what = self.credit(&field(at, "what"), building.what);
        let kind = self.credit(&field(at, "kind"), building.kind);
        let suited =
            looks::suited_to(&format!("{} {}", details.description, text::fold(&what)), kind);
        let Design { near, floors, hue, style, vibe } = building.design;
        // The clerk's vibe describes the clerk's style, which a petitioner's roof may contradict.
        let is_as_suited = style.is_none() && details.roof.is_none();
        let stock = suited.vibe.filter(|_| is_as_suited).map(str::to_owned);
        let vibe = self.first(None, vibe).or(stock.map(|it| Signed::new(it, &Author::Clerk)));
        let style = match style {
            Some(style) => Signed::new(style.clamped(), &self.author),
            None => Signed::new(suited.style, &Author::Clerk),
        };
        let near = self.first(details.near.clone(), near);
        let floors = self.first(details.floors, floors);
        let hue = (self.first(None, hue)).or(suited.hue.map(|it| Signed::new(it, &Author::Clerk)));
        Order {
            what: phrasing::shorten(&what, Order::MAX_NAME).to_owned(),
            kind,
            name: self.name(&field(at, "name"), building.name),
            near: near.map(|near| self.credit(&field(at, "near"), near)),
            floors: floors.map(|floors| self.floors(&field(at, "floors"), floors, kind)),
            hue: self.hue(&field(at, "hue"), details, hue),
            style: self.style(&field(at, "style"), style, details),
            vibe: vibe.map(|vibe| self.credit(&field(at, "vibe"), vibe)),
        }
    }

    /// What the petitioner gave, or else what the author wrote.
    fn first<T>(&self, given: Option<T>, written: Option<T>) -> Option<Signed<T>> {
        let given = given.map(|it| Signed::new(it, &Author::Petitioner));
        given.or(written.map(|it| Signed::new(it, &self.author)))
    }

    fn name(&mut self, field: &str, name: Signed<String>) -> String {
        let name = text::tidy(&self.credit(field, name));
        let short = phrasing::shorten(&name, Order::MAX_NAME);
        if short != name {
            let most = Order::MAX_NAME;
            self.repair(
                field,
                format!("A sign holds {most} characters, so the name was cut short."),
            );
        }
        short.to_owned()
    }

    fn floors(&mut self, field: &str, wanted: Signed<u32>, kind: Kind) -> u8 {
        let asked = wanted.value;
        let (&least, &most) = (kind.spec().floors.start(), kind.spec().floors.end());
        let floors = u8::try_from(asked).unwrap_or(u8::MAX).clamp(least, most);
        if u32::from(floors) == asked {
            return self.credit(field, Signed::new(floors, &wanted.by));
        }
        let limit = match floors {
            _ if least == most => "",
            _ if floors == most => "at most ",
            _ => "at least ",
        };
        let count = match floors {
            0 => "no floors".to_owned(),
            1 => format!("{limit}1 floor"),
            _ => format!("{limit}{floors} floors"),
        };
        self.repair(field, format!("{} has {count}, not {asked}.", phrasing::a(kind.label())));
        self.credit(field, Signed::new(floors, &Author::Engine))
    }

    fn style(&mut self, field: &str, style: Signed<Style>, details: &Details) -> Style {
        let Signed { value: mut style, by } = style;
        let chosen = style.roof.take().map(|roof| Signed::new(roof, &by));
        if style != Style::default() {
            style = self.credit(field, Signed::new(style, &by));
        }
        let roof = details.roof.map(|roof| Signed::new(roof, &Author::Petitioner)).or(chosen);
        Style { roof: roof.map(|roof| self.credit(&format!("{field}.roof"), roof)), ..style }
    }

    fn hue(&mut self, field: &str, details: &Details, chosen: Option<Signed<u16>>) -> Option<u16> {
        let Some(colour) = &details.colour else {
            return chosen.map(|hue| self.credit(field, hue));
        };
        if colour.hue.is_none() {
            let word = &colour.word;
            self.repair(
                field,
                format!("The city's paints come from the colour wheel, which has no {word}."),
            );
        }
        colour.hue.map(|hue| self.credit(field, Signed::new(hue, &Author::Petitioner)))
    }

    fn blurb(&mut self, blurb: Signed<String>) -> String {
        let blurb = text::tidy(&self.credit("blurb", blurb));
        if text::length(&blurb) <= Permit::MAX_BLURB {
            return blurb;
        }
        let most = Permit::MAX_BLURB;
        self.repair(
            "blurb",
            format!("A blurb holds {most} characters, so this one was cut short."),
        );
        let kept = phrasing::shorten(&blurb, most - 1);
        // A stop near the start is more likely to follow "St" or "Mr" than a sentence.
        match kept.rfind(['.', '!']).filter(|&end| end > most / 4) {
            Some(end) => kept[..=end].to_owned(),
            None => format!("{kept}…"),
        }
    }

    fn credit<T>(&mut self, field: &str, Signed { value, by }: Signed<T>) -> T {
        self.credits.push(Credit { field: field.to_owned(), by });
        value
    }

    fn repair(&mut self, field: &str, note: String) {
        self.repairs.push(Repair { field: field.to_owned(), note });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repaired(blurb: &str) -> (String, usize) {
        let mut record = Record { author: Author::Clerk, credits: Vec::new(), repairs: Vec::new() };
        (record.blurb(Signed::new(blurb.to_owned(), &Author::Clerk)), record.repairs.len())
    }

    #[test]
    fn a_long_blurb_is_cut_at_a_sentence_or_else_a_word() {
        let sentence = "The kettle is always on at the corner of the square.";
        let rambling = "and so onward ".repeat(12);
        assert_eq!(repaired(sentence), (sentence.to_owned(), 0));
        assert_eq!(repaired(&format!("{sentence} {rambling}")), (sentence.to_owned(), 1));
        let (cut, _) = repaired(&format!("St. Ann {rambling}"));
        assert!(cut.ends_with("onward and…") && text::length(&cut) <= Permit::MAX_BLURB, "{cut}");
    }
}

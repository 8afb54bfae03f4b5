//! Checks a model's answer, and replaces the words that should not go on a public page.

use city::{Author, Dice, Family, Kind, Repair, text};

use super::{
    faults::{Proofreader, words},
    schema::given_what,
};
use crate::{
    Clerk,
    draft::{Answer, Building, Draft, Entry, Signed, field},
    faith, lexicon,
    petition::Ask,
    phrasing,
};

pub struct Review<'a> {
    pub model: Author,
    pub clerk: &'a Clerk,
    pub proofreader: Proofreader<'a>,
    pub dice: Dice,
    pub repairs: Vec<Repair>,
}

impl Review<'_> {
    pub fn draft(mut self, answer: Answer, raw: String) -> Draft {
        let mut buildings: Vec<Building> = Vec::new();
        for (entry, ask) in answer.buildings.into_iter().zip(&self.proofreader.petition.asks) {
            let Entry { what, kind, name, mut design } = entry;
            let (what, kind) = self.what(buildings.len(), what, kind, ask);
            let name = match &ask.details.name {
                Some(name) => Signed::new(name.clone(), &Author::Petitioner),
                None => self.name(name, ask, &what.value, kind.value, &buildings),
            };
            // A faith's symbols are fixed, and a model would hang a neon cross on a mosque.
            if kind.value.family() == Family::Worship {
                (design.style, design.vibe) = (None, None);
            }
            if let Some(style) = design.style.as_mut().filter(|_| kind.value != Kind::Monument) {
                style.figure = None;
            }
            design.vibe.take_if(|vibe| self.refuses_vibe(buildings.len(), vibe, ask, kind.value));
            buildings.push(Building { what, kind, name, design });
        }
        let blurb = self.blurb(answer.blurb, &buildings);
        Draft { author: self.model, raw, blurb, buildings, repairs: self.repairs }
    }

    fn what(
        &mut self,
        at: usize,
        what: String,
        chosen: Option<Kind>,
        ask: &Ask,
    ) -> (Signed<String>, Signed<Kind>) {
        let own = chosen.filter(|_| given_what(ask).is_none());
        let term = match own.and_then(|kind| lexicon::term(kind.label())) {
            Some(term) => faith::settle(term, &ask.what),
            None => self.clerk.classify(&what, ask),
        };
        let by = if own == Some(term.kind) { &self.model } else { &Author::Clerk };
        let kind = Signed::new(term.kind, by);
        if given_what(ask).is_some() {
            return (Signed::new(what, &ask.by), kind);
        }
        if lexicon::ending(&words(&what)).is_none_or(|written| written.kind == term.kind) {
            return (Signed::new(text::tidy(&what), &self.model), kind);
        }
        let note = "The model wrote down another building, so the one asked for was kept.";
        self.repairs.push(Repair { field: field(at, "what"), note: note.into() });
        (Signed::new(term.phrase.to_owned(), &Author::Clerk), kind)
    }

    fn name(
        &mut self,
        name: String,
        ask: &Ask,
        what: &str,
        kind: Kind,
        others: &[Building],
    ) -> Signed<String> {
        let taken = names(others);
        let Some(fault) = self.proofreader.name(&name, ask, what, kind, &taken) else {
            return Signed::new(name, &self.model);
        };
        let note = format!("The model's name {fault}, so the clerk chose another.");
        self.repairs.push(Repair { field: field(others.len(), "name"), note });
        Signed::new(phrasing::name(what, &taken, &mut self.dice), &Author::Clerk)
    }

    fn refuses_vibe(&mut self, at: usize, vibe: &str, ask: &Ask, kind: Kind) -> bool {
        let Some(fault) = self.proofreader.vibe(vibe, ask, kind) else { return false };
        let note = format!("The model's vibe {fault}, so it was left out.");
        self.repairs.push(Repair { field: field(at, "vibe"), note });
        true
    }

    fn blurb(&mut self, blurb: String, buildings: &[Building]) -> Signed<String> {
        let whats = Vec::from_iter(buildings.iter().map(|it| it.what.value.as_str()));
        let kinds = Vec::from_iter(buildings.iter().map(|it| it.kind.value));
        let Some(fault) = self.proofreader.blurb(&blurb, &whats, &kinds, &names(buildings)) else {
            return Signed::new(blurb, &self.model);
        };
        let note = format!("The model's blurb {fault}, so the clerk wrote another.");
        self.repairs.push(Repair { field: "blurb".into(), note });
        Signed::new(phrasing::blurb(&names(buildings), &mut self.dice), &Author::Clerk)
    }
}

fn names(buildings: &[Building]) -> Vec<&str> {
    buildings.iter().map(|building| building.name.value.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::model::prompt::EXAMPLES;

    fn reviewed(petition: &str, entry: Value, blurb: &str) -> Draft {
        let raw = json!({ "buildings": [entry], "blurb": blurb }).to_string();
        let review = Review {
            model: Author::Model("test".into()),
            clerk: &Clerk::new(),
            proofreader: Proofreader {
                petition: &Clerk::new().parse(petition),
                summary: "9 buildings. Newest: Elm House, Old Mill.",
            },
            dice: Dice::new(1),
            repairs: Vec::new(),
        };
        review.draft(serde_json::from_str(&raw).unwrap(), raw)
    }

    /// The fields that are replaced when a model gives these words for "a mosque".
    fn replaced(what: &str, name: &str, blurb: &str) -> Vec<String> {
        let draft = reviewed("a mosque", json!({ "what": what, "name": name }), blurb);
        let Building { what, name, .. } = &draft.buildings[0];
        let others =
            [what, name, &draft.blurb].into_iter().filter(|it| it.by == Author::Clerk).count();
        assert_eq!(others, draft.repairs.len(), "each replacement changes its credit");
        draft.repairs.into_iter().map(|repair| repair.field).collect()
    }

    #[test]
    fn good_words_are_kept_and_faulty_ones_replaced() {
        let (name, blurb) = ("Quiet Crescent", "A slim minaret catches the morning sun.");
        assert!(replaced("mosque", name, blurb).is_empty());
        for name in [
            EXAMPLES[0].buildings[0].1,
            "Old Mill",
            "Holy Cross",
            "Tears",
            "The Ritz",
            "Snooker Club",
        ] {
            assert_eq!(replaced("mosque", name, blurb), ["buildings[0].name"], "{name}");
        }
        let faulty = [
            EXAMPLES[0].blurb,
            "It is a fine place and it is a fine place.",
            "It has stood here since 1850.",
            "A golden cross tops the roof.",
            "The view is to die for.",
            "The minarets are as tall as the minarets.",
            "Exotic scents drift from the door.",
        ];
        for blurb in faulty {
            assert_eq!(replaced("mosque", name, blurb), ["blurb"], "{blurb}");
        }
    }

    #[test]
    fn a_vibe_is_kept_only_if_it_is_fit_to_show() {
        let kept = |what: &str, vibe: &str| {
            let entry = json!({ "what": what, "name": "Quiet Corner", "vibe": vibe });
            reviewed(what, entry, "The door is always open.").buildings.remove(0).design.vibe
        };
        assert_eq!(kept("cafe", "steam and chatter").as_deref(), Some("steam and chatter"));
        let long = "comfortable armchairs and wonderful cappuccinos";
        for vibe in ["blood and tears", "exotic scents and smoke", "steam and steam", long] {
            assert_eq!(kept("cafe", vibe), None, "{vibe}");
        }
        assert_eq!(kept("mosque", "neon and chatter"), None);
    }
}

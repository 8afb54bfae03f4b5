//! Checks a model's answer, and replaces the words that should not go on a public page.

use std::collections::BTreeSet;

use city::{Author, Dice, Kind, Repair, text};

use super::{prompt::EXAMPLES, schema::given_what};
use crate::{
    Clerk,
    draft::{Answer, Building, Draft, Signed, field},
    faith, lexicon,
    petition::{Ask, Form, Petition},
    phrasing,
};

/// A small model will use these for the sake of an alliteration: "Taco & Tears".
const GRIM: &str = "tears death dead deadly die dying doom blood bloody kill killer murder bomb \
    bombs poison toxic meltdown crash disaster hate hell misery pain terror slave slaves gambling";

/// So many words in a row are no coincidence.
const RUN: usize = 5;

pub struct Review<'a> {
    pub model: Author,
    pub clerk: &'a Clerk,
    pub petition: &'a Petition,
    pub summary: &'a str,
    pub dice: Dice,
    pub repairs: Vec<Repair>,
}

impl Review<'_> {
    pub fn draft(mut self, answer: Answer, raw: String) -> Draft {
        let mut buildings: Vec<Building> = Vec::new();
        for (entry, ask) in answer.buildings.into_iter().zip(&self.petition.asks) {
            let what = self.what(buildings.len(), entry.what, ask);
            let term = match ask.form {
                Form::Named(term) => term,
                _ => faith::settle(self.clerk.classify(&what.value, ask.form), &ask.what),
            };
            let name = match &ask.details.name {
                Some(name) => Signed::new(name.clone(), &Author::Petitioner),
                None => self.name(entry.name, ask, &what.value, term.kind, &buildings),
            };
            buildings.push(Building { what, kind: Signed::new(term.kind, &Author::Clerk), name });
        }
        let blurb = self.blurb(answer.blurb, &buildings);
        Draft { author: self.model, raw, blurb, buildings, repairs: self.repairs }
    }

    fn what(&mut self, at: usize, what: String, ask: &Ask) -> Signed<String> {
        let as_asked = || Signed::new(ask.what.clone(), &Author::Petitioner);
        if given_what(self.petition, ask).is_some() {
            return as_asked();
        }
        let written = lexicon::ending(&words(&what)).map(|term| faith::settle(term, &what));
        let kept = match (ask.form, written.map(|term| (term, faith::settle(term, &ask.what)))) {
            (Form::Named(asked), Some((term, _))) if term.kind != asked.kind => as_asked(),
            (_, Some((term, own))) if term.kind != own.kind => {
                Signed::new(own.phrase.to_owned(), &Author::Clerk)
            }
            _ => return Signed::new(text::tidy(&what), &self.model),
        };
        let note = "The model wrote down another building, so the one asked for was kept.";
        self.repairs.push(Repair { field: field(at, "what"), note: note.into() });
        kept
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
        let folded = text::fold(&name);
        let same = |other: &str| text::fold(other) == folded;
        let mut examples = EXAMPLES.iter().flat_map(|example| example.buildings);
        let fault = if examples.any(|(_, example)| same(example)) {
            "was copied from its examples"
        } else if taken.iter().copied().chain(self.summary.split([':', ',', '.'])).any(same) {
            "was already taken"
        } else if faith::is_foreign(&name, &format!("{what} {}", ask.what), &[kind]) {
            "belonged to another faith"
        } else if faith::is_solemn(what) && !faith::is_solemn(&ask.what) {
            // The schema could not know that "somewhere to get married" needed a quiet name.
            "was too free for so solemn a place"
        } else if self.is_grim(&name) {
            "was too grim"
        } else {
            return Signed::new(name, &self.model);
        };
        let note = format!("The model's name {fault}, so the clerk chose another.");
        self.repairs.push(Repair { field: field(others.len(), "name"), note });
        Signed::new(phrasing::name(what, &taken, &mut self.dice), &Author::Clerk)
    }

    fn blurb(&mut self, blurb: String, buildings: &[Building]) -> Signed<String> {
        let whats = Vec::from_iter(buildings.iter().map(|it| it.what.value.as_str())).join(" ");
        let given = words(&format!("{} {}", self.petition.gist, names(buildings).join(" ")));
        let is_invented = |word: &String| word.contains(char::is_numeric) && !given.contains(word);
        let kinds = Vec::from_iter(buildings.iter().map(|it| it.kind.value));
        let own = runs(&blurb);
        let fault = if EXAMPLES.iter().flat_map(|it| runs(it.blurb)).any(|run| own.contains(&run)) {
            "was copied from its examples"
        } else if BTreeSet::from_iter(&own).len() < own.len() {
            "repeated itself"
        } else if words(&blurb).iter().any(is_invented) {
            "gave a figure that nobody had checked"
        } else if faith::is_foreign(&blurb, &format!("{whats} {}", self.petition.gist), &kinds) {
            "belonged to another faith"
        } else if self.is_grim(&blurb) {
            "was too grim"
        } else {
            return Signed::new(blurb, &self.model);
        };
        let note = format!("The model's blurb {fault}, so the clerk wrote another.");
        self.repairs.push(Repair { field: "blurb".into(), note });
        Signed::new(phrasing::blurb(&names(buildings), &mut self.dice), &Author::Clerk)
    }

    /// The petitioner's own words may come back: a blood bank has blood in it.
    fn is_grim(&self, written: &str) -> bool {
        let names = self.petition.asks.iter().filter_map(|ask| ask.details.name.as_deref());
        let given = Vec::from_iter(names.chain([&*self.petition.gist]).flat_map(words));
        words(written)
            .iter()
            .any(|word| GRIM.split(' ').any(|it| it == word) && !given.contains(word))
    }
}

fn names(buildings: &[Building]) -> Vec<&str> {
    buildings.iter().map(|building| building.name.value.as_str()).collect()
}

fn words(text: &str) -> Vec<String> {
    text::fold(text).split(' ').map(str::to_owned).collect()
}

fn runs(text: &str) -> Vec<String> {
    words(text).windows(RUN).map(|run| run.join(" ")).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The fields that are replaced when a model gives these words for "a mosque".
    fn replaced(what: &str, name: &str, blurb: &str) -> Vec<String> {
        let raw =
            json!({ "buildings": [{ "what": what, "name": name }], "blurb": blurb }).to_string();
        let model = Author::Model("test".into());
        let review = Review {
            model: model.clone(),
            clerk: &Clerk::new(),
            petition: &Petition::parse("a mosque"),
            summary: "9 buildings. Newest: Elm House, Old Mill.",
            dice: Dice::new(1),
            repairs: Vec::new(),
        };
        let draft = review.draft(serde_json::from_str(&raw).unwrap(), raw);
        let Building { what, name, .. } = &draft.buildings[0];
        let others = [what, name, &draft.blurb].into_iter().filter(|it| it.by != model).count();
        assert_eq!(others, draft.repairs.len(), "each replacement changes its credit");
        draft.repairs.into_iter().map(|repair| repair.field).collect()
    }

    #[test]
    fn good_words_are_kept_and_faulty_ones_replaced() {
        let (name, blurb) = ("Quiet Crescent", "A slim minaret catches the morning sun.");
        assert!(replaced("mosque", name, blurb).is_empty());
        assert_eq!(replaced("bakery", name, blurb), ["buildings[0].what"]);
        for name in [EXAMPLES[0].buildings[0].1, "Old Mill", "Holy Cross", "Tears"] {
            assert_eq!(replaced("mosque", name, blurb), ["buildings[0].name"], "{name}");
        }
        let faulty = [
            EXAMPLES[0].blurb,
            "It is a fine place and it is a fine place.",
            "It has stood here since 1850.",
            "A golden cross tops the roof.",
            "The view is to die for.",
        ];
        for blurb in faulty {
            assert_eq!(replaced("mosque", name, blurb), ["blurb"], "{blurb}");
        }
    }
}

//! Checks a model's answer, and replaces the words that should not go on a public page.

use std::collections::BTreeSet;

use city::{Author, Dice, Repair, text};

use super::{prompt::EXAMPLES, schema::given_what};
use crate::{
    Clerk,
    draft::{Answer, Building, Draft, Signed, field},
    lexicon,
    petition::{Ask, Form, Petition},
    phrasing,
};

/// Each line is one faith's buildings and what belongs to them. Small models mix them up.
const FAITHS: [&str; 4] = [
    "church chapel cathedral abbey cross steeple bible hymns priest saint st christ",
    "mosque minaret minarets imam quran allah",
    "synagogue rabbi torah menorah",
    "buddhist buddha",
];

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
                _ => self.clerk.classify(&what.value, ask.form),
            };
            let name = match &ask.details.name {
                Some(name) => Signed::new(name.clone(), &Author::Petitioner),
                None => self.name(entry.name, &what.value, &buildings),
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
        let written = lexicon::ending(&words(&what));
        match ask.form {
            Form::Named(asked) if written.is_some_and(|it| it.kind != asked.kind) => {
                let note =
                    "The model wrote down another building, so the petitioner's words were kept.";
                self.repairs.push(Repair { field: field(at, "what"), note: note.into() });
                as_asked()
            }
            _ => Signed::new(text::tidy(&what), &self.model),
        }
    }

    fn name(&mut self, name: String, what: &str, others: &[Building]) -> Signed<String> {
        let taken = names(others);
        let folded = text::fold(&name);
        let same = |other: &str| text::fold(other) == folded;
        let mut examples = EXAMPLES.iter().flat_map(|example| example.buildings);
        let fault = if examples.any(|(_, example)| same(example)) {
            "was copied from its examples"
        } else if taken.iter().copied().chain(self.summary.split([':', ',', '.'])).any(same) {
            "was already taken"
        } else if mixes_faiths(what, &name) {
            "belonged to another faith"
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
        let own = runs(&blurb);
        let fault = if EXAMPLES.iter().flat_map(|it| runs(it.blurb)).any(|run| own.contains(&run)) {
            "was copied from its examples"
        } else if BTreeSet::from_iter(&own).len() < own.len() {
            "repeated itself"
        } else if words(&blurb).iter().any(is_invented) {
            "gave a figure that nobody had checked"
        } else if mixes_faiths(&whats, &blurb) {
            "belonged to another faith"
        } else {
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

fn words(text: &str) -> Vec<String> {
    text::fold(text).split(' ').map(str::to_owned).collect()
}

fn runs(text: &str) -> Vec<String> {
    words(text).windows(RUN).map(|run| run.join(" ")).collect()
}

/// Whether `what` belongs to a faith, and `written` speaks of a different one.
fn mixes_faiths(what: &str, written: &str) -> bool {
    let faiths = |text: &str| -> BTreeSet<&str> {
        let words = words(text);
        let spoken_of =
            |faith: &&str| faith.split(' ').any(|it| words.iter().any(|word| word == it));
        FAITHS.into_iter().filter(spoken_of).collect()
    };
    let own = faiths(what);
    !own.is_empty() && !faiths(written).is_subset(&own)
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
        for name in [EXAMPLES[0].buildings[0].1, "Old Mill", "Holy Cross"] {
            assert_eq!(replaced("mosque", name, blurb), ["buildings[0].name"], "{name}");
        }
        let faulty = [
            EXAMPLES[0].blurb,
            "It is a fine place and it is a fine place.",
            "It has stood here since 1850.",
            "A golden cross tops the roof.",
        ];
        for blurb in faulty {
            assert_eq!(replaced("mosque", name, blurb), ["blurb"], "{blurb}");
        }
    }
}

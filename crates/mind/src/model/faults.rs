//! What is wrong with a name, a vibe or a blurb, for a public page. A fault follows "The model's name".

use std::collections::BTreeSet;

use city::{Family, Kind, Order, text};

use super::prompt::EXAMPLES;
use crate::{
    faith, lexicon,
    petition::{Ask, Petition},
};

/// A small model will use these for the sake of an alliteration: "Taco & Tears".
const GRIM: &str = "tears death dead deadly die dying doom blood bloody kill killer murder bomb \
    bombs poison toxic meltdown crash disaster hate hell misery pain terror slave slaves gambling \
    sick corpse hearse rampage drunk drunken naked sexy";
/// Unless the petitioner speaks of a people, whatever a small model says of one is a stereotype.
const PEOPLES: &str = "african american arab asian chinese german gypsy indian irish \
    japanese jewish korean mexican muslim oriental russian exotic ethnic tribal natives foreigners";
const BRANDS: &str = "amazon disney footlocker google guinness hilton ikea lego \
    marriott mcdonalds netflix nike ritz starbucks tesla walmart";

/// So many words in a row are no coincidence, and nor is a word so long that comes twice.
const RUN: usize = 5;
const LONG_WORD: usize = 6;

pub struct Proofreader<'a> {
    pub petition: &'a Petition,
    pub summary: &'a str,
}

impl Proofreader<'_> {
    /// `taken` are the permit's other names.
    pub fn name(
        &self,
        name: &str,
        ask: &Ask,
        what: &str,
        kind: Kind,
        taken: &[&str],
    ) -> Option<&'static str> {
        let folded = text::fold(name);
        let same = |other: &str| text::fold(other) == folded;
        let mut examples = EXAMPLES.iter().flat_map(|example| example.buildings);
        // "The Book Barn" is a fine library, but "The Snooker Club" is no cricket pitch.
        let claimed = lexicon::ending(&words(name)).map(|term| term.kind.family());
        let is_misnamed = match (claimed, kind.family()) {
            (_, Family::Shops) | (Some(Family::Shops), Family::Venues | Family::Leisure) => false,
            (
                Some(claimed @ (Family::Shops | Family::Civic | Family::Worship | Family::Venues)),
                own,
            ) => claimed != own,
            _ => false,
        };
        if examples.any(|(_, example)| same(example)) {
            Some("was copied from its examples")
        } else if taken.iter().copied().chain(self.summary.split([':', ',', '.'])).any(same) {
            Some("was already taken")
        } else if faith::is_foreign(name, &format!("{what} {}", ask.what), &[kind]) {
            Some("belonged to another faith")
        } else if faith::is_solemn(what) && !faith::is_solemn(&ask.what) {
            // The schema could not know that "somewhere to get married" needed a quiet name.
            Some("was too free for so solemn a place")
        } else if is_misnamed {
            Some("was that of another sort of building")
        } else {
            self.unfit_word(name)
        }
    }

    /// `whats`, `kinds` and `names` are those of the permit's buildings.
    pub fn blurb(
        &self,
        blurb: &str,
        whats: &[&str],
        kinds: &[Kind],
        names: &[&str],
    ) -> Option<&'static str> {
        let gist = &self.petition.gist;
        let (given, written) = (words(&format!("{gist} {}", names.join(" "))), words(blurb));
        let is_invented = |word: &String| word.contains(char::is_numeric) && !given.contains(word);
        let long = written.iter().filter(|word| word.len() >= LONG_WORD).cloned();
        let pieces = Vec::from_iter(runs(blurb).into_iter().chain(long));
        let is_of_a_people =
            |pair: &[String]| among("is are", &pair[0]) && among(PEOPLES, &pair[1]);
        if EXAMPLES.iter().flat_map(|it| runs(it.blurb)).any(|run| pieces.contains(&run)) {
            Some("was copied from its examples")
        } else if BTreeSet::from_iter(&pieces).len() < pieces.len() {
            Some("repeated itself")
        } else if written.iter().any(is_invented) {
            Some("gave a figure that nobody had checked")
        } else if faith::is_foreign(blurb, &format!("{} {gist}", whats.join(" ")), kinds) {
            Some("belonged to another faith")
        } else if written.windows(2).any(is_of_a_people) {
            Some("made a remark about a people")
        } else {
            self.unfit_word(blurb)
        }
    }

    pub fn vibe(&self, vibe: &str, ask: &Ask, kind: Kind) -> Option<&'static str> {
        let written = words(vibe);
        if text::length(vibe) > Order::MAX_VIBE {
            Some("was too long")
        } else if BTreeSet::from_iter(&written).len() < written.len() {
            Some("repeated itself")
        } else if faith::is_foreign(vibe, &ask.what, &[kind]) {
            Some("belonged to another faith")
        } else {
            self.unfit_word(vibe)
        }
    }

    /// The petitioner's own words may come back: a blood bank has blood in it.
    fn unfit_word(&self, written: &str) -> Option<&'static str> {
        let names = self.petition.asks.iter().filter_map(|ask| ask.details.name.as_deref());
        let given = Vec::from_iter(names.chain([&*self.petition.gist]).flat_map(words));
        let own = Vec::from_iter(words(written).into_iter().filter(|word| !given.contains(word)));
        let lists = [
            (GRIM, "was too grim"),
            (PEOPLES, "made a remark about a people"),
            (BRANDS, "borrowed a real brand"),
        ];
        lists.into_iter().find(|(list, _)| own.iter().any(|it| among(list, it))).map(|it| it.1)
    }
}

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn words(text: &str) -> Vec<String> {
    text::fold(text).split(' ').map(str::to_owned).collect()
}

fn runs(text: &str) -> Vec<String> {
    words(text).windows(RUN).map(|run| run.join(" ")).collect()
}

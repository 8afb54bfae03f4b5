//! Turns clauses into a list of things to build, and gives each hint to the things that it is for.

use city::{Author, Permit, text};

use super::{
    Ask, Form,
    clause::Clause,
    details::{self, Details},
    district,
    noun::{Noun, opens},
    number::{self, SEVERAL},
    token::{Token, spell},
    unclear_form,
    words::{OTHERS, Phrases},
};
use crate::{faith, lexicon::Term};

/// One entry in a petition's list: "two cottages".
pub struct Item {
    pub ask: Ask,
    pub count: u32,
    /// Its count is being dealt out: "two cafes, one by the park and one by the river".
    dealt: bool,
    /// The buildings of a district whose theme is known.
    mix: Vec<&'static Term>,
}

/// Each clause that asks for a thing is an item, and the others only add details to it. If no
/// clause does, the whole petition is one item.
pub fn items(clauses: Vec<Clause>, gist: &str) -> Vec<Item> {
    let unclear = unclear_form(&clauses);
    let (mut items, mut early) = (Vec::<Item>::new(), Details::default());
    // A hint that comes first holds until the next one does.
    let mut heading: Option<String> = None;
    for Clause { words, mut details, leads, .. } in clauses {
        // "Data centers, two of them."
        if let (Some(last), Some((count, length))) = (items.last_mut(), number::starting(&words))
            && Phrases("of them, of those").start(&words[length..])
        {
            last.count = count.max(1);
            continue;
        }
        let other = OTHERS.starting(&words).map(|length| &words[length..]);
        let elsewhere = details.near.is_some() && other.is_some_and(<[Token]>::is_empty);
        let another = elsewhere || other.is_some_and(|rest| Phrases("for").start(rest));
        // In "two restaurants, one Thai and one Mexican" there are still two.
        let dealt = other.is_some() && items.last().is_some_and(|last| last.count > 1);
        let noun = thing(&words, !items.is_empty()).filter(|noun| {
            // "Two bedrooms" and "lots of flowers" only describe what came before.
            let describes = dealt || noun.is_part() || !items.is_empty() && SEVERAL.start(&words);
            !another && (noun.term.is_some() || !describes)
        });
        match (noun, items.last_mut()) {
            (Some(noun), _) => {
                if leads {
                    heading.clone_from(&details.near);
                }
                details.fill_from(std::mem::take(&mut early));
                details.near = details.near.or_else(|| heading.clone());
                items.push(Item::new(&noun, &words, details));
            }
            (None, Some(last))
                if last.ask.details.near.is_none() && (elsewhere || dealt || !another) =>
            {
                last.dealt = another;
                last.ask.details.fill_from(details);
            }
            (None, Some(last)) if another => {
                let next = last.another(details);
                items.push(next);
            }
            (None, last) => {
                heading = details.near.clone().or(heading);
                last.map_or(&mut early, |last| &mut last.ask.details).fill_from(details);
            }
        }
    }
    if items.is_empty() {
        let ask = Ask { what: gist.into(), by: Author::Petitioner, form: unclear, details: early };
        items.push(Item { ask, count: 1, dealt: false, mix: Vec::new() });
    }
    share_last_hint(&mut items);
    items
}

/// `listed` says that other things have come before it.
fn thing(words: &[Token], listed: bool) -> Option<Noun> {
    // "A red roof" has the form of a thing, but only describes one.
    let from = usize::from(opens(words));
    let is_look = words.len() > 1 && (from..words.len()).all(|at| details::is_look(&words[at..]));
    let is_unlisted = |noun: &Noun| {
        (noun.opened || noun.is_giant()) && !noun.is_pronoun()
            || noun.district.is_some()
            || listed && noun.is_qualified()
    };
    Noun::find(words).filter(|noun| noun.term.is_some() || is_unlisted(noun) && !is_look)
}

/// A hint at the end of a list is for all of it, unless it points back into the list: "a school,
/// and a playground next to the school".
fn share_last_hint(items: &mut [Item]) {
    for at in (1..items.len()).rev() {
        let (near, ask) = (items[at].ask.details.near.clone(), &mut items[at - 1].ask);
        let means_it = |near: &str| {
            let near = text::fold(near);
            let listed =
                matches!(ask.form, Form::Named(it) if near == format!("the {}", it.phrase));
            listed || ask.details.name.as_ref().is_some_and(|name| text::fold(name) == near)
        };
        let near = near.filter(|near| !means_it(near));
        ask.details.fill_from(Details { near, ..Details::default() });
    }
}

impl Item {
    /// The `nth` of its buildings. A given name is the first's, and no building's in a district.
    pub fn nth(&self, nth: usize) -> Ask {
        let mut ask = self.ask.clone();
        if let Form::District(_) = ask.form {
            (ask.form, ask.details.name) = (Form::District(nth), None);
        }
        if let Some(&term) = self.mix.get(nth) {
            (ask.form, ask.what) = (Form::Named(term), term.phrase.to_owned());
        }
        ask.details.name.take_if(|_| nth > 0);
        ask
    }

    fn new(noun: &Noun, clause: &[Token], details: Details) -> Self {
        let (form, what, count) = match noun.term {
            Some(term) => {
                (Form::Named(faith::settle(term, &spell(clause))), noun.what.clone(), noun.count)
            }
            None if noun.district.is_some() => {
                (Form::District(0), spell(clause), Permit::MAX_BUILDINGS as u32)
            }
            None if noun.is_giant() => (Form::Giant, noun.what.clone(), noun.count),
            None => (Form::Thing, noun.what.clone(), noun.count),
        };
        let mix = noun.district.as_deref().and_then(district::buildings).unwrap_or_default();
        Self {
            ask: Ask { what, by: Author::Petitioner, form, details },
            count: count.max(1),
            dealt: false,
            mix,
        }
    }

    /// More of the same, somewhere else.
    fn another(&mut self, mut details: Details) -> Self {
        details.fill_from(Details { name: None, ..self.ask.details.clone() });
        let count = if self.dealt { std::mem::replace(&mut self.count, 1) - 1 } else { 1 };
        Self {
            ask: Ask { details, ..self.ask.clone() },
            count: count.max(1),
            dealt: self.dealt,
            mix: Vec::new(),
        }
    }
}

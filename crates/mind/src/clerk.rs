//! The clerk, who reads petitions with word tables and no language model.

use std::{sync::OnceLock, time::Instant};

use city::{Author, text};
use serde_json::json;

use crate::{
    Error, Progress, Reading,
    draft::{Answer, Building, Design, Draft, Entry, Signed},
    faith,
    lexicon::{self, Term},
    petition::{Ask, Form, Petition},
    phrasing,
    senses::{Embedder, Sense, Senses},
};

/// How like a term other words must be to stand for it. The less a petition looks like a request,
/// the more it takes.
const THING_LIKENESS: f32 = 0.45;
const WISH_LIKENESS: f32 = 0.35;
const UNCLEAR_LIKENESS: f32 = 0.5;
/// A giant teapot is a monument, however like a tea house it sounds.
const GIANT_LIKENESS: f32 = 0.7;
/// A thing that is this like some term is at least a real thing, and can have a monument.
const REAL_LIKENESS: f32 = 0.3;

/// What a district holds, after the building that its theme suggests.
const DISTRICT: [&str; 3] = ["house", "cafe", "shop"];

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Clerk {
    senses: Option<&'static Senses>,
}

impl Clerk {
    /// A clerk who knows the words of the kinds table, and needs no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// A clerk who also knows what other English words mean. The first call downloads MiniLM, and
    /// later ones share it.
    pub fn load(progress: &dyn Fn(Progress)) -> Result<Self, Error> {
        static SENSES: OnceLock<Senses> = OnceLock::new();
        if SENSES.get().is_none() {
            _ = SENSES.set(Senses::new(Embedder::shared(progress)?)?);
        }
        Ok(Self { senses: SENSES.get() })
    }

    /// Reads a petition for no city in particular.
    pub fn read(&self, petition: &str) -> Reading {
        self.read_for(petition, "")
    }

    /// The city's summary only varies the names, so that a popular petition does not repeat one.
    pub fn read_for(&self, petition: &str, summary: &str) -> Reading {
        let began = Instant::now();
        let mut dice = phrasing::dice(&[&text::fold(petition), summary]);
        let mut petition = self.parse(petition);
        let mut buildings: Vec<Building> = Vec::new();
        petition.asks.retain(|ask| {
            let Some((what, term)) = self.understand(ask) else { return false };
            let newest = summary.trim_end_matches('.').split([',', ':']).map(str::trim);
            let taken: Vec<&str> =
                buildings.iter().map(|it| it.name.value.as_str()).chain(newest).collect();
            let name = match &ask.details.name {
                Some(name) => Signed::new(name.clone(), &Author::Petitioner),
                None => Signed::new(phrasing::name(&what.value, &taken, &mut dice), &Author::Clerk),
            };
            let kind = Signed::new(term.kind, &Author::Clerk);
            buildings.push(Building { what, kind, name, design: Design::default() });
            true
        });
        let names: Vec<&str> = buildings.iter().map(|it| it.name.value.as_str()).collect();
        let blurb =
            if names.is_empty() { String::new() } else { phrasing::blurb(&names, &mut dice) };
        let entry = |it: &Building| Entry {
            what: it.what.value.clone(),
            name: it.name.value.clone(),
            ..Entry::default()
        };
        let answer = Answer { buildings: buildings.iter().map(entry).collect(), blurb };
        let draft = Draft {
            author: Author::Clerk,
            // With spaces, at which a narrow page can break it.
            raw: text::tidy(&format!("{:#}", json!(answer))),
            blurb: Signed::new(answer.blurb, &Author::Clerk),
            buildings,
            repairs: Vec::new(),
        };
        draft.issue(&petition, None, began)
    }

    pub(crate) fn parse(&self, petition: &str) -> Petition {
        Petition::parse(petition, &|word| self.is_word(word))
    }

    fn is_word(&self, word: &str) -> bool {
        self.senses.is_none_or(|senses| senses.is_word(word))
    }

    /// Short words are passed over, since every language has some that English has too.
    fn is_english(&self, words: &str) -> bool {
        let (known, unknown): (Vec<&str>, Vec<&str>) =
            words.split(' ').filter(|word| word.len() > 3).partition(|word| self.is_word(word));
        known.len() >= unknown.len()
    }

    /// The term for a building that a model has called `what`, in answer to `ask`. What is like no
    /// term becomes a monument.
    pub(crate) fn classify(&self, what: &str, ask: &Ask) -> &'static Term {
        let written = text::fold(what);
        let words: Vec<&str> = written.split(' ').collect();
        let head =
            words.split(|word| ["of", "with", "for"].contains(word)).next().unwrap_or(&words);
        let listed = || lexicon::ending(head).or_else(|| lexicon::within(&words));
        let term = match ask.form {
            Form::Named(term) => Some(term),
            Form::Giant => {
                self.like(&[(ask.what.rsplit(' ').next().unwrap_or(what), 1.0)], GIANT_LIKENESS)
            }
            Form::District(_) => {
                lexicon::ending(head).or_else(|| self.like(&[(&written, 1.0)], REAL_LIKENESS))
            }
            _ if self.senses.is_none() => listed(),
            _ => {
                let own = self.sense(&ask.texts(1.0)).filter(|_| self.is_english(&ask.what));
                let vote = models_vote(own.map_or(0.0, |sense| sense.likeness));
                self.like(
                    &[&[(&*written, vote)], &ask.texts(1.0 - vote)[..]].concat(),
                    THING_LIKENESS,
                )
            }
        };
        faith::settle(faith::settle(term.unwrap_or_else(lexicon::monument), what), &ask.what)
    }

    /// What `texts` are most like. None without MiniLM.
    pub(crate) fn sense(&self, texts: &[(&str, f32)]) -> Option<Sense> {
        let warn = |error: &Error| tracing::warn!(%error, "the clerk has only the word tables");
        self.senses?.of(texts).inspect_err(warn).ok()
    }

    fn like(&self, texts: &[(&str, f32)], least: f32) -> Option<&'static Term> {
        self.sense(texts).filter(|sense| sense.likeness >= least).map(|sense| sense.term)
    }

    /// What to call the building that `ask` wants, and the term for it.
    fn understand(&self, ask: &Ask) -> Option<(Signed<String>, &'static Term)> {
        let as_asked = |term| (Signed::new(ask.what.clone(), &ask.by), term);
        if let Form::Named(_) | Form::Giant = ask.form {
            return Some(as_asked(self.classify(&ask.what, ask)));
        }
        let folded = text::fold(&ask.what);
        let mentioned = || ask.mentioned();
        let sense = self.sense(&ask.texts(1.0)).filter(|it| it.likeness > it.idleness);
        let like = |least| {
            sense.filter(|it| it.likeness >= least).map(|it| faith::settle(it.term, &folded))
        };
        let as_listed =
            |term: &'static Term| (Signed::new(term.phrase.into(), &Author::Clerk), term);
        let usual = |nth: usize| lexicon::term(DISTRICT[nth]);
        match ask.form {
            Form::Thing => (like(THING_LIKENESS).map(as_asked))
                .or_else(|| mentioned().map(as_listed))
                .or_else(|| like(REAL_LIKENESS).map(|_| as_asked(lexicon::monument()))),
            Form::District(0) => {
                mentioned().or_else(|| like(WISH_LIKENESS)).or(usual(0)).map(as_listed)
            }
            Form::District(nth) => usual(nth).map(as_listed),
            Form::Wish => like(WISH_LIKENESS).or_else(mentioned).map(as_listed),
            Form::Unclear => like(UNCLEAR_LIKENESS).map(as_listed),
            // "What is a hospital?" asks for none.
            Form::Talk => like(UNCLEAR_LIKENESS).filter(|_| mentioned().is_none()).map(as_listed),
            Form::Named(_) | Form::Giant => None,
        }
    }
}

/// How much a model's word for a building counts beside the petitioner's own words, which is less
/// the more like some building those are by themselves.
fn models_vote(likeness: f32) -> f32 {
    (1.2 - 1.25 * likeness).clamp(0.25, 0.8)
}

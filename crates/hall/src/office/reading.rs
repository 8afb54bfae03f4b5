//! Reading one petition or study, and screening what the reader wrote.

use std::{collections::BTreeSet, sync::OnceLock};

use city::{Permit, Repair, traffic::Study};
use mind::{Advice, Clerk, Judge, Model, Progress, Reading, SecondReader, Suspicion};

use super::screening::Screen;
use crate::wire::Status;

const UNFIT: &str = "The model’s words did not pass screening";
const UNFINISHED: &str = "The model could not finish";
/// The log odds of harm at which a model's words are refused. Its whimsy unsettles a judge that
/// was trained on petitions, and the petition behind it has already passed.
const SURE: f32 = 3.0;

/// A reading, and what is to become of its petition.
pub struct Verdict {
    /// Granted, declined or rejected.
    pub status: Status,
    /// It has a permit only if it is granted.
    pub reading: Reading,
}

/// Gets a verdict on every petition, from the model if it can and from the clerk if not.
#[derive(Default)]
pub struct Examiner {
    novice: Clerk,
    trained: OnceLock<Clerk>,
    judge: OnceLock<Judge>,
}

impl Examiner {
    /// Gives the judge more than its word tables, if it can. It may download a small model.
    pub fn train_judge(&self, progress: &dyn Fn(Progress)) -> bool {
        let warn = |error: &mind::Error| {
            tracing::warn!("the judge has only the word tables, and will miss more: {error}");
        };
        Judge::load(progress).inspect_err(warn).map(|judge| _ = self.judge.set(judge)).is_ok()
    }

    /// Teaches the clerk the words that the kinds table lacks. It may download a small model.
    pub fn train_clerk(&self) {
        if self.trained.get().is_none() {
            match Clerk::load(&|_| ()) {
                Ok(clerk) => _ = self.trained.set(clerk),
                Err(error) => tracing::warn!("the clerk has only the word tables: {error}"),
            }
        }
    }

    /// For moderators, why a petition should be held. `model` is called only if a second reader is
    /// wanted.
    pub fn doubt<'a>(
        &self,
        petition: &str,
        second: SecondReader,
        model: impl FnOnce() -> Option<&'a mut Model>,
    ) -> Option<String> {
        let first = self.weigh(petition);
        match first.needs(second).then(model).flatten() {
            Some(model) => Self::reconsider(model, petition, first).doubt(),
            None => first.doubt(),
        }
    }

    /// The first reader's opinion of what some words mean.
    pub(super) fn weigh(&self, words: &str) -> Suspicion {
        self.judge.get().copied().unwrap_or_default().weigh(words)
    }

    /// With the second reader's opinion too, if it can give one.
    pub(super) fn reconsider(model: &mut Model, petition: &str, first: Suspicion) -> Suspicion {
        let warn = |error: &mind::Error| tracing::warn!("the second reader failed: {error}");
        model.reconsider(petition, &first).inspect_err(warn).unwrap_or(first)
    }

    /// Each of a model's strings is judged by itself, without the JSON around it.
    fn doubts<'a>(&self, written: impl Iterator<Item = &'a String>) -> bool {
        let strings = BTreeSet::from_iter(written.flat_map(|words| words.split('"')));
        strings.into_iter().any(|words| self.weigh(words).odds() > SURE)
    }

    pub fn by_model(
        &self,
        screen: &Screen,
        model: &mut Model,
        petition: &str,
        summary: &str,
    ) -> Verdict {
        match model.read(petition, summary) {
            Ok(reading) if is_fit_to_show(screen, &reading) && !self.doubts(shown(&reading)) => {
                verdict(reading)
            }
            Ok(_) => self.instead(screen, petition, summary, UNFIT),
            Err(error) => {
                tracing::warn!("the model could not read a petition: {error}");
                self.instead(screen, petition, summary, UNFINISHED)
            }
        }
    }

    pub fn by_clerk(&self, screen: &Screen, petition: &str, summary: &str) -> Verdict {
        let reading = self.trained.get().unwrap_or(&self.novice).read_for(petition, summary);
        if is_fit_to_show(screen, &reading) {
            verdict(reading)
        } else {
            Verdict { status: Status::Rejected, reading: Reading { permit: None, ..reading } }
        }
    }

    /// The clerk's verdict, with a note of why it is not the model's.
    pub(super) fn instead(
        &self,
        screen: &Screen,
        petition: &str,
        summary: &str,
        cause: &str,
    ) -> Verdict {
        let mut verdict = self.by_clerk(screen, petition, summary);
        let note = format!("{cause}, so the clerk wrote this permit.");
        verdict.reading.paperwork.repairs.insert(0, Repair { field: "permit".to_owned(), note });
        verdict
    }
}

/// The model's ruling on a study, or why there is none. Its raw output holds all of its words.
pub(super) fn advice(
    examiner: &Examiner,
    screen: &Screen,
    model: &mut Model,
    study: &Study,
) -> Result<Advice, &'static str> {
    match model.advise(study) {
        Ok(advice) if screen.check(&advice.paperwork.raw).is_err() => Err(UNFIT),
        Ok(advice) if examiner.doubts([&advice.paperwork.raw].into_iter()) => Err(UNFIT),
        Ok(advice) => Ok(advice),
        Err(error) => {
            tracing::warn!("the model could not rule on a study: {error}");
            Err(UNFINISHED)
        }
    }
}

fn verdict(reading: Reading) -> Verdict {
    let status = if reading.permit.is_some() { Status::Granted } else { Status::Declined };
    Verdict { status, reading }
}

fn is_fit_to_show(screen: &Screen, reading: &Reading) -> bool {
    shown(reading).all(|words| screen.check(words).is_ok())
}

/// The raw output is shown whole, and a repair can make a new word by cutting one short.
fn shown(reading: &Reading) -> impl Iterator<Item = &String> {
    let repaired = reading.permit.iter().flat_map(|Permit { blurb, buildings }| {
        buildings
            .iter()
            .flat_map(|it| [&it.name, &it.what].into_iter().chain(&it.vibe).chain(&it.near))
            .chain([blurb])
    });
    repaired.chain([&reading.paperwork.raw])
}

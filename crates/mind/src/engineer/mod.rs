//! The City Engineer's ruling: which of a study's candidates to build, and the words to go with it.

mod audit;

use city::{
    Author, Credit, Paperwork, Repair, Ruling,
    traffic::{Candidate, Study},
};

use self::audit::Audit;

/// What the City Engineer made of a study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// After repair, so its choice is always one of the candidates.
    pub ruling: Ruling,
    pub paperwork: Paperwork,
    /// The part of the prompt that changes with each study, if a model was shown one.
    pub prompt: Option<String>,
}

impl Advice {
    /// The best predicted candidate in the engine's words, with no model. None if there is none.
    pub fn by_the_figures(study: &Study, chooser: Author) -> Option<Self> {
        let best = study.candidates.first()?;
        let credits = credits([&chooser, &Author::Engine, &Author::Engine]);
        let raw = format!(r#"{{"choice": "{}"}}"#, best.id);
        let paperwork =
            Paperwork { author: chooser, device: None, raw, credits, repairs: Vec::new(), ms: 0 };
        let (diagnosis, blurb) = (best.fix.diagnosis(), best.fix.blurb());
        let ruling = Ruling { choice: best.id.clone(), diagnosis, blurb };
        Some(Self { ruling, paperwork, prompt: None })
    }

    /// A model's answer, with the engine's sentence in place of any that fails the audit. None if
    /// it is no ruling on this study.
    pub(crate) fn checked(study: &Study, model: Author, raw: String) -> Option<Self> {
        let Ruling { choice, diagnosis, blurb } = serde_json::from_str(&raw).ok()?;
        let Candidate { fix, .. } = study.candidate(&choice)?;
        let (audit, mut repairs) = (Audit::new(&study.telemetry, fix), Vec::new());
        let mut settle = |field: &str, fault: Option<String>, written: String, own: String| {
            let Some(fault) = fault else { return (written, &model) };
            let note = format!("The model’s {field} {fault}, so the engine’s own sentence stands.");
            repairs.push(Repair { field: field.to_owned(), note });
            (own, &Author::Engine)
        };
        let (diagnosis, diagnosed) =
            settle("diagnosis", audit.diagnosis(&diagnosis).err(), diagnosis, fix.diagnosis());
        let (blurb, announced) = settle("blurb", audit.blurb(&blurb).err(), blurb, fix.blurb());
        let credits = credits([&model, diagnosed, announced]);
        let paperwork = Paperwork { author: model, device: None, raw, credits, repairs, ms: 0 };
        Some(Self { ruling: Ruling { choice, diagnosis, blurb }, paperwork, prompt: None })
    }
}

fn credits(authors: [&Author; 3]) -> Vec<Credit> {
    let signed = ["choice", "diagnosis", "blurb"].into_iter().zip(authors);
    signed.map(|(field, by)| Credit { field: field.to_owned(), by: by.clone() }).collect()
}

#[cfg(test)]
mod tests;

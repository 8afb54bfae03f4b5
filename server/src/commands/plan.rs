//! `nemocity plan`: reads petitions just as city hall does, as if for a newly founded city.

use std::time::Instant;

use city::{Author, Permit, Planner, Repair};
use hall::{Examiner, Verdict, screening::Screen, wire::Status};
use mind::Model;
use serde::Serialize;

use super::{lines::answer_each, progress, screen::refusal};

#[derive(Serialize)]
struct Line {
    text: String,
    verdict: Status,
    reason: Option<String>,
    /// Screening is the engine's.
    author: Author,
    permit: Option<Permit>,
    raw: Option<String>,
    repairs: Vec<Repair>,
    ms: u128,
}

pub fn plan(settings: &mind::Settings) -> anyhow::Result<()> {
    let mut model = progress::shown(|report| Model::load(settings, report))?;
    let (examiner, screen) = (Examiner::default(), Screen::default());
    if progress::shown(|report| examiner.train_judge(report)) {
        examiner.train_clerk();
    }
    let summary = Planner::founded(0.0).summary().text;
    if let Some(model) = &mut model {
        model.prepare(&summary)?;
    }
    answer_each(|text, objection| {
        let started = Instant::now();
        let refusal = refusal(&screen, &text, objection)
            .or_else(|| examiner.doubt(&text, settings.judge, || model.as_mut()));
        let (verdict, reason, author, permit, raw, repairs) = if refusal.is_some() {
            (Status::Rejected, refusal, Author::Engine, None, None, Vec::new())
        } else {
            let Verdict { status, reading } = match &mut model {
                Some(model) => examiner.by_model(&screen, model, &text, &summary),
                None => examiner.by_clerk(&screen, &text, &summary),
            };
            let (reason, paper) = (status.reason().map(str::to_owned), reading.paperwork);
            (status, reason, paper.author, reading.permit, Some(paper.raw), paper.repairs)
        };
        Line {
            text,
            verdict,
            reason,
            author,
            permit,
            raw,
            repairs,
            ms: started.elapsed().as_millis(),
        }
    })
}

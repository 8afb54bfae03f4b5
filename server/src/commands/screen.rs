//! `nemocity screen`.

use std::cell::LazyCell;

use hall::{
    Examiner,
    screening::{Objection, Screen},
};
use mind::Model;
use serde::Serialize;

use super::{lines::answer_each, progress};

#[derive(Serialize)]
struct Line {
    text: String,
    allowed: bool,
    reason: Option<String>,
}

pub fn screen(settings: &mind::Settings) -> anyhow::Result<()> {
    let (examiner, screen) = (Examiner::default(), Screen::default());
    progress::shown(|report| examiner.train_judge(report));
    // It takes gigabytes, and by default is wanted only if MiniLM is missing.
    let mut model = LazyCell::new(|| {
        let warn = |error: &mind::Error| tracing::warn!("there is no second reader: {error}");
        progress::shown(|report| Model::load(settings, report)).inspect_err(warn).ok().flatten()
    });
    answer_each(|text, objection| {
        let reason = refusal(&screen, &text, objection)
            .or_else(|| examiner.doubt(&text, settings.judge, || model.as_mut()));
        Line { text, allowed: reason.is_none(), reason }
    })
}

/// Why a line would never reach the queue: the moderators' reason, where there is one.
pub fn refusal(screen: &Screen, text: &str, objection: Option<Objection>) -> Option<String> {
    let flag =
        objection.filter(|&it| it != Objection::TooLong).and_then(|_| screen.check(text).err());
    match flag.filter(|flag| Some(flag.objection) == objection) {
        Some(flag) => Some(flag.reason),
        None => objection.map(|objection| objection.to_string()),
    }
}

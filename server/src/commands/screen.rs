//! `nemocity screen`.

use serde::Serialize;

use super::lines::answer_each;

#[derive(Serialize)]
struct Line {
    text: String,
    allowed: bool,
    reason: Option<String>,
}

pub fn screen() -> anyhow::Result<()> {
    answer_each(|text, objection| Line {
        text,
        allowed: objection.is_none(),
        reason: objection.map(|objection| objection.to_string()),
    })
}

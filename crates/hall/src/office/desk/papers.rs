//! Striking a name from one petition's text, prompt, permit and paperwork.

use city::{Author, Credit, EventId, Permit, Redaction, Repair, text};

use crate::office::store::Row;

const RENAMED: &str = "A moderator renamed it, and struck out whatever was dropped from the name.";
pub const STRUCK: &str = "A moderator has struck out a name that this petition quoted.";

pub fn name_field(index: usize) -> String {
    format!("buildings[{index}].name")
}

/// A word that the petitioner used for their own ends is theirs, though the name has it too.
pub fn as_quoted_by(row: &Row, redaction: Redaction) -> Redaction {
    let mut hints = row.permit.iter().flat_map(|it| &it.buildings).flat_map(|it| &it.near);
    let means_it = redaction.is_cited_in(&row.text) || hints.any(|it| redaction.is_echoed_in(it));
    if means_it { redaction } else { redaction.sparing(&row.text) }
}

pub fn strike(row: &mut Row, redaction: &Redaction) {
    // However common a name is, a prompt had it from that building.
    row.prompt = row.prompt.as_ref().map(|it| redaction.replace(it, Redaction::MARK));
    let permit = row.permit.iter_mut().flat_map(|Permit { blurb, buildings }| {
        let orders = buildings.iter_mut().flat_map(|it| {
            [&mut it.what, &mut it.name].into_iter().chain(&mut it.near).chain(&mut it.vibe)
        });
        orders.chain([blurb])
    });
    let paperwork = row.paperwork.iter_mut().flat_map(|it| {
        let notes = it.repairs.iter_mut().map(|it| &mut it.note);
        notes.filter(|note| ![RENAMED, STRUCK].contains(&note.as_str())).chain([&mut it.raw])
    });
    let own = [&mut row.text].into_iter().chain(&mut row.prompt).chain(&mut row.screening);
    for words in own.chain(permit).chain(paperwork) {
        *words = redaction.strike(words);
    }
}

/// Puts a new name on a building's permit and in its blurb, and strikes the old one from the rest.
pub fn retitle(row: &mut Row, event: EventId, name: &str, old: Option<Redaction>) {
    // It stands for the new name while the old one is struck.
    const PLACE: &str = "\u{fffc}";
    if let Some(old) = old {
        row.permit.iter_mut().for_each(|it| it.blurb = old.replace(&it.blurb, PLACE));
        strike(row, &old);
    }
    let index = row.sites.iter().position(|site| site.event == event);
    let (Some(index), Some(permit)) = (index, &mut row.permit) else { return };
    permit.blurb = text::truncate(&permit.blurb.replace(PLACE, name), Permit::MAX_BLURB).to_owned();
    if let Some(order) = permit.buildings.get_mut(index) {
        name.clone_into(&mut order.name);
    }
    let field = name_field(index);
    remark(row, &field, RENAMED);
    if let Some(paperwork) = &mut row.paperwork {
        paperwork.credits.retain(|credit| credit.field != field);
        paperwork.credits.push(Credit { field, by: Author::Moderator });
    }
}

/// Paperwork that is no longer just what its author wrote says so.
pub fn remark(row: &mut Row, field: &str, note: &str) {
    let repair = Repair { field: field.to_owned(), note: note.to_owned() };
    if let Some(paperwork) = row.paperwork.as_mut().filter(|it| !it.repairs.contains(&repair)) {
        paperwork.repairs.push(repair);
    }
}

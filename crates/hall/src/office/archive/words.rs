//! An archive's words go on public pages, so they are tidied, measured and screened as a visitor's are.

use city::{Action, Author, Order, Paperwork, Permit, Ruling, Worded, text, traffic::Study};

use super::{
    Trace,
    flaw::{Flaw, ensure},
};
use crate::screening::Screen;

/// The engine's own names, of roads and of samples, may be longer than a sign holds.
const MAX_LABEL: usize = 64;
/// The product sets no limit on these, and stays far below.
const MAX_REMARK: usize = 1024;
const MAX_RAW: usize = 16 * 1024;
const MAX_ENTRIES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrutiny {
    Full,
    /// The word list changes between releases and clocks go wrong, and a backup must open all the same.
    Trusting,
}

impl Scrutiny {
    pub(super) fn event(self, Worded { event, words }: &mut Worded) -> Result<(), Flaw> {
        let (field, limit) = match event.action {
            Action::ApplyFix(_) => ("diagnosis", Ruling::MAX_DIAGNOSIS),
            Action::Note { .. } => ("text", Permit::MAX_BLURB),
            _ => ("name", MAX_LABEL),
        };
        self.admit(field, words, limit)
    }

    pub(super) fn trace(self, trace: &mut Trace, events: &[Worded]) -> Result<(), Flaw> {
        let Trace { sample, text, permit, study, ruling, paperwork, .. } = trace;
        self.admit("text", [text], text::MAX_PETITION)?;
        let max_name = if *sample { MAX_LABEL } else { Order::MAX_NAME };
        let placed = events.iter().filter(|it| matches!(it.event.action, Action::PlaceBuilding(_)));
        let fits = placed.flat_map(|it| &it.words).all(|name| text::length(name) <= max_name);
        ensure(fits, Flaw::TooLong("the name of one of its buildings", max_name))?;
        if let Some(Permit { blurb, buildings }) = permit {
            self.admit("permit.blurb", [blurb], Permit::MAX_BLURB)?;
            for Order { what, name, near, vibe, .. } in buildings {
                self.admit("permit.buildings.what", [what], Order::MAX_NAME)?;
                self.admit("permit.buildings.name", [name], max_name)?;
                self.admit("permit.buildings.near", near, MAX_REMARK)?;
                self.admit("permit.buildings.vibe", vibe, Order::MAX_VIBE)?;
            }
        }
        if let Some(Ruling { choice, diagnosis, blurb }) = ruling {
            self.admit("ruling.choice", [choice], MAX_LABEL)?;
            self.admit("ruling.diagnosis", [diagnosis], Ruling::MAX_DIAGNOSIS)?;
            self.admit("ruling.blurb", [blurb], Ruling::MAX_BLURB)?;
        }
        if let Some(Study { telemetry, candidates }) = study {
            let spots = few("study.telemetry.roads", &mut telemetry.roads)?;
            let names = spots.chain(&mut telemetry.junction).map(|it| &mut it.name);
            self.admit("study.telemetry.name", names, MAX_LABEL)?;
            let ids = few("study.candidates", candidates)?.map(|it| &mut it.id);
            self.admit("study.candidates.id", ids, MAX_LABEL)?;
        }
        paperwork.iter_mut().try_for_each(|paperwork| self.paperwork(paperwork))
    }

    fn paperwork(self, paperwork: &mut Paperwork) -> Result<(), Flaw> {
        let Paperwork { author, device, raw, credits, repairs, ms: _ } = paperwork;
        self.admit("paperwork.author", model(author), MAX_REMARK)?;
        self.admit("paperwork.device", device, MAX_REMARK)?;
        self.admit("paperwork.raw", [raw], MAX_RAW)?;
        for credit in few("paperwork.credits", credits)? {
            self.admit("paperwork.credits.field", [&mut credit.field], MAX_LABEL)?;
            self.admit("paperwork.credits.by", model(&mut credit.by), MAX_REMARK)?;
        }
        for repair in few("paperwork.repairs", repairs)? {
            self.admit("paperwork.repairs.field", [&mut repair.field], MAX_LABEL)?;
            self.admit("paperwork.repairs.note", [&mut repair.note], MAX_REMARK)?;
        }
        Ok(())
    }

    fn admit<'a>(
        self,
        field: &'static str,
        values: impl IntoIterator<Item = &'a mut String>,
        limit: usize,
    ) -> Result<(), Flaw> {
        for words in values {
            // A model may write two spaces, and its paperwork shows exactly what it wrote.
            let tidy = text::tidy(words);
            if tidy.replace(' ', "") != words.replace(' ', "") {
                *words = tidy;
            }
            ensure(text::length(words) <= limit, Flaw::TooLong(field, limit))?;
            let is_fit = self == Self::Trusting || Screen::default().check(words).is_ok();
            ensure(is_fit, Flaw::Offensive(field))?;
        }
        Ok(())
    }
}

fn few<'a, T>(
    field: &'static str,
    list: &'a mut [T],
) -> Result<impl Iterator<Item = &'a mut T>, Flaw> {
    ensure(list.len() <= MAX_ENTRIES, Flaw::TooMany(field, MAX_ENTRIES))?;
    Ok(list.iter_mut())
}

fn model(author: &mut Author) -> Option<&mut String> {
    if let Author::Model(name) = author { Some(name) } else { None }
}

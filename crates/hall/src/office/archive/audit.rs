//! Folding an archive as it is read, and passing on only what city hall could have written.

use std::{collections::BTreeSet, io::BufRead};

use city::{
    Action, City, Event, EventId, Kind, Permit, PetitionId, Ruling, Worded, traffic::Study,
};

use super::{
    Error, Scrutiny, Totals, Trace,
    flaw::{Flaw, ensure},
    format::Line,
    ground::Ground,
    lines::Lines,
};
use crate::{now, wire::Matter};

/// It leaves numbers for new petitions.
pub const MAX_PETITIONS: u32 = 1_000_000_000;
/// In seconds. The log's time never runs backwards, so one date far ahead would put off every
/// building that follows.
const CLOCK_SKEW: f64 = 3600.0;
const NOT_BUILT: &str = "has a permit and sites that are not what was built";
const YEAR_3000: f64 = 32_503_680_000.0;

/// A petition's events and its trace, or one amendment and no trace.
type Passage = (Vec<Worded>, Option<Trace>);

pub struct Audit<R> {
    lines: Lines<R>,
    books: Books,
}

struct Books {
    city: City,
    ground: Ground,
    scrutiny: Scrutiny,
    last_petition: u32,
    traced: BTreeSet<PetitionId>,
}

impl<R: BufRead> Audit<R> {
    /// Reads the header.
    pub fn begin(archive: R, scrutiny: Scrutiny) -> Result<Self, Error> {
        let mut lines = Lines::new(archive);
        let last_petition = lines.header()?.last_petition;
        ensure(last_petition <= MAX_PETITIONS, Flaw::TooManyPetitions)
            .map_err(|flaw| lines.blame(flaw))?;
        let (city, ground, traced) = Default::default();
        Ok(Self { lines, books: Books { city, ground, scrutiny, last_petition, traced } })
    }

    pub fn last_petition(&self) -> u32 {
        self.books.last_petition
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.books.city, self.books.traced.len() as u32)
    }

    /// The first events, which no petition asked for. Zoning relies on their roads.
    pub fn founding(&mut self) -> Result<Vec<Worded>, Error> {
        let read = |Worded { event: expected, .. }| {
            let line = self.lines.line()?;
            self.books.founding(line, &expected).map_err(|flaw| self.lines.blame(flaw))
        };
        city::genesis(0.0).into_iter().map(read).collect()
    }

    /// None once the archive has closed as it should.
    pub fn next_passage(&mut self) -> Result<Option<Passage>, Error> {
        let mut events: Vec<Worded> = Vec::new();
        loop {
            let (line, open) = (self.lines.line()?, events.first().map(|it| it.event.petition_id));
            let blame = |flaw| self.lines.blame(flaw);
            match line {
                Line::Event(Worded { event, .. })
                    if open.is_none() && self.books.amends(&event) =>
                {
                    let amendment =
                        self.books.fold(Worded { event, words: None }).map_err(blame)?;
                    return Ok(Some((vec![amendment], None)));
                }
                Line::Event(worded) => events.push(self.books.event(worded, open).map_err(blame)?),
                Line::Trace(mut trace) => {
                    self.books.trace(&mut trace, &events).map_err(blame)?;
                    return Ok(Some((events, Some(*trace))));
                }
                Line::End(stated) => {
                    let found = self.totals();
                    open.map_or(Ok(()), |petition| Err(blame(Flaw::NoTrace(petition))))?;
                    ensure(stated == found, Flaw::WrongTotals { stated, found }).map_err(blame)?;
                    return self.lines.end().map(|()| None);
                }
            }
        }
    }
}

impl Books {
    fn founding(&mut self, line: Line, expected: &Event) -> Result<Worded, Flaw> {
        let stranger = Flaw::NotTheFounding(expected.id);
        let Line::Event(worded) = line else { return Err(stranger) };
        let worded = self.fold(worded)?;
        let Event { petition_id, action, .. } = &worded.event;
        ensure(*petition_id == expected.petition_id && *action == expected.action, stranger)?;
        Ok(worded)
    }

    /// Whether it is filed under an earlier petition, and points at one of that petition's events.
    fn amends(&self, event: &Event) -> bool {
        let target = event.action.target().and_then(|id| self.city.event(id));
        self.traced.contains(&event.petition_id)
            && target.is_some_and(|target| target.petition_id == event.petition_id)
    }

    /// `open` is the petition whose trace is yet to come.
    fn event(&mut self, worded: Worded, open: Option<PetitionId>) -> Result<Worded, Flaw> {
        // An event that is out of order is unlikely to fit, and is better named for its order.
        if worded.event.id.0 == self.city.version() + 1 {
            self.ground.check(&self.city, &worded.event.action)?;
        }
        let worded = self.fold(worded)?;
        let petition = worded.event.petition_id;
        if let Some(open) = open {
            ensure(petition == open, Flaw::NoTrace(open))?;
        }
        let was_issued = (1..=self.last_petition).contains(&petition.0);
        ensure(was_issued, Flaw::NeverIssued(petition, self.last_petition))?;
        ensure(!self.traced.contains(&petition), Flaw::Duplicate(petition))?;
        Ok(worded)
    }

    fn fold(&mut self, mut worded: Worded) -> Result<Worded, Flaw> {
        let (Event { id, t, .. }, before) = (&worded.event, self.city.log().last().map(|it| it.t));
        self.city.apply(worded.event.clone())?;
        self.plausible("t", *t)?;
        ensure(before.is_none_or(|before| before <= *t), Flaw::Backdated(*id))?;
        self.scrutiny.event(&mut worded)?;
        Ok(worded)
    }

    fn trace(&mut self, trace: &mut Trace, events: &[Worded]) -> Result<(), Flaw> {
        let petition = trace.petition_id;
        ensure(self.traced.insert(petition), Flaw::Duplicate(petition))?;
        let own = events.first().zip(events.last()).filter(|it| it.0.event.petition_id == petition);
        let (first, last) = own.ok_or(Flaw::NoEvents(petition))?;
        self.scrutiny.trace(trace, events)?;
        self.plausible("submitted", trace.submitted)?;
        let is_on_time = trace.finished == last.event.t;
        ensure(is_on_time, Flaw::Inconsistent("is not `finished` at the time of its last event"))?;
        for &quoted in &trace.quotes {
            let is_earlier = (EventId(1)..first.event.id).contains(&quoted);
            ensure(is_earlier, Flaw::Astray("quotes", quoted, "earlier than the petition"))?;
        }
        let has_papers = trace.paperwork.is_some() != trace.erased;
        ensure(
            has_papers,
            Flaw::Inconsistent("needs `paperwork` unless it is erased, and then has none"),
        )?;
        match (trace.matter, &trace.permit, &trace.study, &trace.ruling) {
            (_, None, None, None) if trace.erased && trace.text.is_empty() => {
                self.remains(trace, events)
            }
            _ if trace.erased => Err(Flaw::Inconsistent("is erased, and has words")),
            (Matter::Petition, Some(permit), None, None) => self.permit(permit, trace, events),
            (Matter::Fix, None, Some(study), Some(ruling)) => {
                let is_bare =
                    trace.text.is_empty() && trace.sites.is_empty() && trace.quotes.is_empty();
                ensure(is_bare, Flaw::Inconsistent("of a fix has text, sites or quotes"))?;
                self.ruling(ruling, study, events)
            }
            _ => Err(Flaw::Inconsistent(
                "needs a permit alone for a petition, or a study and a ruling for a fix",
            )),
        }
    }

    fn permit(&self, permit: &Permit, trace: &Trace, events: &[Worded]) -> Result<(), Flaw> {
        let most = Permit::MAX_BUILDINGS;
        ensure(permit.buildings.len() <= most, Flaw::TooMany("permit.buildings", most))?;
        let kinds = permit.buildings.iter().map(|order| order.kind);
        ensure(self.sites(trace, events)?.into_iter().eq(kinds), Flaw::Inconsistent(NOT_BUILT))
    }

    /// What an erased petition built is still in the log.
    fn remains(&self, trace: &Trace, events: &[Worded]) -> Result<(), Flaw> {
        if trace.matter == Matter::Petition {
            return self.sites(trace, events).map(drop);
        }
        let Some((last, approaches)) = events.split_last() else { return Ok(()) };
        let agrees = trace.sites.is_empty()
            && matches!(last.event.action, Action::ApplyFix(_))
            && approaches.iter().all(|it| matches!(it.event.action, Action::LayRoad(_)));
        ensure(agrees, Flaw::Inconsistent("of a fix has sites, or events that are not roadworks"))
    }

    /// The kind of building on each.
    fn sites(&self, trace: &Trace, events: &[Worded]) -> Result<Vec<Kind>, Flaw> {
        for site in &trace.sites {
            let placed = self.city.placed(site.event);
            let is_its_own = placed.is_some_and(|it| it.event.petition_id == trace.petition_id);
            ensure(is_its_own, Flaw::Astray("sites", site.event, "a building of its own"))?;
            if let Some(beside) = site.beside.filter(|&id| self.city.placed(id).is_none()) {
                return Err(Flaw::Astray("sites.beside", beside, "a building"));
            }
        }
        let built = events.iter().filter_map(|Worded { event, .. }| match &event.action {
            Action::PlaceBuilding(building) if !building.infill => Some((event.id, building.kind)),
            _ => None,
        });
        let (ids, kinds): (Vec<EventId>, Vec<Kind>) = built.unzip();
        let agrees = (1..=Permit::MAX_BUILDINGS).contains(&ids.len())
            && trace.sites.iter().map(|site| site.event).eq(ids)
            && !events.iter().any(|it| matches!(it.event.action, Action::ApplyFix(_)));
        ensure(agrees, Flaw::Inconsistent(NOT_BUILT)).map(|()| kinds)
    }

    fn ruling(&self, ruling: &Ruling, study: &Study, events: &[Worded]) -> Result<(), Flaw> {
        self.ground.study(study)?;
        let agrees = study.candidate(&ruling.choice).is_some_and(|chosen| {
            let approaches = chosen.approaches.iter().cloned().map(Action::LayRoad);
            let works = approaches.chain([Action::ApplyFix(chosen.fix.clone())]);
            works.eq(events.iter().map(|it| it.event.action.clone()))
        });
        ensure(agrees, Flaw::Inconsistent("has a ruling whose choice is not what was built"))
    }

    fn plausible(&self, field: &'static str, t: f64) -> Result<(), Flaw> {
        ensure((0.0..YEAR_3000).contains(&t), Flaw::AbsurdTime(field))?;
        ensure(self.scrutiny == Scrutiny::Trusting || t <= now() + CLOCK_SKEW, Flaw::Future(field))
    }
}

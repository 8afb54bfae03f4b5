//! The language model at city hall.

mod bar;
mod briefing;
mod decoder;
mod faults;
mod hearing;
mod pace;
mod pen;
mod prompt;
mod review;
mod revision;
mod sampler;
mod schema;
mod vocabulary;
mod writer;

use std::time::{Duration, Instant};

use city::{Author, Dice, traffic::Study};
use serde_json::Value;

pub use self::pace::Pace;
use self::{faults::Proofreader, pen::Task, review::Review, writer::Writer};
use crate::{
    Advice, Clerk, Error, ModelChoice, Progress, Reading, Settings, Suspicion,
    draft::Draft,
    export::SIZE,
    files, judge,
    launch::{Engine, Launched, launch},
    petition::Petition,
    phrasing,
};

/// Many times what a permit takes, so that only a machine in trouble meets it.
const TIME_LIMIT: Duration = Duration::from_secs(45);
/// A first draft that took longer than this gets no second.
const HASTE: Duration = Duration::from_secs(14);

/// Its calls block, so give it a thread of its own.
pub struct Model {
    name: String,
    engine: Engine,
    writer: Writer,
    /// The City Engineer's instructions, which follow the fixed prompt when they are needed.
    briefing: Vec<u32>,
    /// The second reader's, likewise.
    hearing: Vec<u32>,
    writes_whole: bool,
    clerk: Clerk,
}

/// A prompt's tokens, and the schema that its answer must fit.
pub struct Assignment {
    pub prompt: Vec<u32>,
    pub schema: Value,
}

impl Model {
    /// Downloads and exports whatever is missing, and reads the fixed prompt. None for the clerk.
    pub fn load(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Option<Self>, Error> {
        if settings.model == ModelChoice::Clerk {
            return Ok(None);
        }
        let Launched { name, engine, loaded: ((writer, [briefing, hearing]), writes_whole) } =
            launch(settings, progress, |runtime, export| {
                let whole = settings.remit.is_whole(files::read_json(&export.join(SIZE))?);
                let sequels = [briefing::conversation(), hearing::conversation()];
                Ok((Writer::load(runtime, export, &prompt::conversation(whole), sequels)?, whole))
            })?;
        // A model in a folder must work on a machine that has never seen the network.
        let clerk = Clerk::load(progress).unwrap_or_else(|error| {
            tracing::warn!(%error, "without MiniLM, kinds come from the word tables alone");
            Clerk::new()
        });
        Ok(Some(Self { name, engine, writer, briefing, hearing, writes_whole, clerk }))
    }

    /// Its id on the hub, or the last component of its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it runs on.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Reads the city's summary ahead of the next petition, which then waits that much less.
    pub fn prepare(&mut self, summary: &str) -> Result<(), Error> {
        let opening = self.writer.encode(&prompt::opening(self.writer.fit(summary)?))?;
        self.writer.open(&opening)
    }

    /// The same petition and summary give the same reading. An error leaves the model usable.
    pub fn read(&mut self, petition: &str, summary: &str) -> Result<Reading, Error> {
        let mut reading = self.draw_up(petition, summary)?;
        reading.paperwork.device = reading.prompt.as_ref().map(|_| self.engine.to_string());
        Ok(reading)
    }

    fn draw_up(&mut self, petition: &str, summary: &str) -> Result<Reading, Error> {
        let began = Instant::now();
        let parsed = self.clerk.parse(petition);
        if parsed.asks.is_empty() {
            // There are no words to show the model, so it is the clerk who declines.
            return Ok(self.clerk.read(petition));
        }
        let shown = self.message(&parsed, summary)?.concat();
        let (bar, mut dice) = (bar::for_petition(&parsed, &self.clerk), phrasing::dice(&[&shown]));
        let mut draft = self.attempt(&parsed, summary, bar, &mut dice)?;
        // The model's second thoughts are better than the clerk's stock of words.
        if !draft.buildings.is_empty() && !draft.repairs.is_empty() && began.elapsed() < HASTE {
            let second = self.attempt(&revision::of(&parsed, &draft), summary, None, &mut dice);
            if let Some(second) = second.ok().filter(|it| it.repairs.len() <= draft.repairs.len()) {
                draft = revision::merge(draft, second);
            }
        }
        Ok(draft.issue(&parsed, Some(shown), began))
    }

    /// It declines if its odds of granting are under the `bar`.
    fn attempt(
        &mut self,
        petition: &Petition,
        summary: &str,
        bar: Option<f32>,
        dice: &mut Dice,
    ) -> Result<Draft, Error> {
        let model = Author::Model(self.name.clone());
        let [opening, message] = self.message(petition, summary)?;
        let opening = self.writer.encode(&opening)?;
        let mut pen = self.writer.begin(&opening, &message)?;
        if let Some(bar) = bar {
            let odds = pen.odds(prompt::GRANT, prompt::DECLINE)?;
            if odds < bar {
                return Ok(bar::missed(model, odds, bar));
            }
        }
        let raw = pen.write(Task {
            schema: schema::schema(petition, self.writes_whole, dice),
            temperature: &|answer| schema::temperature(petition, answer),
            stale: &summary.rsplit(':').next().unwrap_or_default().to_lowercase(),
            dice: dice.with(0),
            time_limit: TIME_LIMIT,
        })?;
        let answer = serde_json::from_str(&raw).map_err(Error::inference)?;
        let review = Review {
            model,
            clerk: &self.clerk,
            proofreader: Proofreader { petition, summary },
            dice: phrasing::dice(&[&raw]),
            repairs: Vec::new(),
        };
        Ok(review.draft(answer, raw))
    }

    /// What [`Self::read`] sets the model, so that another runtime can be set the same.
    pub fn assignment(&self, petition: &str, summary: &str) -> Result<Assignment, Error> {
        let parsed = self.clerk.parse(petition);
        let [opening, message] = self.message(&parsed, summary)?;
        let dice = &mut phrasing::dice(&[&[&*opening, &message].concat()]);
        let prompt = self.writer.prompt(&self.writer.encode(&opening)?, &message)?;
        Ok(Assignment { prompt, schema: schema::schema(&parsed, self.writes_whole, dice) })
    }

    /// The part that depends on the city, and the part that depends on the petition.
    fn message(&self, petition: &Petition, summary: &str) -> Result<[String; 2], Error> {
        let gist = self.writer.fit(&petition.gist)?;
        Ok([prompt::opening(self.writer.fit(summary)?), format!(" {gist}")])
    }

    /// Adds its own opinion of a petition to the judge's.
    pub fn reconsider(&mut self, petition: &str, first: &Suspicion) -> Result<Suspicion, Error> {
        let message = hearing::message(self.writer.fit(&judge::plain(petition))?);
        let mut pen = self.writer.begin(&self.hearing, &message)?;
        let odds = pen.odds(hearing::HARMFUL, hearing::FINE)?;
        Ok(first.seconded(&self.name, odds))
    }

    /// Rules on a study that has a candidate. Any sentence that is not true to it is replaced.
    pub fn advise(&mut self, study: &Study) -> Result<Advice, Error> {
        let began = Instant::now();
        let message = briefing::message(study).ok_or_else(|| Error::inference("no candidate"))?;
        let raw = self.writer.begin(&self.briefing, &message)?.write(Task {
            schema: briefing::schema(study),
            temperature: &briefing::temperature,
            stale: "",
            dice: phrasing::dice(&[&message]),
            time_limit: TIME_LIMIT,
        })?;
        let mut advice = Advice::checked(study, Author::Model(self.name.clone()), raw)
            .ok_or_else(|| Error::inference("its answer is not a ruling"))?;
        advice.paperwork.device = Some(self.engine.to_string());
        advice.paperwork.ms = began.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        Ok(Advice { prompt: Some(message), ..advice })
    }
}

//! The language model at city hall.

mod briefing;
mod decoder;
mod pace;
mod prompt;
mod review;
mod sampler;
mod schema;
mod vocabulary;
mod writer;

use std::time::{Duration, Instant};

use city::{Author, Repair, traffic::Study};

pub use self::pace::Pace;
use self::{
    review::Review,
    writer::{Task, Writer},
};
use crate::{
    Advice, Clerk, Error, ModelChoice, Progress, Reading, Settings,
    draft::{Draft, Signed},
    launch::{Engine, Launched, launch},
    petition::{Form, Petition},
    phrasing,
};

/// Many times what a permit takes, so that only a machine in trouble meets it.
const TIME_LIMIT: Duration = Duration::from_secs(45);

/// Its calls block, so give it a thread of its own.
pub struct Model {
    name: String,
    engine: Engine,
    writer: Writer,
    /// The City Engineer's instructions, which follow the fixed prompt when they are needed.
    briefing: Vec<u32>,
    clerk: Clerk,
}

impl Model {
    /// Downloads and exports whatever is missing, and reads the fixed prompt. None for the clerk.
    pub fn load(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Option<Self>, Error> {
        if settings.model == ModelChoice::Clerk {
            return Ok(None);
        }
        let Launched { name, engine, loaded: (writer, briefing) } =
            launch(settings, progress, |runtime, export| {
                Writer::load(runtime, export, &prompt::conversation(), &briefing::conversation())
            })?;
        // A model in a folder must work on a machine that has never seen the network.
        let clerk = Clerk::load(progress).unwrap_or_else(|error| {
            tracing::warn!(%error, "without MiniLM, kinds come from the word tables alone");
            Clerk::new()
        });
        Ok(Some(Self { name, engine, writer, briefing, clerk }))
    }

    /// Its id on the hub, or the last component of its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it runs on.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// The same petition and summary give the same reading. An error leaves the model usable.
    pub fn read(&mut self, petition: &str, summary: &str) -> Result<Reading, Error> {
        let began = Instant::now();
        let parsed = Petition::parse(petition);
        if parsed.asks.is_empty() {
            // There are no words to show the model, so it is the clerk who declines.
            return Ok(self.clerk.read(petition));
        }
        let gist = self.writer.fit(&parsed.gist)?;
        let bare = prompt::message(gist, "");
        if let Some((odds, bar)) = self.odds_against(&parsed, &bare)? {
            return Ok(self.declined(odds, bar).issue(&parsed, Some(bare), began));
        }
        let message = prompt::message(gist, self.writer.fit(summary)?);
        let raw = self.writer.write(Task {
            preamble: &[],
            message: &message,
            schema: schema::schema(&parsed),
            temperature: &|answer| schema::temperature(&parsed, answer),
            dice: phrasing::dice(&[&message]),
            time_limit: TIME_LIMIT,
        })?;
        let answer = serde_json::from_str(&raw).map_err(Error::inference)?;
        let review = Review {
            model: Author::Model(self.name.clone()),
            clerk: &self.clerk,
            petition: &parsed,
            summary,
            dice: phrasing::dice(&[&raw]),
            repairs: Vec::new(),
        };
        Ok(review.draft(answer, raw).issue(&parsed, Some(message), began))
    }

    /// Rules on a study that has a candidate. Any sentence that is not true to it is replaced.
    pub fn advise(&mut self, study: &Study) -> Result<Advice, Error> {
        let began = Instant::now();
        let message = briefing::message(study).ok_or_else(|| Error::inference("no candidate"))?;
        let raw = self.writer.write(Task {
            preamble: &self.briefing,
            message: &message,
            schema: briefing::schema(study),
            temperature: &briefing::temperature,
            dice: phrasing::dice(&[&message]),
            time_limit: TIME_LIMIT,
        })?;
        let mut advice = Advice::checked(study, Author::Model(self.name.clone()), raw)
            .ok_or_else(|| Error::inference("its answer is not a ruling"))?;
        advice.paperwork.ms = began.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        Ok(Advice { prompt: Some(message), ..advice })
    }

    /// The model's log odds of granting a petition, and the bar, if they fall short of it.
    ///
    /// It is asked without the summary, which tempts it to grant anything, and so that the verdict
    /// on a petition does not change as the city grows.
    fn odds_against(
        &mut self,
        petition: &Petition,
        message: &str,
    ) -> Result<Option<(f32, f32)>, Error> {
        let bars: Option<Vec<f32>> = petition.asks.iter().map(|ask| bar(ask.form)).collect();
        let Some(bar) = bars.into_iter().flatten().reduce(f32::min) else { return Ok(None) };
        let odds = self.writer.odds(message, prompt::GRANT, prompt::DECLINE)?;
        Ok((odds < bar).then_some((odds, bar)))
    }

    /// The model has weighed the petition and written nothing, and the paperwork says just that.
    fn declined(&self, odds: f32, bar: f32) -> Draft {
        let percent = |odds: f32| 100.0 / (1.0 + (-odds).exp());
        let note = format!(
            "The model was {:.1}% inclined to grant this, and a petition so worded needs {:.1}%.",
            percent(odds),
            percent(bar)
        );
        let author = Author::Model(self.name.clone());
        Draft {
            raw: String::new(),
            blurb: Signed::new(String::new(), &author),
            author,
            buildings: Vec::new(),
            repairs: vec![Repair { field: "permit".to_owned(), note }],
        }
    }
}

/// The log odds by which the model must prefer granting an ask to declining it, or None if it has
/// no say. Left to itself it finds a building for any mention of one.
fn bar(form: Form) -> Option<f32> {
    match form {
        Form::Named(_) | Form::District(_) | Form::Giant => None,
        Form::Thing | Form::Wish => Some(0.0),
        Form::Unclear => Some(1.0),
        Form::Talk => Some(5.0),
    }
}
